//! A number for each position's key, in the order in which they are met.

use rustc_hash::FxHashMap;

/// A slot for every key pays once this many keys hold a position between them.
const KEYS_PER_POSITION: u64 = 32;
/// The most slots worth keeping: 64 MiB.
const DENSE_KEYS: u64 = 1 << 24;

/// It begins as a hash table, so that a small search is cheap to set up.
pub(super) struct Numbering {
    hashed: FxHashMap<u64, u32>,
    /// For each key, its number + 1. It is empty until it takes over.
    dense: Vec<u32>,
    /// Every key is below this.
    keys: u64,
    count: u32,
}

impl Numbering {
    pub fn new(keys: u64) -> Self {
        Self { hashed: FxHashMap::default(), dense: Vec::new(), keys, count: 0 }
    }

    pub fn get(&self, key: u64) -> Option<u32> {
        if self.dense.is_empty() { self.hashed.get(&key).copied() } else { self.dense[key as usize].checked_sub(1) }
    }

    /// Appends each key's number to `numbers`. A key that is new gets the next one.
    pub fn add(&mut self, keys: &[u64], numbers: &mut Vec<u32>) {
        if self.dense.is_empty() && self.keys <= DENSE_KEYS && u64::from(self.count) * KEYS_PER_POSITION > self.keys {
            self.dense = vec![0; self.keys as usize];
            for (key, number) in std::mem::take(&mut self.hashed) {
                self.dense[key as usize] = number + 1;
            }
        }
        for &key in keys {
            let number = if self.dense.is_empty() {
                *self.hashed.entry(key).or_insert(self.count)
            } else {
                let slot = &mut self.dense[key as usize];
                if *slot == 0 {
                    *slot = self.count + 1;
                }
                *slot - 1
            };
            self.count += u32::from(number == self.count);
            numbers.push(number);
        }
    }
}
