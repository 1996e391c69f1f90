//! A search over fillings: a value for each cell, so that every condition holds.
//!
//! `compile` sorts the conditions into a few kinds of constraint. `narrow` strikes out the values that those forbid, and
//! `search` tries what is left. It remembers what each remainder of the puzzle came to, so that a board whose rows only
//! touch their neighbours is searched once for each frontier, and not once for each way to reach it.

mod compile;
mod cover;
mod narrow;
mod problem;
mod search;
mod set;
mod term;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use compile::Model;
pub(crate) use problem::{Filling, Halt, MOST_CELLS, MOST_VALUES, Problem, Value, each};
use search::{Aim, search};
pub(crate) use term::Term;

use super::{Budget, Ways};

/// What a question about one position may spend: a fraction of a second.
const WORK_FOR_A_POSITION: u64 = 20_000_000;
const MOST_REMEMBERED: usize = 2_000;
const MOST_KNOWN_FILLINGS: usize = 64;

pub(crate) struct Solved {
    problem: Arc<Problem>,
    model: Model,
    /// One of the best fillings.
    pub best: Option<Filling>,
    known: Mutex<Known>,
}

#[derive(Default)]
struct Known {
    fillings: Vec<Filling>,
    completions: HashMap<Vec<Option<Value>>, Completion>,
}

/// Whether some entries are part of a best filling.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Completion {
    Found(Filling),
    Impossible,
    /// It would take too long to tell.
    Unknown,
}

impl Solved {
    pub fn new(problem: Arc<Problem>, budget: &Budget) -> Result<Self, Halt> {
        let model = Model::of(&problem, budget)?;
        let aim = if problem.score.is_some() { Aim::Best } else { Aim::Some { most: 1, score: None } };
        let best = search(&problem, &model, &problem.domains, aim, budget)?.fillings.pop();
        let known = Known { fillings: Vec::from_iter(best.clone()), ..Known::default() };
        Ok(Self { problem, model, best, known: Mutex::new(known) })
    }

    pub fn best_score(&self) -> Option<i64> {
        self.problem.score_of(self.best.as_ref()?)
    }

    /// Of all the fillings, whatever their scores.
    pub fn count(&self, budget: &Budget) -> Result<Ways, Halt> {
        if self.best.is_none() {
            return Ok(Ways::Exactly(0));
        }
        let count = search(&self.problem, &self.model, &self.problem.domains, Aim::Count, budget)?.count;
        Ok(if count == u64::MAX { Ways::TooMany } else { Ways::Exactly(count) })
    }

    /// Up to so many fillings, whatever their scores.
    pub fn list(&self, most: usize, budget: &Budget) -> Result<Vec<Filling>, Halt> {
        Ok(search(&self.problem, &self.model, &self.problem.domains, Aim::Some { most, score: None }, budget)?.fillings)
    }

    /// A best filling that has all these entries.
    pub fn complete(&self, entries: &[Option<Value>]) -> Completion {
        let known = || self.known.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(completion) = known().recall(entries) {
            return completion;
        }
        let completion = self.within(&self.problem.domains_with(entries));
        known().keep(entries, &completion);
        completion
    }

    /// A best filling in which each cell has one of these values.
    pub fn within(&self, domains: &[Vec<Value>]) -> Completion {
        if self.best.is_none() {
            return Completion::Impossible;
        }
        let aim = Aim::Some { most: 1, score: self.best_score() };
        match search(&self.problem, &self.model, domains, aim, &Budget::of_moves(WORK_FOR_A_POSITION)) {
            Ok(mut found) => found.fillings.pop().map_or(Completion::Impossible, Completion::Found),
            Err(_) => Completion::Unknown,
        }
    }
}

pub(crate) fn extends(filling: &[Value], entries: &[Option<Value>]) -> bool {
    entries.iter().zip(filling).all(|(entry, value)| entry.is_none_or(|entry| entry == *value))
}

impl Known {
    fn recall(&self, entries: &[Option<Value>]) -> Option<Completion> {
        let fitting = || self.fillings.iter().find(|filling| extends(filling, entries)).cloned().map(Completion::Found);
        self.completions.get(entries).cloned().or_else(fitting)
    }

    fn keep(&mut self, entries: &[Option<Value>], completion: &Completion) {
        if self.completions.len() >= MOST_REMEMBERED {
            self.completions.clear();
        }
        match completion {
            Completion::Found(filling) if self.fillings.len() < MOST_KNOWN_FILLINGS => {
                self.fillings.push(filling.clone())
            }
            _ => _ = self.completions.insert(entries.to_vec(), completion.clone()),
        }
    }
}
