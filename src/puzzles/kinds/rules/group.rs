//! Sets of pieces as small integers.

use super::setup::Pieces;
use crate::puzzles::kinds::cells::each;

/// How many there are of each kind, side by side in binary, so that groups add and subtract.
/// A count of n takes at most n bits, so 32 pieces always fit.
pub(super) type Group = u32;

pub(super) struct Counting {
    /// By kind.
    shifts: [u8; 32],
    masks: [u32; 32],
    kind_at_bit: [u8; 32],
    pub bits: u32,
}

impl Counting {
    /// The first kind of `order` gets the lowest bits.
    pub fn new(pieces: &Pieces, order: &[u8]) -> Self {
        let mut counting = Self { shifts: [0; 32], masks: [0; 32], kind_at_bit: [0; 32], bits: 0 };
        for &kind in order {
            let width = u32::BITS - pieces.kind(kind).count.leading_zeros();
            counting.shifts[usize::from(kind)] = counting.bits as u8;
            counting.masks[usize::from(kind)] = (1 << width) - 1;
            counting.kind_at_bit[counting.bits as usize..][..width as usize].fill(kind);
            counting.bits += width;
        }
        counting
    }

    #[inline(always)]
    pub fn one(&self, kind: u8) -> Group {
        1 << self.shifts[usize::from(kind) % 32]
    }

    #[inline(always)]
    pub fn count(&self, group: Group, kind: u8) -> u32 {
        group >> self.shifts[usize::from(kind) % 32] & self.masks[usize::from(kind) % 32]
    }

    pub fn group(&self, pieces: &[u8]) -> Group {
        pieces.iter().map(|&kind| self.one(kind)).sum()
    }

    /// The kind in the lowest bits that `group` has any of.
    #[inline(always)]
    pub fn first(&self, group: Group) -> Option<u8> {
        self.kind_at_bit.get(group.trailing_zeros() as usize).copied()
    }

    /// Each kind in `group`, with its count.
    #[inline(always)]
    pub fn kinds(&self, mut group: Group) -> impl Iterator<Item = (u8, u32)> {
        std::iter::from_fn(move || {
            let kind = self.first(group)?;
            let count = self.count(group, kind);
            group -= count * self.one(kind);
            Some((kind, count))
        })
    }

    /// Each bit of `group`: its kind, and the power of two of that kind's count that it stands for.
    #[inline(always)]
    pub fn bits(&self, group: Group) -> impl Iterator<Item = (u8, u8)> {
        each(group.into()).map(|bit| {
            let kind = self.kind_at_bit[usize::from(bit) % 32];
            (kind, bit - self.shifts[usize::from(kind) % 32])
        })
    }

    /// Every part of `group` with from 1 to `most` pieces. Each is followed by those that add later kinds to it.
    #[inline(always)]
    pub fn loads(&self, group: Group, most: u32) -> impl Iterator<Item = Group> {
        let (mut load, mut room, mut later) = (0, most, group);
        std::iter::from_fn(move || {
            let mut next = self.first(later).filter(|_| room > 0);
            while next.is_none() {
                let last = self.kind_at_bit[Group::checked_ilog2(load)? as usize];
                let taken = self.count(load, last);
                if room > 0 && taken < self.count(group, last) {
                    next = Some(last);
                } else {
                    (load, room) = (load - taken * self.one(last), room + taken);
                    next = self.first(self.after(group, last));
                }
            }
            let kind = next?;
            (load, room, later) = (load + self.one(kind), room - 1, self.after(group, kind));
            Some(load)
        })
    }

    /// The part of `group` that is in higher bits than `kind`.
    #[inline(always)]
    fn after(&self, group: Group, kind: u8) -> Group {
        group & !((self.masks[usize::from(kind) % 32] * self.one(kind)) | (self.one(kind) - 1))
    }
}

/// How many different loads of 1 to `most` pieces all the pieces could make.
pub(super) fn count_loads(pieces: &Pieces, most: u32) -> u64 {
    let mut of_size = vec![0_u64; most as usize + 1];
    of_size[0] = 1;
    for kind in &pieces.kinds {
        for size in (1..of_size.len()).rev() {
            of_size[size] = of_size[size.saturating_sub(kind.count as usize)..=size].iter().sum();
        }
    }
    of_size[1..].iter().sum()
}
