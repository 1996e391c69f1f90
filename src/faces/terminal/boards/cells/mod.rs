//! A grid of tiles and walls, and what its other looks share.

mod blocks;
mod pancakes;
mod rounds;
#[cfg(test)]
mod tests;

use unicode_width::UnicodeWidthStr;

use super::colours;
use super::picture::{Picture, Point, Runs};
use super::stage::{Stage, TAG};
use super::strip::{self, Item};
use crate::base::text::t;
use crate::faces::terminal::cells::{centred, cut};
use crate::puzzles::board::{Cell, Cells, Look, Spot};

const TALLEST: usize = 11;
/// A longer label is cut before the grid is made to scroll.
const SHORT_LABEL: usize = 6;

pub(super) fn draw(stage: &Stage<'_>, board: &Cells) -> Picture {
    let (columns, rows) = (board.columns, board.rows());
    let longest = board.cells.iter().map(|cell| cell.label().width()).max().unwrap_or(1).max(1);
    let label = longest.min((stage.width / columns).saturating_sub(TAG).max(SHORT_LABEL));
    let tall = if let Look::Pancakes(_) = board.look { board.cells.len() } else { rows };
    match &board.look {
        _ if tall > stage.height && (stage.height <= 3 || rows_that_matter(board).len() < rows) => {
            return in_lines(stage, board, label);
        }
        Look::Pancakes(sizes) => return pancakes::draw(stage, board, sizes, label),
        Look::Lights => return rounds::draw(stage, board, 1),
        Look::Pegs | Look::Coins => return rounds::draw(stage, board, label),
        Look::Dominoes => return blocks::draw(stage, board, label),
        Look::Tiles if !board.blocks.is_empty() => return blocks::draw(stage, board, label),
        Look::Tiles => {}
    }
    let (room, rise) = (stage.width / columns, stage.height / rows);
    if rise >= 3 && room >= label + 4 {
        // A cell of the terminal is about twice as tall as it is wide.
        let height = (rise.min(TALLEST).min((room / 2).max(3)) - 1) | 1;
        framed(stage, board, label, ((2 * height + 1).max(label + 6).min(room), height))
    } else {
        let is_roomy = rise >= 2 && room >= label + TAG + 2;
        let height = if is_roomy || (rise >= 2 && board.shows_numbers()) { 2 } else { 1 };
        bare(stage, board, label + 2 * usize::from(is_roomy), height)
    }
}

/// The label of what is in a cell, and the arrow of an advised move if it ends here.
fn contents(stage: &Stage<'_>, board: &Cells, index: usize, label: usize) -> String {
    let words = match (&board.cells[index], stage.scene.advised_way()) {
        (Cell::Empty, Some((&[Spot::Cell(from)], Spot::Cell(to)))) if to == index => {
            match (board.place(from).1 == board.place(to).1, from < to) {
                (true, true) => "→",
                (true, false) => "←",
                (false, true) => "↓",
                (false, false) => "↑",
            }
        }
        (Cell::Empty, _) => "·",
        (Cell::Tile { .. }, _) if board.look == Look::Lights => "☼",
        (Cell::Tile { .. }, _) if board.look == Look::Dominoes => ":",
        (cell, _) => cell.label(),
    };
    centred(&cut(words, label), label)
}

fn framed(stage: &Stage<'_>, board: &Cells, label: usize, (width, height): (usize, usize)) -> Picture {
    let mut picture = Picture::new(board.columns * width, board.rows() * height);
    for (index, cell) in board.cells.iter().enumerate() {
        let (x, y, spot) = (index % board.columns * width, index / board.columns * height, Spot::Cell(index));
        if *cell == Cell::Wall {
            wall(&mut picture, (x, y), (width, height));
            continue;
        }
        let state = stage.scene.state(spot);
        let style = if state.pointed {
            colours::POINTER
        } else if let Some(mark) = stage.mark(spot) {
            mark
        } else if state.offered {
            colours::PLAIN
        } else {
            colours::FAINT
        };
        picture.frame((x, y), (width, height), state.pointed, style);
        if board.shows_numbers() {
            picture.text(x + 1, y + height - 1, (index + 1).to_string(), style);
        }
        let fill = if let Cell::Tile { kind, .. } = cell { colours::piece(*kind).bold() } else { colours::PLAIN };
        let middle = stage.tag(spot, &contents(stage, board, index, label), fill).split_off(1);
        let spare = width - 4 - label;
        let pad = |length: usize| vec![(" ".repeat(length), fill)];
        let middle = [pad(spare / 2), middle, pad(spare - spare / 2)].concat();
        if let Cell::Tile { kind, .. } = cell {
            let row = |row: usize| if row == height / 2 { middle.clone() } else { pad(width - 2) };
            picture.sprite((*kind, index), x + 1, y + 1, (1..height - 1).map(row).collect());
        } else {
            picture.runs(x + 1, y + height / 2, middle);
        }
        picture.spot(spot, x, y, width, height);
    }
    picture
}

