//! One student's work on a whole course, replayed from their events.

use std::collections::HashMap;
use std::sync::Arc;

use super::desk::Desk;
use super::event::{Action, Event, Subject};
use super::grade::Grade;
use super::work::Work;
use crate::lesson::At;
use crate::text::{Text, fold, t};

pub(crate) struct Record {
    pub desk: Desk,
    /// By lesson, then by step.
    work: Vec<Vec<Work>>,
    fingerprints: Vec<Vec<String>>,
    /// Work in this course's lessons on rules that none of the student's steps has now.
    pub set_aside: Vec<Arc<Subject>>,
    /// The step of the latest event.
    pub left_off: Option<At>,
}

impl Record {
    /// `events` are in the order that [`super::merge`] gives.
    pub fn replay(desk: Desk, events: &[Event]) -> Self {
        Self::replay_watching(desk, events, |_, _, _| {})
    }

    /// As [`Self::replay`], showing `watch` a step's work after each of its events.
    pub(super) fn replay_watching(desk: Desk, events: &[Event], mut watch: impl FnMut(At, &Action, &Work)) -> Self {
        let course = desk.course.clone();
        let per_lesson = || (0..course.lessons.len()).map(|lesson| course.steps_of(lesson));
        let work = per_lesson().map(|steps| steps.map(|at| Work::new(&desk, at)).collect()).collect();
        let fingerprints = per_lesson()
            .map(|steps| steps.map(|at| course.lessons[at.lesson].fingerprint(at.step, &desk.who)).collect())
            .collect();
        let mut record = Self { desk, work, fingerprints, set_aside: Vec::new(), left_off: None };
        let lessons: HashMap<String, usize> =
            course.lessons.iter().enumerate().map(|(index, lesson)| (fold(&lesson.id), index)).collect();
        let mut places: HashMap<&Subject, (Option<At>, Option<At>)> = HashMap::new();
        for run in events.chunk_by(|one, next| one.subject == next.subject) {
            let subject = &run[0].subject;
            let (owner, named) = *places.entry(subject).or_insert_with(|| {
                lessons.get(&fold(&subject.lesson)).map_or((None, None), |&lesson| record.place(lesson, subject))
            });
            record.left_off = owner.or(named).or(record.left_off);
            if let Some(at) = owner {
                for event in run {
                    record.apply(at, event);
                    watch(at, &event.action, record.work(at));
                }
            } else if run.iter().any(|event| event.action != Action::Visit)
                && lessons.contains_key(&fold(&subject.lesson))
            {
                record.set_aside.push(subject.clone());
            }
        }
        record.set_aside.sort();
        record.set_aside.dedup();
        record
    }

    /// The step that owns a subject's work, and the step that now has its id.
    ///
    /// Work follows the rules, wherever the step has moved and whatever it is now called. The id
    /// decides only between equal steps.
    fn place(&self, lesson: usize, subject: &Subject) -> (Option<At>, Option<At>) {
        let (course, id) = (&self.desk.course, fold(&subject.step));
        let named = course.steps_of(lesson).find(|&at| fold(&course.step(at).id) == id);
        let has_rules = |at: &At| self.fingerprints[lesson][at.step] == subject.rules;
        let mut equal = course.steps_of(lesson).filter(has_rules);
        let owner = if subject.twin || subject.rules.is_empty() {
            // Twins that had no ids keep their work when they are given some in place.
            let position = id.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            named.filter(has_rules).or_else(|| equal.find(|at| Some(at.step) == position))
        } else {
            named.filter(has_rules).or_else(|| equal.next())
        };
        (owner, named)
    }

    pub(super) fn apply(&mut self, at: At, event: &Event) {
        self.work[at.lesson][at.step].apply(event.id.sitting, &event.action);
    }

    pub fn subject(&self, at: At) -> Subject {
        let fingerprints = &self.fingerprints[at.lesson];
        let rules = fingerprints[at.step].clone();
        Subject {
            lesson: self.desk.course.lessons[at.lesson].id.clone(),
            step: self.desk.step(at).id.clone(),
            twin: !rules.is_empty() && fingerprints.iter().filter(|other| **other == rules).count() > 1,
            rules,
            ..Subject::default()
        }
    }

    pub fn work(&self, at: At) -> &Work {
        &self.work[at.lesson][at.step]
    }

    pub fn grade(&self, at: At) -> Grade {
        self.work(at).grade(&self.desk, at)
    }

    /// How far a lesson has got, in a phrase.
    pub fn tally(&self, lesson: usize) -> Text {
        let grades = self.grades(lesson);
        let count = |wanted: fn(Grade) -> bool| grades.iter().filter(|&&grade| wanted(grade)).count();
        t!(
            "lesson-tally",
            done = count(Grade::is_done),
            tasks = grades.len(),
            best = count(|grade| grade == Grade::Optimal)
        )
    }

    /// The result of each puzzle and question of a lesson.
    pub fn grades(&self, lesson: usize) -> Vec<Grade> {
        let tasks = self.desk.course.steps_of(lesson).filter(|&at| self.desk.step(at).is_task());
        tasks.map(|at| self.grade(at)).collect()
    }
}
