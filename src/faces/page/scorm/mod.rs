//! The page inside a learning platform, by SCORM 1.2. The shell makes the calls; what they say is worked out here.

mod actions;
mod bytes;
mod codec;
#[cfg(fuzzing)]
pub(crate) mod invariants;
mod report;
mod runs;
mod sketch;
mod steps;
mod suspend;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

pub(super) use suspend::attempt_in;

use crate::student::progress::{Action, Assignment, Event, EventId, Record, Student};
use report::Interaction;
use steps::Steps;
use suspend::Suspended;

/// A random name for one attempt. Format 1 had none, and its one attempt is 0.
pub(super) type Attempt = u32;

/// What the platform said when the page opened.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Launch {
    pub id: String,
    pub name: String,
    pub suspended: String,
    pub score: String,
    pub mode: String,
    pub entry: String,
}

/// What to tell the platform. What is absent stays as the platform has it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Report {
    pub suspended: Option<String>,
    pub score: Option<String>,
    pub completed: bool,
    pub interactions: Vec<Interaction>,
}

/// Why the page and the platform don't have the same work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lack {
    NoRoom,
    Unreadable,
    /// Some of the platform's belongs to no step of the course as it is now.
    Unplaced,
}

pub(super) struct Platform {
    steps: Steps,
    attempt: Attempt,
    /// As the page found it.
    found: Suspended,
    found_score: Option<f64>,
    /// All the events that there were then, in the platform or in this browser.
    earlier: HashSet<EventId>,
    is_practice: bool,
    has_no_room: bool,
}

impl Launch {
    /// `Last, First` and `First Last` are one student, with one variant.
    pub(super) fn student(&self) -> Option<Student> {
        let name = match self.name.split_once(',') {
            Some((last, first)) => format!("{first} {last}"),
            None => self.name.clone(),
        };
        Student::new(&name).or_else(|_| Student::new(&self.id)).ok()
    }

    pub(super) fn is_practice(&self) -> bool {
        ["review", "browse"].contains(&self.mode.as_str())
    }
}

impl Platform {
    /// With the work that the platform has kept. `assignments` are the course in each of its languages.
    pub fn open(
        launch: &Launch,
        attempt: Attempt,
        assignments: Vec<Assignment>,
        student: &Student,
        in_browser: &[Event],
    ) -> (Self, Vec<Event>) {
        let steps = Steps::new(assignments);
        let found = suspend::resume(&launch.suspended, &steps, student);
        let (events, found_score) = (found.events.clone(), launch.score.trim().parse().ok());
        let earlier = events.iter().chain(in_browser).map(|event| event.id).collect();
        let is_practice = launch.is_practice();
        (Self { steps, attempt, found, found_score, earlier, is_practice, has_no_room: false }, events)
    }

    pub fn lacks(&self) -> impl Iterator<Item = Lack> {
        self.found.lack.into_iter().chain(self.has_no_room.then_some(Lack::NoRoom))
    }

    /// Until the solver has judged all the work, there is no score to give.
    pub fn report(&mut self, record: &Record, events: &[Event], is_judged: bool) -> Option<Report> {
        // A later release has written there.
        if self.found.is_newer || self.is_practice {
            return None;
        }
        let news = self.news(events);
        let mut report = Report { suspended: None, score: None, completed: false, interactions: Vec::new() };
        if !news.is_empty() || self.found.lack.is_none() {
            let is_whole;
            (report.suspended, is_whole) = suspend::suspend(events, &self.steps, self.attempt, &self.found);
            self.has_no_room = !is_whole;
        }
        if is_judged && !news.is_empty() {
            // Work that isn't here may have earned the platform's score, and a page that is only opened lowers nothing.
            let is_only_opened = news.iter().all(|event| self.earlier.contains(&event.id));
            let must_keep = is_only_opened || self.found.is_partial || self.found.lack.is_some();
            let least = self.found_score.filter(|_| must_keep).unwrap_or(0.0);
            report.score = report::score(record).map(|score| format!("{:.2}", score.max(least)));
            report.completed = report::is_completed(record);
            report.interactions = report::interactions(record, &news);
        }
        Some(report)
    }

    /// The work that the platform lacked. It may hold a short line in place of older play, so the ids alone can't tell.
    fn news<'a>(&self, events: &'a [Event]) -> Vec<&'a Event> {
        let is_work = |event: &&Event| event.action != Action::Visit;
        let held: Vec<&Event> = self.found.events.iter().filter(is_work).collect();
        let ids: HashSet<EventId> = held.iter().map(|event| event.id).collect();
        let steps: HashSet<_> = held.iter().map(|event| (&event.subject.lesson, &event.subject.step)).collect();
        let until = held.iter().map(|event| event.at).max().unwrap_or(i64::MIN);
        let is_new = |event: &&Event| {
            let has_step = || steps.contains(&(&event.subject.lesson, &event.subject.step));
            let is_covered = self.earlier.contains(&event.id) && event.at <= until && has_step();
            !ids.contains(&event.id) && !is_covered && self.steps.owner_of(&event.subject).is_some()
        };
        events.iter().filter(is_work).filter(is_new).collect()
    }
}
