//! The solver's work, for a face to run wherever it can afford to.

use std::sync::Arc;

use crate::lessons::lesson::{Solutions, Variant};
use crate::puzzles::solver::Budget;

pub(crate) struct Search {
    pub(super) solutions: Arc<Solutions>,
    pub(super) extent: Extent,
}

pub(super) enum Extent {
    Brief(Vec<Variant>),
    Long(Variant, Arc<Budget>),
}

impl Search {
    /// A long search's budget, which tells how far it has got. One without is short enough to run
    /// between a key and its frame.
    pub fn budget(&self) -> Option<&Budget> {
        if let Extent::Long(_, budget) = &self.extent { Some(budget) } else { None }
    }

    /// A long search's puzzle, for a face that must run it elsewhere.
    pub fn variant(&self) -> Option<&Variant> {
        if let Extent::Long(variant, _) = &self.extent { Some(variant) } else { None }
    }

    /// It ends early once nothing needs it. What it finds, a refusal too, is kept with the solutions.
    pub fn run(&self) {
        match &self.extent {
            Extent::Brief(variants) => variants.iter().for_each(|variant| self.solutions.try_briefly(variant)),
            Extent::Long(variant, budget) => drop(self.solutions.solve_within(variant, budget)),
        }
    }
}
