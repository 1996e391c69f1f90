//! One pass in place of two: where moves can be undone, the way from the goal is the way to it.

use super::budget::{Budget, Stop};
use super::distances::Distances;
use super::forward;
use super::positions::Keyed;
use crate::puzzles::puzzle::Puzzle;

/// The number of positions and their distances, or `None` if this way tells nothing about the start.
pub(super) fn measure<P: Puzzle>(
    puzzle: &P,
    table: &mut impl Keyed<P>,
    budget: &Budget,
    most_positions: u64,
) -> Result<Option<(u64, Distances)>, Stop<P::Refusal>> {
    if !puzzle.is_uniform() || puzzle.ends_at_goal() {
        return Ok(None);
    }
    let Some(goal) = puzzle.reversible_goal() else { return Ok(None) };
    let (start, mut met_start) = (puzzle.key(&puzzle.start()), false);
    // Slots aren't known until the table is complete, so the keys wait in the order of their distance.
    let (mut keys, mut level_sizes) = (Vec::new(), Vec::new());
    let explored = forward::explore(puzzle, table, goal, budget, most_positions, |level| {
        keys.extend(level.iter().map(|state| puzzle.key(state)));
        met_start = met_start || keys[keys.len() - level.len()..].contains(&start);
        level_sizes.push(level.len());
    });
    if !met_start {
        return budget.go_on().map(|()| None);
    }
    let positions = explored?.positions;
    table.seal();
    let mut distances = Distances::new(table.slots());
    let mut keys = keys.into_iter();
    for (distance, size) in (0..).zip(level_sizes) {
        keys.by_ref().take(size).for_each(|key| distances.set(table.slot_of_key(key), distance));
    }
    Ok(Some((positions, distances)))
}
