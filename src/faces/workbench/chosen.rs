//! The lessons that are being handed out or marked: all that is open, or the teacher's pick of it.

use std::sync::Arc;

use super::keep;
use crate::base::diagnostic::Diagnostic;
use crate::base::text::{Lang, Text, fold, t};
use crate::lessons::lesson::{Bundle, Course, Lesson, Loaded, is_manifest};
use crate::lessons::search::Solutions;

pub(super) struct Chosen<'a> {
    pub open: &'a Bundle,
    /// Their ids. With none, it is all that is open.
    pub lessons: &'a [String],
    /// The built-in course in each language.
    pub editions: &'a [Bundle],
}

/// `lang`'s, or else the first.
pub(super) fn edition(editions: &[Bundle], lang: Lang) -> &Bundle {
    editions.iter().find(|edition| edition.name == lang.code()).unwrap_or(&editions[0])
}

impl Chosen<'_> {
    pub fn load(&self) -> Loaded {
        self.open.load().keep_to(self.lessons)
    }

    /// What the files made from `course` are named after.
    pub fn stem(&self, course: &Course) -> String {
        match (&course.left_out, &course.lessons[..]) {
            (Some(_), [only]) => only.file_stem(),
            _ => keep::stem(self.open).to_owned(),
        }
    }

    /// The language of `course`, if it is built-in lessons that the teacher has not changed.
    pub fn built_in_language(&self, course: &Course) -> Option<Lang> {
        let is_same = |lang: &Lang| {
            let edition = edition(self.editions, *lang);
            let has_text = |lesson: &Lesson| edition.files.values().any(|file| is_text(file, &lesson.source.text));
            let has_picture = |(path, bytes): (&String, &Vec<u8>)| {
                !keep::is_picture(path) || edition.files.get(path).is_none_or(|own| own == bytes)
            };
            if !course.lessons.iter().all(has_text) || !self.open.files.iter().all(has_picture) {
                return false;
            }
            let original = edition.load().keep_to(&course.lesson_ids()).course;
            let is_marked_alike = |lesson| original.has_points(lesson) == course.has_points(lesson);
            (original.lesson_ids(), &original.title) == (course.lesson_ids(), &course.title)
                && (0..course.lessons.len()).all(is_marked_alike)
        };
        let own = [Lang::En, Lang::Ru].into_iter().find(is_same)?;
        course.lang.is_none_or(|lang| lang == own).then_some(own)
    }

    /// The same lessons as the built-in course has them in `lang`.
    pub fn built_in(&self, course: &Course, lang: Lang) -> Loaded {
        edition(self.editions, lang).load().keep_to(&course.lesson_ids())
    }

    /// Whether `course` was begun from built-in lessons, changed or not.
    pub fn is_from_gallery(&self, course: &Course) -> bool {
        let files = || self.editions[0].files.keys().filter(|file| !is_manifest(file));
        let is_known = |id: &str| files().any(|file| keep::split_extension(file).0 == fold(id));
        course.lessons.iter().all(|lesson| lesson.has_own_id() && is_known(&lesson.id))
    }
}

/// Whatever an editor has done to the ends of its lines.
fn is_text(file: &[u8], text: &str) -> bool {
    str::from_utf8(file).is_ok_and(|file| file.lines().map(str::trim_end).eq(text.lines().map(str::trim_end)))
}

/// A course that reads with no errors, and none of whose answers a default decides.
pub(super) fn sound(loaded: Loaded, solutions: &Solutions, lang: Lang) -> Result<Arc<Course>, Text> {
    if loaded.has_errors() {
        return Err(refusal(&loaded.problems, lang));
    }
    let problems = loaded.course.deciding_defaults(loaded.course.steps(), solutions);
    if problems.is_empty() { Ok(Arc::new(loaded.course)) } else { Err(refusal(&problems, lang)) }
}

/// Names the first error. The editor has them all.
pub(super) fn refusal(problems: &[Diagnostic], lang: Lang) -> Text {
    let first = problems.iter().find(|problem| problem.is_error()).unwrap_or(&problems[0]);
    t!("workbench-has-errors", file = &first.source.name, line = first.place().0, problem = first.message.say(lang))
}
