//! A course as one person gets it: their variants, and texts with their numbers filled in.

use std::sync::Arc;

use crate::game::{Solution, Summary};
use crate::lesson::{At, Course, Solutions, Step, Template, Variant, Who};
use crate::puzzle::Cost;

#[derive(Clone)]
pub(crate) struct Desk {
    pub course: Arc<Course>,
    pub who: Who,
    pub solutions: Arc<Solutions>,
}

/// What is known of a puzzle's best solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Optimum {
    Unknown,
    Impossible,
    Cost(Cost),
}

impl Desk {
    pub fn step(&self, at: At) -> &Step {
        self.course.step(at)
    }

    pub fn variant(&self, at: At) -> Option<&Variant> {
        self.step(at).variant(&self.who)
    }

    pub fn solution(&self, at: At) -> Option<Arc<Solution>> {
        self.solutions.get(self.variant(at)?)
    }

    pub fn summary(&self, at: At) -> Option<Summary> {
        self.solutions.summary(self.variant(at)?)
    }

    pub fn optimum(&self, at: At) -> Optimum {
        self.summary(at).map_or(Optimum::Unknown, |summary| summary.optimal.map_or(Optimum::Impossible, Optimum::Cost))
    }

    /// A number that the solver hasn't got shows as `…`, and one that doesn't exist as `—`.
    pub fn fill(&self, at: At, template: &Template) -> String {
        template.fill(|reference| match self.summary(At { step: reference.step, ..at }) {
            Some(summary) => reference.figure.of(summary).map_or("—".to_owned(), |number| number.to_string()),
            None => "…".to_owned(),
        })
    }

    /// The step's Markdown.
    pub fn text(&self, at: At) -> String {
        self.fill(at, self.variant(at).and_then(|variant| variant.text.as_ref()).unwrap_or(&self.step(at).text))
    }

    /// A question's choices, each with its letter.
    pub fn choices(&self, at: At) -> Vec<(char, String)> {
        let choices = self.step(at).question().into_iter().flat_map(|question| &question.choices);
        ('a'..='z').zip(choices.map(|choice| self.fill(at, choice).trim().to_owned())).collect()
    }

    /// A question's accepted answers, once the solver has every number in them.
    pub fn answers(&self, at: At) -> Option<Vec<String>> {
        let answers = &self.step(at).question()?.answers;
        let mut references = answers.iter().flat_map(Template::references);
        let known = references.all(|reference| self.summary(At { step: reference.step, ..at }).is_some());
        known.then(|| answers.iter().map(|answer| self.fill(at, answer)).collect())
    }
}
