//! Two ways to store where the pieces are. Neither knows a rule.

use std::hash::Hash;

use super::group::{Counting, Group};
use super::setup::Setup;
use crate::base::limits;
use crate::base::order::Order;
use crate::puzzles::kinds::packed::{Field, Packed, inline, lay_out};

pub(super) trait Layout: Send + Sync + 'static {
    type Arrangement: Copy + Eq + Hash + Send + Sync + 'static;

    /// Whether the same pieces at a place can stand in different orders.
    const ORDERED: bool;
    const EFFORT: u64;
    /// How many words an arrangement takes beside its key.
    const WORDS: usize;

    fn arrange(&self, counting: &Counting, places: &[Vec<u8>]) -> Self::Arrangement;
    fn group(&self, counting: &Counting, arrangement: &Self::Arrangement, place: u8) -> Group;
    fn top(&self, counting: &Counting, arrangement: &Self::Arrangement, place: u8) -> Option<u8>;
    /// The pieces at a place, from the bottom up.
    fn list(&self, counting: &Counting, arrangement: &Self::Arrangement, place: u8) -> Vec<u8>;
    /// Moves `load`, which must be at `from`.
    fn carry(
        &self,
        counting: &Counting,
        arrangement: &Self::Arrangement,
        from: u8,
        to: u8,
        load: Group,
    ) -> Self::Arrangement;
    /// How many keys there are, if 64 bits can number them.
    fn keys(&self) -> Option<u64>;
    fn key(&self, arrangement: &Self::Arrangement) -> u64;
    fn store(arrangement: &Self::Arrangement, words: &mut [u64]);
    fn restore(key: u64, words: &[u64]) -> Self::Arrangement;
}

/// A group for each place. It serves stacks too, where the rules allow only one order in a stack:
/// the kind in the lowest bits is then the top.
pub(super) struct Heaps<const WORDS: usize> {
    /// By place.
    fields: [Field; limits::SLOTS],
    /// What one piece of a kind at a place adds to the key.
    weights: [[u64; limits::SLOTS]; limits::PIECES],
    keys: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Heaped<const WORDS: usize> {
    groups: Packed<WORDS>,
    key: u64,
}

/// Words enough for any heaps.
pub(super) const MOST_WORDS: usize = limits::SLOTS.div_ceil(2);

pub(super) fn fits_one_word(setup: &Setup) -> bool {
    fields(setup).1 == 1
}

/// The order of the kinds within a group: the author's, in which moves are then tried. But puzzles that
/// differ only in that order share a solution, so where it holds whole groups and not keys, they are sorted.
pub(super) fn kind_order(setup: &Setup) -> Vec<u8> {
    let mut order = setup.pieces.listed.clone();
    if Heaps::<MOST_WORDS>::new(setup).keys.and_then(|keys| keys.checked_mul(setup.vehicle_places())).is_none() {
        order.order();
    }
    order
}

fn fields(setup: &Setup) -> (Vec<Field>, usize) {
    let bits = Counting::new(&setup.pieces, &setup.pieces.listed).bits;
    lay_out(setup.places.iter().map(|_| (1 << bits) - 1))
}

impl<const WORDS: usize> Heaps<WORDS> {
    /// A lone piece is one digit, its place. Copies take a digit, their count, for each place but the first.
    pub fn new(setup: &Setup) -> Self {
        let (places, fields) = (setup.places.len(), inline(fields(setup).0));
        let mut heaps = Self { fields, weights: Default::default(), keys: Some(1) };
        for (kind, weights) in setup.pieces.kinds.iter().zip(&mut heaps.weights) {
            for (place, weight) in (0_u64..).zip(weights).take(places).skip(1) {
                let stride = heaps.keys.unwrap_or(0);
                *weight = if kind.count == 1 { stride.wrapping_mul(place) } else { stride };
                if kind.count > 1 {
                    heaps.keys = heaps.keys.and_then(|keys| keys.checked_mul(u64::from(kind.count) + 1));
                }
            }
            if kind.count == 1 {
                heaps.keys = heaps.keys.and_then(|keys| keys.checked_mul(places as u64));
            }
        }
        heaps
    }
}

impl<const WORDS: usize> Layout for Heaps<WORDS> {
    type Arrangement = Heaped<WORDS>;

    const ORDERED: bool = false;
    const EFFORT: u64 = 1 + WORDS as u64;
    const WORDS: usize = WORDS;

    fn arrange(&self, counting: &Counting, places: &[Vec<u8>]) -> Self::Arrangement {
        let heaped = Heaped { groups: Packed::new(&self.fields, [counting.group(&places.concat()).into()]), key: 0 };
        (0..)
            .zip(places)
            .fold(heaped, |heaped, (place, pieces)| self.carry(counting, &heaped, 0, place, counting.group(pieces)))
    }

    #[inline(always)]
    fn group(&self, _: &Counting, heaped: &Self::Arrangement, place: u8) -> Group {
        heaped.groups.get(self.fields[usize::from(place)]) as Group
    }

    #[inline(always)]
    fn top(&self, counting: &Counting, heaped: &Self::Arrangement, place: u8) -> Option<u8> {
        counting.first(self.group(counting, heaped, place))
    }

    fn list(&self, counting: &Counting, heaped: &Self::Arrangement, place: u8) -> Vec<u8> {
        let kinds = counting.kinds(self.group(counting, heaped, place));
        let mut pieces: Vec<u8> = kinds.flat_map(|(kind, count)| std::iter::repeat_n(kind, count as usize)).collect();
        pieces.reverse();
        pieces
    }

