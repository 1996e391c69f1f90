//! A [`View`] as the HTML of the page.
//!
//! The shell knows nothing of what is in it but this: a click on an element with `data-do` sends that and its
//! `data-what`, `#field` is the one thing typed into, and `.pointed` is where the arrow keys have got to.

mod controls;
mod greeting;
mod header;
mod icons;
mod list;
mod panels;
mod question;
mod step;
mod table;
mod walk;

use maud::{Markup, html};

pub(crate) use controls::command_named;
pub(crate) use greeting::{COVERS, greeting, joining, which_attempt};
pub(crate) use panels::Panel;

use crate::base::text::{Lang, Text};
use crate::html::{prose, svg};
use crate::lessons::lesson::Lesson;
use crate::puzzles::board::Scene;
use crate::student::play::{Note, Screen, TaskView, Tone, View};
use crate::student::progress::{Assignment, Grade};

/// A view, and what only a page has around it.
pub(crate) struct Page<'a> {
    pub view: &'a View,
    pub assignment: &'a Assignment,
    pub lang: Lang,
    /// A phone's width.
    pub is_narrow: bool,
    /// Trouble that lasts, such as having nowhere to save.
    pub warnings: &'a [Text],
    pub panel: Option<&'a Panel>,
    pub has_work_to_hand_in: bool,
    /// A download can fail without a sign, so the same is then offered as text.
    pub has_just_handed_in: bool,
    pub can_change_student: bool,
}

impl Page<'_> {
    pub fn render(&self) -> Markup {
        let (name, screen) = match &self.view.screen {
            Screen::Step(step) => ("step", self.step(step)),
            Screen::Text(step) => ("text", self.reading(step)),
            Screen::List(list) => (if list.is_card { "card" } else { "menu" }, self.list(list)),
            Screen::Walk(walk) => ("walk", self.walk(walk)),
            Screen::Map(map) => ("map", self.map(map)),
            Screen::Table(table) => ("values", self.whole_table(table)),
            Screen::Keys(commands) => ("keys", self.keys(commands)),
            Screen::Problems(problems) => ("problems", self.problems(problems)),
            Screen::Paused => ("paused", self.paused()),
        };
        let at = self.view.header.at;
        html! {
            (self.header())
            // A new id makes a new element, which starts at its top.
            main id={ (name) "-" (at.lesson) "-" (at.step) } data-screen=(name) data-arrows=(self.arrows()) tabindex="-1" {
                (warnings(self.warnings.iter().chain(&self.view.notices), self.lang))
                (screen)
            }
            (self.dialog())
        }
    }

    /// What is said beside the board or the question.
    pub fn messages(&self) -> Vec<Note> {
        let standing = match &self.view.screen {
            Screen::Step(step) => match &step.task {
                TaskView::Waves(map) => &map.comment,
                _ => &step.status,
            },
            Screen::Walk(walk) => &walk.comment,
            Screen::Map(map) => &map.comment,
            _ => return self.view.reply.clone(),
        };
        let fresh = self.view.reply.iter().filter(|note| !standing.contains(note));
        fresh.chain(standing).cloned().collect()
    }

    pub fn notes(&self, notes: &[Note]) -> Markup {
        html! {
            @for note in notes {
                @match note {
                    Note::Said(tone, text) => p class={ "note " (tone_name(*tone)) } {
                        (icons::of_tone(*tone)) span { (text.say_in_full(self.lang)) }
                    },
                    Note::Written(markdown) => div .note.written { (self.prose(markdown)) },
                }
            }
        }
    }

    /// Which arrow keys the game takes; the rest scroll.
    fn arrows(&self) -> &'static str {
        match &self.view.screen {
            Screen::Step(step) => match &step.task {
                TaskView::Puzzle(_) => "board",
                TaskView::Waves(_) => "all",
                TaskView::Question(question) if question.pointer.is_some() || !question.choices.is_empty() => "all",
                TaskView::Question(_) | TaskView::Page => "across",
            },
            Screen::List(_) | Screen::Table(_) | Screen::Walk(_) | Screen::Map(_) => "all",
            Screen::Text(_) | Screen::Keys(_) | Screen::Problems(_) | Screen::Paused => "none",
        }
    }

    fn lesson(&self) -> &Lesson {
        &self.assignment.course.lessons[self.view.header.at.lesson]
    }

    fn say(&self, text: Text) -> String {
        text.say(self.lang)
    }

    /// The course's own language, for a screen reader, where the buttons may speak another.
    fn course_lang(&self) -> Option<&'static str> {
        self.assignment.course.lang.map(Lang::code)
    }

    fn prose(&self, markdown: &str) -> Markup {
        html! { div .prose lang=[self.course_lang()] { (prose::prose(markdown, self.lesson())) } }
    }

    fn scene(&self, scene: &Scene) -> Markup {
        if self.is_narrow { svg::narrow_scene(scene, self.lang) } else { svg::scene(scene, self.lang) }
    }

    /// The messages, and after a hand-in the other way to get it.
    fn message_box(&self) -> Markup {
        html! {
            (self.notes(&self.messages()))
            @if self.has_just_handed_in { (self.copy_offer()) }
        }
    }
}

fn warnings<'a>(warnings: impl Iterator<Item = &'a Text>, lang: Lang) -> Markup {
    html! {
        div #warnings role="status" {
            @for warning in warnings { p { (icons::of_tone(Tone::Warning)) span { (warning.say_in_full(lang)) } } }
        }
    }
}

fn tone_name(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "calm",
        Tone::Good => "good",
        Tone::Win => "win",
        Tone::Star => "star",
        Tone::Warning => "warning",
    }
}

/// A result's sign. Its word stands somewhere near.
fn mark(grade: Grade) -> Markup {
    html! { span class={ "mark " (grade.code()) } aria-hidden="true" { @if grade.is_done() { (grade.sign()) } } }
}
