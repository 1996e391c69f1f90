//! The lessons that are open, with what each is worth and whether it is a test.

use super::protocol::{LessonEntry, Outline, Worth};
use crate::base::text::{Lang, t};
use crate::lessons::lesson::{Course, Lesson, Points};

pub(super) fn outline(course: &Course, lang: Lang) -> Outline {
    let entry = |lesson: &Lesson| LessonEntry {
        id: lesson.id.clone(),
        title: lesson.title.clone(),
        file: lesson.source.name.clone(),
        worth: worth(std::slice::from_ref(lesson), lang),
    };
    Outline {
        title: course.title.clone(),
        worth: worth(&course.lessons, lang),
        lessons: course.lessons.iter().map(entry).collect(),
    }
}

fn worth(lessons: &[Lesson], lang: Lang) -> Worth {
    let tests = lessons.iter().filter(|lesson| lesson.is_test()).count();
    let sort = match tests {
        0 => t!("workbench-is-practice"),
        _ if tests == lessons.len() => t!("workbench-is-test"),
        _ => t!("workbench-has-tests", count = tests),
    };
    let tasks = lessons.iter().flat_map(|lesson| &lesson.steps).filter(|step| step.is_task()).count();
    let points: Points = lessons.iter().map(Lesson::out_of).sum();
    let total = t!("workbench-total", tasks = tasks, points = points.counted());
    Worth { has_test: tests > 0, sort: sort.say(lang), total: total.say(lang) }
}
