//! What stands above every view but the projector: the ways about, the controls, and what waits for the teacher's word.

use maud::{Markup, html};
use serde_json::json;

use super::{Page, spaced};
use crate::base::text::{Text, t};
use crate::faces::live::protocol::View;
use crate::teacher::live::Pupil;

/// More would push the class out of sight. The next come as these are dealt with.
const MOST_ALERTS: usize = 4;

impl Page<'_> {
    pub(super) fn header(&self) -> Markup {
        let (about, controls) = (&self.room.about, &self.class.controls);
        let step = self.course.path(self.at);
        let tab = |view: View, label| self.tab(self.look.view == view, json!({"view": view, "step": step}), label);
        html! {
            header #top {
                div .title {
                    h1 { (about.title) }
                    (self.link("link", json!({"view": View::Setup}), t!("live-change")))
                }
                nav {
                    (self.tab(self.look.view == View::Class, json!({"view": View::Class, "step": ""}), t!("live-class")))
                    (tab(View::Step, t!("live-step")))
                    (tab(View::Projector, t!("live-projector")))
                    (tab(View::Marks, t!("live-marks")))
                }
                div .buttons {
                    button #code .link type="button" data-look=(json!({"view": View::Projector, "slide": "code"})) {
                        (self.say(t!("live-code", code = spaced(&about.code))))
                    }
                    (self.pause())
                    (self.link("plain", json!({"dialog": "hold"}), t!("live-hold")))
                    @if controls.is_locked {
                        (self.order("plain is-on", json!({"lock": false}), t!("live-unlock")))
                    } @else {
                        (self.order("plain", json!({"lock": true}), t!("live-lock")))
                    }
                }
            }
        }
    }

    pub(super) fn pause(&self) -> Markup {
        match self.class.controls.is_paused {
            true => self.order("primary", json!({"pause": false}), t!("live-resume")),
            false => self.order("plain", json!({"pause": true}), t!("live-pause")),
        }
    }

    pub(super) fn alerts(&self) -> Markup {
        let controls = &self.class.controls;
        let held = self.course.steps().filter(|&at| controls.held_to.contains(&self.course.path(at)));
        let held: Vec<String> =
            if controls.held_to.is_empty() { Vec::new() } else { held.map(|at| self.step_title(at)).collect() };
        let seats = || self.class.pupils.iter().enumerate().filter(|(_, pupil)| !pupil.seat.is_removed);
        let askers =
            seats().flat_map(|(seat, it)| it.seat.askers(self.class.now).map(move |device| (seat, it, device)));
        let has_late = |(_, pupil): &(usize, &Pupil)| !controls.finished_tests.is_empty() && pupil.seat.late().0 > 0;
        html! {
            div #alerts aria-live="polite" {
                @if let Some(trouble) = &self.room.trouble {
                    p .note.bad role="alert" { (t!("live-not-saving", reason = trouble.clone()).say_in_full(self.lang)) }
                }
                @if controls.is_paused { p .note.calm { (self.say(t!("live-is-paused"))) } }
                @if !held.is_empty() {
                    p .note.calm {
                        span { (self.say(t!("live-is-held", steps = Text::join(held, "; ")))) }
                        (self.order("link", json!({"hold": []}), t!("live-let-go")))
                    }
                }
                @for (seat, pupil, device) in askers.take(MOST_ALERTS) {
                    @let admit = |yes| json!({"admit": {"seat": seat, "device": device, "isAdmitted": yes}});
                    p .note.warning id={ "asks-" (seat) "-" (device) } {
                        span { (self.say(t!("live-asks", name = pupil.seat.shown_name()))) }
                        (self.order("primary", admit(true), t!("live-let-in")))
                        (self.order("plain", admit(false), t!("live-refuse")))
                        (self.link("link", json!({"dialog": {"seat": seat}}), t!("live-details")))
                    }
                }
                @for (seat, pupil) in seats().filter(has_late).take(MOST_ALERTS) {
                    p .note.warning id={ "late-" (seat) } {
                        span { (self.say(t!("live-late", name = pupil.seat.shown_name()))) }
                        (self.order("plain", json!({"countLate": {"seat": seat, "isCounted": true}}), t!("live-count-it")))
                    }
                }
            }
        }
    }
}
