//! A student's side: line mode, help, results and saved progress.

pub mod catalogues;
mod course;
mod durability;
mod edits;
mod following_hints;
mod format;
mod games;
mod help;
mod hints;
mod line_mode;
pub mod pupil;
mod questions;
mod results;
mod students;
