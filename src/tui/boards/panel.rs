//! A machine: its read-outs, its buttons and the numbers so far.

use unicode_width::UnicodeWidthStr;

use super::colours;
use super::picture::Picture;
use super::stage::{Stage, TAG, block};
use super::strip::{self, Item};
use crate::board::{Panel, Readout, Spot};
use crate::text::t;
use crate::tui::cells::{centred, cut, fitted};

/// Five rows of three dots for each digit, and last for the minus sign.
const DIGITS: [u16; 11] =
    [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717, 0o00700];
const DOTS_HIGH: usize = 5;

pub(super) fn draw(stage: &Stage<'_>, panel: &Panel) -> Picture {
    let caption =
        |(number, words): (usize, &String)| cut(&format!("{number}  {words}"), stage.width.saturating_sub(TAG).max(4));
    let captions: Vec<String> = (1..).zip(&panel.buttons).map(caption).collect();
    let (buttons, readouts) = (captions.len(), panel.readouts.len());
    let Some(spare) = stage.height.checked_sub(buttons + readouts + 1) else {
        return in_lines(stage, panel, &captions);
    };
    let button = captions.iter().map(|caption| caption.width()).max().unwrap_or(0);
    // Each read-out's rows inside its frame, and each button's, with rows left for the gaps.
    let tall = if spare >= 2 * buttons + 2 * readouts + 2 { 3 } else { 1 };
    let spare = spare - (tall - 1) * buttons;
    let dot = [3, 2, 1].into_iter().find(|dot| spare >= (DOTS_HIGH * dot + 4) * readouts + 2).unwrap_or(0);
    let inside = if dot > 0 { DOTS_HIGH * dot + 3 } else { 1 };
    let boxed = usize::from(spare >= 2 * readouts);
    let display = (inside + 2 * boxed) * readouts;
    let gap = usize::from(stage.height >= display + buttons * tall + 3);
    let width = stage.width.min(36 + 24 * dot).max(button + TAG).max(4);
    let mut picture = Picture::new(width, display + buttons * tall + 2 * gap + 1);
    // A display lights up as its number changes.
    let lit = if stage.motion.is_some() { colours::ADVICE } else { colours::POINTER };
    for (index, readout) in panel.readouts.iter().enumerate() {
        let (y, value) = (index * (inside + 2 * boxed) + boxed, readout.value.to_string());
        if boxed == 1 {
            picture.frame((0, y - 1), (width, inside + 2), true, colours::PLAIN);
        }
        if dot == 0 {
            let (value, goal) = (format!("{value}   "), goal(stage, readout));
            let left = width.saturating_sub(value.width() + goal.width()) / 2;
            picture.runs(left, y, [(value, lit), (goal, colours::PLAIN)]);
            continue;
        }
        let rows = if value.len() * 8 * dot < width { large(&value, dot) } else { vec![value] };
        for (row, text) in (y + 1..).zip(rows) {
            picture.text(1, row, centred(&text, width - 2), lit);
        }
        let words = format!("{}   {}", readout.value, goal(stage, readout));
        picture.text(1, y + inside - 1, centred(&cut(&words, width - 2), width - 2), colours::STRONG);
    }
    let length = if tall > 1 { (button + 8).max(width / 2).min(width - 1) } else { button + 2 };
    for (index, caption) in captions.iter().enumerate() {
        let (x, y, spot) = ((width - length - 1) / 2, display + gap + index * tall, Spot::Slot(index));
        let mut tag = stage.tag(spot, &fitted(caption, button), colours::piece(index));
        let face = block(tag.split_off(1), length, tall, colours::piece(index));
        picture.runs(x, y + tall / 2, tag);
        for (row, runs) in (y..).zip(face) {
            picture.runs(x + 1, row, runs);
        }
        picture.spot(spot, x, y, length + 1, tall);
    }
    let trail = stage.scene.trail_within(|trail| trail.width() <= width);
    picture.text(0, picture.height - 1, centred(&trail, width), colours::PLAIN);
    picture
}

fn goal(stage: &Stage<'_>, readout: &Readout) -> String {
    format!("({})", t!("board-goal", goal = readout.goal).say(stage.lang))
}

/// A number in dots that are `dot` rows high.
fn large(number: &str, dot: usize) -> Vec<String> {
    let row = |row: usize| {
        let glyph = |sign: char| {
            let dots = DIGITS[sign.to_digit(10).unwrap_or(10) as usize] >> (3 * (DOTS_HIGH - 1 - row / dot));
            [4, 2, 1].map(|bit| if dots & bit == 0 { " " } else { "█" }.repeat(2 * dot)).concat()
        };
        number.chars().map(glyph).collect::<Vec<_>>().join(&" ".repeat(2 * dot))
    };
    (0..DOTS_HIGH * dot).map(row).collect()
}

/// With few rows the buttons share lines, and long ones are cut so that the read-outs stay in sight.
fn in_lines(stage: &Stage<'_>, panel: &Panel, captions: &[String]) -> Picture {
    let readout = |readout: &Readout| {
        [
            Item::plain(format!("║ {} ║", readout.value), colours::POINTER),
            Item::plain(goal(stage, readout), colours::PLAIN),
        ]
    };
    let in_a_line = captions.len().div_ceil(stage.height.saturating_sub(1).max(1));
    let room = ((stage.width + 1) / in_a_line).saturating_sub(TAG + 1).max(4);
    let button = |(index, caption): (usize, &String)| {
        let spot = Spot::Slot(index);
        Item { runs: stage.tag(spot, &cut(caption, room), colours::piece(index)), spot: Some(spot) }
    };
    let groups = [panel.readouts.iter().flat_map(readout).collect(), captions.iter().enumerate().map(button).collect()];
    strip::draw(stage, &groups)
}
