//! A step's result as plain data, which outlives the replay that it came from.

use super::Grade;
use crate::base::text::{Text, t};
use crate::puzzles::puzzle::Cost;

pub(crate) struct Score {
    pub grade: Grade,
    pub used: Option<Cost>,
    pub optimal: Option<Cost>,
    pub hints: u32,
    pub solutions_watched: u32,
    pub wrong_answers: u32,
    /// Of an open question's, the one to mark.
    pub answer: Option<Box<str>>,
    /// What an open answer became once the student had seen the model answer.
    pub after_model: Option<Box<str>>,
    /// An open answer, or a change to one, that was written and never given.
    pub draft: Option<Box<str>>,
}

impl Score {
    pub(super) fn of(grade: Grade) -> Self {
        Self {
            grade,
            used: None,
            optimal: None,
            hints: 0,
            solutions_watched: 0,
            wrong_answers: 0,
            answer: None,
            after_model: None,
            draft: None,
        }
    }
    /// Hints, solutions watched and wrong answers, where there were any.
    pub fn counts(&self) -> impl Iterator<Item = Text> + use<> {
        let counts = [
            (self.hints > 0).then(|| t!("count-hints", count = self.hints)),
            (self.solutions_watched > 0).then(|| t!("count-solutions", count = self.solutions_watched)),
            (self.wrong_answers > 0).then(|| t!("count-wrong-answers", count = self.wrong_answers)),
        ];
        counts.into_iter().flatten()
    }
}
