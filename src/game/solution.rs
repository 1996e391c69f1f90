//! A solved puzzle: verdicts and best lines, all by look-up.

use super::{Game, Ply, Position, Unit};
use crate::puzzle::Cost;
use crate::solver::Ways;
use crate::text::{Text, t};

/// The solver's numbers for a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    /// `None` if it can't be done.
    pub optimal: Option<Cost>,
    pub optimal_solutions: u64,
    pub positions: u64,
    /// Only from a game that [`Game::counts_ways`].
    pub ways: Option<Ways>,
}

impl Summary {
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
        let figures = match self.optimal {
            Some(optimal) => {
                t!("figures", optimal = unit.amount(optimal), lines = self.best_lines(), positions = self.positions)
            }
            None => t!("figures-impossible", positions = self.positions),
        };
        let ways = self.ways.map(|ways| match ways {
            Ways::Exactly(ways) => t!("figures-ways", ways = ways),
            Ways::Endless => t!("figures-ways-endless"),
            Ways::TooMany => t!("figures-ways-too-many", limit = u64::MAX),
        });
        Text::join([figures].into_iter().chain(ways), ", ")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Optimal { remaining: Cost },
    Detour { lost: Cost, remaining: Cost },
    DeadEnd,
}

impl Verdict {
    pub fn remaining(self) -> Option<Cost> {
        match self {
            Self::Optimal { remaining } | Self::Detour { remaining, .. } => Some(remaining),
            Self::DeadEnd => None,
        }
    }

    pub fn is_optimal(self) -> bool {
        matches!(self, Self::Optimal { .. })
    }
}

type Remaining = Box<dyn Fn(&Position) -> Option<Cost> + Send + Sync>;

pub(crate) struct Solution {
    pub summary: Summary,
    remaining: Remaining,
}

impl Solution {
    pub(super) fn new(summary: Summary, remaining: Remaining) -> Self {
        Self { summary, remaining }
    }

    /// The least cost from here to a goal, if one can still be reached.
    pub fn remaining(&self, position: &Position) -> Option<Cost> {
        (self.remaining)(position)
    }

    pub fn verdict(&self, before: &Position, ply: &Ply) -> Verdict {
        match (self.remaining(before), self.remaining(&ply.after)) {
            (Some(had), Some(remaining)) if ply.cost + remaining == had => Verdict::Optimal { remaining },
            (Some(had), Some(remaining)) => Verdict::Detour { lost: ply.cost + remaining - had, remaining },
            _ => Verdict::DeadEnd,
        }
    }

    /// The first of the best moves; none at a goal or in a dead end.
    pub fn best_move(&self, game: &dyn Game, position: &Position) -> Option<Ply> {
        let distance = self.remaining(position).filter(|&distance| distance > 0)?;
        game.find_move(position, &mut |cost, after| self.remaining(after).is_some_and(|rest| rest + cost == distance))
    }

    /// One cheapest line from the start, the same on every run.
    pub fn best_line<'a>(&'a self, game: &'a dyn Game) -> impl Iterator<Item = Ply> + 'a {
        std::iter::successors(self.best_move(game, &game.start()), |ply| self.best_move(game, &ply.after))
    }
}
