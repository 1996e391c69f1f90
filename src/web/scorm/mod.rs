//! The page inside a learning platform, by SCORM 1.2. The shell makes the calls; what they say is worked out here.

mod bytes;
mod codec;
mod report;
mod runs;
mod steps;
mod suspend;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::course::{Desk, Event, Record, Student};
use report::Interaction;
use steps::Steps;
use suspend::Unreadable;

/// What the platform said when the page opened.
#[derive(Clone, Default, Deserialize)]
pub(crate) struct Launch {
    pub id: String,
    pub name: String,
    pub suspended: String,
    pub score: String,
}

/// What to tell the platform.
#[derive(Debug, Serialize)]
pub(crate) struct Report {
    pub suspended: String,
    pub score: Option<String>,
    pub completed: bool,
    pub interactions: Vec<Interaction>,
}

/// Why some of the student's work isn't in the platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lack {
    NoRoom,
    Unreadable,
}

pub(super) struct Platform {
    steps: Steps,
    /// The platform's score, where that counts work which its copy had no room for.
    least_score: Option<f64>,
    /// A later release has written there.
    is_off_limits: bool,
    pub lack: Option<Lack>,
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
}

impl Platform {
    /// With the work that the platform has kept. `desks` are the course in each of its languages.
    pub fn open(launch: &Launch, desks: Vec<Desk>, student: &Student) -> (Self, Vec<Event>) {
        let mut platform = Self { steps: Steps::new(desks), least_score: None, is_off_limits: false, lack: None };
        match suspend::resume(&launch.suspended, &platform.steps, student) {
            Ok(kept) => {
                platform.least_score = kept.is_partial.then(|| launch.score.parse().unwrap_or(0.0));
                (platform, kept.events)
            }
            Err(why) => {
                (platform.is_off_limits, platform.lack) = (why == Unreadable::Newer, Some(Lack::Unreadable));
                (platform, Vec::new())
            }
        }
    }

    /// Until the solver has judged all the work, there is no score to give.
    pub fn report(&mut self, record: &Record, events: &[Event], is_judged: bool) -> Option<Report> {
        if self.is_off_limits {
            return None;
        }
        let (suspended, is_whole) = suspend::suspend(events, &self.steps, self.least_score.is_some());
        if !is_whole {
            self.lack = Some(Lack::NoRoom);
        }
        if !is_judged {
            return Some(Report { suspended, score: None, completed: false, interactions: Vec::new() });
        }
        let score = report::score(record).map(|score| score.max(self.least_score.unwrap_or(0.0)));
        Some(Report {
            suspended,
            score: score.map(|score| format!("{score:.2}")),
            completed: report::is_completed(record),
            interactions: report::interactions(record),
        })
    }
}
