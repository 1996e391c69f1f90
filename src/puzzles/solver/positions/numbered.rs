//! A hash table that numbers positions in the order in which they are met.

use crate::puzzles::puzzle::STAGE_SHIFT;
use crate::puzzles::solver::records::Records;

const CELLS: usize = 6;
/// Growing from this, a table comes to a size that just holds the default limit on positions.
const FIRST_BUCKETS: usize = 18;
/// Filing everything again is slow, so up to that size a table grows fourfold.
const USUAL_MOST_BUCKETS: usize = FIRST_BUCKETS << 16;
const EACH_BYTE: u64 = u64::MAX / 0xff;

pub(in crate::puzzles::solver) struct Numbered {
    /// By number, as much of each record as tells it from the others: its key, or all of it.
    names: Records,
    count: usize,
    /// One for each stage, or one for all. A search is in few stages at a time, and those stay in the cache.
    parts: Vec<Part>,
}

#[derive(Clone)]
struct Part {
    buckets: Vec<Bucket>,
    count: usize,
}

/// Half a cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket {
    /// A byte of the hash for each cell, so that all are compared at once. They fill from the lowest, and 0 is free.
    tags: u64,
    numbers: [u32; CELLS],
}

#[inline(always)]
fn hash(name: &[u64]) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    // No product waits for another, so a wide name is quick too.
    let sum = name.iter().fold(0_u64, |sum, word| sum.rotate_left(23).wrapping_add(word.wrapping_mul(GOLDEN_RATIO)));
    (sum ^ sum >> 32).wrapping_mul(GOLDEN_RATIO)
}

#[inline(always)]
fn tag(hash: u64) -> u64 {
    (hash >> 24 & 0xff).max(1)
}

impl Bucket {
    #[inline(always)]
    fn is_full(&self) -> bool {
        self.tags >> (8 * (CELLS - 1)) != 0
    }

    /// The top bit of each byte that has this hash's tag.
    #[inline(always)]
    fn alike(&self, hash: u64) -> u64 {
        let (differences, low_bits) = (self.tags ^ (tag(hash) * EACH_BYTE), 0x7f * EACH_BYTE);
        !(((differences & low_bits) + low_bits) | differences | low_bits)
    }

    /// Takes the first free cell.
    #[inline(always)]
    fn file(&mut self, hash: u64, number: u32) {
        let cell = (self.tags << 8 | 1).ilog2() as usize / 8;
        self.tags |= tag(hash) << (8 * cell);
        self.numbers[cell] = number;
    }
}

impl Part {
    fn new(buckets: usize) -> Self {
        Self { buckets: vec![Bucket::default(); buckets], count: 0 }
    }

    #[inline(always)]
    fn is_crowded(&self) -> bool {
        4 * self.count >= 3 * CELLS * self.buckets.len()
    }

    #[inline(always)]
    fn home(&self, hash: u64) -> usize {
        (((hash >> 32) * self.buckets.len() as u64) >> 32) as usize
    }

    #[inline(always)]
    fn after(&self, bucket: usize) -> usize {
        if bucket + 1 == self.buckets.len() { 0 } else { bucket + 1 }
    }

    /// The name's number, or else the bucket where it belongs.
    #[inline(always)]
    fn probe(&self, names: &[u64], name: &[u64], hash: u64) -> Result<u32, usize> {
        let mut at = self.home(hash);
        while let Some(bucket) = self.buckets.get(at) {
            let mut alike = bucket.alike(hash);
            while alike != 0 {
                let number = bucket.numbers[alike.trailing_zeros() as usize / 8];
                if names[number as usize * name.len()..][..name.len()] == *name {
                    return Ok(number);
                }
                alike &= alike - 1;
            }
            if !bucket.is_full() {
                break;
            }
            at = self.after(at);
        }
        Err(at)
    }

    #[inline(always)]
    fn file(&mut self, hash: u64, number: u32) {
        let mut at = self.home(hash);
        while self.buckets[at].is_full() {
            at = self.after(at);
        }
        self.buckets[at].file(hash, number);
    }
}

impl Numbered {
    /// The numbers have 32 bits. No search goes on past this many, whatever its budget.
    pub const MOST: u64 = 1 << 31;

    /// The first `name_width` words of a record tell it from the others.
    pub fn new(name_width: usize, has_stages: bool) -> Self {
        let parts = vec![Part::new(0); if has_stages { 1 << (u64::BITS - STAGE_SHIFT) } else { 1 }];
        Self { names: Records::new(name_width), count: 0, parts }
    }

    pub fn len(&self) -> usize {
        self.count
    }

    /// By number, where a key is all of a name.
    pub fn keys(&self) -> &[u64] {
        &self.names.words
    }

