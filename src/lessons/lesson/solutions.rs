//! Solves each puzzle once, and shares the answer by fingerprint. Looking one up never starts a search.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Found, Variant};
use crate::base::limits;
use crate::puzzles::any_puzzle::{Fault, Solution, Summary};
use crate::puzzles::solver::{Budget, Stop};

/// Tables of more positions than this, in all, are dropped; their summaries stay.
const KEPT_POSITIONS: u64 = 2 * limits::POSITIONS;

pub(crate) struct Solutions {
    pub max_positions: u64,
    known: Mutex<Known>,
}

/// See [`Variant::search_key`].
type Key = (String, bool, &'static [&'static str]);

#[derive(Default)]
struct Known {
    summaries: HashMap<Key, Result<Summary, Stop<Fault>>>,
    tables: HashMap<Key, Arc<Solution>>,
    kept_positions: u64,
    /// These are never dropped, since a win is judged move by move.
    games: HashMap<Key, Arc<Solution>>,
    /// For a whole family, each value's numbers.
    rows: HashMap<Key, Arc<[Summary]>>,
    /// Too large to solve between two frames.
    slow: HashSet<Key>,
}

impl Solutions {
    pub fn new(max_positions: u64) -> Self {
        Self { max_positions, known: Mutex::default() }
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits for the answer, however long it takes.
    pub fn solve(&self, variant: &Variant) -> Result<Arc<Solution>, Stop<Fault>> {
        self.solve_within(variant, &Budget::new(self.max_positions).shared())
    }

    pub fn solve_within(&self, variant: &Variant, budget: &Budget) -> Result<Arc<Solution>, Stop<Fault>> {
        self.recall(variant).unwrap_or_else(|| self.keep(variant, variant.search(budget)))
    }

    /// Solves it if that takes less than a frame, and otherwise notes that it is slow.
    pub fn try_briefly(&self, variant: &Variant) {
        if self.recall(variant).is_some() {
            return;
        }
        match variant.search(&Budget::instant(self.max_positions).shared()) {
            Ok(found) => drop(self.keep(variant, Ok(found))),
            Err(_) => drop(self.known().slow.insert(variant.search_key())),
        }
    }

    pub fn is_slow(&self, variant: &Variant) -> bool {
        self.known().slow.contains(&variant.search_key())
    }

    /// Whether its search has ended, with numbers or with a refusal.
    pub fn is_settled(&self, variant: &Variant) -> bool {
        self.known().summaries.contains_key(&variant.search_key())
    }

    pub fn get(&self, variant: &Variant) -> Option<Arc<Solution>> {
        self.recall(variant)?.ok()
    }

    /// It outlasts the solution's table.
    pub fn summary(&self, variant: &Variant) -> Option<Summary> {
        self.known().summaries.get(&variant.search_key())?.as_ref().ok().copied()
    }

    /// The numbers for each value of a whole family, in order.
    pub fn rows(&self, whole: &Variant) -> Option<Arc<[Summary]>> {
        self.known().rows.get(&whole.search_key()).cloned()
    }

    /// Why the puzzle has no solution to give, once that is known.
    pub fn failure(&self, variant: &Variant) -> Option<Stop<Fault>> {
        self.known().summaries.get(&variant.search_key())?.as_ref().err().cloned()
    }

    fn recall(&self, variant: &Variant) -> Option<Result<Arc<Solution>, Stop<Fault>>> {
        let table = {
            let (known, key) = (self.known(), variant.search_key());
            known.tables.get(&key).or_else(|| known.games.get(&key)).cloned()
        };
        table.map(Ok).or_else(|| self.failure(variant).map(Err))
    }

    /// Takes in what a search has found.
    pub fn keep(&self, variant: &Variant, result: Result<Found, Stop<Fault>>) -> Result<Arc<Solution>, Stop<Fault>> {
        let mut known = self.known();
        if !matches!(result, Err(Stop::Cancelled)) {
            let summary = result.as_ref().map(|found| found.solution.summary).map_err(Stop::clone);
            known.summaries.insert(variant.search_key(), summary);
        }
        let Found { solution, rows } = result?;
        let solution = Arc::new(solution);
        if variant.is_whole_family() {
            known.rows.insert(variant.search_key(), rows.into());
        }
        if solution.summary.contest.is_some() {
            known.games.insert(variant.search_key(), solution.clone());
            return Ok(solution);
        }
        known.kept_positions += solution.summary.positions;
        if known.kept_positions > KEPT_POSITIONS {
            known.tables.clear();
            known.kept_positions = solution.summary.positions;
        }
        known.tables.insert(variant.search_key(), solution.clone());
        Ok(solution)
    }
}
