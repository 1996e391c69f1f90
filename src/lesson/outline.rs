//! What an author is told of a course besides its problems.

use super::{At, Course, Variant};
use crate::diagnostic::{Diagnostic, Span};
use crate::text::{Text, t};

impl Course {
    /// The last line of `check`.
    pub fn check_total(&self, problems: &[Diagnostic]) -> Text {
        let errors = problems.iter().filter(|problem| problem.is_error()).count();
        match problems.len() {
            0 => t!("check-clean", lessons = self.lessons.len()),
            count => t!("check-total", errors = errors, warnings = count - errors),
        }
    }

    /// Each puzzle of a lesson, with its place in the file.
    pub fn puzzles_of(&self, lesson: usize) -> impl Iterator<Item = (At, &Variant, &Span)> {
        let puzzles_at = |at: At| self.step(at).variants().iter().map(move |variant| (at, variant, &variant.span));
        self.steps_of(lesson).flat_map(puzzles_at)
    }
}
