//! The work that must never hold up a frame: solving, saving and watching a previewed file.

use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::input::Input;
use crate::course::{Event, Student};
use crate::lesson::Solutions;
use crate::solver::Budget;
use crate::store::{Progress, Watch};

/// Solves one large puzzle at a time, and drops it as soon as the screen stops asking for it.
pub(super) struct Solver {
    inputs: Sender<Input>,
    /// The puzzle's fingerprint, and the search's budget.
    job: Option<(String, Arc<Budget>)>,
}

impl Solver {
    pub const REPORTS_EVERY: Duration = Duration::from_millis(100);

    pub fn new(inputs: Sender<Input>) -> Self {
        Self { inputs, job: None }
    }

    /// The positions found so far, while a search is under way.
    pub fn found(&self) -> Option<u64> {
        self.job.as_ref().map(|(_, budget)| budget.found())
    }

    /// Takes up what the last frame asked for and didn't get.
    pub fn follow(&mut self, solutions: &Arc<Solutions>) {
        let wanted = solutions.take_wanted().into_iter().next();
        if wanted.as_ref().map(|variant| &variant.fingerprint) == self.job.as_ref().map(|(fingerprint, _)| fingerprint)
        {
            return;
        }
        self.job.take().iter().for_each(|(_, budget)| budget.cancel());
        let Some(variant) = wanted else { return };
        let (budget, solutions, inputs) =
            (Arc::new(Budget::new(solutions.max_positions)), solutions.clone(), self.inputs.clone());
        self.job = Some((variant.fingerprint.clone(), budget.clone()));
        thread::spawn(move || {
            _ = solutions.solve_within(&variant, &budget);
            inputs.send(Input::Tick).is_ok()
        });
    }
}

/// Saves on a thread, since a classmate's copy or a network folder can keep the database waiting.
pub(super) struct Saver {
    events: Sender<Vec<Event>>,
    thread: JoinHandle<()>,
}

impl Saver {
    pub fn start(mut progress: Progress, student: Student, inputs: Sender<Input>) -> Self {
        let (events, batches) = channel::<Vec<Event>>();
        // Even with nothing to save, this makes the student the last one seen, and finds a bad folder.
        _ = events.send(Vec::new());
        let thread = thread::spawn(move || {
            while let Ok(first) = batches.recv() {
                progress.save(&student, first.into_iter().chain(batches.try_iter().flatten()).collect());
                progress.take_notices().into_iter().for_each(|notice| _ = inputs.send(Input::Notice(notice)));
            }
        });
        Self { events, thread }
    }

    pub fn save(&self, events: Vec<Event>) {
        if !events.is_empty() {
            _ = self.events.send(events);
        }
    }

    /// Waits until all is saved, with one more try at anything that failed.
    pub fn finish(self, events: Vec<Event>) {
        _ = self.events.send(events);
        drop(self.events);
        _ = self.thread.join();
    }
}

pub(super) fn watch(mut watch: Watch, inputs: Sender<Input>) {
    thread::spawn(move || {
        while watch.look().is_none_or(|draft| inputs.send(Input::Draft(draft)).is_ok()) {
            thread::sleep(Watch::INTERVAL);
        }
    });
}
