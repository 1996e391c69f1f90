//! A step's result as plain data, which outlives the replay that it came from.

use super::{Grade, Record, TaskWork};
use crate::base::text::{Text, t};
use crate::lessons::lesson::At;
use crate::puzzles::attempt::Attempt;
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
            after_model: None,
            draft: None,
        };
        match &work.task {
            TaskWork::Page => blank,
            TaskWork::Puzzle(puzzle) => {
                let outcome = puzzle.outcome(&self.assignment, at);
                Score {
                    grade: outcome.grade,
                    used: outcome.best.map(Attempt::used),
                    optimal: self.assignment.summary(at).and_then(|summary| summary.optimal),
                    solutions_watched: puzzle.solutions_watched,
                    wrong_answers: outcome.wrong_claims,
                    ..blank
                }
            }
            TaskWork::Question(question) => {
                let outcome = question.outcome(&self.assignment, at);
                let is_open = self.assignment.question(at).is_some_and(|question| question.is_open());
                Score {
                    grade: outcome.grade,
                    wrong_answers: outcome.wrong_answers,
                    answer: outcome.answer.map(Box::from),
                    after_model: question.after_model().map(Box::from),
                    draft: self.draft(at).filter(|_| is_open).map(Box::from),
                    ..blank
                }
            }
        }
    }
}
