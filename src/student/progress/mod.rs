//! A student's way through a course: events, their replay, and the results that they earn.

mod assignment;
mod clues;
pub(crate) mod event;
mod grade;
pub(crate) mod hand_in;
mod lesson_finder;
mod points;
mod preview;
pub(crate) mod question;
mod record;
mod score;
mod session;
mod set_aside;
mod shown;
mod sorts;
mod student;
mod work;

pub(crate) use assignment::{Assignment, Optimum};
pub(crate) use event::{Action, Event, EventId, Subject, merge};
pub(crate) use grade::{Grade, Signs};
pub(crate) use lesson_finder::{LessonFinder, events_of};
pub(crate) use preview::SavedLesson;
pub(crate) use record::{Record, dealt_step, is_arithmetic};
pub(crate) use score::Score;
pub(crate) use session::Session;
pub(crate) use set_aside::SetAside;
pub(crate) use sorts::{Prospect, PuzzleOutcome, PuzzleWork, QuestionWork, Sort, judge_of, needed_of_open_answers};
pub(crate) use student::Student;
