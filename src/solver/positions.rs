//! Three ways to keep the set of positions, from the smallest to the most general.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::bits::Bits;
use crate::puzzle::Puzzle;

/// A set that is filled, sealed and then only read.
///
/// A position's *mark* is quick to get and indexes bit sets. Its *slot* is compact and indexes
/// distances. Only [`Dense`] tells the two apart.
pub(super) trait Positions<P: Puzzle>: Send + Sync + 'static {
    /// Whether the position is new.
    fn insert(&mut self, puzzle: &P, state: &P::State) -> bool;

    fn seal(&mut self) {}

    /// A position that isn't in the set has no mark, or one that [`Positions::marks`] lacks.
    fn mark(&self, puzzle: &P, state: &P::State) -> Option<usize>;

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

/// A bit for every possible key.
pub(super) struct Dense {
    present: Bits,
    /// How many positions come before each word of `present`, and last of all their number.
    before: Vec<u32>,
}

impl Dense {
    pub fn new(keys: u64) -> Self {
        Self { present: Bits::none(keys as usize), before: Vec::new() }
    }
}

impl<P: Puzzle> Positions<P> for Dense {
    #[inline]
    fn insert(&mut self, puzzle: &P, state: &P::State) -> bool {
        let key = puzzle.key(state) as usize;
        let new = !self.present.contains(key);
        if new {
            self.present.flip(key);
        }
        new
    }

    fn seal(&mut self) {
        let totals = self.present.0.iter().scan(0, |total, word| {
            *total += word.count_ones();
            Some(*total)
        });
        self.before = std::iter::once(0).chain(totals).collect();
    }

    #[inline]
    fn mark(&self, puzzle: &P, state: &P::State) -> Option<usize> {
        Some(puzzle.key(state) as usize)
    }

    fn marks(&self) -> Bits {
        self.present.clone()
    }

    #[inline]
    fn slot(&self, mark: usize) -> usize {
        let lower = self.present.0[mark / 64] & ((1 << (mark % 64)) - 1);
        (self.before[mark / 64] + lower.count_ones()) as usize
    }

    fn slots(&self) -> usize {
        self.before.last().map_or(0, |&total| total as usize)
    }
}

/// One flat table of keys with linear probing. A cell holds key + 1, or 0 when it is free.
pub(super) struct Hashed {
    cells: Vec<u64>,
    len: usize,
}

impl Default for Hashed {
    fn default() -> Self {
        Self { cells: vec![0; 16], len: 0 }
    }
}

impl Hashed {
    /// The cell that holds `stored`, or the free one where it belongs.
    #[inline]
    fn probe(&self, stored: u64) -> usize {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let mixed = stored.wrapping_mul(GOLDEN_RATIO);
        // The top bits keep their order as the table doubles, so that growing walks memory in order.
        let hash = (mixed ^ mixed >> 32).wrapping_mul(GOLDEN_RATIO);
        let mut cell = (hash >> (64 - self.cells.len().trailing_zeros())) as usize;
        while self.cells[cell] != stored && self.cells[cell] != 0 {
            cell = (cell + 1) & (self.cells.len() - 1);
        }
        cell
    }

    #[cold]
    fn grow(&mut self) {
        let doubled = vec![0; self.cells.len() * 2];
        for stored in std::mem::replace(&mut self.cells, doubled).into_iter().filter(|&stored| stored != 0) {
            let cell = self.probe(stored);
            self.cells[cell] = stored;
        }
    }
}

impl<P: Puzzle> Positions<P> for Hashed {
    #[inline]
    fn insert(&mut self, puzzle: &P, state: &P::State) -> bool {
        let stored = puzzle.key(state) + 1;
        let cell = self.probe(stored);
        if self.cells[cell] == stored {
            return false;
        }
        self.cells[cell] = stored;
        self.len += 1;
        if self.len > self.cells.len() / 4 * 3 {
            self.grow();
        }
        true
    }

    #[inline]
    fn mark(&self, puzzle: &P, state: &P::State) -> Option<usize> {
        let cell = self.probe(puzzle.key(state) + 1);
        (self.cells[cell] != 0).then_some(cell)
    }

    fn slots(&self) -> usize {
        self.cells.len()
    }
}

/// Whole positions, for those that no 64 bits can hold.
pub(super) struct Whole<S>(IndexSet<S, FxBuildHasher>);

impl<S> Default for Whole<S> {
    fn default() -> Self {
        Self(IndexSet::default())
    }
}

impl<P: Puzzle> Positions<P> for Whole<P::State> {
    fn insert(&mut self, _: &P, state: &P::State) -> bool {
        self.0.insert(*state)
    }

    fn mark(&self, _: &P, state: &P::State) -> Option<usize> {
        self.0.get_index_of(state)
    }

    fn slots(&self) -> usize {
        self.0.len()
    }
}
