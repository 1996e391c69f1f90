//! One round of marking: what the teacher says of it, and the loop that grades it.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use super::class::Register;
use super::inbox::Inbox;
use super::matches::Matches;
use super::same::Same;
use super::{ClassList, Due, Files, Gradebook, Match, Zone};
use crate::base::text::{Text, t};
use crate::lessons::lesson::{At, Course};
use crate::lessons::search::{Searchable, Solutions};
use crate::puzzles::any_puzzle::Solution;

/// About how many times longer it takes to grade a file than to see whose it is.
const GRADING_EFFORT: usize = 20;

/// What the teacher says of one round of work, beside the files.
pub(crate) struct Round {
    pub class: Option<ClassList>,
    pub due: Option<Due>,
    pub zone: Zone,
    /// The moment of grading, in milliseconds since 1970. No work was done after it.
    pub now: i64,
    pub matches: Vec<Match>,
    /// The steps and lessons that have changed and are still the same: `STEP`, `LESSON`, `OLD=NEW` or `OLD=`.
    pub same: Vec<String>,
}

/// What grading asks of the program that it runs in.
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

impl Round {
    /// Why some of the settings name no row, step or lesson. Grading passes over those.
    pub fn refusals(&self, course: &Course) -> Vec<Text> {
        let register = self.class.as_ref().filter(|_| !self.matches.is_empty()).map(Register::of);
        let matches = Matches::new(&self.matches, self.class.as_ref().zip(register.as_ref()));
        matches.refused.into_iter().chain(Same::read(course, &self.same).refusals()).collect()
    }
}

pub(crate) fn grade(
    course: Arc<Course>,
    solutions: Arc<Solutions>,
    files: &dyn Files,
    round: Round,
    host: &mut dyn Host,
) -> Gradebook {
    let mut inbox = Inbox::open(files);
    let mut book = Gradebook::new(course.clone(), solutions, round, host);
    let (done, total) = (AtomicUsize::new(0), inbox.file_count() * (1 + GRADING_EFFORT));
    let advance = |work: usize| done.fetch_add(work, Ordering::Relaxed) + work;
    let register = book.class().map(Register::of);
    let mut matches = Matches::new(&book.round.matches, book.class().zip(register.as_ref()));
    let submissions = inbox.sort(register.as_ref(), &mut matches, || host.show_progress(advance(1), total));
    let same = book.same.lessons();
    book.idle_settings = matches.into_idle().into_iter().chain(book.same.refusals()).collect();

    let queue = Mutex::new((submissions.into_iter().enumerate(), &mut inbox));
    let assessed = Mutex::new(BTreeMap::new());
    let grade_next = || {
        let (index, files, work) = {
            let (submissions, inbox) = &mut *queue.lock().ok()?;
            let (index, submission) = submissions.next()?;
            (index, submission.file_count(), inbox.read(submission, &course, &same))
        };
        let papers = work.into_iter().flat_map(|work| book.part_namesakes(work)).map(|work| book.assess(work));
        let papers: Vec<_> = papers.collect();
        assessed.lock().ok()?.insert(index, papers);
        Some(advance(files * GRADING_EFFORT))
    };
    host.repeat(&grade_next, total);
    book.left_out = std::mem::take(&mut inbox.left_out);
    let renamed = std::mem::take(&mut inbox.renamed);
    book.rejected = inbox.into_rejected();
    // In the submissions' order, so that no report depends on which thread was quicker.
    book.close(assessed.into_inner().unwrap_or_else(PoisonError::into_inner).into_values().flatten());
    let used = book.papers.iter().flat_map(|paper| &paper.settings).copied().collect();
    let idle = book.same.idle(&used, &renamed).into_iter();
    book.idle_settings.extend(idle.map(|place| t!("same-idle", name = &book.round.same[place])));
    book
}
