//! Each sort of task on paper: the room that the student gets, and the answer for the teacher.

mod fill;
mod game;
mod moves;
mod path;
mod question;
mod secret;

use maud::Markup;

use super::Sheet;
use crate::lessons::lesson::At;
use crate::student::progress::{Assignment, Sort};

pub(super) trait Printable {
    /// What follows the step's text. Its size depends only on the sort, so that it gives no answer away.
    fn task(&self, sheet: &Sheet<'_>, assignment: &Assignment, at: At) -> Markup;

    fn key(&self, sheet: &Sheet<'_>, assignment: &Assignment, at: At) -> Markup;
}

pub(super) fn printable(assignment: &Assignment, at: At) -> Option<Box<dyn Printable + '_>> {
    Some(match Sort::of(assignment, at) {
        Sort::Page => return None,
        Sort::Question(question) => Box::new(question::OnPaper(question)),
        Sort::Path(puzzle) => Box::new(moves::ByMoves(puzzle, path::Path)),
        Sort::Game(puzzle) => Box::new(moves::ByMoves(puzzle, game::Game)),
        Sort::Fill(puzzle) => Box::new(moves::ByMoves(puzzle, fill::Fill)),
        Sort::Secret(puzzle) => Box::new(moves::ByMoves(puzzle, secret::Secret)),
    })
}
