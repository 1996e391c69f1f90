//! The map as a graph: a row for each wave, with the moves drawn from each row to the next.

mod table;

use std::collections::{BTreeMap, BTreeSet};

use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::board::BoardPanel;
use super::panel::{height, side_by_side, split_bottom, split_top, window};
use super::strokes::Strokes;
use super::{Painter, Shown, Target, prose};
use crate::base::order::Order;
use crate::base::text::{Text, t};
use crate::faces::terminal::cells::centred;
use crate::faces::terminal::theme;
use crate::student::play::MapSign;
use crate::student::play::{MapEdge, MapNode, MapShape, MapView, Note, Outlook};

/// Cells for a wave's number.
const MARGIN: u16 = 3;

pub(super) fn draw(painter: &mut Painter<'_>, area: Rect, shown: &Shown<'_>, map: &MapView) {
    let (panel, lang) = (BoardPanel::still(&map.scene), painter.lang);
    let (title, label) = (t!("screen-map").say(lang), &selected_title(map).say(lang));
    let words = |width: u16| {
        let notes = [map.comment.clone(), vec![Note::plain(map.caption.clone())]].concat();
        let legend = prose::said(&legend(map).say(lang), theme::FAINT, width);
        [prose::reply_or(shown.view, &notes, lang, width), legend].concat()
    };
    if side_by_side(area).is_some() {
        let left = Rect { width: area.width * 11 / 20, ..area };
        let inside = painter.boxed(left, &title);
        graph(painter, inside, map);
        panel.boxed(painter, Rect { x: left.right(), width: area.width - left.width, ..area }, label, words);
    } else {
        let (top, bottom) = split_top(area, area.height / 2);
        panel.ruled(painter, bottom, label, &words(bottom.width - 2), 3);
        let inside = painter.ruled(top, &title);
        graph(painter, inside, map);
    }
}

pub(super) fn selected_title(map: &MapView) -> Text {
    t!("screen-map-position", label = &map.nodes[map.selected].label)
}

/// Only the signs that are on this map.
fn legend(map: &MapView) -> Text {
    let sign = |sign: MapSign| match sign {
        MapSign::Outlook(outlook) => table::sign(Some(outlook)).to_string(),
        MapSign::Visited => "[ ]".to_owned(),
        MapSign::Goal => "★".to_owned(),
        MapSign::DeadEnd => "×".to_owned(),
        MapSign::Folded => "+".to_owned(),
    };
    Text::join(map.key().into_iter().map(|(meant, name)| Text::from(sign(meant)).then(name)), "  ")
}

pub(super) fn graph_and_caption(painter: &mut Painter<'_>, area: Rect, shown: &Shown<'_>, map: &MapView) {
    let caption = prose::reply_or(shown.view, &[Note::good(map.caption.clone())], painter.lang, area.width);
    let (above, below) = split_bottom(area, height(&caption).max(2).min(area.height / 2));
    graph(painter, above, map);
    painter.clipped(below, &caption);
}

/// Where everything stands, before any scrolling.
struct Layout {
    /// Each node's text, and the column of its middle.
    nodes: Vec<(String, usize)>,
    /// Each wave's row.
    rows: Vec<usize>,
    /// The widest label.
    label: usize,
    width: usize,
    strokes: Strokes,
}

impl Layout {
    /// The fullest form that has the student's line and the goal in sight at once: without the strokes if it would be too
    /// tall, and with a dot for each position if too wide.
    fn new(map: &MapView, (width, height): (usize, usize)) -> Self {
        let mut layout = Self::in_form(map, width, false);
        let (left, right) = layout.span(map, |node| node.is_visited || node.is_goal);
        if right - left + layout.label + 3 > width && map.newest_wave.is_none() {
            layout = Self::in_form(map, width, true);
        }
        let last_wave = map.nodes.iter().filter(|node| node.is_visited || node.is_goal).map(|node| node.wave).max();
        if last_wave.is_some_and(|wave| layout.rows[wave] >= height) && map.newest_wave.is_none() {
            (layout.rows, layout.strokes) = ((0..layout.rows.len()).collect(), Strokes::default());
        }
        layout
    }

