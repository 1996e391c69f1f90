//! Sets of pieces as small integers.

use super::setup::Pieces;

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

    /// Offers every part of `group` with from 1 to `most` pieces.
    pub fn loads(&self, group: Group, most: u32, offer: &mut impl FnMut(Group)) {
        self.extend(0, group, most, offer);
    }

    fn extend(&self, chosen: Group, mut rest: Group, room: u32, offer: &mut impl FnMut(Group)) {
        for (kind, count) in self.kinds(rest) {
            rest -= count * self.one(kind);
            for taken in 1..=count.min(room) {
                let load = chosen + taken * self.one(kind);
                offer(load);
                if taken < room {
                    self.extend(load, rest, room - taken, offer);
                }
            }
        }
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
