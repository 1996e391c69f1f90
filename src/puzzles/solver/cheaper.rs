//! Whether a puzzle has a line below some cost. It keeps no distances, and looks no further than that cost.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::{Budget, Stop};
use crate::puzzles::puzzle::{Cost, Puzzle};

/// What a legal move adds to [`Puzzle::effort`], for its look-up.
const LOOK_UP_EFFORT: u64 = 8;

/// The cost of the cheapest line, if that is less than `limit`. A move that is a fault is only left out.
pub(crate) fn cheaper<P: Puzzle, Fault>(puzzle: &P, limit: Cost, budget: &Budget) -> Result<Option<Cost>, Stop<Fault>> {
    let mut costs: IndexMap<P::State, Cost, FxBuildHasher> = IndexMap::default();
    costs.insert(puzzle.start(), 0);
    let mut waiting = BinaryHeap::from([Reverse((0, 0))]);
    // Whole positions are kept, so a wide one counts as several.
    let weight = (size_of::<P::State>() / size_of::<u64>()).max(1);
    let (mut best, effort) = (limit, puzzle.effort());
    while let Some(Reverse((cost, index))) = waiting.pop()
        && cost + 1 < best
    {
        let Some((&state, _)) = costs.get_index(index).filter(|(_, least)| **least == cost) else { continue };
        let mut work = 0;
        puzzle.candidates(&state, |mv| {
            work += effort;
            let Ok((after, step)) = puzzle.apply(&state, mv) else { return };
            let total = cost + step;
            if puzzle.is_goal(&after) {
                best = best.min(total);
            } else if total + 1 < best {
                work += LOOK_UP_EFFORT;
                let entry = costs.entry(after);
                let (index, least) = (entry.index(), entry.or_insert(Cost::MAX));
                if total < *least {
                    *least = total;
                    waiting.push(Reverse((total, index)));
                }
            }
        });
        budget.spend(work);
        budget.review((costs.len() * weight) as u64, budget.moves_left() == 0)?;
    }
    Ok((best < limit).then_some(best))
}
