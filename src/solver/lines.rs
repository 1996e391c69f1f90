//! Counts the cheapest lines from the start.

use std::collections::BTreeMap;

use super::budget::{Budget, Stop};
use super::distances::Distances;
use super::positions::Positions;
use crate::puzzle::{Cost, Puzzle};

/// Every best move lowers the distance, so the farthest level left has had all its lines counted.
pub(super) fn count<P: Puzzle>(
    puzzle: &P,
    table: &impl Positions<P>,
    distances: &Distances,
    budget: &Budget,
) -> Result<u64, Stop<P::Refusal>> {
    // Only the pages that best lines cross are ever touched.
    let mut lines = vec![0_u64; table.slots()];
    let mut levels: BTreeMap<Cost, Vec<(P::State, usize)>> = BTreeMap::new();
    if let Some(slot) = table.find(puzzle, &puzzle.start())
        && let Some(optimal) = distances.get(slot)
    {
        lines[slot] = 1;
        levels.insert(optimal, vec![(puzzle.start(), slot)]);
    }
    while let Some((distance, level)) = levels.pop_last() {
        if distance == 0 {
            return Ok(level.iter().map(|&(_, slot)| lines[slot]).fold(0, u64::saturating_add));
        }
        for (state, slot) in level {
            budget.go_on()?;
            puzzle.candidates(&state, |mv| {
                if let Ok((after, cost)) = puzzle.apply(&state, mv)
                    && let Some(target) = table.find(puzzle, &after)
                    && distances.get(target).is_some_and(|rest| rest + cost == distance)
                {
                    if lines[target] == 0 {
                        levels.entry(distance - cost).or_default().push((after, target));
                    }
                    lines[target] = lines[target].saturating_add(lines[slot]);
                }
            });
        }
    }
    Ok(0)
}