    /// The first and last column that such positions have their middles in.
    fn span(&self, map: &MapView, is_wanted: impl Fn(&MapNode) -> bool) -> (usize, usize) {
        let columns =
            map.nodes.iter().zip(&self.nodes).filter(|(node, _)| is_wanted(node)).map(|(_, &(_, column))| column);
        columns
            .fold(None, |span: Option<(usize, usize)>, it| {
                Some(span.map_or((it, it), |(left, right)| (left.min(it), right.max(it))))
            })
            .unwrap_or_default()
    }

    fn in_form(map: &MapView, room: usize, is_dotted: bool) -> Self {
        let columns = map.nodes.iter().map(|node| node.column).max().unwrap_or(0) + 2;
        let label = |node: &MapNode| if is_dotted { "·".to_owned() } else { node.label.clone() };
        let widest = map.nodes.iter().map(|node| label(node).width()).max().unwrap_or(1);
        // The closest spacing leaves room for just the brackets, and past that the map scrolls.
        let halves = [4, 3, 2].map(|around| (widest + around).div_ceil(2));
        let half = halves.into_iter().find(|half| columns * half <= room).unwrap_or(halves[2]);
        let nodes = map
            .nodes
            .iter()
            .map(|node| (face(node, &centred(&label(node), widest)), (node.column + 1) * half - 1))
            .collect();
        let mut layout =
            Self { nodes, rows: vec![0], label: widest, width: columns * half, strokes: Strokes::default() };
        for wave in 1..=map.nodes.last().map_or(0, |node| node.wave) {
            layout.join(map, wave);
        }
        layout
    }

    /// Draws the moves into `wave`, and so settles its row.
    fn join(&mut self, map: &MapView, wave: usize) {
        let leads_in = |edge: &&MapEdge| map.nodes[edge.from].wave + 1 == wave && map.nodes[edge.to].wave == wave;
        let mut edges: Vec<&MapEdge> = map.edges.iter().filter(leads_in).collect();
        let ends = |edge: &MapEdge| (self.nodes[edge.from].1, self.nodes[edge.to].1);
        let tracks = tracks(edges.iter().map(|edge| ends(edge)));
        let top = self.rows[wave - 1];
        let bottom = top + 2 + tracks.values().max().unwrap_or(&0);
        let is_picked = |edge: &MapEdge| edge.from == map.selected;
        edges.order_by_key(|edge| (is_picked(edge), edge.is_walked));
        for edge in edges {
            let (from, to) = (self.nodes[edge.from].1, self.nodes[edge.to].1);
            let usual = if edge.is_walked { theme::ACCENT } else { theme::FAINT };
            let (level, style) = (top + 1 + tracks[&from], if is_picked(edge) { theme::GOLD } else { usual });
            self.strokes.line(&[(from, top), (from, level), (to, level), (to, bottom)], style);
        }
        self.rows.push(bottom);
    }
}

fn face(node: &MapNode, label: &str) -> String {
    let (open, close) = if node.is_visited { ('[', ']') } else { (' ', ' ') };
    let body = format!("{open}{label}{close}");
    let sign = match node {
        MapNode { outlook: Some(_), .. } => table::sign(node.outlook),
        MapNode { is_goal: true, .. } => '★',
        MapNode { is_dead_end: true, .. } => '×',
        MapNode { folded: 1.., .. } => '+',
        _ => return body,
    };
    format!("{}{sign}", body.trim_end())
}

