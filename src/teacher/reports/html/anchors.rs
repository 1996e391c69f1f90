//! The places in the class's page that its links lead to.

use crate::lessons::lesson::At;

pub(super) fn step_anchor(at: At) -> String {
    format!("step-{}-{}", at.lesson + 1, at.step + 1)
}

pub(super) fn student_anchor(index: usize) -> String {
    format!("student-{}", index + 1)
}
