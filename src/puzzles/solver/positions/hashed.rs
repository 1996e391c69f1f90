//! One flat table of keys, with linear probing.

use super::{Keyed, Positions};
use crate::puzzles::puzzle::Puzzle;
use crate::puzzles::solver::BATCH;

/// A cell holds a key's [`scramble`], or 0 when it is free.
pub(in crate::puzzles::solver) struct Hashed {
    cells: Vec<u64>,
    len: usize,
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
        Self { cells: vec![0; 16], len: 0 }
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
    const EFFORT: u64 = 4;

    fn insert(&mut self, puzzle: &P, batch: &[P::State], new: &mut Vec<P::State>) {
        for part in batch.chunks(2 * BATCH as usize) {
            while self.len + part.len() > self.cells.len() / 4 * 3 {
                self.grow();
            }
            self.prefetch(puzzle, part.iter());
            let (cells, known) = (&mut self.cells[..], new.len());
            for state in part {
                let stored = scramble(puzzle.key(state));
                let cell = probe(cells, stored);
                if cells[cell] == 0 {
                    cells[cell] = stored;
                    new.push(*state);
                }
            }
            self.len += new.len() - known;
        }
    }

    /// Safe Rust's prefetch is a load that nothing waits for. Probes often run on into the next cache line.
    #[inline(never)]
    fn prefetch<'a>(&self, puzzle: &P, states: impl Iterator<Item = &'a P::State>) {
        const CELLS_PER_LINE: usize = 8;
        let cells = &self.cells[..];
        let mut states = states.map(|state| home(cells, scramble(puzzle.key(state)))).peekable();
        while states.peek().is_some() {
            // Hashing first keeps the loop of loads short, so that more of them are in flight.
            let homes: [usize; 64] = std::array::from_fn(|_| states.next().unwrap_or(0));
            let load = |home: usize| cells[home] ^ cells[(home + CELLS_PER_LINE - 1) & (cells.len() - 1)];
            std::hint::black_box(homes.into_iter().fold(0, |sum, home| sum ^ load(home)));
        }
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
