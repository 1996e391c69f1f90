//! Students' progress on a computer's disk, in SQLite.

mod computer;
mod database;
mod home;
mod progress;
mod rescue;
mod sharing;

pub(crate) use progress::ProgressStore;
