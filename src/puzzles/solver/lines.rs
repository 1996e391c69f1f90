//! Counts the cheapest lines from the start.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::budget::{Budget, Stop};
use super::distances::Distances;
use super::sealed::Sealed;
use crate::puzzles::puzzle::{Cost, Puzzle};

/// Every best move lowers the distance, so the farthest level left has had all its lines counted.
pub(super) fn count<P: Puzzle>(
    sealed: &Sealed<P>,
    distances: &Distances,
    budget: &Budget,
) -> Result<u64, Stop<P::Refusal>> {
    let (start, mut moves) = (sealed.puzzle.start(), Vec::new());
    let mut levels: BTreeMap<Cost, FxHashMap<P::State, u64>> = BTreeMap::new();
    if let Some(optimal) = sealed.slot_of(&start).and_then(|slot| distances.get(slot)) {
        levels.entry(optimal).or_default().insert(start, 1);
    }
    while let Some((distance, level)) = levels.pop_last() {
        if distance == 0 {
            return Ok(level.into_values().fold(0, u64::saturating_add));
        }
        for (state, lines) in level {
            budget.go_on()?;
            sealed.moves_from(&state, &mut moves);
            for next in &moves {
                if next.cost <= distance && distances.get(next.slot) == Some(distance - next.cost) {
                    let total = levels.entry(distance - next.cost).or_default().entry(next.state).or_default();
                    *total = total.saturating_add(lines);
                }
            }
        }
    }
    Ok(0)
}
