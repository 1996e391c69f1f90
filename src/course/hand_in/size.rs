//! How large a hand-in may be, for the one who writes it and the one who reads it alike.

use super::HandIn;
use crate::course::{Action, Event};
use crate::lesson::Course;
use crate::text::{Text, t};

pub(crate) const LARGEST_BYTES: usize = 16 << 20;
/// For one student, over all their files. It bounds the cost of a replay.
const MOST_EVENTS: usize = 500_000;

pub(crate) fn too_large() -> Text {
    t!("hand-in-too-large", limit = LARGEST_BYTES >> 20)
}

/// Adds `events` to a student's count so far, unless that passes the limit. Each resumed move counts
/// as an event, and a long text as several.
pub(crate) fn count_within_limit<'a>(
    so_far: usize,
    events: impl IntoIterator<Item = &'a Event>,
) -> Result<usize, Text> {
    const BYTES_PER_EVENT: usize = 256;
    let weigh = |text: &String| 1 + text.len() / BYTES_PER_EVENT;
    let weight = |event: &Event| match &event.action {
        Action::Resume { moves } => 1 + moves.iter().map(weigh).sum::<usize>(),
        Action::Move { text } | Action::Reply { text } | Action::Answer { answer: text } => weigh(text),
        _ => 1,
    };
    let count = so_far + events.into_iter().map(weight).sum::<usize>();
    if count > MOST_EVENTS { Err(t!("hand-in-too-much-work", limit = MOST_EVENTS)) } else { Ok(count) }
}

impl HandIn {
    /// Makes sure that `grade` will take it, and gives what the student should be told of that.
    pub fn fit(&mut self, _course: &Course) -> Result<Option<Text>, Text> {
        if self.fits() { Ok(None) } else { Err(t!("hand-in-cannot-fit")) }
    }

    fn fits(&self) -> bool {
        count_within_limit(0, &self.events).is_ok() && self.to_json().len() <= LARGEST_BYTES
    }
}
