//! Pegs, with discs drawn to size.

use maud::html;

use super::canvas::{Canvas, Medium, Moving, Point, area, hue, keycap, label, text_width};
use crate::puzzles::board::{Piece, Spot, Stacks};

const SMALLEST: i32 = 40;

pub(super) fn draw(canvas: &mut Canvas<'_>, board: &Stacks) -> Point {
    let count = board.pieces().count().max(1) as i32;
    let thickness = (240 / count).clamp(14, if canvas.is_live() { 32 } else { 24 });
    let size = (thickness - 2).min(15);
    let sizes = board.pieces().map(|piece| piece.size).max().unwrap_or(0) as i32;
    let widest = if canvas.medium == Medium::Wide { 170 } else { 112 };
    let to_scale = |piece: &Piece| SMALLEST + (widest - SMALLEST) * piece.size as i32 / sizes.max(2);
    let with_icon =
        |piece: &Piece, words: String| piece.icon.as_ref().map_or(words.clone(), |icon| format!("{icon} {words}"));
    let lack = |piece: &Piece, words: &str| text_width(words, size) + 12 - to_scale(piece);
    let labels_fit = board.pieces().all(|piece| lack(piece, &with_icon(piece, piece.label.clone())) <= 10);
    // In print there is no other way to learn a piece's name and numbers.
    let caption = |piece: &Piece| match canvas.medium {
        Medium::Print => with_icon(piece, piece.caption()),
        _ if labels_fit => with_icon(piece, piece.label.clone()),
        _ => with_icon(piece, board.terse(piece)),
    };
    let captions: Vec<Vec<String>> =
        board.stacks.iter().map(|stack| stack.pieces.iter().map(caption).collect()).collect();
    let extra =
        board.pieces().zip(captions.iter().flatten()).map(|(piece, words)| lack(piece, words)).fold(0, i32::max);
    let names = board.stacks.iter().map(|stack| &stack.label).chain(board.vehicle.iter().map(|vehicle| &vehicle.label));
    let pitch = names.map(|name| text_width(name, 18) + 36).fold(widest + extra, i32::max) + 10;
    let air = if canvas.is_live() { thickness + 20 } else { 0 };
    let floor = air + count * thickness + 16;
    let (width, height) = (board.stacks.len() as i32 * pitch, floor + if board.vehicle.is_some() { 72 } else { 46 });
    let middle = |index: usize| index as i32 * pitch + pitch / 2;
    for (index, stack) in board.stacks.iter().enumerate() {
        let x = middle(index);
        let shapes = html! {
            (area(x - 5, air + 4, 10, floor - air).rect("wood", 5))
            (area(x - pitch / 2 + 7, floor, pitch - 14, 11).rect("wood", 5))
            @if stack.is_open { (label("soft", (x + 20, floor - 16), 24, "?")) }
            @if !board.is_goal { (keycap("", (x - text_width(&stack.label, 18) / 2 - 6, floor + 28), index + 1)) }
            (label("", (if board.is_goal { x } else { x + 14 }, floor + 28), 18, &stack.label))
        };
        canvas.spot(Spot::Slot(index), area(x - pitch / 2, 0, pitch, height), (x, air - 4), shapes);
    }
    for (index, (stack, captions)) in board.stacks.iter().zip(captions).enumerate() {
        let (x, in_hand) = (middle(index), (middle(index), thickness / 2 + 8));
        for (below, (piece, words)) in stack.pieces.iter().zip(captions).enumerate() {
            let is_lifted = below + 1 == stack.pieces.len() && canvas.scene.state(Spot::Slot(index)).chosen;
            let at = if is_lifted { in_hand } else { (x, floor - below as i32 * thickness - thickness / 2) };
            let length = to_scale(piece) + extra;
            let is_buried = canvas.is_live() && below + 1 < stack.pieces.len();
            let disc = area(-length / 2, -thickness / 2, length, thickness - 1).rect(&hue(piece.kind), thickness / 2);
            let shapes = html! {
                @if is_buried { g data-grip=(Spot::Piece { place: index, index: below }.code()) { (disc) } } @else { (disc) }
                (label("dark", (0, 0), size, words))
            };
            canvas.piece(
                Moving { identity: format!("piece-{}", piece.kind), home: index, at, via: Some(in_hand) },
                shapes,
            );
        }
    }
    if let Some(vehicle) = &board.vehicle {
        let words = format!("{} {}", vehicle.icon.as_deref().unwrap_or("▲"), vehicle.label);
        let at = (middle(vehicle.place), floor + 55);
        canvas.piece(
            Moving { identity: "vehicle".to_owned(), home: vehicle.place, at, via: None },
            label("", (0, 0), 15, words),
        );
    }
    (width, height)
}
