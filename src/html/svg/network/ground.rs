//! What a map lies on: the author's picture, or water with a piece of land round each town.

use maud::{Markup, html};

use super::geometry::{Curve, Geometry};
use crate::html::svg::canvas::{Area, Point, area};
use crate::html::svg::places::scenery::water;
use crate::puzzles::board::{Ground, Network};

/// Half of a river's width, and the width by which a shore's round corners swell it.
const HALF_RIVER: f64 = 17.0;
const ROUNDING: f64 = 12.0;
/// How far an island reaches past its town's name.
const ISLAND: i32 = 22;

type Corner = (f64, f64);

pub(super) fn draw(network: &Network, geometry: &Geometry) -> Markup {
    let whole = area(0, 0, geometry.size.0, geometry.size.1);
    match &network.ground {
        Ground::Plain => Markup::default(),
        Ground::Picture(backdrop) => html! {
            @if let (Some(url), Some(place)) = (backdrop.data_url.get(), geometry.backdrop) {
                image href=(url) x=(place.x) y=(place.y) width=(place.width) height=(place.height) preserveAspectRatio="none" {}
            }
        },
        Ground::Water => {
            let lands: Vec<Vec<Corner>> = (0..network.towns.len()).map(|town| land(network, geometry, town)).collect();
            let outline =
                |land: &Vec<Corner>| land.iter().map(|(x, y)| format!("{x:.0},{y:.0}")).collect::<Vec<_>>().join(" ");
            html! {
                (water(whole, 14))
                @for land in &lands { polygon.shoreline points=(outline(land)) {} polygon.shore points=(outline(land)) {} }
                @for (link, curve) in network.links.iter().zip(&geometry.curves) { (bridge(*curve, [&lands[link.from], &lands[link.to]])) }
            }
        }
    }
}

/// All that is nearer to this town than to any other, less the rivers. The top and bottom rows are banks, which run to
/// the edge, and the rest are islands.
fn land(network: &Network, geometry: &Geometry, town: usize) -> Vec<Corner> {
    let whole = area(0, 0, geometry.size.0, geometry.size.1).inset(ROUNDING as i32);
    let (own, row, rows) = (geometry.towns[town], network.towns[town].point.1, network.size().1);
    let is_bank = rows > 1 && (row == 0 || row + 1 == rows);
    let Area { x, y, width, height } = match row {
        _ if !is_bank => own.inset(ROUNDING as i32 - ISLAND),
        0 => area(whole.x, whole.y, whole.width, own.y + own.height - whole.y),
        _ => area(whole.x, own.y, whole.width, whole.y + whole.height - own.y),
    };
    let corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)].map(corner).to_vec();
    let others = geometry.towns.iter().enumerate().filter(|&(other, _)| other != town);
    others.fold(corners, |land, (_, other)| nearer(&land, corner(own.middle()), corner(other.middle())))
}

fn corner((x, y): Point) -> Corner {
    (x.into(), y.into())
}

/// The part of a convex shape that is on `own`'s side of the river between it and `other`.
fn nearer(land: &[Corner], own: Corner, other: Corner) -> Vec<Corner> {
    let (across, down) = (other.0 - own.0, other.1 - own.1);
    let apart = across.hypot(down);
    let inland =
        |(x, y): Corner| apart / 2.0 - HALF_RIVER - ROUNDING - ((x - own.0) * across + (y - own.1) * down) / apart;
    let mut kept = Vec::new();
    for (&from, &to) in land.iter().zip(land.iter().cycle().skip(1)) {
        kept.extend((inland(from) >= 0.0).then_some(from));
        if (inland(from) >= 0.0) != (inland(to) >= 0.0) {
            let share = inland(from) / (inland(from) - inland(to));
            kept.push((from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share));
        }
    }
    kept
}

/// Along the part of a link that is on neither of its own two lands.
fn bridge(curve: Curve, ends: [&[Corner]; 2]) -> Markup {
    let is_on = |land: &[Corner], (x, y): Corner| {
        let is_inside = |(from, to): (&Corner, &Corner)| {
            (to.0 - from.0) * (y - from.1) - (to.1 - from.1) * (x - from.0)
                >= -4.0 * (to.0 - from.0).hypot(to.1 - from.1)
        };
        land.iter().zip(land.iter().cycle().skip(1)).all(is_inside)
    };
    let over_water = curve.points().filter(|&point| !ends.iter().any(|land| is_on(land, corner(point))));
    let points: Vec<Point> = over_water.collect();
    let (Some(&from), Some(&to), Some(&middle)) = (points.first(), points.last(), points.get(points.len() / 2)) else {
        return Markup::default();
    };
    let span = Curve::through(from, middle, to).path();
    html! { path.parapet d=(span) {} path.deck d=(span) {} path.planks d=(span) {} }
}
