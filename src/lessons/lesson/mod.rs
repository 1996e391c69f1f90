//! From files to checked lessons, or to diagnostics.
//!
//! `model` is what a lesson is, and `read` makes one from files. `check` finds the problems that reading doesn't show.
//! `publish` takes the secrets out of the files that go to students.

mod check;
#[cfg(any(test, fuzzing))]
pub(crate) mod invariants;
mod keys;
mod model;
mod part;
#[cfg(test)]
mod properties;
mod publish;
mod read;
mod schema;
pub(crate) mod starter;

pub(crate) use check::{check, unsolved};
pub(crate) use model::{
    Ask, At, Course, Deal, DealtValues, Family, Form, KEYLESS, LAST_ROUND, Lesson, Loaded, Origin, Points, Question,
    Scale, Share, Step, Template, Topic, Variant, Who, default_id,
};
pub(crate) use publish::Keys;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use read::disk;
pub(crate) use read::{Bundle, builtin, is_manifest};
pub(crate) use schema::schema;
