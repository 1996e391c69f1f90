//! Some of a course's lessons, as a course of their own.

use serde_json::{Map, Value, json};

use super::model::{Course, Lesson, Loaded, Share};
use super::read::{Bundle, RESULTS, is_lesson, is_manifest};
use crate::base::diagnostic::Diagnostic;
use crate::base::text::{Lang, Text, fold};

impl Loaded {
    /// Only the lessons with these ids, and none of the others' problems. It stays whole if there are no ids, or if
    /// one is missing, since that lesson may be unreadable and must not be dropped in silence.
    pub fn keep_to(mut self, ids: &[String]) -> Self {
        let (is_sound, course) = (!self.has_errors(), &mut self.course);
        let is_kept = |lesson: &Lesson| ids.iter().any(|id| fold(id) == fold(&lesson.id));
        let is_known = |id: &String| course.lessons.iter().any(|lesson| fold(id) == fold(&lesson.id));
        if ids.is_empty() || !ids.iter().all(is_known) || (is_sound && course.lessons.iter().all(is_kept)) {
            return self;
        }
        let left_out = course.lessons.extract_if(.., |lesson| !is_kept(lesson));
        course.left_out = Some(left_out.map(|lesson| lesson.id).collect());
        course.lessons.iter_mut().for_each(|lesson| lesson.section = None);
        if let [only] = &course.lessons[..] {
            course.title.clone_from(&only.title);
            course.marking.marks.take_if(|_| only.marking.marks.is_some());
        }
        let is_of_another = |problem: &Diagnostic| {
            let file = problem.source.name.rsplit(['/', '\\']).next().unwrap_or_default();
            let is_own = |lesson: &Lesson| lesson.source.name == problem.source.name;
            is_lesson(file) && !is_manifest(file) && !course.lessons.iter().any(is_own)
        };
        self.problems.retain(|problem| !is_of_another(problem));
        self
    }
}

impl Course {
    /// Whether work on the lesson with this id belongs to the rest of the folder.
    pub fn leaves_out(&self, lesson: &str) -> bool {
        self.left_out.iter().flatten().any(|id| fold(id) == fold(lesson))
    }

    /// The `course.yaml` that would make this course.
    fn manifest(&self) -> Value {
        let spelt = |share: Share| Value::from(Text::from(share).say(Lang::En));
        let files: Vec<&str> = self.lessons.iter().map(|lesson| lesson.source.name.as_str()).collect();
        let mut manifest = json!({"title": self.title, "lessons": files});
        if let Some(lang) = self.lang {
            manifest["lang"] = lang.code().into();
        }
        for (result, share) in RESULTS.into_iter().zip(self.marking.credit) {
            if let Some(share) = share {
                manifest["credit"][result] = spelt(share);
            }
        }
        if let Some(scale) = &self.marking.marks {
            let marks = scale.thresholds().iter().map(|(mark, least)| (mark.clone(), spelt(*least)));
            manifest["marks"] = Map::from_iter(marks).into();
        }
        manifest
    }
}

impl Bundle {
    /// Just the files of the course that [`Loaded::keep_to`] leaves, so that a page holds nothing of the rest.
    pub fn keep_to(mut self, ids: &[String]) -> Self {
        if ids.is_empty() || self.lesson.is_some() {
            return self;
        }
        let course = self.load().keep_to(ids).course;
        if course.left_out.is_some() {
            self.files.retain(|file, _| !is_manifest(file));
            self.files.insert("course.yaml".to_owned(), course.manifest().to_string().into_bytes());
        }
        self.load_with_bundle().1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn term() -> Bundle {
        let files = [
            ("course.yaml", "title: Term\nlang: ru\ncredit: {solved: 62.5%}\nmarks: {A: 90%, B: 0%}\n"),
            ("1.yaml", "id: one\ntitle: 'One: \"1\"'\nsteps: [question: {answer: 1}]\n"),
            ("2.yaml", "id: two\nmarks: {pass: 50%}\nsteps: [{text: '![A](a.svg)', question: {answer: 2}}]\n"),
            ("3.yaml", "steps: [oops\n"),
            ("a.svg", "<svg/>"),
        ];
        let files = files.into_iter().map(|(file, text)| (file.to_owned(), text.into())).collect();
        Bundle { name: "term".to_owned(), lesson: None, files }
    }

    #[test]
    fn a_lesson_by_itself_is_marked_as_in_its_course_and_has_no_file_of_the_others() {
        for (id, title, best_mark, files) in [
            ("one", "One: \"1\"", "A", &["1.yaml", "course.yaml"][..]),
            ("two", "two", "pass", &["2.yaml", "a.svg", "course.yaml"]),
        ] {
            let ids = [id.to_owned()];
            let bundle = term().keep_to(&ids);
            assert_eq!(Vec::from_iter(bundle.files.keys()), files);
            for part in [term().load().keep_to(&ids), bundle.load()] {
                let course = &part.course;
                assert_eq!((part.problems.len(), &*course.title, course.lang), (0, title, Some(Lang::Ru)));
                assert_eq!(course.credit(0).solved.to_percent(), 62.5);
                assert_eq!(course.marks().unwrap().thresholds()[0].0, best_mark);
            }
        }
    }

    #[test]
    fn a_lesson_that_cannot_be_read_is_not_left_out_in_silence() {
        assert!(term().load().keep_to(&["one".to_owned(), "3".to_owned()]).has_errors());
    }
}
