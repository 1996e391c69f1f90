//! A stack of pancakes on a plate, each as wide as its size.

use ratatui::style::{Color, Style};

use super::contents;
use crate::faces::terminal::boards::colours;
use crate::faces::terminal::boards::picture::Picture;
use crate::faces::terminal::boards::stage::{Stage, TAG};
use crate::puzzles::board::{Cell, Cells, Spot};

const BATTER: Style = Style::new().fg(Color::Indexed(16)).bg(Color::Indexed(179)).bold();
const THICKEST: usize = 4;

pub(super) fn draw(stage: &Stage<'_>, board: &Cells, sizes: &[usize], label: usize) -> Picture {
    let count = board.cells.len();
    let thickness = (stage.height.saturating_sub(1) / count).clamp(1, THICKEST);
    let largest = sizes.iter().copied().max().unwrap_or(0);
    // How far the largest reaches to each side of its label, with room for the pointer and the plate's rim.
    let reach = (stage.width.saturating_sub(label + TAG + 3) / 2).min((largest + 1) * (thickness + 1)).max(1);
    let (width, has_plate) = (2 * reach + label + TAG + 3, stage.height != count);
    let mut picture = Picture::new(width, count * thickness + usize::from(has_plate));
    for (index, cell) in board.cells.iter().enumerate() {
        let (y, spot, caption) = (index * thickness, Spot::Cell(index), contents(stage, board, index, label));
        picture.spot(spot, 0, y, width, thickness);
        let Cell::Tile { kind, .. } = *cell else {
            picture.runs(reach + 1, y, stage.tag(spot, &caption, colours::PLAIN));
            continue;
        };
        let side = (reach * (sizes[kind] + 1)).div_ceil(largest + 1);
        let (across, middle) = (2 * side + label + 2, thickness.saturating_sub(2).div_ceil(2));
        let dough = |sign: &str, length: usize| (sign.repeat(length), colours::rim(BATTER));
        // Half a row is left under each, so that they don't run together.
        let row = |row: usize| {
            if row != middle {
                return vec![dough(" ", 1), dough(if row + 1 == thickness { "▀" } else { "█" }, across)];
            }
            let (sign, style) = if thickness == 1 { ("▄", colours::STRONG) } else { ("█", BATTER) };
            let mut pointer = stage.tag(spot, &caption, style);
            let words = pointer.split_off(1);
            [pointer, vec![dough(sign, side)], words, vec![dough(sign, side)]].concat()
        };
        picture.sprite((kind, index), 1 + reach - side, y, (0..thickness).map(row).collect());
    }
    if has_plate {
        picture.text(0, count * thickness, format!("╚{}╝", "═".repeat(width - 2)), colours::FAINT);
    }
    picture
}
