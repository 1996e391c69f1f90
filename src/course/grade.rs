//! The results that a step can earn.

use crate::text::{Text, t};

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grade {
    Optimal,
    Solved,
    Assisted,
    Submitted,
    Unsolved,
}

impl Grade {
    pub const ALL: [Self; 5] = [Self::Optimal, Self::Solved, Self::Assisted, Self::Submitted, Self::Unsolved];

    /// Its name in JSON and CSV.
    pub fn code(self) -> &'static str {
        match self {
            Self::Optimal => "optimal",
            Self::Solved => "solved",
            Self::Assisted => "assisted",
            Self::Submitted => "submitted",
            Self::Unsolved => "unsolved",
        }
    }

    pub fn word(self) -> Text {
        t!("grade", grade = self.code())
    }

    pub fn sign(self) -> char {
        match self {
            Self::Optimal => '★',
            Self::Solved => '✓',
            Self::Assisted => '+',
            Self::Submitted => '✎',
            Self::Unsolved => '·',
        }
    }

    pub fn is_done(self) -> bool {
        self != Self::Unsolved
    }
}
