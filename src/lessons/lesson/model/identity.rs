//! What tells a lesson and its steps from others. Stored work holds it, so how it is made must never change.

use std::sync::Arc;

use super::{Digests, Lesson, Origin, Step, Template, Who, default_id, is_built_in};
use crate::base::order::Order;
use crate::base::text::fold;
use crate::puzzles::any_puzzle::digest;

/// Stands for the fingerprint of a question whose key a test's page doesn't have.
pub(crate) const KEYLESS: &str = "keyless";

impl Lesson {
    /// For each step. They take longer to make than a student's work takes to replay, so a class shares them.
    pub fn digests(&self, who: &Who) -> Arc<[Digests]> {
        let make = || {
            let outline = if self.has_own_id() { String::new() } else { self.outline() };
            let is_worded = !self.is_built_in();
            let of_step = |(index, (step, text)): (usize, (&Step, String))| {
                let has_key = step.question_for(who).is_some_and(|question| !question.answers.is_empty());
                let (rules, source) = if has_key && self.is_test() && self.origin == Origin::Keyless {
                    let puzzles = self.steps.iter().filter_map(|step| Some(step.variant(who)?.fingerprint.as_str()));
                    (KEYLESS.to_owned(), Vec::from_iter(puzzles).join(" "))
                } else {
                    (self.fingerprint(index, who), self.source_rules(index, who).to_owned())
                };
                let wording = step.wording(who).filter(|_| is_worded);
                Digests { rules, text, frame: step.frame_digest(who), source, outline: outline.clone(), wording }
            };
            self.steps.iter().zip(self.text_digests(who)).enumerate().map(of_step).collect()
        };
        let own = |step: &Step| step.number_for(who).or_else(|| Some(step.deal_for(who, 0)?.serial));
        let variants: Vec<usize> = self.steps.iter().filter_map(own).collect();
        self.known_digests.recall(&variants, make)
    }

    pub fn is_built_in(&self) -> bool {
        self.origin == Origin::BuiltIn || is_built_in(&self.source)
    }

    /// Its file's name, without the folder, the ending, or the `(1)` of a second download.
    pub fn file_stem(&self) -> String {
        let file = self.source.name.rsplit(['/', '\\']).next().unwrap_or_default();
        let file = file.strip_suffix(".txt").unwrap_or(file);
        default_id(file.rsplit_once('.').map_or(file, |(stem, _)| stem))
    }

    /// Whether its id is the author's own, and not just its file's name.
    pub fn has_own_id(&self) -> bool {
        !self.id_span.is_empty()
    }

    /// For each step, a digest of its text, or else of its title; empty if it has neither.
    ///
    /// The built-in lessons have none: their languages share progress, and their ids never change hands.
    pub fn text_digests(&self, who: &Who) -> Vec<String> {
        let is_built_in = is_built_in(&self.source);
        self.steps.iter().map(|step| if is_built_in { String::new() } else { step.text_digest(who) }).collect()
    }

    /// A digest of all the steps but for their answers, which a renamed copy shares.
    pub fn outline(&self) -> String {
        let (mut outline, who) = (String::new(), &Who::Variant(1));
        for step in &self.steps {
            outline += &format!("\n{} {} {}", fold(&step.id), step.text_digest(who), step.frame_digest(who));
            outline.extend(step.variants().iter().map(|variant| variant.fingerprint.as_str()));
            outline.extend(step.family().map(|family| family.first().fingerprint.as_str()));
        }
        digest(&outline)
    }

    /// The fingerprint of the puzzle that a question's answer comes from; empty if there is none.
    ///
    /// One value stands for a family, so that a formula or a search outlives an edit of the range. A table doesn't.
    fn source_rules(&self, index: usize, who: &Who) -> &str {
        let step = &self.steps[index];
        let Some(question) = step.question_for(who) else { return "" };
        let Some(family) = question.family().and_then(|family| self.steps[family].family()) else {
            return step.answer_source(who).map_or("", |source| self.rules(source, who));
        };
        if question.column().is_some() {
            return &family.whole().fingerprint;
        }
        let middle = family.member(family.values().start().midpoint(*family.values().end()));
        &middle.unwrap_or(family.first()).fingerprint
    }

    /// The fingerprints that a question had before more answers were added to its key: those of each
    /// answer alone, and of the first few.
    pub fn narrower_fingerprints(&self, index: usize, who: &Who) -> Vec<String> {
        let Some(question) = self.steps[index].question_for(who).filter(|it| !it.rule.is_in_turn()) else {
            return Vec::new();
        };
        let answers: Vec<String> = question.answers.iter().map(|answer| self.spell(answer, who)).collect();
        let parts = answers.chunks(1).chain((2..answers.len()).map(|count| &answers[..count]));
        let fingerprint = |part: &[String]| {
            let mut part = part.to_vec();
            part.order();
            part.dedup();
            digest(&format!("question {}", part.join("\n")))
        };
        parts.map(fingerprint).collect()
    }

    /// What a step's result is filed under: its puzzle's rules, or its question's answers. A page
    /// has an empty one.
    pub fn fingerprint(&self, index: usize, who: &Who) -> String {
        let step = &self.steps[index];
        let Some(question) = step.question_for(who) else { return self.rules(index, who).to_owned() };
        digest(&match &question.about {
            Some(about) => format!("{} of {}", about.ask.spelt(), about.step.map_or("", |it| self.rules(it, who))),
            None if question.is_open() => format!("open {}", fold(&step.id)),
            None => question.spell_key(|answer| self.spell(answer, who)),
        })
    }

    fn rules(&self, index: usize, who: &Who) -> &str {
        let step = &self.steps[index];
        match step.family() {
            Some(family) => &family.whole().fingerprint,
            None => step.variant(who).map_or("", |variant| &variant.fingerprint),
        }
    }

    /// An answer, with the rules of the puzzle in place of each of the solver's numbers.
    fn spell(&self, answer: &Template, who: &Who) -> String {
        fold(&answer.fill(|number| format!("{{{}.{}}}", self.rules(number.step, who), number.figure.name())))
    }
}
