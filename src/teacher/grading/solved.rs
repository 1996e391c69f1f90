//! The solutions of a whole course, at hand for as long as a class's work is held against them.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::host::Host;
use crate::lessons::lesson::{Course, Variant};
use crate::lessons::search::Solutions;
use crate::puzzles::any_puzzle::Solution;

/// By fingerprint. [`Solutions`] may drop a large table, and would then solve it for each student.
pub(crate) struct Solved(HashMap<String, Arc<Solution>>);

impl Solved {
    pub fn new(course: &Course, solutions: &Solutions, host: &mut dyn Host) -> Self {
        let (mut solved, mut tried) = (HashMap::new(), HashSet::new());
        for at in course.steps() {
            for subject in course.step(at).searches() {
                if tried.insert(subject.search_key())
                    && let Some(solution) = host.solve(solutions, at, subject)
                {
                    solved.insert(subject.search_key().fingerprint, solution);
                }
            }
        }
        Self(solved)
    }

    pub fn get(&self, variant: &Variant) -> Option<&Arc<Solution>> {
        self.0.get(&variant.fingerprint)
    }
}
