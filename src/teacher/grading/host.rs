//! What grading asks of the program that it runs in.

use std::sync::Arc;

use crate::lessons::lesson::At;
use crate::lessons::search::{Searchable, Solutions};
use crate::puzzles::any_puzzle::Solution;

pub(crate) trait Host {
    /// Calls `grade_next` until it gives None, on as many threads as it likes. It gives how much of `total` is done.
    fn repeat(&mut self, grade_next: &(dyn Fn() -> Option<usize> + Sync), _total: usize) {
        while grade_next().is_some() {}
    }

    /// None for a puzzle that is too large, which holds up only the work on it.
    fn solve(&mut self, solutions: &Solutions, _: At, subject: &dyn Searchable) -> Option<Arc<Solution>> {
        solutions.solve(subject).ok()
    }

    fn show_progress(&mut self, _done: usize, _total: usize) {}
}

pub(crate) struct OneThread;

impl Host for OneThread {}
