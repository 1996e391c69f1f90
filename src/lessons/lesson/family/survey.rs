//! The search of a whole family, which is one search to all that ask for it, wait for it or call it off.

use super::{Family, Members, with_value};
use crate::lessons::lesson::Variant;
use crate::puzzles::any_puzzle::{Fault, Solution, Summary};
use crate::puzzles::solver::{Budget, Stop};

/// What a search has found.
pub(crate) struct Found {
    /// For a whole family, its first value's.
    pub(in crate::lessons::lesson) solution: Solution,
    /// For a whole family, each value's numbers in order. Their tables are not kept.
    pub(in crate::lessons::lesson) rows: Vec<Summary>,
}

impl Variant {
    /// All the values of a whole family draw on the one `budget`, which should be [`Budget::shared`].
    pub fn search(&self, budget: &Budget) -> Result<Found, Stop<Fault>> {
        match &self.all {
            Some(members) => members.survey(self.puzzle.counts_ways(), budget),
            None => Ok(Found { solution: self.puzzle.solve(budget)?, rows: Vec::new() }),
        }
    }

    /// What tells its search from another. Puzzles with the same rules differ in this if only one counts its ways, or
    /// leaves a bound to its default.
    pub fn search_key(&self) -> (String, bool, &'static [&'static str]) {
        (self.fingerprint.clone(), self.puzzle.counts_ways(), self.puzzle.default_bounds())
    }

    pub fn is_whole_family(&self) -> bool {
        self.all.is_some()
    }
}

impl Family {
    /// The limit for one puzzle guards the memory, and a family's tables are not kept. Its own limit guards the time,
    /// and leaves room for the exam's games with two heaps of stones.
    pub(in crate::lessons::lesson) fn positions_in_all(for_one: u64) -> u64 {
        for_one.saturating_mul(4)
    }
}

impl Members {
    fn survey(&self, counts_ways: bool, budget: &Budget) -> Result<Found, Stop<Fault>> {
        let solve = |member: &Variant| {
            let puzzle = if counts_ways { member.puzzle.counting_ways() } else { member.puzzle.clone() };
            puzzle.solve(budget).map_err(|stop| match (stop, member.value) {
                (Stop::Fault(fault), Some(value)) => {
                    Stop::Fault(Fault { message: with_value(&self.name, value, fault.message), ..fault })
                }
                (stop, _) => stop,
            })
        };
        let solution = solve(&self.first)?;
        let (mut positions, mut rows) = (solution.summary.positions, vec![solution.summary]);
        for member in self.all().skip(1) {
            let summary = solve(member)?.summary;
            positions += summary.positions;
            if positions > Family::positions_in_all(budget.positions) {
                return Err(Stop::TooManyPositions);
            }
            rows.push(summary);
        }
        Ok(Found { solution, rows })
    }
}
