//! The work that must never hold up a frame: long searches, the disk, and watching a previewed file.
//!
//! A send fails only once the other end has gone, and then there is nobody left to tell.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::input::Input;
use crate::faces::files::Watch;
use crate::lessons::lesson::Course;
use crate::student::play::{Intent, Note, Search};
use crate::student::progress::{Event, Student};
use crate::student::storage::ProgressStore;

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
pub(super) struct Saver {
    jobs: Sender<Job>,
    thread: JoinHandle<()>,
    /// Nothing is sent on it, and it closes when the thread ends.
    ended: Receiver<()>,
}

impl Saver {
    pub fn start(mut progress: ProgressStore, student: Student, inputs: Sender<Input>) -> Self {
        let (jobs, waiting) = channel();
        // Even with nothing to save, this makes the student the last one seen, and finds a bad folder.
        _ = jobs.send(Job::Save(Vec::new()));
        let (running, ended) = channel();
        let thread = thread::spawn(move || {
            let _running = running;
            let tell = |intent: Intent| _ = inputs.send(Input::News(intent));
            let opening = progress.take_notices();
            let mut is_awaited = !opening.is_empty();
            opening.into_iter().map(Intent::Notice).for_each(tell);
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
                if std::mem::take(&mut is_awaited) || !late.is_empty() {
                    tell(Intent::Merge(late));
                }
                progress.take_notices().into_iter().map(Intent::Notice).for_each(tell);
            }
        });
        Self { jobs, thread, ended }
    }

    pub fn save(&self, events: Vec<Event>) {
        _ = self.jobs.send(Job::Save(events));
    }

    pub fn hand_in(&self, course: &Arc<Course>, work: &[Event]) {
        _ = self.jobs.send(Job::HandIn(course.clone(), work.to_vec()));
    }

    /// Waits until all is saved, with one more try at anything that failed. `explain` is called if that
    /// takes long enough to look like a hang.
    pub fn finish(self, explain: impl FnOnce()) {
        self.save(Vec::new());
        drop(self.jobs);
        if self.ended.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout) {
            explain();
        }
        // A panic there has ended the process already.
        _ = self.thread.join();
    }
}
