//! A road map, and under it the ways on. A route is planned from the whole map, so a list of all the links that fits
//! is better than a drawing that scrolls.

mod drawing;
mod lists;
mod plan;
mod wiring;

use ratatui::style::Style;

use super::colours;
use super::picture::{Picture, Point};
use super::stage::Stage;
use crate::puzzles::board::{Link, Network, Role, Spot, Wear};

/// A drawing that scrolls is of no use in fewer rows.
const FEWEST_ROWS: usize = 7;

pub(super) fn draw(stage: &Stage<'_>, network: &Network) -> Picture {
    // The room under the map is the same at every move, so that the map stays as it is.
    let below = match stage.height {
        0..=11 => 1,
        12..=19 => 2,
        _ => 3,
    };
    let is_pointed = |spot: Spot| stage.scene.pointer == Some(spot);
    let choices = lists::draw(lists::choices(stage, network), (stage.width, below), is_pointed);
    let room = (stage.width, stage.height.saturating_sub(below));
    let map = if room.1 == 0 { Picture::default() } else { whole_map(stage, network, room) };
    let gap = usize::from(map.height + below < stage.height);
    let mut picture = Picture::new(stage.width, map.height + gap + below);
    let top = map.height + gap;
    picture.lay((stage.width - map.width) / 2, 0, map);
    picture.lay((stage.width - choices.width) / 2, top, choices);
    picture
}

/// The drawing, if it fits, and where each town's name begins.
pub(super) fn roads_alone(stage: &Stage<'_>, network: &Network, room: Point) -> Option<(Picture, Vec<Point>)> {
    let plan = plan::plan(network, Some(room))?;
    Some((drawing::draw(stage, network, &plan, room), plan.boxes.iter().map(|&(point, _)| point).collect()))
}

/// Every road, as `A-B`.
pub(super) fn in_words(network: &Network, width: usize) -> Picture {
    let road = |link: &Link| format!("{}-{}", network.towns[link.from].label, network.towns[link.to].label);
    super::pad::texts(network.links.iter().map(road), width)
}

fn whole_map(stage: &Stage<'_>, network: &Network, room: (usize, usize)) -> Picture {
    if let Some(plan) = plan::plan(network, Some(room)) {
        return drawing::draw(stage, network, &plan, room);
    }
    let aligned = lists::links(stage, network, true);
    let rows = if aligned.len() <= room.1 { aligned } else { lists::links(stage, network, false) };
    if rows.len() > room.1
        && room.1 >= FEWEST_ROWS
        && let Some(plan) = plan::plan(network, None)
    {
        return drawing::draw(stage, network, &plan, room);
    }
    let is_near = |spot: Spot| match (stage.scene.pointer, spot) {
        (Some(Spot::Slot(town)), Spot::Road(link)) => network.links[link].touches(town),
        (pointer, _) => pointer == Some(spot),
    };
    lists::draw(rows, room, is_near)
}

fn link_style(link: &Link) -> Style {
    match link.wear {
        Wear::Fresh => colours::PLAIN,
        Wear::Taken => colours::WATER,
        Wear::Needless => colours::FAINT,
    }
}

fn town_style(network: &Network, index: usize) -> Style {
    let town = &network.towns[index];
    match town.role {
        _ if network.here == Some(index) => colours::WATER.bold(),
        Role::Closed => colours::FAINT,
        _ if town.is_visited || network.walk.contains(&index) => colours::WATER,
        Role::Goal | Role::Stop => colours::LAND.bold(),
        Role::Plain => colours::STRONG,
    }
}
