//! Long searches, without threads.
//!
//! A worker that is searching can't answer the student. So a second engine is given all that the first was given,
//! searches, catches up, and takes over. The two must stay alike, so what is found is held back until the shell says
//! `solved`, which both hear at the same point.

use std::collections::HashMap;
use std::sync::Arc;

use crate::lessons::search::{Found, Searchable, Solutions};
use crate::puzzles::any_puzzle::Fault;
use crate::puzzles::solver::{Budget, Stop};
use crate::student::play::Search;

pub(super) struct Searches {
    pub solutions: Arc<Solutions>,
    /// By fingerprint, which is a search's name.
    asked: HashMap<String, Arc<dyn Searchable>>,
    found: HashMap<String, Result<Found, Stop<Fault>>>,
    latest: Option<Search>,
}

impl Searches {
    pub fn new(max_positions: u64) -> Self {
        let solutions = Arc::new(Solutions::new(max_positions));
        Self { solutions, asked: HashMap::new(), found: HashMap::new(), latest: None }
    }

    /// Runs a brief search. A long one is only noted, and its name is returned.
    pub fn begin(&mut self, search: Search) -> Option<String> {
        let Some(subject) = search.subject().cloned() else {
            search.run();
            return None;
        };
        let name = subject.search_key().fingerprint;
        self.asked.insert(name.clone(), subject);
        self.latest = Some(search);
        Some(name)
    }

    pub fn run(&mut self, name: &str, watcher: fn(u64)) {
        if let Some(subject) = self.asked.get(name)
            && !self.found.contains_key(name)
        {
            let budget = Budget::new(self.solutions.max_positions).shared().watched_by(watcher);
            self.found.insert(name.to_owned(), subject.search(&budget));
        }
    }

    /// Lets the game have what was found. The engine that didn't search does so now.
    pub fn finish(&mut self, name: &str) {
        self.run(name, |_| {});
        if let (Some(subject), Some(found)) = (self.asked.remove(name), self.found.remove(name)) {
            // A refusal is kept too, and the game tells of it.
            _ = self.solutions.keep(&*subject, found);
        }
    }

    pub fn give_up(&mut self, name: &str) {
        self.found.insert(name.to_owned(), Err(Stop::TooManyPositions));
        self.finish(name);
    }

    pub fn show_progress(&self, positions: u64) {
        if let Some(budget) = self.latest.as_ref().and_then(Search::budget) {
            budget.report(positions);
        }
    }
}
