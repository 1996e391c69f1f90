//! Digests of a lesson's wording. Stored work holds them, so how they are made must never change.

use std::sync::Arc;

use super::Who;
use crate::base::text::{clean_line, fold};
use crate::lessons::lesson::builtin::is_built_in;
use crate::lessons::lesson::{Course, Lesson, Step, Template, default_id};
use crate::lessons::markdown;
use crate::lessons::memo::Memo;
use crate::puzzles::any_puzzle::digest;

/// Stands for the fingerprint of a question whose key a test's page doesn't have.
pub(crate) const KEYLESS: &str = "keyless";
/// Characters of a question that are stored with its answers. A digest stands for the rest.
const LONGEST_WORDING: usize = 2_000;

/// What a lesson's text can't show of where it came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Origin {
    #[default]
    Author,
    BuiltIn,
    /// If it is a test, its keys are stand-ins.
    Keyless,
}

impl Course {
    pub fn with_origin(mut self, origin: Origin) -> Self {
        for lesson in &mut self.lessons {
            lesson.origin = origin;
        }
        self
    }
}

/// With many steps that have variants, no two students get the same lesson.
const MOST_EDITIONS: usize = 256;

/// By the variants that a student gets.
pub(in crate::lessons::lesson) type KnownDigests = Memo<Vec<usize>, Arc<[Digests]>, MOST_EDITIONS>;

/// All the digests of one step, as one student gets it.
pub(crate) struct Digests {
    pub rules: String,
    pub text: String,
    pub frame: String,
    /// The rules that its answer comes from.
    pub source: String,
    /// The lesson's, unless it has an id.
    pub outline: String,
    /// A question's own words, unless the lesson is built in.
    pub wording: Option<String>,
}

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
        let variants: Vec<usize> = self.steps.iter().filter_map(|step| step.number_for(who)).collect();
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

    /// What the student reads of a question: its text or else its title, and each choice on a line.
    fn wording(&self, who: &Who) -> Option<String> {
        let question = self.question_for(who)?;
        let read = |template: &Template| spaced(&markdown::uncommented(&filled(template)).text);
        let text = Some(read(self.text_for(who))).filter(|text| !text.is_empty()).or_else(|| self.title.clone());
        let mut choices: Vec<String> = question.choices.iter().map(words).collect();
        choices.sort();
        let asked = question.about.as_ref().map(|about| about.ask.spelt());
        let lines =
            Vec::from_iter(text.into_iter().chain(asked).chain(choices).map(|line| clean_line(&line))).join("\n");
        Some(match lines.char_indices().nth(LONGEST_WORDING) {
            Some((end, _)) => format!("{}… {}", &lines[..end], digest(&lines[end..])),
            None => lines,
        })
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
    spaced(&filled(template))
}

fn filled(template: &Template) -> String {
    template.fill(|number| format!("{{{}}}", number.figure.name()))
}

fn spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
