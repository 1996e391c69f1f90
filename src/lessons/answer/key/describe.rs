//! A key and how it is read, for its author to proofread.

use super::{Key, Rule};
use crate::base::text::{Text, t};

/// Accepted answers that one line quotes.
const QUOTED: usize = 8;

impl Key {
    /// For a key that the author wrote, and not the solver.
    pub fn describe(&self) -> Text {
        let mut answers: Vec<Text> = if self.rule == Rule::Parts {
            self.parts.iter().map(|(label, key)| t!("listed-part", label = label, key = key.describe())).collect()
        } else if self.rule.is_in_turn() {
            self.shown_answers()
        } else if !self.choices.is_empty() {
            self.right_choices().into_iter().map(|index| Text::from(&self.choices[index].0)).collect()
        } else if self.rule == Rule::Formula {
            self.shown_answers()
        } else {
            self.answers.iter().map(|(text, own)| t!("key-read-as", key = text, how = own.describe())).collect()
        };
        let count = answers.len();
        if count > QUOTED {
            answers.splice(QUOTED.., ["…".into()]);
        }
        let answer = Text::join(answers, "; ");
        match self.rule {
            Rule::Formula => t!("listed-formula", answer = answer),
            Rule::Order | Rule::Match => t!("listed-in-turn", answer = answer),
            Rule::Parts => answer,
            Rule::AllOf => t!("listed-all-of", answer = answer),
            Rule::AnyOf if count > 1 => t!("listed-any-of", answer = answer),
            Rule::AnyOf if self.choices.is_empty() => t!("listed-answer", answer = answer),
            Rule::AnyOf => t!("listed-choice", answer = answer),
        }
    }
}