/// For each source's column, the row on which its lines run level. Two share a row only if they
/// don't meet, or lead to just the same places: otherwise the picture would show moves that don't exist.
fn tracks(edges: impl Iterator<Item = (usize, usize)>) -> BTreeMap<usize, usize> {
    let mut waiting: BTreeMap<usize, BTreeSet<usize>> = BTreeMap::new();
    for (from, to) in edges {
        waiting.entry(from).or_default().insert(to);
    }
    let mut placed: Vec<(usize, BTreeSet<usize>, usize)> = Vec::new();
    // A line down from a source must turn off before another comes into its column.
    let is_free = |own: &usize, waiting: &BTreeMap<usize, BTreeSet<usize>>| {
        waiting[own].iter().all(|target| target == own || !waiting.contains_key(target))
    };
    while let Some(&source) = waiting.keys().find(|own| is_free(own, &waiting)).or(waiting.keys().next()) {
        let targets = waiting.remove(&source).unwrap_or_default();
        let reach = |source: usize, targets: &BTreeSet<usize>| {
            (source.min(*targets.first().unwrap_or(&source)), source.max(*targets.last().unwrap_or(&source)))
        };
        let (left, right) = reach(source, &targets);
        let met = placed.iter().filter(|(other, theirs, _)| {
            let (their_left, their_right) = reach(*other, theirs);
            their_left <= right && left <= their_right
        });
        let track = met.map(|(_, theirs, track)| track + usize::from(*theirs != targets)).max().unwrap_or(0);
        placed.push((source, targets, track));
    }
    placed.into_iter().map(|(source, _, track)| (source, track)).collect()
}

/// Scrolled to keep the selected position in sight.
fn graph(painter: &mut Painter<'_>, area: Rect, map: &MapView) {
    match &map.shape {
        MapShape::Waves => waves(painter, area, map),
        MapShape::Line => table::line(painter, area, map),
        MapShape::Grid(axes) => table::grid(painter, area, map, axes),
    }
}

fn waves(painter: &mut Painter<'_>, area: Rect, map: &MapView) {
    let plot = Rect { x: area.x + MARGIN, width: area.width - MARGIN, ..area };
    let layout = Layout::new(map, (plot.width.into(), plot.height.into()));
    let rows = layout.rows.last().map_or(0, |last| last + 1);
    let top = window(layout.rows[map.nodes[map.selected].wave], rows, plot.height);
    let (first, last) = layout.span(map, |node| node.is_visited || node.is_goal);
    let selected = layout.nodes[map.selected].1;
    let is_all_in_sight = (first..=last).contains(&selected) && last - first + layout.label + 3 <= plot.width.into();
    let left = window(if is_all_in_sight { first.midpoint(last) + 1 } else { selected }, layout.width, plot.width);
    let indent = usize::from(plot.width).saturating_sub(layout.width) / 2;
    let place = |x: usize, y: usize, width: usize| {
        let (x, y) = ((x + indent).checked_sub(left)?, y.checked_sub(top)?);
        let fits = x + width <= plot.width.into() && y < plot.height.into();
        fits.then(|| Rect::new(plot.x + x as u16, plot.y + y as u16, width as u16, 1))
    };
    for (x, y, glyph, style) in layout.strokes.cells() {
        if let Some(cell) = place(x, y, 1) {
            painter.screen.set_string(cell.x, cell.y, glyph, style);
        }
    }
    for (wave, row) in layout.rows.iter().enumerate() {
        if let Some(y) = row.checked_sub(top).filter(|&y| y < plot.height.into()) {
            painter.screen.set_string(area.x, area.y + y as u16, wave.to_string(), theme::FAINT);
        }
    }
    for (index, (node, (face, middle))) in map.nodes.iter().zip(&layout.nodes).enumerate() {
        let Some(cell) = place(middle.saturating_sub(layout.label / 2 + 1), layout.rows[node.wave], face.width())
        else {
            continue;
        };
        let is_next = map.edges.iter().any(|edge| (edge.from, edge.to) == (map.selected, index));
        let style = match node {
            _ if index == map.selected => theme::CHOSEN,
            MapNode { is_visited: true, .. } => theme::ACCENT,
            MapNode { is_dead_end: true, .. } | MapNode { outlook: Some(Outlook::Losing), .. } => theme::WARNING,
            _ => theme::PLAIN,
        };
        painter.screen.set_string(
            cell.x,
            cell.y,
            face,
            Style::reset().patch(if is_next { style.underlined() } else { style }),
        );
        painter.target(cell, Target::Item(index));
    }
    if top > 0 {
        painter.aside(area, area.y, "↑");
    }
    if top + usize::from(plot.height) < rows {
        painter.aside(area, area.bottom() - 1, "↓");
    }
    if layout.width > plot.width.into() {
        painter.aside(area, area.y + 1, "↔");
    }
}
