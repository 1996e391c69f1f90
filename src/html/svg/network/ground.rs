//! What a map lies on: the author's picture, or water with a piece of land round each town.

use maud::{Markup, html};

use super::geometry::{Curve, Geometry, SHORE, is_bank};
use crate::html::svg::canvas::{Area, Point, area};
use crate::html::svg::places::scenery::water;
use crate::puzzles::board::{Ground, Network};

/// How far a bridge reaches onto the land at each end.
const ABUTMENT: i32 = 7;

pub(super) fn draw(network: &Network, geometry: &Geometry) -> Markup {
    match &network.ground {
        Ground::Plain => Markup::default(),
        Ground::Picture(backdrop) => html! {
            @if let (Some(url), Some(place)) = (backdrop.data_url.get(), geometry.backdrop) {
                image href=(url) x=(place.x) y=(place.y) width=(place.width) height=(place.height) preserveAspectRatio="none" {}
            }
        },
        Ground::Water => {
            let lands: Vec<Area> = (0..network.towns.len()).map(|town| land(network, geometry, town)).collect();
            html! {
                (water(area(0, 0, geometry.size.0, geometry.size.1), 14))
                @for (town, land) in lands.iter().enumerate() { (land.rect("land", if is_bank(network, town) { 14 } else { 30 })) }
                @for (link, curve) in network.links.iter().zip(&geometry.curves) { (bridge(*curve, [lands[link.from], lands[link.to]])) }
            }
        }
    }
}

fn land(network: &Network, geometry: &Geometry, town: usize) -> Area {
    let (own, (width, height)) = (geometry.towns[town], geometry.size);
    match network.towns[town].point.1 {
        _ if !is_bank(network, town) => area(own.x - SHORE, own.y - 10, own.width + 2 * SHORE, own.height + 20),
        0 => area(0, 0, width, own.y + own.height + 6),
        _ => area(0, own.y - 6, width, height - own.y + 6),
    }
}

/// Along the part of a link that is on neither of its own two lands.
fn bridge(curve: Curve, ends: [Area; 2]) -> Markup {
    let is_on = |land: Area, (x, y): Point| {
        (land.x..land.x + land.width).contains(&x) && (land.y..land.y + land.height).contains(&y)
    };
    let points: Vec<Point> =
        curve.points().filter(|&point| !ends.iter().any(|land| is_on(land.inset(ABUTMENT), point))).collect();
    let (Some(&from), Some(&to), Some(&middle)) = (points.first(), points.last(), points.get(points.len() / 2)) else {
        return Markup::default();
    };
    let span = Curve::through(from, middle, to).path();
    html! { path.parapet d=(span) {} path.deck d=(span) {} path.planks d=(span) {} }
}
