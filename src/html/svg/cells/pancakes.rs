//! A stack of pancakes on a plate, each as wide as its size.

use maud::{Markup, html};

use crate::html::svg::canvas::{Canvas, Moving, Point, area, label, text_width};
use crate::puzzles::board::{Cell, Cells, Spot};

pub(super) fn draw(canvas: &mut Canvas<'_>, board: &Cells, sizes: &[usize]) -> Point {
    // Only where they are tapped need they be as thick as a finger.
    let (thickness, size) = if canvas.is_live() { (48, 24) } else { (30, 18) };
    let smallest = board.cells.iter().map(|cell| text_width(cell.label(), size)).max().unwrap_or(0).max(30) + 50;
    let largest = sizes.iter().copied().max().unwrap_or(0).max(1) as i32;
    let growth = (largest * 50).min(200);
    let (width, bottom) = (smallest + growth + 40, board.cells.len() as i32 * thickness);
    canvas.add(html! { path.plate d={ "M0 " (bottom) "H" (width) "q-14 14-40 14H40q-26 0-40-14z" } {} });
    for index in 0..board.cells.len() {
        let row = area(0, index as i32 * thickness, width, thickness);
        canvas.spot(Spot::Cell(index), row, row.middle(), Markup::default());
    }
    for (index, cell) in board.cells.iter().enumerate() {
        let at = (width / 2, index as i32 * thickness + thickness / 2);
        let Cell::Tile { label: words, kind } = cell else {
            canvas.add(area(at.0 - smallest / 2, at.1 - 11, smallest, 22).rect("unknown", 11));
            canvas.add(label("soft", at, size, cell.label()));
            continue;
        };
        let (length, half) = (smallest + growth * sizes[*kind] as i32 / largest, thickness / 2 - thickness / 10);
        let shapes = html! {
            (area(-length / 2, -half, length, 2 * half).rect("pancake", half))
            path.crust d={ "M" (half - length / 2) " " (half - 4) "H" (length / 2 - half) } {}
            (label("dark", (0, -1), size, words))
        };
        canvas.piece(Moving { identity: format!("piece-{kind}"), home: index, at, via: None }, shapes);
    }
    (width, bottom + 16)
}
