//! Two ways to keep the set of positions.

mod dense;
mod numbered;

pub(super) use dense::Dense;
pub(super) use numbered::Numbered;

use super::records::Records;
use super::rulebook::Traits;
use crate::puzzles::puzzle::Packing;

/// A set that is filled, sealed and then only read. Each position then has a *slot*, from 0 up, for its distance.
pub(super) enum Positions {
    Dense(Dense),
    Numbered(Numbered),
}

impl Traits {
    pub fn is_wide(&self) -> bool {
        self.packing == Packing::Wide
    }

    pub fn numbered(&self) -> Numbered {
        Numbered::new(if self.is_wide() { self.start.width } else { 1 }, self.packing == Packing::Staged)
    }

    /// What keeping one more position costs, in plain moves: fresh memory is slow.
    pub fn weight(&self) -> u64 {
        if self.is_wide() { self.state_bytes.saturating_sub(24) as u64 } else { 0 }
    }
}

impl Positions {
    /// What a look-up in a large set adds to [`Traits::effort`].
    pub fn effort(&self, traits: &Traits) -> u64 {
        match self {
            Self::Dense(_) => 0,
            Self::Numbered(_) if traits.is_wide() => 10,
            Self::Numbered(_) => 4,
        }
    }

    /// Replaces `level` with all of `next`, in an order in which their neighbours are quick to look up.
    pub fn advance(&self, level: &mut Records, next: &mut Records) {
        match self {
            Self::Dense(dense) => dense.advance(level, next),
            Self::Numbered(_) => level.take_over(next),
        }
    }

    pub fn seal(&mut self) {
        if let Self::Dense(dense) = self {
            dense.seal();
        }
    }

    pub fn slots(&self) -> usize {
        match self {
            Self::Dense(dense) => dense.len(),
            Self::Numbered(numbered) => numbered.len(),
        }
    }

    pub fn slot(&self, record: &[u64]) -> Option<u32> {
        match self {
            Self::Dense(dense) => dense.rank(record[0]),
            Self::Numbered(numbered) => numbered.get(record),
        }
    }

    /// Replaces `slots` with those of `records`.
    pub fn locate(&self, records: &Records, slots: &mut Vec<Option<u32>>) {
        slots.clear();
        match self {
            Self::Dense(dense) => slots.extend(records.iter().map(|record| dense.rank(record[0]))),
            Self::Numbered(numbered) => numbered.get_all(records, slots),
        }
    }
}
