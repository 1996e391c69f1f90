//! Knows a hand-in's lesson by its steps, where it had no id and a download gave its file another name.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use super::{HandIn, tamed};
use crate::course::Subject;
use crate::course::event::{LessonFinder, are_names_alike};
use crate::course::record::Identities;
use crate::lesson::{Course, Lesson, Who};
use crate::text::{Text, fold, t};

/// An edited file can name any number of lessons.
const MOST_STRANGERS: usize = 200;

impl HandIn {
    /// Refuses a hand-in that has no lesson in common with `course`.
    pub fn for_course(mut self, course: &Course) -> Result<Self, Text> {
        let finder = LessonFinder::new(course);
        self.adopt_renamed_lessons(course, &finder);
        let own: HashSet<String> = self.lessons.iter().map(|id| fold(id)).collect();
        if course.lessons.iter().any(|lesson| own.contains(&fold(&lesson.id)))
            || self.subjects().any(|subject| finder.find(subject).is_some())
        {
            return Ok(self);
        }
        Err(t!("hand-in-other-course", lessons = Text::join(self.lessons.iter().take(3).map(|id| tamed(id, 60)), ", ")))
    }

    fn subjects(&self) -> impl Iterator<Item = &Subject> {
        self.events.chunk_by(|one, next| one.subject == next.subject).map(|run| &*run[0].subject)
    }

    /// The file was given for this course, so less is asked of it than `finder` asks of a student's progress.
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
        let mut adopted: HashMap<Arc<Subject>, Arc<Subject>> = HashMap::new();
        for event in &mut self.events {
            if let Some(&lesson) = renamed.get(&event.subject.lesson) {
                let adopt = |old: &Arc<Subject>| Arc::new(Subject { lesson: lesson.to_owned(), ..Subject::clone(old) });
                event.subject = adopted.entry(event.subject.clone()).or_insert_with_key(adopt).clone();
            }
        }
    }
}

/// Two lessons may well share a puzzle, and any two quizzes share their answers, so a little
/// agreement counts only where the names are alike.
fn was_done_on(lesson: &Lesson, now: &Identities, id: &str, work: &BTreeSet<&Subject>) -> bool {
    let are_names_alike = are_names_alike(id, &lesson.id);
    if work.iter().all(|subject| subject.clues.is_empty()) {
        let same_step = |subject: &&Subject| now.named(subject).filter(|&at| now.subjects[at].rules == subject.rules);
        let Some(steps) = work.iter().map(same_step).collect::<Option<Vec<usize>>>() else { return false };
        let keys: HashSet<&str> = work.iter().map(|subject| subject.rules.as_str()).collect();
        let has_puzzle = steps.iter().any(|&step| lesson.steps[step].question().is_none());
        return are_names_alike || (!lesson.has_own_id() && (has_puzzle || keys.len() > 2));
    }
    let outline = lesson.outline();
    if work.iter().any(|subject| subject.clues.outline == outline) {
        return true;
    }
    let is_here = |subject: &Subject| {
        let is_same = |(step, now): (usize, &Subject)| {
            let is_question = lesson.steps[step].question().is_some() && !now.clues.text.is_empty();
            now.clues.text == subject.clues.text && (now.rules == subject.rules || is_question)
        };
        !subject.clues.outline.is_empty() && now.subjects.iter().enumerate().any(is_same)
    };
    let here = work.iter().filter(|subject| is_here(subject)).count();
    2 * here > work.len() && (here > 1 || are_names_alike)
}
