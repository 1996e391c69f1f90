//! A step as the student gets it on paper, and as the teacher gets its answer.

use maud::{Markup, html};

use super::sorts::printable;
use super::{Sheet, ruled};
use crate::base::text::t;
use crate::html::prose::prose;
use crate::html::svg;
use crate::lessons::lesson::{At, Variant};
use crate::puzzles::board::Board;
use crate::student::progress::Assignment;

const LINES_FOR_WAVES: usize = 8;

impl Sheet<'_> {
    pub(super) fn task(&self, assignment: &Assignment, at: At) -> Markup {
        let step = assignment.step(at);
        let searched = step.waves.and_then(|step| assignment.variant(At { step, ..at }));
        html! {
            (prose(&assignment.text(at), &self.of.course.lessons[at.lesson]))
            @if let Some(asked) = assignment.unwritten_question(at) { p { (self.say(asked)) } }
            @if let Some(board) = assignment.shown(at) { (self.shown(&board)) }
            @if let Some(Variant { puzzle, .. }) = searched {
                (self.shown(&puzzle.board(&puzzle.start())))
                p.aside { (self.say(t!("worksheet-waves"))) }
                (ruled(LINES_FOR_WAVES))
            }
            @if let Some(sort) = printable(assignment, at) { (sort.task(self, assignment, at)) }
        }
    }

    pub(super) fn key(&self, assignment: &Assignment, at: At) -> Markup {
        html! { @if let Some(sort) = printable(assignment, at) { (sort.key(self, assignment, at)) } }
    }

    fn shown(&self, board: &Board) -> Markup {
        html! {
            figure.shown {
                (svg::board(board, self.of.lang))
                @if let Some(key) = board.printed_key() { figcaption { (self.say(key)) } }
            }
        }
    }
}
