//! Digests of a lesson's wording. Stored work holds them, so how they are made must never change.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::Who;
use crate::game::digest;
use crate::lesson::builtin::is_built_in;
use crate::lesson::{Lesson, Step, Template};
use crate::text::fold;

/// With many steps that have variants, no two students get the same lesson.
const MOST_EDITIONS: usize = 256;

/// By the variants that a student gets.
pub(in crate::lesson) type KnownDigests = Mutex<HashMap<Vec<usize>, Arc<[Digests]>>>;

/// All the digests of one step, as one student gets it.
pub(crate) struct Digests {
    pub rules: String,
    pub text: String,
    pub frame: String,
    /// The rules that its answer comes from.
    pub source: String,
    /// The lesson's, unless it has an id.
    pub outline: String,
}

impl Lesson {
    /// For each step. They take longer to make than a student's work takes to replay, so a class shares them.
    pub fn digests(&self, who: &Who) -> Arc<[Digests]> {
        let make = || {
            let outline = if self.has_own_id() { String::new() } else { self.outline() };
            let of_step = |(index, (step, text)): (usize, (&Step, String))| Digests {
                rules: self.fingerprint(index, who),
                text,
                frame: step.frame_digest(who),
                source: self.source_rules(index, who).to_owned(),
                outline: outline.clone(),
            };
            self.steps.iter().zip(self.text_digests(who)).enumerate().map(of_step).collect()
        };
        let variants: Vec<usize> = self.steps.iter().filter_map(|step| step.number_for(who)).collect();
        let mut known = self.known_digests.lock().unwrap_or_else(PoisonError::into_inner);
        if known.len() > MOST_EDITIONS {
            known.clear();
        }
        known.entry(variants).or_insert_with(make).clone()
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
        let middle = family.member(family.values().start().midpoint(*family.values().end()));
        &if question.column().is_some() { family.whole() } else { middle.unwrap_or(family.first()) }.fingerprint
    }

    /// The fingerprints that a question had before more answers were added to its key: those of each
    /// answer alone, and of the first few.
    pub fn narrower_fingerprints(&self, index: usize, who: &Who) -> Vec<String> {
        let Some(question) = self.steps[index].question_for(who) else { return Vec::new() };
        let answers: Vec<String> = question.answers.iter().map(|answer| self.spell(answer, who)).collect();
        let parts = answers.chunks(1).chain((2..answers.len()).map(|count| &answers[..count]));
        let fingerprint = |part: &[String]| {
            let mut part = part.to_vec();
            part.sort();
            part.dedup();
            digest(&format!("question {}", part.join("\n")))
        };
        parts.map(fingerprint).collect()
    }
}

impl Step {
    /// Of its title and its choices.
    pub fn frame_digest(&self, who: &Who) -> String {
        let mut choices: Vec<String> = self.question_for(who).iter().flat_map(|it| &it.choices).map(words).collect();
        choices.sort();
        digest(&format!("{}\n{}", self.title.as_deref().unwrap_or(""), choices.join("\n")))
    }

    /// The index of the puzzle whose numbers make this question's answer.
    pub fn answer_source(&self, who: &Who) -> Option<usize> {
        self.question_for(who)?.answers.iter().flat_map(Template::references).next().map(|number| number.step)
    }

    /// A variant's own text counts for a question, which may differ in nothing else.
    fn text_digest(&self, who: &Who) -> String {
        let text = self.question_for(who).and_then(|question| question.text.as_ref()).unwrap_or(&self.text);
        match (words(text), &self.title) {
            (text, _) if !text.is_empty() => digest(&text),
            (_, Some(title)) => digest(title),
            (_, None) => String::new(),
        }
    }
}

/// However its lines are broken, and wherever the steps that it quotes now stand.
fn words(template: &Template) -> String {
    let text = template.fill(|number| format!("{{{}}}", number.figure.name()));
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
