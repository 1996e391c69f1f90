//! What the whole room sees: the code, a step to play together, or two lines side by side. It has no marks, and no
//! names unless the teacher shows them.

use maud::{Markup, html};
use serde_json::json;

use super::{Page, spaced};
use crate::base::text::{Text, t};
use crate::faces::live::protocol::{Slide, View};
use crate::faces::live::site::qr_code;
use crate::html::svg;
use crate::puzzles::attempt::Attempt;
use crate::student::play::scene_after;

impl Page<'_> {
    pub(super) fn projector(&self) -> Markup {
        let (look, step) = (self.look, self.course.path(self.at));
        let tab = |slide: Slide, label| self.tab(look.slide == slide, json!({"slide": slide, "step": step}), label);
        html! {
            main #projector {
                @match look.slide {
                    Slide::Code => (self.code()),
                    // Another id makes another frame, which opens at the step.
                    Slide::Play => iframe id={ "play-" (self.at.lesson) "-" (self.at.step) } data-own
                        name=(self.say(t!("live-class"))) title=(self.step_title(self.at)) src={ (self.room.about.code) "?projector#" (step) } {},
                    Slide::Compare => (self.comparison()),
                }
                div .remote.buttons {
                    (self.link("link", json!({"view": View::Class, "step": ""}), t!("live-leave-projector")))
                    (tab(Slide::Code, t!("live-slide-code")))
                    (tab(Slide::Play, t!("live-slide-play")))
                    (tab(Slide::Compare, t!("live-slide-compare")))
                    @if look.slide != Slide::Code { (self.step_picker()) }
                    @if look.slide != Slide::Play {
                        @let label = if look.has_names { t!("live-hide-names") } else { t!("live-show-names") };
                        (self.link("plain", json!({"hasNames": !look.has_names}), label))
                    }
                    (self.pause())
                    button .link type="button" data-do="window" { (self.say(t!("live-own-window"))) }
                }
            }
        }
    }

    fn projected_name(&self, seat: usize) -> Text {
        match self.look.has_names {
            true => self.class.pupils[seat].seat.shown_name().into(),
            false => t!("live-anonymous", number = seat + 1),
        }
    }

    fn code(&self) -> Markup {
        let (addresses, code) = (self.site.addresses(), &self.room.about.code);
        let modules = qr_code(&format!("{}/{code}", addresses[0]));
        let dark = modules.iter().enumerate().flat_map(|(y, row)| {
            row.iter().enumerate().filter(|(_, is_dark)| **is_dark).map(move |(x, _)| format!("M{x} {y}h1v1h-1z"))
        });
        let to_type = |address: &'_ String| address.trim_start_matches("http://").to_owned();
        html! {
            section .join {
                div {
                    p { (self.say(t!("live-open-address"))) }
                    p .address { (to_type(&addresses[0])) }
                    @if addresses.len() > 1 {
                        p .others { (self.say(t!("live-other-addresses", addresses = Text::or(addresses[1..].iter().map(to_type))))) }
                    }
                    p { (self.say(t!("live-then-code"))) }
                    p .code { (spaced(code)) }
                    p { (self.say(if self.class.controls.is_locked { t!("live-is-locked") } else { t!("live-joined", count = self.class.present().count()) })) }
                }
                svg #qr viewBox={ "0 0 " (modules.len()) " " (modules.len()) } shape-rendering="crispEdges"
                    role="img" aria-label=(self.say(t!("live-qr"))) { path d=(dark.collect::<String>()) {} }
                @if self.look.has_names { ul { @for (_, pupil) in self.class.present() { li { (self.name(pupil)) } } } }
            }
        }
    }

    fn comparison(&self) -> Markup {
        let line = |seat: usize| self.class.pupils.get(seat)?.follower.line(self.at).filter(|it| !it.line().is_empty());
        let movers: Vec<usize> = self.class.present().map(|(seat, _)| seat).filter(|&it| line(it).is_some()).collect();
        let is_mover = |seat: &usize| movers.contains(seat);
        let first = self.look.first.filter(is_mover).or(movers.first().copied());
        let Some((first, own)) = first.and_then(|seat| Some((seat, line(seat)?))) else {
            return html! { section .nothing { p { (self.say(t!("live-no-lines"))) } } };
        };
        let second = self.look.second.filter(is_mover);
        let best = || {
            let solution = self.class.pupils[first].follower.solution(&self.class.answers, self.at);
            solution.map_or_else(|| Attempt::new(own.puzzle.clone()), |it| Attempt::best(own.puzzle.clone(), &it))
        };
        let other = second.and_then(line).cloned().unwrap_or_else(best);
        let longest = own.line().len().max(other.line().len());
        let moves = self.look.moves.min(longest);
        let picker = |part: &str, chosen: Option<usize>, has_best: bool| {
            html! {
                select id=(part) data-sets=(part) aria-label=(self.say(t!("live-whose-line"))) {
                    @if has_best { option value="null" selected[chosen.is_none()] { (self.say(t!("live-best-line"))) } }
                    @for &seat in &movers {
                        option value=(seat) selected[chosen == Some(seat)] { (self.say(self.projected_name(seat))) }
                    }
                }
            }
        };
        let step = |id: &str, to: Option<usize>, label: Text| {
            let look = to.map(|moves| json!({"moves": moves, "first": first}));
            html! { button id=(id) .primary type="button" data-look=[look] disabled[to.is_none()] { (self.say(label)) } }
        };
        html! {
            section .comparison {
                div .side { (picker("first", Some(first), false)) (self.replayed(own, moves)) }
                div .side { (picker("second", second, true)) (self.replayed(&other, moves)) }
                div .buttons {
                    (step("earlier", moves.checked_sub(1), t!("live-move-back")))
                    (step("later", (moves < longest).then_some(moves + 1), t!("live-move-on")))
                }
            }
        }
    }

    /// The board after so many moves, with the next one drawn in.
    fn replayed(&self, attempt: &Attempt, moves: usize) -> Markup {
        let (count, moves) = (attempt.line().len(), moves.min(attempt.line().len()));
        let mut scene = scene_after(attempt, moves);
        let next = (moves < count).then(|| attempt.word(moves));
        let caption = match &next {
            Some(next) => t!("live-next-move", number = moves + 1, count = count, phrase = next.phrase.clone()),
            None if count == 0 => t!("prospect-impossible"),
            None if attempt.is_over() => t!("live-line-ends", used = attempt.tally(count)),
            None => t!("live-line-stops", used = attempt.tally(count)),
        };
        scene.board = scene.board.without_keys();
        scene.advised = next.map(|next| next.spots).unwrap_or_default();
        html! {
            div .picture inert { (svg::scene(&scene, self.lang)) }
            p { (self.say(caption)) }
        }
    }
}
