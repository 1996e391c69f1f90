//! Questions, as a lesson gives them.

use std::sync::Arc;

use super::template::Evaluate;
use super::{About, Ask, Template};
use crate::base::order::Order;
use crate::base::text::{Lang, Text, t};
use crate::lessons::answer::{Column, Formula, Key, Rule, Wanted};
use crate::lessons::memo::Memo;

#[derive(Default)]
pub(crate) struct Question {
    pub rule: Rule,
    /// The key, which `rule` says how to use. An open question has none, nor has one `about` a family.
    pub answers: Vec<Template>,
    pub choices: Vec<Template>,
    /// Each student gets the choices in an order of their own.
    pub is_shuffled: bool,
    /// The left items of `match`, or the fields of `parts`.
    pub labels: Vec<Template>,
    /// How many of `answers` each field of `parts` accepts.
    pub part_sizes: Vec<usize>,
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
    /// Choices that are put in order, perhaps each beside a label.
    Arranged,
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
        } else if matches!(self.rule, Rule::Order | Rule::Match) {
            Form::Arranged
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

    /// For each field of `parts`, those of `answers` that it accepts.
    pub fn by_part<'a, T>(&self, mut answers: &'a [T]) -> Vec<&'a [T]> {
        self.part_sizes.iter().filter_map(|&size| answers.split_off(..size)).collect()
    }

    /// What each field of `parts` wants.
    pub fn wanted_by_part(&self, lang: Lang) -> Vec<Wanted> {
        let answers = Vec::from_iter(self.answers.iter().map(|answer| answer.fill(|_| "1".to_owned())));
        self.by_part(&answers).into_iter().map(|own| Wanted::of(Rule::AnyOf, own, lang)).collect()
    }

    /// Whether an answer can be partly right.
    pub fn has_parts(&self) -> bool {
        matches!(self.rule, Rule::AllOf | Rule::Match | Rule::Parts)
            || self.column().is_some()
            || self.about.as_ref().is_some_and(|about| about.ask.has_many_answers())
    }

    /// With a deal's values in all its texts. The error says which has none.
    pub(super) fn dealt(&self, value: Evaluate<'_>, text: Template) -> Result<Self, Text> {
        let all = |texts: &[Template]| texts.iter().map(|text| text.dealt(value)).collect::<Result<Vec<_>, _>>();
        let reply = |wrong: &IfWrong| {
            Some(IfWrong { answer: wrong.answer.dealt(value).ok()?, reply: wrong.reply.dealt(value).ok()? })
        };
        Ok(Self {
            answers: all(&self.answers)?,
            choices: all(&self.choices)?,
            labels: all(&self.labels)?,
            explain: all(self.explain.as_slice())?.pop(),
            // A wrong answer that has no value can't be given.
            if_wrong: self.if_wrong.iter().filter_map(reply).collect(),
            text: Some(text),
            part_sizes: self.part_sizes.clone(),
            keys: Memo::default(),
            about: None,
            ..*self
        })
    }

    /// What a deal's values have made wrong with it.
    pub(super) fn fault(&self) -> Option<Text> {
        let spelt = |texts: &[Template]| Vec::from_iter(texts.iter().map(|text| text.identity().trim().to_owned()));
        let twice = |texts: Vec<String>| {
            (1..texts.len()).find(|&it| texts[..it].contains(&texts[it])).map(|it| texts[it].clone())
        };
        let (answers, choices) = (spelt(&self.answers), spelt(&self.choices));
        if let Some(choice) = twice(if self.rule == Rule::Match { spelt(&self.labels) } else { choices.clone() }) {
            return Some(t!("same-choice-twice", choice = choice));
        }
        let (key, quotes) =
            (Key::new(self.rule, &answers, &choices, Lang::En), self.templates().any(|it| it.references().count() > 0));
        let is_missing = |answer: &&String| !choices.is_empty() && !quotes && key.named(answer).is_empty();
        let missing = answers
            .iter()
            .find(is_missing)
            .filter(|_| self.rule == Rule::AllOf || answers.iter().all(|it| is_missing(&it)));
        if let Some(answer) = missing {
            return Some(t!("answer-not-a-choice", answer = answer, choices = Text::join(&choices, ", ")));
        }
        let text = answers.first().filter(|_| self.rule == Rule::Formula && !quotes)?;
        let why = Formula::read(text, None, Lang::En).and_then(|formula| formula.equals(&formula)).err()?;
        Some(t!("bad-formula", formula = text, why = why.for_author()))
    }

    /// The key in one spelling, given that of each of its texts. Stored work depends on this: it must never change.
    pub fn spell_key(&self, spell: impl Fn(&Template) -> String) -> String {
        let mut answers: Vec<String> = self.answers.iter().map(spell).collect();
        if !self.rule.is_in_turn() {
            answers.order();
            answers.dedup();
        }
        let rule = match self.rule {
            Rule::Order => "order",
            Rule::Match => "match",
            Rule::Parts => &format!("parts {:?}", self.part_sizes),
            Rule::AnyOf => "question",
            Rule::Formula => "formula",
            Rule::AllOf => "all_of",
        };
        format!("{rule} {}", answers.join("\n"))
    }

    /// All its texts.
    pub fn templates(&self) -> impl Iterator<Item = &Template> {
        let replies = self.if_wrong.iter().flat_map(|wrong| [&wrong.answer, &wrong.reply]);
        self.text
            .iter()
            .chain(&self.answers)
            .chain(&self.choices)
            .chain(&self.labels)
            .chain(&self.explain)
            .chain(replies)
    }

    pub(in crate::lessons) fn templates_mut(&mut self) -> Vec<&mut Template> {
        let replies = self.if_wrong.iter_mut().flat_map(|wrong| [&mut wrong.answer, &mut wrong.reply]);
        let own = self
            .text
            .iter_mut()
            .chain(&mut self.answers)
            .chain(&mut self.choices)
            .chain(&mut self.labels)
            .chain(&mut self.explain);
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
