//! Lights, coins and pegs, in a rectangle or a triangle. Lights and coins stay where they are and change a class,
//! which the style sheet shows as glowing or turning over.

use maud::{Markup, html};

use super::lattice::{Lattice, SIDE};
use crate::html::svg::canvas::{Canvas, Moving, Point, hue, label, text_width};
use crate::puzzles::board::{Cell, Cells, Look};

const RADIUS: i32 = 26;

pub(super) fn draw(canvas: &mut Canvas<'_>, board: &Cells) -> Point {
    let lattice = Lattice::new(canvas, board, SIDE);
    let whole = lattice.ground(canvas);
    let floor = || board.cells.iter().enumerate().filter(|(_, cell)| **cell != Cell::Wall);
    for (index, cell) in floor() {
        let (x, y) = lattice.place(index).middle();
        // On a triangle, the corner would be nearer to the peg above.
        let corner = if board.is_triangle { (x - 30, y + 14) } else { (x - 26, y - 24) };
        let shapes = html! {
            g transform={ "translate(" (x) " " (y) ")" } {
                @match (&board.look, cell) {
                    (_, Cell::Any) => { circle.unknown r=(RADIUS - 4) {} (label("soft", (0, 0), 26, "?")) }
                    (Look::Lights, _) => (light(*cell != Cell::Empty)),
                    (Look::Coins, Cell::Tile { label: words, kind }) => (coin(words, *kind, canvas.is_live())),
                    _ => circle.well r=(RADIUS - 8) {},
                }
            }
            @if lattice.shows_numbers(canvas) { (label("soft", corner, 12, index + 1)) }
        };
        canvas.spot(board.spot(index), lattice.reach(canvas, lattice.place(index)), (x, y), shapes);
    }
    for block in &board.blocks {
        for (&one, &other) in block.iter().flat_map(|one| block.iter().map(move |other| (one, other))) {
            let (from, to) = (lattice.place(one).middle(), lattice.place(other).middle());
            if one < other && (from.0 - to.0).abs() <= SIDE && (from.1 - to.1).abs() <= SIDE {
                canvas.add(html! { path.link d={ "M" (from.0) " " (from.1) "L" (to.0) " " (to.1) } {} });
            }
        }
    }
    for (index, cell) in floor() {
        if let (Cell::Tile { label: words, kind }, Look::Pegs) = (cell, &board.look) {
            let shapes = html! {
                circle.shadow cy="3" r=(RADIUS - 2) {}
                circle class=(hue(*kind)) r=(RADIUS - 2) {}
                path.shine d="M-16-11a19 19 0 0 1 13-8" {}
                (caption("dark", words))
            };
            let at = lattice.place(index).middle();
            canvas.piece(Moving { identity: format!("piece-{kind}"), home: index, at, via: None }, shapes);
        }
    }
    whole
}

/// As large as fits on a disc.
fn caption(class: &str, words: &str) -> Markup {
    let size = (26 * (2 * RADIUS - 10) / text_width(words, 26).max(1)).clamp(6, 26);
    label(class, (0, 0), size, words)
}

fn light(is_on: bool) -> Markup {
    html! {
        g.light.lit[is_on] {
            circle.aura r="33" {}
            path.rays d="M0-24v-6M0 24v6M-24 0h-6M24 0h6M17 17l4 4M-17 17l-4 4M17-17l4-4" {}
            circle.bulb r="19" {}
        }
    }
}

fn coin(words: &str, kind: usize, may_turn: bool) -> Markup {
    html! {
        @for (side, class) in ["heads", "tails"].into_iter().enumerate() {
            @if side == kind || may_turn {
                g class={ "side " (class) @if side == kind { " up" } } {
                    circle r=(RADIUS) {}
                    circle.milling r=(RADIUS - 4) {}
                    (caption("dark", if side == kind { words } else { "" }))
                }
            }
        }
    }
}
