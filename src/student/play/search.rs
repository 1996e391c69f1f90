//! The solver's work, for a face to run wherever it can afford to.

use std::sync::Arc;

use crate::lessons::search::{Searchable, Solutions};
use crate::puzzles::solver::Budget;

pub(crate) struct Search {
    pub(super) solutions: Arc<Solutions>,
    pub(super) extent: Extent,
}

pub(super) enum Extent {
    Brief(Vec<Arc<dyn Searchable>>),
    Long(Arc<dyn Searchable>, Arc<Budget>),
}

impl Search {
    /// A long search's budget, which tells how far it has got. One without is short enough to run
    /// between a key and its frame.
    pub fn budget(&self) -> Option<&Budget> {
        if let Extent::Long(_, budget) = &self.extent { Some(budget) } else { None }
    }

    /// What a long search is of, for a face that must run it elsewhere.
    pub fn subject(&self) -> Option<&Arc<dyn Searchable>> {
        if let Extent::Long(subject, _) = &self.extent { Some(subject) } else { None }
    }

    /// It ends early once nothing needs it. What it finds, a refusal too, is kept with the solutions.
    pub fn run(&self) {
        match &self.extent {
            Extent::Brief(subjects) => subjects.iter().for_each(|subject| self.solutions.try_briefly(&**subject)),
            Extent::Long(subject, budget) => drop(self.solutions.solve_within(&**subject, budget)),
        }
    }
}
