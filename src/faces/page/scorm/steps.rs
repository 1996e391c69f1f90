//! A course's steps under short keys, which find them again after the teacher has uploaded a mended course.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use super::sketch::{Sketch, short};
use crate::base::text::fold;
use crate::lessons::lesson::{At, LAST_ROUND};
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
    /// Of a deal after the first. Format 1 has none.
    pub round: Option<u32>,
}

pub(super) struct Step {
    pub key: Key,
    pub subject: Arc<Subject>,
    pub puzzle: Option<Arc<dyn AnyPuzzle>>,
    /// An answer replaces the one before.
    pub keeps_last_answer: bool,
    /// It is built in, so it keeps its id and its rules, and it is the same for every student.
    is_promised: bool,
}

/// The steps of the course in every language that the page has, as one student gets them. A family has one for each
/// of its values, and a lesson one for itself.
pub(super) struct Steps {
    /// A deal after the first is added when some work names it.
    pub all: elsa::FrozenVec<Box<Step>>,
    /// Each edition with no work in it, and where its steps are in `all`.
    editions: Vec<(Record, Places)>,
    owners: RefCell<HashMap<Subject, Option<usize>>>,
}

type Places = HashMap<(At, Option<i64>), usize>;

impl Step {
    fn new(record: &Record, at: At, value: Option<i64>) -> Option<Self> {
        let assignment = &record.assignment;
        let (subject, variant) = match value {
            Some(round) if assignment.step(at).is_dealt() => {
                (record.subject_for(at, round)?, assignment.step(at).deal_for(&assignment.who, round)?.variant.as_ref())
            }
            Some(value) => (record.subject_for(at, value)?, assignment.step(at).family()?.member(value)),
            None => (record.subject(at), assignment.variant(at)),
        };
        let keeps_last_answer =
            assignment.question(at).is_some_and(|question| question.is_open() || assignment.course.is_test(at));
        let step = assignment.step(at);
        let varies = step.is_dealt() || step.has_variants() || step.family().is_some();
        let is_promised = assignment.course.lessons[at.lesson].is_built_in() && !varies;
        let puzzle = variant.map(|variant| variant.puzzle.clone());
        Some(Self { puzzle, keeps_last_answer, is_promised, ..Self::about(subject) })
    }

    fn about(subject: Subject) -> Self {
        let key = Key {
            lesson: short(&fold(&subject.lesson)),
            id: short(&fold(&subject.step)),
            rules: short(&subject.rules),
            text: subject.value.map_or_else(|| short(&subject.clues.text), |value| [value.to_le_bytes()[0]]),
            wording: subject.clues.wording.as_deref().map(Sketch::of),
            round: subject.value.filter(|_| subject.clues.deal.is_some()).and_then(|round| round.try_into().ok()),
        };
        Self { key, subject: Arc::new(subject), puzzle: None, keeps_last_answer: false, is_promised: false }
    }
}

impl Steps {
    pub fn new(assignments: Vec<Assignment>) -> Self {
        let mut steps = Self { all: elsa::FrozenVec::new(), editions: Vec::new(), owners: RefCell::default() };
        for assignment in assignments {
            let (record, mut places) = (Record::replay(assignment.clone(), &[]), HashMap::new());
            for at in assignment.course.steps() {
                let values: Vec<Option<i64>> = match assignment.step(at).family() {
                    Some(family) => family.values().map(Some).collect(),
                    None => vec![None],
                };
                for value in values {
                    places.insert((at, value), steps.all.len());
                    Step::new(&record, at, value).into_iter().for_each(|step| steps.all.push(Box::new(step)));
                }
            }
            for lesson in 0..assignment.course.lessons.len() {
                steps.all.push(Box::new(Step::about(record.subject_of_lesson(lesson))));
            }
            steps.editions.push((record, places));
        }
        steps
    }

    /// The step that replay gives such work to.
    pub fn owner_of(&self, subject: &Subject) -> Option<usize> {
        if let Some(&known) = self.owners.borrow().get(subject) {
            return known;
        }
        let key = Step::about(subject.clone()).key;
        if key.round.is_some() {
            let owner = self.find(key);
            self.owners.borrow_mut().insert(subject.clone(), owner);
            return owner;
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

    /// A later deal is drawn again from the student's name, and known by its rules.
    fn find_deal(&self, key: Key, round: u32) -> Option<usize> {
        if let Some(known) = self.all.iter().position(|step| step.key == key) {
            return Some(known);
        }
        let (record, _) = self.editions.first().filter(|_| i64::from(round) <= LAST_ROUND)?;
        let course = &record.assignment.course;
        let is_named = |&at: &At| {
            course.step(at).is_dealt()
                && key.lesson == short(&fold(&course.lessons[at.lesson].id))
                && key.id == short(&fold(&course.step(at).id))
        };
        let step = course
            .steps()
            .filter(is_named)
            .find_map(|at| Step::new(record, at, Some(round.into())).filter(|it| it.key == key))?;
        self.all.push(Box::new(step));
        Some(self.all.len() - 1)
    }

    /// A built-in step, unless each language has a key of its own for it.
    pub fn find_by_id(&self, lesson: [u8; 3], id: [u8; 2]) -> Option<usize> {
        let mut named = self.all.iter().enumerate().filter(|(_, step)| (step.key.lesson, step.key.id) == (lesson, id));
        let (index, first) = named.next().filter(|(_, step)| step.is_promised)?;
        named.all(|(_, step)| step.is_promised && step.key.rules == first.key.rules).then_some(index)
    }

    /// A puzzle is known by its rules. A question is known by its wording and either its id or its key, or after a typo by both.
    /// Where there is no wording, it is known by any two of its id, its key and its text.
    pub fn find(&self, key: Key) -> Option<usize> {
        if let Some(round) = key.round {
            return self.find_deal(key, round);
        }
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
            (step.key.lesson == key.lesson && step.key.round.is_none() && is_it).then_some([rules, id, text])
        };
        let alike = self.all.iter().enumerate().filter_map(|(index, step)| Some((likeness(step)?, index)));
        alike.min_by_key(|&(likeness, _)| std::cmp::Reverse(likeness)).map(|(_, index)| index)
    }
}
