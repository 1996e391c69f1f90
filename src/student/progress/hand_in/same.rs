//! The teacher's word that a changed step, or a renamed lesson, is still the same.

use std::collections::{BTreeSet, HashMap};

use super::HandIn;
use crate::base::text::{Text, fold};
use crate::lessons::lesson::{At, Course};
use crate::student::progress::Subject;
use crate::student::progress::lesson_finder::LessonFinder;

#[derive(Clone, Debug, Default)]
pub(crate) struct Same {
    lessons: BTreeSet<usize>,
    /// With all those of `lessons`.
    steps: BTreeSet<At>,
}

impl Same {
    /// Each name is a lesson's or a step's, as `--step` takes them.
    pub fn new(course: &Course, names: &[String]) -> Result<Self, Text> {
        let (finder, mut same) = (LessonFinder::new(course), Self::default());
        for name in names {
            match finder.with_id(name) {
                Some(lesson) => {
                    same.lessons.insert(lesson);
                    same.steps.extend(course.steps_of(lesson));
                }
                None => same.steps.extend(course.select(name)?),
            }
        }
        Ok(same)
    }
}

impl HandIn {
    /// Has its work on those lessons and steps marked as they are today. Call it before [`Self::for_course`].
    pub fn regard_as_same(&mut self, course: &Course, same: &Same) {
        if same.steps.is_empty() {
            return;
        }
        let finder = LessonFinder::new(course);
        // With another id too, a lesson is known only if nothing else could be meant.
        let listed: Vec<usize> = self.lessons.iter().filter_map(|id| finder.with_id(id)).collect();
        let absent = Vec::from_iter(same.lessons.iter().copied().filter(|lesson| !listed.contains(lesson)));
        let strangers = Vec::from_iter(self.lessons.iter().filter(|id| finder.with_id(id).is_none()));
        let renamed: HashMap<String, usize> = match (&strangers[..], &absent[..]) {
            ([old], &[lesson]) => HashMap::from([(fold(old), lesson)]),
            _ => HashMap::new(),
        };
        self.lessons.extend(renamed.values().map(|&lesson| course.lessons[lesson].id.clone()));
        self.refile(|old| {
            let vouched = || finder.with_id(&old.lesson).filter(|lesson| same.lessons.contains(lesson));
            let lesson = finder.find(old).or_else(vouched).or_else(|| renamed.get(&fold(&old.lesson)).copied())?;
            let mut new = Subject { lesson: course.lessons[lesson].id.clone(), ..old.clone() };
            // With no file name it is no copy. The title stays, since the keys of saved points hold it.
            new.clues.file.clear();
            let is_named = |at: &At| at.lesson == lesson && fold(&course.step(*at).id) == fold(&old.step);
            new.clues.is_vouched_for = same.steps.iter().any(is_named);
            Some(new)
        });
    }
}
