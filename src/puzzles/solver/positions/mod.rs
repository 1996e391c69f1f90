//! Three ways to keep the set of positions, from the smallest to the most general.

mod dense;
mod hashed;
mod whole;

pub(super) use dense::Dense;
pub(super) use hashed::Hashed;
pub(super) use whole::{Whole, weight};

use super::bits::Bits;
use crate::puzzles::puzzle::Puzzle;

/// A set that is filled, sealed and then only read.
///
/// A position's *mark* is quick to get and indexes bit sets. Its *slot* is compact and indexes
/// distances. Only [`Dense`] tells the two apart.
pub(super) trait Positions<P: Puzzle>: Send + Sync + 'static {
    /// What a look-up in a large set adds to [`Puzzle::effort`].
    const EFFORT: u64;

    /// What keeping one more position adds, in plain moves: fresh memory is slow.
    const WEIGHT: u64 = 0;

    /// Adds `batch` to the set, and those of it that the set lacked to `new`.
    fn insert(&mut self, puzzle: &P, batch: &[P::State], new: &mut Vec<P::State>);

    /// A quick test that spares [`Positions::insert`] most of its work, where there is one.
    fn surely_has(&self, _puzzle: &P, _state: &P::State) -> bool {
        false
    }

    /// Replaces `level` with all of `next`, in an order in which their neighbours are quick to look up.
    fn advance(&self, _puzzle: &P, level: &mut Vec<P::State>, next: &mut Vec<P::State>) {
        std::mem::swap(level, next);
        next.clear();
    }

    fn seal(&mut self) {}

    /// A position that isn't in the set has no mark, or one that [`Positions::marks`] lacks.
    fn mark(&self, puzzle: &P, state: &P::State) -> Option<usize>;

    /// A quick test that spares [`Positions::mark`] most of its work, where there is one.
    fn surely_outside(&self, _puzzle: &P, _state: &P::State, _marks: &Bits) -> bool {
        false
    }

    /// Brings the memory that look-ups of `states` will need into the cache, all at once.
    fn prefetch<'a>(&self, _puzzle: &P, _states: impl Iterator<Item = &'a P::State>) {}

    fn marks(&self) -> Bits {
        Bits::all(self.slots())
    }

    fn slot(&self, mark: usize) -> usize {
        mark
    }

    fn slots(&self) -> usize;

    /// The slot of a position that is in the set.
    fn find(&self, puzzle: &P, state: &P::State) -> Option<usize> {
        self.mark(puzzle, state).map(|mark| self.slot(mark))
    }
}

/// A set that needs only a position's key.
pub(super) trait Keyed<P: Puzzle>: Positions<P> {
    /// The slot of a key that is in the set.
    fn slot_of_key(&self, key: u64) -> usize;
}
