//! What the sorts that are played by moves print alike: the boards, the rules, a family's table, and a line of moves.

use std::sync::Arc;

use maud::{Markup, html};

use super::Printable;
use crate::base::text::{Text, t};
use crate::html::svg;
use crate::lessons::answer::Column;
use crate::lessons::lesson::{At, Family, Step};
use crate::puzzles::any_puzzle::{AnyPuzzle, Solution, Wording};
use crate::puzzles::attempt::Attempt;
use crate::student::progress::Assignment;
use crate::teacher::worksheets::Sheet;

pub(super) trait Layout {
    /// The rows of a family's key. The student fills in the first.
    const COLUMNS: &[Column];
    /// Whether the key lists the moves of a best line.
    const LISTS_MOVES: bool = true;

    /// What stands above the rules.
    fn goal(&self, puzzle: &dyn AnyPuzzle) -> Option<Text>;

    fn room_to_answer(&self, sheet: &Sheet<'_>, puzzle: &dyn AnyPuzzle) -> Markup;

    /// What stands above a best line, or in its place.
    fn result(&self, sheet: &Sheet<'_>, puzzle: &dyn AnyPuzzle, solution: &Solution) -> Markup;
}

pub(super) struct ByMoves<'a, L>(pub &'a Arc<dyn AnyPuzzle>, pub L);

impl<L: Layout> Printable for ByMoves<'_, L> {
    fn task(&self, sheet: &Sheet<'_>, assignment: &Assignment, at: At) -> Markup {
        let (Self(puzzle, layout), step) = (self, assignment.step(at));
        let rules = sheet.rules(step, &***puzzle, layout.goal(&***puzzle));
        let Some(family) = sheet.whole_family(step) else {
            return html! { (rules) (layout.room_to_answer(sheet, &***puzzle)) };
        };
        html! {
            p.aside { (sheet.say(t!("worksheet-example", value = family.title(sheet.example(family))))) }
            (rules)
            p { (sheet.say(t!("worksheet-fill-in", name = &family.name))) }
            (sheet.table(family, &[(family.heading(L::COLUMNS[0]), Vec::new())]))
        }
    }

    fn key(&self, sheet: &Sheet<'_>, assignment: &Assignment, at: At) -> Markup {
        let Self(puzzle, layout) = self;
        if let Some(family) = sheet.whole_family(assignment.step(at)) {
            return sheet.filled(family, L::COLUMNS);
        }
        let Some(solution) = assignment.solution(at) else { return html! {} };
        html! {
            (layout.result(sheet, &***puzzle, &solution))
            @if L::LISTS_MOVES && solution.summary.optimal.is_some() { (sheet.moves(&Attempt::best(Arc::clone(puzzle), &solution))) }
        }
    }
}

/// What to print for a move whose move text says nothing to a reader, such as one that takes from a heap.
pub(super) fn in_words(puzzle: &dyn AnyPuzzle, wording: &Wording) -> Option<Text> {
    wording.caption.clone().filter(|_| puzzle.board(&puzzle.start()).has_wordy_moves())
}

impl Sheet<'_> {
    /// The step's family, unless one value's puzzle is printed in its place.
    fn whole_family<'a>(&self, step: &'a Step) -> Option<&'a Family> {
        step.family().filter(|family| self.only_value(family).is_none())
    }

    fn rules(&self, step: &Step, puzzle: &dyn AnyPuzzle, aim: Option<Text>) -> Markup {
        let (start, goal) = (puzzle.board(&puzzle.start()), puzzle.goal_board());
        html! {
            .puzzle {
                figure { figcaption { (self.say(t!("worksheet-start"))) } (svg::board(&start, self.of.lang)) }
                @if let Some(goal) = &goal {
                    figure { figcaption { (self.say(t!("worksheet-goal"))) } (svg::board(goal, self.of.lang)) }
                }
                .rules {
                    @if let Some(aim) = aim { p { b { (self.say(aim)) } } }
                    ul {
                        @if let Some(key) = start.printed_key() { li { (self.say(key)) } }
                        @for rule in step.rules_of(puzzle) { li { (self.say(rule)) } }
                    }
                }
            }
        }
    }

    fn moves(&self, attempt: &Attempt) -> Markup {
        html! { p.moves { @for index in 0..attempt.line().len() { code { (self.shortest(attempt, index)) } " " } } }
    }

    /// A move in the fewest words that still name it, as students are told to write it.
    fn shortest(&self, attempt: &Attempt, index: usize) -> String {
        let wording = attempt.word(index);
        if let Some(words) = in_words(&*attempt.puzzle, &wording) {
            return self.say(words);
        }
        let brief = self.say(wording.brief);
        let read = attempt.puzzle.play(attempt.position_after(index), &brief);
        let written = self.say(wording.written);
        if brief.len() < written.len() && read.is_ok_and(|ply| ply.text == attempt.line()[index].text) {
            brief
        } else {
            written
        }
    }
}
