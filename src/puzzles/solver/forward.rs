//! The forward pass: every position that legal moves reach from a given one.

use super::BATCH;
use super::budget::{Budget, Stop};
use super::positions::Positions;
use crate::puzzles::puzzle::Puzzle;

pub(super) struct Explored {
    pub positions: u64,
    /// How many moves were tried.
    pub tries: u64,
}

/// A breadth-first search, which shows each level to `visit`.
pub(super) fn explore<P: Puzzle, T: Positions<P>>(
    puzzle: &P,
    table: &mut T,
    from: P::State,
    budget: &Budget,
    most_positions: u64,
    mut visit: impl FnMut(&[P::State]),
) -> Result<Explored, Stop<P::Refusal>> {
    let (mut level, mut next, mut batch) = (Vec::new(), Vec::new(), Vec::new());
    table.insert(puzzle, &[from], &mut level);
    let effort = puzzle.effort() + T::EFFORT;
    let allowed = budget.moves_left();
    let (mut positions, mut tries) = (0, 0);
    while !level.is_empty() {
        visit(&level);
        positions += level.len() as u64;
        budget.spend(level.len() as u64 * T::WEIGHT);
        let mut waiting = &level[..];
        while !waiting.is_empty() {
            let tried = expand(puzzle, table, &mut waiting, &mut batch).map_err(Stop::Fault)?;
            budget.spend(tried * effort);
            tries += tried;
            table.insert(puzzle, &batch, &mut next);
            let found = positions + next.len() as u64;
            budget.report(found);
            budget.go_on()?;
            if found > most_positions {
                return Err(Stop::TooManyPositions);
            } else if tries * effort + found * T::WEIGHT > allowed {
                return Err(Stop::TooManyMoves);
            }
        }
        table.advance(puzzle, &mut level, &mut next);
    }
    Ok(Explored { positions, tries })
}

/// Takes positions from `waiting`, and fills `batch` with those they lead to. Returns the moves tried, or a fault.
#[inline(never)]
fn expand<P: Puzzle>(
    puzzle: &P,
    table: &impl Positions<P>,
    waiting: &mut &[P::State],
    batch: &mut Vec<P::State>,
) -> Result<u64, P::Refusal> {
    let (mut tries, mut fault) = (0, None);
    batch.clear();
    while tries < BATCH
        && let Some(&state) = waiting.split_off_first()
    {
        if puzzle.is_end(&state) {
            continue;
        }
        puzzle.candidates(
            &state,
            #[inline(always)]
            |mv| {
                tries += 1;
                match puzzle.apply(&state, mv) {
                    Ok((after, _)) if !table.surely_has(puzzle, &after) => batch.push(after),
                    Err(refusal) if puzzle.is_fault(refusal) => fault = Some(refusal),
                    _ => {}
                }
            },
        );
    }
    fault.map_or(Ok(tries), Err)
}
