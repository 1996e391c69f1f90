//! Whether stored work will find its lesson and its steps again.

use std::collections::HashMap;

use crate::diagnostic::Problems;
use crate::lesson::{Lesson, Who};
use crate::text::t;

/// Equal steps are told apart by their ids, and a position is no id once steps are reordered.
pub(super) fn check(lesson: &Lesson, problems: &mut Problems) {
    let mut first_with: HashMap<String, usize> = HashMap::new();
    for (index, step) in lesson.steps.iter().enumerate().filter(|(_, step)| step.is_task()) {
        let first = *first_with.entry(lesson.fingerprint(index, &Who::Variant(1))).or_insert(index);
        let unnamed = [step, &lesson.steps[first]].into_iter().find(|step| !step.has_own_id());
        if let Some(unnamed) = unnamed.filter(|_| first != index) {
            problems.warn(&unnamed.span, t!("twins-without-ids", first = first + 1, second = index + 1));
        }
    }
}
