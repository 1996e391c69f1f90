//! Whole positions, for those that no 64 bits can hold.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::Positions;
use crate::puzzles::puzzle::Puzzle;

pub(in crate::puzzles::solver) struct Whole<S>(IndexSet<S, FxBuildHasher>);

/// The narrowest of them take little more memory than a key does.
pub(in crate::puzzles::solver) const fn weight<S>() -> u64 {
    size_of::<S>().saturating_sub(24) as u64
}

impl<S> Default for Whole<S> {
    fn default() -> Self {
        Self(IndexSet::default())
    }
}

impl<P: Puzzle> Positions<P> for Whole<P::State> {
    const EFFORT: u64 = 10;
    const WEIGHT: u64 = weight::<P::State>();

    fn insert(&mut self, _: &P, batch: &[P::State], new: &mut Vec<P::State>) {
        new.extend(batch.iter().filter(|&&state| self.0.insert(state)));
    }

    fn mark(&self, _: &P, state: &P::State) -> Option<usize> {
        self.0.get_index_of(state)
    }

    fn slots(&self) -> usize {
        self.0.len()
    }
}
