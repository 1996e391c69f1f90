//! A puzzle with its complete set of positions, however that is kept.
//!
//! The passes that go through this are compiled once for a puzzle, and not again for each kind of set.

use std::sync::Arc;

use super::positions::Positions;
use crate::puzzles::puzzle::{Cost, Puzzle};

pub(super) struct Sealed<P: Puzzle> {
    pub puzzle: Arc<P>,
    table: Box<dyn Slots<P>>,
}

/// A legal move, and the position that it leads to.
pub(super) struct Next<S> {
    pub state: S,
    pub slot: usize,
    pub cost: Cost,
}

trait Slots<P: Puzzle>: Send + Sync {
    fn count(&self) -> usize;
    fn slot_of(&self, puzzle: &P, state: &P::State) -> Option<usize>;
    /// Fills in each one's slot.
    fn locate(&self, puzzle: &P, moves: &mut Vec<Next<P::State>>);
}

impl<P: Puzzle, T: Positions<P>> Slots<P> for T {
    fn count(&self) -> usize {
        self.slots()
    }

    fn slot_of(&self, puzzle: &P, state: &P::State) -> Option<usize> {
        self.find(puzzle, state)
    }

    fn locate(&self, puzzle: &P, moves: &mut Vec<Next<P::State>>) {
        /// Fewer look-ups than this overlap well enough by themselves.
        const WORTH_PREFETCHING: usize = 8;
        if moves.len() >= WORTH_PREFETCHING {
            self.prefetch(puzzle, moves.iter().map(|next| &next.state));
        }
        moves.retain_mut(|next| self.find(puzzle, &next.state).map(|slot| next.slot = slot).is_some());
    }
}

impl<P: Puzzle> Sealed<P> {
    pub fn new(puzzle: &Arc<P>, table: impl Positions<P>) -> Self {
        Self { puzzle: puzzle.clone(), table: Box::new(table) }
    }

    pub fn slots(&self) -> usize {
        self.table.count()
    }

    pub fn slot_of(&self, state: &P::State) -> Option<usize> {
        self.table.slot_of(&self.puzzle, state)
    }

    /// Replaces `moves` with those from `state`; none where the search stops.
    #[inline(never)]
    pub fn moves_from(&self, state: &P::State, moves: &mut Vec<Next<P::State>>) {
        let puzzle: &P = &self.puzzle;
        moves.clear();
        if puzzle.is_end(state) {
            return;
        }
        puzzle.candidates(state, |mv| {
            if let Ok((state, cost)) = puzzle.apply(state, mv) {
                moves.push(Next { state, slot: 0, cost });
            }
        });
        self.table.locate(puzzle, moves);
    }
}
