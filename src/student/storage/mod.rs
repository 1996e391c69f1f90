//! Students' progress on a computer's disk, in SQLite.

mod class;
mod computer;
mod database;
mod home;
mod progress;
mod rescue;
mod sharing;

pub(crate) use class::{Change, ClassStore, Fact, SeatEvent, Stored};
pub(crate) use progress::ProgressStore;
