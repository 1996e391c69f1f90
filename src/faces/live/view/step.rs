//! The step view: everybody's board or answer now, under the slips that the room shares.

use maud::{Markup, html};
use serde_json::json;

use super::Page;
use crate::base::text::{clean, t};
use crate::faces::live::protocol::{Slide, View};
use crate::html::prose::prose;
use crate::html::svg;
use crate::lessons::lesson::Who;
use crate::student::play::scene_after;
use crate::student::progress::Assignment;
use crate::teacher::grading::{CommonMistake, Mistake};
use crate::teacher::live::Pupil;
use crate::teacher::reports::mistake_card;

const MISTAKES_SHOWN: usize = 3;

impl Page<'_> {
    pub(super) fn step_view(&self) -> Markup {
        let (answers, path, step) = (&self.class.answers, self.course.path(self.at), self.course.step(self.at));
        let text = Assignment::new(answers.course.clone(), Who::Variant(1), answers.solutions.clone()).text(self.at);
        html! {
            main #step-view {
                div .buttons {
                    (self.step_picker())
                    (self.order("plain", json!({"bring": path}), t!("live-bring")))
                    (self.link("plain", json!({"view": View::Projector, "slide": Slide::Play, "step": path}), t!("live-project")))
                    (self.test_control(self.at.lesson))
                }
                div .scrolls tabindex="0" role="region" aria-label=(self.step_title(self.at)) {
                    div .prose { (prose(&text, &self.course.lessons[self.at.lesson])) }
                    @if step.is_dealt() || step.variant_count() > 1 { p { small { (self.say(t!("live-one-of-many"))) } } }
                    (self.tally())
                    div .boards {
                        @for seat in self.class.rows().into_iter().filter_map(|(_, seat)| seat) {
                            (self.card(seat, &self.class.pupils[seat]))
                        }
                    }
                }
            }
        }
    }

    pub(super) fn tally(&self) -> Markup {
        let (at, step) = (self.at, self.course.step(self.at));
        let count = |wanted: &dyn Fn(&Pupil) -> bool| self.class.present().filter(|(_, pupil)| wanted(pupil)).count();
        let here = count(&|pupil| pupil.is_here && pupil.follower.at() == Some(at));
        let done = count(&|pupil| pupil.follower.record.grade(at).is_done());
        let gathered: Vec<_> = self
            .class
            .present()
            .map(|(_, Pupil { seat, follower, .. })| {
                let wrong = follower.first_wrong_answer(at).map(|answer| Mistake::Answer(answer.to_owned()));
                let solution = follower
                    .slip(at)
                    .and_then(|_| self.class.answers.solution(step.variant(&follower.record.assignment.who)?));
                (seat.shown_name(), follower, wrong, solution)
            })
            .collect();
        let made = gathered.iter().filter_map(|(name, follower, wrong, solution)| {
            let who = &follower.record.assignment.who;
            let puzzle = step.variant(who).zip(solution.as_deref());
            let one = CommonMistake::one(name, follower.slip(at).or(wrong.as_ref())?, puzzle, step.number_for(who));
            let deal = if wrong.is_some() { follower.record.assignment.deal(at) } else { step.deal_for(who, 0) };
            Some(CommonMistake { deal: deal.map(|deal| &*deal.values), ..one })
        });
        let mistakes = CommonMistake::gather(made, step);
        html! {
            section #tally {
                p .counts {
                    (self.say(t!("live-on-step", count = here)))
                    @if step.is_task() { " · " (self.say(t!("live-done", done = done, all = count(&|_| true)))) }
                }
                @if !mistakes.is_empty() {
                    h2 { (self.say(t!("live-first-mistakes"))) }
                    div .mistakes { @for common in mistakes.iter().take(MISTAKES_SHOWN) { (mistake_card(common, self.lang)) } }
                }
            }
        }
    }

    /// Whoever has neither come to the step nor tried it has only a place for their card.
    pub(super) fn card(&self, seat: usize, pupil: &Pupil) -> Markup {
        let (at, follower) = (self.at, &pupil.follower);
        let (id, is_on_it) = (format!("card-{seat}"), follower.at() == Some(at));
        if !is_on_it && !follower.has_tried(at) {
            return html! { article id=(id) hidden {} };
        }
        let grade = follower.record.grade(at);
        let compare = json!({"view": View::Projector, "slide": Slide::Compare, "step": self.course.path(at),
            "first": seat, "second": null, "moves": 0});
        html! {
            article id=(id) .away[!pupil.is_here || !is_on_it] .needy[is_on_it && pupil.need.is_some()] {
                h3 { span { (self.name(pupil)) } @if grade.is_done() { (self.mark(grade)) } }
                @if let Some(deal) = follower.record.assignment.deal(at) { p .facts { (self.say(deal.values.told())) } }
                @if let Some(attempt) = follower.attempt(at) {
                    div .picture { (svg::goal(&scene_after(attempt, attempt.line().len()).board, self.lang)) }
                }
                @if let Some(answer) = follower.record.own_answer(at) { blockquote { (clean(&answer)) } }
                @if let Some(draft) = follower.record.draft(at) {
                    blockquote .draft { small { (self.say(t!("live-writing"))) } (clean(draft)) }
                }
                p { (self.standing(pupil, at)) }
                @if follower.line(at).is_some_and(|attempt| !attempt.line().is_empty()) {
                    (self.link("link", compare, t!("live-replay")))
                }
            }
        }
    }
}
