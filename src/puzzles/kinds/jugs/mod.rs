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

/// Amounts count in `measure`s, the most that divides every capacity and the start. So a puzzle
/// and its multiples are searched alike.
struct Jugs<const WORDS: usize> {
    setup: Setup,
    measure: u64,
    jugs: [Jug; limits::SLOTS],
    keys: Option<u64>,
    /// After any move some jug is empty or full, so only the start can have none that is.
    start_is_unmarked: bool,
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
        let jugs = inline(setup.fields().0.into_iter().enumerate().map(jug));
        let start_is_unmarked =
            setup.start.iter().zip(&setup.capacities).all(|(amount, capacity)| (1..*capacity).contains(amount));
        Self { setup, measure, jugs, keys, start_is_unmarked }
    }

    #[inline(always)]
    fn jug(&self, index: u8) -> Jug {
        self.jugs[usize::from(index)]
    }

    #[inline(always)]
    fn jugs(&self) -> &[Jug] {
        &self.jugs[..self.setup.capacities.len()]
    }

    /// A bit for each jug that is empty, and for each that is full.
    #[inline(always)]
    fn marked(&self, water: &Water<WORDS>) -> (u64, u64) {
        self.jugs().iter().rev().fold((0, 0), |(empty, full), &jug| {
            (empty * 2 + u64::from(water.held(jug) == 0), full * 2 + u64::from(water.held(jug) == jug.capacity))
        })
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
    fn plus(self, jug: Jug, amount: u64) -> Self {
        Self {
            amounts: self.amounts.plus(jug.field, amount),
            key: self.key.wrapping_add(amount.wrapping_mul(jug.stride)),
        }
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
        let (all, (empty, full)) = ((1 << self.jugs().len()) - 1, self.marked(water));
        for from in each(all & !empty) {
            for to in each(all & !full & !(1 << from)) {
                offer(Move::Pour(from, to));
            }
        }
        if self.setup.tap {
            for jug in each(all) {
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
        let room = |jug: u8| match self.jug(jug).capacity - water.held(self.jug(jug)) {
            0 => Err(Refusal::Full(jug)),
            room => Ok(room),
        };
        let after = match mv {
            Move::Pour(from, to) if from == to => return Err(Refusal::SameJug),
            Move::Pour(from, to) => {
                let poured = held(from)?.min(room(to)?);
                water.minus(self.jug(from), poured).plus(self.jug(to), poured)
            }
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
        let (all, (empty, full)) = ((1 << self.jugs().len()) - 1, self.marked(water));
        // Unless a jug outside the move is empty or full, one inside it was: only the most will do.
        let amounts = |involved: u64, most: u64| {
            if (empty | full) & !involved == 0 { most.max(1)..most + 1 } else { 1..most + 1 }
        };
        for (from, &source) in (0..).zip(self.jugs()) {
            let room = source.capacity - water.held(source);
            // A pour leaves its source empty or its target full.
            for to in each(if empty >> from & 1 == 1 { all } else { full } & !(1 << from)) {
                let target = self.jug(to);
                for poured in amounts(1 << from | 1 << to, room.min(water.held(target))) {
                    offer(water.minus(target, poured).plus(source, poured), Move::Pour(from, to));
                }
            }
            if self.setup.tap && (empty | full) >> from & 1 == 1 {
                for amount in amounts(1 << from, source.capacity) {
                    if room == 0 {
                        offer(water.minus(source, amount), Move::Fill(from));
                    } else {
                        offer(water.plus(source, amount), Move::Empty(from));
                    }
                }
            }
        }
        if self.start_is_unmarked {
            let start = self.start();
            self.candidates(
                &start,
                #[inline(always)]
                |mv| offer(start, mv),
            );
        }
    }
}
