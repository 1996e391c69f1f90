//! A game's map as a number line, or as a grid with a counter along each side.

use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use crate::faces::terminal::cells::centred;
use crate::faces::terminal::draw::panel::window;
use crate::faces::terminal::draw::{Painter, Target};
use crate::faces::terminal::theme;
use crate::student::play::{Axes, MapView, Outlook};

/// A sign between brackets.
const NARROWEST: usize = 3;

/// The same on every terminal: the Linux console's fonts have them.
pub(super) fn sign(outlook: Option<Outlook>) -> char {
    match outlook {
        Some(Outlook::Losing) => '■',
        Some(Outlook::Winning) => '○',
        Some(Outlook::Drawn) => '=',
        None => '?',
    }
}

/// The cells that are in sight, scrolled to keep the selected one among them.
struct Viewport {
    area: Rect,
    cell: (usize, usize),
    first: (usize, usize),
    shown: (usize, usize),
    all: (usize, usize),
}

impl Viewport {
    /// Each pair is across, then down.
    fn new(area: Rect, cell: (usize, usize), map: &MapView) -> Self {
        let columns = map.nodes.iter().map(|node| node.column + 1).max().unwrap_or(0);
        let rows = map.nodes.last().map_or(0, |node| node.wave + 1);
        let shown = (columns.min(usize::from(area.width) / cell.0), rows.min(usize::from(area.height) / cell.1));
        let selected = &map.nodes[map.selected];
        let first = (window(selected.column, columns, shown.0 as u16), window(selected.wave, rows, shown.1 as u16));
        Self { area, cell, first, shown, all: (columns, rows) }
    }

    fn place(&self, column: usize, row: usize) -> Option<Rect> {
        let (x, y) = (column.checked_sub(self.first.0)?, row.checked_sub(self.first.1)?);
        let (left, top) = (self.area.x + (x * self.cell.0) as u16, self.area.y + (y * self.cell.1) as u16);
        (x < self.shown.0 && y < self.shown.1).then(|| Rect::new(left, top, self.cell.0 as u16, self.cell.1 as u16))
    }

    /// On the frame around `area`, where they hide no position.
    fn show_more(&self, painter: &mut Painter<'_>, area: Rect) {
        let sides = [
            (self.first.0 > 0, "←"),
            (self.first.1 > 0, "↑"),
            (self.first.1 + self.shown.1 < self.all.1, "↓"),
            (self.first.0 + self.shown.0 < self.all.0, "→"),
        ];
        let arrows: String = sides.into_iter().filter(|&(is_more, _)| is_more).map(|(_, arrow)| arrow).collect();
        if !arrows.is_empty() {
            painter.aside(area, area.y - 1, &arrows);
        }
    }
}

/// The sign of the position at `index`, in brackets if the game went through it.
fn face(map: &MapView, index: usize) -> (String, Style) {
    let node = &map.nodes[index];
    let (open, close) = if node.is_visited { ('[', ']') } else { (' ', ' ') };
    let style = match node.outlook {
        _ if index == map.selected => theme::CHOSEN,
        Some(Outlook::Losing) => theme::WARNING.bold(),
        Some(Outlook::Winning) => theme::GOOD,
        Some(Outlook::Drawn) | None => theme::FAINT,
    };
    let is_next = map.edges.iter().any(|edge| edge.to == index);
    (
        format!("{open}{}{close}", sign(node.outlook)),
        Style::reset().patch(if is_next { style.underlined() } else { style }),
    )
}

pub(super) fn line(painter: &mut Painter<'_>, area: Rect, map: &MapView) {
    let width = map.nodes.iter().map(|node| node.label.width()).fold(NARROWEST, usize::max) + 1;
    let rows = map.nodes.last().map_or(0, |node| node.wave + 1);
    let sight = Viewport::new(area, (width, if 3 * rows <= area.height.into() { 3 } else { 2 }), map);
    for (index, node) in map.nodes.iter().enumerate() {
        let Some(cell) = sight.place(node.column, node.wave) else { continue };
        let (face, style) = face(map, index);
        let is_marked = index == map.selected || node.outlook == Some(Outlook::Losing);
        let label = centred(&node.label, width - 1);
        painter.screen.set_string(cell.x, cell.y, label, if is_marked { theme::STRONG } else { theme::PLAIN });
        painter.screen.set_string(cell.x, cell.y + 1, "─".repeat(width), theme::FAINT);
        let shown = if index == map.selected { &face } else { face.trim() };
        let indent = (width - 1 - shown.width()) / 2;
        painter.screen.set_string(cell.x + indent as u16, cell.y + 1, shown, style);
        painter.target(cell, Target::Item(index));
    }
    sight.show_more(painter, area);
}

pub(super) fn grid(painter: &mut Painter<'_>, area: Rect, map: &MapView, axes: &Axes) {
    const HEADING_ROWS: u16 = 2;
    let widest = |labels: &[String]| labels.iter().map(|label| label.width()).max().unwrap_or(0);
    let margin = (widest(&axes.rows).max(axes.down.width()) + 1).min(usize::from(area.width) / 2);
    if area.height <= HEADING_ROWS {
        return;
    }
    let cells = Rect::new(
        area.x + margin as u16,
        area.y + HEADING_ROWS,
        area.width - margin as u16,
        area.height - HEADING_ROWS,
    );
    let width = NARROWEST.max(widest(&axes.columns) + 1);
    let sight = Viewport::new(cells, (width, 1), map);
    let selected = &map.nodes[map.selected];
    let heading = |is_selected: bool| if is_selected { theme::ACCENT } else { theme::FAINT };
    painter.screen.set_stringn(cells.x + 1, area.y, &axes.across, usize::from(cells.width) - 1, theme::STRONG);
    painter.screen.set_stringn(area.x, area.y + 1, &axes.down, margin, theme::STRONG);
    for (column, label) in axes.columns.iter().enumerate() {
        if let Some(cell) = sight.place(column, sight.first.1) {
            let label = format!("{label:>0$}", width - 1);
            painter.screen.set_string(cell.x, area.y + 1, label, heading(column == selected.column));
        }
    }
    for (row, label) in axes.rows.iter().enumerate() {
        if let Some(cell) = sight.place(sight.first.0, row) {
            let label = format!("{label:>0$}", margin.saturating_sub(1));
            painter.screen.set_stringn(area.x, cell.y, label, margin, heading(row == selected.wave));
        }
    }
    for (index, node) in map.nodes.iter().enumerate() {
        let Some(cell) = sight.place(node.column, node.wave) else { continue };
        let (face, style) = face(map, index);
        painter.screen.set_string(cell.right() - NARROWEST as u16, cell.y, face, style);
        painter.target(cell, Target::Item(index));
    }
    sight.show_more(painter, area);
}
