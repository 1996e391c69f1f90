//! A track of tokens, or a tray of tiles.

use maud::{Markup, html};

use super::canvas::{Canvas, Medium, Moving, Point, area, hue, label, text_width};
use crate::board::{Cell, Cells, Spot, Token};

pub(super) fn draw(canvas: &mut Canvas<'_>, board: &Cells) -> Point {
    if board.is_track() { track(canvas, board) } else { tray(canvas, board) }
}

fn track(canvas: &mut Canvas<'_>, board: &Cells) -> Point {
    const PITCH: i32 = 60;
    let count = board.cells.len();
    let rows = count.div_ceil(if canvas.is_narrow() { 7 } else { 16 });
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

fn tray(canvas: &mut Canvas<'_>, board: &Cells) -> Point {
    const SIDE: i32 = 72;
    const RIM: i32 = 6;
    let widest = |size: i32| board.cells.iter().map(|cell| text_width(cell.label(), size)).max().unwrap_or(0);
    let size = if widest(30) <= SIDE - 20 { 30 } else { 18 };
    let width = SIDE.max(widest(size) + 20);
    let numbers = if canvas.medium == Medium::Print { board.numbered } else { board.shows_numbers() };
    let place = |index: usize| {
        area(RIM + (index % board.columns) as i32 * width, RIM + (index / board.columns) as i32 * SIDE, width, SIDE)
    };
    let whole = area(0, 0, board.columns as i32 * width + 2 * RIM, board.rows() as i32 * SIDE + 2 * RIM);
    canvas.add(whole.rect("tray", 16));
    for (index, cell) in board.cells.iter().enumerate() {
        let (here, (x, y)) = (place(index), place(index).middle());
        if *cell == Cell::Wall {
            canvas.add(here.inset(2).rect("brick", 4));
            canvas.add(label("mortar", (x, y), 34, "#"));
            continue;
        }
        let shapes = html! {
            (here.inset(5).rect("well", 10))
            @if *cell == Cell::Any { (label("soft", (x, y), 30, "?")) }
        };
        // Off the middle, so that an arrow leaves the label clear.
        canvas.spot(Spot::Cell(index), here, (x + 18, y - 18), shapes);
    }
    for (index, cell) in board.cells.iter().enumerate() {
        let Cell::Tile { label: words, kind } = cell else { continue };
        let tile = area(-width / 2, -SIDE / 2, width, SIDE).inset(6);
        let shapes = html! {
            (area(tile.x, tile.y + 3, tile.width, tile.height).rect("shadow", 10))
            (tile.rect(&hue(*kind), 10))
            (label("dark", (0, 0), size, words))
        };
        canvas.piece(
            Moving { identity: format!("piece-{kind}"), home: index, at: place(index).middle(), via: None },
            shapes,
        );
    }
    for (index, cell) in board.cells.iter().enumerate().filter(|(_, cell)| numbers && **cell != Cell::Wall) {
        let class = if matches!(cell, Cell::Tile { .. }) { "dark" } else { "soft" };
        canvas.add(label(class, (place(index).x + 17, place(index).y + 16), 12, index + 1));
    }
    (whole.width, whole.height)
}
