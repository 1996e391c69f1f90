//! One student's way through a course: what they did, what happens next, and where it is saved.

pub(crate) mod play;
pub(crate) mod progress;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod storage;