    #[inline(always)]
    fn carry(
        &self,
        counting: &Counting,
        heaped: &Self::Arrangement,
        from: u8,
        to: u8,
        load: Group,
    ) -> Self::Arrangement {
        let (from, to) = (usize::from(from), usize::from(to));
        let key = counting.bits(load).fold(heaped.key, |key, (kind, power)| {
            let weights = &self.weights[usize::from(kind)];
            key.wrapping_add(weights[to].wrapping_sub(weights[from]) << power)
        });
        Heaped { groups: heaped.groups.minus(self.fields[from], load.into()).plus(self.fields[to], load.into()), key }
    }

    #[inline(always)]
    fn keys(&self) -> Option<u64> {
        self.keys
    }

    #[inline(always)]
    fn key(&self, heaped: &Self::Arrangement) -> u64 {
        heaped.key
    }

    #[inline(always)]
    fn store(heaped: &Self::Arrangement, words: &mut [u64]) {
        words.copy_from_slice(&heaped.groups.0);
    }

    #[inline(always)]
    fn restore(key: u64, words: &[u64]) -> Self::Arrangement {
        Heaped { groups: Packed::of(words), key }
    }
}

/// Every piece in a row, stack after stack, for stacks whose order can vary.
pub(super) struct Piles {
    kinds: u64,
    pieces: usize,
    stacks: usize,
    keys: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Piled {
    pieces: [u8; limits::PIECES],
    /// Stack `s` is `pieces[bounds[s]..bounds[s + 1]]`.
    bounds: [u8; limits::SLOTS + 1],
}

const PILED_WORDS: usize = size_of::<Piled>().div_ceil(8);

impl Piled {
    #[inline]
    fn stack(&self, place: u8) -> &[u8] {
        &self.pieces[self.bounds[usize::from(place)].into()..self.bounds[usize::from(place) + 1].into()]
    }
}

impl Piles {
    pub fn new(setup: &Setup) -> Self {
        let (kinds, pieces, stacks) = (setup.pieces.kinds.len() as u64, setup.pieces.all().len(), setup.places.len());
        let bounds = (pieces as u64 + 1).checked_pow(stacks as u32 - 1);
        let keys = kinds.checked_pow(pieces as u32).zip(bounds).and_then(|(orders, bounds)| orders.checked_mul(bounds));
        Self { kinds, pieces, stacks, keys }
    }
}

impl Layout for Piles {
    type Arrangement = Piled;

    const ORDERED: bool = true;
    const EFFORT: u64 = 8;
    const WORDS: usize = PILED_WORDS;

    fn arrange(&self, _: &Counting, places: &[Vec<u8>]) -> Piled {
        let mut piled = Piled { pieces: [0; limits::PIECES], bounds: [0; limits::SLOTS + 1] };
        piled.pieces[..self.pieces].copy_from_slice(&places.concat());
        for (place, pieces) in places.iter().enumerate() {
            piled.bounds[place + 1] = piled.bounds[place] + pieces.len() as u8;
        }
        piled
    }

    #[inline]
    fn group(&self, counting: &Counting, piled: &Piled, place: u8) -> Group {
        counting.group(piled.stack(place))
    }

    #[inline]
    fn top(&self, _: &Counting, piled: &Piled, place: u8) -> Option<u8> {
        piled.stack(place).last().copied()
    }

    fn list(&self, _: &Counting, piled: &Piled, place: u8) -> Vec<u8> {
        piled.stack(place).to_vec()
    }

    #[inline]
    fn carry(&self, _: &Counting, piled: &Piled, from: u8, to: u8, _: Group) -> Piled {
        let (from, to) = (usize::from(from), usize::from(to));
        let (source_end, target_end) = (usize::from(piled.bounds[from + 1]), usize::from(piled.bounds[to + 1]));
        let mut after = *piled;
        if from < to {
            after.pieces[source_end - 1..target_end].rotate_left(1);
            after.bounds[from + 1..=to].iter_mut().for_each(|bound| *bound -= 1);
        } else {
            after.pieces[target_end..source_end].rotate_right(1);
            after.bounds[to + 1..=from].iter_mut().for_each(|bound| *bound += 1);
        }
        after
    }

    fn keys(&self) -> Option<u64> {
        self.keys
    }

    #[inline]
    fn key(&self, piled: &Piled) -> u64 {
        if self.keys.is_none() {
            return 0;
        }
        let order = piled.pieces[..self.pieces].iter().fold(0, |key, &kind| key * self.kinds + u64::from(kind));
        piled.bounds[1..self.stacks].iter().fold(order, |key, &bound| key * (self.pieces as u64 + 1) + u64::from(bound))
    }

    #[inline]
    fn store(piled: &Piled, words: &mut [u64]) {
        let mut bytes = [[0; 8]; PILED_WORDS];
        let (pieces, bounds) = bytes.as_flattened_mut().split_at_mut(limits::PIECES);
        pieces.copy_from_slice(&piled.pieces);
        bounds[..=limits::SLOTS].copy_from_slice(&piled.bounds);
        words.copy_from_slice(&bytes.map(u64::from_le_bytes));
    }

    #[inline]
    fn restore(_: u64, words: &[u64]) -> Piled {
        let bytes = Packed::<PILED_WORDS>::of(words).0.map(u64::to_le_bytes);
        let (pieces, bounds) = bytes.as_flattened().split_at(limits::PIECES);
        Piled { pieces: std::array::from_fn(|at| pieces[at]), bounds: std::array::from_fn(|at| bounds[at]) }
    }
}
