//! A grid on which some pieces cover several cells. A gap runs round each piece, and never through one.

use super::{contents, wall};
use crate::faces::terminal::boards::colours;
use crate::faces::terminal::boards::picture::{Picture, Runs};
use crate::faces::terminal::boards::stage::{Stage, TAG, width_of};
use crate::puzzles::board::{Cell, Cells, Spot};

const TALLEST: usize = 6;

pub(super) fn draw(stage: &Stage<'_>, board: &Cells, label: usize) -> Picture {
    let room = stage.width.saturating_sub(1) / board.columns;
    let height = (stage.height / board.rows()).min(room / 2).clamp(1, TALLEST);
    let width = (2 * height + 2).min(room).max(label + TAG);
    let mut picture = Picture::new(board.columns * width, board.rows() * height);
    let middle = height.saturating_sub(2).div_ceil(2);
    for (index, cell) in board.cells.iter().enumerate() {
        let (x, y, spot) = (index % board.columns * width, index / board.columns * height, board.spot(index));
        let caption = contents(stage, board, index, label);
        let Cell::Tile { kind, .. } = cell else {
            if *cell == Cell::Wall {
                wall(&mut picture, (x + 1, y), (width - 1, height));
            } else {
                picture.runs(x + (width - label - TAG) / 2, y + middle, stage.tag(spot, &caption, colours::PLAIN));
                picture.spot(spot, x, y, width, height);
            }
            continue;
        };
        let block = board.block(index).unwrap_or_default();
        let joins_left =
            |cell: usize| !cell.is_multiple_of(board.columns) && block.contains(&cell) && block.contains(&(cell - 1));
        let (style, below) = (colours::piece(*kind).bold(), index + board.columns);
        let solid = |sign: &str, length: usize| (sign.repeat(length), colours::rim(style));
        let row = |row: usize| -> Runs {
            let sign = |goes_on: bool| if row + 1 == height && height > 1 && !goes_on { "▀" } else { "█" };
            let gap = solid(if joins_left(index) { sign(joins_left(below)) } else { " " }, 1);
            if row != middle || spot != Spot::Cell(index) {
                return vec![gap, solid(sign(block.contains(&below)), width - 1)];
            }
            let mut tag = stage.tag(spot, &caption, style);
            let (spare, words) = (width - width_of(&tag), tag.split_off(1));
            [tag, vec![solid("█", spare / 2)], words, vec![solid("█", spare - spare / 2)]].concat()
        };
        let part = block.iter().position(|&cell| cell == index).unwrap_or(0);
        picture.sprite((kind * board.cells.len() + part, index), x, y, (0..height).map(row).collect());
        picture.spot(spot, x, y, width, height);
    }
    if board.shows_numbers() && height > 1 {
        for index in (0..board.cells.len()).filter(|&index| board.cells[index] == Cell::Empty) {
            let (x, y) = (index % board.columns * width, index / board.columns * height);
            picture.text(x + 1, y + height - 1, (index + 1).to_string(), colours::FAINT);
        }
    }
    picture
}
