//! A hash table that numbers positions in the order in which they are met.

use crate::puzzles::solver::records::Records;

const CELLS: usize = 8;
/// How many of a bucket's cells may be taken, on average, before the table grows.
const MOST_TAKEN: usize = 6;
const EACH_BYTE: u64 = u64::MAX / 0xff;

pub(in crate::puzzles::solver) struct Numbered {
    /// By number, as much of each record as tells it from the others: its key, or all of it.
    names: Records,
    count: usize,
    /// For each bucket, a byte of the hash for each cell. Cells fill from the lowest byte, and a free one has 0. So
    /// all eight are compared at once, and most look-ups of a new position read nothing else.
    tags: Vec<u64>,
    numbers: Vec<[u32; CELLS]>,
}

/// Where a search of the table ended.
enum Probe {
    Found(u32),
    FreeIn(usize),
}

#[inline(always)]
fn hash(name: &[u64]) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let mix = |hash: u64, word: &u64| {
        let mixed = (hash ^ word).wrapping_mul(GOLDEN_RATIO);
        mixed ^ mixed >> 32
    };
    name.iter().fold(0, mix).wrapping_mul(GOLDEN_RATIO)
}

#[inline(always)]
fn tag(hash: u64) -> u64 {
    (hash >> 24 & 0xff).max(1)
}

#[inline(always)]
fn is_full(tags: u64) -> bool {
    tags >> 56 != 0
}

impl Numbered {
    /// The numbers have 32 bits. No search goes on past this many, whatever its budget.
    pub const MOST: u64 = 1 << 31;

    /// The first `name_width` words of a record tell it from the others.
    pub fn new(name_width: usize) -> Self {
        Self { names: Records::new(name_width), count: 0, tags: vec![0; 4], numbers: vec![[0; CELLS]; 4] }
    }

    pub fn len(&self) -> usize {
        self.count
    }

    pub fn get(&self, record: &[u64]) -> Option<u32> {
        let name = &record[..self.names.width];
        match self.probe(name, hash(name)) {
            Probe::Found(number) => Some(number),
            Probe::FreeIn(_) => None,
        }
    }

    /// Shows `visit` each record's number, if it has one.
    #[inline(always)]
    pub fn get_all(&self, records: &Records, mut visit: impl FnMut(Option<u32>)) {
        for batch in records.words.chunks(records.width << 9) {
            self.prefetch(batch, records.width);
            batch.chunks_exact(records.width).for_each(|record| visit(self.get(record)));
        }
    }

    /// Numbers the records that have no number, and appends them to `new`. Shows `visit` the number of each.
    #[inline(always)]
    pub fn add_all(&mut self, records: &Records, new: &mut Records, mut visit: impl FnMut(u32)) {
        for batch in records.words.chunks(records.width << 9) {
            while (self.count + batch.len() / records.width) > self.tags.len() * MOST_TAKEN {
                self.grow();
            }
            self.prefetch(batch, records.width);
            // The same twice, so that the first is compiled for a name of one word.
            if self.names.width == 1 {
                for record in batch.chunks_exact(records.width) {
                    visit(self.add(&record[..1], record, new));
                }
            } else {
                for record in batch.chunks_exact(records.width) {
                    visit(self.add(record, record, new));
                }
            }
        }
    }

    /// The record's number. It is appended to `new` if it had none.
    pub fn add_one(&mut self, record: &[u64], new: &mut Records) -> u32 {
        if self.count == self.tags.len() * MOST_TAKEN {
            self.grow();
        }
        self.add(&record[..self.names.width], record, new)
    }

    #[inline(always)]
    fn add(&mut self, name: &[u64], record: &[u64], new: &mut Records) -> u32 {
        let hash = hash(name);
        match self.probe(name, hash) {
            Probe::Found(number) => number,
            Probe::FreeIn(bucket) => {
                let number = self.count as u32;
                file(&mut self.tags[bucket], &mut self.numbers[bucket], hash, number);
                self.count += 1;
                self.names.push(name);
                new.push(record);
                number
            }
        }
    }

    #[inline(always)]
    fn probe(&self, name: &[u64], hash: u64) -> Probe {
        let mut bucket = home(&self.tags, hash);
        loop {
            let tags = self.tags[bucket];
            let differences = tags ^ (tag(hash) * EACH_BYTE);
            // The top bit of each byte that is 0.
            let low_bits = 0x7f * EACH_BYTE;
            let mut alike = !(((differences & low_bits) + low_bits) | differences | low_bits);
            while alike != 0 {
                let number = self.numbers[bucket][alike.trailing_zeros() as usize / 8];
                if self.names.words[number as usize * name.len()..][..name.len()] == *name {
                    return Probe::Found(number);
                }
                alike &= alike - 1;
            }
            if !is_full(tags) {
                return Probe::FreeIn(bucket);
            }
            bucket = (bucket + 1) & (self.tags.len() - 1);
        }
    }

    /// Safe Rust's prefetch is a load that nothing waits for.
    #[inline(never)]
    fn prefetch(&self, records: &[u64], width: usize) {
        /// A table of fewer buckets is in the cache anyway.
        const CACHED_BUCKETS: usize = 1 << 13;
        if self.tags.len() <= CACHED_BUCKETS {
            return;
        }
        let load = |name: &[u64]| {
            let bucket = home(&self.tags, hash(name));
            self.tags[bucket] ^ u64::from(self.numbers[bucket][0])
        };
        let records = records.chunks_exact(width);
        std::hint::black_box(if self.names.width == 1 {
            records.fold(0, |sum, record| sum ^ load(&record[..1]))
        } else {
            records.fold(0, |sum, record| sum ^ load(record))
        });
    }

    /// Files every name again, in the same memory, so that there are never two tables.
    #[cold]
    fn grow(&mut self) {
        let buckets = 2 * self.tags.len();
        self.tags.clear();
        self.tags.resize(buckets, 0);
        self.numbers.resize(buckets, [0; CELLS]);
        let (tags, numbers) = (&mut self.tags[..buckets], &mut self.numbers[..buckets]);
        let mut refile = |number: usize, hash: u64| {
            let mut bucket = home(tags, hash);
            while is_full(tags[bucket]) {
                bucket = (bucket + 1) & (buckets - 1);
            }
            file(&mut tags[bucket], &mut numbers[bucket], hash, number as u32);
        };
        if self.names.width == 1 {
            self.names.words.iter().enumerate().for_each(|(number, &key)| refile(number, hash(&[key])));
        } else {
            self.names.iter().enumerate().for_each(|(number, name)| refile(number, hash(name)));
        }
    }
}

#[inline(always)]
fn home(tags: &[u64], hash: u64) -> usize {
    (((hash >> 32) * tags.len() as u64) >> 32) as usize
}

/// Takes the first free cell of a bucket that has one.
#[inline(always)]
fn file(tags: &mut u64, numbers: &mut [u32; CELLS], hash: u64, number: u32) {
    let cell = (*tags << 8 | 1).ilog2() as usize / 8;
    *tags |= tag(hash) << (8 * cell);
    numbers[cell] = number;
}
