//! The values of one deal. They are stored with the work, so their form must never change.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::base::text::{Text, t};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum DealtValue {
    Number(i64),
    Word(String),
}

/// By name. A shuffled grid's picture is under `start`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct DealtValues(pub BTreeMap<String, DealtValue>);

/// What one name may be.
pub(crate) enum Options {
    Range(RangeInclusive<i64>),
    List(Vec<DealtValue>),
}

impl fmt::Display for DealtValue {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Word(word) => word.fmt(out),
        }
    }
}

impl DealtValue {
    pub fn number(&self) -> Option<i64> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }
}

impl DealtValues {
    /// "a = 3, b = 5".
    pub fn told(&self) -> Text {
        Text::join(self.0.iter().map(|(name, value)| format!("{name} = {value}")), ", ")
    }

    /// A problem that only some deals have.
    pub fn blame(&self, why: Text) -> Text {
        t!("broken-deal", values = self.told(), why = Text::InFull(Box::new(why)))
    }
}

impl Options {
    pub fn count(&self) -> u64 {
        match self {
            Self::Range(range) => range.end().abs_diff(*range.start()) + 1,
            Self::List(values) => values.len() as u64,
        }
    }

    pub(in crate::lessons::lesson::model) fn nth(&self, index: u64) -> DealtValue {
        match self {
            Self::Range(range) => DealtValue::Number(range.start().saturating_add_unsigned(index)),
            Self::List(values) => values[index as usize].clone(),
        }
    }

    pub(in crate::lessons::lesson::model) fn contains(&self, value: &DealtValue) -> bool {
        match self {
            Self::Range(range) => value.number().is_some_and(|number| range.contains(&number)),
            Self::List(values) => values.contains(value),
        }
    }

    pub fn has_words(&self) -> bool {
        matches!(self, Self::List(values) if values.iter().any(|value| value.number().is_none()))
    }

    pub(in crate::lessons::lesson::model) fn spelt(&self) -> String {
        match self {
            Self::Range(range) => format!("{}..{}", range.start(), range.end()),
            Self::List(values) => Vec::from_iter(values.iter().map(DealtValue::to_string)).join(";"),
        }
    }
}
