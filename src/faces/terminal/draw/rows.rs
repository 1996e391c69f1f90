//! The fields of an answer that is a table, in as many columns as it needs and the box can hold.

use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::panel::window;
use super::{Painter, Target};
use crate::base::text::Lang;
use crate::faces::terminal::cells::fitted;
use crate::faces::terminal::field::Field;
use crate::faces::terminal::theme;
use crate::student::play::RowsView;

/// More rows than this go on in the next column.
const TALLEST: usize = 6;
const FIELD: usize = 9;
/// For one of `parts`, which may be words.
const WIDE_FIELD: usize = 20;
/// The pointer, the gap after the title, the brackets, the cross and the gap to the next column.
const TRIMMINGS: usize = 2 + 2 + 2 + 2 + 1;

pub(super) struct Grid {
    title: usize,
    field: usize,
    pub height: usize,
}

impl Grid {
    pub fn new(table: &RowsView, width: u16, lang: Lang) -> Self {
        let title = table.rows.iter().map(|row| row.title.say(lang).width()).max().unwrap_or(0);
        let free = usize::from(width).saturating_sub(TRIMMINGS);
        let title = title.min(free.saturating_sub(FIELD));
        let field = if table.is_labelled { (free - title).clamp(FIELD, WIDE_FIELD) } else { FIELD };
        let room = usize::from(width) / (title + field + TRIMMINGS);
        let columns = table.rows.len().div_ceil(TALLEST).min(room).max(1);
        Self { title, field, height: table.rows.len().div_ceil(columns) }
    }

    /// `field` holds the current row's text, while it is being typed in.
    pub fn draw(&self, painter: &mut Painter<'_>, area: Rect, table: &RowsView, field: Option<&Field>) {
        let (first, width) =
            (window(table.current % self.height, self.height, area.height), self.title + self.field + TRIMMINGS);
        for (index, row) in table.rows.iter().enumerate() {
            let Some(y) = (index % self.height).checked_sub(first).filter(|&y| y < area.height.into()) else {
                continue;
            };
            let (x, field) = (index / self.height * width, if index == table.current { field } else { None });
            let place = Rect::new(area.x + x as u16, area.y + y as u16, width as u16, 1).intersection(area);
            let cursor = field.map(|field| field.before_cursor().chars().count());
            let hidden = cursor.map_or(0, |cursor| (cursor + 1).saturating_sub(self.field));
            let mut text: String = row.text.chars().skip(hidden).take(self.field).collect();
            if cursor.is_none() && row.text.chars().count() > self.field {
                text.pop();
                text.push('…');
            }
            let (sign, style) = if field.is_some() { ('►', theme::ACCENT) } else { (' ', theme::PLAIN) };
            let line = Line::from(vec![
                Span::styled(format!("{sign} {}  ", fitted(&row.title.say(painter.lang), self.title)), style),
                Span::styled("[", theme::FAINT),
                Span::raw(format!("{text:<0$}", self.field)),
                Span::styled("]", theme::FAINT),
                Span::styled(if row.is_wrong { " ×" } else { "" }, theme::WARNING.bold()),
            ]);
            painter.lines(place, &[line]);
            painter.target(place, Target::Item(index));
            if let Some(cursor) = cursor {
                let x = place.x + (self.title + 5 + cursor - hidden) as u16;
                painter.drawn.cursor = Some(Position::new(x.min(area.right() - 1), place.y));
            }
        }
        if first + usize::from(area.height) < self.height {
            painter.aside(area, area.bottom() - 1, "↓");
        }
    }
}
