//! The map of positions: a row for each wave, with every position a button.

mod table;

use maud::{Markup, html};
use unicode_width::UnicodeWidthStr;

use crate::base::text::Lang;
use crate::student::play::{MapEdge, MapNode, MapShape, MapView, Outlook};

/// In pixels: the map scrolls and is never scaled, so that a finger can hit every position.
const NODE: usize = 44;
const ROW: usize = 68;
const MARGIN: usize = 14;
/// For the waves' numbers.
const GUTTER: usize = 22;
const LETTER: usize = 9;

struct Layout {
    node_width: usize,
}

impl Layout {
    /// Of the node's middle.
    fn place(&self, node: &MapNode) -> (usize, usize) {
        let x = GUTTER + MARGIN + self.node_width / 2 + node.column * (self.node_width + MARGIN) / 2;
        (x, MARGIN + NODE / 2 + node.wave * ROW)
    }

    /// Straight into the next wave, and otherwise bent, so as not to run through the positions between.
    fn road(&self, from: &MapNode, to: &MapNode) -> String {
        let ((x, y), (to_x, to_y)) = (self.place(from), self.place(to));
        let (middle_x, middle_y) = (x.midpoint(to_x), y.midpoint(to_y));
        match from.wave.abs_diff(to.wave) {
            0 => format!("M{x} {y}Q{middle_x} {} {to_x} {to_y}", y + ROW),
            1 if from.wave < to.wave => format!("M{x} {y}L{to_x} {to_y}"),
            _ => format!("M{x} {y}Q{} {middle_y} {to_x} {to_y}", middle_x + self.node_width),
        }
    }
}

pub(crate) fn map(map: &MapView, lang: Lang) -> Markup {
    match &map.shape {
        MapShape::Waves if map.outlooks().is_empty() => waves(map, lang),
        MapShape::Waves => html! { div .puzzle-map.unlabelled { (waves(map, lang)) (legend(map, lang)) } },
        MapShape::Line => table::line(map, lang),
        MapShape::Grid(axes) => table::grid(map, axes, lang),
    }
}

/// A position's shape in a game for two, around the origin.
fn mark(outlook: Option<Outlook>) -> Markup {
    html! {
        @match outlook {
            Some(Outlook::Losing) => rect .fate.losing x="-9" y="-9" width="18" height="18" rx="2" {},
            Some(Outlook::Winning) => circle .fate.winning r="7" {},
            Some(Outlook::Drawn) => path .fate.drawn d="M-7-3h14M-7 3h14" {},
            None => circle .fate.unknown r="2" {},
        }
    }
}

fn legend(map: &MapView, lang: Lang) -> Markup {
    html! {
        ul .fates aria-hidden="true" {
            @for (outlook, name) in map.outlooks() {
                li { svg width="20" height="20" viewBox="-10 -10 20 20" { (mark(Some(outlook))) } (name.say(lang)) }
            }
        }
    }
}

fn waves(map: &MapView, lang: Lang) -> Markup {
    let letters = map.nodes.iter().map(|node| node.label.width()).max().unwrap_or(0);
    let layout = Layout { node_width: (letters * LETTER + MARGIN).max(NODE) };
    let waves = map.nodes.last().map_or(0, |node| node.wave + 1);
    let right = map.nodes.iter().map(|node| layout.place(node).0).max().unwrap_or(0);
    let (width, height) = (right + layout.node_width + MARGIN, waves * ROW + MARGIN);
    let edge = |edge: &MapEdge| {
        let is_near = [edge.from, edge.to].contains(&map.selected);
        html! { path .road.walked[edge.is_walked].near[is_near] d=(layout.road(&map.nodes[edge.from], &map.nodes[edge.to])) {} }
    };
    html! {
        svg .map width=(width) height=(height) role="group" aria-label=(map.caption.say(lang)) {
            g aria-hidden="true" {
                @for wave in 0..waves { text .wave x=(MARGIN) y=(MARGIN + NODE / 2 + wave * ROW) { (wave) } }
                @for road in &map.edges { (edge(road)) }
            }
            @for index in 0..map.nodes.len() { (node(map, index, &layout, lang)) }
        }
    }
}

fn node(map: &MapView, index: usize, layout: &Layout, lang: Lang) -> Markup {
    let (node, is_selected) = (&map.nodes[index], index == map.selected);
    let ((x, y), half) = (layout.place(node), layout.node_width / 2);
    let sign = match (node.is_goal, node.is_dead_end) {
        (true, _) => Some("★".to_owned()),
        (_, true) => Some("×".to_owned()),
        _ => (node.folded > 0).then(|| format!("{}×", node.folded)),
    };
    html! {
        g .node.pointed[is_selected].is-goal[node.is_goal].is-dead-end[node.is_dead_end].is-visited[node.is_visited]
            transform={ "translate(" (x) " " (y) ")" }
            role="button" tabindex=(if is_selected { 0 } else { -1 }) aria-label=(node.told.say(lang))
            aria-current=[is_selected.then_some("true")] data-do="item" data-what=(index)
        {
            rect x={ "-" (half) } y={ "-" (NODE / 2) } width=(layout.node_width) height=(NODE) rx="12" {}
            text { (node.label) }
            @if node.outlook.is_some() {
                g transform={ "translate(" (half - 3) " -" (NODE / 2 - 2) ")" } { (mark(node.outlook)) }
            }
            @if let Some(sign) = sign { text .sign x=(half - 3) y={ "-" (NODE / 2 - 2) } { (sign) } }
        }
    }
}
