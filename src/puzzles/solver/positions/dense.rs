//! A bit for every possible key.

use crate::puzzles::solver::records::Records;

/// A level of at least this many positions is sorted into as many runs of nearby keys.
const RUNS: usize = 1 << 14;

pub(in crate::puzzles::solver) struct Dense {
    pub present: Vec<u64>,
    /// How many positions come before each word of `present`, and last of all their number.
    before: Vec<u32>,
}

impl Dense {
    pub fn new(keys: u64) -> Self {
        Self { present: vec![0; keys.div_ceil(64) as usize], before: Vec::new() }
    }

    pub fn seal(&mut self) {
        let totals = self.present.iter().scan(0, |total, word| {
            *total += word.count_ones();
            Some(*total)
        });
        self.before.reserve_exact(self.present.len() + 1);
        self.before.extend(std::iter::once(0).chain(totals));
    }

    pub fn len(&self) -> usize {
        self.before.last().map_or(0, |&total| total as usize)
    }

    /// How many lesser keys there are, if this one is there.
    #[inline]
    pub fn rank(&self, key: u64) -> Option<u32> {
        let (at, bit) = ((key / 64) as usize, 1 << (key % 64));
        let word = self.present.get(at).filter(|&word| word & bit != 0)?;
        // Where every key is a position, as with discs and lights, there is nothing to count.
        Some(self.before[at] + if *word == u64::MAX { key as u32 % 64 } else { (word & (bit - 1)).count_ones() })
    }

    /// One round of a radix sort. Moves from nearby keys lead to nearby keys, which stay in the cache.
    pub fn advance(&self, level: &mut Records, next: &mut Records) {
        /// A set of fewer words is in the cache anyway.
        const CACHED_WORDS: usize = 1 << 15;
        if next.len() < RUNS || self.present.len() <= CACHED_WORDS {
            return level.take_over(next);
        }
        let shift = (self.present.len() * 64).div_ceil(RUNS).next_power_of_two().ilog2();
        let (run, width) = (|record: &[u64]| (record[0] >> shift) as usize % RUNS, next.width);
        let mut ends = vec![0; RUNS];
        next.iter().for_each(|record| ends[run(record)] += width);
        (1..RUNS).for_each(|run| ends[run] += ends[run - 1]);
        level.words.resize(next.words.len(), 0);
        for record in next.iter() {
            let end = &mut ends[run(record)];
            *end -= width;
            match (&mut level.words[*end..][..width], record) {
                // The usual width, without a call.
                ([key, second], &[own_key, own_second]) => (*key, *second) = (own_key, own_second),
                (place, _) => place.copy_from_slice(record),
            }
        }
        next.clear();
    }
}
