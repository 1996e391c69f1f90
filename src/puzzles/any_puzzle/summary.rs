//! A solved puzzle in a few numbers.

use super::{Side, Unit};
use crate::base::text::{Text, t};
use crate::puzzles::puzzle::Cost;
use crate::puzzles::solver::Ways;

/// The solver's numbers for a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    /// `None` if it can't be done. For two, how many moves the winner makes, and `None` if there is no winner.
    pub optimal: Option<Cost>,
    pub optimal_solutions: u64,
    pub positions: u64,
    /// Only from a game that [`AnyPuzzle::counts_ways`].
    pub ways: Option<Ways>,
    /// Only for two.
    pub contest: Option<Contest>,
}

/// What the solver knows of the start of a game for two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Contest {
    /// `None` if neither side can force a win.
    pub winner: Option<Side>,
    /// It is over before any move. An optimum of 0 doesn't tell that: a player can win by the other's only move.
    pub is_over: bool,
    /// Some first move that doesn't end the game lets the second player win with one move.
    pub has_slip: bool,
    /// A number's default range has refused a move for going too high, so a wider one must be tried.
    pub is_cramped: bool,
}

impl Summary {
    pub fn winner(self) -> Option<Side> {
        self.contest?.winner
    }

    /// Whether the count of best lines stopped at its ceiling, so that there may be more.
    pub fn has_countless_lines(self) -> bool {
        self.optimal_solutions == u64::MAX
    }

    /// The number of best lines for people, as a `$count`: it is never passed off as exact when it isn't.
    pub fn best_lines(self) -> Text {
        if self.has_countless_lines() { t!("at-least", count = u64::MAX) } else { self.optimal_solutions.into() }
    }

    /// The numbers in one phrase, for an author.
    pub fn describe(self, unit: &Unit) -> Text {
        let figures = match (self.optimal, self.winner()) {
            (Some(moves), Some(side)) => {
                t!("figures-game", side = side.code(), moves = unit.amount(moves), positions = self.positions)
            }
            (None, _) if self.contest.is_some() => t!("figures-draw", positions = self.positions),
            (Some(optimal), None) => {
                t!("figures", optimal = unit.amount(optimal), lines = self.best_lines(), positions = self.positions)
            }
            (None, _) => t!("figures-impossible", positions = self.positions),
        };
        Text::join([figures].into_iter().chain(self.ways.map(Ways::describe)), ", ")
    }
}

impl Ways {
    pub fn describe(self) -> Text {
        match self {
            Self::Exactly(ways) => t!("figures-ways", ways = ways),
            Self::Endless => t!("figures-ways-endless"),
            Self::TooMany => t!("figures-ways-too-many", limit = u64::MAX),
        }
    }
}
