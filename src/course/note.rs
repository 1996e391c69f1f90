//! What the course has to say to the student, for either face to show.

use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Good,
    /// The goal, or a right answer.
    Win,
    Warning,
}

#[derive(Clone, Debug)]
pub(crate) enum Note {
    Said(Tone, Text),
    /// A hint that gives a move, worded for a student who types it and for one who points.
    Move {
        typed: Text,
        pointed: Text,
    },
    /// The author's own Markdown.
    Written(String),
}

impl Note {
    pub fn plain(text: Text) -> Self {
        Self::Said(Tone::Plain, text)
    }

    pub fn warning(text: Text) -> Self {
        Self::Said(Tone::Warning, text)
    }
}
