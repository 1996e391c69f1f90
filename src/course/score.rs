//! A step's result as plain data, which outlives the replay that it came from.

use super::{Grade, Record, TaskWork};
use crate::attempt::Attempt;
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
        let work = self.work(at);
        let blank = Score {
            grade: Grade::Unsolved,
            used: None,
            optimal: None,
            hints: work.hints,
            solutions_watched: 0,
            wrong_answers: 0,
            answer: None,
        };
        match &work.task {
            TaskWork::Page => blank,
            TaskWork::Puzzle(puzzle) => {
                let outcome = puzzle.outcome(&self.desk, at);
                Score {
                    grade: outcome.grade,
                    used: outcome.best.map(Attempt::used),
                    optimal: self.desk.summary(at).and_then(|summary| summary.optimal),
                    solutions_watched: puzzle.solutions_watched,
                    wrong_answers: outcome.wrong_claims,
                    ..blank
                }
            }
            TaskWork::Question(question) => {
                let outcome = question.outcome(&self.desk, at);
                Score {
                    grade: outcome.grade,
                    wrong_answers: outcome.wrong_answers,
                    answer: outcome.answer.map(Box::from),
                    ..blank
                }
            }
        }
    }
}
