//! The solver's searches, as lessons ask for them: what can be searched, and what has been found.

mod solutions;

use std::sync::Arc;

pub(crate) use solutions::Solutions;

use crate::base::diagnostic::Span;
use crate::base::text::Text;
use crate::puzzles::any_puzzle::{AnyPuzzle, Fault, Solution, Summary};
use crate::puzzles::solver::{Budget, Stop};

/// One puzzle, or all of a family's. Either is one search to those who ask for it, wait for it or call it off.
pub(crate) trait Searchable: Send + Sync {
    fn search_key(&self) -> SearchKey;

    /// All of it draws on the one `budget`, which should be [`Budget::shared`].
    fn search(&self, budget: &Budget) -> Result<Found, Stop<Fault>>;

    /// Why its search stopped, for its author, and the place in the lesson to show.
    fn explain(&self, stop: Stop<Fault>, max_positions: u64) -> (Text, Span);

    /// A copy that can outlive its course.
    fn to_shared(&self) -> Arc<dyn Searchable>;
}

/// What tells one search from another.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct SearchKey {
    pub fingerprint: String,
    counts_ways: bool,
    /// A bound that is left to its default is tried wider too.
    default_bounds: &'static [&'static str],
}

impl SearchKey {
    pub(super) fn new(fingerprint: &str, puzzle: &dyn AnyPuzzle) -> Self {
        let (counts_ways, default_bounds) = (puzzle.counts_ways(), puzzle.default_bounds());
        Self { fingerprint: fingerprint.to_owned(), counts_ways, default_bounds }
    }
}

/// What a search has found.
pub(crate) struct Found {
    /// For a whole family, its first value's.
    pub(super) solution: Solution,
    /// For a whole family, each value's numbers in order. Their tables are not kept.
    pub(super) rows: Vec<Summary>,
}

/// The fault may have come from a twin in another file, so this copy is asked for its own place.
pub(super) fn own_fault(subject: &dyn Searchable, fault: Fault, max_positions: u64) -> (Text, Option<Span>) {
    if !fault.is_of_default
        && let Err(Stop::Fault(own)) = subject.search(&Budget::new(max_positions).shared())
    {
        return (own.message, own.span);
    }
    (fault.message, None)
}
