//! A course's steps under short keys, which find them again after the teacher has uploaded a mended course.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use super::sketch::{Sketch, short};
use crate::base::text::fold;
use crate::lessons::lesson::At;
use crate::puzzles::any_puzzle::AnyPuzzle;
use crate::student::progress::{Assignment, Record, Subject};

/// The first bytes of four digests. They need only tell apart the steps of one lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Key {
    pub lesson: [u8; 3],
    pub id: [u8; 2],
    pub rules: [u8; 2],
    /// In a family, the value's last byte, since two bytes of rules can't tell a thousand puzzles apart.
    pub text: [u8; 1],
    /// A question's, unless it is built in. Format 1 has none.
    pub wording: Option<Sketch>,
}

pub(super) struct Step {
    pub key: Key,
    pub subject: Arc<Subject>,
    pub puzzle: Option<Arc<dyn AnyPuzzle>>,
    /// An answer replaces the one before.
    pub keeps_last_answer: bool,
}

/// The steps of the course in every language that the page has, as one student gets them. A family has one for each
/// of its values, and a lesson one for itself.
pub(super) struct Steps {
    pub all: Vec<Step>,
    /// Each edition with no work in it, and where its steps are in `all`.
    editions: Vec<(Record, Places)>,
    owners: RefCell<HashMap<Subject, Option<usize>>>,
}

type Places = HashMap<(At, Option<i64>), usize>;

impl Step {
    fn new(record: &Record, at: At, value: Option<i64>) -> Option<Self> {
        let assignment = &record.assignment;
        let (subject, variant) = match value {
            Some(value) => (record.subject_for(at, value)?, assignment.step(at).family()?.member(value)),
            None => (record.subject(at), assignment.variant(at)),
        };
        let keeps_last_answer =
            assignment.question(at).is_some_and(|question| question.is_open() || assignment.course.is_test(at));
        Some(Self { puzzle: variant.map(|variant| variant.puzzle.clone()), keeps_last_answer, ..Self::about(subject) })
    }

    fn about(subject: Subject) -> Self {
        let key = Key {
            lesson: short(&fold(&subject.lesson)),
            id: short(&fold(&subject.step)),
            rules: short(&subject.rules),
            text: subject.value.map_or_else(|| short(&subject.clues.text), |value| [value.to_le_bytes()[0]]),
            wording: subject.clues.wording.as_deref().map(Sketch::of),
        };
        Self { key, subject: Arc::new(subject), puzzle: None, keeps_last_answer: false }
    }
}

impl Steps {
    pub fn new(assignments: Vec<Assignment>) -> Self {
        let mut steps = Self { all: Vec::new(), editions: Vec::new(), owners: RefCell::default() };
        for assignment in assignments {
            let (record, mut places) = (Record::replay(assignment.clone(), &[]), HashMap::new());
            for at in assignment.course.steps() {
                let values: Vec<Option<i64>> = match assignment.step(at).family() {
                    Some(family) => family.values().map(Some).collect(),
                    None => vec![None],
                };
                for value in values {
                    places.insert((at, value), steps.all.len());
                    steps.all.extend(Step::new(&record, at, value));
                }
            }
            steps.all.extend(
                (0..assignment.course.lessons.len()).map(|lesson| Step::about(record.subject_of_lesson(lesson))),
            );
            steps.editions.push((record, places));
        }
        steps
    }

    /// The step that replay gives such work to.
    pub fn owner_of(&self, subject: &Subject) -> Option<usize> {
        if let Some(&known) = self.owners.borrow().get(subject) {
            return known;
        }
        let same = self.all.iter().position(|step| match subject.step.is_empty() {
            true => step.subject.step.is_empty() && step.subject.lesson == subject.lesson,
            false => *step.subject == *subject,
        });
        let owner =
            |(record, places): &(Record, Places)| places.get(&(record.owner_of(subject)?, subject.value)).copied();
        let owner = same.or_else(|| self.editions.iter().find_map(owner));
        self.owners.borrow_mut().insert(subject.clone(), owner);
        owner
    }

    /// A puzzle is known by its rules. A question is known by its wording and either its id or its key, or after a typo by both.
    /// Where there is no wording, it is known by any two of its id, its key and its text.
    pub fn find(&self, key: Key) -> Option<usize> {
        let likeness = |step: &Step| {
            let [id, rules, text] = [step.key.id == key.id, step.key.rules == key.rules, step.key.text == key.text];
            let is_it = match (&step.puzzle, step.subject.value) {
                (_, Some(_)) => rules && text,
                (Some(_), None) => rules,
                (None, None) => match key.wording.zip(step.key.wording) {
                    Some((then, now)) if then == now => id || rules,
                    Some((then, now)) => id && rules && then.is_within_a_typo(now),
                    None => u8::from(id) + u8::from(rules) + u8::from(text) >= 2,
                },
            };
            (step.key.lesson == key.lesson && is_it).then_some([rules, id, text])
        };
        let alike = self.all.iter().enumerate().filter_map(|(index, step)| Some((likeness(step)?, index)));
        alike.rev().max_by_key(|&(likeness, _)| likeness).map(|(_, index)| index)
    }
}
