//! Which of a step's variants a student gets.

mod clues;

use std::collections::BTreeSet;

use sha2::{Digest, Sha256};

use super::template::Figure;
use super::{Lesson, Step, Task, Template, Variant};
use crate::game::digest;
use crate::text::fold;

#[derive(Clone, Debug)]
pub(crate) enum Who {
    Student(String),
    /// That variant, from 1, or the last of a step that has fewer.
    Variant(usize),
}

impl Step {
    /// The puzzle that `who` gets, if the step is one.
    pub fn variant(&self, who: &Who) -> Option<&Variant> {
        match (self.variants(), who) {
            ([] | [_], _) => self.variants().first(),
            (variants, Who::Variant(number)) => variants.get(number.saturating_sub(1)).or(variants.last()),
            (variants, Who::Student(name)) => variants.get(choose(&self.id, name, variants.len())),
        }
    }
}

impl Variant {
    /// The same puzzle, whose search also counts its ways.
    pub fn counting_ways(&self) -> Self {
        Self { game: self.game.counting_ways(), ..self.clone() }
    }
}

/// Has the search count the ways of just those puzzles whose `{{ways}}` some text quotes.
pub(super) fn ask_for_ways(steps: &mut [Step]) {
    let references = steps.iter().flat_map(Step::templates).flat_map(Template::references);
    let quoted: BTreeSet<usize> = references.filter(|it| it.figure == Figure::Ways).map(|it| it.step).collect();
    for step in quoted {
        if let Task::Puzzle(variants) = &mut steps[step].task {
            for variant in variants {
                variant.game = variant.game.counting_ways();
            }
        }
    }
}

/// Each variant draws a lot and the highest wins, so a new variant takes students only for itself.
/// Students' stored work depends on this choice: it must never change.
fn choose(step: &str, student: &str, variants: usize) -> usize {
    let (step, student) = (fold(step), fold(student));
    let lot = |index: &usize| Sha256::digest(format!("{step}\n{student}\n{}", index + 1));
    (0..variants).max_by_key(lot).unwrap_or(0)
}

impl Lesson {
    /// What a step's result is filed under: its puzzle's rules, or its question's answers. A page
    /// has an empty one.
    pub fn fingerprint(&self, index: usize, who: &Who) -> String {
        let step = &self.steps[index];
        match &step.task {
            Task::Question(question) if question.is_open() => digest(&format!("open {}", fold(&step.id))),
            Task::Question(question) => digest(&question.spell_key(|answer| self.spell(answer, who))),
            Task::Page | Task::Puzzle(_) => self.rules(index, who).to_owned(),
        }
    }

    fn rules(&self, index: usize, who: &Who) -> &str {
        self.steps[index].variant(who).map_or("", |variant| &variant.fingerprint)
    }

    /// An answer, with the rules of the puzzle in place of each of the solver's numbers.
    fn spell(&self, answer: &Template, who: &Who) -> String {
        fold(&answer.fill(|number| format!("{{{}.{}}}", self.rules(number.step, who), number.figure.name())))
    }
}
