//! What opens over a view: the steps to hold the class to, the end of a test, and one student's seat.

use maud::{Markup, html};
use serde_json::json;

use super::Page;
use crate::base::text::{Text, t};
use crate::faces::live::protocol::{Dialog, View};
use crate::student::progress::Student;
use crate::teacher::live::{Hold, Pupil};

impl Page<'_> {
    pub(super) fn dialog(&self) -> Markup {
        let content = match &self.look.dialog {
            Some(Dialog::Hold) => Some((t!("live-hold-title"), self.hold())),
            Some(Dialog::Finish(lesson)) => Some((t!("live-finish-title"), self.finish(lesson))),
            Some(Dialog::Seat(seat)) => {
                self.class.pupils.get(*seat).map(|it| (it.seat.shown_name().into(), self.seat(*seat, it)))
            }
            None => None,
        };
        html! {
            div #over {
                @if let Some((title, content)) = content {
                    dialog #dialog aria-labelledby="dialog-title" { h2 #dialog-title { (self.say(title)) } (content) }
                }
            }
        }
    }

    fn close(&self, label: Text) -> Markup {
        self.link("plain", json!({"dialog": null}), label)
    }

    fn hold(&self) -> Markup {
        let (held, on_show) =
            (&self.class.controls.held_to, if self.look.view == View::Class { self.lesson } else { self.at.lesson });
        html! {
            form data-form="hold" {
                p { (self.say(t!("live-hold-about"))) }
                div .steps.scrolls {
                    @for (index, lesson) in self.course.lessons.iter().enumerate() {
                        details data-own open[index == on_show] {
                            summary { (lesson.title) }
                            button .link type="button" data-do="tick-all" { (self.say(t!("live-whole-lesson"))) }
                            @for at in self.course.steps_of(index) {
                                @let path = self.course.path(at);
                                @let is_ticked = if held.is_empty() { at == self.at && index == on_show } else { held.contains(&path) };
                                label .tick { input type="checkbox" name="step" value=(path) checked[is_ticked]; (self.step_title(at)) }
                            }
                        }
                    }
                }
                div .buttons { (self.close(t!("workbench-cancel"))) button .primary { (self.say(t!("live-hold-them"))) } }
            }
        }
    }

    fn finish(&self, id: &str) -> Markup {
        let lesson = self.course.lessons.iter().position(|lesson| lesson.id == id).unwrap_or_default();
        let is_working = |(_, pupil): &(usize, &Pupil)| !pupil.follower.record.has_finished(lesson);
        let away = self.class.present().filter(is_working).filter(|(_, pupil)| !pupil.is_here).count();
        let order = json!({"finishTest": {"lesson": id, "isFinished": true}});
        html! {
            p { (self.say(t!("live-finish-about", count = self.class.present().filter(is_working).count()))) }
            @if away > 0 { p .note.warning { (self.say(t!("live-finish-away", count = away))) } }
            div .buttons {
                (self.close(t!("workbench-cancel")))
                button .primary type="button" data-order=(order) data-look=(json!({"dialog": null})) {
                    (self.say(t!("live-finish-now")))
                }
            }
        }
    }

    fn seat(&self, number: usize, Pupil { seat, .. }: &Pupil) -> Markup {
        let (waiting, counted) = seat.late();
        let count_late = |yes| json!({"countLate": {"seat": number, "isCounted": yes}});
        let remove = |yes| json!({"remove": {"seat": number, "isRemoved": yes}});
        html! {
            form .buttons data-form="rename" data-seat=(number) {
                label for="name" { (self.say(t!("live-name"))) }
                @if let Some(roster) = &self.class.roster {
                    select #name name="name" required data-own {
                        option value="" { (self.say(t!("live-unlisted", name = &seat.name))) }
                        @for label in roster.list.labels() {
                            option value=(label) selected[seat.label.as_deref() == Some(label)] { (label) }
                        }
                    }
                } @else {
                    input #name name="name" value=(seat.shown_name()) required maxlength=(Student::LONGEST_NAME)
                        autocomplete="off" data-own;
                }
                button .plain { (self.say(t!("live-rename"))) }
            }
            ul .devices { @for device in 0..seat.devices.len() { (self.device(number, device)) } }
            @if waiting > 0 {
                p .buttons { (self.say(t!("live-late-waits"))) (self.order("plain", count_late(true), t!("live-count-it"))) }
            } @else if counted > 0 {
                p .buttons { (self.say(t!("live-late-counts"))) (self.order("plain", count_late(false), t!("live-uncount-it"))) }
            }
            div .buttons {
                @if seat.is_removed {
                    (self.order("plain", remove(false), t!("live-bring-back")))
                } @else {
                    (self.order("link", remove(true), t!("live-remove")))
                }
                (self.close(t!("workbench-close")))
            }
        }
    }

    fn device(&self, number: usize, index: usize) -> Markup {
        let seat = &self.class.pupils[number].seat;
        let (device, work) = (&seat.devices[index], seat.work_of(index));
        let state = match (device.hold, device.is_here(self.class.now)) {
            (Hold::Holds, true) => t!("live-device-here"),
            (Hold::Holds, false) => t!("live-device-away"),
            (Hold::Asks, true) => t!("live-device-asks"),
            _ if work == 0 => return Markup::default(),
            (Hold::File, _) => t!("live-device-file"),
            _ => t!("live-device-freed"),
        };
        let set_aside = |yes| json!({"setAside": {"seat": number, "device": index, "isSetAside": yes}});
        html! {
            li {
                p { (self.say(t!("live-device", number = index + 1, state = state, count = work))) }
                div .buttons {
                    @if device.hold == Hold::Asks {
                        (self.order("primary", json!({"admit": {"seat": number, "device": index, "isAdmitted": true}}), t!("live-let-in")))
                    }
                    @if device.hold == Hold::Holds {
                        (self.order("plain", json!({"free": {"seat": number, "device": index}}), t!("live-free")))
                    }
                    @if device.is_set_aside {
                        (self.say(t!("live-is-set-aside")))
                        (self.order("plain", set_aside(false), t!("live-count-it")))
                    } @else if work > 0 {
                        (self.order("plain", set_aside(true), t!("live-set-aside")))
                    }
                }
            }
        }
    }
}
