//! A machine: its read-outs, the numbers so far, and its buttons.

use maud::html;

use super::canvas::{Canvas, Point, area, hue, keycap, label, text_width};
use crate::board::{Panel, Spot};
use crate::text::t;

const EDGE: i32 = 14;
const DISPLAY: i32 = 84;
const BUTTON: i32 = 62;
/// A longer caption is set smaller.
const LONGEST: i32 = 320;

pub(super) fn draw(canvas: &mut Canvas<'_>, panel: &Panel) -> Point {
    let size_of = |words: &str| (LONGEST * 20 / text_width(words, 20).max(1)).clamp(1, 20);
    let needed = panel.buttons.iter().map(|words| text_width(words, size_of(words)) + 66).fold(150, i32::max);
    let room = if canvas.is_narrow() { 320 } else { 500 };
    let rows = panel.buttons.len().div_ceil((room / needed).max(1) as usize);
    let columns = panel.buttons.len().div_ceil(rows);
    let inner = (columns as i32 * needed).max(300);
    let top = EDGE + panel.readouts.len() as i32 * (DISPLAY + 6) + if canvas.is_live() { 28 } else { 0 };
    let (width, height) = (inner + 2 * EDGE, top + rows as i32 * BUTTON + EDGE);
    canvas.add(area(0, 0, width, height).rect("tray", 22));
    for (index, readout) in (0..).zip(&panel.readouts) {
        let (value, y) = (readout.value.to_string(), EDGE + index * (DISPLAY + 6));
        let size = ((inner - 30) * 44 / text_width(&value, 44)).min(44);
        canvas.add(html! {
            (area(EDGE + 4, y, inner - 8, DISPLAY).rect("display", 12))
            (label("glow", (width / 2, y + 32), size, value))
            (label("glow", (width / 2, y + 68), 16, t!("board-goal", goal = readout.goal).say(canvas.lang)))
        });
    }
    if canvas.is_live() {
        let trail = canvas.scene.trail_within(|trail| text_width(trail, 15) <= inner);
        canvas.add(label("", (width / 2, top - 15), 15, trail));
    }
    let pitch = inner / columns as i32;
    for (index, words) in panel.buttons.iter().enumerate() {
        let hit = area(EDGE + (index % columns) as i32 * pitch, top + (index / columns) as i32 * BUTTON, pitch, BUTTON);
        let (face, (x, y)) = (hit.inset(6), hit.middle());
        let shapes = html! {
            (area(face.x, face.y + 4, face.width, face.height).rect("shadow", 12))
            (face.rect(&hue(index), 12))
            (keycap("", (face.x + 20, y), index + 1))
            (label("dark", (x + 14, y), size_of(words), words))
        };
        canvas.spot(Spot::Slot(index), hit, (x, y), shapes);
    }
    (width, height)
}
