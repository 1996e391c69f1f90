//! What a student did, as an append-only list. Progress and hand-ins both store these, so a field
//! or an action is never renamed, and a new action needs a new version of both formats.
//! `docs/records.md` describes them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::clues::Clues;
pub(crate) use crate::puzzles::any_puzzle::Player;

/// Of the drafts that follow each other within one minute of the clock, only the last is kept. The rest show what
/// stood at a due time.
const MINUTE: i64 = 60_000;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Event {
    /// Milliseconds since 1970, but always later than every event known when it was made, so that
    /// a wrong clock can't reorder a student's work.
    pub at: i64,
    pub id: EventId,
    pub subject: Arc<Subject>,
    pub action: Action,
    /// What the clock said, where `at` had to be later. Formats 1 and 2 have none.
    pub clock: Option<i64>,
}

impl Event {
    /// When it happened, by the clock of the student's device.
    pub fn time_of_day(&self) -> i64 {
        self.clock.unwrap_or(self.at)
    }

    /// Whether `earlier`, which came just before it, need no longer be kept.
    pub fn supersedes(&self, earlier: &Self) -> bool {
        matches!((&self.action, &earlier.action), (Action::Draft { .. }, Action::Draft { .. }))
            && self.id.sitting == earlier.id.sitting
            && self.id.number > earlier.id.number
            && self.subject == earlier.subject
            && self.time_of_day().div_euclid(MINUTE) == earlier.time_of_day().div_euclid(MINUTE)
    }

    /// Adds it to a sitting's events.
    pub fn append_to(self, events: &mut Vec<Self>) {
        events.pop_if(|last| self.supersedes(last));
        events.push(self);
    }

    /// Whether it can bear on a step's result. A draft does only in a test.
    pub fn is_work(&self) -> bool {
        match self.action {
            Action::Visit | Action::Model | Action::Finish => false,
            Action::Draft { .. } => self.subject.clues.test,
            _ => true,
        }
    }

    pub fn is_draft(&self) -> bool {
        matches!(self.action, Action::Draft { .. })
    }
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
    /// Empty for an event about the whole lesson.
    pub step: String,
    /// The step's fingerprint; empty for a page, and [`crate::lessons::lesson::KEYLESS`] for a question whose key the page lacked.
    pub rules: String,
    /// Another step of the lesson had the same fingerprint, so only the id tells them apart.
    pub twin: bool,
    /// In a family, the value that was played, and for a deal after the first, its round. `rules` are then that one's.
    pub value: Option<i64>,
    pub clues: Clues,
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
    /// All that is typed or ticked so far. In a test it is the answer.
    Draft {
        draft: String,
    },
    /// The student was shown an open question's model answer.
    Model,
    /// The student is done with the lesson. In a test, nothing after it counts.
    Finish,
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

/// The union of some events, in the order of replay. It is the same whatever order they came in.
pub(crate) fn merge(mut events: Vec<Event>) -> Vec<Event> {
    events.sort_unstable_by(|a, b| a.id.cmp(&b.id).then_with(|| a.cmp(b)));
    events.dedup_by_key(|event| event.id);
    events.dedup_by(|later, earlier| {
        let supersedes = later.supersedes(earlier);
        if supersedes {
            std::mem::swap(later, earlier);
        }
        supersedes
    });
    events.sort();
    events
}
