//! From a heap of files to a class and its marks. It reads no disk and no clock, so the command and the
//! teacher's page give the same results.

mod class;
mod clock;
mod copies;
mod doubts;
mod gradebook;
mod inbox;
mod keys;
mod marked;
mod matches;
mod names;
mod namesakes;
mod not_counted;
mod open;
mod paper;
mod replay;
mod reworded;
mod round;
mod same;
mod sheet;
mod successors;
mod time;
mod trouble;
mod typed_points;
mod uncounted;
mod warning;

pub(crate) use class::{ClassList, Fillable, Limit};
pub(crate) use doubts::{Doubt, DoubtKind};
pub(crate) use gradebook::{Gradebook, Row};
pub(crate) use inbox::unzip;
pub(crate) use inbox::{Files, Listing, Source, holds_hand_ins};
pub(crate) use marked::{Checksum, TeacherPoints, Written, WrittenRow, WrittenSheet};
pub(crate) use matches::Match;
pub(crate) use not_counted::{Cause, NotCounted};
pub(crate) use open::OpenAnswer;
pub(crate) use paper::{Mistake, Paper, StepScore};
pub(crate) use reworded::Reworded;
pub(crate) use round::{Host, OneThread, Round, grade};
pub(crate) use sheet::{LARGEST_SHEET_BYTES, cell, is_workbook};
pub(crate) use time::{Due, Zone};
pub(crate) use trouble::{CommonMistake, Trouble};
pub(crate) use uncounted::Uncounted;
pub(crate) use warning::{Concern, Warning};
