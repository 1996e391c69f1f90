//! What a student did, as an append-only list. Progress and hand-ins both store these, so a field
//! or an action is never renamed, and a new action needs a new version of both formats.
//! `docs/records.md` describes them.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use crate::game::Player;
use crate::lesson::{Course, Lesson};
use crate::text::fold;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Event {
    /// Milliseconds since 1970, but always later than every event known when it was made, so that
    /// a wrong clock can't reorder a student's work.
    pub at: i64,
    pub id: EventId,
    pub subject: Arc<Subject>,
    pub action: Action,
}

/// A sitting is one run of the program, with a random number for its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct EventId {
    pub sitting: u64,
    pub number: u32,
}

/// The step that an event is about.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Subject {
    pub lesson: String,
    pub step: String,
    /// The step's fingerprint; empty for a page.
    pub rules: String,
    /// Another step of the lesson had the same fingerprint, so only the id tells them apart.
    pub twin: bool,
    /// In a family, the value that was played. `rules` are then that value's puzzle's.
    pub value: Option<i64>,
    pub clues: Clues,
}

/// What finds a step again after the lesson has been edited. Format 1 has none.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Clues {
    /// A digest of the step's text, or of its title if it has no text.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
    /// A digest of its title and its choices. Every task that has clues has this one.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub frame: String,
    /// Another task had the same text.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub shared: bool,
    /// Its number, from 1, among steps with the same text, frame and rules, if there were others.
    #[serde(skip_serializing_if = "is_zero")]
    pub repeat: usize,
    /// The fingerprint of the puzzle that a question's answer comes from.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub about: String,
    /// A digest of all the lesson's steps, if it had no `id`.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub outline: String,
}

impl Clues {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub(crate) enum Action {
    /// The student came to this step.
    Visit,
    Move {
        #[serde(rename = "move")]
        text: String,
    },
    /// Counted in moves, so that it means the same if `auto` is changed.
    Undo {
        moves: usize,
    },
    Restart,
    /// The moves that stood when this sitting took up an earlier one's attempt. With it each
    /// sitting replays on its own, even where two went on from one place on different machines.
    Resume {
        moves: Vec<String>,
    },
    Hint {
        gives: Gives,
    },
    Solution,
    Map,
    /// The claim that it can't be done.
    Impossible,
    Answer {
        answer: String,
    },
    /// Begins an attempt at a game. Before a `Resume`, it says who made the first of those moves.
    Start {
        first: Player,
    },
    /// The computer's move in a game. `Undo` and `Resume` count it like any other.
    Reply {
        #[serde(rename = "move")]
        text: String,
    },
}

/// What a hint told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Gives {
    Author,
    Distance,
    Impossibility,
    Piece,
    Move,
    /// In a game, who wins from the start.
    Winner,
}

/// Which of a course's lessons some work was done on: the one with its id, or else the same steps
/// under a name such as a second download gets. A copy with a name of its own was made to be kept apart.
pub(super) struct LessonFinder<'a> {
    course: &'a Course,
    by_id: HashMap<String, usize>,
    outlines: OnceCell<Vec<String>>,
}

impl<'a> LessonFinder<'a> {
    pub fn new(course: &'a Course) -> Self {
        let by_id = course.lessons.iter().enumerate().map(|(index, lesson)| (fold(&lesson.id), index)).collect();
        Self { course, by_id, outlines: OnceCell::new() }
    }

    pub fn find(&self, subject: &Subject) -> Option<usize> {
        let by_id = self.by_id.get(&fold(&subject.lesson)).copied();
        if by_id.is_some() || subject.clues.outline.is_empty() {
            return by_id;
        }
        let outlines = self.outlines.get_or_init(|| self.course.lessons.iter().map(Lesson::outline).collect());
        let is_copy = |(lesson, outline): (&Lesson, &String)| {
            *outline == subject.clues.outline && are_names_alike(&lesson.id, &subject.lesson)
        };
        self.course.lessons.iter().zip(outlines).position(is_copy)
    }
}

/// Whether one holds the other, as in `week` and `week-2`.
pub(super) fn are_names_alike(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(fold);
    one.contains(&other) || other.contains(&one)
}

/// The events that are about `course`'s lessons, whether or not their rules have since changed.
pub(crate) fn events_of<'a>(course: &Course, events: &'a [Event]) -> impl Iterator<Item = &'a Event> + use<'a> {
    let lessons = LessonFinder::new(course);
    let runs = events.chunk_by(|one, next| one.subject == next.subject);
    runs.filter(|run| lessons.find(&run[0].subject).is_some()).collect::<Vec<_>>().into_iter().flatten()
}

/// The union of some events, in the order of replay. It is the same whatever order they came in.
pub(crate) fn merge(mut events: Vec<Event>) -> Vec<Event> {
    events.sort_unstable_by(|a, b| a.id.cmp(&b.id).then_with(|| a.cmp(b)));
    events.dedup_by_key(|event| event.id);
    events.sort();
    events
}
