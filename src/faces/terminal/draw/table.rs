//! A student's own results in a family: a strip above the step, or all of them as a list.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::bars::mark;
use super::panel::{height, measure, split_bottom};
use super::{Painter, Target, prose};
use crate::base::text::{Lang, t};
use crate::faces::terminal::cells::fitted;
use crate::faces::terminal::theme;
use crate::student::play::{Cell, TableView, View};
use crate::student::progress::Grade;

pub(super) const STRIP_ROWS: u16 = 2;

fn result(cell: &Cell, lang: Lang) -> Line<'static> {
    match &cell.found {
        Some(found) => Line::from(vec![Span::raw(found.brief.say(lang)), mark(found.grade)]),
        None => mark(Grade::Unsolved).into(),
    }
}

/// The values in one row and the results under them, for as many as fit around the chosen one.
pub(super) fn strip(painter: &mut Painter<'_>, area: Rect, table: &TableView) {
    const WIDEST_HEADING: usize = 16;
    /// For the brackets around the chosen value.
    const PADDING: usize = 2;
    let (lang, area) = (painter.lang, area.inner(Margin::new(2, 0)));
    let headings = [table.name.clone(), table.heading.say(lang)];
    let left = headings.iter().map(|heading| heading.width()).max().unwrap_or(0).min(WIDEST_HEADING);
    painter.lines(area, &headings.map(|heading| Line::styled(format!("{} │", fitted(&heading, left)), theme::FAINT)));
    let widths = table.cells.iter().map(|cell| cell.value.to_string().len().max(result(cell, lang).width()));
    let (width, left) = ((widths.max().unwrap_or(0) + PADDING) as u16, left as u16 + 2);
    for (column, (index, cell)) in (0..).zip(table.around(usize::from((area.width - left) / width))) {
        let place = Rect { x: area.x + left + column * width, width, ..area };
        let value = if table.chosen == Some(index) {
            Line::styled(format!("[{}]", cell.value), theme::ACCENT)
        } else {
            Line::raw(format!(" {}", cell.value))
        };
        let mut found = result(cell, lang);
        found.spans.insert(0, Span::raw(" "));
        painter.lines(place, &[value, found]);
        if table.chosen.is_some() {
            painter.target(place, Target::Item(index));
        }
    }
}

pub(super) fn whole(painter: &mut Painter<'_>, area: Rect, view: &View, table: &TableView) {
    let lang = painter.lang;
    let inside = painter.boxed(measure(area), &t!("table-title").say(lang));
    let reply = prose::reply_or(view, &[], lang, inside.width);
    let (rows, foot) = split_bottom(inside, height(&reply).min(inside.height / 2));
    let widest = table.cells.iter().map(|cell| cell.value.to_string().len()).max().unwrap_or(0);
    painter.list(rows, table.cells.len(), table.chosen, |index| {
        let cell = &table.cells[index];
        let grade = cell.found.as_ref().map_or(Grade::Unsolved, |found| found.grade);
        let style = if cell.found.is_some() { theme::PLAIN } else { theme::FAINT };
        let value = Span::raw(format!("{} = {:<widest$}  ", table.name, cell.value));
        vec![value, mark(grade), Span::styled(format!(" {}", cell.told().say(lang)), style)]
    });
    painter.lines(foot, &reply);
}
