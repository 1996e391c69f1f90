//! A game on paper: who wins, and how.

use maud::{Markup, html};

use super::moves::{Layout, in_words};
use crate::base::text::{Text, t};
use crate::lessons::answer::Column;
use crate::puzzles::any_puzzle::{AnyPuzzle, Solution};
use crate::teacher::worksheets::{LINES_FOR_OWN_WORDS, Sheet, ruled};

/// Winning first moves that are named.
const MOST_OPENINGS: usize = 8;

pub(super) struct Game;

impl Layout for Game {
    const COLUMNS: &[Column] = &[Column::Winner, Column::Optimal];

    /// The last of its rules says who wins.
    fn goal(&self, _: &dyn AnyPuzzle) -> Option<Text> {
        None
    }

    fn room_to_answer(&self, sheet: &Sheet<'_>, _: &dyn AnyPuzzle) -> Markup {
        html! {
            ul.choices {
                li { (sheet.say(t!("worksheet-who-wins"))) }
                @for side in ["first", "second"] { li { span.tick.round {} (sheet.say(t!("worksheet-player", side = side))) } }
            }
            p.aside { (sheet.say(t!("worksheet-strategy"))) }
            (ruled(LINES_FOR_OWN_WORDS))
        }
    }

    fn result(&self, sheet: &Sheet<'_>, puzzle: &dyn AnyPuzzle, solution: &Solution) -> Markup {
        let Some(winner) = solution.summary.winner() else { return html! { p { (sheet.say(t!("worksheet-draw"))) } } };
        let openings = solution.winning_moves(puzzle, &puzzle.start());
        let worded = openings.iter().take(MOST_OPENINGS).map(|ply| puzzle.word(&puzzle.start(), ply));
        let mut named: Vec<Text> = worded.map(|it| in_words(puzzle, &it).unwrap_or(it.written)).collect();
        named.extend((openings.len() > MOST_OPENINGS).then(|| "…".into()));
        html! {
            p {
                b { (sheet.say(t!("worksheet-winner", side = winner.code()))) } " "
                @if !openings.is_empty() {
                    (sheet.say(t!("worksheet-openings", count = openings.len(), moves = Text::join(named, "; ")))) " "
                }
                (sheet.say(t!("worksheet-good-game")))
            }
        }
    }
}
