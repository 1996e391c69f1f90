//! A game's map as a number line, or as a grid with a counter along each side.

use maud::{Markup, html};
use unicode_width::UnicodeWidthStr;

use super::{MARGIN, sign};
use crate::base::text::Lang;
use crate::student::play::MapSign;
use crate::student::play::{Axes, MapNode, MapView, Outlook};

/// In pixels: ten fit across a phone.
const CELL: usize = 32;
/// For a number above its mark, or for a row of headings.
const HEADING: usize = 22;
const LETTER: usize = 9;

struct Layout {
    left: usize,
    top: usize,
    width: usize,
    height: usize,
}

impl Layout {
    /// Of the mark's middle.
    fn place(&self, column: usize, row: usize) -> (usize, usize) {
        (self.left + column * self.width + self.width / 2, self.top + (row + 1) * self.height - CELL / 2)
    }
}

fn room_for<'a>(labels: impl IntoIterator<Item = &'a String>) -> usize {
    labels.into_iter().map(|label| label.width() * LETTER + 4).fold(CELL, usize::max)
}

pub(super) fn line(map: &MapView, lang: Lang) -> Markup {
    let width = room_for(map.nodes.iter().map(|node| &node.label));
    let layout = Layout { left: 2, top: 0, width, height: CELL + HEADING + MARGIN };
    let rails = html! {
        @for row in map.nodes.chunk_by(|one, next| one.wave == next.wave) {
            @let (x, y) = layout.place(row[0].column, row[0].wave);
            @let length = (row[row.len() - 1].column + 1 - row[0].column) * width;
            path .road d={ "M" (x - width / 2) " " (y) "h" (length) } {}
        }
    };
    frame(map, &layout, &rails, 0, lang)
}

pub(super) fn grid(map: &MapView, axes: &Axes, lang: Lang) -> Markup {
    let left = room_for(axes.rows.iter().chain([&axes.down])) + 4;
    let layout = Layout { left, top: 2 * HEADING, width: room_for(&axes.columns), height: CELL };
    let selected = &map.nodes[map.selected];
    let headings = html! {
        text .number.axis x=(left + MARGIN / 2) y=(HEADING / 2) { (axes.across) }
        text .number x=(left / 2) y=(HEADING * 3 / 2) { (axes.down) }
        @for (column, label) in axes.columns.iter().enumerate() {
            text .number.wave[column != selected.column] x=(layout.place(column, 0).0) y=(HEADING * 3 / 2) { (label) }
        }
        @for (row, label) in axes.rows.iter().enumerate() {
            text .number.wave[row != selected.wave] x=(left / 2) y=(layout.place(0, row).1) { (label) }
        }
    };
    frame(map, &layout, &headings, left + room_for([&axes.across]) + MARGIN, lang)
}

fn frame(map: &MapView, layout: &Layout, ground: &Markup, least_width: usize, lang: Lang) -> Markup {
    let columns = map.nodes.iter().map(|node| node.column + 1).max().unwrap_or(0);
    let rows = map.nodes.last().map_or(0, |node| node.wave + 1);
    let (width, height) = (layout.left + columns * layout.width + 2, layout.top + rows * layout.height + 2);
    let content = html! {
        g aria-hidden="true" { (ground) }
        @for (index, node) in map.nodes.iter().enumerate() { (cell(map, index, node, layout, lang)) }
    };
    super::frame(map, (width.max(least_width), height), lang, content)
}

fn cell(map: &MapView, index: usize, node: &MapNode, layout: &Layout, lang: Lang) -> Markup {
    let ((x, y), is_selected) = (layout.place(node.column, node.wave), index == map.selected);
    let is_next = map.edges.iter().any(|edge| edge.to == index);
    let has_label = layout.height > CELL;
    let above = CELL / 2 + if has_label { HEADING } else { 0 };
    html! {
        g .place.pointed[is_selected].is-next[is_next].is-visited[node.is_visited]
            transform={ "translate(" (x) " " (y) ")" }
            role="button" tabindex=(if is_selected { 0 } else { -1 }) aria-label=(node.told().say(lang))
            aria-current=[is_selected.then_some("true")] data-do="item" data-what=(index)
        {
            rect .ground x={ "-" (layout.width / 2 - 1) } y={ "-" (above - 1) }
                width=(layout.width - 2) height=(above + CELL / 2 - 2) rx="7" {}
            @if has_label {
                text .number.wave[node.outlook != Some(Outlook::Losing)] y={ "-" (CELL / 2 + HEADING / 3) } { (node.label) }
            }
            @match node.outlook { Some(outlook) => (sign(MapSign::Outlook(outlook))), None => circle .fate.unknown r="2" {} }
        }
    }
}
