//! The teacher's word that a renamed lesson is still the same.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};

use super::HandIn;
use crate::base::text::fold;
use crate::lessons::lesson::Course;
use crate::student::progress::Subject;
use crate::student::progress::lesson_finder::LessonFinder;

impl HandIn {
    /// Files its work on those lessons under the names that they have today, and gives the lessons that gain work by it.
    /// Call it before [`Self::for_course`].
    pub fn regard_as_same(&mut self, course: &Course, same: &BTreeSet<usize>) -> BTreeSet<usize> {
        if same.is_empty() {
            return BTreeSet::new();
        }
        let finder = LessonFinder::new(course);
        // With another id too, a lesson is known only if nothing else could be meant.
        let listed: Vec<usize> = self.lessons.iter().filter_map(|id| finder.with_id(id)).collect();
        let absent = Vec::from_iter(same.iter().copied().filter(|lesson| !listed.contains(lesson)));
        let strangers = Vec::from_iter(self.lessons.iter().filter(|id| finder.with_id(id).is_none()));
        let renamed: HashMap<String, usize> = match (&strangers[..], &absent[..]) {
            ([old], &[lesson]) => HashMap::from([(fold(old), lesson)]),
            _ => HashMap::new(),
        };
        self.lessons.extend(renamed.values().map(|&lesson| course.lessons[lesson].id.clone()));
        let gainers = RefCell::new(BTreeSet::new());
        self.refile(|old| {
            if finder.find(old).is_some() {
                return None;
            }
            let by_id = finder.with_id(&old.lesson).filter(|lesson| same.contains(lesson));
            let lesson = by_id.or_else(|| renamed.get(&fold(&old.lesson)).copied())?;
            gainers.borrow_mut().insert(lesson);
            let mut new = Subject { lesson: course.lessons[lesson].id.clone(), ..old.clone() };
            // With no file name it is no copy. The title stays, since the keys of saved points hold it.
            new.clues.file.clear();
            Some(new)
        });
        gainers.into_inner()
    }
}
