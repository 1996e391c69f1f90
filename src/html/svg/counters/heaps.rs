//! Heaps. Things that can be picked lie in rows, a finger apart; others are piled up.

use maud::{Markup, html};

use super::raised;
use crate::html::svg::canvas::{Area, Canvas, Moving, Point, area, fitting, hue, keycap, label, text_width};
use crate::puzzles::board::{Heap, Heaps, Spot, Thing};

const PITCH: i32 = 50;
const LINE: i32 = 56;
const PAD: i32 = 3;
const GAP: i32 = 6;
const HEADING: i32 = 26;
const BUTTON: i32 = 56;
const PHONE: i32 = 7 * PITCH + 2 * PAD;
const PILE: i32 = 120;
/// A larger pile looks no different, and its number tells the rest.
const MOST_PILED: u64 = 120;

pub(in crate::html::svg) fn draw(canvas: &mut Canvas<'_>, board: &Heaps) -> Point {
    let (width, mut bottom) = if board.can_pick { rows(canvas, board) } else { piles(canvas, board) };
    if !canvas.is_live() {
        return (width, bottom);
    }
    let shared = buttons_of(board, None);
    let row = area(0, bottom, width, BUTTON);
    // One row holds the buttons until a thing is picked, and then the button that takes it.
    if board.can_pick && (shared.is_empty() || !canvas.scene.chosen.is_empty()) {
        take_button(canvas, board, row);
    } else {
        buttons(canvas, board, &shared, row);
    }
    bottom += if board.can_pick || !shared.is_empty() { BUTTON } else { 0 };
    (width, bottom)
}

/// One thing, about 40 across, around the origin. `seed` makes stones differ a little.
pub(in crate::html::svg) fn thing(thing: Thing, seed: usize) -> Markup {
    html! {
        @match thing {
            Thing::Stones => g transform={ "rotate(" (seed * 37 % 50) ") rotate(-25)" } {
                path class={ "stone shade" (seed * 5 % 3) } d="M-19 3c-1-10 8-17 19-17s20 6 19 16-8 13-20 13-17-3-18-12z" {}
                path.shine d="M-11-3q3-6 10-6" {}
            },
            Thing::Matches => { (area(-3, -14, 6, 37).rect("stick", 2)) ellipse.match-head cy="-16" rx="6" ry="8" {} },
            Thing::Coins => g.heads { circle r="19" {} circle.milling r="14" {} path.shine d="M-12-7a14 14 0 0 1 9-7" {} },
        }
    }
}

fn caption(canvas: &Canvas<'_>, board: &Heaps, heap: &Heap) -> String {
    let things = board.thing.counted(heap.count).say(canvas.lang);
    heap.label.as_ref().map_or(things.clone(), |label| format!("{label}: {things}"))
}

fn buttons_of(board: &Heaps, heap: Option<usize>) -> Vec<usize> {
    (0..board.buttons.len()).filter(|&button| board.buttons[button].heap == heap).collect()
}

/// Heap under heap. Where the rows leave room, each has its name and number beside it, and otherwise above.
fn rows(canvas: &mut Canvas<'_>, board: &Heaps) -> Point {
    let room = board.heaps.iter().map(|heap| heap.room).max().unwrap_or(0).max(1);
    let columns = room.div_ceil(room.div_ceil(if canvas.is_narrow() { 7 } else { 11 }));
    let name = board.heaps.iter().filter_map(|heap| heap.label.as_deref()).map(|it| text_width(it, 18)).max();
    let tray = columns as i32 * PITCH + 2 * PAD;
    let side =
        name.map(|name| name.max(34) + 16).filter(|side| *side < 130 && (!canvas.is_narrow() || side + tray <= PHONE));
    let left = side.unwrap_or(0);
    let (width, mut top) = ((left + tray).max(if canvas.is_live() { 280 } else { 160 }), 0);
    for (place, heap) in board.heaps.iter().enumerate() {
        let height = heap.room.max(1).div_ceil(columns) as i32 * LINE;
        if let (Some(name), Some(side)) = (&heap.label, side) {
            let (x, y) = (side / 2 - 3, top + height / 2);
            canvas.add(html! { (label("soft", (x, y - 13), 18, name)) (label("", (x, y + 11), 22, heap.count)) });
        } else {
            let words = caption(canvas, board, heap);
            canvas.add(label("", (width / 2, top + HEADING / 2 - 2), fitting(&words, width, 18), words));
            top += HEADING;
        }
        canvas.add(area(left, top, width - left, height).rect("tray", 16));
        let first = (left + (width - left - columns as i32 * PITCH + PITCH) / 2, top + LINE / 2);
        let point =
            |index: usize| (first.0 + (index % columns) as i32 * PITCH, first.1 + (index / columns) as i32 * LINE);
        for (x, y) in (0..heap.room).map(point) {
            canvas.add(html! { circle.well cx=(x) cy=(y) r="5" {} });
        }
        for index in 0..heap.shown() {
            let (spot, at) = (Spot::Piece { place, index }, point(index));
            // Those that are taken go, and the rest close up.
            let is_picked = canvas.scene.state(spot).chosen;
            let identity = if is_picked { "picked".to_owned() } else { format!("thing-{place}") };
            let hit = area(-PITCH / 2, -LINE / 2, PITCH, LINE);
            let shapes =
                html! { @if is_picked { (hit.inset(2).rect("picked", 12)) } (thing(board.thing, index + place)) };
            canvas.piece_spot(Moving { identity, home: place, at, via: None }, spot, hit, shapes);
        }
        if let Some(digit) = board.key(place).filter(|_| canvas.is_live() && !canvas.is_narrow()) {
            canvas.add(keycap("spare", (width - 6, top + 6), digit));
        }
        top += height + GAP;
        let own = buttons_of(board, Some(place));
        if canvas.is_live() && !own.is_empty() {
            buttons(canvas, board, &own, area(0, top - GAP, width, BUTTON));
            top += BUTTON;
        }
    }
    (width, top)
}

