//! Which of a course's lessons some hand-ins were set, so that they are marked out of those and no others.

use std::cmp::Reverse;

use super::inbox::{HandInFiles, lessons_given};
use crate::base::text::fold;
use crate::lessons::lesson::Course;

/// The ids that most of the hand-ins list, or none if they show nothing. `is_whole` says that every lesson of the
/// course could be read.
pub(crate) fn given(course: &Course, is_whole: bool, files: &dyn HandInFiles) -> Vec<String> {
    let own = course.lesson_ids();
    let is_in = |ids: &[String], id: &String| ids.iter().any(|other| fold(other) == fold(id));
    let mut lists = lessons_given(files);
    lists.retain(|listed| listed.iter().any(|id| is_in(&own, id)));
    let alike = |listed: &&Vec<String>| Reverse(lists.iter().filter(|other| other == listed).count());
    match lists.iter().min_by_key(alike) {
        Some(listed) if listed.iter().all(|id| is_in(&own, id)) => {
            own.iter().filter(|id| is_in(listed, id)).cloned().collect()
        }
        // The lesson that isn't here may have been renamed, and so be any of these.
        Some(_) if is_whole => own,
        _ => Vec::new(),
    }
}
