//! A step as the student gets it on paper.

use maud::{Markup, html};

use super::Sheet;
use crate::base::text::t;
use crate::html::prose::{inline, prose};
use crate::html::svg;
use crate::lessons::answer::{Column, Rule};
use crate::lessons::lesson::{At, Family, Form, Question, Step, Variant};
use crate::puzzles::any_puzzle::Game;
use crate::puzzles::board::Board;
use crate::student::progress::Desk;

/// Room to write. It depends only on the kind of task, so that it gives no answer away.
const LINES_FOR_MOVES: usize = 3;
const LINES_FOR_NAMED_MOVES: usize = 6;
const LINES_FOR_WAVES: usize = 8;
const LINES_FOR_OWN_WORDS: usize = 4;

impl Sheet<'_> {
    pub(super) fn task(&self, desk: &Desk, at: At) -> Markup {
        let step = desk.step(at);
        let searched = step.waves.and_then(|step| desk.variant(At { step, ..at }));
        html! {
            (prose(&desk.text(at), &self.of.course.lessons[at.lesson]))
            @if let Some(asked) = desk.unwritten_question(at) { p { (self.say(asked)) } }
            @if let Some(board) = desk.shown(at) { (self.shown(&board)) }
            @if let Some(Variant { game, .. }) = searched {
                (self.shown(&game.board(&game.start())))
                p.aside { (self.say(t!("worksheet-waves"))) }
                (ruled(LINES_FOR_WAVES))
            }
            @match (desk.variant(at), step.family()) {
                (Some(example), Some(family)) if self.only_value(family).is_none() => (self.family(step, family, example)),
                (Some(variant), _) => (self.puzzle(step, &*variant.game)),
                (None, _) => {}
            }
            @if let Some(question) = desk.question(at) { (self.question(question, desk, at)) }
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

    fn question(&self, question: &Question, desk: &Desk, at: At) -> Markup {
        if let (Some(column), Some(family)) = (question.column(), desk.asked_family(at)) {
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
                        @for choice in desk.labelled_choices(at, self.of.lang) {
                            li { span.tick.round[form == Form::OneOf] {} (choice.label) ") " (inline(&choice.text, &self.of.course.lessons[at.lesson])) }
                        }
                    }
                }
            }
        }
    }

    fn rules(&self, step: &Step, game: &dyn Game) -> Markup {
        let (start, goal) = (game.board(&game.start()), game.goal_board());
        html! {
            .puzzle {
                figure { figcaption { (self.say(t!("worksheet-start"))) } (svg::board(&start, self.of.lang)) }
                @if let Some(goal) = &goal {
                    figure { figcaption { (self.say(t!("worksheet-goal"))) } (svg::board(goal, self.of.lang)) }
                }
                .rules {
                    @if !game.is_for_two() { p { b { (self.say(t!("goal", goal = game.goal()))) } } }
                    ul {
                        @if let Some(key) = start.printed_key() { li { (self.say(key)) } }
                        @for rule in step.rules_of(game) { li { (self.say(rule)) } }
                    }
                }
            }
        }
    }

    fn puzzle(&self, step: &Step, game: &dyn Game) -> Markup {
        let lines = if game.board(&game.start()).has_wordy_moves() { LINES_FOR_NAMED_MOVES } else { LINES_FOR_MOVES };
        html! {
            (self.rules(step, game))
            @if game.is_for_two() {
                ul.choices {
                    li { (self.say(t!("worksheet-who-wins"))) }
                    @for side in ["first", "second"] { li { span.tick.round {} (self.say(t!("worksheet-player", side = side))) } }
                }
                p.aside { (self.say(t!("worksheet-strategy"))) }
                (ruled(LINES_FOR_OWN_WORDS))
            } @else {
                p.aside { (self.say(game.how_to_type())) }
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
            (self.rules(step, &*example.game))
            p { (self.say(t!("worksheet-fill-in", name = &family.name))) }
            (self.table(family, &[(family.heading(column), Vec::new())]))
        }
    }
}

fn ruled(lines: usize) -> Markup {
    html! { .ruled { @for _ in 0..lines { div {} } } }
}
