//! The facts that are stored with some work, by which its lesson, step and variant are known after an edit.

use serde::{Deserialize, Serialize};

use crate::lessons::lesson::{DealtValues, Step, Who};

/// Format 1 has none, and format 2 has those up to `outline`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Clues {
    /// A digest of the step's text, or of its title if it has no text.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
    /// A digest of its title and its choices. Every task that has clues has this one.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub frame: String,
    /// Another task had the same text.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub shared: bool,
    /// Its number, from 1, among steps with the same text, frame and rules, if there were others.
    #[serde(skip_serializing_if = "is_zero")]
    pub repeat: usize,
    /// The fingerprint of the puzzle that a question's answer comes from. A page without the key can't tell which that
    /// is, and gives those of all the lesson's puzzles, with spaces between.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub about: String,
    /// A digest of all the lesson's steps, if it had no `id`.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub outline: String,
    /// The lesson's title. The built-in lessons have none of this, `file` and `wording`, since their ids are promised.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub title: String,
    /// The name of the lesson's file, without its ending.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub file: String,
    /// The question as it was asked: its text, and then a line for each choice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wording: Option<String>,
    /// The lesson was a test.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub test: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variant: Option<Dealt>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deal: Option<Box<DealClue>>,
}

/// The values that a student was dealt.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct DealClue {
    pub values: DealtValues,
    /// A digest of the step's `deal`.
    pub by: String,
    /// These two are as for a variant.
    pub to: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<usize>,
}

impl DealClue {
    pub(super) fn of(step: &Step, who: &Who, round: i64) -> Option<Box<Self>> {
        let (values, by) =
            (DealtValues::clone(&step.deal_for(who, round)?.values), step.dealer.as_ref()?.digest.clone());
        Some(Box::new(Self { values, by, to: who.digest(), place: who.place() }))
    }
}

/// Which of a step's variants a student was given.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Dealt {
    /// From 1.
    pub number: usize,
    pub of: usize,
    /// A digest of the student's name.
    pub to: String,
    /// Their place in the class list, from 0, if the variants went round it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<usize>,
}

impl Clues {
    pub fn dealt(&self) -> Option<&DealtValues> {
        self.deal.as_ref().map(|deal| &deal.values)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Those that tell of the lesson, and not of the step.
    pub fn of_lesson(&self) -> Self {
        let Self { outline, title, file, test, .. } = self.clone();
        Self { outline, title, file, test, ..Self::default() }
    }
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}
