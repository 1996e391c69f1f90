//! A map in waves from the start, each position a small board.

use maud::{Markup, html};

use super::{MARGIN, frame, sign};
use crate::base::text::Lang;
use crate::html::svg;
use crate::student::play::{MapEdge, MapNode, MapSign, MapView};

/// In pixels: the most that a small board takes, and the least that a finger needs.
const BOARD: (usize, usize) = (132, 58);
const FINGER: usize = 44;
const RIM: usize = 5;
/// Between waves, and for their numbers.
const BETWEEN: usize = 20;
const GUTTER: usize = 22;
/// A map of this size is clear enough on a phone.
const ROOMY: usize = 440;

#[derive(Clone, Copy)]
struct Layout {
    node: (usize, usize),
    /// Whether the waves run from left to right, and not downwards.
    is_across: bool,
    /// A long map turns back beside itself after so many waves.
    band: usize,
    columns: usize,
}

impl Layout {
    /// Of the middle of a position.
    fn place(self, wave: usize, column: usize) -> (usize, usize) {
        let (deep, broad) = self.turned((self.node.1, self.node.0));
        let (band, into) = (wave / self.band, wave % self.band);
        let along = MARGIN + deep / 2 + if band % 2 == 0 { into } else { self.band - 1 - into } * (deep + BETWEEN);
        self.turned((self.edge(wave) + GUTTER + broad / 2 + column * (broad + MARGIN) / 2, along))
    }

    /// Where a wave's band begins, across the waves' way.
    fn edge(self, wave: usize) -> usize {
        let broad = self.turned((self.node.1, self.node.0)).1;
        wave / self.band * (GUTTER + (self.columns + 1) * (broad + MARGIN) / 2)
    }

    fn turned(self, (x, y): (usize, usize)) -> (usize, usize) {
        if self.is_across { (y, x) } else { (x, y) }
    }

    fn size(self, map: &MapView) -> (usize, usize) {
        let places = map.nodes.iter().map(|node| self.place(node.wave, node.column));
        let (x, y) = places.fold((0, 0), |most, place| (place.0.max(most.0), place.1.max(most.1)));
        (x + self.node.0 / 2 + MARGIN, y + self.node.1 / 2 + MARGIN)
    }

    /// Straight into the next wave, and otherwise bent, so as not to run through the positions between.
    fn road(self, from: &MapNode, to: &MapNode) -> String {
        let ((x, y), (to_x, to_y)) = (self.place(from.wave, from.column), self.place(to.wave, to.column));
        let (deep, broad) = self.turned((self.node.1, self.node.0));
        let (right, down) = self.turned(match from.wave.abs_diff(to.wave) {
            0 => (0, deep + BETWEEN),
            1 if from.wave < to.wave => (0, 0),
            _ => (broad, 0),
        });
        format!("M{x} {y}Q{} {} {to_x} {to_y}", x.midpoint(to_x) + right, y.midpoint(to_y) + down)
    }
}

pub(super) fn draw(map: &MapView, is_narrow: bool, lang: Lang) -> Markup {
    let drawn = |node: &MapNode| node.board.as_ref().map(|board| svg::miniature(board, lang)).unwrap_or_default();
    let boards: Vec<(Markup, (i32, i32))> = map.nodes.iter().map(drawn).collect();
    let (wide, high) =
        boards.iter().fold((1, 1), |most, (_, size)| (most.0.max(size.0 as usize), most.1.max(size.1 as usize)));
    let width = wide.min(BOARD.0).min(wide * BOARD.1 / high);
    let node = ((width + 2 * RIM).max(FINGER), (high * width / wide + 2 * RIM).max(FINGER));
    let waves = map.nodes.last().map_or(1, |node| node.wave + 1);
    let columns = map.nodes.iter().map(|node| node.column + 1).max().unwrap_or(1);
    let in_bands =
        |bands: usize| [false, true].map(|is_across| Layout { node, is_across, band: waves.div_ceil(bands), columns });
    // The one that must shrink least, where turning back has to earn its keep. A search that is growing keeps to one way.
    let shrinkage = |layout: &Layout| {
        let (width, height) = layout.size(map);
        let needed = if is_narrow { width.max(height) } else { (width * 3 / 4).max(height) };
        needed.max(ROOMY) * (4 + waves.div_ceil(layout.band))
    };
    let layouts = (1..=3).flat_map(in_bands).take(if map.newest_wave.is_some() { 1 } else { usize::MAX });
    let layout = layouts.min_by_key(shrinkage).unwrap_or(in_bands(1)[0]);
    let edge = |edge: &MapEdge| {
        let is_near = [edge.from, edge.to].contains(&map.selected);
        html! { path .road.walked[edge.is_walked].near[is_near] d=(layout.road(&map.nodes[edge.from], &map.nodes[edge.to])) {} }
    };
    let content = html! {
        g aria-hidden="true" {
            @for wave in 0..waves {
                @let (x, y) = layout.turned((layout.edge(wave) + GUTTER / 2 - 2, layout.turned(layout.place(wave, 0)).1));
                text .number.wave x=(x) y=(y) { (wave) }
            }
            @for road in &map.edges { (edge(road)) }
        }
        @for (index, board) in boards.iter().enumerate() { (position(map, index, board, layout, lang)) }
    };
    frame(map, layout.size(map), lang, content)
}

fn position(map: &MapView, index: usize, (shapes, size): &(Markup, (i32, i32)), layout: Layout, lang: Lang) -> Markup {
    let (node, is_selected, (width, height)) = (&map.nodes[index], index == map.selected, layout.node);
    let (x, y) = layout.place(node.wave, node.column);
    let meant = match node.outlook {
        Some(outlook) => Some(MapSign::Outlook(outlook)),
        None if node.is_goal => Some(MapSign::Goal),
        None if node.is_dead_end => Some(MapSign::DeadEnd),
        None => (node.folded > 0).then_some(MapSign::Folded),
    };
    html! {
        g .node.pointed[is_selected].is-goal[node.is_goal].is-dead-end[node.is_dead_end].is-visited[node.is_visited]
            transform={ "translate(" (x - width / 2) " " (y - height / 2) ")" } role="button" tabindex=(if is_selected { 0 } else { -1 })
            aria-current=[is_selected.then_some("true")] data-do="item" data-what=(index) {
            title { (node.told().say(lang)) }
            rect .card width=(width) height=(height) rx="10" {}
            svg .board x=(RIM) y=(RIM) width=(width - 2 * RIM) height=(height - 2 * RIM) viewBox={ "0 0 " (size.0) " " (size.1) }
                aria-hidden="true" { (shapes) }
            @if let Some(meant) = meant { g transform={ "translate(" (width - 2) " 2) scale(1.2)" } { (sign(meant)) } }
        }
    }
}
