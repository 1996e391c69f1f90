//! A board to fill in on paper. The student writes on the board itself.

use maud::{Markup, html};

use super::moves::Layout;
use super::path::Path;
use crate::base::text::{Text, t};
use crate::html::svg;
use crate::lessons::answer::Column;
use crate::puzzles::any_puzzle::{AnyPuzzle, Fillable, Solution};
use crate::teacher::worksheets::{Sheet, ruled};

const LINES_FOR_FILLINGS: usize = 4;

pub(super) struct Fill;

impl Layout for Fill {
    const COLUMNS: &[Column] = &[Column::Optimal];
    const LISTS_MOVES: bool = false;

    fn goal(&self, puzzle: &dyn AnyPuzzle) -> Option<Text> {
        Path.goal(puzzle)
    }

    fn room_to_answer(&self, sheet: &Sheet<'_>, puzzle: &dyn AnyPuzzle) -> Markup {
        let Some(filling) = puzzle.filling() else { return html! {} };
        html! {
            @if let Some(values) = filling.values() { p .aside { (sheet.say(values)) } }
            @if filling.wants_all() { (ruled(LINES_FOR_FILLINGS)) }
            p .result {
                @if filling.has_score() { (sheet.say(t!("worksheet-score"))) " " span .blank {} }
                span .tick {} (sheet.say(t!("worksheet-impossible")))
            }
        }
    }

    fn result(&self, sheet: &Sheet<'_>, puzzle: &dyn AnyPuzzle, solution: &Solution) -> Markup {
        let mut position = puzzle.start();
        if solution.summary.optimal.is_none() {
            return Path.result(sheet, puzzle, solution);
        }
        while let Some(ply) = solution.best_move(puzzle, &position) {
            position = ply.after;
        }
        let (board, wants_all) = (puzzle.board(&position), puzzle.filling().is_some_and(Fillable::wants_all));
        html! {
            @if let Some(score) = solution.summary.best() { p { b { (sheet.say(t!("worksheet-best-score", score = score))) } } }
            @if wants_all {
                @if let Some(found) = board.describe().pop() { p { (sheet.say(found)) } }
            } @else {
                figure .shown { (svg::board(&board, sheet.of.lang)) }
                @let has_score = solution.summary.best().is_some();
                p .aside { (sheet.say(if has_score { t!("worksheet-any-as-good") } else { t!("worksheet-any-filling") })) }
            }
        }
    }
}
