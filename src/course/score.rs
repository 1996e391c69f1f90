//! A step's result as plain data, which outlives the replay that it came from.

use super::{Grade, Record};
use crate::lesson::At;
use crate::puzzle::Cost;

pub(crate) struct Score {
    pub grade: Grade,
    pub used: Option<Cost>,
    pub optimal: Option<Cost>,
    pub hints: u32,
    pub solutions_watched: u32,
    pub wrong_answers: u32,
    pub answer: Option<Box<str>>,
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
