//! A tray of tiles, some of which may cover several cells.

use maud::{Markup, html};

use super::lattice::{Lattice, SIDE};
use crate::html::svg::canvas::{Area, Canvas, Moving, Point, area, hue, label, text_width};
use crate::puzzles::board::Look;
use crate::puzzles::board::{Cell, Cells, Spot};

pub(super) fn draw(canvas: &mut Canvas<'_>, board: &Cells) -> Point {
    let widest = |size: i32| board.cells.iter().map(|cell| text_width(cell.label(), size)).max().unwrap_or(0);
    let size = if widest(30) <= SIDE - 20 { 30 } else { 18 };
    let lattice = Lattice::new(canvas, board, SIDE.max(widest(size) + 20));
    let whole = lattice.ground(canvas);
    let floor = || board.cells.iter().enumerate().filter(|(_, cell)| **cell != Cell::Wall);
    for (index, cell) in floor() {
        let (here, spot) = (lattice.place(index), board.spot(index));
        let well = html! {
            (here.inset(5).rect("well", 10))
            @if *cell == Cell::Any { (label("soft", here.middle(), 30, "?")) }
        };
        // Off the middle, so that an arrow leaves the label clear.
        let anchor = |hit: Area| (hit.middle().0 + 18, hit.middle().1 - 18);
        match board.block(index).map(|block| rectangles(board, &lattice, block)).as_deref() {
            Some(&[outline]) => {
                canvas.add(well);
                if spot == Spot::Cell(index) {
                    canvas.spot(spot, outline, anchor(outline), Markup::default());
                }
            }
            _ => canvas.spot(spot, lattice.reach(canvas, here), anchor(here), well),
        }
    }
    for (index, cell) in floor().filter(|&(index, _)| board.spot(index) == Spot::Cell(index)) {
        let Cell::Tile { label: words, kind } = cell else { continue };
        let (x, y) = lattice.place(index).middle();
        let parts = rectangles(board, &lattice, board.block(index).unwrap_or(&[index]));
        let parts: Vec<Area> = parts.iter().map(|it| area(it.x - x, it.y - y, it.width, it.height).inset(6)).collect();
        let shapes = html! {
            @if let [tile] = parts[..] {
                (area(tile.x, tile.y + 3, tile.width, tile.height).rect("shadow", 10))
                @if board.look == Look::Dominoes {
                    (domino(tile))
                } @else {
                    (tile.rect(&hue(*kind), 10))
                    (label("dark", tile.middle(), size, words))
                }
            } @else {
                // The second coat hides the outlines that cross the piece.
                @for part in &parts { (part.rect(&format!("{} undercoat", hue(*kind)), 10)) }
                @for part in &parts { (part.rect(&format!("{} topcoat", hue(*kind)), 10)) }
                (label("dark", (0, 0), size, words))
            }
        };
        let outline: String =
            board.block(index).into_iter().flatten().map(|cell| format!("-{}", cell - index)).collect();
        canvas.piece(Moving { identity: format!("piece-{kind}{outline}"), home: index, at: (x, y), via: None }, shapes);
    }
    if lattice.shows_numbers(canvas) {
        for (index, cell) in floor().filter(|(_, cell)| board.look != Look::Dominoes || **cell == Cell::Empty) {
            let class = if matches!(cell, Cell::Tile { .. }) { "dark" } else { "soft" };
            canvas.add(label(class, (lattice.place(index).x + 17, lattice.place(index).y + 16), 12, index + 1));
        }
    }
    whole
}

/// A three and a two, lying either way.
fn domino(face: Area) -> Markup {
    let ((x, y), turn) = (face.middle(), if face.height > face.width { 90 } else { 0 });
    html! {
        (face.rect("piece domino", 10))
        @if face.width != face.height {
            g transform={ "translate(" (x) " " (y) ") rotate(" (turn) ")" } {
                path.divide d="M0-22v44" {}
                path.pips d="M-48-14h.01M-33 0h.01M-18 14h.01M20-13h.01M46 13h.01" {}
            }
        }
    }
}

/// Rectangles that cover just a piece's cells, and overlap wherever they meet.
fn rectangles(board: &Cells, lattice: &Lattice<'_>, piece: &[usize]) -> Vec<Area> {
    let between = |first: usize, last: usize| {
        let across = (last % board.columns).checked_sub(first % board.columns)?;
        let mut rows = (first..=last).step_by(board.columns);
        if !rows.all(|left| (left..=left + across).all(|cell| piece.contains(&cell))) {
            return None;
        }
        let (from, to) = (lattice.place(first), lattice.place(last));
        Some(area(from.x, from.y, to.x + to.width - from.x, to.y + to.height - from.y))
    };
    let (first, last) = (piece[0], piece[piece.len() - 1]);
    let cell = lattice.place(first);
    match between(first, last) {
        Some(whole) if whole.width * whole.height == cell.width * cell.height * piece.len() as i32 => vec![whole],
        _ => {
            let steps = [1, board.columns, board.columns + 1];
            piece.iter().flat_map(|&cell| steps.map(|step| between(cell, cell + step))).flatten().collect()
        }
    }
}
