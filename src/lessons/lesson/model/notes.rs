//! `for_teacher`: a few lines about a lesson, which students never get.

/// The lesson's key that holds them.
pub(crate) const NOTES_KEY: &str = "for_teacher";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Idea,
    Age,
    Time,
    /// The mistake that students usually make.
    Slip,
    /// A question for the room.
    Ask,
}

/// Markdown texts, in the order of [`Topic::KEYS`].
pub(crate) type Notes = Vec<(Topic, String)>;

impl Topic {
    pub(in crate::lessons) const KEYS: [(&str, Self); 5] =
        [("idea", Self::Idea), ("age", Self::Age), ("time", Self::Time), ("slip", Self::Slip), ("ask", Self::Ask)];
}
