//! What an author is told of a course besides its problems.

use crate::base::diagnostic::Diagnostic;
use crate::base::text::{Text, t};
use crate::lessons::lesson::model::{At, Course, Variant};

impl Course {
    /// The last line of `check`.
    pub fn check_total(&self, problems: &[Diagnostic]) -> Text {
        let errors = problems.iter().filter(|problem| problem.is_error()).count();
        match problems.len() {
            0 => t!("check-clean", lessons = self.lessons.len()),
            count => t!("check-total", errors = errors, warnings = count - errors),
        }
    }

    /// The puzzle that a line of a step's listing is about, if there is one, and the line of the file to show it by.
    pub fn subject(&self, at: At, number: Option<usize>) -> (Option<&Variant>, usize) {
        let step = self.step(at);
        let variant = step
            .puzzles(None, None)
            .into_iter()
            .find(|variant| variant.number() == number && variant.value().is_none());
        let span = variant.map_or(&step.span, |variant| &variant.span);
        (variant, self.lessons[at.lesson].source.line_at(span.start).0)
    }
}
