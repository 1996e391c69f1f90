//! The sorts of task, and what each one's events come to.

mod fill;
mod game;
mod moves;
mod page;
mod path;
mod question;
mod secret;

use std::sync::Arc;

pub(crate) use moves::{Judge, Prospect, PuzzleOutcome, PuzzleWork};
pub(super) use page::Page;
pub(super) use question::QuestionOutcome;
pub(crate) use question::{QuestionWork, needed_of_open_answers};

use super::{Assignment, Event, Grade, Score};
use crate::lessons::lesson::{At, Question};
use crate::puzzles::any_puzzle::AnyPuzzle;

/// What a step asks of a student. Only the `sorts/mod.rs` of marking, of play and of worksheets match on it, each to
/// find that sort's own file.
#[derive(Clone, Copy)]
pub(crate) enum Sort<'a> {
    Page,
    Question(&'a Question),
    /// Reach a goal, at the least cost.
    Path(&'a Arc<dyn AnyPuzzle>),
    /// Beat the computer.
    Game(&'a Arc<dyn AnyPuzzle>),
    /// Fill in a board so that its conditions hold.
    Fill(&'a Arc<dyn AnyPuzzle>),
    /// Find a secret in the fewest questions.
    Secret(&'a Arc<dyn AnyPuzzle>),
}

impl<'a> Sort<'a> {
    pub fn of(assignment: &'a Assignment, at: At) -> Self {
        match assignment.variant(at) {
            Some(variant) => Self::of_puzzle(&variant.puzzle),
            None => assignment.question(at).map_or(Self::Page, Self::Question),
        }
    }

    pub fn of_puzzle(puzzle: &'a Arc<dyn AnyPuzzle>) -> Self {
        match (puzzle.last_move(), puzzle.filling(), puzzle.secret()) {
            (Some(_), ..) => Self::Game(puzzle),
            (_, Some(_), _) => Self::Fill(puzzle),
            (.., Some(_)) => Self::Secret(puzzle),
            _ => Self::Path(puzzle),
        }
    }
}

/// One sort's own state. It needs no solver, so that a step can be worked on before its solution arrives.
pub(crate) trait TaskWork: Send + Sync {
    fn apply(&mut self, event: &Event);

    fn grade(&self, assignment: &Assignment, at: At) -> Grade;

    /// All of the score but the hints, which every sort counts alike.
    fn score(&self, assignment: &Assignment, at: At) -> Score;

    fn puzzle(&self) -> Option<&PuzzleWork> {
        None
    }

    fn question(&self) -> Option<&QuestionWork> {
        None
    }
}

pub(super) fn new_work(assignment: &Assignment, at: At) -> Box<dyn TaskWork> {
    match Sort::of(assignment, at) {
        Sort::Page => Box::new(page::Page),
        Sort::Question(question) => Box::new(QuestionWork::new(question.is_open())),
        Sort::Path(puzzle) | Sort::Game(puzzle) | Sort::Fill(puzzle) | Sort::Secret(puzzle) => {
            Box::new(PuzzleWork::new(puzzle.clone(), judge_of(puzzle)))
        }
    }
}

pub(crate) fn judge_of(puzzle: &Arc<dyn AnyPuzzle>) -> &'static dyn Judge {
    match Sort::of_puzzle(puzzle) {
        Sort::Game(_) => &game::Game,
        Sort::Fill(_) => &fill::Fill,
        Sort::Secret(_) => &secret::Secret,
        _ => &path::Path,
    }
}
