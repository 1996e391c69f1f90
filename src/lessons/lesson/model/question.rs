//! Questions, as a lesson gives them.

use std::sync::Arc;

use super::{About, Ask, Template};
use crate::base::order::Order;
use crate::base::text::{Lang, Text};
use crate::lessons::answer::{Column, Key, Rule, Wanted};
use crate::lessons::memo::Memo;

#[derive(Default)]
pub(crate) struct Question {
    pub rule: Rule,
    /// The key, which `rule` says how to use. An open question has none, nor has one `about` a family.
    pub answers: Vec<Template>,
    pub choices: Vec<Template>,
    /// For an open question, the model answer.
    pub explain: Option<Template>,
    pub if_wrong: Vec<IfWrong>,
    pub about: Option<About>,
    /// From 1, for one of a step's `variants`.
    pub number: Option<usize>,
    /// In place of the step's.
    pub text: Option<Template>,
    /// By the solver's numbers that it quotes, in order.
    pub(in crate::lessons) keys: Memo<Vec<String>, Result<Arc<Key>, Text>, 1_000>,
}

/// The author's reply to one wrong answer.
pub(crate) struct IfWrong {
    pub answer: Template,
    pub reply: Template,
}

/// How a student gives their answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Typed,
    OneOf,
    /// Choices that are ticked.
    AllOf,
    Open,
}

impl Question {
    pub fn is_open(&self) -> bool {
        self.answers.is_empty() && self.about.is_none()
    }

    /// The index of the family step that it is about.
    pub fn family(&self) -> Option<usize> {
        self.about.as_ref()?.step
    }

    /// What its rows hold, if the answer is a table.
    pub fn column(&self) -> Option<Column> {
        if let Ask::Table(column) = self.about.as_ref()?.ask { Some(column) } else { None }
    }

    pub fn form(&self) -> Form {
        if self.is_open() {
            Form::Open
        } else if self.choices.is_empty() {
            Form::Typed
        } else if self.rule == Rule::AllOf {
            Form::AllOf
        } else {
            Form::OneOf
        }
    }

    /// The sort of answer to type, which is the same whatever the solver's numbers are.
    pub fn wanted(&self, lang: Lang) -> Wanted {
        if !self.choices.is_empty() {
            return Wanted::Anything;
        }
        Wanted::of(self.rule, &Vec::from_iter(self.answers.iter().map(|answer| answer.fill(|_| "1".to_owned()))), lang)
    }

    /// The key in one spelling, given that of each of its texts. Stored work depends on this: it must never change.
    pub fn spell_key(&self, spell: impl Fn(&Template) -> String) -> String {
        let mut answers: Vec<String> = self.answers.iter().map(spell).collect();
        answers.order();
        answers.dedup();
        let rule = match self.rule {
            Rule::AnyOf => "question",
            Rule::Formula => "formula",
            Rule::AllOf => "all_of",
        };
        format!("{rule} {}", answers.join("\n"))
    }

    /// All its texts.
    pub fn templates(&self) -> impl Iterator<Item = &Template> {
        let replies = self.if_wrong.iter().flat_map(|wrong| [&wrong.answer, &wrong.reply]);
        self.text.iter().chain(&self.answers).chain(&self.choices).chain(&self.explain).chain(replies)
    }

    pub(in crate::lessons) fn templates_mut(&mut self) -> Vec<&mut Template> {
        let replies = self.if_wrong.iter_mut().flat_map(|wrong| [&mut wrong.answer, &mut wrong.reply]);
        let own = self.text.iter_mut().chain(&mut self.answers).chain(&mut self.choices).chain(&mut self.explain);
        own.chain(replies).collect()
    }

    /// Those of its texts that are shown as blocks of Markdown.
    pub(in crate::lessons) fn prose_mut(&mut self) -> Vec<&mut Template> {
        let replies = self.if_wrong.iter_mut().map(|wrong| &mut wrong.reply);
        self.text.iter_mut().chain(&mut self.explain).chain(replies).collect()
    }

    pub(in crate::lessons) fn into_variant(self, number: Option<usize>, text: Option<Template>) -> Self {
        Self { number, text, ..self }
    }
}
