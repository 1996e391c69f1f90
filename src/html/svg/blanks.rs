//! Blanks to fill in, each sort as it is on paper: a grid with its boxes, a sum in columns, a map, a bag.

use maud::{Markup, html};

use super::canvas::{Area, Canvas, Moving, Point, area, fitting, label, text_width};
use super::faces::{Pad, chips, face};
use super::network;
use crate::puzzles::board::{Arrangement, Blank, Blanks, Digit, Drawing, Network, Spot, SumRow, Total};

/// What a phone has room for.
const WIDTH: i32 = 340;
const GAP: i32 = 10;
/// A map is drawn to a smaller scale than a grid.
const MAP_KEY: i32 = 56;
/// Of the fillings that have been found, only the latest are drawn.
const MOST_SHOWN: usize = 24;

pub(super) fn draw(canvas: &mut Canvas<'_>, blanks: &Blanks) -> Point {
    let mut own = Canvas::new(canvas.scene, canvas.lang, canvas.medium);
    let size = match &blanks.arrangement {
        Arrangement::Grid { columns, places, boxes } => grid(&mut own, blanks, *columns, places, *boxes),
        Arrangement::Slots => slots(&mut own, blanks),
        Arrangement::Map(network) => map(&mut own, blanks, network),
        Arrangement::Sum(rows) => sum(&mut own, blanks, rows),
        Arrangement::Bag(totals) => bag(&mut own, blanks, totals),
    };
    let is_beside = !canvas.is_narrow() && size.1 > 200;
    let is_map = matches!(blanks.arrangement, Arrangement::Map(_));
    let narrowest = match Pad::width_for(written(blanks)) {
        // A Sudoku needs every pixel of a phone's height.
        48 if is_map => MAP_KEY,
        48 if size.1 > 300 && !is_beside => 32,
        width => width,
    };
    let pad =
        Pad::new(canvas, blanks.pad_room, narrowest, if is_beside { narrowest.max(168) } else { size.0.max(WIDTH) });
    let pad = if is_map { pad.taller(MAP_KEY) } else { pad };
    let (width, mut height) = match pad.size {
        (0, _) => size,
        (across, down) if is_beside => (size.0 + 2 * GAP + across, size.1.max(down)),
        (across, down) => (size.0.max(across), size.1 + GAP + down),
    };
    let width = width.max(if canvas.is_live() && blanks.found.is_some() { WIDTH } else { 0 });
    canvas.lay(own, (if is_beside && pad.size.0 > 0 { 0 } else { (width - size.0) / 2 }, 0));
    let corner = if is_beside {
        (size.0 + 2 * GAP, (height - pad.size.1) / 2)
    } else {
        ((width - pad.size.0) / 2, size.1 + GAP)
    };
    pad.draw(canvas, &blanks.pad, corner);
    if let Some(found) = blanks.found.as_ref().filter(|_| canvas.is_live()) {
        let hidden = found.len().saturating_sub(MOST_SHOWN);
        let texts =
            Vec::from_iter((hidden > 0).then(|| "…".to_owned()).into_iter().chain(found[hidden..].iter().cloned()));
        let (drawn, taken) = chips(&texts, width, height + GAP);
        canvas.add(drawn);
        height += GAP + taken.max(52);
    }
    (width, height)
}

/// The values that are shown in words.
fn written(blanks: &Blanks) -> impl Iterator<Item = &str> {
    blanks.faces.iter().filter(|face| face.drawing == Drawing::Words).map(|face| face.label.as_str())
}

/// `caption` stands in its corner.
fn blank(cell: &Blank, place: Area, (class, rounding): (&str, i32), caption: Option<&str>) -> Markup {
    let (third, ink) = (place.height / 3, if cell.is_given { "" } else { "pen" });
    let notes_in_row = cell.notes.iter().map(|note| note.0 / 3 + 1).max().unwrap_or(0).clamp(3, 4) as i32;
    html! {
        (place.rect(&format!("blank {class}{}", if cell.is_broken { " broken" } else { "" }), rounding))
        @if let Some(own) = &cell.face {
            (face(own, place, ink))
        } @else {
            @for (slot, note) in &cell.notes {
                @let (column, row) = (*slot as i32 % notes_in_row, *slot as i32 / notes_in_row);
                @let at = (place.x + (2 * column + 1) * place.width / (2 * notes_in_row), place.y + (2 * row + 1) * place.height / (2 * notes_in_row));
                (label("soft", at, fitting(note, place.width / notes_in_row + 2, third), note))
            }
        }
        @if let Some(caption) = caption.filter(|_| cell.face.is_some() || cell.notes.is_empty()) {
            @let size = fitting(caption, place.width - 6, 13);
            (label("soft", (place.x + 3 + text_width(caption, size) / 2, place.y + 9), size, caption))
        }
        @if cell.is_broken { (alarm((place.x + place.width - 7, place.y + 7))) }
    }
}