/// It bears the sign by which the rules call it.
fn wall(picture: &mut Picture, (x, y): Point, (width, height): Point) {
    picture.fill((x, y), (width, height), "▒", colours::FAINT);
    picture.text(x + width / 2, y + (height - 1) / 2, "#", colours::FAINT);
}

/// A cell on one line, in a grid whose rows are `height` lines apart.
fn tag(stage: &Stage<'_>, board: &Cells, index: usize, label: usize, height: usize) -> Runs {
    let cell = &board.cells[index];
    // With no line between the rows, alike pieces in colour would run together into one.
    let would_merge = || {
        let is_tight = height == 1 && board.rows() > 1 && !board.turns_over();
        is_tight && board.cells.iter().filter(|other| *other == cell).count() > 1
    };
    let style = match cell {
        Cell::Tile { .. } if would_merge() => colours::STRONG,
        Cell::Tile { kind, .. } => rounds::style(board, *kind),
        _ => colours::PLAIN,
    };
    stage.tag(Spot::Cell(index), &contents(stage, board, index, label), style)
}

fn bare(stage: &Stage<'_>, board: &Cells, label: usize, height: usize) -> Picture {
    let width = label + TAG;
    let mut picture = Picture::new(board.columns * width, board.rows() * height);
    for (index, cell) in board.cells.iter().enumerate() {
        let (x, y) = (index % board.columns * width, index / board.columns * height);
        match cell {
            Cell::Wall => {
                wall(&mut picture, (x + 1, y), (width - 1, height));
                continue;
            }
            Cell::Tile { kind, .. } => {
                let mut rows = vec![tag(stage, board, index, label, height)];
                if height > 1 && !board.shows_numbers() {
                    rows.push(vec![(format!(" {}", "▀".repeat(width - 1)), colours::rim(colours::piece(*kind)))]);
                }
                picture.sprite((*kind, index), x, y, rows);
            }
            _ => picture.runs(x, y, tag(stage, board, index, label, height)),
        }
        if height > 1 && board.shows_numbers() {
            picture.text(x + 1, y + 1, centred(&(index + 1).to_string(), width - 1), colours::FAINT);
        }
        picture.spot(Spot::Cell(index), x, y, width, height);
    }
    picture
}

/// Row after row, with strokes between them.
fn in_lines(stage: &Stage<'_>, board: &Cells, label: usize) -> Picture {
    let is_played = !stage.scene.offered.is_empty() || stage.scene.pointer.is_some();
    let item = |index: usize| {
        let mut runs = tag(stage, board, index, label, 2);
        if !is_played {
            runs = vec![runs.swap_remove(2)];
        }
        Item { runs, spot: Some(Spot::Cell(index)) }
    };
    let rows = rows_that_matter(board);
    let row = |&row: &usize| {
        let name = t!("cells-row", row = row + 1).say(stage.lang);
        let name = (rows.len() < board.rows()).then(|| Item::plain(name, colours::FAINT));
        let stroke = (Some(&row) != rows.last()).then(|| Item::plain(" /", colours::FAINT));
        name.into_iter().chain(board.row(row).map(item)).chain(stroke).collect()
    };
    strip::draw(stage, &rows.iter().map(row).collect::<Vec<_>>())
}

/// Where room is short, a goal leaves out the rows in which anything will do.
fn rows_that_matter(board: &Cells) -> Vec<usize> {
    let is_open =
        |cells: &[Cell]| cells.contains(&Cell::Any) && cells.iter().all(|cell| matches!(cell, Cell::Any | Cell::Wall));
    let rows: Vec<usize> = (0..board.rows()).filter(|&row| !is_open(&board.cells[board.row(row)])).collect();
    if rows.is_empty() { (0..board.rows()).collect() } else { rows }
}
