//! A distance for each slot, in two bytes for as long as that is enough.

use crate::puzzles::puzzle::Cost;

/// Holds distance + 1, so that "no way to the goal" is zero and its memory is never touched.
pub(super) enum Distances {
    Narrow(Vec<u16>),
    Wide(Vec<Cost>),
}

impl Distances {
    pub fn new(slots: usize) -> Self {
        Self::Narrow(vec![0; slots])
    }

    #[inline]
    pub fn get(&self, slot: u32) -> Option<Cost> {
        match self {
            Self::Narrow(distances) => Cost::from(distances[slot as usize]).checked_sub(1),
            Self::Wide(distances) => distances[slot as usize].checked_sub(1),
        }
    }

    #[inline(always)]
    pub fn set(&mut self, slot: u32, distance: Cost) {
        match (&mut *self, u16::try_from(distance + 1)) {
            (Self::Narrow(distances), Ok(stored)) => distances[slot as usize] = stored,
            _ => self.set_wide(slot, distance),
        }
    }

    fn set_wide(&mut self, slot: u32, distance: Cost) {
        if let Self::Narrow(distances) = self {
            *self = Self::Wide(distances.iter().copied().map(Cost::from).collect());
        }
        if let Self::Wide(distances) = self {
            distances[slot as usize] = distance + 1;
        }
    }
}
