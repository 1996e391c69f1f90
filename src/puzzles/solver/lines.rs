//! Counts the cheapest lines from the start.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::budget::{Budget, Stop};
use super::distances::Distances;
use super::rulebook::Fault;
use super::sealed::{Level, Sealed};

/// Every best move lowers the distance, so the farthest level left has had all its lines counted.
pub(super) fn count(sealed: &Sealed, distances: &Distances, budget: &Budget) -> Result<u64, Stop<Fault>> {
    let (mut levels, mut lines, mut walker) = (BTreeMap::new(), FxHashMap::default(), sealed.walker(budget));
    if let Some(optimal) = distances.get(sealed.start_slot()) {
        levels.insert(optimal, sealed.first_level());
        lines.insert(sealed.start_slot(), 1);
    }
    while let Some((distance, level)) = levels.pop_last() {
        if distance == 0 {
            return Ok(lines.into_values().fold(0, u64::saturating_add));
        }
        walker.each_move(&level, |next| {
            if next.cost <= distance && distances.get(next.slot) == Some(distance - next.cost) {
                let (own, total) = (lines[&next.source], lines.entry(next.slot).or_default());
                if *total == 0 {
                    levels.entry(distance - next.cost).or_insert_with(|| Level::new(next.record.len())).push(&next);
                }
                *total = total.saturating_add(own);
            }
        })?;
        for slot in &level.slots {
            lines.remove(slot);
        }
    }
    Ok(0)
}
