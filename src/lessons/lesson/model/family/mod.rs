//! `for`: a puzzle for each whole number in a range.

mod ask;
pub(super) mod bind;
mod figures;
mod whole;

use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

pub(crate) use ask::{About, Ask, COLUMNS, Condition, Which};
pub(crate) use whole::WholeFamily;

use self::bind::Binding;
use super::{Role, Variant, Written};
use crate::base::diagnostic::{Problems, Source};
use crate::base::text::Text;

pub(crate) struct Family {
    pub name: String,
    members: Arc<Members>,
    whole: OnceLock<WholeFamily>,
}

struct Members {
    name: String,
    values: RangeInclusive<i64>,
    /// Each is read when it is first needed. The first always has been.
    puzzles: Vec<OnceLock<Option<Variant>>>,
    first: Variant,
    written: Written,
    source: Arc<Source>,
    counts_ways: bool,
}

impl Family {
    /// `next` has the puzzles after the first, as far as they have been read.
    pub(in crate::lessons) fn new(
        name: String,
        values: RangeInclusive<i64>,
        written: Written,
        first: Variant,
        next: Vec<Variant>,
        source: Arc<Source>,
    ) -> Self {
        let mut puzzles = vec![OnceLock::new()];
        puzzles.extend(next.into_iter().map(|member| OnceLock::from(Some(member))));
        puzzles.resize_with(values.clone().count(), OnceLock::new);
        let members = Members { name: name.clone(), values, puzzles, first, written, source, counts_ways: false };
        Self { name, members: Arc::new(members), whole: OnceLock::new() }
    }

    pub fn values(&self) -> RangeInclusive<i64> {
        self.members.values.clone()
    }

    pub fn member(&self, value: i64) -> Option<&Variant> {
        self.members.get(value)
    }

    pub fn members(&self) -> impl Iterator<Item = &Variant> {
        self.members.all()
    }

    pub fn first(&self) -> &Variant {
        &self.members.first
    }

    pub fn is_game(&self) -> bool {
        self.members.written.last_move.is_some()
    }

    /// "n = 3".
    pub fn title(&self, value: i64) -> Text {
        format!("{} = {value}", self.name).into()
    }

    pub fn whole(&self) -> &WholeFamily {
        self.whole.get_or_init(|| WholeFamily::new(self.members.clone()))
    }

    /// While the lesson is being put together, and so before anything shares the members.
    pub(in crate::lessons) fn count_ways(&mut self) {
        let Some(members) = Arc::get_mut(&mut self.members) else { return };
        members.counts_ways = true;
        members.first = members.first.counting_ways();
        for member in members.puzzles.iter_mut().filter_map(OnceLock::get_mut).flatten() {
            *member = member.counting_ways();
        }
    }
}

impl Members {
    fn get(&self, value: i64) -> Option<&Variant> {
        let index = usize::try_from(value.checked_sub(*self.values.start())?).ok()?;
        if index == 0 {
            return Some(&self.first);
        }
        let read = || {
            let member = read_member(&self.name, value, &self.written, &mut Problems::new(self.source.clone())).0?;
            Some(if self.counts_ways { member.counting_ways() } else { member })
        };
        self.puzzles.get(index)?.get_or_init(read).as_ref()
    }

    fn all(&self) -> impl Iterator<Item = &Variant> {
        self.values.clone().filter_map(|value| self.get(value))
    }
}

/// The puzzle for one value, and whether the name stands in it.
pub(crate) fn read_member(
    name: &str,
    value: i64,
    written: &Written,
    problems: &mut Problems,
) -> (Option<Variant>, bool) {
    let mut binding = Binding::new([(name, value)]);
    let node = binding.puzzle(written.kind, &written.node);
    let puzzle = written
        .read_as(&node, problems)
        .map(|puzzle| Variant { role: Role::Member { name: name.into(), value }, ..puzzle });
    (puzzle, binding.is_used)
}
