//! Reading an answer, and telling whether it is the same as another.

mod labels;

pub(crate) use labels::Labels;

use crate::text::Lang;

/// How a key's texts are used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Rule {
    /// Any one of them is right.
    #[default]
    AnyOf,
    /// There is one, and any expression equal to it is right.
    Formula,
    /// All of them and no others, in any order.
    AllOf,
}

pub(crate) struct Key {
    choices: Vec<String>,
}

impl Key {
    pub fn new(_rule: Rule, _answers: &[String], choices: &[String], _lang: Lang) -> Self {
        Self { choices: choices.to_vec() }
    }

    pub fn chosen(&self, answer: &str) -> Vec<usize> {
        self.choices.iter().position(|choice| choice == answer).into_iter().collect()
    }
}
