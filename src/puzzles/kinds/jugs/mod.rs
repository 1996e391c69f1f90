//! Pouring water between jugs that have no marks.

pub(crate) mod find;
mod play;
mod read;

pub(super) use read::read;

use super::cells::each;
use super::packed::{Field, Packed, inline, lay_out};
use super::slots::{Slot, Slots};
use crate::base::limits;
use crate::puzzles::puzzle::{Cost, Packing, Puzzle};

pub(super) const SLOTS: Slots = Slots::plain(&[
    ("capacities", Slot::Numbers),
    ("start", Slot::Numbers),
    ("goal", Slot::Numbers),
    ("goals", Slot::Numbers),
]);

/// A puzzle as the author set it, in litres.
struct Setup {
    capacities: Vec<u64>,
    start: Vec<u64>,
    /// Any will do.
    goals: Vec<Goal>,
    tap: bool,
}

enum Goal {
    /// An amount for each jug; `None` where any will do.
    Each(Vec<Option<u64>>),
    InAny(u64),
}

#[derive(Clone, Copy, Default)]
struct Jug {
    capacity: u64,
    field: Field,
    /// What one measure in this jug adds to the key.
    stride: u64,
}

/// All that a pour between two given jugs needs, in one place.
#[derive(Clone, Copy, Default)]
struct Pour {
    source: Field,
    target: Field,
    target_capacity: u64,
    /// What pouring one measure adds to the key, and to the amounts if they take one word.
    key_step: u64,
    amounts_step: u64,
}

