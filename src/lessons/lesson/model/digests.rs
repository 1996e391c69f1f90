//! Digests of a step's wording. Stored work holds them, so how they are made must never change.

use std::sync::Arc;

use super::{Step, Template, Who};
use crate::base::order::Order;
use crate::base::text::clean_line;
use crate::lessons::markdown;
use crate::lessons::memo::Memo;
use crate::puzzles::any_puzzle::digest;

/// Characters of a question that are stored with its answers. A digest stands for the rest.
const LONGEST_WORDING: usize = 2_000;

/// With many steps that have variants, no two students get the same lesson.
const MOST_EDITIONS: usize = 256;

/// By the variants that a student gets.
pub(crate) type KnownDigests = Memo<Vec<usize>, Arc<[Digests]>, MOST_EDITIONS>;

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

impl Step {
    /// Of its title and its choices.
    pub fn frame_digest(&self, who: &Who) -> String {
        let mut choices: Vec<String> = self.question_for(who).iter().flat_map(|it| &it.choices).map(words).collect();
        choices.order();
        choices.extend(self.question_for(who).iter().flat_map(|it| &it.labels).map(words));
        digest(&format!("{}\n{}", self.title.as_deref().unwrap_or(""), choices.join("\n")))
    }

    /// What the student reads of a question: its text or else its title, and each choice on a line.
    pub(super) fn wording(&self, who: &Who) -> Option<String> {
        let question = self.question_for(who)?;
        let read = |template: &Template| spaced(&markdown::uncommented(&filled(template)).text);
        let text = Some(read(self.text_for(who))).filter(|text| !text.is_empty()).or_else(|| self.title.clone());
        let mut choices: Vec<String> = question.choices.iter().map(words).collect();
        choices.order();
        choices.extend(question.labels.iter().map(words));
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
    pub(super) fn text_digest(&self, who: &Who) -> String {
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
