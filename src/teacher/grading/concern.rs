//! The sorts of thing that a warning can be about.

use crate::base::text::{Text, t};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Concern {
    Copied,
    SameName,
    SimilarNames,
    Namesakes,
    OtherAccount,
    OtherVariant,
    WrongClock,
    UnreadFile,
}

impl Concern {
    /// Its name in JSON.
    pub fn code(self) -> &'static str {
        match self {
            Self::Copied => "copied",
            Self::SameName => "same-name",
            Self::SimilarNames => "similar-names",
            Self::Namesakes => "namesakes",
            Self::OtherAccount => "other-account",
            Self::OtherVariant => "other-variant",
            Self::WrongClock => "wrong-clock",
            Self::UnreadFile => "unread-file",
        }
    }

    /// A word or two, for a table.
    pub fn note(self) -> Text {
        t!("warning-note", code = self.code())
    }
}
