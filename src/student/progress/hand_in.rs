//! A student's work as one readable JSON text. `docs/records.md` describes the format.
//!
//! It has no checksum, since none could keep a student from editing it. Grading replays the moves.

mod read;
mod renamed;
mod same;
mod size;
mod write;

pub(crate) use renamed::LeftOut;
pub(crate) use size::{LARGEST_BYTES, count_within_limit, too_large};

use super::{Action, Event, Student, events_of, merge};
use crate::base::text::clean_line;
use crate::lessons::lesson::Course;

/// The newest format that this release reads, and the one that it writes.
const FORMAT: u64 = 3;
const MARK: &str = "fewest hand-in";

pub(crate) struct HandIn {
    pub student: Student,
    /// The ids of the course's lessons, which tell whose course it is even before any work is done.
    pub lessons: Vec<String>,
    /// In the order of replay.
    pub events: Vec<Event>,
}

impl HandIn {
    /// The student's work on this course's lessons, with any that was set aside.
    pub fn new(student: &Student, course: &Course, events: &[Event]) -> Self {
        let events = events_of(course, events).filter(|event| event.action != Action::Visit);
        let lessons = course.lessons.iter().map(|lesson| lesson.id.clone()).collect();
        Self { student: student.clone(), lessons, events: events.cloned().collect() }
    }

    /// Takes in the same student's other hand-in, which may hold work done elsewhere.
    pub fn merge(&mut self, other: Self) {
        let known: std::collections::HashSet<_> = self.events.iter().map(|event| event.id).collect();
        self.events.extend(other.events.into_iter().filter(|event| !known.contains(&event.id)));
        self.events = merge(std::mem::take(&mut self.events));
        let more: Vec<String> = other.lessons.into_iter().filter(|id| !self.lessons.contains(id)).collect();
        self.lessons.extend(more);
    }

    /// A name that every file system takes, and that can't lead out of the folder.
    pub fn file_name(&self) -> String {
        let allowed = |character: char| {
            if crate::puzzles::expression::is_name_character(character) || " -'".contains(character) {
                character
            } else {
                '_'
            }
        };
        let stem: String = self.student.name.chars().take(60).map(allowed).collect();
        let device = stem.to_lowercase();
        let is_device = matches!(
            device.trim_end_matches(|c: char| c.is_ascii_digit()),
            "con" | "prn" | "aux" | "nul" | "com" | "lpt"
        );
        format!("{stem}{}.json", if is_device { "_" } else { "" })
    }
}

/// Text from a file that anyone may have edited, made harmless and no longer than fewest writes it.
fn tamed(text: &str, most_characters: usize) -> String {
    clean_line(head(text, most_characters))
}

fn head(text: &str, characters: usize) -> &str {
    text.char_indices().nth(characters).map_or(text, |(end, _)| &text[..end])
}
