//! From a pile of files to a class and its marks. It reads no disk and no clock, so the command and the
//! teacher's page give the same results.

mod class;
mod copies;
mod gradebook;
mod inbox;
mod marked;
mod names;
mod not_counted;
mod open;
mod paper;
mod replay;
mod sheet;
mod time;
mod trouble;
mod warning;

use std::sync::Arc;

pub(crate) use class::ClassList;
pub(crate) use gradebook::{Gradebook, Row};
pub(crate) use inbox::{Files, Inbox, Listing, Source, holds_hand_ins};
pub(crate) use marked::Marked;
pub(crate) use not_counted::{Cause, NotCounted};
pub(crate) use open::OpenAnswer;
pub(crate) use paper::{Mark, Mistake, Paper};
pub(crate) use sheet::LARGEST_SHEET_BYTES;
pub(crate) use time::{Due, Zone};
pub(crate) use trouble::{CommonMistake, Trouble};
pub(crate) use warning::{Concern, Warning};

use crate::lesson::{Course, Solutions};

/// What the teacher says of one round of work, beside the files.
pub(crate) struct Round {
    pub class: Option<ClassList>,
    pub due: Option<Due>,
    pub zone: Zone,
}

/// The whole of grading, on one thread.
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "the command replays on several threads"))]
pub(crate) fn grade(course: Arc<Course>, solutions: Arc<Solutions>, files: &dyn Files, round: Round) -> Gradebook {
    let mut book = Gradebook::new(course.clone(), solutions.clone(), round, |_, variant| solutions.solve(variant).ok());
    let mut inbox = Inbox::open(files);
    for pile in inbox.sort(book.class(), || {}) {
        if let Some(work) = inbox.read(pile, &course) {
            book.add(book.assess(work));
        }
    }
    book.close(inbox.into_rejected());
    book
}
