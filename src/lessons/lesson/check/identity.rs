//! Whether stored work will find its lesson and its steps again.

use std::collections::HashMap;

use crate::base::diagnostic::Problems;
use crate::base::text::{Text, t};
use crate::lessons::lesson::model::{Lesson, Step, Who};
use crate::lessons::lesson::starter::id_in_yaml;

/// Steps that are equal in their rules and their text are told apart by their ids, and a position is
/// no id once steps are reordered.
pub(super) fn check(lesson: &Lesson, problems: &mut Problems) {
    let (mut first_with, who) = (HashMap::new(), &Who::Variant(1));
    let texts = lesson.text_digests(who);
    for (index, step) in lesson.steps.iter().enumerate().filter(|(_, step)| step.is_task()) {
        let likeness = (lesson.fingerprint(index, who), &texts[index], step.frame_digest(who));
        let first = *first_with.entry(likeness).or_insert(index);
        if first != index
            && let Some(unnamed) = [step, &lesson.steps[first]].into_iter().find(|step| !step.has_own_id())
        {
            problems.warn(&unnamed.span, t!("twins-without-ids", first = first + 1, second = index + 1));
        }
    }
}

impl Lesson {
    /// Advice, and no problem: such a lesson works. The id on offer is the one that it has now, so
    /// taking it loses no work.
    pub fn id_advice(&self) -> Option<Text> {
        if self.has_own_id() || !self.steps.iter().any(Step::is_task) {
            return None;
        }
        let id = id_in_yaml(&self.id);
        let name = self.source.name.to_lowercase();
        let name = name.strip_suffix(".txt").unwrap_or(&name);
        let is_markdown = name.ends_with(".md") || name.ends_with(".markdown");
        Some(if is_markdown { t!("suggest-id-in-markdown", id = id) } else { t!("suggest-id", id = id) })
    }
}
