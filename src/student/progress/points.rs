//! The points that results earn.

use super::{Grade, Record};
use crate::lessons::lesson::{At, Course, Points, Share};

impl Grade {
    /// None for an open answer, which waits for the teacher.
    pub fn points(self, course: &Course, at: At) -> Option<Points> {
        let credit = course.credit(at.lesson);
        let share = match self {
            Self::Optimal => credit.optimal,
            Self::Solved => credit.solved,
            Self::Assisted => credit.assisted,
            Self::Submitted => return None,
            Self::Unsolved => Share::NONE,
        };
        Some(course.worth(at).times(share))
    }
}

impl Record {
    /// None for an open answer, which waits for the teacher.
    pub fn points(&self, at: At) -> Option<Points> {
        self.grade(at).points(&self.assignment.course, at)
    }

    /// All that a lesson has earned so far.
    pub fn lesson_points(&self, lesson: usize) -> Points {
        self.assignment.course.steps_of(lesson).filter_map(|at| self.points(at)).sum()
    }
}
