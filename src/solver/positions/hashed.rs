//! One flat table of keys, with linear probing.

use super::{Keyed, Positions};
use crate::puzzle::Puzzle;

/// A cell holds a key's [`scramble`], or 0 when it is free.
pub(in crate::solver) struct Hashed {
    cells: Vec<u64>,
    len: usize,
    /// The batch being inserted, scrambled.
    pending: Vec<u64>,
}

/// One to one, so it can be stored in place of the key, and 0 only for `u64::MAX`, which no key is.
#[inline]
fn scramble(key: u64) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let mixed = (key + 1).wrapping_mul(GOLDEN_RATIO);
    (mixed ^ mixed >> 32).wrapping_mul(GOLDEN_RATIO)
}

impl Default for Hashed {
    fn default() -> Self {
        Self { cells: vec![0; 16], len: 0, pending: Vec::new() }
    }
}

/// The top bits, which keep their order as the table doubles.
#[inline]
fn home(cells: &[u64], stored: u64) -> usize {
    (stored >> (64 - cells.len().trailing_zeros())) as usize
}

/// The cell that holds `stored`, or the free one where it belongs.
#[inline]
fn probe(cells: &[u64], stored: u64) -> usize {
    let mut cell = home(cells, stored);
    while cells[cell].min(cells[cell] ^ stored) != 0 {
        cell = (cell + 1) & (cells.len() - 1);
    }
    cell
}

impl Hashed {
    /// Doubles in place, so that there are never two tables. Keys move up, the highest first.
    #[cold]
    fn grow(&mut self) {
        let size = self.cells.len();
        self.cells.resize(2 * size, 0);
        let cells = &mut self.cells[..];
        let mut postponed = Vec::new();
        for old in (0..size).rev() {
            let stored = std::mem::take(&mut cells[old]);
            if stored != 0 {
                let cell = probe(cells, stored);
                // A probe that passed keys yet to move would be cut off when they do.
                if (old..=cell).contains(&home(cells, stored)) { cells[cell] = stored } else { postponed.push(stored) }
            }
        }
        for stored in postponed {
            cells[probe(cells, stored)] = stored;
        }
    }
}

impl<P: Puzzle> Positions<P> for Hashed {
    #[inline(never)]
    fn insert(&mut self, puzzle: &P, batch: &[P::State], new: &mut Vec<P::State>) {
        while self.len + batch.len() > self.cells.len() / 4 * 3 {
            self.grow();
        }
        let cells = &mut self.cells[..];
        self.pending.clear();
        self.pending.extend(batch.iter().map(|state| scramble(puzzle.key(state))));
        // Safe Rust's prefetch: loads that nothing waits for.
        std::hint::black_box(self.pending.iter().fold(0, |sum, &stored| sum ^ cells[home(cells, stored)]));
        let known = new.len();
        new.extend_from_slice(batch);
        let (new_states, mut kept) = (&mut new[known..], 0);
        for (state, &stored) in batch.iter().zip(&self.pending) {
            let cell = probe(cells, stored);
            new_states[kept] = *state;
            kept += usize::from(cells[cell] == 0);
            cells[cell] = stored;
        }
        new.truncate(known + kept);
        self.len += kept;
    }

    #[inline]
    fn mark(&self, puzzle: &P, state: &P::State) -> Option<usize> {
        let cell = probe(&self.cells, scramble(puzzle.key(state)));
        (self.cells[cell] != 0).then_some(cell)
    }

    fn slots(&self) -> usize {
        self.cells.len()
    }
}

impl<P: Puzzle> Keyed<P> for Hashed {
    #[inline]
    fn slot_of_key(&self, key: u64) -> usize {
        probe(&self.cells, scramble(key))
    }
}
