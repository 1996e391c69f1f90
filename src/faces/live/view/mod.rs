//! The teacher's page as HTML.
//!
//! Its script knows only this. A click on an element with `data-order` sends that order, and one with `data-look` changes
//! those parts of the window's [`Look`]. A `select` with `data-sets` does the same for one part. Forms have a `data-form`.

mod class;
mod dialogs;
mod header;
mod pages;
mod projector;
mod setup;
mod step;

use maud::{Markup, html};
pub(super) use pages::{code_form, frame, notice, teachers_page};
use serde_json::{Value, json};
pub(super) use setup::Choices;

use super::protocol::{Look, Seen, Shown, View};
use super::room::Room;
use super::site::Site;
use crate::base::text::{Lang, Text, t};
use crate::lessons::lesson::{At, Course};
use crate::student::progress::Grade;
use crate::teacher::live::{Class, Pupil};

/// All that a view is drawn from.
struct Page<'a> {
    room: &'a Room,
    class: &'a Class,
    course: &'a Course,
    site: &'a Site,
    look: &'a Look,
    /// The lesson of the class view, and the step of the others.
    lesson: usize,
    at: At,
    lang: Lang,
}

pub(super) fn spaced(code: &str) -> String {
    let (first, second) = code.split_at(code.len() / 2);
    format!("{first} {second}")
}

/// What has changed since the window was last `seen`. Only the set-up has `choices`.
pub(super) fn show(
    room: &Room,
    site: &Site,
    look: &Look,
    seen: Option<Seen>,
    choices: Option<Choices>,
    lang: Lang,
) -> Shown {
    let (class, course) = (&room.class, &*room.class.answers.course);
    let busiest = class.busiest_step();
    let lesson = course.lessons.iter().position(|lesson| lesson.id == look.lesson).unwrap_or(busiest.lesson);
    let at = course.steps().find(|&at| course.path(at) == look.step).unwrap_or(busiest);
    let page = Page { room, class, course, site, look, lesson, at, lang };
    let layout = format!("{} {lesson} {at:?}", class.rearranged);
    let parts = match seen.filter(|seen| seen.layout == layout && look.view != View::Projector) {
        Some(seen) => page.changed_parts(seen.version),
        None => vec![page.whole(choices)],
    };
    Shown {
        seen: Seen { version: class.version, layout },
        parts: parts.into_iter().map(Markup::into_string).collect(),
        title: format!("{} – {}", page.say(room.about.title.as_str().into()), page.say(t!("live-title"))),
        worked: class.worked,
    }
}

impl Page<'_> {
    fn whole(&self, choices: Option<Choices>) -> Markup {
        html! {
            div #root data-view=(json!(self.look.view).as_str().unwrap_or_default()) {
                @if self.look.view != View::Projector { (self.header()) (self.alerts()) }
                @match self.look.view {
                    View::Class => (self.class_view()),
                    View::Step => (self.step_view()),
                    View::Projector => (self.projector()),
                    View::Setup => @if let Some(choices) = choices { (self.setup(&choices)) },
                    View::Marks => {},
                }
                (self.dialog())
            }
        }
    }

    fn changed_parts(&self, since: u64) -> Vec<Markup> {
        let changed = self.class.present().filter(|(_, pupil)| pupil.changed > since);
        let mut parts = vec![self.header(), self.alerts(), self.dialog()];
        match self.look.view {
            View::Class => parts.extend(changed.map(|(seat, _)| self.row(seat)).chain([self.needs()])),
            View::Step => parts.extend(changed.map(|(seat, pupil)| self.card(seat, pupil)).chain([self.tally()])),
            View::Projector | View::Marks | View::Setup => {}
        }
        parts
    }

    fn say(&self, text: Text) -> String {
        text.say(self.lang)
    }

    fn step_title(&self, at: At) -> String {
        let title = self.course.step(at).title.as_ref();
        self.say(title.map_or(t!("card-step", number = at.step + 1), |it| format!("{}. {it}", at.step + 1).into()))
    }

    fn name(&self, pupil: &Pupil) -> String {
        self.say(pupil.seat.shown_name().into())
    }

    fn order(&self, class: &str, order: Value, label: Text) -> Markup {
        html! { button type="button" class=(class) data-order=(order) { (self.say(label)) } }
    }

    fn link(&self, class: &str, look: Value, label: Text) -> Markup {
        html! { button type="button" class=(class) data-look=(look) { (self.say(label)) } }
    }

    /// One of several, of which `is_current` says whether this is the one on show.
    fn tab(&self, is_current: bool, look: Value, label: Text) -> Markup {
        html! {
            button .tab type="button" data-look=(look) aria-current=[is_current.then_some("true")] { (self.say(label)) }
        }
    }

    fn mark(&self, grade: Grade) -> Markup {
        let word = self.say(grade.word());
        html! { span class={ "mark " (grade.code()) } role="img" aria-label=(word) title=(word) { (grade.sign()) } }
    }

    /// With a way to the step before and the next.
    fn step_picker(&self) -> Markup {
        let beside = |at: Option<At>, sign: &str, label: Text| {
            let look = at.map(|at| json!({"step": self.course.path(at), "moves": 0}));
            html! { button .plain type="button" data-look=[look] disabled[at.is_none()] aria-label=(self.say(label)) { (sign) } }
        };
        html! {
            (beside(self.course.steps().rfind(|&at| at < self.at), "←", t!("live-step-before")))
            select #step data-sets="step" aria-label=(self.say(t!("live-step"))) {
                @for (index, lesson) in self.course.lessons.iter().enumerate() {
                    optgroup label=(lesson.title) {
                        @for at in self.course.steps_of(index) {
                            option value=(json!(self.course.path(at))) selected[at == self.at] { (self.step_title(at)) }
                        }
                    }
                }
            }
            (beside(self.course.steps().find(|&at| at > self.at), "→", t!("live-step-after")))
        }
    }
}
