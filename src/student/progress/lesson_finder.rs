//! Which of a course's lessons some work was done on.

use std::cell::OnceCell;
use std::collections::HashMap;

use super::{Event, Subject};
use crate::base::text::fold;
use crate::lessons::lesson::{Course, Lesson};

pub(crate) struct LessonFinder<'a> {
    course: &'a Course,
    by_id: HashMap<String, usize>,
    outlines: OnceCell<Vec<String>>,
}

impl<'a> LessonFinder<'a> {
    pub fn new(course: &'a Course) -> Self {
        let by_id = course.lessons.iter().enumerate().map(|(index, lesson)| (fold(&lesson.id), index)).collect();
        Self { course, by_id, outlines: OnceCell::new() }
    }

    /// The lesson with its id, or else the same steps under a name such as a second download gets. A copy with a name
    /// of its own was made to be kept apart.
    pub fn find(&self, subject: &Subject) -> Option<usize> {
        if let Some(lesson) = self.with_id(&subject.lesson) {
            return (!is_copy_for_new_use(&self.course.lessons[lesson], subject)).then_some(lesson);
        }
        if subject.clues.outline.is_empty() {
            return None;
        }
        let outlines = self.outlines.get_or_init(|| self.course.lessons.iter().map(Lesson::outline).collect());
        let is_download = |(lesson, outline): (&Lesson, &String)| {
            *outline == subject.clues.outline && are_names_alike(&lesson.id, &subject.lesson)
        };
        self.course.lessons.iter().zip(outlines).position(is_download)
    }

    pub fn with_id(&self, id: &str) -> Option<usize> {
        self.by_id.get(&fold(id)).copied()
    }
}

/// A teacher who copies last week's file gives it a new title and a new name, and seldom a new id.
fn is_copy_for_new_use(lesson: &Lesson, subject: &Subject) -> bool {
    let differs = |then: &str, now: &str| !then.is_empty() && then != now && fold(then) != fold(now);
    differs(&subject.clues.title, &lesson.title)
        && differs(&subject.clues.file, &lesson.file_stem())
        && !lesson.is_built_in()
}

/// Whether one holds the other, as in `week` and `week-2`.
pub(super) fn are_names_alike(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(fold);
    one.contains(&other) || other.contains(&one)
}

/// The events that are about `course`'s lessons, whether or not their rules have since changed.
pub(crate) fn events_of<'a>(course: &Course, events: &'a [Event]) -> impl Iterator<Item = &'a Event> + use<'a> {
    let lessons = LessonFinder::new(course);
    let runs = events.chunk_by(|one, next| one.subject == next.subject);
    runs.filter(|run| lessons.find(&run[0].subject).is_some()).collect::<Vec<_>>().into_iter().flatten()
}
