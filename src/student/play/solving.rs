//! When to solve: only what is on show or has a result to give, and one long search at a time.

use std::sync::Arc;

use super::search::{Extent, Search};
use super::{Blocked, Effect, Mode, Play};
use crate::lessons::lesson::At;
use crate::lessons::search::{SearchKey, Searchable};
use crate::puzzles::any_puzzle::Solution;
use crate::puzzles::solver::Budget;

/// The long search under way.
pub(super) struct Running {
    key: SearchKey,
    budget: Arc<Budget>,
}

impl Running {
    fn is_of(&self, subject: &dyn Searchable) -> bool {
        self.key == subject.search_key()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.budget.cancel();
    }
}

impl Play {
    /// Whether something on show lacks the solver's answer. A face that prints only once waits for it.
    pub fn is_waiting(&self) -> bool {
        let here = self.session.at();
        let lacks_own = self.needs_own_solution() && matches!(self.solution(), Err(Blocked::NotYet));
        let listed = if matches!(self.mode, Mode::List(_)) { self.marked_steps() } else { vec![here] };
        let lacks_numbers = self.lacking_numbers(here).next().is_some();
        self.awaited.is_some() || lacks_own || lacks_numbers || !self.lacking_for_results(listed).is_empty()
    }

    /// Whether no result of the course still waits for the solver, so that a score can be reported.
    pub fn has_every_result(&self) -> bool {
        self.lacking_for_results(self.course().steps().collect()).is_empty()
    }

    /// Whether a long search is under way, whose progress a face may redraw.
    pub fn is_solving(&self) -> bool {
        self.running.is_some()
    }

    /// This step's solution, or why it isn't here.
    pub(super) fn solution(&self) -> Result<Arc<Solution>, Blocked> {
        self.attempt()?;
        let (assignment, at) = (self.assignment(), self.session.at());
        assignment.solution(at).ok_or_else(|| {
            match assignment.variant(at).and_then(|variant| assignment.solutions.failure(variant)) {
                Some(_) => Blocked::Because(self.session.why_unsolved(at)),
                None => Blocked::NotYet,
            }
        })
    }

    /// The positions found so far, while this step's own puzzle is being solved.
    pub(super) fn solving(&self) -> Option<u64> {
        let (running, own) = (self.running.as_ref()?, self.assignment().variant(self.session.at())?);
        running.is_of(own).then(|| running.budget.found())
    }

    pub(super) fn ask_for_searches(&mut self) {
        let solutions = self.assignment().solutions.clone();
        let (slow, untried): (Vec<_>, Vec<_>) =
            self.wanted().into_iter().map(Searchable::to_shared).partition(|it| solutions.is_slow(&**it));
        let extent = match slow.into_iter().next() {
            _ if !untried.is_empty() => Extent::Brief(untried),
            Some(first) if self.running.as_ref().is_some_and(|running| running.is_of(&*first)) => return,
            Some(first) => {
                let budget = Arc::new(Budget::new(solutions.max_positions).shared());
                self.running = Some(Running { key: first.search_key(), budget: budget.clone() });
                Extent::Long(first, budget)
            }
            None => return self.running = None,
        };
        self.effects.push(Effect::Solve(Search { solutions, extent }));
    }

    /// The puzzles whose numbers the step quotes or asks for, and which the solver has yet to answer for.
    pub(super) fn lacking_numbers(&self, at: At) -> impl Iterator<Item = &dyn Searchable> {
        let assignment = self.assignment();
        assignment.searches_quoted(at).into_iter().filter(|&subject| !assignment.solutions.is_settled(subject))
    }

    /// The most pressing first.
    fn wanted(&self) -> Vec<&dyn Searchable> {
        let (assignment, here) = (self.assignment(), self.session.at());
        let mut wanted: Vec<&dyn Searchable> = self.lacking_numbers(here).collect();
        if let Err(Blocked::NotYet) = self.solution() {
            wanted.extend(assignment.variant(here).map(|variant| variant as &dyn Searchable));
        }
        wanted.extend(self.lacking_for_results(self.marked_steps()));
        wanted
    }

    /// The steps whose results are on show, or are reported.
    fn marked_steps(&self) -> Vec<At> {
        let course = self.course();
        if self.setup.keeps_score || matches!(self.mode, Mode::List(_)) {
            course.steps().collect()
        } else {
            course.steps_of(self.session.at().lesson).collect()
        }
    }

    fn lacking_for_results(&self, steps: Vec<At>) -> Vec<&dyn Searchable> {
        let (record, solutions) = (&self.session.record, &self.assignment().solutions);
        let needed = steps.into_iter().flat_map(|at| record.searches_to_judge_by(at));
        needed.filter(|&subject| !solutions.is_settled(subject)).collect()
    }
}
