//! Boards for the map, where each is about as large as a fingertip: only what tells one position from another.

use maud::{Markup, html};

use super::canvas::{Point, area, label, text_width};
use super::counters::{heaps, line};
use super::places::{figures, scenery};
use crate::puzzles::board::{Board, Cells, Ground, Network, Places, Stacks, Vessels};

/// For the shapes whose usual drawing is mostly words and buttons.
pub(super) fn simplified(board: &Board) -> Option<(Markup, Point)> {
    let in_words = |class: &str, ink: &str| {
        let (words, width) = (board.brief(), text_width(&board.brief(), 26).max(34) + 16);
        (html! { (area(0, 0, width, 44).rect(class, 10)) (label(ink, (width / 2, 22), 26, words)) }, (width, 44))
    };
    Some(match board {
        Board::Vessels(shape) => vessels(shape),
        Board::Places(shape) => places(shape),
        Board::Stacks(shape) => stacks(shape),
        Board::Panel(_) => in_words("display", "glow"),
        Board::Line(_) => (html! { g transform="translate(23 19)" { (line::stone(&board.brief(), false)) } }, (46, 42)),
        Board::Heaps(shape) => {
            let drawn = html! {
                @for (x, heap) in (22..).step_by(44).zip(&shape.heaps) {
                    g transform={ "translate(" (x) " 22)" } { (heaps::thing(shape.thing, 0)) }
                    (label("", (x, 58), 26, heap.count))
                }
            };
            (drawn, (44 * shape.heaps.len() as i32, 72))
        }
        Board::Cells(_) | Board::Network(_) | Board::Blanks(_) | Board::Secret(_) => return None,
    })
}

/// Without what would only be a blur.
pub(super) fn bare(board: &Board) -> Board {
    match board.clone() {
        Board::Cells(cells) => Board::Cells(Cells { numbered: false, ..cells }),
        Board::Network(network) => Board::Network(Network { ground: Ground::Plain, ..network }),
        other => other,
    }
}

fn vessels(board: &Vessels) -> (Markup, Point) {
    const TALLEST: u64 = 34;
    let pitch = text_width(&board.largest().to_string(), 20).max(22) + 4;
    let high = |litres: u64| (litres * TALLEST).div_ceil(board.largest()) as i32;
    let drawn = html! {
        @for (x, vessel) in (2..).step_by(pitch as usize).zip(&board.vessels) {
            @let (brim, depth) = (high(vessel.capacity), high(vessel.amount.unwrap_or(0)));
            (area(x, 35 - depth, pitch - 5, depth).rect("water", 0))
            path.way d={ "M" (x) " " (35 - brim) "V35h" (pitch - 5) "v" (-brim) } {}
            (label("", (x + pitch / 2 - 2, 48), 20, vessel.spelt_amount()))
        }
    };
    (drawn, (pitch * board.vessels.len() as i32, 58))
}

fn places(board: &Places) -> (Markup, Point) {
    const SIDE: i32 = 40;
    const GAP: i32 = 44;
    let count = board.pieces().count().max(1);
    let rows = if count > 3 { count.isqrt() } else { 1 };
    let (columns, height) = (count.div_ceil(rows), rows as i32 * SIDE + 4);
    let bank = columns as i32 * SIDE + 4;
    let width = board.places.len() as i32 * (bank + GAP) - GAP;
    let drawn = html! {
        (scenery::water(area(0, 0, width, height), 10))
        @for (place, at) in board.places.iter().enumerate() {
            @let left = place as i32 * (bank + GAP);
            (area(left, 0, bank, height).rect("land", 8))
            @for (index, piece) in at.pieces.iter().enumerate() {
                @let stand = board.stand(place, index);
                @let (x, y) = (left + 22 + (stand % columns) as i32 * SIDE, 33 + (stand / columns) as i32 * SIDE);
                g transform={ "translate(" (x) " " (y) ")" } { (figures::likeness(piece)) }
            }
        }
        @if let Some(vehicle) = &board.vehicle {
            @let (gap, is_far) = board.mooring(vehicle);
            @let x = gap as i32 * (bank + GAP) + bank + if is_far { GAP - 28 } else { 0 };
            path.hull d={ "M" (x) " " (height / 2 - 8) "h28q-2 16-9 16h-10q-7 0-9-16z" } {}
        }
    };
    (drawn, (width, height))
}

fn stacks(board: &Stacks) -> (Markup, Point) {
    const PITCH: i32 = 44;
    let count = board.pieces().count().max(1) as i32;
    let (thickness, sizes) =
        ((54 / count).clamp(3, 14), board.pieces().map(|piece| piece.size).max().unwrap_or(0).max(1));
    let floor = count * thickness + 6;
    let drawn = html! {
        @for (x, stack) in (PITCH / 2..).step_by(PITCH as usize).zip(&board.stacks) {
            path.way d={ "M" (x) " 2V" (floor + 1) "m-19 0h38" } {}
            @for (below, piece) in (1..).zip(&stack.pieces) {
                @let length = 16 + (26 * piece.size / sizes) as i32;
                (area(x - length / 2, floor - below * thickness, length, thickness).rect(&super::canvas::hue(piece.kind), 4))
            }
        }
    };
    (drawn, (PITCH * board.stacks.len() as i32, floor + 3))
}
