//! Banks with their pieces, and the vehicle on the water between them.

use unicode_width::UnicodeWidthStr;

use super::Stage;
use super::picture::Picture;
use crate::board::{Piece, Place, Spot, Vehicle};
use crate::tui::theme;

/// What [`Stage::tag`] adds to a caption.
const TAG: usize = 3;
/// The sprite's name for the vehicle; a piece's is its kind.
const VEHICLE: usize = usize::MAX;

/// Every piece has a seat of its own at each place, so that none shifts when another leaves.
struct Seats {
    /// The kind of each seat.
    kinds: Vec<usize>,
    width: usize,
}

pub(super) fn draw(scene: &Stage<'_>, places: &[Place], vehicle: Option<&Vehicle>) -> Picture {
    let pieces = || places.iter().flat_map(|place| &place.pieces);
    let mut kinds: Vec<usize> = pieces().map(|piece| piece.kind).collect();
    kinds.sort_unstable();
    let seats = Seats { kinds, width: pieces().map(|piece| piece.caption().width() + TAG).max().unwrap_or(TAG) };
    let heading = places.iter().map(heading_width).max().unwrap_or(0);
    let hull = vehicle.map(|vehicle| (format!("╲{}╱", vehicle.label), vehicle.place));
    let hull_width = hull.as_ref().map_or(0, |(hull, _)| hull.width());
    let columns = seats.kinds.len().div_ceil(scene.height.saturating_sub(2).max(1));
    // The names of two banks may reach out over the water, so that long ones leave room for a river.
    let overhang = if places.len() == 2 { heading.saturating_sub(columns * seats.width).min(5) } else { 0 };
    let bank = heading.max(columns * seats.width) - overhang;
    let water = (scene.width.saturating_sub(places.len() * bank) / (places.len() - 1)).min(hull_width + 12);
    if water >= 2.max(2 * overhang) && scene.height >= 3 {
        side_by_side(scene, places, &seats, hull, (columns, bank, water))
    } else {
        one_under_another(scene, places, &seats, hull, heading)
    }
}

fn side_by_side(
    scene: &Stage<'_>,
    places: &[Place],
    seats: &Seats,
    hull: Option<(String, usize)>,
    sizes: (usize, usize, usize),
) -> Picture {
    let (columns, bank, water) = sizes;
    let rows = seats.kinds.len().div_ceil(columns);
    let top = if scene.height >= rows + 3 { 2 } else { 1 };
    let mut picture = Picture::new(places.len() * (bank + water) - water, top + rows + 1);
    for (index, place) in places.iter().enumerate() {
        let x = index * (bank + water);
        picture.runs(x, top + rows, [("▀".repeat(bank), theme::LAND), ("≈".repeat(water), theme::WATER)]);
        picture.spot(Spot::Slot(index), x, 0, bank, picture.height);
        let leftmost = picture.width.saturating_sub(heading_width(place));
        heading(scene, &mut picture, index, place, (x.min(leftmost), 0));
        seat(scene, &mut picture, index, place, seats, |seat| (x + seat / rows * seats.width, top + seat % rows));
    }
    if let Some((hull, place)) = hull {
        // Moored on the side of its bank that faces the next one. In a narrow river it overlaps the bank.
        let (left, width) = (place * (bank + water), hull.width());
        let x = match (place + 1 < places.len(), water > width) {
            (true, true) => left + bank,
            (false, true) => left - width,
            (true, false) => (left + bank + 1).saturating_sub(width),
            (false, false) => left - 1,
        };
        picture.sprite(VEHICLE, x, top + rows, vec![vec![(hull, theme::CHOSEN)]]);
    }
    picture
}

fn one_under_another(
    scene: &Stage<'_>,
    places: &[Place],
    seats: &Seats,
    hull: Option<(String, usize)>,
    widest_heading: usize,
) -> Picture {
    let columns = (scene.width / seats.width).clamp(1, seats.kinds.len());
    let rows = 1 + seats.kinds.len().div_ceil(columns);
    let width = (columns * seats.width).max(widest_heading + hull.as_ref().map_or(0, |(hull, _)| hull.width() + 2));
    let mut picture = Picture::new(width, places.len() * rows);
    for (index, place) in places.iter().enumerate() {
        let y = index * rows;
        picture.text(0, y, "─".repeat(width), theme::LAND);
        picture.spot(Spot::Slot(index), 0, y, width, rows);
        heading(scene, &mut picture, index, place, (0, y));
        seat(scene, &mut picture, index, place, seats, |seat| (seat % columns * seats.width, y + 1 + seat / columns));
    }
    if let Some((hull, place)) = hull {
        picture.sprite(VEHICLE, widest_heading + 1, place * rows, vec![vec![(hull, theme::CHOSEN)]]);
    }
    picture
}

/// A place's number, a space and its label.
fn heading_width(place: &Place) -> usize {
    2 + place.label.width() + TAG
}

fn heading(scene: &Stage<'_>, picture: &mut Picture, index: usize, place: &Place, (x, y): (usize, usize)) {
    picture.runs(x, y, scene.tag(Spot::Slot(index), &format!("{} {}", index + 1, place.label), theme::STRONG));
}

fn seat(
    scene: &Stage<'_>,
    picture: &mut Picture,
    place: usize,
    at: &Place,
    seats: &Seats,
    position: impl Fn(usize) -> (usize, usize),
) {
    for (index, piece) in at.pieces.iter().enumerate() {
        let copies_before = at.pieces[..index].iter().filter(|other: &&Piece| other.kind == piece.kind).count();
        let (x, y) = position(seats.kinds.partition_point(|&kind| kind < piece.kind) + copies_before);
        let spot = Spot::Piece { place, index };
        picture.sprite(piece.kind, x, y, vec![scene.tag(spot, &piece.caption(), theme::piece(piece.kind)).to_vec()]);
        picture.spot(spot, x, y, seats.width, 1);
    }
}
