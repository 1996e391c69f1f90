//! From a teacher's files to the model, or to problems: a `course` is made of files, and a `file` of steps.

mod course;
mod file;
mod header;
mod marking;
mod notes;
mod step;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use course::disk;
pub(crate) use course::{Bundle, builtin, is_lesson, is_manifest};
pub(super) use file::{decode, from_markdown, from_yaml};
pub(super) use marking::RESULTS;
