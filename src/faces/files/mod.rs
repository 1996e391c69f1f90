//! The disk and the clock, for the terminal's faces and the commands: hand-ins, class lists, outputs and previews.

mod guard;
pub(crate) mod hand_in;
mod inbox;
mod open;
mod output;
mod sheets;
mod watch;

use std::time::{SystemTime, UNIX_EPOCH};

pub(crate) use inbox::Collected;
pub(crate) use output::{Format, check_output, misnamed, replace_superseded, stream_atomically, write_atomically};
pub(crate) use sheets::{read_class, read_marked, read_sheet};
pub(crate) use watch::Watch;

use super::join::Joined;
use crate::student::storage::ProgressStore;

/// Milliseconds since 1970.
pub(crate) fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| i64::try_from(time.as_millis()).unwrap_or(i64::MAX))
}

/// A name for a sitting that no other machine will pick.
pub(crate) fn new_sitting() -> u64 {
    getrandom::u64().unwrap_or_else(|_| now().unsigned_abs() ^ u64::from(std::process::id()) << 42)
}

/// Who a face is shown to.
pub(crate) enum Audience {
    /// Their work is saved. In a live class it is sent too.
    Student(ProgressStore, Option<Box<Joined>>),
    /// Nothing is saved, and the lesson is read again whenever it is.
    Author(Watch),
}
