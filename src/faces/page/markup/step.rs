//! A step: its words, and beside them its board. On a phone the words are above.

use maud::{Markup, html};

use super::{Page, icons, mark};
use crate::base::text::t;
use crate::html::svg;
use crate::puzzles::board::Spot;
use crate::student::play::{Command, Note, PuzzleView, StepView, TaskView, Tone};

const CONFETTI: usize = 18;

impl Page<'_> {
    pub(super) fn step(&self, step: &StepView) -> Markup {
        match &step.task {
            TaskView::Puzzle(puzzle) => html! {
                div .split { (self.aside(step)) (self.terms(puzzle)) (self.stage(step, puzzle)) }
            },
            TaskView::Waves(map) => html! {
                div .split { (self.aside(step)) section .stage { (self.explorer(map)) (self.foot(Markup::default())) } }
            },
            TaskView::Question(question) => self.sheet(step, self.question(question)),
            TaskView::Page => self.sheet(step, Markup::default()),
        }
    }

    /// The words alone, with all the room.
    pub(super) fn reading(&self, step: &StepView) -> Markup {
        self.column(html! { (self.words(step)) @if let Some(puzzle) = step.puzzle() { (self.rules(puzzle)) } })
    }

    /// One column that scrolls, over the messages and the bar.
    pub(super) fn column(&self, content: Markup) -> Markup {
        let is_only_read = self.view.step().is_some_and(|step| matches!(step.task, TaskView::Page));
        html! {
            div .column.only-read[is_only_read] {
                section .sheet.scrolls tabindex="0" aria-labelledby="title" { (content) }
                (self.foot(Markup::default()))
            }
        }
    }

    /// `leading` comes first in the bar.
    pub(super) fn foot(&self, leading: Markup) -> Markup {
        html! {
            div .messages.silent[self.messages().is_empty()] { div .said.scrolls tabindex="0" { (self.message_box()) } }
            (self.bar(leading))
        }
    }

    fn sheet(&self, step: &StepView, task: Markup) -> Markup {
        self.column(html! {
            (self.words(step))
            @if let Some(board) = &step.shown { div .shown { (svg::goal(board, self.lang)) } }
            @if let Some(table) = &step.table { (self.findings(table)) }
            (task)
        })
    }

    fn aside(&self, step: &StepView) -> Markup {
        let has_button = self.view.offer(Command::Read).is_some();
        html! {
            div .aside.with-button[has_button] {
                section .words.scrolls tabindex="0" aria-labelledby="title" { (self.words(step)) }
                @if has_button { (self.button(Command::Read, "read")) }
            }
        }
    }

    fn words(&self, step: &StepView) -> Markup {
        html! {
            div .heading {
                h1 #title tabindex="-1" lang=[self.course_lang()] { (step.title.as_ref().unwrap_or(&self.view.header.lesson)) }
                @if let Some(grade) = step.earned { p .earned { (mark(grade)) (self.say(grade.for_student())) } }
                @if let Some(points) = &step.points { p .earned { (points.say(self.lang)) } }
            }
            (self.prose(&step.text))
            @for (number, hint) in (1_usize..).zip(&step.hints) {
                div .hint { h2 { (self.say(t!("page-hint", number = number))) } (self.prose(hint)) }
            }
            @if let Some(figures) = &step.figures { p .figures { (figures.say(self.lang)) } }
        }
    }

    fn rules(&self, puzzle: &PuzzleView) -> Markup {
        html! {
            @if !puzzle.rules.is_empty() {
                section .rules.scrolls tabindex="0" aria-labelledby="rules" {
                    h2 #rules { (self.say(t!("page-rules"))) }
                    ul { @for rule in &puzzle.rules { li { (rule.say(self.lang)) } } }
                }
            }
        }
    }

    /// The rules and the goal stay in sight, however little room the story has.
    fn terms(&self, puzzle: &PuzzleView) -> Markup {
        html! { div .terms { (self.rules(puzzle)) (self.goal(puzzle)) } }
    }

    fn goal(&self, puzzle: &PuzzleView) -> Markup {
        html! {
            div .goal {
                p { (icons::icon(icons::FLAG)) span { (self.say(t!("page-goal", goal = puzzle.goal.clone()))) } }
                @if let Some(board) = &puzzle.goal_board { div .goal-picture { (svg::goal(board, self.lang)) } }
            }
        }
    }

    fn stage(&self, step: &StepView, puzzle: &PuzzleView) -> Markup {
        let is_won = step.status.iter().any(|note| matches!(note, Note::Said(Tone::Win, _)));
        let has_room_for_prompt = !self.is_narrow || self.messages().is_empty();
        html! {
            section .stage.won[is_won] aria-label=(self.say(t!("page-puzzle"))) {
                @if let Some(table) = &step.table { (self.strip(table)) }
                div #table .table.playable data-lifted[puzzle.scene.lifted.is_some()] tabindex="0" role="group" aria-label=(self.say(t!("page-board"))) {
                    (self.scene(&puzzle.scene))
                    @if is_won { div .confetti aria-hidden="true" { @for _ in 0..CONFETTI { i {} } } }
                }
                div .messages {
                    div .said.scrolls tabindex="0" {
                        (self.message_box())
                        @if let (Some(prompt), true) = (&puzzle.prompt, has_room_for_prompt) {
                            p .note.prompt { (prompt.say(self.lang)) }
                        }
                    }
                    div .count {
                        @if self.view.offer(Command::Go).is_some() && !puzzle.scene.offered.contains(&Spot::Hand) { (self.button(Command::Go, "primary")) }
                        @if !(puzzle.asks_who_starts || is_won && self.is_narrow) { p .used { (puzzle.used.say(self.lang)) } }
                    }
                }
                @if let Some(found) = puzzle.solving {
                    p .solving { (self.say(t!("page-solving", found = found))) }
                }
                (self.bar(Markup::default()))
            }
        }
    }
}
