//! What a step's events come to. Replay is the only loader, for progress and for grading alike.

use super::event::{Action, Event, Gives};
use super::sorts::{Page, TaskWork, new_work};
use super::{Assignment, Grade, PuzzleWork, QuestionWork, Score};
use crate::lessons::lesson::At;

pub(crate) struct Work {
    task: Box<dyn TaskWork>,
    pub hints: u32,
    /// How many of those were the author's.
    pub author_hints: usize,
    /// The student has done more than look.
    pub is_begun: bool,
}

impl Work {
    pub(super) fn new(assignment: &Assignment, at: At) -> Self {
        Self { task: new_work(assignment, at), ..Self::none() }
    }

    /// For a step whose deal nobody has needed yet.
    pub(super) fn none() -> Self {
        Self { task: Box::new(Page), hints: 0, author_hints: 0, is_begun: false }
    }

    pub fn puzzle(&self) -> Option<&PuzzleWork> {
        self.task.puzzle()
    }

    pub fn question(&self) -> Option<&QuestionWork> {
        self.task.question()
    }

    pub(super) fn apply(&mut self, event: &Event) {
        if let Action::Hint { gives } = &event.action {
            self.hints += 1;
            self.author_hints += usize::from(*gives == Gives::Author);
        }
        self.is_begun |= event.is_work();
        self.task.apply(event);
    }

    pub(super) fn grade(&self, assignment: &Assignment, at: At) -> Grade {
        self.task.grade(assignment, at)
    }

    pub(super) fn score(&self, assignment: &Assignment, at: At) -> Score {
        Score { hints: self.hints, ..self.task.score(assignment, at) }
    }
}
