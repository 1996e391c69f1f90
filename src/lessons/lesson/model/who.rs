//! Which of a step's variants a student gets.

use std::collections::BTreeMap;
use std::sync::Arc;

use sha2::{Digest, Sha256};

use super::{Question, Step, Template, Variant};
use crate::base::text::fold;
use crate::lessons::lesson::model::terms::DealtValues;
use crate::puzzles::any_puzzle::digest;

#[derive(Clone, Debug)]
pub(crate) enum Who {
    Student(String),
    /// That variant, from 1, or the last of a step that has fewer.
    Variant(usize),
    /// A student whose variants go by more than their name.
    Seated(Arc<Seat>),
    /// Somebody with these values, for looking at one step's deal.
    Holding(Arc<DealtValues>),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Seat {
    name: String,
    place: Option<usize>,
    kept: BTreeMap<String, usize>,
    /// The deals that they have worked on, by each step's path and the round.
    deals: BTreeMap<(String, i64), DealtValues>,
    /// The paths of the steps whose earlier deals count on the teacher's word, whatever `deal` now says.
    vouched: Vec<String>,
}

impl Who {
    /// The student at `place` in a class list, from 0. The variants go round the list.
    pub fn in_class(name: &str, place: usize) -> Self {
        Self::Student(name.to_owned()).at_place(Some(place))
    }

    fn changed(&self, change: impl FnOnce(&mut Seat)) -> Self {
        let mut seat = match self {
            Self::Seated(seat) => Seat::clone(seat),
            _ => Seat { name: self.name().unwrap_or_default().to_owned(), ..Seat::default() },
        };
        change(&mut seat);
        Self::Seated(Arc::new(seat))
    }

    pub fn at_place(&self, place: Option<usize>) -> Self {
        self.changed(|seat| seat.place = place)
    }

    /// `kept` has the variants that they have begun, by each step's path.
    pub fn with_variants(&self, kept: BTreeMap<String, usize>) -> Self {
        self.changed(|seat| seat.kept = kept)
    }

    pub fn with_deals(&self, deals: BTreeMap<(String, i64), DealtValues>) -> Self {
        self.changed(|seat| seat.deals = deals)
    }

    pub fn vouched_for(&self, paths: Vec<String>) -> Self {
        if paths.is_empty() { self.clone() } else { self.changed(|seat| seat.vouched = paths) }
    }

    pub fn is_vouched_for(&self, path: &str) -> bool {
        matches!(self, Self::Seated(seat) if seat.vouched.iter().any(|own| own == path))
    }

    pub fn held_deal(&self, path: &str, round: i64) -> Option<&DealtValues> {
        match self {
            Self::Seated(seat) if !seat.deals.is_empty() => seat.deals.get(&(path.to_owned(), round)),
            Self::Holding(values) => Some(values),
            _ => None,
        }
    }

    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Student(name) => Some(name),
            Self::Seated(seat) => Some(&seat.name),
            Self::Variant(_) | Self::Holding(_) => None,
        }
    }

    pub fn place(&self) -> Option<usize> {
        if let Self::Seated(seat) = self { seat.place } else { None }
    }

    /// Of the student's name.
    pub fn digest(&self) -> String {
        digest(&fold(self.name().unwrap_or_default()))
    }
}

impl Step {
    /// Its puzzles and questions, of which each student gets one.
    pub fn variant_count(&self) -> usize {
        self.variants().len() + self.questions().len()
    }

    /// Whether it has `variants`, be it only one.
    pub fn has_variants(&self) -> bool {
        self.variants().iter().any(|it| it.number().is_some()) || self.questions().iter().any(|it| it.number.is_some())
    }

    /// Which of its `variants` is `who`'s, from 1.
    pub fn number_for(&self, who: &Who) -> Option<usize> {
        match (self.variant_count(), who) {
            (..=1, _) => self.has_variants().then_some(1),
            (count, Who::Variant(number)) => Some((*number).clamp(1, count)),
            (_, Who::Holding(_)) => Some(1),
            (count, Who::Student(name)) => Some(choose(&self.id, name, count) + 1),
            (count, Who::Seated(seat)) => Some(match (seat.kept.get(&self.path), seat.place) {
                (Some(&number), _) => number.min(count),
                (None, Some(place)) => place % count + 1,
                (None, None) => choose(&self.id, &seat.name, count) + 1,
            }),
        }
    }

    /// The puzzle that `who` gets, if they get one. A family has none: its student picks a value.
    pub fn variant(&self, who: &Who) -> Option<&Variant> {
        if self.is_dealt() {
            return self.variants().first().and_then(|_| self.deal_for(who, 0)?.variant.as_ref());
        }
        one_for(self.variants(), Variant::number, || self.number_for(who))
    }

    /// The question that `who` gets, if they get one.
    pub fn question_for(&self, who: &Who) -> Option<&Question> {
        if self.is_dealt() {
            return self.question().and_then(|_| self.deal_for(who, 0)?.question.as_ref());
        }
        one_for(self.questions(), |question| question.number, || self.number_for(who))
    }

    /// The text that `who` reads.
    pub fn text_for(&self, who: &Who) -> &Template {
        if let Some(deal) = self.deal_for(who, 0) {
            return &deal.text;
        }
        let of_puzzle = self.variant(who).and_then(|variant| variant.text.as_ref());
        of_puzzle.or_else(|| self.question_for(who)?.text.as_ref()).unwrap_or(&self.text)
    }

    /// All its puzzles, or only `who`'s, or only a family's for `value`.
    pub fn puzzles(&self, who: Option<&Who>, value: Option<i64>) -> Vec<&Variant> {
        match (self.family(), who, value) {
            (Some(family), _, Some(value)) => Vec::from_iter(family.member(value)),
            (Some(family), _, None) => family.members().collect(),
            (None, Some(who), _) => Vec::from_iter(self.variant(who)),
            (None, None, _) if self.is_dealt() => Vec::from_iter(self.variant(&Who::Variant(1))),
            (None, None, _) => self.variants().iter().collect(),
        }
    }
}

fn one_for<T>(all: &[T], number: fn(&T) -> Option<usize>, wanted: impl Fn() -> Option<usize>) -> Option<&T> {
    if all.is_empty() {
        return None;
    }
    all.get(all.binary_search_by_key(&wanted(), number).ok()?)
}

/// Each variant draws a lot and the highest wins, so a new variant takes students only for itself.
/// Students' stored work depends on this choice: it must never change.
fn choose(step: &str, student: &str, variants: usize) -> usize {
    let (step, student) = (fold(step), fold(student));
    let lot = |index: &usize| Sha256::digest(format!("{step}\n{student}\n{}", index + 1));
    (0..variants).max_by_key(lot).unwrap_or(0)
}
