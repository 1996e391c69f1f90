//! The menu, the cards at the end of a lesson and of the course, and the plain lists.

use maud::{Markup, html};

use super::controls::label;
use super::icons;
use super::{Page, mark};
use crate::base::diagnostic::Diagnostic;
use crate::base::text::{Lang, Text, t};
use crate::html::svg;
use crate::student::play::{Command, Entry, ListView, Note, Tone};
use crate::student::progress::Assignment;

/// The start of a lesson's first puzzle.
pub(super) fn cover(assignment: &Assignment, lesson: usize, lang: Lang) -> Option<Markup> {
    let puzzle = &assignment.course.steps_of(lesson).find_map(|at| assignment.variant(at))?.puzzle;
    Some(html! { span .cover aria-hidden="true" { (svg::goal(&puzzle.board(&puzzle.start()), lang)) } })
}

impl Page<'_> {
    pub(super) fn list(&self, list: &ListView) -> Markup {
        let titles = self.assignment.course.lessons.iter().map(|lesson| Text::from(&lesson.title));
        let has_covers = !list.is_card && titles.eq(list.entries.iter().map(|entry| entry.title.clone()));
        let is_won = list.notes.iter().any(|note| matches!(note, Note::Said(Tone::Win, _)));
        self.column(html! {
            @if is_won { div .medal aria-hidden="true" { "★" } }
            h1 #title tabindex="-1" { (list.title.say(self.lang)) }
            div .news {
                (self.notes(&list.notes))
                @if self.has_work_to_hand_in {
                    div .reminder { p { (self.say(t!("page-not-handed-in"))) } (self.button(Command::HandIn, "plain")) }
                }
            }
            ol .entries.covered[has_covers] {
                @for (index, entry) in list.entries.iter().enumerate() {
                    @if let Some(section) = &entry.section { li .section { h2 lang=[self.course_lang()] { (section) } } }
                    li { (self.entry(entry, index, list.pointer == Some(index), has_covers)) }
                }
            }
        })
    }

    fn entry(&self, entry: &Entry, index: usize, is_pointed: bool, has_cover: bool) -> Markup {
        html! {
            button .entry.pointed[is_pointed] type="button" data-do="item" data-what=(index) {
                @if has_cover { (cover(self.assignment, index, self.lang).unwrap_or(html! { span .cover {} })) }
                span .about {
                    span .name lang=[self.course_lang()] { span .number { (index + 1) } " " (entry.title.say(self.lang)) }
                    span .marks { @for &grade in &entry.grades { (mark(grade)) } }
                    span .summary { (entry.summary.say(self.lang)) }
                }
            }
        }
    }

    pub(super) fn keys(&self, commands: &[Command]) -> Markup {
        let own = [
            ("← ↑ → ↓", t!("page-keys-arrows")),
            ("Enter", t!("page-keys-enter")),
            ("Ctrl + Enter", t!("screen-keys-submit")),
            ("Esc", t!("page-keys-escape")),
            ("0 – 9", t!("page-keys-digits")),
            ("Tab", t!("page-keys-tab")),
        ];
        let commands = commands.iter().filter(|&&command| command != Command::Quit || self.can_change_student);
        self.column(html! {
            h1 #title tabindex="-1" { (self.say(t!("page-keys"))) }
            dl .keys {
                @for (keys, meaning) in own { div { dt { kbd { (keys) } } dd { (self.say(meaning)) } } }
                @for (key, &command) in commands.filter_map(|command| Some((command.key()?, command))) {
                    div {
                        dt { kbd { @if key == ' ' { (self.say(t!("page-keys-space"))) } @else { (key) } } }
                        dd { (self.meaning(command)) }
                    }
                }
            }
        })
    }

    /// The longer words name the terminal's Tab, which on a page goes from button to button.
    fn meaning(&self, command: Command) -> String {
        match label(command).remedy(self.lang) {
            Some(longer) if ![Command::Next, Command::Back].contains(&command) => longer,
            _ => self.say(label(command)),
        }
    }

    pub(super) fn paused(&self) -> Markup {
        html! {
            section .paused {
                (icons::icon(icons::PAUSE))
                h1 #title tabindex="-1" { (self.say(t!("class-paused-title"))) }
                p { (self.say(t!("class-paused"))) }
            }
        }
    }

    pub(super) fn problems(&self, problems: &[Diagnostic]) -> Markup {
        self.column(html! {
            h1 #title tabindex="-1" { (self.say(Command::Problems.name())) }
            @for problem in problems { pre { (problem.render(self.lang, Diagnostic::WIDE)) } }
        })
    }
}
