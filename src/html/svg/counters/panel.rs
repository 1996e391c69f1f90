//! A machine: its read-outs, the numbers so far, its buttons and its keypad.

use maud::html;

use super::raised;
use crate::base::text::t;
use crate::html::svg::canvas::{Area, Canvas, Point, area, fitting, hue, keycap, label, text_width};
use crate::puzzles::board::{Control, Keypad, Panel, Spot};

const EDGE: i32 = 14;
const DISPLAY: i32 = 90;
const BUTTON: i32 = 62;
/// A key's side, which a finger must be able to hit.
const KEY: i32 = 56;
const LINE: i32 = 24;
/// A longer caption is set smaller.
const LONGEST: i32 = 320;

pub(in crate::html::svg) fn draw(canvas: &mut Canvas<'_>, panel: &Panel) -> Point {
    let captions: Vec<String> = panel.buttons.iter().map(|words| words.say(canvas.lang)).collect();
    let needed = captions.iter().map(|words| text_width(words, fitting(words, LONGEST, 20)) + 66).fold(150, i32::max);
    let room = if canvas.is_narrow() { 320 } else { 500 };
    let buttons = Rows::new(panel.buttons.len(), room / needed);
    let readouts = Rows::new(panel.readouts.len(), room / 100);
    let inner = (buttons.columns * needed).max(readouts.columns * 100).max(300);
    let keypad = if canvas.is_live() { panel.keypad.as_ref() } else { None };
    let keys = keypad.map(|keypad| Rows::new(keypad.keys(&[]).len(), inner / 50));
    let mut lines: Vec<String> = panel.notes().iter().map(|note| note.say(canvas.lang)).collect();
    if canvas.is_live() {
        lines.push(canvas.scene.trail_within(|trail| text_width(trail, 15) <= inner));
    }
    let lines_top = EDGE + readouts.rows * DISPLAY;
    let buttons_top = lines_top + lines.len() as i32 * LINE + 4;
    let keys_top = buttons_top + buttons.rows * BUTTON;
    let (width, height) = (inner + 2 * EDGE, keys_top + keys.map_or(0, |keys| (keys.rows + 1) * KEY) + EDGE);
    canvas.add(area(0, 0, width, height).rect("tray", 22));
    for index in 0..panel.readouts.len() {
        readout(canvas, panel, index, readouts.cell(index, area(EDGE, EDGE, inner, DISPLAY)));
    }
    for (row, line) in (0..).zip(lines) {
        canvas.add(label("", (width / 2, lines_top + row * LINE + LINE / 2), fitting(&line, inner, 15), line));
    }
    for (index, words) in captions.iter().enumerate() {
        let hit = buttons.cell(index, area(EDGE, buttons_top, inner, BUTTON));
        let (face, (x, y)) = (hit.inset(6), hit.middle());
        let shapes = html! {
            (raised(face, &hue(index)))
            (keycap("", (face.x + 20, y), index + 1))
            (label("dark", (x + 14, y), fitting(words, LONGEST, 20), words))
        };
        canvas.spot(Spot::Slot(index), hit, (x, y), shapes);
    }
    if let Some((keypad, rows)) = keypad.zip(keys) {
        draw_keypad(canvas, keypad, rows, area(EDGE, keys_top, inner, KEY));
    }
    (width, height)
}

/// Things in rows of equal length.
#[derive(Clone, Copy)]
struct Rows {
    rows: i32,
    columns: i32,
}

impl Rows {
    fn new(count: usize, most_columns: i32) -> Self {
        let rows = count.div_ceil(most_columns.max(1) as usize);
        Self { rows: rows as i32, columns: count.div_ceil(rows) as i32 }
    }

    fn cell(self, index: usize, first_row: Area) -> Area {
        let (row, column, pitch) =
            (index as i32 / self.columns, index as i32 % self.columns, first_row.width / self.columns);
        area(first_row.x + column * pitch, first_row.y + row * first_row.height, pitch, first_row.height)
    }
}

fn readout(canvas: &mut Canvas<'_>, panel: &Panel, index: usize, hit: Area) {
    let (readout, face, (x, middle)) = (&panel.readouts[index], hit.inset(5), hit.middle());
    let (value, goal) = (readout.value.to_string(), readout.goal_words().map(|words| words.say(canvas.lang)));
    let has_key = panel.has_choice_of_readout && canvas.is_live();
    let (above, below) = (i32::from(readout.label.is_some()), i32::from(goal.is_some()));
    let (room, size) = (face.width - 12, if above + below == 2 { 32 } else { 44 });
    let shapes = html! {
        (face.rect("display", 12))
        @if let Some(name) = &readout.label { (label("glow", (x, face.y + 14), fitting(name, room, 16), name)) }
        (label("glow", (x, middle + 10 * (above - below)), fitting(&value, room, size), &value))
        @if let Some(goal) = &goal { (label("glow", (x, face.y + face.height - 14), fitting(goal, room, 16), goal)) }
        @if has_key { (keycap("spare", (face.x + 5, face.y + face.height - 8), index + 1)) }
    };
    if panel.has_choice_of_readout {
        canvas.spot(Control::Readout(index).spot(), hit, (x, middle), shapes);
    } else {
        canvas.add(shapes);
    }
}

/// The number so far and the key that ends it are in the row `top`, and the digits under it.
fn draw_keypad(canvas: &mut Canvas<'_>, keypad: &Keypad, rows: Rows, top: Area) {
    let chosen = &canvas.scene.chosen;
    let (typed, mut keys) = (keypad.display(chosen).say(canvas.lang), Vec::new());
    let enter = if keypad.has_enter() { 110 } else { 0 };
    let display = area(top.x, top.y, top.width - enter, top.height).inset(6);
    canvas.add(html! {
        (display.rect("display", 12))
        (label("glow", display.middle(), fitting(&typed, display.width - 12, 24), &typed))
    });
    if keypad.has_enter() {
        let hit = area(top.x + top.width - enter, top.y, enter, top.height);
        keys.push((Control::Enter.spot(), t!("panel-enter").say(canvas.lang), hit));
    }
    for (index, (spot, sign)) in keypad.keys(chosen).into_iter().enumerate() {
        keys.push((spot, sign.to_string(), rows.cell(index, area(top.x, top.y + KEY, top.width, KEY))));
    }
    for (spot, words, hit) in keys {
        let shapes = html! {
            (raised(hit.inset(6), "piece digit"))
            (label("dark", hit.middle(), fitting(&words, hit.width - 20, 22), &words))
        };
        canvas.spot(spot, hit, hit.middle(), shapes);
    }
}
