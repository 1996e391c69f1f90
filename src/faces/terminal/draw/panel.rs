//! Frames, and text that scrolls inside them.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Borders, Widget};

use super::{Painter, SIDE_BY_SIDE, Target};
use crate::base::text::t;
use crate::faces::terminal::input::Key;
use crate::faces::terminal::theme;

pub(super) fn split_top(area: Rect, rows: u16) -> (Rect, Rect) {
    let rows = rows.min(area.height);
    (Rect { height: rows, ..area }, Rect { y: area.y + rows, height: area.height - rows, ..area })
}

pub(super) fn split_bottom(area: Rect, rows: u16) -> (Rect, Rect) {
    split_top(area, area.height.saturating_sub(rows))
}

/// The text's panel and the game's, unless the window is too narrow for both.
pub(super) fn side_by_side(area: Rect) -> Option<(Rect, Rect)> {
    /// The board gets whatever the text has no use for.
    const WIDEST_TEXT: u16 = 64;
    let left = (area.width / 20 * 9).min(WIDEST_TEXT);
    (area.width >= SIDE_BY_SIDE)
        .then_some((Rect { width: left, ..area }, Rect { x: area.x + left, width: area.width - left, ..area }))
}

/// The middle of `area`, no wider than a line of prose that is easy to read.
pub(super) fn measure(area: Rect) -> Rect {
    const MEASURE: u16 = 88;
    area.inner(Margin::new(area.width.saturating_sub(MEASURE) / 2, 0))
}

/// How many rows some lines take.
pub(super) fn height(lines: &[Line<'_>]) -> u16 {
    u16::try_from(lines.len()).unwrap_or(u16::MAX)
}

/// The first of `rows` entries to show, so that `pointer` stays near the middle.
pub(super) fn window(pointer: usize, count: usize, rows: u16) -> usize {
    pointer.saturating_sub(usize::from(rows) / 2).min(count.saturating_sub(rows.into()))
}

impl Painter<'_> {
    fn frame(&mut self, area: Rect, title: &str, borders: Borders) {
        let block = Block::new().borders(borders).border_type(BorderType::Rounded).border_style(theme::FAINT);
        let title = if title.is_empty() { String::new() } else { format!(" {title} ") };
        block.title(Span::styled(title, theme::STRONG.not_dim())).render(area, self.screen);
    }

    /// A box, and the room inside it.
    pub(super) fn boxed(&mut self, area: Rect, title: &str) -> Rect {
        self.frame(area, title, Borders::ALL);
        area.inner(Margin::new(2, 1))
    }

    /// Just a line across the top, where rows are scarce, and the room under it.
    pub(super) fn ruled(&mut self, area: Rect, title: &str) -> Rect {
        self.frame(area, title, Borders::TOP);
        split_top(area, 1).1.inner(Margin::new(1, 0))
    }

    /// Writes at the right-hand end of the row `y`, over whatever line is there.
    pub(super) fn aside(&mut self, area: Rect, y: u16, text: &str) -> Rect {
        let line = Line::styled(format!(" {text} "), theme::ACCENT.not_dim());
        let width = (line.width() as u16).min(area.width);
        let place = Rect::new(area.right() - width, y, width, 1);
        self.lines(place, &[line]);
        place
    }

    /// The lines from `scroll` on. The rows just above and below `area` get the signs of more.
    pub(super) fn scrolled(&mut self, area: Rect, lines: &[Line<'_>], scroll: usize) {
        let most = lines.len().saturating_sub(area.height.into());
        (self.drawn.most_scroll, self.drawn.rows) = (most, area.height);
        let scroll = scroll.min(most);
        self.lines(area, &lines[scroll..]);
        if scroll > 0 {
            let place = self.aside(area, area.y - 1, "↑");
            self.target(place, Target::Key(Key::PageUp));
        }
        if scroll < most {
            let place = self.aside(area, area.bottom(), &t!("screen-more").say(self.lang));
            self.target(place, Target::Key(Key::PageDown));
        }
    }

    /// As many lines as fit, with a sign if some don't.
    pub(super) fn clipped(&mut self, area: Rect, lines: &[Line<'_>]) {
        self.lines(area, lines);
        if height(lines) > area.height {
            self.drawn.cut_short = true;
            self.aside(area, area.bottom().saturating_sub(1), "…");
        }
    }

    /// One line for each entry, with a pointer at one of them, and each a target for the mouse.
    pub(super) fn list(
        &mut self,
        area: Rect,
        count: usize,
        pointer: Option<usize>,
        entry: impl Fn(usize) -> Vec<Span<'static>>,
    ) {
        let first = window(pointer.unwrap_or(0), count, area.height);
        for (index, row) in (first..count).zip(area.rows()) {
            let sign = Span::styled(if Some(index) == pointer { "► " } else { "  " }, theme::ACCENT);
            let style = if Some(index) == pointer { theme::STRONG } else { theme::PLAIN };
            self.lines(row, &[Line::from([vec![sign], entry(index)].concat()).style(style)]);
            self.target(row, Target::Item(index));
        }
        if first + usize::from(area.height) < count {
            self.aside(area, area.bottom(), "↓");
        }
    }
}
