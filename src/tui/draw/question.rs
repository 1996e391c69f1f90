//! The box under a page: a question's choices or its field, and any reply.

use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::panel::{height, split_bottom, split_top, window};
use super::prose::{self, Lines};
use super::{Painter, Target};
use crate::lesson::same_answer;
use crate::text::t;
use crate::tui::app::{App, View};
use crate::tui::field::Field;
use crate::tui::theme;

/// Rows that the question's own text keeps, frame and all.
const LEAST_TEXT: u16 = 5;

/// Draws at the bottom of `area`, if there is anything to draw, and gives back the rest.
pub(super) fn draw(painter: &mut Painter<'_>, area: Rect, app: &App) -> Rect {
    let (session, width) = (&app.session, area.width - 4);
    let (status, choices) = (prose::status(app, width), choices(app, width));
    let question = session.step().question();
    let is_open = question.is_some_and(|question| question.is_open());
    let shows_field = question.is_some() && choices.is_empty() && (app.typing || !session.is_finished());
    let own_words = session.last_answer().filter(|_| is_open && !shows_field);
    let own_words = own_words.map_or(Vec::new(), |words| prose::said(words, theme::PLAIN.italic(), width));
    let wanted = match shows_field {
        true if is_open => 4,
        true => 1,
        false => (choices.len() + own_words.len()).min(u16::MAX.into()) as u16,
    };
    if wanted == 0 && status.is_empty() {
        return area;
    }
    let most = area.height - LEAST_TEXT - 2;
    let status_rows = height(&status).min(most - wanted.min(most / 2));
    let answer_rows = wanted.min(most - status_rows);
    let gap = u16::from(answer_rows > 0 && status_rows > 0 && answer_rows + status_rows < most);
    let (rest, own) = split_bottom(area, answer_rows + gap + status_rows + 2);
    let inside = painter.boxed(own, &question.map_or(String::new(), |_| t!("screen-your-answer").say(app.lang)));
    let answer = split_top(inside, answer_rows).0;
    if shows_field {
        field(painter, answer, &app.field, app.typing && matches!(app.view, View::Step));
    }
    painter.clipped(answer, &own_words);
    let pointer = choices.iter().position(|&(choice, _)| choice == app.choice).unwrap_or(0);
    let first = window(pointer, choices.len(), answer.height);
    for (row, (choice, line)) in answer.rows().zip(&choices[first..]) {
        painter.lines(row, std::slice::from_ref(line));
        painter.target(row, Target::Item(*choice));
    }
    if first + usize::from(answer.height) < choices.len() {
        painter.aside(answer, answer.bottom() - 1, "↓");
    }
    painter.clipped(split_bottom(inside, status_rows).1, &status);
    rest
}

/// Each line of the choices, with the index of the choice that it belongs to.
fn choices(app: &App, width: u16) -> Vec<(usize, Line<'static>)> {
    let session = &app.session;
    let right = session.last_answer().filter(|_| session.is_finished());
    let mut lines = Vec::new();
    for (index, (letter, choice)) in session.desk().choices(session.at()).into_iter().enumerate() {
        let (sign, style) = match right {
            Some(answer) if same_answer(answer, &choice) => ('✓', theme::GOOD.bold()),
            None if index == app.choice => ('►', theme::ACCENT),
            _ => (' ', theme::PLAIN),
        };
        let wrapped: Lines = prose::hanging(Span::styled(format!("{sign} {letter}) "), style), &choice, style, width);
        lines.extend(wrapped.into_iter().map(|line| (index, line)));
    }
    lines
}

/// Typed text, broken at the edge of `area` and scrolled to keep the cursor in sight.
pub(super) fn field(painter: &mut Painter<'_>, area: Rect, field: &Field, active: bool) {
    const PROMPT: u16 = 2;
    let width = usize::from(area.width - PROMPT - 1);
    let (mut rows, mut cursor) = (vec![String::new()], None);
    for (at, glyph) in field.text().grapheme_indices(true).chain([(field.text().len(), "")]) {
        if rows[rows.len() - 1].width() + glyph.width() > width {
            rows.push(String::new());
        }
        let last = rows.len() - 1;
        cursor = cursor.or((at >= field.before_cursor().len()).then(|| (rows[last].width(), last)));
        rows[last].push_str(glyph);
    }
    let (x, y) = cursor.unwrap_or_default();
    let first = (y + 1).saturating_sub(area.height.into());
    let line = |(index, row): (usize, String)| {
        Line::from(vec![Span::styled(if index == 0 { "> " } else { "  " }, theme::ACCENT), Span::raw(row)])
    };
    painter.lines(area, &rows.into_iter().skip(first).enumerate().map(line).collect::<Vec<_>>());
    if active {
        painter.drawn.cursor = Some(Position::new(area.x + PROMPT + x as u16, area.y + (y - first) as u16));
    }
}
