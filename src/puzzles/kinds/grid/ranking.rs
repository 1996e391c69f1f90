//! Numbers the orders of a few cells that all differ, as in a sliding puzzle, so that a bit set can hold them.

use super::setup::{Setup, code};

/// 11! bits are 5 MB.
const MOST_CELLS: usize = 11;
/// What a cell takes in a position that has from 8 to 15 labels. With fewer, any search is quick.
const CELL_BITS: usize = 4;

/// How many bits each number has set. Not every processor that we build for can count them itself.
static ONES: [u8; 1 << MOST_CELLS] = {
    let (mut ones, mut set) = ([0; 1 << MOST_CELLS], 0);
    while set < ones.len() {
        ones[set] = set.count_ones() as u8;
        set += 1;
    }
    ones
};

#[derive(Clone, Copy)]
pub(super) struct Ranking {
    cells: usize,
}

impl Ranking {
    /// Only where every position holds each code from 0 once, and nothing else.
    pub fn of(setup: &Setup) -> Option<Self> {
        let (cells, codes) = (setup.start.len(), setup.start.iter().map(code));
        let suits = (9..=MOST_CELLS).contains(&cells) && setup.walls() == 0 && setup.labels.len() == cells - 1;
        (suits && codes.fold(0, |seen, code| seen | 1 << code) == (1 << cells) - 1).then_some(Self { cells })
    }

    pub fn orders(self) -> u64 {
        (1..=self.cells as u64).product()
    }

    /// The Lehmer code: each cell's digit is its code's place among those that are left.
    #[inline(always)]
    pub fn rank(self, mut cells: u64) -> u64 {
        let (mut rank, mut left) = (0, ONES.len() - 1);
        for choices in (2..=self.cells as u64).rev() {
            let own = 1 << (cells % (1 << CELL_BITS));
            rank = rank * choices + u64::from(ONES[left & (own - 1)]);
            left &= !own;
            cells >>= CELL_BITS;
        }
        rank
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn orders_are_numbered_as_in_a_dictionary() {
        let ranking = Ranking { cells: 5 };
        let digits = |number: u64| [4, 3, 2, 1, 0].map(|place| number / 5_u64.pow(place) % 5);
        let orders = (0..5_u64.pow(5)).map(digits).filter(|codes| (0..5).all(|code| codes.contains(&code)));
        let packed = |codes: [u64; 5]| codes.iter().rev().fold(0, |cells, code| cells << CELL_BITS | code);
        assert!(orders.map(|codes| ranking.rank(packed(codes))).eq(0..ranking.orders()));
        assert_eq!(Ranking { cells: 11 }.rank(0x012_3456_789a), 39_916_800 - 1);
    }
}
