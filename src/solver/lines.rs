//! Counts the cheapest lines from the start.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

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
    let remaining = |state: &P::State| distances.get(table.find(puzzle, state)?);
    let mut levels: BTreeMap<Cost, FxHashMap<P::State, u64>> = BTreeMap::new();
    if let Some(optimal) = remaining(&puzzle.start()) {
        levels.entry(optimal).or_default().insert(puzzle.start(), 1);
    }
    while let Some((distance, level)) = levels.pop_last() {
        if distance == 0 {
            return Ok(level.into_values().fold(0, u64::saturating_add));
        }
        for (state, lines) in level {
            budget.go_on()?;
            puzzle.candidates(&state, |mv| {
                if let Ok((after, cost)) = puzzle.apply(&state, mv)
                    && cost <= distance
                    && remaining(&after) == Some(distance - cost)
                {
                    let total = levels.entry(distance - cost).or_default().entry(after).or_default();
                    *total = total.saturating_add(lines);
                }
            });
        }
    }
    Ok(0)
}
