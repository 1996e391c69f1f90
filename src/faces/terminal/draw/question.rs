//! The box under a page: a question's choices or its field, and any reply.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::panel::{height, split_bottom, split_top, window};
use super::prose::{self, Lines};
use super::rows::Grid;
use super::{Painter, Shown, Target};
use crate::base::text::t;
use crate::faces::terminal::cells::fitted;
use crate::faces::terminal::field::Field;
use crate::faces::terminal::theme;
use crate::lessons::lesson::Form;
use crate::lessons::markdown;
use crate::student::play::{ChoiceView, QuestionView, StepView};

/// Draws at the bottom of `area`, if there is anything to draw, and gives back the rest: at least `kept` rows.
pub(super) fn draw(painter: &mut Painter<'_>, area: Rect, shown: &Shown<'_>, step: &StepView, kept: u16) -> Rect {
    let (question, width) = (step.question(), area.width - 4);
    let status = prose::status(shown.view, step, painter.lang, width);
    let choices = question.map_or(Vec::new(), |question| choices(question, width));
    let table = question.and_then(|question| question.table.as_ref());
    let grid = table.map(|table| Grid::new(table, width, painter.lang));
    let writing = question.filter(|question| question.field.is_some() && table.is_none());
    let own_words = match question.and_then(|question| question.own_words.as_ref()) {
        Some(words) if writing.is_none() && table.is_none() => prose::said(words, theme::PLAIN.italic(), width),
        _ => Vec::new(),
    };
    let wanted = match writing {
        Some(question) if question.is_open() => 4,
        Some(_) => 1,
        None => {
            (choices.len() + own_words.len() + grid.as_ref().map_or(0, |grid| grid.height)).min(u16::MAX.into()) as u16
        }
    };
    if wanted == 0 && status.is_empty() {
        return area;
    }
    let most = area.height - kept - 2;
    let status_rows = height(&status).min(most - wanted.min(most / 2));
    let answer_rows = wanted.min(most - status_rows);
    let gap = u16::from(answer_rows > 0 && status_rows > 0 && answer_rows + status_rows < most);
    let (rest, own) = split_bottom(area, answer_rows + gap + status_rows + 2);
    let title = question.map(|question| match (question.form, table) {
        (_, Some(table)) => table.heading.clone(),
        (Form::AllOf, _) => t!("screen-tick-all"),
        (Form::Arranged, _) if question.labels.is_empty() => t!("arrange-order"),
        (Form::Arranged, _) => t!("arrange-pairs"),
        _ => t!("screen-your-answer"),
    });
    let inside = painter.boxed(own, &title.map_or(String::new(), |title| title.say(painter.lang)));
    let answer = split_top(inside, answer_rows).0;
    let is_typing = question.is_some_and(|question| question.is_typing) && shown.view.confirm.is_none();
    if writing.is_some() {
        field(painter, answer, shown.field, is_typing);
    }
    if let (Some(grid), Some(table)) = (grid, table) {
        grid.draw(painter, answer, table, is_typing.then_some(shown.field));
    }
    painter.clipped(answer, &own_words);
    let pointed =
        question.and_then(|question| question.pointer.or(question.choices.iter().position(|choice| choice.is_ticked)));
    let pointer = choices.iter().position(|&(choice, _)| Some(choice) == pointed).unwrap_or(0);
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
fn choices(question: &QuestionView, width: u16) -> Vec<(usize, Line<'static>)> {
    let mut lines = Vec::new();
    for (index, choice) in question.choices.iter().enumerate() {
        let (sign, style) = if choice.is_right {
            ('✓', theme::GOOD.bold())
        } else if question.pointer == Some(index) {
            ('►', theme::ACCENT)
        } else {
            (' ', if choice.is_ticked && question.is_in_test { theme::STRONG } else { theme::PLAIN })
        };
        if question.form == Form::Arranged {
            let is_carried = question.is_carrying && question.pointer == Some(index);
            let labels = Vec::from_iter(question.labels.iter().map(|label| markdown::inline(label)));
            lines.extend(
                arranged(&labels, index, (sign, style), is_carried, choice, width)
                    .into_iter()
                    .map(|line| (index, line)),
            );
            continue;
        }
        let tick = match question.form {
            Form::AllOf if choice.is_ticked => "[x] ",
            Form::AllOf => "[ ] ",
            _ if question.is_in_test && choice.is_ticked => "(●) ",
            _ if question.is_in_test => "( ) ",
            _ => "",
        };
        let marker = Span::styled(format!("{sign} {tick}{}) ", choice.label), style);
        let wrapped: Lines = prose::hanging(marker, &markdown::inline(&choice.text), style, width);
        lines.extend(wrapped.into_iter().map(|line| (index, line)));
    }
    lines
}

/// An item beside its number or its label. A label too long to stand beside it stands above.
fn arranged(
    labels: &[String],
    row: usize,
    (sign, style): (char, Style),
    is_carried: bool,
    choice: &ChoiceView,
    width: u16,
) -> Lines {
    let widest = labels.iter().map(|label| label.width()).max().unwrap_or(0);
    let is_beside = widest <= usize::from(width) / 2;
    let (above, place) = match labels.get(row) {
        Some(label) if is_beside => (Vec::new(), format!("{} ─", fitted(label, widest))),
        Some(label) => (prose::said(label, theme::PLAIN, width), " └".to_owned()),
        None => (Vec::new(), format!("{}.", row + 1)),
    };
    let marker = Span::styled(format!("{} {place} ", if is_carried { '↕' } else { sign }), style);
    let style = if is_carried { style.reversed() } else { style };
    [above, prose::hanging(marker, &markdown::inline(&choice.text), style, width)].concat()
}

/// Typed text, broken between words where it can be, and scrolled to keep the cursor in sight.
pub(super) fn field(painter: &mut Painter<'_>, area: Rect, field: &Field, active: bool) {
    const PROMPT: u16 = 2;
    let width = usize::from(area.width - PROMPT - 1);
    let (mut rows, mut cursor) = (vec![String::new()], None);
    for (at, glyph) in field.text().grapheme_indices(true).chain([(field.text().len(), "")]) {
        let begins_word = field.text()[..at].ends_with(' ');
        let word = if begins_word { field.text()[at..].split([' ', '\n']).next().unwrap_or(glyph) } else { glyph };
        let needed = if word.width() <= width { word.width().max(glyph.width()) } else { glyph.width() };
        if rows[rows.len() - 1].width() + needed > width {
            rows.push(String::new());
        }
        let last = rows.len() - 1;
        cursor = cursor.or((at >= field.before_cursor().len()).then(|| (rows[last].width(), last)));
        if glyph == "\n" { rows.push(String::new()) } else { rows[last].push_str(glyph) }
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
