//! A number for each position, in the order in which they are met.

use crate::puzzles::puzzle::Packing;
use crate::puzzles::solver::positions::Numbered;
use crate::puzzles::solver::records::Records;
use crate::puzzles::solver::rulebook::Traits;

/// A slot for every key pays once this many keys hold a position between them.
const KEYS_PER_POSITION: usize = 32;
/// The most slots worth keeping: 32 MiB.
const DENSE_KEYS: u64 = 1 << 23;

pub(super) enum Numbering {
    /// How each begins, so that a small search is cheap to set up. It has the bound on the keys, if that is low.
    Hashed(Numbered, Option<usize>),
    /// For each key, its number + 1.
    Dense { slots: Vec<u32>, count: u32 },
}

impl Numbering {
    pub fn new(traits: &Traits) -> Self {
        let keys = match traits.packing {
            Packing::Below(keys) if keys <= DENSE_KEYS => Some(keys as usize),
            _ => None,
        };
        Self::Hashed(traits.numbered(), keys)
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Hashed(numbered, _) => numbered.len(),
            Self::Dense { count, .. } => *count as usize,
        }
    }

    pub fn get(&self, record: &[u64]) -> Option<u32> {
        match self {
            Self::Hashed(numbered, _) => numbered.get(record),
            Self::Dense { slots, .. } => slots.get(record[0] as usize)?.checked_sub(1),
        }
    }

    /// Appends each record's number to `numbers`. One that had none gets the next, and is appended to `new`.
    pub fn add(&mut self, records: &Records, new: &mut Records, numbers: &mut Vec<u32>) {
        if let Self::Hashed(numbered, Some(keys)) = self
            && numbered.len() * KEYS_PER_POSITION > *keys
        {
            let mut slots = vec![0; *keys];
            (1..).zip(numbered.keys()).for_each(|(stored, &key)| slots[key as usize] = stored);
            *self = Self::Dense { slots, count: numbered.len() as u32 };
        }
        match self {
            Self::Hashed(numbered, _) => numbered.add_all(records, new, |number| numbers.push(number)),
            Self::Dense { slots, count } => numbers.extend(records.iter().map(|record| {
                let slot = &mut slots[record[0] as usize];
                if *slot == 0 {
                    *count += 1;
                    *slot = *count;
                    new.push(record);
                }
                *slot - 1
            })),
        }
    }
}
