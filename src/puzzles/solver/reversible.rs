//! One pass in place of two: where moves can be undone, the way from the goal is the way to it.

use super::budget::Stop;
use super::distances::Distances;
use super::forward::{self, Search};
use super::positions::Positions;
use super::records::Records;
use super::rulebook::Fault;

/// The distances, or `None` if this way tells nothing about the start.
pub(super) fn measure(
    search: Search<'_>,
    table: &mut Positions,
    goal: &Records,
) -> Result<Option<Distances>, Stop<Fault>> {
    let (start, mut met_start) = (search.traits.start.words[0], false);
    // A bit set has no slots until it is complete, so the keys wait in the order of their distance.
    let is_dense = matches!(table, Positions::Dense(_));
    let (mut keys, mut level_sizes) = (Vec::new(), Vec::new());
    let explored = forward::explore(search, table, goal, &mut |level| {
        if is_dense {
            keys.extend(level.iter().map(|record| record[0] as u32));
        }
        met_start = met_start || level.iter().any(|record| record[0] == start);
        level_sizes.push(level.len());
    });
    if !met_start {
        return search.budget.go_on().map(|()| None);
    }
    explored?;
    let (mut distances, mut done) = (Distances::new(table.slots()), 0);
    for (distance, size) in (0..).zip(level_sizes) {
        if let Positions::Dense(dense) = table {
            let slots = keys[done..done + size].iter().filter_map(|&key| dense.rank(key.into()));
            slots.for_each(|slot| distances.set(slot, distance));
        } else {
            (done..done + size).for_each(|slot| distances.set(slot as u32, distance));
        }
        done += size;
    }
    Ok(Some(distances))
}
