//! A step's result as plain data, which outlives the replay that it came from.

use std::sync::Arc;

use super::Grade;
use crate::base::text::{Text, t};
use crate::lessons::lesson::{DealtValues, Points};

pub(crate) struct Score {
    pub grade: Grade,
    /// The best finish's cost, or its score.
    pub used: Option<i64>,
    pub optimal: Option<i64>,
    /// A puzzle was played to its end, and not called impossible.
    pub is_finish: bool,
    /// What the right parts of an answer have earned.
    pub for_parts: Points,
    /// Where the step has `deal`: how many deals have been solved.
    pub deals_solved: Option<usize>,
    /// And the values of the one that the rest is about, unless none was looked at.
    pub deal: Option<Arc<DealtValues>>,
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
            is_finish: false,
            for_parts: Points::ZERO,
            deals_solved: None,
            deal: None,
            hints: 0,
            solutions_watched: 0,
            wrong_answers: 0,
            answer: None,
            after_model: None,
            draft: None,
        }
    }
    /// Deals solved, hints, solutions watched and wrong answers, where there were any.
    pub fn counts(&self) -> impl Iterator<Item = Text> + use<> {
        let counts = [
            self.deals_solved.filter(|&count| count > 0).map(|count| t!("count-deals", count = count)),
            (self.hints > 0).then(|| t!("count-hints", count = self.hints)),
            (self.solutions_watched > 0).then(|| t!("count-solutions", count = self.solutions_watched)),
            (self.wrong_answers > 0).then(|| t!("count-wrong-answers", count = self.wrong_answers)),
        ];
        counts.into_iter().flatten()
    }
}
