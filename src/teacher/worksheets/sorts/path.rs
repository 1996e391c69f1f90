//! A path to a goal on paper.

use maud::{Markup, html};

use super::moves::Layout;
use crate::base::text::{Text, t};
use crate::lessons::answer::Column;
use crate::puzzles::any_puzzle::{AnyPuzzle, Solution};
use crate::teacher::worksheets::{Sheet, ruled};

const LINES_FOR_MOVES: usize = 3;
const LINES_FOR_NAMED_MOVES: usize = 6;

pub(super) struct Path;

impl Layout for Path {
    const COLUMNS: &[Column] = &[Column::Optimal];

    fn goal(&self, puzzle: &dyn AnyPuzzle) -> Option<Text> {
        Some(t!("goal", goal = puzzle.goal()))
    }

    fn room_to_answer(&self, sheet: &Sheet<'_>, puzzle: &dyn AnyPuzzle) -> Markup {
        let is_wordy = puzzle.board(&puzzle.start()).has_wordy_moves();
        html! {
            p.aside { (sheet.say(puzzle.how_to_type())) }
            (ruled(if is_wordy { LINES_FOR_NAMED_MOVES } else { LINES_FOR_MOVES }))
            p.result {
                (sheet.say(t!("worksheet-total"))) " " span.blank {} span.tick {} (sheet.say(t!("worksheet-impossible")))
            }
        }
    }

    fn result(&self, sheet: &Sheet<'_>, puzzle: &dyn AnyPuzzle, solution: &Solution) -> Markup {
        let summary = solution.summary;
        let Some(optimal) = summary.optimal else {
            let searched = match summary.has_positions() {
                true => t!("worksheet-no-way", positions = summary.positions),
                false => summary.why_impossible(),
            };
            let why = match puzzle.why_impossible() {
                Some(reason) => searched.then(reason),
                None => searched,
            };
            return html! { p { b { (sheet.say(t!("worksheet-impossible"))) } ". " (sheet.say(why)) } };
        };
        html! {
            p {
                b { (sheet.say(puzzle.unit().amount(optimal))) } ". "
                (sheet.say(t!("worksheet-best-lines", count = summary.best_lines())))
            }
        }
    }
}
