//! A step's result as plain data, which outlives the replay that it came from.

use super::{Grade, Record};
use crate::lesson::At;
use crate::puzzle::Cost;
use crate::text::{Text, t};

pub(crate) struct Score {
    pub grade: Grade,
    pub used: Option<Cost>,
    pub optimal: Option<Cost>,
    pub hints: u32,
    pub solutions_watched: u32,
    pub wrong_answers: u32,
    pub answer: Option<Box<str>>,
}

impl Score {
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

impl Record {
    pub fn score(&self, at: At) -> Score {
        let outcome = self.outcome(at);
        Score {
            grade: outcome.grade,
            used: outcome.used(),
            optimal: self.desk.summary(at).and_then(|summary| summary.optimal),
            hints: outcome.hints,
            solutions_watched: outcome.solutions_watched,
            wrong_answers: outcome.wrong_answers,
            answer: outcome.answer.map(Box::from),
        }
    }
}
