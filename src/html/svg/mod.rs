//! Boards as SVG. They read in black and white: whatever has a colour also has a shape or a label.

use maud::{Markup, html};
use unicode_width::UnicodeWidthStr;

use crate::board::{Board, Cell, Jug, Piece, Place, Scene, Token, Vehicle};
use crate::text::{Lang, Text, clean_line, t};

pub(crate) const STYLE: &str = include_str!("board.css");

const MARGIN: usize = 3;
const CELL: usize = 42;
/// The height of a line of text, and a generous width for one of its characters.
const LINE: usize = 20;
const LETTER: usize = 8;
const CELLS_IN_A_ROW: usize = 16;

struct Drawing {
    width: usize,
    height: usize,
    shapes: Markup,
}

pub(crate) fn scene(scene: &Scene, lang: Lang) -> Markup {
    board(&scene.board, lang)
}

pub(crate) fn board(board: &Board, lang: Lang) -> Markup {
    let Drawing { width, height, shapes } = match board {
        Board::Row(cells) => row(cells),
        Board::Jugs { jugs: all, tap } => jugs(all, *tap, lang),
        Board::Places { places: all, vehicle } => places(all, vehicle.as_ref()),
        Board::Stacks { stacks: all, vehicle } => stacks(all, vehicle.as_ref()),
        Board::Grid { width, cells, .. } => grid(cells, *width),
        Board::Machine { value, goal, commands } => machine(*value, *goal, commands),
    };
    let (width, height) = (width + 2 * MARGIN, height + 2 * MARGIN);
    html! {
        svg.board role="img" aria-label=(Text::join(board.describe(), " ").say(lang)) width=(width) height=(height)
            viewBox={ "-" (MARGIN) " -" (MARGIN) " " (width) " " (height) } { (shapes) }
    }
}

fn text_width(text: &str) -> usize {
    text.width() * LETTER
}

/// Centred on its point.
fn label(class: &str, x: usize, y: usize, words: impl ToString) -> Markup {
    html! { text class=(class) x=(x) y=(y) { (clean_line(&words.to_string())) } }
}

fn frame(class: &str, x: usize, y: usize, width: usize, height: usize, rounding: usize) -> Markup {
    html! { rect class=(class) x=(x) y=(y) width=(width) height=(height) rx=(rounding) {} }
}

fn moved(x: usize, y: usize, shapes: Markup) -> Markup {
    html! { g transform={ "translate(" (x) " " (y) ")" } { (shapes) } }
}

/// Side by side, with their feet in line.
fn beside(parts: Vec<Drawing>, gap: usize) -> Drawing {
    let height = parts.iter().map(|part| part.height).max().unwrap_or(0);
    let (mut x, mut shapes) = (0, Markup::default());
    for part in parts {
        shapes.0 += &moved(x, height - part.height, part.shapes).0;
        x += part.width + gap;
    }
    Drawing { width: x.saturating_sub(gap), height, shapes }
}

fn row(cells: &[Option<Token>]) -> Drawing {
    let cell = |index: usize, token: Option<Token>| {
        html! {
            (frame("cell", 0, 0, CELL, CELL, 0))
            @match token {
                Some(Token::Red) => {
                    circle.red cx="21" cy="21" r="17" {}
                    path.blue-arrow d="M9 18h13v-7l12 10-12 10v-7h-13z" {}
                }
                Some(Token::Blue) => {
                    circle.blue cx="21" cy="21" r="17" {}
                    path.red-arrow d="M33 18h-13v-7l-12 10 12 10v-7h13z" {}
                }
                None => {}
            }
            (label("note", CELL / 2, CELL + LINE / 2 + 1, index + 1))
        }
    };
    let shapes = html! {
        @for (index, &token) in cells.iter().enumerate() {
            (moved(index % CELLS_IN_A_ROW * CELL, index / CELLS_IN_A_ROW * (CELL + LINE), cell(index, token)))
        }
    };
    let height = cells.len().div_ceil(CELLS_IN_A_ROW) * (CELL + LINE);
    Drawing { width: cells.len().min(CELLS_IN_A_ROW) * CELL, height, shapes }
}

