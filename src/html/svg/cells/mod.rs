//! A track of tokens, and the other looks of a board of cells.

mod lattice;
mod pancakes;
mod rounds;
mod tiles;

use maud::{Markup, html};

use super::canvas::{Canvas, Moving, Point, area, label};
use crate::puzzles::board::{Cell, Cells, Look, Spot, Token};

pub(super) fn draw(canvas: &mut Canvas<'_>, board: &Cells) -> Point {
    match &board.look {
        _ if board.is_track() => track(canvas, board),
        Look::Tiles | Look::Dominoes => tiles::draw(canvas, board),
        Look::Pegs | Look::Lights | Look::Coins => rounds::draw(canvas, board),
        Look::Pancakes(sizes) => pancakes::draw(canvas, board, sizes),
    }
}

fn track(canvas: &mut Canvas<'_>, board: &Cells) -> Point {
    const PITCH: i32 = 60;
    let count = board.cells.len();
    let rows = count.div_ceil(if canvas.is_narrow() { lattice::LONGEST_ROW } else { 16 });
    let columns = count.div_ceil(rows);
    // Room to hop in.
    let air = if canvas.is_live() { 40 } else { 0 };
    let line = air + PITCH + if board.numbered { 26 } else { 6 };
    let middle = |index: usize| {
        ((index % columns) as i32 * PITCH + PITCH / 2, (index / columns) as i32 * line + air + PITCH / 2)
    };
    for first in (0..count).step_by(columns) {
        let ((_, y), length) = (middle(first), columns.min(count - first) as i32 * PITCH);
        if first > 0 && canvas.is_live() {
            let (right, between) = (columns as i32 * PITCH - 6, y - PITCH / 2 - air / 2);
            canvas.add(html! { path.fold d={ "M" (right) " " (y - line) "V" (between) "H6V" (y) } {} });
        }
        canvas.add(area(-3, y - PITCH / 2 - 3, length + 6, PITCH + 6).rect("tray", 18));
    }
    for index in 0..count {
        let (x, y) = middle(index);
        let hit = area(x - PITCH / 2, y - PITCH / 2 - 4, PITCH, PITCH + 30);
        let shapes = html! {
            circle.well cx=(x) cy=(y) r="23" {}
            @if board.numbered { (label("soft", (x, y + 44), 16, index + 1)) }
        };
        canvas.spot(Spot::Cell(index), hit, (x, y - 24), shapes);
    }
    for (index, cell) in board.cells.iter().enumerate() {
        let (Cell::Token(token), (x, y)) = (cell, middle(index)) else { continue };
        let raised = if canvas.scene.state(Spot::Cell(index)).chosen { 12 } else { 0 };
        let identity = token.colour().to_owned();
        canvas.piece(Moving { identity, home: index, at: (x, y - raised), via: Some((x, y - air)) }, face(*token));
    }
    (columns as i32 * PITCH, rows as i32 * line)
}

fn face(token: Token) -> Markup {
    let arrow = match token {
        Token::Red => "M-13-4h12v-8l15 12-15 12v-8h-12z",
        Token::Blue => "M13-4h-12v-8l-15 12 15 12v-8h12z",
    };
    html! {
        circle.shadow cy="3" r="24" {}
        g class=(token.colour()) { circle r="24" {} path d=(arrow) {} }
        path.shine d="M-16-11a19 19 0 0 1 13-8" {}
    }
}
