//! A step as the student gets it on paper.

use maud::{Markup, html};

use super::Sheet;
use crate::base::text::t;
use crate::html::prose::{inline, prose};
use crate::html::svg;
use crate::lessons::answer::{Column, Rule};
use crate::lessons::lesson::{At, Family, Form, Question, Step, Variant};
use crate::puzzles::any_puzzle::AnyPuzzle;
use crate::puzzles::board::Board;
use crate::student::progress::Assignment;

/// Room to write. It depends only on the kind of task, so that it gives no answer away.
const LINES_FOR_MOVES: usize = 3;
const LINES_FOR_NAMED_MOVES: usize = 6;
const LINES_FOR_WAVES: usize = 8;
const LINES_FOR_OWN_WORDS: usize = 4;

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
            @match (assignment.variant(at), step.family()) {
                (Some(example), Some(family)) if self.only_value(family).is_none() => (self.family(step, family, example)),
                (Some(variant), _) => (self.puzzle(step, &*variant.puzzle)),
                (None, _) => {}
            }
            @if let Some(question) = assignment.question(at) { (self.question(question, assignment, at)) }
        }
    }

    fn shown(&self, board: &Board) -> Markup {
        html! {
            figure.shown {
                (svg::board(board, self.of.lang))
                @if let Some(key) = board.printed_key() { figcaption { (self.say(key)) } }
            }
        }
    }

    fn question(&self, question: &Question, assignment: &Assignment, at: At) -> Markup {
        if let (Some(column), Some(family)) = (question.column(), assignment.asked_family(at)) {
            return self.table(family, &[(family.heading(column), Vec::new())]);
        }
        let (form, is_long) = (question.form(), question.rule != Rule::AnyOf || question.about.is_some());
        html! {
            @match form {
                Form::Open => (ruled(LINES_FOR_OWN_WORDS)),
                Form::Typed => p.result { (self.say(t!("worksheet-answer"))) " " span.blank.wide[is_long] {} },
                Form::OneOf | Form::AllOf => {
                    @if form == Form::AllOf { p.aside { (self.say(t!("worksheet-tick-all"))) } }
                    ul.choices {
                        @for choice in assignment.labelled_choices(at, self.of.lang) {
                            li { span.tick.round[form == Form::OneOf] {} (choice.label) ") " (inline(&choice.text, &self.of.course.lessons[at.lesson])) }
                        }
                    }
                }
            }
        }
    }

    fn rules(&self, step: &Step, puzzle: &dyn AnyPuzzle) -> Markup {
        let (start, goal) = (puzzle.board(&puzzle.start()), puzzle.goal_board());
        html! {
            .puzzle {
                figure { figcaption { (self.say(t!("worksheet-start"))) } (svg::board(&start, self.of.lang)) }
                @if let Some(goal) = &goal {
                    figure { figcaption { (self.say(t!("worksheet-goal"))) } (svg::board(goal, self.of.lang)) }
                }
                .rules {
                    @if !puzzle.is_for_two() { p { b { (self.say(t!("goal", goal = puzzle.goal()))) } } }
                    ul {
                        @if let Some(key) = start.printed_key() { li { (self.say(key)) } }
                        @for rule in step.rules_of(puzzle) { li { (self.say(rule)) } }
                    }
                }
            }
        }
    }

    fn puzzle(&self, step: &Step, puzzle: &dyn AnyPuzzle) -> Markup {
        let lines =
            if puzzle.board(&puzzle.start()).has_wordy_moves() { LINES_FOR_NAMED_MOVES } else { LINES_FOR_MOVES };
        html! {
            (self.rules(step, puzzle))
            @if puzzle.is_for_two() {
                ul.choices {
                    li { (self.say(t!("worksheet-who-wins"))) }
                    @for side in ["first", "second"] { li { span.tick.round {} (self.say(t!("worksheet-player", side = side))) } }
                }
                p.aside { (self.say(t!("worksheet-strategy"))) }
                (ruled(LINES_FOR_OWN_WORDS))
            } @else {
                p.aside { (self.say(puzzle.how_to_type())) }
                (ruled(lines))
                p.result {
                    (self.say(t!("worksheet-total"))) " " span.blank {} span.tick {} (self.say(t!("worksheet-impossible")))
                }
            }
        }
    }

    fn family(&self, step: &Step, family: &Family, example: &Variant) -> Markup {
        let column = if family.is_game() { Column::Winner } else { Column::Optimal };
        html! {
            p.aside { (self.say(t!("worksheet-example", value = family.title(self.example(family))))) }
            (self.rules(step, &*example.puzzle))
            p { (self.say(t!("worksheet-fill-in", name = &family.name))) }
            (self.table(family, &[(family.heading(column), Vec::new())]))
        }
    }
}

fn ruled(lines: usize) -> Markup {
    html! { .ruled { @for _ in 0..lines { div {} } } }
}
