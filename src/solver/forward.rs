//! The forward pass: every position that legal moves reach from the start.

use super::budget::{Budget, Stop};
use super::positions::Positions;
use crate::puzzle::Puzzle;

pub(super) struct Explored<S> {
    pub positions: u64,
    pub goals: Vec<S>,
    /// How many moves were tried.
    pub tries: u64,
}

pub(super) fn explore<P: Puzzle>(
    puzzle: &P,
    table: &mut impl Positions<P>,
    budget: &Budget,
    most_positions: u64,
) -> Result<Explored<P::State>, Stop<P::Refusal>> {
    let mut explored = Explored { positions: 0, goals: Vec::new(), tries: 0 };
    let (mut level, mut next) = (vec![puzzle.start()], Vec::new());
    table.insert(puzzle, &level[0]);
    let most_tries = budget.moves / puzzle.effort();
    let mut tries: u64 = 0;
    let mut fault = None;
    while !level.is_empty() {
        explored.positions += level.len() as u64;
        for state in &level {
            if puzzle.is_goal(state) {
                explored.goals.push(*state);
            }
            puzzle.candidates(
                state,
                #[inline(always)]
                |mv| {
                    tries += 1;
                    match puzzle.apply(state, mv) {
                        Ok((after, _)) if table.insert(puzzle, &after) => next.push(after),
                        Err(refusal) if puzzle.is_fault(refusal) => fault = Some(refusal),
                        _ => {}
                    }
                },
            );
            let found = explored.positions + next.len() as u64;
            budget.report(found);
            budget.go_on()?;
            if let Some(refusal) = fault {
                return Err(Stop::Fault(refusal));
            } else if found > most_positions {
                return Err(Stop::TooManyPositions);
            } else if tries > most_tries {
                return Err(Stop::TooManyMoves);
            }
        }
        level.clear();
        std::mem::swap(&mut level, &mut next);
    }
    Ok(Explored { tries, ..explored })
}
