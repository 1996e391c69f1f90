//! The pictures that a lesson's texts show.

#[derive(Default)]
pub(crate) struct Pictures {}
