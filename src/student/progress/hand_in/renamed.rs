//! Whether a hand-in is for a course, though a download may have given a lesson with no id another name.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use super::{HandIn, tamed};
use crate::base::text::{Text, fold, t};
use crate::lessons::lesson::{Course, Lesson, Who};
use crate::student::progress::Subject;
use crate::student::progress::lesson_finder::{LessonFinder, are_names_alike};
use crate::student::progress::record::Identities;

/// An edited file can name any number of lessons.
const MOST_STRANGERS: usize = 200;

/// Work that is taken to be on another lesson, though the teacher may know that it is on this one.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct LeftOut {
    pub lesson: usize,
    /// What its lesson was called.
    pub title: String,
}

impl HandIn {
    /// Refuses a hand-in that has no lesson in common with `course`.
    pub fn for_course(self, course: &Course) -> Result<Self, Text> {
        self.for_course_with_rest(course).1
    }

    /// The same, and the lessons that [`Self::regard_as_same`] could give more of its work to.
    pub fn for_course_with_rest(mut self, course: &Course) -> (Vec<LeftOut>, Result<Self, Text>) {
        let finder = LessonFinder::new(course);
        let mut left_out = BTreeSet::new();
        if self.subjects().any(|subject| finder.find(subject).is_none()) {
            self.adopt_renamed_lessons(course, &finder);
            left_out = self.left_out(course, &finder);
        }
        (left_out.into_iter().collect(), self.unless_foreign(&finder))
    }

    fn left_out(&self, course: &Course, finder: &LessonFinder<'_>) -> BTreeSet<LeftOut> {
        let mut absent: BTreeSet<usize> = (0..course.lessons.len()).collect();
        let listed = self.lessons.iter().filter_map(|id| finder.with_id(id));
        for lesson in listed.chain(self.subjects().filter_map(|subject| finder.find(subject))) {
            absent.remove(&lesson);
        }
        let strangers = self.lessons.iter().filter(|id| finder.with_id(id).is_none()).count();
        let renamed = absent.first().copied().filter(|_| (absent.len(), strangers) == (1, 1));
        let left_out = |subject: &Subject| {
            let title = if subject.clues.title.is_empty() { &subject.lesson } else { &subject.clues.title };
            Some(LeftOut { lesson: finder.with_id(&subject.lesson).or(renamed)?, title: tamed(title, 60) })
        };
        self.subjects().filter(|it| finder.find(it).is_none()).take(MOST_STRANGERS).filter_map(left_out).collect()
    }

    fn unless_foreign(self, finder: &LessonFinder<'_>) -> Result<Self, Text> {
        if self.subjects().any(|subject| finder.find(subject).is_some()) {
            return Ok(self);
        }
        if let Some(Subject { clues, .. }) = self.subjects().find(|subject| finder.with_id(&subject.lesson).is_some()) {
            return Err(t!("hand-in-for-copy", title = tamed(&clues.title, 60), file = tamed(&clues.file, 60)));
        }
        if self.lessons.iter().any(|id| finder.with_id(id).is_some()) {
            return Ok(self);
        }
        Err(t!("hand-in-other-course", lessons = Text::join(self.lessons.iter().take(3).map(|id| tamed(id, 60)), ", ")))
    }

    fn subjects(&self) -> impl Iterator<Item = &Subject> {
        self.events.chunk_by(|one, next| one.subject == next.subject).map(|run| &*run[0].subject)
    }

    /// Files the work on each subject under the one that `new` gives, if it gives one.
    pub(super) fn refile(&mut self, new: impl Fn(&Subject) -> Option<Subject>) {
        let mut known: HashMap<Arc<Subject>, Arc<Subject>> = HashMap::new();
        for event in &mut self.events {
            let make = |old: &Arc<Subject>| new(old).map_or_else(|| old.clone(), Arc::new);
            event.subject = known.entry(event.subject.clone()).or_insert_with_key(make).clone();
        }
    }

    /// The file was given for this course, so the names need not be alike, as they must for a student's progress.
    fn adopt_renamed_lessons(&mut self, course: &Course, finder: &LessonFinder<'_>) {
        let mut strangers: BTreeMap<&str, BTreeSet<&Subject>> = BTreeMap::new();
        for subject in self.subjects().filter(|subject| !subject.rules.is_empty() && finder.find(subject).is_none()) {
            strangers.entry(&subject.lesson).or_default().insert(subject);
        }
        if strangers.is_empty() {
            return;
        }
        let (own, who) = (HashSet::<_>::from_iter(self.lessons.iter().map(|id| fold(id))), self.student.name.clone());
        let absent = course.lessons.iter().filter(|lesson| !own.contains(&fold(&lesson.id)));
        let absent: Vec<_> =
            absent.map(|lesson| (lesson, Identities::of(lesson, &Who::Student(who.clone())))).collect();
        let mut renamed: HashMap<String, &str> = HashMap::new();
        for (id, work) in strangers.into_iter().take(MOST_STRANGERS) {
            let mut likely = absent.iter().filter(|(lesson, now)| was_done_on(lesson, now, id, &work));
            if let (Some((lesson, _)), None) = (likely.next(), likely.next()) {
                renamed.insert(id.to_owned(), &lesson.id);
            }
        }
        self.refile(|old| {
            let mut new = Subject { lesson: (*renamed.get(&old.lesson)?).to_owned(), ..old.clone() };
            new.clues.file.clear();
            Some(new)
        });
    }
}

/// Only a lesson with all the same steps is the same. Format 1 has no digest of them, so there all the work must fit.
/// Two lessons may well share a puzzle, and any two quizzes share their answers, so a little work that fits counts only
/// where the names are alike.
fn was_done_on(lesson: &Lesson, now: &Identities, id: &str, work: &BTreeSet<&Subject>) -> bool {
    if work.iter().any(|subject| !subject.clues.is_empty()) {
        let outline = lesson.outline();
        return work.iter().any(|subject| subject.clues.outline == outline);
    }
    let same_step = |subject: &&Subject| now.named(subject).filter(|&at| now.subjects[at].rules == subject.rules);
    let Some(steps) = work.iter().map(same_step).collect::<Option<Vec<usize>>>() else { return false };
    let keys: HashSet<&str> = work.iter().map(|subject| subject.rules.as_str()).collect();
    let has_puzzle = steps.iter().any(|&step| lesson.steps[step].question().is_none());
    are_names_alike(id, &lesson.id) || (!lesson.has_own_id() && (has_puzzle || keys.len() > 2))
}