    #[inline(always)]
    fn part(&self, key: u64) -> usize {
        (key >> STAGE_SHIFT) as usize & (self.parts.len() - 1)
    }

    pub fn get(&self, record: &[u64]) -> Option<u32> {
        let find = |name: &[u64]| self.parts[self.part(name[0])].probe(&self.names.words, name, hash(name)).ok();
        find(&record[..self.names.width])
    }

    /// Appends each record's number, if it has one.
    pub fn get_all(&self, records: &Records, numbers: &mut Vec<Option<u32>>) {
        for batch in records.batches() {
            self.prefetch(batch, records.width);
            let batch = batch.chunks_exact(records.width);
            if self.names.width == 1 {
                let find = |key: u64| self.parts[self.part(key)].probe(&self.names.words, &[key], hash(&[key])).ok();
                numbers.extend(batch.map(|record| find(record[0])));
            } else {
                numbers.extend(batch.map(|record| self.get(record)));
            }
        }
    }

    /// Numbers the records that have no number, and appends them to `new`. Shows `visit` the number of each.
    #[inline(always)]
    pub fn add_all(&mut self, records: &Records, new: &mut Records, mut visit: impl FnMut(u32)) {
        for batch in records.batches() {
            self.prefetch(batch, records.width);
            let batch = batch.chunks_exact(records.width);
            if self.names.width == 1 {
                for record in batch {
                    visit(self.add(&record[..1], record, new));
                }
            } else {
                batch.for_each(|record| visit(self.add_one(record, new)));
            }
        }
    }

    /// The record's number. It is appended to `new` if it had none.
    pub fn add_one(&mut self, record: &[u64], new: &mut Records) -> u32 {
        self.add(&record[..self.names.width], record, new)
    }

    #[inline(always)]
    fn add(&mut self, name: &[u64], record: &[u64], new: &mut Records) -> u32 {
        let (hash, stage, number) = (hash(name), self.part(name[0]), self.count as u32);
        let part = &mut self.parts[stage];
        match part.probe(&self.names.words, name, hash) {
            Ok(known) => return known,
            Err(_) if part.is_crowded() => self.grow(stage).file(hash, number),
            Err(bucket) => part.buckets[bucket].file(hash, number),
        }
        self.parts[stage].count += 1;
        self.count += 1;
        self.names.push(name);
        new.push(record);
        number
    }

    /// Safe Rust's prefetch is a load that nothing waits for.
    #[inline(never)]
    fn prefetch(&self, records: &[u64], width: usize) {
        /// A table of fewer buckets is in the cache anyway.
        const CACHED_BUCKETS: usize = 1 << 13;
        let [part] = &self.parts[..] else { return };
        if part.buckets.len() <= CACHED_BUCKETS {
            return;
        }
        // Hashing first keeps the loop of loads short, so that more of them are in flight.
        for records in records.chunks(64 * width) {
            let mut homes = [0; 64];
            for (home, record) in homes.iter_mut().zip(records.chunks_exact(width)) {
                *home = part.home(if self.names.width == 1 { hash(&record[..1]) } else { hash(record) });
            }
            std::hint::black_box(homes.iter().fold(0, |sum, &home| sum ^ part.buckets[home].tags));
        }
    }

    #[cold]
    fn grow(&mut self, stage: usize) -> &mut Part {
        // A stage is about as large as the latest that is complete, and so is spared most of the growing.
        let earlier = &self.parts[stage.wrapping_sub(3) & (self.parts.len() - 1)];
        let had = self.parts[stage].buckets.len();
        let factor = if self.parts.len() == 1 && had < USUAL_MOST_BUCKETS { 4 } else { 2 };
        let buckets = (factor * had).max(earlier.count / 4).max(FIRST_BUCKETS);
        let old = std::mem::replace(&mut self.parts[stage], Part::new(buckets));
        let (part, names) = (&mut self.parts[stage], &self.names);
        part.count = old.count;
        // Buckets are in the order of their hashes, so only the names are read out of order, and many at once.
        let (mut numbers, mut hashes) = (Vec::new(), Vec::new());
        for buckets in old.buckets.chunks(64) {
            numbers.clear();
            for bucket in buckets {
                numbers.extend(bucket.numbers);
                numbers.truncate(numbers.len() - (bucket.tags.leading_zeros() as usize / 8 - (8 - CELLS)));
            }
            hashes.clear();
            if names.width == 1 {
                hashes.extend(numbers.iter().map(|&number| hash(&[names.words[number as usize]])));
            } else {
                hashes.extend(numbers.iter().map(|&number| hash(names.get(number as usize))));
            }
            hashes.iter().zip(&numbers).for_each(|(&hash, &number)| part.file(hash, number));
        }
        part
    }
}
