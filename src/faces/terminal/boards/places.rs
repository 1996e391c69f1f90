//! Banks with their pieces, and the vehicle between them: side by side, or else one under another.

use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::colours;
use super::picture::{Picture, Point, VEHICLE, Way};
use super::stage::{Stage, TAG, block, width_of};
use super::strip;
use crate::base::text::t;
use crate::faces::terminal::cells::{centred, cut};
use crate::puzzles::board::{Piece, Places, Scenery, Spot, Vehicle};

/// How large a piece is drawn, with its tag.
#[derive(Clone, Copy)]
struct Chip {
    width: usize,
    height: usize,
}

/// The vehicle's seats, in rows above its hull.
struct Deck {
    columns: usize,
    rows: usize,
    width: usize,
}

impl Deck {
    fn new(board: &Places, chip: Chip, columns: usize) -> Self {
        let Some(vehicle) = &board.vehicle else { return Self { columns: 1, rows: 0, width: 0 } };
        let columns = columns.clamp(1, vehicle.seats);
        let width = (columns * chip.width).max(vehicle.label.width().min(12) + 5).max(12);
        Self { columns, rows: vehicle.seats.div_ceil(columns), width }
    }
}

pub(super) fn draw(stage: &Stage<'_>, board: &Places) -> Picture {
    if board.is_goal {
        return strip::goal(stage, &board.places, &|piece| piece.label.clone());
    }
    let longest = board.pieces().map(|piece| caption(board, piece).width()).max().unwrap_or(1);
    let count = board.pieces().count();
    for (height, padding, travel) in [(5, 6, 24), (3, 2, 10), (1, 0, 8), (1, 0, 2)] {
        let chip = Chip { width: longest + TAG + padding, height };
        let seats = board.vehicle.as_ref().map_or(1, |vehicle| vehicle.seats);
        for (columns, abreast) in (1..=count).rev().flat_map(|columns| [(columns, seats), (columns, 1)]) {
            if let Some(picture) = side_by_side(stage, board, chip, (columns, travel), &Deck::new(board, chip, abreast))
            {
                return picture;
            }
        }
    }
    upright(stage, board, Chip { width: (longest + TAG).min(stage.width.max(TAG + 2)), height: 1 })
}

fn caption(board: &Places, piece: &Piece) -> String {
    board.key(piece).map_or(piece.caption(), |key| format!("{key} {}", piece.caption()))
}