fn jugs(jugs: &[Jug], tap: bool, lang: Lang) -> Drawing {
    const TALLEST: u64 = 100;
    const BODY: usize = 48;
    /// With more litres than this, their marks would run together.
    const MOST_MARKS: u64 = 20;
    let largest = jugs.iter().map(|jug| jug.capacity).max().unwrap_or(0).max(1);
    let level = |litres: u64| (litres * TALLEST).div_ceil(largest) as usize;
    let jug = |(number, jug): (usize, &Jug)| {
        let holds = t!("worksheet-jug", amount = jug.amount, capacity = jug.capacity).say(lang);
        let (width, brim, water) = (text_width(&holds).max(BODY), level(jug.capacity), level(jug.amount));
        let left = (width - BODY) / 2;
        let shapes = html! {
            (frame("water", left, brim - water, BODY, water, 0))
            @if water > 0 { path.thin d={ "M" (left) " " (brim - water) "h" (BODY) } {} }
            @for litres in (1..jug.capacity).filter(|_| largest <= MOST_MARKS) {
                path.thin d={ "M" (left) " " (brim - level(litres)) "h7" } {}
            }
            path.wall d={ "M" (left) " 0v" (brim) "h" (BODY) "v-" (brim) } {}
            (label("plain", width / 2, brim + 12, holds))
            circle.cell cx=(width / 2) cy=(brim + 34) r="10" {}
            (label("strong", width / 2, brim + 34, number))
        };
        Drawing { width, height: brim + 45, shapes }
    };
    let tap = tap.then(|| Drawing {
        width: 40,
        height: TALLEST as usize + 45,
        shapes: html! {
            path.cell d="M0 12h24a14 14 0 0 1 14 14v8h-11v-7a4 4 0 0 0-4-4h-23z" {}
            path.wall d="M0 7v21M15 12v-9M7 3h16" {}
            path.water.drop d="M32.5 40l5 10a5.5 5.5 0 1 1-10 0z" {}
        },
    });
    beside(tap.into_iter().chain((1..).zip(jugs).map(jug)).collect(), 16)
}

/// A place's number will do for its name in a move.
fn place_name(index: usize, place: &Place) -> String {
    format!("{} · {}", index + 1, place.label)
}

fn piece(piece: &Piece, middle: usize, y: usize, width: usize) -> Markup {
    html! {
        (frame("piece", middle - width / 2, y, width, LINE, 8))
        (label("plain", middle, y + LINE / 2, piece.caption()))
    }
}

fn vehicle_width(vehicle: &Vehicle) -> usize {
    text_width(&vehicle.label) + 28
}

fn hull(vehicle: &Vehicle, x: usize, y: usize) -> Markup {
    let width = vehicle_width(vehicle);
    html! {
        path.cell d={ "M" (x) " " (y) "h" (width) "l-10 22h-" (width - 20) "z" } {}
        (label("strong", x + width / 2, y + 11, &vehicle.label))
    }
}

/// Banks, with water between them and the vehicle moored at its own.
fn places(places: &[Place], vehicle: Option<&Vehicle>) -> Drawing {
    const PIECES_IN_A_COLUMN: usize = 6;
    const PITCH: usize = LINE + 4;
    let pieces = || places.iter().flat_map(|place| &place.pieces);
    let piece_width = pieces().map(|piece| text_width(&piece.caption())).max().unwrap_or(0) + 16;
    let columns = pieces().count().div_ceil(PIECES_IN_A_COLUMN).max(1);
    let names = places.iter().enumerate().map(|(index, place)| text_width(&place_name(index, place)));
    let bank = names.max().unwrap_or(0).max(columns * (piece_width + 4)) + 12;
    let river = vehicle.map_or(20, |vehicle| vehicle_width(vehicle) + 36);
    let height = (pieces().count().div_ceil(columns) + 1) * PITCH + 8;
    let width = places.len() * (bank + river) - river;
    let shapes = html! {
        @if vehicle.is_some() { (frame("water", bank / 2, 6, width - bank, height - 12, 0)) }
        @for (index, place) in places.iter().enumerate() {
            @let x = index * (bank + river);
            (frame("cell", x, 0, bank, height, 8))
            (label("strong", x + bank / 2, 14, place_name(index, place)))
            @for (count, one) in place.pieces.iter().enumerate() {
                @let middle = x + (2 * (count % columns) + 1) * bank / (2 * columns);
                (piece(one, middle, (count / columns + 1) * PITCH + 4, piece_width))
            }
            @if let Some(vehicle) = vehicle.filter(|vehicle| vehicle.place == index) {
                @let is_last = index > 0 && index + 1 == places.len();
                (hull(vehicle, if is_last { x - vehicle_width(vehicle) - 3 } else { x + bank + 3 }, height / 2 - 11))
            }
        }
    };
    Drawing { width, height, shapes }
}