/// Amounts count in `measure`s, the most that divides every capacity and the start. So a puzzle
/// and its multiples are searched alike.
struct Jugs<const WORDS: usize> {
    setup: Setup,
    measure: u64,
    jugs: [Jug; limits::SLOTS],
    /// By [`pair`]. There is one for each `u8`, so that an index needs no check.
    pours: [Pour; 256],
    /// Each [`pair`] of different jugs.
    pairs: Vec<u8>,
    keys: Option<u64>,
    /// After any move some jug is empty or full, so only the start can have none that is. These are its moves if so.
    from_unmarked_start: Vec<(Water<WORDS>, Move)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Water<const WORDS: usize> {
    amounts: Packed<WORDS>,
    /// Carried along, since one move changes it by a single product.
    key: u64,
}

#[derive(Clone, Copy)]
enum Move {
    Pour(u8, u8),
    Fill(u8),
    Empty(u8),
}

#[derive(Clone, Copy)]
enum Refusal {
    Empty(u8),
    Full(u8),
    SameJug,
    NoTap,
}

/// For amounts. In a loop `min` is compiled to a branch, which no processor can predict here.
#[inline(always)]
fn lesser(one: u64, other: u64) -> u64 {
    let excess = other.wrapping_sub(one) as i64;
    one.wrapping_add_signed(excess & excess >> 63)
}

#[inline(always)]
fn pair(from: u8, to: u8) -> u8 {
    from << 4 | to
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl Setup {
    /// The first jug full, or with a tap all empty.
    fn usual_start(capacities: &[u64], tap: bool) -> Vec<u64> {
        (0..capacities.len()).map(|jug| if jug == 0 && !tap { capacities[0] } else { 0 }).collect()
    }

    fn measure(&self) -> u64 {
        self.capacities.iter().chain(&self.start).copied().fold(0, gcd)
    }

    fn fields(&self) -> (Vec<Field>, usize) {
        lay_out(self.capacities.iter().map(|capacity| capacity / self.measure()))
    }
}

impl<const WORDS: usize> Jugs<WORDS> {
    fn new(setup: Setup) -> Self {
        let measure = setup.measure();
        // With no tap the total is fixed, so the key can leave out the largest jug.
        let implied =
            if setup.tap { None } else { (0..setup.capacities.len()).max_by_key(|&jug| setup.capacities[jug]) };
        let mut keys = Some(1_u64);
        let jug = |(index, field): (usize, Field)| {
            let capacity = setup.capacities[index] / measure;
            if Some(index) == implied {
                return Jug { capacity, field, stride: 0 };
            }
            let stride = keys.unwrap_or(0);
            keys = keys.and_then(|keys| keys.checked_mul(capacity + 1));
            Jug { capacity, field, stride }
        };
        let jugs: [Jug; limits::SLOTS] = inline(setup.fields().0.into_iter().enumerate().map(jug));
        let (mut pours, mut pairs) = ([Pour::default(); 256], Vec::new());
        let unit = |jug: &Jug| Packed([0; WORDS]).plus(jug.field, 1).0[0];
        let numbered = || (0..).zip(&jugs[..setup.capacities.len()]);
        for (from, source) in numbered() {
            for (to, target) in numbered().filter(|&(to, _)| to != from) {
                pairs.push(pair(from, to));
                pours[usize::from(pair(from, to))] = Pour {
                    source: source.field,
                    target: target.field,
                    target_capacity: target.capacity,
                    key_step: target.stride.wrapping_sub(source.stride),
                    amounts_step: unit(target).wrapping_sub(unit(source)),
                };
            }
        }
        let mut puzzle = Self { setup, measure, jugs, pours, pairs, keys, from_unmarked_start: Vec::new() };
        let (start, mut moves) = (puzzle.start(), Vec::new());
        if puzzle.marked(&start) == (0, 0) {
            puzzle.candidates(&start, |mv| moves.push((start, mv)));
        }
        puzzle.from_unmarked_start = moves;
        puzzle
    }

    #[inline(always)]
    fn jug(&self, index: u8) -> Jug {
        self.jugs[usize::from(index)]
    }

    #[inline(always)]
    fn pour(&self, from: u8, to: u8) -> &Pour {
        &self.pours[usize::from(pair(from, to))]
    }

    #[inline(always)]
    fn jugs(&self) -> &[Jug] {
        &self.jugs[..self.setup.capacities.len()]
    }

    #[inline(always)]
    fn all(&self) -> u64 {
        (1 << self.jugs().len()) - 1
    }

    /// A bit for each jug that is empty, and for each that is full.
    #[inline(always)]
    fn marked(&self, water: &Water<WORDS>) -> (u64, u64) {
        self.jugs().iter().rev().fold((0, 0), |(empty, full), &jug| {
            (empty * 2 + u64::from(water.held(jug) == 0), full * 2 + u64::from(water.held(jug) == jug.capacity))
        })
    }

    /// Offers the positions from which this pour may have led to `water`.
    #[inline(always)]
    fn unpour(
        &self,
        water: &Water<WORDS>,
        from: u8,
        to: u8,
        is_only_most: bool,
        offer: &mut impl FnMut(Water<WORDS>, Move),
    ) {
        let back = self.pour(to, from);
        let (held, room) = water.held_and_room(back);
        let mut poured = lesser(held, room);
        while poured > 0 {
            offer(water.poured(back, poured), Move::Pour(from, to));
            poured = if is_only_most { 0 } else { poured - 1 };
        }
    }

    fn litres(&self, water: &Water<WORDS>) -> impl Iterator<Item = u64> {
        self.jugs().iter().map(|jug| water.amounts.get(jug.field) * self.measure)
    }
}

impl<const WORDS: usize> Water<WORDS> {
    #[inline(always)]
    fn held(&self, jug: Jug) -> u64 {
        self.amounts.get(jug.field)
    }

    #[inline(always)]
    fn room(&self, jug: Jug) -> u64 {
        jug.capacity - self.held(jug)
    }

    #[inline(always)]
    fn plus(self, jug: Jug, amount: u64) -> Self {
        Self {
            amounts: self.amounts.plus(jug.field, amount),
            key: self.key.wrapping_add(amount.wrapping_mul(jug.stride)),
        }
    }

    /// What a pour's source holds, and what its target can take.
    #[inline(always)]
    fn held_and_room(&self, pour: &Pour) -> (u64, u64) {
        (self.amounts.get(pour.source), pour.target_capacity - self.amounts.get(pour.target))
    }

    #[inline(always)]
    fn poured(self, pour: &Pour, amount: u64) -> Self {
        let amounts = if WORDS == 1 {
            Packed([self.amounts.0[0].wrapping_add(amount.wrapping_mul(pour.amounts_step)); WORDS])
        } else {
            self.amounts.minus(pour.source, amount).plus(pour.target, amount)
        };
        Self { amounts, key: self.key.wrapping_add(amount.wrapping_mul(pour.key_step)) }
    }

    #[inline(always)]
    fn minus(self, jug: Jug, amount: u64) -> Self {
        Self {
            amounts: self.amounts.minus(jug.field, amount),
            key: self.key.wrapping_sub(amount.wrapping_mul(jug.stride)),
        }
    }
}

impl<const WORDS: usize> Puzzle for Jugs<WORDS> {
    type State = Water<WORDS>;
    type Move = Move;
    type Refusal = Refusal;

    const WORDS: usize = WORDS;
    const RETRACES: bool = true;

    fn start(&self) -> Self::State {
        let dry = Water { amounts: Packed([0; WORDS]), key: 0 };
        self.jugs
            .iter()
            .zip(&self.setup.start)
            .fold(dry, |water, (&jug, litres)| water.plus(jug, litres / self.measure))
    }

    #[inline]
    fn is_goal(&self, water: &Self::State) -> bool {
        self.setup.goals.iter().any(|goal| match goal {
            Goal::Each(wanted) => {
                self.litres(water).zip(wanted).all(|(held, wanted)| wanted.is_none_or(|litres| litres == held))
            }
            Goal::InAny(wanted) => self.litres(water).any(|held| held == *wanted),
        })
    }

    #[inline(always)]
    fn candidates(&self, water: &Self::State, mut offer: impl FnMut(Move)) {
        for &pair in &self.pairs {
            // `apply` asks the same, and once it is inlined the two are one.
            let (from, to) = (pair >> 4, pair & 15);
            let (held, room) = water.held_and_room(self.pour(from, to));
            if held != 0 && room != 0 {
                offer(Move::Pour(from, to));
            }
        }
        if self.setup.tap {
            for jug in each(self.all()) {
                offer(Move::Fill(jug));
                offer(Move::Empty(jug));
            }
        }
    }

    #[inline(always)]
    fn apply(&self, water: &Self::State, mv: Move) -> Result<(Self::State, Cost), Refusal> {
        let held = |jug: u8| match water.held(self.jug(jug)) {
            0 => Err(Refusal::Empty(jug)),
            amount => Ok(amount),
        };
        let room = |jug: u8| match water.room(self.jug(jug)) {
            0 => Err(Refusal::Full(jug)),
            room => Ok(room),
        };
        let after = match mv {
            Move::Pour(from, to) => match water.held_and_room(self.pour(from, to)) {
                // A jug has no pour into itself, and that holds nothing.
                (0, _) if from == to => return Err(Refusal::SameJug),
                (0, _) => return Err(Refusal::Empty(from)),
                (_, 0) => return Err(Refusal::Full(to)),
                (held, room) => water.poured(self.pour(from, to), lesser(held, room)),
            },
            Move::Fill(_) | Move::Empty(_) if !self.setup.tap => return Err(Refusal::NoTap),
            Move::Fill(jug) => water.plus(self.jug(jug), room(jug)?),
            Move::Empty(jug) => water.minus(self.jug(jug), held(jug)?),
        };
        Ok((after, 1))
    }

    fn effort(&self) -> u64 {
        WORDS as u64
    }

    fn packing(&self) -> Packing {
        self.keys.map_or(Packing::Wide, Packing::Below)
    }

    #[inline(always)]
    fn key(&self, water: &Self::State) -> u64 {
        water.key
    }

    #[inline(always)]
    fn store(&self, water: &Self::State, words: &mut [u64]) {
        words.copy_from_slice(&water.amounts.0);
    }

    #[inline(always)]
    fn restore(&self, key: u64, words: &[u64]) -> Self::State {
        Water { amounts: Packed::of(words), key }
    }

    #[inline(always)]
    fn sources(&self, water: &Self::State, mut offer: impl FnMut(Self::State, Move)) {
        // A pour leaves its source empty or its target full.
        let (empty, full) = self.marked(water);
        for own in each(empty | full) {
            let (jug, others) = (self.jug(own), (empty | full) & !(1 << own));
            // Unless a jug outside the move is empty or full, one inside it was: only the most will do.
            let is_empty = water.held(jug) == 0;
            // Nothing was poured into an empty jug, and a pour that emptied it is found in its own turn.
            let partners = each(self.all() & !empty & !(1 << own));
            match (others, is_empty) {
                (0, true) => {
                    for other in partners {
                        self.unpour(water, own, other, true, &mut offer)
                    }
                }
                (0, false) => {
                    for other in partners {
                        self.unpour(water, other, own, true, &mut offer)
                    }
                }
                _ => {
                    for other in partners {
                        let (from, to) = if is_empty { (own, other) } else { (other, own) };
                        self.unpour(water, from, to, others == 1 << other, &mut offer);
                    }
                }
            }
            if self.setup.tap {
                for amount in if others == 0 { jug.capacity } else { 1 }..jug.capacity + 1 {
                    if is_empty {
                        offer(water.plus(jug, amount), Move::Empty(own));
                    } else {
                        offer(water.minus(jug, amount), Move::Fill(own));
                    }
                }
            }
        }
        for &(start, mv) in &self.from_unmarked_start {
            offer(start, mv);
        }
    }
}
