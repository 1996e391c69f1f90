//! A student's way through a course: events, the results that they earn, and help along the way.

mod desk;
mod event;
mod hints;
mod note;
mod outcome;
mod preview;
mod record;
mod review;
mod session;
mod status;
mod student;
mod work;

pub(crate) use desk::Desk;
pub(crate) use event::{Action, Event, EventId, Subject, merge};
pub(crate) use hints::Help;
pub(crate) use note::{Note, Tone};
pub(crate) use outcome::{Grade, Outcome};
pub(crate) use preview::Draft;
pub(crate) use record::Record;
pub(crate) use review::{Review, verdict_text};
pub(crate) use session::Session;
pub(crate) use student::Student;
