//! A class's work: marking it, and all that is printed or given back.

pub(crate) mod grading;
#[cfg(fuzzing)]
pub(crate) mod invariants;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod live;
pub(crate) mod reports;
pub(crate) mod worksheets;
