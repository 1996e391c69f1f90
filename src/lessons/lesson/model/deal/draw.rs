//! Which deal a student gets. Worksheets that are already printed depend on this, so it must never change.

use indexmap::IndexSet;
use sha2::{Digest, Sha256};

use super::{Blank, Deal, Dealer, Known};
use crate::base::text::{Text, fold, t};

/// The search for one more deal gives up after so many sets of values, or so many positions.
const MOST_TRIES: u64 = 300_000;
const MOST_COST: u64 = 20_000_000;
/// `check` goes through all the values where there are no more than this, and otherwise stops at so many deals.
const FEW: u64 = 20_000;
const SAMPLE: usize = 200;
/// A shuffle can't be told to have run out, so it is taken to after this many repeats in a row.
const MOST_REPEATS: u64 = 400;

/// SplitMix64, which is the same on every machine.
pub(super) struct Chance(u64);

/// The distinct deals that one seed gives, as far as they have been wanted.
pub(super) struct Sequence {
    chance: Chance,
    /// The values are gone through in steps of `stride`, which reaches each of them once.
    next: u64,
    stride: u64,
    passed: u64,
    found: IndexSet<usize>,
    broken: Option<Text>,
    end: Option<End>,
}

#[derive(Clone, Copy, PartialEq)]
enum End {
    AllTried,
    GaveUp,
}

/// What `check` finds out about a step's deals.
pub(crate) struct Survey<'a> {
    pub deals: Vec<&'a Deal>,
    pub tried: u64,
    /// There are no other deals.
    pub is_whole: bool,
    /// The first that breaks, with its values.
    pub broken: Option<Text>,
}

impl Chance {
    pub fn seeded(seed: &str) -> Self {
        Self(Sha256::digest(seed).iter().take(8).fold(0, |state, &byte| state << 8 | u64::from(byte)))
    }

    pub fn below(&mut self, bound: u64) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        (mixed ^ mixed >> 31) % bound.max(1)
    }

    pub fn pick<T>(&mut self, mut items: Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len() as u64) as usize))
    }
}

impl Sequence {
    fn new(seed: &str, count: u64) -> Self {
        let mut chance = Chance::seeded(seed);
        let next = chance.below(count);
        // Neither tiny nor nearly all, so that one deal is unlike the next in its last name too.
        let least = count / 4 + chance.below(count / 2);
        let stride = (least.max(1)..).find(|&stride| is_coprime(stride, count)).unwrap_or(1);
        Self { chance, next, stride, passed: 0, found: IndexSet::new(), broken: None, end: None }
    }
}

fn is_coprime(one: u64, other: u64) -> bool {
    if other == 0 { one == 1 } else { is_coprime(other, one % other) }
}

impl Dealer {
    /// Students in a class list take the step's own sequence in turn, so that neighbours differ. Anybody else, and every
    /// later round, has a sequence by their name.
    pub(in super::super) fn draw(
        &self,
        step: &Blank<'_>,
        name: &str,
        place: Option<usize>,
        round: usize,
    ) -> Option<&Deal> {
        let (known, name) = (&mut self.known(), fold(name));
        let own = place.is_none().then(|| self.nth(step, known, &name, 0, None)).flatten();
        let first = own.or_else(|| self.nth(step, known, "", place.unwrap_or(0), None))?;
        let later = round.checked_sub(1).and_then(|later| self.nth(step, known, &name, later, Some(first)));
        self.deals.get(later.unwrap_or(first))
    }

    /// Where the deals run out, they come round again.
    fn nth(&self, step: &Blank<'_>, known: &mut Known, name: &str, place: usize, used: Option<usize>) -> Option<usize> {
        let found = &self.sequence(step, known, name, place + 1 + usize::from(used.is_some())).found;
        let fresh = Vec::from_iter(found.iter().copied().filter(|&serial| Some(serial) != used).chain(used));
        fresh.get(place % fresh.len().max(1)).copied()
    }

    /// With at least `wanted` deals, if it has so many.
    fn sequence<'k>(&self, step: &Blank<'_>, known: &'k mut Known, name: &str, wanted: usize) -> &'k Sequence {
        let mut sequence = known.sequences.remove(name).unwrap_or_else(|| {
            // A position is no name, since steps move.
            let own = step.id.map_or_else(|| step.text.fill(|_| String::new()), fold);
            Sequence::new(&format!("{own}\n{name}"), self.terms.count().unwrap_or(1))
        });
        while sequence.found.len() < wanted && sequence.end.is_none() {
            sequence.end = self.extend(step, known, &mut sequence);
        }
        known.sequences.entry(name.to_owned()).or_insert(sequence)
    }

    /// Finds one more deal, or says why there is none.
    fn extend(&self, step: &Blank<'_>, known: &mut Known, sequence: &mut Sequence) -> Option<End> {
        let (count, mut cost, mut repeats) = (self.terms.count().unwrap_or(1), 0, 0);
        for _ in 0..MOST_TRIES {
            if self.shuffle.is_none() && sequence.passed == count {
                return Some(End::AllTried);
            }
            let values = self.terms.nth(sequence.next);
            sequence.next = ((u128::from(sequence.next) + u128::from(sequence.stride)) % u128::from(count)) as u64;
            sequence.passed += 1;
            if !self.terms.may_hold(&values) {
                continue;
            }
            let (values, summary) = self.shuffled(known, values, &mut sequence.chance);
            let tried = self.try_values(step, known, &values, summary);
            cost += if summary.is_some() { 0 } else { tried.cost };
            match tried.made {
                _ if !tried.is_wanted => repeats += u64::from(summary.is_some()),
                Ok(serial) if sequence.found.insert(serial) => return None,
                Ok(_) => repeats += 1,
                // A shuffle that comes out as the goal is no slip of the author's.
                Err(why) if self.shuffle.is_some() && why == t!("start-is-goal") => repeats += 1,
                Err(why) => _ = sequence.broken.get_or_insert_with(|| values.blame(why)),
            }
            if cost > MOST_COST || repeats > MOST_REPEATS {
                break;
            }
        }
        Some(End::GaveUp)
    }

    /// Tries every deal where they are few, and otherwise a sample that is the same each time.
    pub(in super::super) fn survey(&self, step: &Blank<'_>) -> Survey<'_> {
        let known = &mut self.known();
        let is_few = self.shuffle.is_none() && self.terms.count().is_some_and(|count| count <= FEW);
        let mut wanted = 1;
        loop {
            let found = self.sequence(step, known, "", wanted).found.len();
            let cost: u64 = known.tried.values().map(|tried| tried.cost).sum();
            if found < wanted || (!is_few && found >= SAMPLE) || (cost > 4 * MOST_COST && self.shuffle.is_none()) {
                break;
            }
            wanted += 1 + wanted / 8;
        }
        let sequence = self.sequence(step, known, "", 1);
        Survey {
            deals: sequence.found.iter().filter_map(|&serial| self.deals.get(serial)).collect(),
            tried: sequence.passed,
            is_whole: sequence.end == Some(End::AllTried),
            broken: sequence.broken.clone(),
        }
    }
}
