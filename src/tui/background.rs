//! The work that must never hold up a frame: long searches, the disk, and watching a previewed file.
//!
//! A send fails only once the other end has gone, and then there is nobody left to tell.

use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};
use std::thread::{self, JoinHandle};

use super::input::Input;
use crate::course::{Event, Student};
use crate::lesson::Course;
use crate::play::{Intent, Note, Search};
use crate::store::{Progress, Watch};

pub(super) fn solve(search: Search, inputs: Sender<Input>) {
    thread::spawn(move || {
        search.run();
        _ = inputs.send(Input::News(Intent::Solved));
    });
}

pub(super) fn watch(mut watch: Watch, inputs: Sender<Input>) {
    thread::spawn(move || {
        while watch.look().is_none_or(|draft| inputs.send(Input::News(Intent::Reload(draft))).is_ok()) {
            thread::sleep(Watch::INTERVAL);
        }
    });
}

enum Job {
    Save(Vec<Event>),
    HandIn(Arc<Course>, Vec<Event>),
}

/// Saves and hands in on a thread, since a classmate's copy or a network folder can keep the disk waiting.
pub(super) struct Keeper {
    jobs: Sender<Job>,
    thread: JoinHandle<()>,
}

impl Keeper {
    pub fn start(mut progress: Progress, student: Student, inputs: Sender<Input>) -> Self {
        let (jobs, waiting) = channel();
        // Even with nothing to save, this makes the student the last one seen, and finds a bad folder.
        _ = jobs.send(Job::Save(Vec::new()));
        let thread = thread::spawn(move || {
            let tell = |intent: Intent| _ = inputs.send(Input::News(intent));
            progress.take_notices().into_iter().map(Intent::Notice).for_each(tell);
            while let Ok(first) = waiting.recv() {
                let (mut events, mut hand_in) = (Vec::new(), None);
                for job in std::iter::once(first).chain(waiting.try_iter()) {
                    match job {
                        Job::Save(more) => events.extend(more),
                        Job::HandIn(course, work) => hand_in = Some((course, work)),
                    }
                }
                progress.save(&student, events);
                if let Some((course, work)) = hand_in {
                    tell(Intent::Reply(
                        progress.hand_in(&student, &course, &work).map_or_else(Note::warning, Note::good),
                    ));
                }
                let late = progress.take_late();
                if !late.is_empty() {
                    tell(Intent::Merge(late));
                }
                progress.take_notices().into_iter().map(Intent::Notice).for_each(tell);
            }
        });
        Self { jobs, thread }
    }

    pub fn save(&self, events: Vec<Event>) {
        _ = self.jobs.send(Job::Save(events));
    }

    pub fn hand_in(&self, course: &Arc<Course>, work: &[Event]) {
        _ = self.jobs.send(Job::HandIn(course.clone(), work.to_vec()));
    }

    /// Waits until all is saved, with one more try at anything that failed.
    pub fn finish(self) {
        self.save(Vec::new());
        drop(self.jobs);
        // A panic there has ended the process already.
        _ = self.thread.join();
    }
}
