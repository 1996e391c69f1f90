//! The loop that grades a round: it sorts the files by student, and assesses each student's.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use super::assess::assess;
use super::class::Register;
use super::inbox::Inbox;
use super::matches::Matches;
use super::namesakes::part_namesakes;
use super::replay::Replayer;
use super::{Gradebook, HandInFiles, Host, Round};
use crate::base::text::t;
use crate::lessons::lesson::Course;
use crate::lessons::search::Solutions;

/// About how many times longer it takes to grade a file than to see whose it is.
const GRADING_EFFORT: usize = 20;

pub(crate) fn grade(
    course: Arc<Course>,
    solutions: Arc<Solutions>,
    files: &dyn HandInFiles,
    round: Round,
    host: &mut dyn Host,
) -> Gradebook {
    let mut inbox = Inbox::open(files);
    let mut book = Gradebook::new(Replayer::new(course.clone(), solutions, &round.same, host), round);
    let (done, total) = (AtomicUsize::new(0), inbox.file_count() * (1 + GRADING_EFFORT));
    let advance = |work: usize| done.fetch_add(work, Ordering::Relaxed) + work;
    let register = book.class().map(Register::of);
    let mut matches = Matches::new(&book.round.matches, book.class().zip(register.as_ref()));
    let submissions = inbox.sort(register.as_ref(), &mut matches, || host.show_progress(advance(1), total));
    let same = book.replayer.same.lessons();
    book.idle_settings = matches.into_idle().into_iter().chain(book.replayer.same.refusals()).collect();

    let queue = Mutex::new((submissions.into_iter().enumerate(), &mut inbox));
    let assessed = Mutex::new(BTreeMap::new());
    let grade_next = || {
        let (index, files, work) = {
            let (submissions, inbox) = &mut *queue.lock().ok()?;
            let (index, submission) = submissions.next()?;
            (index, submission.file_count(), inbox.read(submission, &course, &same))
        };
        let papers = work
            .into_iter()
            .flat_map(|work| part_namesakes(work, &book.replayer))
            .map(|work| assess(work, &book.replayer, &book.round));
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
    let idle = book.replayer.same.idle(&used, &renamed).into_iter();
    book.idle_settings.extend(idle.map(|place| t!("same-idle", name = &book.round.same[place])));
    book
}
