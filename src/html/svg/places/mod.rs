//! Banks with their pieces, and the vehicle between them: side by side, or on a phone one under another, unless they are called left and right.

pub(super) mod figures;
pub(super) mod scenery;

pub(super) use figures::drawn_figure;

use maud::html;

use super::canvas::fitting;
use super::canvas::{Area, Canvas, Moving, Point, area, arrowhead, keycap, label, text_width};
use crate::puzzles::board::{Places, Road, Spot, Vehicle};
use figures::FIGURE;
use scenery::HULL;

const HEADING: i32 = 34;
const PAD: i32 = 6;
const PHONE: i32 = 348;
/// More seats than fit in this are drawn closer together.
const LONGEST_DECK: i32 = 270;

/// About the room that a phone has for the board.
const PHONE_HEIGHT: i32 = 250;
const SEAT: i32 = 54;

struct Layout {
    upright: bool,
    /// The width of a seat. Where it is less than a stand's, passengers go without their names.
    seat: i32,
    /// The width of a piece's stand.
    stand: i32,
    columns: usize,
    bank: Point,
    /// Between two banks.
    gap: i32,
    /// Beside the banks, for the roads.
    verge: i32,
    deck: i32,
    hull: i32,
}

impl Layout {
    fn new(canvas: &Canvas<'_>, board: &Places) -> Self {
        let count = board.pieces().count().max(1);
        let stand = board.pieces().map(figures::width).fold(SEAT, i32::max);
        // Two banks of several rows, with a crossing between them, are taller than a phone has room for.
        let is_tall = board.places.len() == 2 && board.vehicle.is_some() && count as i32 * stand > PHONE - 2 * PAD;
        let is_cramped = canvas.is_narrow() && (board.has_sides || is_tall);
        let upright = canvas.is_narrow() && !is_cramped;
        let seat = if board.pieces().all(|piece| piece.figure.is_some()) { SEAT } else { stand };
        let name = board.places.iter().map(|place| text_width(&place.label, 16) + 44).max().unwrap_or(0);
        let name = if is_cramped { (name * 2 / 3).min(PHONE / 3) } else { name };
        let deck =
            board.vehicle.as_ref().map_or(0, |vehicle| (vehicle.seats as i32 * seat).min(LONGEST_DECK.max(seat)));
        let hull =
            board.vehicle.as_ref().map_or(0, |vehicle| deck.max(text_width(&vehicle.label, 15) + 44).max(96) + 12);
        let travel = if board.places.len() == 2 && canvas.is_live() && !is_cramped { 60 } else { 20 };
        let room = if is_cramped { PHONE } else { 2 * PHONE_HEIGHT };
        let shrinkage = |&columns: &usize| {
            let width = board.places.len() as i32 * ((columns as i32 * stand + 2 * PAD).max(name) + hull + travel)
                - hull
                - travel;
            (width * PHONE_HEIGHT).max((HEADING + count.div_ceil(columns) as i32 * FIGURE) * room)
        };
        let most_columns = match upright {
            true => ((PHONE - 2 * PAD) / stand).max(1) as usize,
            false => (1..=count).min_by_key(shrinkage).unwrap_or(1),
        };
        let rows = count.div_ceil(most_columns);
        let columns = count.div_ceil(rows);
        let gap = match (&board.vehicle, upright) {
            (None, _) => 56,
            (Some(_), true) => FIGURE + HULL + travel / 2,
            (Some(_), false) => hull + travel,
        };
        let width = (columns as i32 * stand + 2 * PAD).max(name);
        let height = HEADING + rows as i32 * FIGURE + PAD;
        let bank = match upright {
            true => (width.max(PHONE).max(hull), height),
            false if hull > 0 => (width, height.max(FIGURE + HULL + 50)),
            false => (width, height),
        };
        let verge = board.roads.iter().map(|road| 22 + 12 * road.from.abs_diff(road.to) as i32).max().unwrap_or(0);
        Self { upright, seat, stand, columns, bank, gap, verge, deck, hull }
    }

    fn bank(&self, place: usize) -> Area {
        let (width, height) = self.bank;
        if self.upright {
            area(0, place as i32 * (height + self.gap), width, height)
        } else {
            area(place as i32 * (width + self.gap), self.verge, width, height)
        }
    }

    fn gap_after(&self, place: usize) -> Area {
        let Area { x, y, width, height } = self.bank(place);
        if self.upright { area(x, y + height, width, self.gap) } else { area(x + width, y, self.gap, height) }
    }

    /// The middle of a piece on its stand.
    fn standing(&self, place: usize, stand: usize) -> Point {
        let bank = self.bank(place);
        let left = bank.x + (bank.width - self.columns as i32 * self.stand + self.stand) / 2;
        (
            left + (stand % self.columns) as i32 * self.stand,
            bank.y + HEADING + (stand / self.columns) as i32 * FIGURE + FIGURE / 2,
        )
    }

