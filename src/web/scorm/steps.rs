//! A course's steps under short keys, which find them again after the teacher has uploaded a mended course.

use std::collections::HashMap;
use std::sync::Arc;

use sha2::{Digest, Sha256};

use crate::course::{Desk, Record, Subject};
use crate::game::Game;
use crate::lesson::At;
use crate::text::fold;

/// The first bytes of four digests. They need only tell apart the steps of one lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Key {
    pub lesson: [u8; 3],
    pub id: [u8; 2],
    pub rules: [u8; 2],
    pub text: [u8; 1],
}

pub(super) struct Step {
    pub key: Key,
    pub subject: Arc<Subject>,
    pub game: Option<Arc<dyn Game>>,
    pub is_open: bool,
}

/// The steps of the course in every language that the page has, as one student gets them.
pub(super) struct Steps {
    pub all: Vec<Step>,
    /// Each edition with no work in it, and where its steps are in `all`.
    editions: Vec<(Record, HashMap<At, usize>)>,
}

pub(super) fn short<const N: usize>(text: &str) -> [u8; N] {
    let digest = Sha256::digest(text);
    std::array::from_fn(|index| digest[index])
}

impl Steps {
    pub fn new(desks: Vec<Desk>) -> Self {
        let mut steps = Self { all: Vec::new(), editions: Vec::new() };
        for desk in desks {
            let (record, mut places) = (Record::replay(desk.clone(), &[]), HashMap::new());
            for at in desk.course.steps() {
                let subject = record.subject(at);
                places.insert(at, steps.all.len());
                steps.all.push(Step {
                    key: Key {
                        lesson: short(&fold(&subject.lesson)),
                        id: short(&fold(&subject.step)),
                        rules: short(&subject.rules),
                        text: short(&subject.clues.text),
                    },
                    subject: Arc::new(subject),
                    game: desk.variant(at).map(|variant| variant.game.clone()),
                    is_open: desk.step(at).question().is_some_and(|question| question.is_open()),
                });
            }
            steps.editions.push((record, places));
        }
        steps
    }

    /// The step that replay gives such work to.
    pub fn owner_of(&self, subject: &Subject) -> Option<usize> {
        let same = self.all.iter().position(|step| *step.subject == *subject);
        same.or_else(|| self.editions.iter().find_map(|(record, places)| Some(places[&record.owner_of(subject)?])))
    }

    /// A puzzle is known by its rules. A question is known by two of its id, its answers and its text.
    pub fn find(&self, key: Key) -> Option<usize> {
        let likeness = |step: &Step| {
            let [id, rules, text] = [step.key.id == key.id, step.key.rules == key.rules, step.key.text == key.text];
            let is_it = if step.game.is_some() { rules } else { u8::from(id) + u8::from(rules) + u8::from(text) >= 2 };
            (step.key.lesson == key.lesson && is_it).then_some([rules, id, text])
        };
        let alike = self.all.iter().enumerate().filter_map(|(index, step)| Some((likeness(step)?, index)));
        alike.rev().max_by_key(|&(likeness, _)| likeness).map(|(_, index)| index)
    }
}