/// The top row of what lies between the banks, and the rows under it.
fn scenery(scenery: Scenery) -> [(&'static str, Style); 2] {
    match scenery {
        Scenery::River => [("≈", colours::WATER); 2],
        Scenery::Bridge => [("╪", colours::WOOD), ("≈", colours::WATER)],
        Scenery::Road => [("═", colours::PLAIN), ("░", colours::LAND)],
    }
}

/// With `columns` of pieces on each bank, and at least `travel` for the vehicle to go. None if that doesn't fit.
fn side_by_side(
    stage: &Stage<'_>,
    board: &Places,
    chip: Chip,
    (columns, travel): Point,
    deck: &Deck,
) -> Option<Picture> {
    let (places, rows) = (board.places.len(), board.pieces().count().div_ceil(columns));
    let heading = board.places.iter().map(|place| place.label.width() + 2 + TAG).max()?;
    // The names of two banks may reach out over the water.
    let bank = if places == 2 { columns * chip.width } else { heading.max(columns * chip.width) };
    let water = (stage.width.checked_sub(places * bank)? / (places - 1)).min(deck.width + 60);
    let hull = usize::from(deck.rows > 0);
    let high = (rows * chip.height).max(deck.rows * chip.height + hull);
    let spare = stage.height.checked_sub(high + 2)?;
    if water < deck.width + travel {
        return None;
    }
    let (depth, sky) = (1 + (spare / 2).min(2 * chip.height), (spare / 2).min(chip.height));
    let ground = 1 + sky + high;
    let mut picture = Picture::new(places * (bank + water) - water, ground + depth);
    let [surface, deep] = scenery(board.scenery);
    for (index, place) in board.places.iter().enumerate() {
        let x = index * (bank + water);
        picture.fill((x, ground), (bank, depth), "▒", colours::LAND);
        picture.fill((x + bank, ground), (water, depth), deep.0, deep.1);
        picture.fill((x + bank, ground), (water, 1), surface.0, surface.1);
        let heading = strip::heading(stage, index, place, bank + water / 2, board.numbered_places() == 0);
        picture.runs(x.min(picture.width - width_of(&heading)), 0, heading);
        picture.spot(Spot::Slot(index), x, 0, bank, picture.height);
    }
    if let Some((&[Spot::Piece { place, .. }, ..], Spot::Slot(to))) = stage.scene.advised_way()
        && sky > 0
    {
        let (gap, arrow) = if place < to {
            (place, "──────►")
        } else {
            (place.saturating_sub(1), "◄──────")
        };
        picture.text(gap * (bank + water) + bank, 1, centred(&cut(arrow, water), water), colours::ADVICE);
    }
    let moored = board.vehicle.as_ref().map(|vehicle| {
        let (gap, at_far_end) = board.mooring(vehicle);
        (gap * (bank + water) + bank + if at_far_end { water - deck.width } else { 0 }, ground - 1)
    });
    let stand = |place: usize, index: usize| {
        let stand = board.stand(place, index);
        (place * (bank + water) + stand % columns * chip.width, ground - (rows - stand / columns) * chip.height)
    };
    people(stage, board, &mut picture, chip, (deck, moored), &stand);
    Some(picture)
}

fn upright(stage: &Stage<'_>, board: &Places, chip: Chip) -> Picture {
    let columns = (stage.width / chip.width).max(1);
    let deck = Deck::new(board, chip, columns);
    let (places, all) = (board.places.len(), board.pieces().count().div_ceil(columns));
    let dock = deck.rows + 1;
    // With room to spare, nothing shifts as pieces come and go. Without, a place is only as tall as it must be.
    let spare = stage.height.checked_sub(places * (1 + all) + (places - 1) * dock);
    let width = stage.width.min(60).max(columns * chip.width).max(deck.width);
    let mooring = board.vehicle.as_ref().map(|vehicle| board.mooring(vehicle));
    let (mut picture, mut tops, mut moored) = (Picture::new(width, 0), Vec::new(), None);
    for (index, place) in board.places.iter().enumerate() {
        let (y, rows) = (picture.height, 1 + if spare.is_some() { all } else { place.pieces.len().div_ceil(columns) });
        picture.fill((0, y), (width, 1), "─", colours::LAND);
        picture.runs(0, y, strip::heading(stage, index, place, width, board.numbered_places() == 0));
        picture.spot(Spot::Slot(index), 0, y, width, rows);
        tops.push(y + 1);
        let at_far_end = mooring.filter(|&(gap, _)| gap == index).map(|(_, at_far_end)| at_far_end);
        let gap = match spare {
            _ if index + 1 == places => 0,
            Some(spare) => dock + (spare / (places - 1)).min(4),
            None => dock * usize::from(at_far_end.is_some()),
        };
        between(&mut picture, board.scenery, y + rows, (width, gap), deck.width);
        if let Some(at_far_end) = at_far_end {
            moored = Some(((width - deck.width) / 2, y + rows + if at_far_end { gap } else { dock } - 1));
        }
        picture.height += rows + gap;
    }
    let stand = |place: usize, index: usize| {
        let stand = if spare.is_some() { board.stand(place, index) } else { index };
        (stand % columns * chip.width, tops[place] + stand / columns)
    };
    people(stage, board, &mut picture, chip, (&deck, moored), &stand);
    picture
}

/// What lies between two banks, one under the other: a river from side to side, or a way with rails as wide as `deck`.
fn between(picture: &mut Picture, kind: Scenery, top: usize, (width, height): Point, deck: usize) {
    let [(sign, style), (beside, beside_style)] = scenery(kind);
    if kind == Scenery::River {
        return picture.fill((0, top), (width, height), sign, style);
    }
    let way = (deck + 2).min(width);
    let left = (width - way) / 2;
    for row in 0..height {
        for x in (row % 2 * 3..width).step_by(6).filter(|&x| x + 1 < left || x > left + way) {
            picture.text(x, top + row, beside, beside_style);
        }
    }
    for x in [left, left + way - 1] {
        picture.fill((x, top), (1, height), "║", style);
    }
}

/// The vehicle with its hull at `moored`, and the pieces, each on its `stand` until it is chosen and gets in.
fn people(
    stage: &Stage<'_>,
    board: &Places,
    picture: &mut Picture,
    chip: Chip,
    (deck, moored): (&Deck, Option<Point>),
    stand: &dyn Fn(usize, usize) -> Point,
) {
    let mut seats = Vec::new();
    if let Some((vehicle, (x, y))) = board.vehicle.as_ref().zip(moored) {
        let left = x + (deck.width - deck.columns * chip.width) / 2;
        let seat = |seat: usize| (left + seat % deck.columns * chip.width, y - (1 + seat / deck.columns) * chip.height);
        seats = (0..vehicle.seats).map(seat).collect();
        let hull = stage.tag(Spot::Vehicle, &hull(stage, vehicle, board.scenery, deck.width - TAG), colours::HULL);
        picture.sprite((VEHICLE, vehicle.place), x, y, vec![hull]);
        picture.spot(Spot::Vehicle, x, y, deck.width, 1);
    }
    for (place, at) in board.places.iter().enumerate() {
        for (index, piece) in at.pieces.iter().enumerate() {
            let (spot, style) = (Spot::Piece { place, index }, colours::piece(piece.kind));
            let seat = stage.scene.chosen.iter().position(|&chosen| chosen == spot).and_then(|seat| seats.get(seat));
            let (x, y) = seat.copied().unwrap_or_else(|| stand(place, index));
            let mut pointer = stage.tag(spot, &cut(&caption(board, piece), chip.width - TAG), style);
            if chip.height == 1 {
                // In a flat chip the name stays next to its pointer.
                pointer.push((" ".repeat(chip.width.saturating_sub(width_of(&pointer))), style));
            }
            let mut rows = block(pointer.split_off(1), chip.width - 1, chip.height, style);
            for (row, runs) in rows.iter_mut().enumerate() {
                runs.insert(0, if row == chip.height / 2 { pointer[0].clone() } else { (" ".into(), colours::PLAIN) });
            }
            picture.sprite((piece.kind, place), x, y, rows);
            picture.spot(spot, x, y, chip.width, chip.height);
        }
    }
    if !seats.is_empty() {
        picture.way = Way::Aboard(seats);
    }
}

/// Once its passengers can leave, it is the button for that.
fn hull(stage: &Stage<'_>, vehicle: &Vehicle, scenery: Scenery, width: usize) -> String {
    let is_ready = stage.scene.state(Spot::Vehicle).offered;
    let words = if is_ready { t!("board-go").say(stage.lang) } else { vehicle.label.clone() };
    let (bow, stern) = match scenery {
        Scenery::River => ('\\', '/'),
        Scenery::Bridge => ('☼', '☼'),
        Scenery::Road => ('o', 'o'),
    };
    format!("{bow}{}{stern}", centred(&cut(&words, width - 2), width - 2))
}
