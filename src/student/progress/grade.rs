//! The results that a step can earn.

use crate::base::text::{Text, t};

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

    /// In a child's words.
    pub fn for_student(self) -> Text {
        t!("grade-for-student", grade = self.code())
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

/// Which signs a terminal can show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Signs {
    All,
    /// The Linux console's fonts and those of older Windows consoles lack `★`, `✓` and `✎`.
    Plain,
}

impl Signs {
    /// `variable` reads the environment.
    pub fn of_terminal(is_windows: bool, variable: impl Fn(&str) -> Option<String>) -> Self {
        let is_old_console =
            is_windows && ["WT_SESSION", "TERM_PROGRAM", "TERM"].iter().all(|name| variable(name).is_none());
        let is_simple = variable("TERM").is_some_and(|term| term.starts_with("linux") || term.starts_with("vt"));
        if is_old_console || is_simple { Self::Plain } else { Self::All }
    }

    pub fn show(self, sign: char) -> char {
        match (self, sign) {
            (Self::Plain, '★') => '*',
            (Self::Plain, '✓') => 'v',
            (Self::Plain, '✎') => '=',
            _ => sign,
        }
    }
}
