//! The solutions of a whole course, at hand for as long as a class's work is held against them.

use std::collections::HashSet;
use std::sync::Arc;

use super::host::Host;
use crate::lessons::lesson::{Course, Variant};
use crate::lessons::search::Solutions;
use crate::puzzles::any_puzzle::Solution;

/// By fingerprint. [`Solutions`] may drop a large table, and would then solve it for each student.
pub(crate) struct Solved {
    solutions: Arc<Solutions>,
    known: elsa::sync::FrozenMap<String, Arc<Solution>>,
}

impl Solved {
    pub fn new(course: &Course, solutions: &Arc<Solutions>, host: &mut dyn Host) -> Self {
        let (known, mut tried) = (elsa::sync::FrozenMap::new(), HashSet::new());
        for at in course.all_steps() {
            for subject in course.step(at).searches() {
                if tried.insert(subject.search_key())
                    && let Some(solution) = host.solve(solutions, at, subject)
                {
                    known.insert(subject.search_key().fingerprint, solution);
                }
            }
        }
        Self { solutions: solutions.clone(), known }
    }

    pub fn shared(&self, variant: &Variant) -> Option<Arc<Solution>> {
        self.get(variant).and_then(|_| self.known.map_get(&variant.fingerprint, Arc::clone))
    }

    /// A deal is solved when it is first wanted.
    pub fn get(&self, variant: &Variant) -> Option<&Solution> {
        self.known.get(&variant.fingerprint).or_else(|| {
            let solution = variant.dealt().and_then(|_| self.solutions.solve(variant).ok())?;
            Some(self.known.insert(variant.fingerprint.clone(), solution))
        })
    }
}
