//! Lessons as a page to print, and their answer key.

use std::collections::BTreeSet;
use std::sync::Arc;

use maud::{Markup, PreEscaped, html};

use super::{CLOSING, opening};
use crate::answer::Rule;
use crate::attempt::Attempt;
use crate::board::Board;
use crate::course::Desk;
use crate::game::{Game, Solution};
use crate::html::prose::{inline, prose};
use crate::html::svg;
use crate::lesson::{At, Course, Form, Question, Solutions, Step, Template, Variant, Who};
use crate::text::{Lang, Text, clean_line, t};

/// Room to write. It depends only on the kind of task, so that it gives no answer away.
const LINES_FOR_MOVES: usize = 3;
const LINES_FOR_NAMED_MOVES: usize = 6;
const LINES_FOR_WAVES: usize = 8;
const LINES_FOR_OWN_WORDS: usize = 4;

pub(crate) struct Worksheet {
    pub course: Arc<Course>,
    pub solutions: Arc<Solutions>,
    pub steps: Vec<At>,
    /// Whose variants to print, or else all of them.
    pub who: Option<Who>,
    pub name: Option<String>,
    pub answers: bool,
    pub lang: Lang,
}

impl Worksheet {
    /// The puzzles whose numbers or solutions are printed.
    pub fn puzzles_to_solve(&self) -> Vec<(At, &Variant)> {
        let mut steps = BTreeSet::new();
        for &at in &self.steps {
            let step = self.course.step(at);
            let mut printed = vec![&step.text];
            printed.extend(self.variants(at).iter().flat_map(|variant| &variant.text));
            if let Some(question) = step.question() {
                printed.extend(&question.choices);
            }
            if self.answers {
                steps.insert(at);
                printed = step.templates();
            }
            steps.extend(
                printed.into_iter().flat_map(Template::references).map(|number| At { step: number.step, ..at }),
            );
        }
        steps.into_iter().flat_map(|at| self.variants(at).iter().map(move |variant| (at, variant))).collect()
    }

    pub fn page(&self) -> String {
        let lessons = || self.steps.chunk_by(|one, next| one.lesson == next.lesson);
        let title = |steps: &[At]| clean_line(&self.course.lessons[steps[0].lesson].title);
        let page = html! {
            (opening(&clean_line(&self.course.title), include_str!("worksheet.css"), self.lang))
            @for steps in lessons() {
                article {
                    header {
                        h1 { (title(steps)) }
                        p { (self.say(t!("worksheet-name"))) " " span.blank { (self.name.as_deref().unwrap_or("")) } }
                    }
                    @for &at in steps { (self.editions(at, Self::task)) }
                }
            }
            @if self.answers {
                article.answers {
                    @for steps in lessons() {
                        h1 { (self.say(t!("worksheet-key", lesson = title(steps)))) }
                        @if let Some(name) = &self.name { p { (name) } }
                        @for &at in steps.iter().filter(|&&at| self.course.step(at).is_task()) { (self.editions(at, Self::key)) }
                    }
                }
            }
            (PreEscaped(CLOSING))
        };
        page.into_string()
    }

    fn say(&self, text: Text) -> String {
        text.say(self.lang)
    }

    fn variants(&self, at: At) -> &[Variant] {
        let step = self.course.step(at);
        self.who.as_ref().and_then(|who| step.variant(who)).map_or(step.variants(), std::slice::from_ref)
    }

    /// A step once for each variant in which it differs, as it may by quoting another step's numbers.
    fn editions(&self, at: At, content: fn(&Self, &Desk, At) -> Markup) -> Markup {
        let step = self.course.step(at);
        let edition = |who: Who| {
            let own = step.variant(&who).and_then(|variant| variant.number);
            (own, content(self, &Desk::new(self.course.clone(), who, self.solutions.clone()), at))
        };
        let counts = self.course.lessons[at.lesson].steps.iter().map(|step| step.variants().len());
        let count = if step.variants().len() > 1 { step.variants().len() } else { counts.max().unwrap_or(0).max(1) };
        let mut editions: Vec<_> = match &self.who {
            Some(who) => vec![edition(who.clone())],
            None => (1..=count).map(Who::Variant).map(edition).collect(),
        };
        if editions.iter().all(|(own, content)| own.is_none() && content.0 == editions[0].1.0) {
            editions.truncate(1);
        }
        html! {
            @for (number, (own, content)) in (1_usize..).zip(&editions) {
                section.task[step.is_task()] {
                    h2 {
                        span.number { (at.step + 1) } (clean_line(step.title.as_deref().unwrap_or("")))
                        @if let Some(number) = own.or((editions.len() > 1).then_some(number)) {
                            span.variant { (self.say(t!("worksheet-variant", number = number))) }
                        }
                    }
                    div { (content) }
                }
            }
        }
    }

    fn task(&self, desk: &Desk, at: At) -> Markup {
        let step = desk.step(at);
        let searched = step.waves.and_then(|step| desk.variant(At { step, ..at }));
        html! {
            (prose(&desk.text(at), &self.course.lessons[at.lesson]))
            @if let Some(board) = desk.shown(at) { (self.shown(&board)) }
            @if let Some(Variant { game, .. }) = searched {
                (self.shown(&game.board(&game.start())))
                p.aside { (self.say(t!("worksheet-waves"))) }
                (ruled(LINES_FOR_WAVES))
            }
            @if let Some(variant) = desk.variant(at) { (self.puzzle(desk.step(at), &*variant.game)) }
            @if let Some(question) = step.question() { (self.question(question, desk, at)) }
        }
    }

