//! A bit for every possible key.

use super::{Bits, Keyed, Positions};
use crate::puzzles::puzzle::Puzzle;

/// A level of at least this many positions is sorted into as many runs of nearby keys.
const RUNS: usize = 1 << 14;

pub(in crate::puzzles::solver) struct Dense {
    present: Bits,
    /// How many positions come before each word of `present`, and last of all their number.
    before: Vec<u32>,
}

impl Dense {
    pub fn new(keys: u64) -> Self {
        Self { present: Bits::none(keys as usize), before: Vec::new() }
    }

    #[inline]
    fn rank(&self, key: usize) -> usize {
        let lower = self.present.0[key / 64] & ((1 << (key % 64)) - 1);
        (self.before[key / 64] + lower.count_ones()) as usize
    }
}

impl<P: Puzzle> Positions<P> for Dense {
    const EFFORT: u64 = 0;

    fn insert(&mut self, puzzle: &P, batch: &[P::State], new: &mut Vec<P::State>) {
        for state in batch {
            if !self.surely_has(puzzle, state) {
                self.present.flip(puzzle.key(state) as usize);
                new.push(*state);
            }
        }
    }

    #[inline(always)]
    fn surely_has(&self, puzzle: &P, state: &P::State) -> bool {
        self.present.contains(puzzle.key(state) as usize)
    }

    /// One round of a radix sort. Moves from nearby keys lead to nearby keys, which stay in the cache.
    fn advance(&self, puzzle: &P, level: &mut Vec<P::State>, next: &mut Vec<P::State>) {
        if next.len() < RUNS {
            std::mem::swap(level, next);
        } else {
            let shift = (self.present.0.len() * 64).div_ceil(RUNS).next_power_of_two().ilog2();
            let run = |state: &P::State| (puzzle.key(state) >> shift) as usize;
            let mut ends = vec![0; RUNS];
            next.iter().for_each(|state| ends[run(state)] += 1);
            (1..RUNS).for_each(|run| ends[run] += ends[run - 1]);
            level.resize(next.len(), next[0]);
            for state in next.iter() {
                ends[run(state)] -= 1;
                level[ends[run(state)]] = *state;
            }
        }
        next.clear();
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

    #[inline(always)]
    fn surely_outside(&self, puzzle: &P, state: &P::State, marks: &Bits) -> bool {
        !marks.contains(puzzle.key(state) as usize)
    }

    fn marks(&self) -> Bits {
        self.present.clone()
    }

    #[inline]
    fn slot(&self, mark: usize) -> usize {
        self.rank(mark)
    }

    fn slots(&self) -> usize {
        self.before.last().map_or(0, |&total| total as usize)
    }
}

impl<P: Puzzle> Keyed<P> for Dense {
    #[inline]
    fn slot_of_key(&self, key: u64) -> usize {
        self.rank(key as usize)
    }
}
