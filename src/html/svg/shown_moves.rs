//! Moves that are drawn over a board and not made: a hint, a move of a review, and a slip with what was better.

use maud::{Markup, html};

use super::canvas::{Canvas, Point, area, arrowhead, label, text_width};
use crate::base::text::{Text, t};
use crate::puzzles::board::{Advice, Spot};

const TICK: &str = "M-5 0l3.5 4 6.5-8";
const CROSS: &str = "M-4-4l8 8m0-8-8 8";
const TAG_HEIGHT: i32 = 24;

/// The two bend, and have their labels, on opposite sides, so that neither hides the other.
#[derive(Clone, Copy)]
enum Side {
    Above = -1,
    Below = 1,
}

pub(super) fn draw(canvas: &Canvas<'_>, size: Point) -> Markup {
    let scene = canvas.scene;
    let (slip, slip_end) = arrows(canvas, &scene.slip, Side::Below, size);
    let (advised, advised_end) = arrows(canvas, &scene.advised, Side::Above, size);
    let sign = (scene.advice == Advice::Better).then_some(TICK);
    html! {
        g.slip { (slip) }
        (advised)
        @if let Some(at) = slip_end { g.slip { (tag(canvas, t!("review-label-yours"), Some(CROSS), (at, Side::Below), size)) } }
        @if let Some((at, words)) = advised_end.zip(scene.advice.label()) { (tag(canvas, words, sign, (at, Side::Above), size)) }
    }
}

/// An arrow from each thing that moves to where it goes, if it goes anywhere; and the point that its label stands by.
fn arrows(canvas: &Canvas<'_>, spots: &[Spot], side: Side, size: Point) -> (Markup, Option<Point>) {
    let last = spots.iter().rev().filter(|&&spot| spot != Spot::Hand).find_map(|&spot| canvas.anchor(spot));
    let (Some((sources, _)), Some(to)) = (canvas.scene.way(spots), last) else {
        return (Markup::default(), last.map(|(x, y)| (x, y + side as i32 * 14)));
    };
    let mut middle = last;
    let mut arrow = |from: Point| {
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let half = (from.0.midpoint(to.0), from.1.midpoint(to.1));
        let bend = if across.abs() > down.abs() {
            (half.0, (half.1 + side as i32 * (across.abs() / 3).clamp(24, 50)).clamp(-6, size.1))
        } else {
            (half.0 - side as i32 * (down.abs() / 4).clamp(20, 40), half.1)
        };
        middle = Some((half.0.midpoint(bend.0), half.1.midpoint(bend.1)));
        let line = format!("M{} {}Q{} {} {} {}", from.0, from.1, bend.0, bend.1, to.0, to.1);
        html! { path.casing d=(line) {} path.shaft d=(line) {} (arrowhead("head", bend, to)) }
    };
    let drawn = html! { @for from in sources.iter().filter_map(|&spot| canvas.anchor(spot)) { (arrow(from)) } };
    (drawn, middle)
}

/// As large on the screen whatever the board's size, and never off the board.
fn tag(canvas: &Canvas<'_>, words: Text, sign: Option<&str>, ((x, y), side): (Point, Side), size: Point) -> Markup {
    let (words, percent) = (words.say(canvas.lang), (size.0.max(size.1) * 100 / 360).clamp(75, 200));
    let indent = if sign.is_some() { 14 } else { 0 };
    let (width, height) = (text_width(&words, 14) + 10 + indent, TAG_HEIGHT);
    let (half_width, half_height) = (width * percent / 200, height * percent / 200);
    let x = x.min(size.0 - half_width).max(half_width);
    let y = (y + side as i32 * (half_height + 4)).min(size.1 + 6 - half_height).max(half_height - 6);
    html! {
        g.tag transform={ "translate(" (x) " " (y) ") scale(" (f64::from(percent) / 100.0) ")" } {
            (area(-width / 2, -height / 2, width, height).rect("", 12))
            @if let Some(sign) = sign { path d=(sign) transform={ "translate(" (13 - width / 2) " 0)" } {} }
            (label("", (indent / 2, 0), 14, words))
        }
    }
}
