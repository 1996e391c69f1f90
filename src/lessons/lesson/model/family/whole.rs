//! All the values of a family, as one search with one budget.

use std::sync::Arc;

use super::Members;
use crate::base::diagnostic::Span;
use crate::base::text::{Text, t};
use crate::lessons::lesson::model::{Variant, with_value};
use crate::lessons::search::{Found, SearchKey, Searchable, own_fault};
use crate::puzzles::any_puzzle::{Fault, digest};
use crate::puzzles::solver::{Budget, Stop};

#[derive(Clone)]
pub(crate) struct WholeFamily {
    /// It follows the rules of every value.
    pub fingerprint: String,
    members: Arc<Members>,
}

impl WholeFamily {
    pub(super) fn new(members: Arc<Members>) -> Self {
        let mut rules = format!("family {}", members.values.start());
        rules.extend(members.all().flat_map(|member| [" ", &member.fingerprint]));
        Self { fingerprint: digest(&rules), members }
    }
}

/// The limit for one puzzle guards the memory, and a family's tables are not kept. Its own limit guards the time,
/// and leaves room for the exam's games with two heaps of stones.
fn positions_in_all(for_one: u64) -> u64 {
    for_one.saturating_mul(4)
}

impl Searchable for WholeFamily {
    fn search_key(&self) -> SearchKey {
        SearchKey::new(&self.fingerprint, &*self.members.first.puzzle)
    }

    fn search(&self, budget: &Budget) -> Result<Found, Stop<Fault>> {
        let solve = |member: &Variant| {
            member.puzzle.solve(budget).map_err(|stop| match (stop, member.value()) {
                (Stop::Fault(fault), Some(value)) => {
                    Stop::Fault(Fault { message: with_value(&self.members.name, value, fault.message), ..fault })
                }
                (stop, _) => stop,
            })
        };
        let solution = solve(&self.members.first)?;
        let (mut positions, mut rows) = (solution.summary.positions, vec![solution.summary]);
        for member in self.members.all().skip(1) {
            let summary = solve(member)?.summary;
            positions += summary.positions;
            if positions > positions_in_all(budget.positions) {
                return Err(Stop::TooManyPositions);
            }
            rows.push(summary);
        }
        Ok(Found { solution, rows })
    }

    fn explain(&self, stop: Stop<Fault>, limit: u64) -> (Text, Span) {
        let (message, span) = match stop {
            Stop::Fault(fault) => own_fault(self, fault, limit),
            Stop::TooManyMoves => (t!("family-too-many-moves", limit = Budget::new(limit).shared().moves), None),
            Stop::TooManyPositions | Stop::Cancelled => {
                (t!("family-too-many-positions", limit = limit, total = positions_in_all(limit)), None)
            }
        };
        (message, span.unwrap_or(self.members.first.span.clone()))
    }

    fn to_shared(&self) -> Arc<dyn Searchable> {
        Arc::new(self.clone())
    }
}
