//! The search of a whole family, which is one search to all that ask for it, wait for it or call it off.

use super::{Members, with_value};
use crate::game::{Fault, Solution, Summary};
use crate::lesson::Variant;
use crate::solver::{Budget, Stop};

/// What a search has found.
pub(crate) struct Found {
    /// For a whole family, its first value's.
    pub(in crate::lesson) solution: Solution,
    /// For a whole family, each value's numbers in order. Their tables are not kept.
    pub(in crate::lesson) rows: Vec<Summary>,
}

impl Variant {
    /// All the values of a whole family draw on the one `budget`, which should be [`Budget::shared`].
    pub fn search(&self, budget: &Budget) -> Result<Found, Stop<Fault>> {
        match &self.all {
            Some(members) => members.survey(self.game.counts_ways(), budget),
            None => Ok(Found { solution: self.game.solve(budget)?, rows: Vec::new() }),
        }
    }

    pub fn is_whole_family(&self) -> bool {
        self.all.is_some()
    }
}

impl Members {
    fn survey(&self, counts_ways: bool, budget: &Budget) -> Result<Found, Stop<Fault>> {
        let solve = |member: &Variant| {
            let game = if counts_ways { member.game.counting_ways() } else { member.game.clone() };
            game.solve(budget).map_err(|stop| match (stop, member.value) {
                (Stop::Fault(Fault { message, span }), Some(value)) => {
                    Stop::Fault(Fault { message: with_value(&self.name, value, message), span })
                }
                (stop, _) => stop,
            })
        };
        let solution = solve(&self.first)?;
        let (mut positions, mut rows) = (solution.summary.positions, vec![solution.summary]);
        for member in self.all().skip(1) {
            let summary = solve(member)?.summary;
            positions += summary.positions;
            if positions > budget.positions {
                return Err(Stop::TooManyPositions);
            }
            rows.push(summary);
        }
        Ok(Found { solution, rows })
    }
}
