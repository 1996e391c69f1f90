//! Solves each puzzle once, and shares the answer by fingerprint. Looking one up never starts a search.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Found, SearchKey, Searchable};
use crate::base::limits;
use crate::puzzles::any_puzzle::{Fault, Solution, Summary};
use crate::puzzles::solver::{Budget, Stop};

/// Tables of more positions than this, in all, are dropped; their summaries stay.
const KEPT_POSITIONS: u64 = 2 * limits::POSITIONS;

pub(crate) struct Solutions {
    pub max_positions: u64,
    known: Mutex<Known>,
}

#[derive(Default)]
struct Known {
    summaries: HashMap<SearchKey, Result<Summary, Stop<Fault>>>,
    tables: HashMap<SearchKey, Arc<Solution>>,
    kept_positions: u64,
    /// These are never dropped, since a win or the search for a secret is judged move by move.
    games: HashMap<SearchKey, Arc<Solution>>,
    /// For a whole family, each value's numbers.
    rows: HashMap<SearchKey, Arc<[Summary]>>,
    /// Too large to solve between two frames.
    slow: HashSet<SearchKey>,
}

impl Solutions {
    pub fn new(max_positions: u64) -> Self {
        Self { max_positions, known: Mutex::default() }
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits for the answer, however long it takes.
    pub fn solve(&self, subject: &dyn Searchable) -> Result<Arc<Solution>, Stop<Fault>> {
        self.solve_within(subject, &Budget::new(self.max_positions).shared())
    }

    pub fn solve_within(&self, subject: &dyn Searchable, budget: &Budget) -> Result<Arc<Solution>, Stop<Fault>> {
        self.recall(subject).unwrap_or_else(|| self.keep(subject, subject.search(budget)))
    }

    /// Solves it if that takes less than a frame, and otherwise notes that it is slow.
    pub fn try_briefly(&self, subject: &dyn Searchable) {
        if self.recall(subject).is_some() {
            return;
        }
        match subject.search(&Budget::instant(self.max_positions).shared()) {
            Ok(found) => drop(self.keep(subject, Ok(found))),
            Err(_) => drop(self.known().slow.insert(subject.search_key())),
        }
    }

    pub fn is_slow(&self, subject: &dyn Searchable) -> bool {
        self.known().slow.contains(&subject.search_key())
    }

    /// Whether its search has ended, with numbers or with a refusal.
    pub fn is_settled(&self, subject: &dyn Searchable) -> bool {
        self.known().summaries.contains_key(&subject.search_key())
    }

    pub fn get(&self, subject: &dyn Searchable) -> Option<Arc<Solution>> {
        self.recall(subject)?.ok()
    }

    /// It outlasts the solution's table.
    pub fn summary(&self, subject: &dyn Searchable) -> Option<Summary> {
        self.known().summaries.get(&subject.search_key())?.as_ref().ok().copied()
    }

    /// The numbers for each value of a whole family, in order.
    pub fn rows(&self, whole: &dyn Searchable) -> Option<Arc<[Summary]>> {
        self.known().rows.get(&whole.search_key()).cloned()
    }

    /// Why the puzzle has no solution to give, once that is known.
    pub fn failure(&self, subject: &dyn Searchable) -> Option<Stop<Fault>> {
        self.known().summaries.get(&subject.search_key())?.as_ref().err().cloned()
    }

    fn recall(&self, subject: &dyn Searchable) -> Option<Result<Arc<Solution>, Stop<Fault>>> {
        let table = {
            let (known, key) = (self.known(), subject.search_key());
            known.tables.get(&key).or_else(|| known.games.get(&key)).cloned()
        };
        table.map(Ok).or_else(|| self.failure(subject).map(Err))
    }

    /// Takes in what a search has found.
    pub fn keep(
        &self,
        subject: &dyn Searchable,
        result: Result<Found, Stop<Fault>>,
    ) -> Result<Arc<Solution>, Stop<Fault>> {
        let mut known = self.known();
        if !matches!(result, Err(Stop::Cancelled)) {
            let summary = result.as_ref().map(|found| found.solution.summary).map_err(Stop::clone);
            known.summaries.insert(subject.search_key(), summary);
        }
        let Found { solution, rows } = result?;
        let solution = Arc::new(solution);
        if !rows.is_empty() {
            known.rows.insert(subject.search_key(), rows.into());
        }
        if solution.summary.contest.is_some() || solution.summary.secrets.is_some() {
            known.games.insert(subject.search_key(), solution.clone());
            return Ok(solution);
        }
        known.kept_positions += solution.summary.positions;
        if known.kept_positions > KEPT_POSITIONS {
            known.tables.clear();
            known.kept_positions = solution.summary.positions;
        }
        known.tables.insert(subject.search_key(), solution.clone());
        Ok(solution)
    }
}