    fn shown(&self, board: &Board) -> Markup {
        html! {
            figure.shown {
                (svg::board(board, self.lang))
                @if let Some(key) = board.printed_key() { figcaption { (self.say(key)) } }
            }
        }
    }

    fn question(&self, question: &Question, desk: &Desk, at: At) -> Markup {
        let form = question.form();
        html! {
            @match form {
                Form::Open => (ruled(LINES_FOR_OWN_WORDS)),
                Form::Typed => p.result { (self.say(t!("worksheet-answer"))) " " span.blank.wide[question.rule != Rule::AnyOf] {} },
                Form::OneOf | Form::AllOf => {
                    @if form == Form::AllOf { p.aside { (self.say(t!("worksheet-tick-all"))) } }
                    ul.choices {
                        @for choice in desk.labelled_choices(at, self.lang) {
                            li { span.tick.round[form == Form::OneOf] {} (choice.label) ") " (inline(&choice.text, &self.course.lessons[at.lesson])) }
                        }
                    }
                }
            }
        }
    }

    fn puzzle(&self, step: &Step, game: &dyn Game) -> Markup {
        let (start, goal) = (game.board(&game.start()), game.goal_board());
        html! {
            .puzzle {
                figure { figcaption { (self.say(t!("worksheet-start"))) } (svg::board(&start, self.lang)) }
                @if let Some(goal) = &goal {
                    figure { figcaption { (self.say(t!("worksheet-goal"))) } (svg::board(goal, self.lang)) }
                }
                .rules {
                    p { b { (self.say(t!("goal", goal = game.goal()))) } }
                    ul {
                        @if let Some(key) = start.printed_key() { li { (self.say(key)) } }
                        @for rule in step.rules_of(game) { li { (self.say(rule)) } }
                    }
                }
            }
            p.aside { (self.say(game.how_to_type())) }
            (ruled(if start.has_wordy_moves() { LINES_FOR_NAMED_MOVES } else { LINES_FOR_MOVES }))
            p.result {
                (self.say(t!("worksheet-total"))) " " span.blank {} span.tick {} (self.say(t!("worksheet-impossible")))
            }
        }
    }

    fn key(&self, desk: &Desk, at: At) -> Markup {
        match (desk.variant(at).zip(desk.solution(at)), desk.step(at).question()) {
            (Some((variant, solution)), _) => self.solution(variant, &solution),
            (None, Some(question)) => self.answer(question, desk, at),
            (None, None) => html! {},
        }
    }

    fn solution(&self, Variant { game, .. }: &Variant, solution: &Solution) -> Markup {
        let summary = solution.summary;
        let Some(optimal) = summary.optimal else {
            let searched = t!("worksheet-no-way", positions = summary.positions);
            let why = match game.why_impossible() {
                Some(reason) => searched.then(reason),
                None => searched,
            };
            return html! { p { b { (self.say(t!("worksheet-impossible"))) } ". " (self.say(why)) } };
        };
        let best = Attempt::best(game.clone(), solution);
        html! {
            p {
                b { (self.say(game.unit().amount(optimal))) } ". "
                (self.say(t!("worksheet-best-lines", count = summary.best_lines())))
            }
            p.moves { @for index in 0..best.line().len() { code { (self.shortest(&best, index)) } " " } }
        }
    }

    /// A move in the fewest words that still name it, as students are told to write it.
    fn shortest(&self, attempt: &Attempt, index: usize) -> String {
        let wording = attempt.word(index);
        let brief = self.say(wording.brief);
        let read = attempt.game.play(attempt.position_after(index), &brief);
        let written = self.say(wording.written);
        if brief.len() < written.len() && read.is_ok_and(|ply| ply.text == attempt.line()[index].text) {
            brief
        } else {
            written
        }
    }

    fn answer(&self, question: &Question, desk: &Desk, at: At) -> Markup {
        html! {
            @if !question.is_open() {
                p {
                    b {
                        @for (index, answer) in desk.right_answers(at, self.lang).iter().enumerate() {
                            @if index > 0 { "; " }
                            (inline(answer, &self.course.lessons[at.lesson]))
                        }
                    }
                    @if question.rule == Rule::Formula { " " (self.say(t!("worksheet-or-equal"))) }
                    @if question.rule == Rule::AllOf && question.choices.is_empty() { " " (self.say(t!("worksheet-any-order"))) }
                }
            } @else if question.explain.is_some() {
                p.aside { (self.say(t!("worksheet-model"))) }
            } @else {
                p { (self.say(t!("worksheet-open"))) }
            }
            @if let Some(explain) = &question.explain { (prose(&desk.fill(at, explain), &self.course.lessons[at.lesson])) }
        }
    }
}

fn ruled(lines: usize) -> Markup {
    html! { .ruled { @for _ in 0..lines { div {} } } }
}