fn alarm(at: Point) -> Markup {
    html! { circle.alarm cx=(at.0) cy=(at.1) r="7" {} (label("chalk", at, 11, "!")) }
}

fn put(canvas: &mut Canvas<'_>, index: usize, place: Area, shapes: Markup) {
    canvas.spot(Spot::Slot(index), place, place.middle(), shapes);
}

fn grid(
    canvas: &mut Canvas<'_>,
    blanks: &Blanks,
    columns: usize,
    places: &[Option<usize>],
    boxes: Option<(usize, usize)>,
) -> Point {
    let rows = places.len() / columns;
    let side = (WIDTH / columns.max(rows) as i32).clamp(40, 68);
    let across = written(blanks).map(|label| text_width(label, 13) + 8).fold(side, i32::max).min(2 * side);
    for (place, index) in places.iter().enumerate().filter_map(|(place, cell)| Some((place, (*cell)?))) {
        let (row, column, cell) = (place / columns, place % columns, &blanks.cells[index]);
        let class = match (row + column) % 2 {
            _ if cell.is_given && !blanks.has_pieces => "given",
            1 if blanks.has_pieces => "chequer",
            _ => "",
        };
        let here = area(column as i32 * across, row as i32 * side, across, side);
        put(canvas, index, here, blank(cell, here, (class, 0), cell.label.as_deref()));
    }
    let size = (columns as i32 * across, rows as i32 * side);
    if !places.contains(&None) {
        let (high, wide) = boxes.unwrap_or((rows, columns));
        let lines = (0..=rows).step_by(high).map(|row| format!("M0 {}H{}", row as i32 * side, size.0));
        let lines =
            lines.chain((0..=columns).step_by(wide).map(|column| format!("M{} 0V{}", column as i32 * across, size.1)));
        canvas.add(html! { path.boxes d=(String::from_iter(lines)) {} });
    }
    size
}

/// Side by side under their names if they fit, and otherwise as a list.
fn slots(canvas: &mut Canvas<'_>, blanks: &Blanks) -> Point {
    const SIDE: i32 = 56;
    let across = written(blanks).map(|label| text_width(label, 17) + 14).fold(SIDE, i32::max).min(170);
    let name = blanks.cells.iter().map(|cell| text_width(&cell.caption(), 16)).fold(0, i32::max).min(200);
    let (count, pitch) = (blanks.cells.len() as i32, across.max(name) + GAP);
    let in_row = (WIDTH + 50) / pitch;
    let is_list = count > in_row && in_row < 4;
    let (columns, pitch) = if is_list {
        ((count + 7) / 8, (name + across + 2 * GAP, 52))
    } else {
        (count.min(in_row), (pitch, SIDE + 30))
    };
    let rows = (count + columns - 1) / columns;
    for (index, cell) in blanks.cells.iter().enumerate() {
        let (column, row) = if is_list {
            (index as i32 / rows, index as i32 % rows)
        } else {
            (index as i32 % columns, index as i32 / columns)
        };
        let (x, y, caption) = (column * pitch.0, row * pitch.1, cell.caption());
        let size = fitting(&caption, name, 16);
        let (here, named_at) = match is_list {
            true => (area(x + name + GAP, y, across, 48), (x + name - text_width(&caption, size) / 2, y + 24)),
            false => (area(x + (pitch.0 - across) / 2, y + 24, across, SIDE), (x + pitch.0 / 2, y + 10)),
        };
        canvas.add(label("", named_at, size, caption));
        put(canvas, index, here, blank(cell, here, ("", 10), None));
    }
    (columns * pitch.0, rows * pitch.1)
}

fn map(canvas: &mut Canvas<'_>, blanks: &Blanks, network: &Network) -> Point {
    const GROWTH: i32 = 12;
    let (roads, towns, size) = network::bare(network);
    canvas.add(roads);
    for (index, (cell, town)) in blanks.cells.iter().zip(towns).enumerate() {
        let (here, caption) = (town.inset(-GROWTH), cell.caption());
        let (x, y) = here.middle();
        let colour = cell
            .face
            .as_ref()
            .and_then(|face| if let Drawing::Colour(colour) = face.drawing { Some(colour) } else { None });
        let ink = colour.map_or("", |colour| if colour.is_dark { "chalk" } else { "dark" });
        let shapes = html! {
            rect.blank.region.broken[cell.is_broken] style=[colour.map(|colour| format!("fill:{}", colour.hex))]
                x=(here.x) y=(here.y) width=(here.width) height=(here.height) rx=(here.height / 2) {}
            @match &cell.face {
                Some(own) => {
                    (label(ink, (x, y - 17), fitting(&caption, here.width - 24, 15), &caption))
                    @if colour.is_some() {
                        (label(ink, (x, y + 8), fitting(&own.label, here.width - 8, 15), &own.label))
                    } @else {
                        (face(own, area(x - 22, y - 9, 44, 38), "pen"))
                    }
                }
                None => (label("", (x, y), fitting(&caption, here.width - 12, 22), &caption)),
            }
            @if cell.is_broken { (alarm((here.x + here.width - 8, here.y + 8))) }
        };
        put(canvas, index, here, shapes);
    }
    size
}

