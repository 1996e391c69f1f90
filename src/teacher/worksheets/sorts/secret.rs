//! A secret on paper, where nobody replies: the student writes a plan for every reply.

use maud::{Markup, html};

use super::moves::Layout;
use super::path::Path;
use crate::base::text::{Text, t};
use crate::html::svg;
use crate::lessons::answer::Column;
use crate::puzzles::any_puzzle::{AnyPuzzle, Solution};
use crate::teacher::worksheets::{Sheet, ruled};

const LINES_FOR_PLAN: usize = 6;

pub(super) struct Secret;

impl Layout for Secret {
    const COLUMNS: &[Column] = &[Column::Optimal];

    fn goal(&self, puzzle: &dyn AnyPuzzle) -> Option<Text> {
        Path.goal(puzzle)
    }

    fn room_to_answer(&self, sheet: &Sheet<'_>, _: &dyn AnyPuzzle) -> Markup {
        html! {
            p .aside { (sheet.say(t!("worksheet-plan"))) }
            (ruled(LINES_FOR_PLAN))
            p .result { (sheet.say(t!("worksheet-always-enough"))) " " span .blank {} }
        }
    }

    fn result(&self, sheet: &Sheet<'_>, puzzle: &dyn AnyPuzzle, solution: &Solution) -> Markup {
        let strategy = puzzle.secret().and_then(|secret| secret.strategy(solution));
        html! {
            p { b { (sheet.say(puzzle.unit().amount(solution.summary.optimal.unwrap_or(0)))) } }
            @if let Some(strategy) = strategy {
                figure .shown { (svg::board(&puzzle.board(&puzzle.start()).showing(strategy), sheet.of.lang)) }
            }
            p .aside { (sheet.say(t!("worksheet-one-round"))) }
        }
    }
}
