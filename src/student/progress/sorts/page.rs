//! A page is only read, and has no result.

use super::TaskWork;
use crate::lessons::lesson::At;
use crate::student::progress::{Assignment, Event, Grade, Score};

pub(in crate::student::progress) struct Page;

impl TaskWork for Page {
    fn apply(&mut self, _: &Event) {}

    fn grade(&self, _: &Assignment, _: At) -> Grade {
        Grade::Unsolved
    }

    fn score(&self, _: &Assignment, _: At) -> Score {
        Score::of(Grade::Unsolved)
    }
}
