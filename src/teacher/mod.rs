//! A class's work: marking it, and all that is printed or given back.

pub(crate) mod grading;
#[cfg(fuzzing)]
pub(crate) mod invariants;
pub(crate) mod reports;
pub(crate) mod worksheets;
