//! The class view: a row for each student and a column for each task, under those who need help.

use maud::{Markup, html};
use serde_json::json;

use super::{Page, spaced};
use crate::base::order::Order;
use crate::base::text::{Text, t};
use crate::faces::live::protocol::View;
use crate::lessons::lesson::At;
use crate::teacher::live::{Need, Pupil};

const MOST_NEEDS: usize = 8;

impl Page<'_> {
    pub(super) fn class_view(&self) -> Markup {
        let rows = self.class.rows();
        let removed: Vec<_> = self.class.pupils.iter().enumerate().filter(|(_, it)| it.seat.is_removed).collect();
        html! {
            main #class {
                div .buttons {
                    (self.lesson_picker())
                    (self.test_control(self.lesson))
                    label .plain.file { (self.say(t!("live-take-file"))) input #hand-ins .unseen type="file" multiple; }
                }
                (self.needs())
                @if self.class.present().next().is_none() { (self.invitation()) }
                @if !rows.is_empty() {
                    div .scrolls tabindex="0" role="region" aria-label=(self.say(t!("live-class"))) {
                        table #grid {
                            thead { (self.headings()) }
                            tbody {
                                @for (name, seat) in rows {
                                    @match seat { Some(seat) => (self.row(seat)), None => (self.absent_row(name)) }
                                }
                            }
                        }
                    }
                }
                @if !removed.is_empty() {
                    p .buttons {
                        (self.say(t!("live-removed")))
                        @for (seat, pupil) in removed {
                            (self.link("link", json!({"dialog": {"seat": seat}}), pupil.seat.shown_name().into()))
                        }
                    }
                }
            }
        }
    }

    pub(super) fn test_control(&self, lesson: usize) -> Markup {
        let lesson = &self.course.lessons[lesson];
        html! {
            @if self.class.controls.finished_tests.contains(&lesson.id) {
                b { (self.say(t!("live-is-finished"))) }
                (self.order("link", json!({"finishTest": {"lesson": lesson.id, "isFinished": false}}), t!("live-reopen-test")))
            } @else if lesson.is_test() {
                (self.link("plain", json!({"dialog": {"finish": lesson.id}}), t!("live-finish-test")))
            }
        }
    }

    fn lesson_picker(&self) -> Markup {
        html! {
            @if self.course.lessons.len() > 1 {
                select #lesson data-sets="lesson" aria-label=(self.say(t!("live-lesson"))) {
                    option value="\"\"" selected[self.look.lesson.is_empty()] {
                        (self.say(t!("live-follow", lesson = &self.course.lessons[self.class.busiest_step().lesson].title)))
                    }
                    @for lesson in &self.course.lessons {
                        option value=(json!(lesson.id)) selected[lesson.id == self.look.lesson] { (lesson.title) }
                    }
                }
            }
        }
    }

    fn invitation(&self) -> Markup {
        let (address, code) = (self.site.addresses().swap_remove(0), spaced(&self.room.about.code));
        html! {
            section .invitation {
                h2 { (self.say(t!("live-nobody-yet"))) }
                p { (self.say(t!("live-how-to-join", address = address, code = code))) }
                div .buttons {
                    (self.link("primary", json!({"view": View::Projector, "slide": "code"}), t!("live-show-code")))
                    (self.link("plain", json!({"view": View::Setup}), t!("live-other-or-earlier")))
                }
            }
        }
    }

    pub(super) fn needs(&self) -> Markup {
        let mut needy: Vec<_> = self.class.present().filter_map(|(seat, it)| Some((it.need?, seat, it))).collect();
        needy.order_by_key(|&(need, seat, _)| (need, seat));
        let (here, all) = (self.class.present().filter(|(_, it)| it.is_here).count(), self.class.present().count());
        html! {
            section #needs hidden[all == 0] {
                h2 { (self.say(t!("live-here", here = here, all = all))) }
                @if needy.is_empty() { p { (self.say(t!("live-no-needs"))) } }
                @for (need, seat, pupil) in needy.iter().take(MOST_NEEDS) {
                    @let step = pupil.follower.at().map(|at| self.course.path(at));
                    button .need id={ "need-" (seat) } type="button" data-look=(json!({"view": View::Step, "step": step})) {
                        b { (self.name(pupil)) } " " (self.say(need.word()))
                    }
                }
                @if needy.len() > MOST_NEEDS { p { (self.say(t!("card-more", count = needy.len() - MOST_NEEDS))) } }
            }
        }
    }

    /// The steps that have a column.
    fn tasks(&self) -> impl Iterator<Item = At> {
        self.course.steps_of(self.lesson).filter(|&at| self.course.step(at).is_task())
    }

    fn headings(&self) -> Markup {
        html! {
            tr {
                th .who scope="col" { (self.say(t!("live-student"))) }
                th .where scope="col" { (self.say(t!("live-where"))) }
                th .how scope="col" { (self.say(t!("live-how"))) }
                @for at in self.tasks() {
                    th .task scope="col" {
                        button type="button" title=(self.step_title(at))
                            data-look=(json!({"view": View::Step, "step": self.course.path(at)})) {
                            span { (self.step_title(at)) }
                        }
                    }
                }
            }
        }
    }

    fn absent_row(&self, name: &str) -> Markup {
        html! {
            tr .absent {
                th scope="row" { (self.say(name.into())) }
                td colspan=(2 + self.tasks().count()) { (self.say(t!("live-not-joined"))) }
            }
        }
    }

    pub(super) fn row(&self, seat: usize) -> Markup {
        let pupil = &self.class.pupils[seat];
        let (follower, here) = (&pupil.follower, pupil.follower.at());
        let elsewhere = here.filter(|at| at.lesson != self.lesson).map(|at| &self.course.lessons[at.lesson].title);
        html! {
            tr id={ "seat-" (seat) } .away[!pupil.is_here] .needy[pupil.need.is_some()] {
                th scope="row" {
                    (self.link("name", json!({"dialog": {"seat": seat}}), pupil.seat.shown_name().into()))
                    @if !pupil.is_here { small { (self.say(t!("live-away"))) } }
                    @if !self.class.controls.finished_tests.is_empty() && pupil.seat.late().0 > 0 {
                        small .flag { (self.say(t!("live-late-flag"))) }
                    }
                }
                td .where {
                    @if let Some(lesson) = elsewhere { small { (lesson) ": " } }
                    @if let Some(at) = here { (self.step_title(at)) }
                }
                td .how { @if let Some(at) = here { (self.standing(pupil, at)) } }
                @for at in self.tasks() {
                    @let grade = follower.record.grade(at);
                    td .task.now[here == Some(at)] {
                        @if grade.is_done() { (self.mark(grade)) }
                        @else if follower.has_tried(at) { span role="img" aria-label=(self.say(t!("live-begun"))) { "…" } }
                        @if let Some(count @ 2..) = follower.record.deals_solved(at) {
                            small title=(self.say(t!("count-deals", count = count))) { "×" (count) }
                        }
                    }
                }
            }
        }
    }

    /// How a student's work on a step stands now, in a few words.
    pub(super) fn standing(&self, pupil: &Pupil, at: At) -> Markup {
        let follower = &pupil.follower;
        let used = follower.attempt(at).map(|attempt| attempt.tally(attempt.line().len()));
        let need = pupil.need.filter(|_| follower.at() == Some(at));
        let prospect = follower.prospect(&self.class.answers, at).map(|prospect| prospect.words);
        let prospect = prospect.filter(|words| need != Some(Need::DeadEnd) || *words != t!("prospect-dead-end"));
        let finished = follower.record.is_locked(at.lesson).then(|| t!("live-has-finished"));
        let facts = used.into_iter().chain(prospect).chain(follower.record.score(at).counts());
        let facts: Vec<Text> = finished.map_or_else(|| facts.collect(), |finished| vec![finished]);
        html! {
            @if let Some(need) = need { b .flag { (self.say(need.word())) } " " }
            span .facts { (self.say(Text::join(facts, " · "))) }
        }
    }
}