fn stacks(stacks: &[Place], vehicle: Option<&Vehicle>) -> Drawing {
    let pieces = || stacks.iter().flat_map(|stack| &stack.pieces);
    let growth = if pieces().any(|piece| piece.size > 6) { 8 } else { 16 };
    // The smallest disc is as wide as it must be for every label to fit its own.
    let needs = pieces().map(|piece| (text_width(&piece.caption()) + 12).saturating_sub(piece.size * growth));
    let smallest = needs.max().unwrap_or(0).max(32);
    let disc = |piece: &Piece| smallest + piece.size * growth;
    let names = stacks.iter().enumerate().map(|(index, stack)| text_width(&place_name(index, stack)));
    let width = pieces().map(disc).chain(names).chain(vehicle.map(vehicle_width)).max().unwrap_or(0) + 8;
    let floor = pieces().count() * LINE + 12;
    let peg = |(index, stack): (usize, &Place)| {
        let shapes = html! {
            path.wall d={ "M0 " (floor + 1) "h" (width) "M" (width / 2) " 0v" (floor) } {}
            @for (below, one) in stack.pieces.iter().enumerate() {
                (piece(one, width / 2, floor - (below + 1) * LINE, disc(one)))
            }
            (label("strong", width / 2, floor + 14, place_name(index, stack)))
            @if let Some(vehicle) = vehicle.filter(|vehicle| vehicle.place == index) {
                (hull(vehicle, (width - vehicle_width(vehicle)) / 2, floor + 26))
            }
        };
        Drawing { width, height: floor + if vehicle.is_some() { 48 } else { 24 }, shapes }
    };
    beside(stacks.iter().enumerate().map(peg).collect(), 10)
}

fn grid(cells: &[Cell], columns: usize) -> Drawing {
    const SIDE: usize = 50;
    let width = cells.iter().map(|cell| text_width(cell.label()) + 26).max().unwrap_or(0).max(SIDE);
    let one = |index: usize, cell: &Cell| {
        html! {
            (frame(if *cell == Cell::Wall { "cell solid" } else { "cell" }, 0, 0, width, SIDE, 0))
            @if matches!(cell, Cell::Piece { .. }) { (frame("piece", 9, 14, width - 16, SIDE - 19, 6)) }
            @if *cell != Cell::Empty { (label("strong", width / 2 + 1, SIDE / 2 + 5, cell.label())) }
            (label("note small", 8, 8, index + 1))
        }
    };
    let shapes = html! {
        @for (index, cell) in cells.iter().enumerate() {
            (moved(index % columns * width, index / columns * SIDE, one(index, cell)))
        }
    };
    Drawing { width: columns * width, height: cells.len().div_ceil(columns) * SIDE, shapes }
}

fn machine(value: i64, goal: i64, commands: &[String]) -> Drawing {
    const PITCH: usize = LINE + 8;
    let (value, goal) = (value.to_string(), format!("→ {goal}"));
    let display = 2 * text_width(&value) + 30;
    let widest = commands.iter().map(|command| text_width(command) + 60).max().unwrap_or(0);
    let (width, height) = (widest.max(display + text_width(&goal) + 40).max(150), 54 + commands.len() * PITCH);
    let shapes = html! {
        (frame("piece", 0, 0, width, height, 10))
        (frame("cell", 10, 10, display, 34, 3))
        (label("strong large", 10 + display / 2, 27, value))
        (label("strong", (10 + display + width) / 2, 27, goal))
        @for (index, command) in commands.iter().enumerate() {
            @let y = 51 + index * PITCH;
            (frame("cell", 10, y, width - 20, 22, 11))
            circle.cell cx="21" cy=(y + 11) r="11" {}
            (label("strong", 21, y + 11, index + 1))
            (label("plain", width / 2 + 10, y + 11, command))
        }
    };
    Drawing { width, height, shapes }
}
