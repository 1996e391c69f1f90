//! What a step's events come to. Replay is the only loader, for progress and for grading alike.

use super::event::{Action, Event, Gives};
use super::{Assignment, Grade, PuzzleWork, QuestionWork};
use crate::lessons::lesson::At;

/// Needs no solver, so that a step can be worked on before its solution arrives.
pub(crate) struct Work {
    pub task: TaskWork,
    pub hints: u32,
    /// How many of those were the author's.
    pub author_hints: usize,
}

pub(crate) enum TaskWork {
    Page,
    Puzzle(Box<PuzzleWork>),
    Question(QuestionWork),
}

impl Work {
    pub(super) fn new(assignment: &Assignment, at: At) -> Self {
        let task = match (assignment.variant(at), assignment.question(at)) {
            (Some(variant), _) => TaskWork::Puzzle(Box::new(PuzzleWork::new(variant.puzzle.clone()))),
            (None, Some(question)) => TaskWork::Question(QuestionWork::new(question.is_open())),
            (None, None) => TaskWork::Page,
        };
        Self { task, hints: 0, author_hints: 0 }
    }

    pub fn puzzle(&self) -> Option<&PuzzleWork> {
        if let TaskWork::Puzzle(puzzle) = &self.task { Some(puzzle) } else { None }
    }

    pub fn question(&self) -> Option<&QuestionWork> {
        if let TaskWork::Question(question) = &self.task { Some(question) } else { None }
    }

    pub(super) fn apply(&mut self, event: &Event) {
        if let Action::Hint { gives } = &event.action {
            self.hints += 1;
            self.author_hints += usize::from(*gives == Gives::Author);
        }
        match &mut self.task {
            TaskWork::Page => {}
            TaskWork::Puzzle(puzzle) => puzzle.apply(event.id.sitting, &event.action),
            TaskWork::Question(question) => question.apply(event),
        }
    }

    pub(super) fn grade(&self, assignment: &Assignment, at: At) -> Grade {
        match &self.task {
            TaskWork::Page => Grade::Unsolved,
            TaskWork::Puzzle(puzzle) => puzzle.outcome(assignment, at).grade,
            TaskWork::Question(question) => question.outcome(assignment, at).grade,
        }
    }
}
