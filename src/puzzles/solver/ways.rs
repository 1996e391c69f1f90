//! Counts the lines of any length from the start to a first goal.

use super::budget::{Budget, Stop};
use super::distances::Distances;
use super::sealed::Sealed;
use crate::puzzles::puzzle::Puzzle;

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
pub(super) fn count<P: Puzzle>(
    sealed: &Sealed<P>,
    distances: &Distances,
    budget: &Budget,
) -> Result<Ways, Stop<P::Refusal>> {
    let is_hopeful = |slot: usize| distances.get(slot).is_some();
    let first = sealed.puzzle.start();
    let Some(start) = sealed.slot_of(&first).filter(|&slot| is_hopeful(slot)) else { return Ok(Ways::Exactly(0)) };
    let mut moves = Vec::new();
    let mut each_next = |state: &P::State, slot: usize, visit: &mut dyn FnMut(P::State, usize)| {
        if distances.get(slot) == Some(0) {
            return;
        }
        sealed.moves_from(state, &mut moves);
        for next in moves.iter().filter(|next| is_hopeful(next.slot)) {
            visit(next.state, next.slot);
        }
    };

    let mut moves_in = vec![0_u64; sealed.slots()];
    let (mut waiting, mut uncounted) = (vec![(first, start)], 0_u64);
    while let Some((state, slot)) = waiting.pop() {
        budget.go_on()?;
        uncounted += 1;
        each_next(&state, slot, &mut |after, next| {
            if moves_in[next] == 0 {
                waiting.push((after, next));
            }
            moves_in[next] += 1;
        });
        if moves_in[start] > 0 {
            return Ok(Ways::Endless);
        }
    }

    // Every line here can be finished, so if any count overflows then so does the total.
    let (mut lines, mut total, mut overflowed) = (vec![0_u64; sealed.slots()], 0, false);
    let mut add = |sum: &mut u64, more: u64| {
        overflowed |= sum.checked_add(more).is_none();
        *sum = sum.saturating_add(more);
    };
    lines[start] = 1;
    waiting.push((first, start));
    while let Some((state, slot)) = waiting.pop() {
        budget.go_on()?;
        uncounted -= 1;
        let own = lines[slot];
        if distances.get(slot) == Some(0) {
            add(&mut total, own);
        }
        each_next(&state, slot, &mut |after, next| {
            add(&mut lines[next], own);
            moves_in[next] -= 1;
            if moves_in[next] == 0 {
                waiting.push((after, next));
            }
        });
    }
    Ok(match (uncounted, overflowed) {
        (0, false) => Ways::Exactly(total),
        (0, true) => Ways::TooMany,
        _ => Ways::Endless,
    })
}
