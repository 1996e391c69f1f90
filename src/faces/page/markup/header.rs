//! The strip at the top: where the student is, how they have done, and the ways out.

use maud::{Markup, html};

use super::controls::page_button;
use super::{Page, icons, mark};
use crate::base::text::t;
use crate::lessons::lesson::At;
use crate::student::play::Command;
use crate::student::play::Delivery;
use crate::student::progress::Grade;

impl Page<'_> {
    pub(super) fn header(&self) -> Markup {
        let header = &self.view.header;
        let place = t!("page-step", number = header.at.step + 1, count = header.marks.len());
        let way_out = if self.view.offer(Command::Menu).is_some() { Command::Menu } else { Command::Close };
        html! {
            header .top {
                (self.button(way_out, "top-button"))
                div .where {
                    div .titles {
                        p .lesson lang=[self.course_lang()] { (header.lesson) }
                        @if let Some(name) = &header.student { p .student { (name) } }
                    }
                    div .progress.compact role="img" aria-label=(self.say(place.clone())) {
                            @for (step, &grade) in header.marks.iter().enumerate() { (self.pip(step, grade)) }
                    }
                    @if !self.is_narrow {
                        nav .progress aria-label=(self.say(place)) {
                            @for (step, &grade) in header.marks.iter().enumerate() { (self.step_button(step, grade)) }
                        }
                    }
                }
                @if let Some(delivery @ (Delivery::Sent | Delivery::Sending)) = &header.delivery {
                    (self.delivery(delivery))
                } @else if header.student.is_some() {
                    div .hand-in {
                        (self.button(Command::HandIn, "top-button"))
                        @if self.has_work_to_hand_in {
                            span .badge role="img" aria-label=(self.say(t!("page-not-handed-in"))) { "!" }
                        }
                    }
                }
                (page_button("top-button", ("panel", "more"), icons::MORE, &self.say(t!("page-more"))))
            }
        }
    }

    /// A live class has this in place of Hand in, for as long as work gets through.
    fn delivery(&self, delivery: &Delivery) -> Markup {
        let is_sent = *delivery == Delivery::Sent;
        let told = self.say(if is_sent { t!("class-all-sent") } else { delivery.word() });
        html! {
            div #delivery .sending[!is_sent] role="img" aria-label=(told) title=(told) {
                (icons::icon(icons::TICK))
                span { (self.say(Delivery::Sent.word())) }
                span { (self.say(Delivery::Sending.word())) }
            }
        }
    }

    fn pip(&self, step: usize, grade: Option<Grade>) -> Markup {
        html! {
            span .pip.here[step == self.view.header.at.step] {
                @match grade {
                    Some(grade) => (mark(grade)),
                    None => span .mark.reading {},
                }
            }
        }
    }

    fn step_button(&self, step: usize, grade: Option<Grade>) -> Markup {
        let at = At { step, ..self.view.header.at };
        let mut told = t!("page-step", number = step + 1, count = self.view.header.marks.len()).say(self.lang);
        for part in
            self.assignment.step(at).title.clone().into_iter().chain(grade.map(|grade| self.say(grade.for_student())))
        {
            told = format!("{told}, {part}");
        }
        html! {
            button type="button" data-do="open" data-what=(self.assignment.course.path(at)) aria-label=(told) title=(told)
                aria-current=[(at == self.view.header.at).then_some("step")] { (self.pip(step, grade)) }
        }
    }
}
