//! From a step's work and the solver's answer to its result.

use super::desk::Desk;
use super::work::{Standing, Work};
use crate::attempt::Attempt;
use crate::lesson::{At, same_answer};
use crate::puzzle::Cost;
use crate::text::{Text, t};

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grade {
    Optimal,
    Solved,
    Assisted,
    Submitted,
    Unsolved,
}

pub(crate) struct Outcome<'a> {
    pub grade: Grade,
    /// The attempt that earned it, if a goal was reached.
    pub best: Option<&'a Attempt>,
    pub hints: u32,
    pub solutions_watched: u32,
    /// Wrong claims of impossibility too.
    pub wrong_answers: u32,
    /// The last one given.
    pub answer: Option<&'a str>,
}

impl Grade {
    pub const ALL: [Self; 5] = [Self::Optimal, Self::Solved, Self::Assisted, Self::Submitted, Self::Unsolved];

    /// Its name in JSON and CSV.
    pub fn code(self) -> &'static str {
        match self {
            Self::Optimal => "optimal",
            Self::Solved => "solved",
            Self::Assisted => "assisted",
            Self::Submitted => "submitted",
            Self::Unsolved => "unsolved",
        }
    }

    pub fn word(self) -> Text {
        t!("grade", grade = self.code())
    }

    pub fn sign(self) -> char {
        match self {
            Self::Optimal => '★',
            Self::Solved => '✓',
            Self::Assisted => '+',
            Self::Submitted => '✎',
            Self::Unsolved => '·',
        }
    }

    pub fn is_done(self) -> bool {
        self != Self::Unsolved
    }
}

impl Outcome<'_> {
    pub fn used(&self) -> Option<Cost> {
        self.best.map(Attempt::used)
    }
}

impl Work {
    /// The solver is asked only about a step that has something to judge. While it has no answer, a
    /// finish counts as `solved`, and a claim or an answer as nothing yet.
    pub fn outcome(&self, desk: &Desk, at: At) -> Outcome<'_> {
        let mut outcome = Outcome {
            grade: Grade::Unsolved,
            best: None,
            hints: self.hints,
            solutions_watched: self.solutions_watched,
            wrong_answers: 0,
            answer: None,
        };
        if desk.step(at).question().is_some() {
            self.judge_answers(desk, at, &mut outcome);
        } else if self.claims > 0 || !self.finishes.is_empty() {
            self.judge_puzzle(desk.summary(at).map(|summary| summary.optimal), &mut outcome);
        }
        outcome
    }

    fn judge_puzzle<'a>(&'a self, optimal: Option<Option<Cost>>, outcome: &mut Outcome<'a>) {
        let grade = |standing: Standing, is_best: bool| match standing {
            Standing::Unaided if is_best => Grade::Optimal,
            Standing::Unaided | Standing::AfterClaim => Grade::Solved,
            Standing::Assisted => Grade::Assisted,
        };
        if optimal == Some(None) {
            outcome.grade = self.first_claim.map_or(Grade::Unsolved, |standing| grade(standing, true));
            return;
        }
        outcome.wrong_answers = if optimal.is_some() { self.claims } else { 0 };
        let graded = self
            .finishes
            .iter()
            .map(|(standing, attempt)| (grade(*standing, optimal == Some(Some(attempt.used()))), attempt));
        if let Some((grade, attempt)) = graded.min_by_key(|(grade, attempt)| (*grade, attempt.used())) {
            (outcome.grade, outcome.best) = (grade, Some(attempt));
        }
    }

    fn judge_answers<'a>(&'a self, desk: &Desk, at: At, outcome: &mut Outcome<'a>) {
        outcome.answer = self.answers.last().map(String::as_str);
        let Some(accepted) = outcome.answer.and_then(|_| desk.answers(at)) else { return };
        if accepted.is_empty() {
            outcome.grade = Grade::Submitted;
            return;
        }
        let is_right = |given: &&String| accepted.iter().any(|answer| same_answer(given, answer));
        outcome.wrong_answers = self.answers.iter().filter(|given| !is_right(given)).count() as u32;
        outcome.grade = match self.answers.iter().position(|given| is_right(&given)) {
            Some(0) => Grade::Optimal,
            Some(_) => Grade::Solved,
            None => Grade::Unsolved,
        };
    }
}
