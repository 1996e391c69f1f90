//! Solves each puzzle once, when it is first asked for, and shares the answer by fingerprint.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Variant;
use crate::game::{Fault, Solution, Summary};
use crate::limits;
use crate::solver::{Budget, Stop};

/// Tables of more positions than this, in all, are dropped; their summaries stay.
const KEPT_POSITIONS: u64 = 2 * limits::POSITIONS;

pub(crate) struct Solutions {
    pub max_positions: u64,
    /// Whether a caller waits for a large puzzle, or is told "not yet".
    waits: bool,
    known: Mutex<Known>,
}

#[derive(Default)]
struct Known {
    summaries: HashMap<String, Result<Summary, Stop<Fault>>>,
    tables: HashMap<String, Arc<Solution>>,
    kept_positions: u64,
    /// Too large to solve between two frames.
    slow: HashSet<String>,
    wanted: Vec<Variant>,
}

impl Solutions {
    pub fn new(max_positions: u64) -> Self {
        Self { max_positions, waits: true, known: Mutex::default() }
    }

    /// For the full screen, which solves what [`Self::take_wanted`] lists on a thread of its own.
    pub fn without_waiting(max_positions: u64) -> Self {
        Self { waits: false, ..Self::new(max_positions) }
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits for the answer, however long it takes.
    pub fn solve(&self, variant: &Variant) -> Result<Arc<Solution>, Stop<Fault>> {
        self.solve_within(variant, &Budget::new(self.max_positions))
    }

    pub fn solve_within(&self, variant: &Variant, budget: &Budget) -> Result<Arc<Solution>, Stop<Fault>> {
        self.recall(variant).unwrap_or_else(|| self.keep(variant, variant.game.solve(budget)))
    }

    /// The solution if it is known or quickly found, or else if this is a caller that waits.
    pub fn get(&self, variant: &Variant) -> Option<Arc<Solution>> {
        if self.waits {
            return self.solve(variant).ok();
        }
        if let Some(known) = self.recall(variant) {
            return known.ok();
        }
        if self.known().slow.insert(variant.fingerprint.clone())
            && let Ok(solution) = variant.game.solve(&Budget::instant(self.max_positions))
        {
            return self.keep(variant, Ok(solution)).ok();
        }
        let mut known = self.known();
        if !known.wanted.iter().any(|other| other.fingerprint == variant.fingerprint) {
            known.wanted.push(variant.clone());
        }
        None
    }

    /// As [`Self::get`], but a puzzle is never solved twice for just its numbers.
    pub fn summary(&self, variant: &Variant) -> Option<Summary> {
        let known = self.known().summaries.get(&variant.fingerprint).map(|known| known.as_ref().ok().copied());
        known.unwrap_or_else(|| self.get(variant).map(|solution| solution.summary))
    }

    /// Why the puzzle has no solution to give, once that is known.
    pub fn failure(&self, variant: &Variant) -> Option<Stop<Fault>> {
        self.known().summaries.get(&variant.fingerprint)?.as_ref().err().cloned()
    }

    /// The puzzles that callers have been told "not yet" about since the last call.
    pub fn take_wanted(&self) -> Vec<Variant> {
        std::mem::take(&mut self.known().wanted)
    }

    fn recall(&self, variant: &Variant) -> Option<Result<Arc<Solution>, Stop<Fault>>> {
        let table = self.known().tables.get(&variant.fingerprint).cloned();
        table.map(Ok).or_else(|| self.failure(variant).map(Err))
    }

    fn keep(&self, variant: &Variant, result: Result<Solution, Stop<Fault>>) -> Result<Arc<Solution>, Stop<Fault>> {
        let mut known = self.known();
        if !matches!(result, Err(Stop::Cancelled)) {
            known.summaries.insert(
                variant.fingerprint.clone(),
                result.as_ref().map(|solution| solution.summary).map_err(Stop::clone),
            );
        }
        let solution = Arc::new(result?);
        known.kept_positions += solution.summary.positions;
        if known.kept_positions > KEPT_POSITIONS {
            known.tables.clear();
            known.kept_positions = solution.summary.positions;
        }
        known.tables.insert(variant.fingerprint.clone(), solution.clone());
        Ok(solution)
    }
}
