//! The points that results earn.

use super::score::Score;
use super::{Grade, Record};
use crate::lessons::lesson::{At, Course, Points, Share};

impl Score {
    /// None for an open answer, which waits for the teacher.
    pub fn points(&self, course: &Course, at: At) -> Option<Points> {
        let credit = course.credit(at.lesson);
        let share = match self.grade {
            Grade::Optimal => credit.optimal,
            Grade::Solved => credit.solved,
            Grade::Assisted => credit.assisted,
            Grade::Submitted => return None,
            Grade::Unsolved => Share::NONE,
        };
        Some(course.worth(at).times(share).max(self.for_parts))
    }
}

impl Record {
    /// None for an open answer, which waits for the teacher.
    pub fn points(&self, at: At) -> Option<Points> {
        self.score(at).points(&self.assignment.course, at)
    }

    /// All that a lesson has earned so far.
    pub fn lesson_points(&self, lesson: usize) -> Points {
        self.assignment.course.steps_of(lesson).filter_map(|at| self.points(at)).sum()
    }
}
