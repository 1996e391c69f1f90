//! Jugs to scale. They have no marks, since the puzzle is that they have none.

use maud::{Markup, html};

use super::canvas::{Canvas, Point, area, keycap, label, text_width};
use crate::base::text::t;
use crate::puzzles::board::{Showing, Spot, Vessel, Vessels};

const BODY: i32 = 56;
/// Under a jug: its amount and its number.
const BELOW: i32 = 58;
const SHORTEST: i32 = 20;

/// Where a vessel or the tap stands.
#[derive(Clone, Copy)]
struct Stand {
    x: i32,
    floor: i32,
    height: i32,
}

impl Stand {
    fn brim(self) -> i32 {
        self.floor - self.height
    }
}

pub(super) fn draw(canvas: &mut Canvas<'_>, board: &Vessels) -> Point {
    let captions: Vec<String> = board.vessels.iter().map(|vessel| vessel.caption().say(canvas.lang)).collect();
    let or = t!("board-or").say(canvas.lang);
    let gap = if board.showing == Showing::Alternatives { text_width(&or, 18) + 4 } else { 0 };
    let least = if canvas.is_live() && !canvas.is_narrow() { 116 } else { 92 };
    let pitch = least.max(text_width(&board.longest_caption().say(canvas.lang), 18) + 12);
    let (first, count) = (usize::from(board.tap), usize::from(board.tap) + board.vessels.len());
    let rows = count.div_ceil(if canvas.is_narrow() { 4 } else { 10 });
    let columns = count.div_ceil(rows);
    let (air, tallest) = match (canvas.is_live(), board.showing) {
        (true, _) => (44, if rows > 1 { 110 } else { 170 }),
        (false, Showing::Position) => (6, 120),
        (false, _) => (6, 90),
    };
    let line = air + tallest + BELOW;
    let stand = |column: usize, height: i32| Stand {
        x: (column % columns) as i32 * (pitch + gap) + pitch / 2,
        floor: (column / columns) as i32 * line + air + tallest,
        height,
    };
    let to_scale = |vessel: &Vessel| ((vessel.capacity * tallest as u64 / board.largest()) as i32).max(SHORTEST);
    let stands: Vec<Stand> =
        (first..).zip(&board.vessels).map(|(column, vessel)| stand(column, to_scale(vessel))).collect();
    let hit = |at: Stand| area(at.x - pitch / 2, at.floor - tallest - 12, pitch, tallest + BELOW + 12);
    let tap = board.tap.then(|| stand(0, tallest - 8));
    if canvas.is_live() {
        canvas.add(streams(&stands, tap));
    }
    if let Some(at) = tap {
        let shapes = html! {
            (faucet(at))
            (label("", (at.x, at.floor + 18), 18, t!("board-tap").say(canvas.lang)))
            @if canvas.is_live() { (keycap("", (at.x, at.floor + 42), 0)) }
        };
        canvas.spot(Spot::Tap, hit(at), (at.x, at.brim()), shapes);
    }
    for (index, ((vessel, &at), caption)) in board.vessels.iter().zip(&stands).zip(captions).enumerate() {
        canvas.add(area(at.x - BODY / 2, at.brim(), BODY, at.height).rect("glass", 4));
        canvas.add(water(vessel, at, canvas.is_live()));
        let shapes = html! {
            (outline(at))
            @if vessel.amount.is_none() { (label("soft", (at.x, at.floor - at.height / 2), 20, "?")) }
            (label("", (at.x, at.floor + 18), 18, caption))
            (keycap("", (at.x, at.floor + 42), vessel.slot + 1))
            @if gap > 0 && index > 0 { (label("soft", (at.x - (pitch + gap) / 2 + 4, at.floor - 20), 18, &or)) }
        };
        canvas.spot(Spot::Slot(vessel.slot), hit(at), (at.x, at.brim() - 6), shapes);
    }
    (columns as i32 * (pitch + gap) - gap, rows as i32 * line)
}

/// One unit deep, and stretched up from the floor, so that its level is all in its transform.
fn water(vessel: &Vessel, at: Stand, is_live: bool) -> Markup {
    let amount = vessel.amount.unwrap_or(0);
    let depth = (amount * at.height as u64).div_ceil(vessel.capacity);
    html! {
        g.loose data-piece=[is_live.then(|| format!("water-{}", vessel.slot))] data-at=[is_live.then_some(vessel.slot)]
            data-level=[is_live.then_some(amount)]
            transform={ "translate(" (at.x) " " (at.floor) ") scale(1 " (depth) ")" } {
            (area(-BODY / 2, -1, BODY, 1).rect("water", 0))
        }
    }
}

fn outline(at: Stand) -> Markup {
    let (left, right, handle) = (at.x - BODY / 2, at.x + BODY / 2, (at.height / 2).min(44));
    html! {
        path.line d={
            "M" (left - 7) " " (at.brim() - 5) "l7 6V" (at.floor - 4) "q0 5 5 5H" (right - 5) "q5 0 5-5V" (at.brim() - 2)
            "M" (right) " " (at.brim() + handle / 3) "c16 0 16 " (handle) " 0 " (handle)
        } {}
        @if at.height > 30 { path.shine d={ "M" (left + 9) " " (at.brim() + 12) "V" (at.floor - 12) } {} }
    }
}

fn faucet(at: Stand) -> Markup {
    html! {
        g transform={ "translate(" (at.x - 30) " " (at.brim()) ")" } {
            path.metal d={ "M0 " (at.height - 20) "V24q0-10 10-10h28q18 0 18 18v10h-15v-7q0-6-6-6H14V" (at.height - 20) "z" } {}
            path.line d="M27 13V4M17 3h20" {}
            path.water d="M48.5 48l6 11a6.5 6.5 0 1 1-12 0z" {}
        }
        path.metal d={ "M" (at.x - 38) " " (at.floor - 22) "h76q-2 22-22 22h-32q-20 0-22-22z" } {}
    }
}

/// Every stream that could run, unseen until the page shows one. The tap stands in for a missing end.
fn streams(stands: &[Stand], tap: Option<Stand>) -> Markup {
    let jugs = stands.iter().enumerate().map(|(slot, &at)| (format!("water-{slot}"), at));
    let ends: Vec<(String, Stand)> = jugs.chain(tap.map(|at| (String::new(), at))).collect();
    html! {
        @for (fell, from) in &ends {
            @for (rose, to) in ends.iter().filter(|(rose, _)| rose != fell) {
                @let top = from.brim().min(to.brim()) - 44;
                path.stream data-stream={ (fell) ">" (rose) } d={
                    "M" (from.x) " " (from.brim()) "C" (from.x) " " (top) " " (to.x) " " (top) " " (to.x) " " (to.brim())
                    "V" (to.floor - 6)
                } {}
            }
        }
    }
}
