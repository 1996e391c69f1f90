//! Where a map's towns stand, how its links bend round them and one another, and where their captions go.

use crate::base::order::Order;
use crate::html::svg::canvas::{Area, Point, area, text_width};
use crate::puzzles::board::Ground;
use crate::puzzles::board::{Link, Network};

pub(super) const TOWN: i32 = 40;
/// Between links that join the same towns: a finger's width.
const APART: i32 = 60;
/// What a link keeps clear round a town that it only passes.
const CLEARANCE: i32 = 8;
/// Room round everything, for the walker, the flags and the halos.
const BORDER: i32 = 22;
/// A curve is measured in this many parts.
const PARTS: i32 = 40;
/// How many bends further out a link looks for a clear way, on either side.
const SPARE_BENDS: i32 = 3;

/// Keeping more than this many from crossing would take long, and seldom work.
const FEW_BRIDGES: usize = 12;

/// A quadratic curve.
#[derive(Clone, Copy)]
pub(super) struct Curve {
    from: Point,
    control: Point,
    to: Point,
}

pub(super) struct Geometry {
    pub towns: Vec<Area>,
    /// Each from its link's `from`.
    pub curves: Vec<Curve>,
    pub captions: Vec<Point>,
    pub size: Point,
    /// Where the author's picture lies.
    pub backdrop: Option<Area>,
}

pub(super) fn font_size(label: &str) -> i32 {
    if label.chars().count() > 2 { 15 } else { 20 }
}

fn distance(one: Point, other: Point) -> i32 {
    f64::from(one.0 - other.0).hypot(f64::from(one.1 - other.1)) as i32
}

/// How far a point lies outside a town's rounded box.
fn outside(town: Area, point: Point) -> i32 {
    let nearest = point.0.clamp(town.x + TOWN / 2, town.x + town.width - TOWN / 2);
    distance((nearest, town.middle().1), point) - TOWN / 2
}

impl Curve {
    /// Its middle lies `bend` to one side of the straight line.
    fn new(from: Point, to: Point, bend: i32) -> Self {
        let length = distance(from, to).max(1);
        let aside = (2 * bend * (to.1 - from.1) / length, 2 * bend * (from.0 - to.0) / length);
        Self { from, control: (from.0.midpoint(to.0) + aside.0, from.1.midpoint(to.1) + aside.1), to }
    }

    pub fn through(from: Point, middle: Point, to: Point) -> Self {
        Self { from, control: (2 * middle.0 - from.0.midpoint(to.0), 2 * middle.1 - from.1.midpoint(to.1)), to }
    }

    /// Whether the two meet, away from their ends.
    fn crosses(self, other: Self) -> bool {
        let inner = |curve: Self| (PARTS / 5..=PARTS * 4 / 5).map(move |part| curve.at(part));
        inner(self).any(|point| inner(other).any(|near| distance(point, near) < CLEARANCE))
    }

    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    fn at(self, part: i32) -> Point {
        let rest = PARTS - part;
        let mix = |from: i32, control: i32, to: i32| {
            (rest * rest * from + 2 * rest * part * control + part * part * to) / (PARTS * PARTS)
        };
        (mix(self.from.0, self.control.0, self.to.0), mix(self.from.1, self.control.1, self.to.1))
    }

    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..=PARTS).map(move |part| self.at(part))
    }

    pub fn path(self) -> String {
        let Self { from, control, to } = self;
        format!("M{} {}Q{} {} {} {}", from.0, from.1, control.0, control.1, to.0, to.1)
    }

    /// Where an arrow into `town` comes from, and its tip.
    pub fn arrow(self, town: Area) -> (Point, Point) {
        let tip = (0..=PARTS).rfind(|&part| outside(town, self.at(part)) >= 4).unwrap_or(PARTS / 2);
        (self.at(tip - 4), self.at(tip))
    }
}

impl Geometry {
    pub fn new(network: &Network) -> Self {
        let draft = Self::from_corner(network, (0, 0));
        // An island needs water round it, and a picture no border.
        let spare = if network.ground == Ground::Water { -14 } else { 0 };
        let parts = draft.towns.iter().map(|town| area(town.x + spare, town.y, town.width - 2 * spare, town.height));
        let parts = parts.chain(draft.backdrop.map(|picture| picture.inset(BORDER)));
        let corners = parts.flat_map(|part| [(part.x, part.y), (part.x + part.width, part.y + part.height)]);
        let all: Vec<Point> = corners.chain(draft.curves.iter().flat_map(|curve| curve.points())).collect();
        let least = all.iter().fold((0, 0), |least, point| (point.0.min(least.0), point.1.min(least.1)));
        let most = all.iter().fold((0, 0), |most, point| (point.0.max(most.0), point.1.max(most.1)));
        let mut geometry = Self::from_corner(network, (BORDER - least.0, BORDER - least.1));
        geometry.size = (most.0 - least.0 + 2 * BORDER, most.1 - least.1 + 2 * BORDER);
        for link in 0..network.links.len() {
            geometry.captions.push(geometry.quiet_point(link));
        }
        geometry
    }

