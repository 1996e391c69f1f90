//! A road map. A link that has been taken is thick and solid, so that it shows in black and white.

mod geometry;
mod ground;

use maud::{Markup, html};

use super::canvas::{Area, Canvas, Moving, Point, area, arrowhead, keycap, label, text_width};
use crate::puzzles::board::Ground;
use crate::puzzles::board::{Link, Network, Role, Spot, Town, Wear};
use geometry::{Curve, Geometry, TOWN, font_size};

/// A phone shows a board in about this many pixels each way, and a finger needs 44 of them.
const PHONE: i32 = 336;
const FINGER: i32 = 45;
/// And in this height when it lies on its side.
const ON_ITS_SIDE: i32 = 216;
/// A larger target would cover its neighbours.
const LARGEST_TARGET: i32 = 100;

pub(super) fn draw(canvas: &mut Canvas<'_>, network: &Network) -> Point {
    let geometry = Geometry::new(network);
    let Geometry { towns, curves, size, .. } = &geometry;
    let to_scale = match canvas.is_narrow() {
        true => (size.0.max(size.1) + 12) * FINGER / PHONE,
        false => ((size.0 + 12) * FINGER / PHONE).max((size.1 + 12) * FINGER / ON_ITS_SIDE),
    };
    let target = to_scale.clamp(TOWN + 14, LARGEST_TARGET);

    canvas.add(ground::draw(network, &geometry));
    let is_over_water = network.ground == Ground::Water;
    for (link, curve) in network.links.iter().zip(curves) {
        let (is_taken, is_needless) = (link.wear == Wear::Taken, link.wear == Wear::Needless);
        canvas.add(html! {
            @if !is_over_water { path.verge d=(curve.path()) {} }
            path.street.faint[is_over_water].taken[is_taken].needless[is_needless] d=(curve.path()) {}
        });
    }
    for (link, curve) in network.links.iter().zip(curves).filter(|(link, _)| link.one_way) {
        let (from, tip) = curve.arrow(towns[link.to]);
        canvas.add(arrowhead("street-head", from, tip));
    }
    for (spots, is_slip) in [(&canvas.scene.slip, true), (&canvas.scene.advised, false)] {
        let [Spot::Slot(from), Spot::Road(link)] = spots[..] else { continue };
        let curve = if network.links[link].from == from { curves[link] } else { curves[link].reversed() };
        let (back, tip) = curve.arrow(towns[network.links[link].other_end(from)]);
        canvas.add(html! {
            g.advice.slip[is_slip] { path.shaft d=(curve.path()) {} @if network.groups.is_none() { (arrowhead("head", back, tip)) } }
        });
    }
    // Where targets overlap, the later takes the tap: the towns in a walk, and the links in paving.
    let is_paving = network.groups.is_some();
    if !is_paving {
        draw_links(canvas, network, &geometry, target);
    }
    for (index, (town, &place)) in network.towns.iter().zip(towns).enumerate() {
        let (spot, middle) = (Spot::Slot(index), place.middle());
        let is_passed = town.is_visited || network.walk.contains(&index) || network.here == Some(index);
        let key = key(canvas, network, spot, (place.x - 2, place.y + TOWN));
        let hit = around(middle, target.max(place.width + 14), target);
        canvas.spot(spot, hit, middle, html! { (draw_town(town, place, is_passed)) (key) });
    }
    if is_paving {
        draw_links(canvas, network, &geometry, target);
    } else {
        let home = network.here.unwrap_or(0);
        let at = (towns[home].middle().0, towns[home].y + 4);
        let pin = html! {
            @let grip = canvas.is_live().then(|| Spot::Slot(home).code());
            @if network.here.is_some() { path.pin data-grip=[grip] d="M0 0l-8-13a10 10 0 1 1 16 0z" {} circle.pin-eye cy="-19" r="4" {} }
        };
        canvas.piece(Moving { identity: "walker".to_owned(), home, at, via: None }, pin);
    }
    *size
}

/// Just the roads, where each town stands, and the size of it all.
pub(super) fn bare(network: &Network) -> (Markup, Vec<Area>, Point) {
    let Geometry { towns, curves, size, .. } = Geometry::new(network);
    (html! { @for curve in curves { path.way d=(curve.path()) {} } }, towns, size)
}

fn around((x, y): Point, width: i32, height: i32) -> Area {
    area(x - width / 2, y - height / 2, width, height)
}

/// The digit of something that can be chosen now.
fn key(canvas: &Canvas<'_>, network: &Network, spot: Spot, point: Point) -> Markup {
    match network.key(spot) {
        // Among lengths, a digit on every link would be taken for one.
        Some(digit) if !canvas.is_narrow() && network.groups.is_none() && canvas.scene.state(spot).offered => {
            keycap("spare", point, digit)
        }
        _ => Markup::default(),
    }
}

fn draw_links(canvas: &mut Canvas<'_>, network: &Network, geometry: &Geometry, target: i32) {
    for (index, link) in network.links.iter().enumerate() {
        let (spot, point) = (Spot::Road(index), geometry.captions[index]);
        let key = key(canvas, network, spot, (point.0, point.1 + 23));
        let reach = canvas.is_live().then_some(geometry.curves[index]);
        canvas.spot(spot, around(point, target, target), point, html! { (draw_caption(link, point, reach)) (key) });
    }
}

/// All along `reach`, the link takes a tap.
fn draw_caption(link: &Link, point: Point, reach: Option<Curve>) -> Markup {
    let caption = link.caption();
    let size = if link.length.is_some() { 16 } else { 13 };
    let plate = around(point, (text_width(&caption, size) + 8).max(24), size + 8);
    html! {
        @if let Some(curve) = reach { path.reach d=(curve.path()) {} }
        (plate.rect(if caption.is_empty() { "signpost blank" } else { "signpost" }, 8))
        @if !caption.is_empty() { (label(if link.wear == Wear::Needless { "soft" } else { "" }, point, size, caption)) }
    }
}

fn draw_town(town: &Town, place: Area, is_passed: bool) -> Markup {
    let class = match town.role {
        Role::Closed => "town closed",
        _ if is_passed => "town passed",
        _ => "town",
    };
    let ink = if is_passed { "dark" } else { "" };
    html! {
        (place.rect(class, TOWN / 2))
        (label(ink, place.middle(), font_size(&town.label), &town.label))
        g transform={ "translate(" (place.x + place.width - 5) " " (place.y + 5) ")" } { (role_sign(town.role)) }
    }
}

/// Around the origin.
pub(super) fn role_sign(role: Role) -> Markup {
    html! {
        @match role {
            Role::Plain => {}
            Role::Goal => { path.pennant d="M0 2v-26l19 7l-19 7" {} }
            Role::Stop => { path.star d="M0-12l3.5 8l8.5 .5l-6.5 5.5l2 8.5l-7.5-4.5l-7.5 4.5l2-8.5l-6.5-5.5l8.5-.5z" {} }
            Role::Closed => { circle.no-entry r="10" {} path.no-entry-bar d="M-5 0h10" {} }
        }
    }
}
