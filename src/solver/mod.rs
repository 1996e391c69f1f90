//! The distance from every reachable position to the goal.
//!
//! A forward pass finds the positions and the goals among them. A backward pass from the goals
//! then measures each. Everything else is a look-up.

mod backward;
mod bits;
mod budget;
mod distances;
mod edges;
mod forward;
mod lines;
mod positions;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use backward::Retraced;
pub(crate) use budget::{Budget, Stop};
use edges::Edges;
use forward::Explored;
use positions::{Dense, Hashed, Positions, Whole};

use crate::puzzle::{Cost, Packing, Puzzle};

/// The largest bit set worth keeping: 32 MiB.
const DENSE_KEYS: u64 = 1 << 28;
/// A bit set pays once this many keys hold a position between them.
const KEYS_PER_POSITION: u64 = 2_048;
/// Past this, stored edges are the quicker way back.
const PROPOSALS_PER_TRY: u64 = 4;

type Remaining<S> = Box<dyn Fn(&S) -> Option<Cost> + Send + Sync>;

pub(crate) struct Solved<P: Puzzle> {
    /// All that legal moves reach from the start, going on through goals.
    pub positions: u64,
    /// The cheapest lines from the start, counted up to `u64::MAX`.
    pub best_lines: u64,
    /// The least cost from a position to a goal, if there is a way.
    pub remaining: Remaining<P::State>,
}

pub(crate) fn solve<P: Puzzle>(puzzle: &Arc<P>, budget: &Budget) -> Result<Solved<P>, Stop<P::Refusal>> {
    match puzzle.packing() {
        Packing::Below(keys) if keys <= DENSE_KEYS => {
            // Jugs of 10,000 litres may have only a few positions, and a hash table suits those.
            let few = (keys / KEYS_PER_POSITION).min(budget.positions);
            match search(puzzle, Hashed::default(), budget, few) {
                Err(Stop::TooManyPositions) => search(puzzle, Dense::new(keys), budget, budget.positions),
                done => done,
            }
        }
        Packing::Below(_) | Packing::Word => search(puzzle, Hashed::default(), budget, budget.positions),
        Packing::Wide => search(puzzle, Whole::default(), budget, budget.positions),
    }
}

fn search<P: Puzzle, T: Positions<P>>(
    puzzle: &Arc<P>,
    mut table: T,
    budget: &Budget,
    most_positions: u64,
) -> Result<Solved<P>, Stop<P::Refusal>> {
    let rules: &P = puzzle;
    let Explored { positions, goals, tries } = forward::explore(rules, &mut table, budget, most_positions)?;
    table.seal();
    // Retracing can propose far more than there are moves, where few of the possible positions are reached.
    let proposals = tries.saturating_mul(PROPOSALS_PER_TRY);
    let retraced = (P::RETRACES || goals.is_empty())
        .then(|| backward::measure(rules, &table, &Retraced, &goals, proposals, budget));
    let distances = match retraced {
        None | Some(Err(Stop::TooManyMoves)) => {
            backward::measure(rules, &table, &Edges::gather(rules, &table, budget)?, &goals, u64::MAX, budget)?
        }
        Some(done) => done?,
    };
    let best_lines = lines::count(rules, &table, &distances);
    let puzzle = puzzle.clone();
    let remaining = Box::new(move |state: &P::State| distances.get(table.find(&puzzle, state)?));
    Ok(Solved { positions, best_lines, remaining })
}
