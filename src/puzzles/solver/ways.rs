//! Counts the lines of any length from the start to a first goal.

use super::budget::{Budget, Stop};
use super::distances::Distances;
use super::rulebook::Fault;
use super::sealed::{Level, Next, Sealed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ways {
    Exactly(u64),
    /// A line can go round a loop and still finish.
    Endless,
    /// More than `u64::MAX`.
    TooMany,
}

impl Ways {
    pub fn exactly(self) -> Option<u64> {
        if let Self::Exactly(ways) = self { Some(ways) } else { None }
    }
}

/// Kahn's ordering of the positions that can still finish. Each hands on its count once all the moves into it have
/// brought theirs, which never happens on a loop.
pub(super) fn count(sealed: &Sealed, distances: &Distances, budget: &Budget) -> Result<Ways, Stop<Fault>> {
    let start = sealed.start_slot();
    if distances.get(start).is_none() {
        return Ok(Ways::Exactly(0));
    }
    let is_goal = |slot: u32| distances.get(slot) == Some(0);
    let counts = |next: &Next<'_>| !is_goal(next.source) && distances.get(next.slot).is_some();
    let (mut walker, mut level, mut waiting) =
        (sealed.walker(budget), sealed.first_level(), Level::new(sealed.start.width));

    let (mut moves_in, mut uncounted) = (vec![0_u64; sealed.table.slots()], 0);
    while !level.slots.is_empty() {
        uncounted += level.slots.len();
        walker.each_move(&level, |next| {
            if counts(&next) {
                if moves_in[next.slot as usize] == 0 {
                    waiting.push(&next);
                }
                moves_in[next.slot as usize] += 1;
            }
        })?;
        if moves_in[start as usize] > 0 {
            return Ok(Ways::Endless);
        }
        level.take_over(&mut waiting);
    }

    // Every line here can be finished, so if any count overflows then so does the total.
    let (mut lines, mut total, mut overflowed) = (vec![0_u64; sealed.table.slots()], 0, false);
    let mut add = |sum: &mut u64, more: u64| {
        overflowed |= sum.checked_add(more).is_none();
        *sum = sum.saturating_add(more);
    };
    lines[start as usize] = 1;
    level = sealed.first_level();
    while !level.slots.is_empty() {
        uncounted -= level.slots.len();
        for &goal in level.slots.iter().filter(|&&slot| is_goal(slot)) {
            add(&mut total, lines[goal as usize]);
        }
        walker.each_move(&level, |next| {
            if counts(&next) {
                let (own, slot) = (lines[next.source as usize], next.slot as usize);
                add(&mut lines[slot], own);
                moves_in[slot] -= 1;
                if moves_in[slot] == 0 {
                    waiting.push(&next);
                }
            }
        })?;
        level.take_over(&mut waiting);
    }
    Ok(match (uncounted, overflowed) {
        (0, false) => Ways::Exactly(total),
        (0, true) => Ways::TooMany,
        _ => Ways::Endless,
    })
}
