//! Lights, coins and pegs, in a rectangle or a triangle.

use ratatui::style::{Color, Style};

use super::{contents, tag, wall};
use crate::faces::terminal::boards::colours;
use crate::faces::terminal::boards::picture::{Picture, Point, Runs};
use crate::faces::terminal::boards::stage::{Stage, TAG, block, width_of};
use crate::faces::terminal::cells::centred;
use crate::puzzles::board::{Board, Cell, Cells, Look, Spot};

const TALLEST: usize = 7;
const GLOW: Style = Style::new().fg(Color::Indexed(16)).bg(Color::Indexed(226)).bold();
const GOLD: Style = Style::new().fg(Color::Indexed(16)).bg(Color::Indexed(220)).bold();
const STEEL: Style = Style::new().fg(Color::Indexed(231)).bg(Color::Indexed(60)).bold();

pub(super) fn style(board: &Cells, kind: usize) -> Style {
    match (&board.look, kind) {
        (Look::Lights, _) => GLOW,
        (Look::Coins, 0) => GOLD,
        (Look::Coins, _) => STEEL,
        _ => colours::piece(kind),
    }
}

pub(super) fn draw(stage: &Stage<'_>, board: &Cells, label: usize) -> Picture {
    let (room, rise) = (stage.width / board.columns, stage.height / board.rows());
    let is_goal = board.turns_over() && !board.numbered;
    let is_large = !is_goal && rise >= 3 && room > label + TAG;
    // A disc has an odd height, and a row to spare if there is one.
    let disc = if is_large { (rise.min(TALLEST).min((room / 2).max(3)) - 1) | 1 } else { 1 };
    let height = disc + usize::from(rise > disc && board.shows_numbers());
    let width = (2 * height + 3).max(label + TAG + 1).next_multiple_of(2).min(room).max(label + TAG);
    let mut picture = Picture::new(board.columns * width, board.rows() * height);
    let corner = |index: usize| {
        let (halves, row) = board.place(index);
        (halves * width / 2, row * height)
    };
    for (index, cell) in board.cells.iter().enumerate() {
        let (x, y) = corner(index);
        if *cell == Cell::Wall {
            wall(&mut picture, (x + 1, y), (width - 1, disc));
            continue;
        }
        if disc > 1 {
            draw_disc(&mut picture, stage, board, index, label, (x, y), (width, disc));
        } else {
            let (left, runs) = (x + (width - label - TAG) / 2, tag(stage, board, index, label, height));
            match cell {
                Cell::Tile { kind, .. } if !board.turns_over() => picture.sprite((*kind, index), left, y, vec![runs]),
                _ => picture.runs(left, y, runs),
            }
        }
        if board.shows_numbers() && height > disc {
            picture.text(x + 1, y + disc, centred(&(index + 1).to_string(), width - 1), colours::FAINT);
        } else if board.shows_numbers() && disc > 1 {
            picture.text(x, y + disc - 1, format!("{:>2}", index + 1), colours::FAINT);
        }
        picture.spot(board.spot(index), x, y, width, height);
    }
    for block in &board.blocks {
        link(&mut picture, board, block, |index| (corner(index).0 + width / 2, corner(index).1 + disc / 2));
    }
    picture
}

fn draw_disc(
    picture: &mut Picture,
    stage: &Stage<'_>,
    board: &Cells,
    index: usize,
    label: usize,
    (x, y): Point,
    (width, height): Point,
) {
    let (shown, breadth) = turning(stage, board, index);
    let caption = contents(stage, shown, index, label);
    let Cell::Tile { kind, .. } = shown.cells[index] else {
        let mut tag = stage.tag(Spot::Cell(index), &caption, colours::PLAIN);
        let inset = usize::from(width > 7);
        picture.frame((x + 1 + inset, y), (width - 1 - 2 * inset, height), false, colours::FAINT);
        picture.runs(x + 1 + (width - label - TAG) / 2, y + height / 2, tag.split_off(1));
        return picture.runs(x, y + height / 2, tag);
    };
    let style = style(board, kind);
    let mut pointer = stage.tag(Spot::Cell(index), &caption, style);
    let (words, full) = (pointer.split_off(1), width - 1);
    let across = ((full as f32 * breadth) as usize).max(1);
    let words: Runs = if across < width_of(&words) { Vec::new() } else { words };
    let (left, rows) = (x + 1 + (full - across) / 2, block(words, across, height, style));
    picture.runs(x, y + height / 2, pointer);
    if board.turns_over() {
        for (row, runs) in rows.into_iter().enumerate() {
            picture.runs(left, y + row, runs);
        }
    } else {
        picture.sprite((kind, index), left, y, rows);
    }
}

/// The board whose side of a coin is towards us, and how much of its width shows as it turns.
fn turning<'a>(stage: &Stage<'a>, board: &'a Cells, index: usize) -> (&'a Cells, f32) {
    if let Some((scene, progress)) = stage.motion
        && let Board::Cells(before) = &scene.board
        && board.look == Look::Coins
        && before.cells.get(index).is_some_and(|cell| *cell != board.cells[index])
    {
        return (if progress < 0.5 { before } else { board }, (1.0 - 2.0 * progress).abs().min(1.0));
    }
    (board, 1.0)
}

/// Strokes between the touching cells of a block on a triangle.
fn link(picture: &mut Picture, board: &Cells, block: &[usize], middle: impl Fn(usize) -> Point) {
    for (at, &one) in block.iter().enumerate() {
        for &other in &block[at + 1..] {
            let ((one_x, one_row), (other_x, other_row)) = (board.place(one), board.place(other));
            let stroke = match (other_row - one_row, other_x as isize - one_x as isize) {
                (0, 2) => "═",
                (1, -1) => "/",
                (1, 1) => "\\",
                _ => continue,
            };
            let (from, to) = (middle(one), middle(other));
            picture.text(from.0.midpoint(to.0), from.1.midpoint(to.1), stroke, colours::STRONG);
        }
    }
}
