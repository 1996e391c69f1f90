//! Who takes part in a game for two.

use serde::{Deserialize, Serialize};

pub(crate) use crate::puzzles::solver::LastMove;

/// Whether a puzzle's rules are for one player, or for two who take turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Players {
    One,
    Two(LastMove),
}

/// Stored work has these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Player {
    Student,
    Computer,
}

impl Player {
    pub fn side_if_student_starts(self) -> Side {
        match self {
            Self::Student => Side::First,
            Self::Computer => Side::Second,
        }
    }
    pub fn other(self) -> Self {
        match self {
            Self::Student => Self::Computer,
            Self::Computer => Self::Student,
        }
    }
}

/// The player who starts, or the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Side {
    First,
    Second,
}

impl Side {
    /// Its name in lessons and in JSON, and for a catalogue to select by.
    pub fn code(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Second => "second",
        }
    }

    /// Who must start for the student to have this side.
    pub fn starter(self) -> Player {
        match self {
            Self::First => Player::Student,
            Self::Second => Player::Computer,
        }
    }
}