    /// The middle of the vehicle's deck.
    fn moored(&self, board: &Places, vehicle: &Vehicle) -> Point {
        let (gap, at_far_end) = board.mooring(vehicle);
        let gap = self.gap_after(gap);
        let (x, y) = gap.middle();
        match (self.upright, at_far_end) {
            (true, false) => (x, gap.y + FIGURE),
            (true, true) => (x, gap.y + gap.height - HULL),
            (false, false) => (gap.x + self.hull / 2 + 4, y + 12),
            (false, true) => (gap.x + gap.width - self.hull / 2 - 4, y + 12),
        }
    }

    fn seated(&self, board: &Places, vehicle: &Vehicle, seat: usize) -> Point {
        let ((x, y), seats) = (self.moored(board, vehicle), vehicle.seats as i32);
        let pitch = (self.deck - self.seat) / (seats - 1).max(1);
        (x + (2 * (seat as i32 % seats) + 1 - seats) * pitch / 2, y - FIGURE / 2)
    }
}

pub(super) fn draw(canvas: &mut Canvas<'_>, board: &Places) -> Point {
    let layout = Layout::new(canvas, board);
    for place in 1..board.places.len() {
        canvas.add(scenery::scenery(board.scenery, layout.gap_after(place - 1), layout.upright));
    }
    for (index, place) in board.places.iter().enumerate() {
        let (bank, y) = (layout.bank(index), layout.bank(index).y + HEADING / 2 + 2);
        let (x, has_key) = (bank.middle().0, index < board.numbered_places());
        let size = fitting(&place.label, bank.width - if has_key { 30 } else { 0 }, 16);
        let shapes = html! {
            (bank.rect("land", 14))
            @if has_key { (keycap("", (x - text_width(&place.label, size) / 2 - 4, y), index + 1)) }
            (label("", (if has_key { x + 12 } else { x }, y), size, &place.label))
            @if place.is_open { (label("soft", (x, y + HEADING), 30, "?")) }
        };
        canvas.spot(Spot::Slot(index), bank, bank.middle(), shapes);
    }
    for &road in &board.roads {
        draw_road(canvas, &layout, road);
    }
    if let Some(vehicle) = &board.vehicle {
        let at = layout.moored(board, vehicle);
        let is_ready = canvas.scene.state(Spot::Vehicle).offered;
        let shapes = scenery::vehicle(vehicle, board.scenery, layout.hull, is_ready, canvas.lang);
        let moving = Moving { identity: "vehicle".to_owned(), home: vehicle.place, at, via: Some(at) };
        canvas.piece_spot(moving, Spot::Vehicle, area(-layout.hull / 2, -2, layout.hull, FIGURE), shapes);
    }
    draw_pieces(canvas, board, &layout);
    let last = layout.bank(board.places.len() - 1);
    (last.x + last.width + if layout.upright { layout.verge } else { 0 }, last.y + last.height)
}

fn draw_pieces(canvas: &mut Canvas<'_>, board: &Places, layout: &Layout) {
    for (place, at) in board.places.iter().enumerate() {
        for (index, piece) in at.pieces.iter().enumerate() {
            let (spot, stand) = (Spot::Piece { place, index }, board.stand(place, index));
            let aboard = canvas.scene.chosen.iter().position(|&chosen| chosen == spot);
            let via = board.vehicle.as_ref().map(|vehicle| layout.seated(board, vehicle, aboard.unwrap_or(stand)));
            let at = match (aboard, via) {
                (Some(_), Some(seat)) => seat,
                _ => layout.standing(place, stand),
            };
            let key = if canvas.is_live() { board.key(piece) } else { None };
            let width = if aboard.is_some() && via.is_some() { layout.seat } else { layout.stand };
            let hit = area(-width / 2, -FIGURE / 2, width, FIGURE);
            let moving = Moving { identity: format!("piece-{}", piece.kind), home: place, at, via };
            canvas.piece_spot(moving, spot, hit, figures::piece(piece, key, width == layout.stand));
        }
    }
}

/// An arch beside the banks, with a head at each end that it leads to.
fn draw_road(canvas: &mut Canvas<'_>, layout: &Layout, Road { from, to, one_way }: Road) {
    let reach = 24 + 16 * from.abs_diff(to) as i32;
    let end = |place: usize, other: usize| {
        let bank = layout.bank(place);
        let aside = (other as i32 - place as i32).signum() * 44 / from.abs_diff(to) as i32;
        if layout.upright {
            let (x, y) = (bank.x + bank.width + 3, bank.middle().1 + aside);
            ((x, y), (x + reach, y))
        } else {
            let (x, y) = (bank.middle().0 + aside, bank.y - 3);
            ((x, y), (x, y - reach))
        }
    };
    let ((a, a_out), (b, b_out)) = (end(from, to), end(to, from));
    let curve = format!("M{} {}C{} {} {} {} {} {}", a.0, a.1, a_out.0, a_out.1, b_out.0, b_out.1, b.0, b.1);
    canvas.add(html! {
        path.way d=(curve) {}
        (arrowhead("way-head", b_out, b))
        @if !one_way { (arrowhead("way-head", a_out, a)) }
    });
}