    fn from_corner(network: &Network, corner: Point) -> Self {
        let width = |label: &str| (text_width(label, font_size(label)) + 12).max(TOWN);
        let widest = network.towns.iter().map(|town| width(&town.label)).max().unwrap_or(TOWN);
        let (columns, rows) = network.size();
        let pitch = if columns.max(rows) <= 3 { 130 } else { 108 };
        let points = || network.towns.iter().map(|town| town.point);
        let nearest = |gap: &dyn Fn((usize, usize), (usize, usize)) -> usize| {
            points()
                .flat_map(|one| points().map(move |other| gap(one, other)))
                .filter(|&gap| gap > 0)
                .min()
                .unwrap_or(1) as i32
        };
        let (across, pitch) = match &network.ground {
            Ground::Plain => (pitch.max(widest + 64), pitch),
            Ground::Water => {
                let in_row = nearest(&|one, other| if one.1 == other.1 { one.0.abs_diff(other.0) } else { 0 });
                ((widest + 90) / in_row.min(2), 104)
            }
            Ground::Picture(_) => {
                let side =
                    108.max(widest + 40) / nearest(&|one, other| one.0.abs_diff(other.0).max(one.1.abs_diff(other.1)));
                (side, side)
            }
        };
        let backdrop = match &network.ground {
            Ground::Picture(it) => {
                let edge = |first: usize| first as i32 * pitch + pitch / 2;
                Some(area(
                    corner.0 - edge(it.corner.0),
                    corner.1 - edge(it.corner.1),
                    it.size.0 as i32 * pitch,
                    it.size.1 as i32 * pitch,
                ))
            }
            _ => None,
        };
        let mut towns = Vec::new();
        for town in &network.towns {
            let (x, y) = (corner.0 + town.point.0 as i32 * across, corner.1 + town.point.1 as i32 * pitch);
            towns.push(area(x - width(&town.label) / 2, y - TOWN / 2, width(&town.label), TOWN));
        }
        let is_twin = |one: &Link, other: &Link| other.touches(one.from) && other.touches(one.to);
        let groups: Vec<&[Link]> = network.links.chunk_by(is_twin).collect();
        let mut bundles: Vec<Vec<Curve>> = groups.iter().map(|twins| bent(twins, &towns, &[])).collect();
        // Roads may cross, but a bridge goes round the others if it can. The longest has the most room to.
        let mut order = Vec::from_iter(
            (0..groups.len()).filter(|_| network.ground == Ground::Water && groups.len() <= FEW_BRIDGES),
        );
        order.order_by_key(|&group| -distance(bundles[group][0].from, bundles[group][0].to));
        for group in order {
            bundles[group].clear();
            bundles[group] = bent(groups[group], &towns, &bundles.concat());
        }
        Self { towns, curves: bundles.concat(), captions: Vec::new(), size: (0, 0), backdrop }
    }

    /// The point nearest a link's middle that is clear of other links, towns and earlier captions.
    fn quiet_point(&self, link: usize) -> Point {
        const ENOUGH: i32 = 18;
        let room = |point: Point| {
            let others = self.curves.iter().enumerate().filter(|&(other, _)| other != link);
            let links = others.flat_map(|(_, curve)| curve.points()).filter(|near| (near.0 - point.0).abs() < ENOUGH);
            let towns = self.towns.iter().map(|&town| outside(town, point));
            let captions = self.captions.iter().map(|&caption| distance(caption, point) - ENOUGH);
            links.map(|near| distance(near, point)).chain(towns).chain(captions).fold(ENOUGH, i32::min)
        };
        let mut best = (i32::MIN, (0, 0));
        for part in [20, 17, 23, 14, 26, 11, 29] {
            let point = self.curves[link].at(part);
            let room = room(point);
            if room > best.0 {
                best = (room, point);
            }
            if room == ENOUGH {
                break;
            }
        }
        best.1
    }
}

/// The straightest curves for the links between one pair of towns that touch no other town, and none of `others`.
fn bent(twins: &[Link], towns: &[Area], others: &[Curve]) -> Vec<Curve> {
    // From the upper end, or else the right, so that the first link lies on the left or on top.
    let mut ends = [twins[0].from, twins[0].to];
    ends.order_by_key(|&end| (towns[end].y, -towns[end].x));
    let ([one, other], count) = (ends, twins.len() as i32);
    let curve = |bend: i32| Curve::new(towns[one].middle(), towns[other].middle(), bend);
    let is_blocked = |bend: i32| {
        let mut passed = towns.iter().enumerate().filter(|&(town, _)| town != one && town != other);
        passed.any(|(_, &town)| curve(bend).points().any(|point| outside(town, point) < CLEARANCE))
    };
    let first = if count % 2 == 0 { APART / 2 } else { 0 };
    let reach = count / 2 + SPARE_BENDS;
    let mut bends: Vec<i32> = (-reach..=reach).map(|nth| first + APART * nth).collect();
    bends.order_by_key(|&bend| (is_blocked(bend), others.iter().any(|&other| curve(bend).crosses(other)), bend.abs()));
    bends.truncate(twins.len());
    bends.order();
    let facing = |(link, bend): (&Link, i32)| if link.from == one { curve(bend) } else { curve(bend).reversed() };
    twins.iter().zip(bends).map(facing).collect()
}