fn sum(canvas: &mut Canvas<'_>, blanks: &Blanks, rows: &[SumRow]) -> Point {
    const SIDE: i32 = 52;
    const MARGIN: i32 = 28;
    let width = MARGIN + rows.iter().map(|row| row.digits.len()).max().unwrap_or(0) as i32 * SIDE;
    for (y, row) in (0..).step_by(SIDE as usize).zip(rows) {
        let y = if row.operator == Some('=') { y + GAP } else { y };
        match row.operator {
            Some('=') => canvas.add(html! { path.boxes d={ "M0 " (y - GAP / 2) "H" (width) } {} }),
            Some(operator) => {
                canvas.add(label("", (12, y + SIDE / 2), 28, if operator == '-' { '−' } else { operator }))
            }
            None => {}
        }
        for (place, digit) in (1..).zip(row.digits.iter().rev()) {
            let here = area(width - place * SIDE, y, SIDE, SIDE);
            match *digit {
                Digit::Known(digit) => canvas.add(label("", here.middle(), 28, digit)),
                Digit::Cell(index) => {
                    let cell = &blanks.cells[index];
                    let is_bare = cell.face.is_none() && cell.notes.is_empty() && canvas.is_live();
                    let shapes = html! {
                        (blank(cell, here.inset(2), ("", 6), cell.label.as_deref().filter(|_| !is_bare)))
                        @if is_bare { (label("soft", here.middle(), 26, cell.caption())) }
                    };
                    put(canvas, index, here, shapes);
                }
            }
        }
    }
    (width, rows.len() as i32 * SIDE + GAP)
}

/// A shelf on the left, and on the right a bag with a place for each thing.
fn bag(canvas: &mut Canvas<'_>, blanks: &Blanks, totals: &[Total]) -> Point {
    const CARD: Point = (160, 50);
    const TOP: i32 = 24;
    let count = blanks.cells.len() as i32;
    let columns = (count as f64 / 8.0).sqrt().ceil() as i32;
    let rows = (count + columns - 1) / columns;
    let body =
        area(columns * CARD.0 + 8, TOP - 6, columns * CARD.0 + 12, rows * CARD.1 + 14 + totals.len() as i32 * 22);
    canvas.add(
        html! { path.strap d={ "M" (body.middle().0 - 30) " " (body.y) "q30-34 60 0" } {} (body.rect("sack", 22)) },
    );
    for (y, total) in (TOP + rows * CARD.1 + 12..).step_by(22).zip(totals) {
        let words = total.words().say(canvas.lang);
        canvas.add(label("dark", (body.middle().0, y), fitting(&words, body.width - 8, 16), words));
    }
    for (index, cell) in blanks.cells.iter().enumerate() {
        let home = (index as i32 / rows * CARD.0, TOP + index as i32 % rows * CARD.1);
        let at = if cell.face.is_some() { (home.0 + body.x + 6, home.1) } else { home };
        let (whole, amounts, caption) = (area(0, 0, CARD.0, CARD.1), blanks.amounts(cell), cell.caption());
        let indent = if cell.picture.is_some() { 36 } else { 0 };
        let (middle, room) = ((CARD.0 + indent) / 2, CARD.0 - indent - 8);
        canvas.add(area(home.0, home.1, CARD.0, CARD.1).inset(3).rect("well", 10));
        let shapes = html! {
            (whole.inset(3).rect(if cell.is_broken { "blank broken" } else { "blank" }, 10))
            @if let Some(picture) = &cell.picture { (face(picture, area(5, 7, 36, 36), "")) }
            (label("", (middle, if amounts.is_empty() { 25 } else { 16 }), fitting(&caption, room, 17), caption))
            (label("soft", (middle, 35), fitting(&amounts, room * 6 / 5, 14), &amounts))
            @if cell.is_broken { (alarm((CARD.0 - 9, 9))) }
        };
        let moving =
            Moving { identity: format!("item-{index}"), home: usize::from(cell.face.is_some()), at, via: None };
        canvas.piece_spot(moving, Spot::Slot(index), whole, shapes);
    }
    (body.x + body.width, body.y + body.height)
}
