//! A lesson as its author last saved it.

use std::sync::Arc;

use crate::base::diagnostic::Diagnostic;
use crate::lessons::lesson::{Course, Loaded, check};
use crate::lessons::search::Solutions;

pub(crate) struct SavedLesson {
    /// None if the files can't be played, and the version before stays on show.
    pub course: Option<Arc<Course>>,
    /// All that `check` would report.
    pub problems: Vec<Diagnostic>,
}

impl SavedLesson {
    pub fn new(loaded: Loaded, solutions: &Solutions) -> Self {
        let playable = !loaded.has_errors();
        Self { problems: check(&loaded, solutions), course: playable.then(|| Arc::new(loaded.course)) }
    }
}