/// Side by side, each with its own buttons under it.
fn piles(canvas: &mut Canvas<'_>, board: &Heaps) -> Point {
    let count = board.heaps.len();
    let columns = count.div_ceil(count.div_ceil(if canvas.is_narrow() { 2 } else { 4 }));
    let pitch = if count == 1 { 320 } else { 176 };
    let most_buttons = (0..count).map(|heap| buttons_of(board, Some(heap)).len()).max().unwrap_or(0) as i32;
    let line = HEADING + PILE + GAP + if canvas.is_live() { most_buttons * (BUTTON - 4) } else { 0 };
    for (place, heap) in board.heaps.iter().enumerate() {
        let (left, top) = ((place % columns) as i32 * pitch, (place / columns) as i32 * line);
        let words = caption(canvas, board, heap);
        canvas.add(label("", (left + pitch / 2, top + HEADING / 2 - 2), fitting(&words, pitch - 8, 20), words));
        let ground = area(left + PAD, top + HEADING, pitch - 2 * PAD, PILE);
        canvas.add(
            html! { (ground.rect("tray", 16)) (pile(board.thing, heap.count.min(MOST_PILED) as i32, ground.inset(8))) },
        );
        for (row, button) in (0..).zip(buttons_of(board, Some(place))).filter(|_| most_buttons > 0) {
            if canvas.is_live() {
                buttons(
                    canvas,
                    board,
                    &[button],
                    area(left, top + HEADING + PILE + GAP + row * (BUTTON - 4), pitch, BUTTON - 4),
                );
            }
        }
    }
    (columns as i32 * pitch, count.div_ceil(columns) as i32 * line)
}

/// A triangle, filled from the ground up.
fn pile(kind: Thing, count: i32, room: Area) -> Markup {
    let base = (1..).find(|base| base * (base + 1) / 2 >= count).unwrap_or(1);
    let size = (room.width / base).min(room.height * 4 / (3 * base + 1)).min(42);
    let places = (0..base).flat_map(|row| (0..base - row).map(move |column| (row, column)));
    html! {
        @for (seed, (row, column)) in places.take(count as usize).enumerate() {
            @let x = room.middle().0 + (2 * column + row + 1 - base) * size / 2;
            @let y = room.y + room.height - size / 2 - row * size * 3 / 4;
            g transform={ "translate(" (x) " " (y) ") scale(" (f64::from(size) / 40.0) ")" } { (thing(kind, seed)) }
        }
    }
}

fn buttons(canvas: &mut Canvas<'_>, board: &Heaps, buttons: &[usize], row: Area) {
    let pitch = row.width / buttons.len().max(1) as i32;
    for (column, &button) in (0..).zip(buttons) {
        let (hit, words) =
            (area(row.x + column * pitch, row.y, pitch, row.height), board.buttons[button].words.say(canvas.lang));
        let face = hit.inset(5);
        let shapes = html! {
            (raised(face, &hue(1 + column as usize)))
            (label("dark", hit.middle(), fitting(&words, face.width - 8, 19), words))
            g transform={ "translate(" (face.x + 4) " " (face.y + 4) ") scale(.8)" } { (keycap("spare", (0, 0), button + 1)) }
        };
        canvas.spot(Spot::Slot(button), hit, hit.middle(), shapes);
    }
}

fn take_button(canvas: &mut Canvas<'_>, board: &Heaps, row: Area) {
    if canvas.scene.pointer.is_none() {
        return;
    }
    let hit = area(row.middle().0 - 120, row.y, 240, row.height);
    let (words, is_ready) =
        (board.taking(&canvas.scene.chosen).say(canvas.lang), canvas.scene.state(Spot::Hand).offered);
    let shapes = html! {
        @if is_ready { (raised(hit.inset(5), &hue(2))) } @else { (hit.inset(5).rect("tray", 12)) }
        (label(if is_ready { "dark" } else { "soft" }, hit.middle(), fitting(&words, hit.width - 20, 20), words))
    };
    canvas.spot(Spot::Hand, hit, hit.middle(), shapes);
}
