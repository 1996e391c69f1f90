//! A family's work, which is kept apart for each value.

use super::Record;
use crate::lessons::lesson::At;
use crate::student::progress::Subject;
use crate::student::progress::work::Work;

impl Record {
    /// Makes `value` the one that this step's work, subject and puzzle are for. False if the step has no such value.
    pub fn choose(&mut self, at: At, value: i64) -> bool {
        let is_known = self.assignment.choose(at, value);
        if is_known {
            self.explored.entry((at, value)).or_insert_with(|| Work::new(&self.assignment, at));
        }
        is_known
    }

    /// Each value that has been chosen, in order, with its work.
    pub fn explored(&self, at: At) -> Vec<(i64, &Work)> {
        self.explored.range((at, i64::MIN)..=(at, i64::MAX)).map(|(&(_, value), work)| (value, work)).collect()
    }

    /// What work on one value of a family is filed under.
    pub fn subject_for(&self, at: At, value: i64) -> Option<Subject> {
        if self.assignment.step(at).is_dealt() {
            return (value > 0).then(|| self.subject_of_round(at, value))?;
        }
        let rules = self.assignment.step(at).family()?.member(value)?.fingerprint.clone();
        let family = &self.places.lesson(&self.assignment.course, at.lesson).subjects[at.step];
        Some(Subject { rules, value: Some(value), twin: false, ..family.clone() })
    }
}
