//! A solved puzzle in a few numbers.

use super::{Side, Unit};
use crate::base::text::{Text, t};
use crate::puzzles::puzzle::Cost;
use crate::puzzles::solver::Ways;

/// The solver's numbers for a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Summary {
    /// `None` if it can't be done. For two, how many moves the winner makes, and `None` if there is no winner.
    pub optimal: Option<Cost>,
    pub optimal_solutions: u64,
    pub positions: u64,
    /// Only from a game that [`AnyPuzzle::counts_ways`].
    pub ways: Option<Ways>,
    /// Only for two.
    pub contest: Option<Contest>,
    /// Only for a board to fill. Its moves cost nothing, so `optimal` only says whether it can be done.
    pub fillings: Option<Fillings>,
    /// Only for a secret: how many there are.
    pub secrets: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fillings {
    pub best_score: Option<i64>,
    /// It has given values, and they leave more than one filling.
    pub is_ambiguous: bool,
    /// How many there are, where all are to be found.
    pub to_find: Option<usize>,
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

    /// What lessons and reports call `optimal`: the least cost, or the best score.
    pub fn best(self) -> Option<i64> {
        self.fillings.map_or(self.optimal.map(Cost::cast_signed), |fillings| fillings.best_score)
    }

    /// Whether it was solved position by position, and so has `positions` and `optimal_solutions`.
    pub fn has_positions(self) -> bool {
        self.fillings.is_none() && self.secrets.is_none()
    }

    pub fn starts_at_goal(self) -> bool {
        self.contest.map_or(self.optimal == Some(0) && self.fillings.is_none(), |contest| contest.is_over)
    }

    /// Why it can't be done, as far as the search shows.
    pub fn why_impossible(self) -> Text {
        if self.has_positions() { t!("why-all-positions", positions = self.positions) } else { t!("why-all-fillings") }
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
            (None, _) if self.fillings.is_some() => t!("cannot-be-done"),
            (Some(optimal), _) if !self.has_positions() => match self.fillings {
                Some(fillings) => fillings.describe(),
                None => t!("figures-secret", optimal = unit.amount(optimal), secrets = self.secrets.unwrap_or(0)),
            },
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

impl Fillings {
    fn describe(self) -> Text {
        match (self.best_score, self.to_find) {
            (Some(score), _) => t!("figures-best-score", score = score),
            (_, Some(count)) => t!("figures-to-find", count = count),
            _ if self.is_ambiguous => t!("figures-ambiguous"),
            _ => t!("figures-can-be-filled"),
        }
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
