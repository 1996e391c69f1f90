//! A student's way through a course: events, their replay, and the results that they earn.

mod desk;
pub(crate) mod event;
mod grade;
pub(crate) mod hand_in;
mod points;
mod preview;
mod puzzle;
pub(crate) mod question;
mod record;
mod review;
mod score;
mod session;
mod set_aside;
mod shown;
mod student;
mod work;

pub(crate) use desk::{Desk, Optimum};
pub(crate) use event::{Action, Event, EventId, Subject, events_of, merge};
pub(crate) use grade::{Grade, Signs};
pub(crate) use preview::Draft;
pub(crate) use puzzle::{PuzzleOutcome, PuzzleWork};
pub(crate) use question::QuestionWork;
pub(crate) use record::Record;
pub(crate) use review::{turn_sentence, verdict_sentence, verdict_text, verdict_words};
pub(crate) use score::Score;
pub(crate) use session::Session;
pub(crate) use set_aside::SetAside;
pub(crate) use student::Student;
pub(crate) use work::TaskWork;
