//! What is to be filled, as the solver sees it.

use std::convert::Infallible;
use std::sync::Arc;

use super::term::Term;
use crate::puzzles::solver::budget::Stop;

/// Sets of cells are the bits of a `u128`.
pub(crate) const MOST_CELLS: usize = 100;
pub(crate) const MOST_VALUES: usize = 1024;

/// An index into [`Problem::values`].
pub(crate) type Value = u16;
pub(crate) type Filling = Arc<[Value]>;
pub(crate) type Halt = Stop<Infallible>;

pub(crate) struct Problem {
    /// In rising order.
    pub values: Vec<i64>,
    /// For each cell, the values that it may have, in rising order.
    pub domains: Vec<Vec<Value>>,
    pub conditions: Vec<Term>,
    /// The more the better.
    pub score: Option<Term>,
}

impl Problem {
    pub fn value_of(&self, term: &Term, filling: &[Value]) -> Option<i64> {
        term.value(&|cell| self.values[usize::from(filling[cell])])
    }

    /// The rule that the student plays by. No filling leaves the solver without passing it.
    pub fn holds(&self, condition: &Term, filling: &[Value]) -> bool {
        self.value_of(condition, filling).is_some_and(|truth| truth != 0)
    }

    pub fn is_right(&self, filling: &[Value]) -> bool {
        self.conditions.iter().all(|condition| self.holds(condition, filling))
    }

    pub fn score_of(&self, filling: &[Value]) -> Option<i64> {
        self.value_of(self.score.as_ref()?, filling)
    }

    /// The least and the greatest of some values, which are in rising order.
    pub fn ends(&self, domain: &[Value]) -> (i64, i64) {
        (self.values[usize::from(domain[0])], self.values[usize::from(domain[domain.len() - 1])])
    }

    /// Each cell's domain, or just its entry.
    pub fn domains_with(&self, entries: &[Option<Value>]) -> Vec<Vec<Value>> {
        self.domains.iter().zip(entries).map(|(all, entry)| entry.map_or_else(|| all.clone(), |it| vec![it])).collect()
    }
}

/// The cells of a set, lowest first.
pub(crate) fn each(mut cells: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(cell)
    })
}
