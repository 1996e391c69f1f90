//! Words as wrapped, styled lines.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::course::{Note, Tone};
use crate::game::Game;
use crate::markdown::{self, Run};
use crate::text::{Lang, Text, t};
use crate::tui::app::App;
use crate::tui::theme;

pub(super) type Lines = Vec<Line<'static>>;

pub(super) fn markdown(source: &str, width: u16) -> Lines {
    let line = |row: Vec<Run>| row.into_iter().map(|run| Span::styled(run.text, theme::look(run.look))).collect();
    markdown::render(source, Some(width.into())).into_iter().map(line).collect()
}

pub(super) fn said(text: &str, style: Style, width: u16) -> Lines {
    hanging(Span::raw(""), text, style, width)
}

/// `text` wrapped to the right of `marker`.
pub(super) fn hanging(marker: Span<'static>, text: &str, style: Style, width: u16) -> Lines {
    let indent = marker.content.width();
    let rows = markdown::wrap(&[Run::plain(text)], usize::from(width).saturating_sub(indent));
    let margins = std::iter::once(marker).chain(std::iter::repeat(Span::raw(" ".repeat(indent))));
    let line = |(margin, row): (Span<'static>, Vec<Run>)| {
        std::iter::once(margin).chain(row.into_iter().map(|run| Span::styled(run.text, style))).collect()
    };
    margins.zip(rows).map(line).collect()
}

pub(super) fn notes(notes: &[Note], lang: Lang, width: u16) -> Lines {
    let lines = |note: &Note| match note {
        Note::Said(tone, text) => said(&text.say(lang), theme::tone(*tone), width),
        Note::Move { pointed, .. } => said(&pointed.say(lang), theme::tone(Tone::Good), width),
        Note::Written(source) => markdown(source, width),
    };
    notes.iter().flat_map(lines).collect()
}

/// The rules and the goal. If they are more than `rows`, the goal comes first, to stay in sight.
pub(super) fn rules(game: &dyn Game, lang: Lang, width: u16, rows: u16) -> Lines {
    let bullet = |rule: &Text| hanging(Span::styled("• ", theme::FAINT), &rule.say(lang), theme::PLAIN, width);
    let rules: Lines = game.rules().iter().flat_map(bullet).collect();
    let mut goal = said(&t!("goal", goal = game.goal()).say(lang), theme::STRONG, width);
    if goal.len() > 1 && game.goal_board().is_some() {
        goal = said(&t!("screen-goal-is-drawn").say(lang), theme::STRONG, width);
    }
    if rules.len() + goal.len() > rows.into() { [goal, rules] } else { [rules, goal] }.concat()
}

/// Blocks of lines, with a blank one between those that aren't empty.
pub(super) fn spaced(blocks: impl IntoIterator<Item = Lines>) -> Lines {
    blocks.into_iter().filter(|block| !block.is_empty()).collect::<Vec<_>>().join(&Line::default())
}

/// The step's text, and under it the author's hints that have been given.
pub(super) fn story(app: &App, width: u16) -> Lines {
    let session = &app.session;
    let hint =
        |hint: &String| [said(&t!("hint-label").say(app.lang), theme::GOOD, width), markdown(hint, width)].concat();
    spaced(
        std::iter::once(markdown(&session.desk().text(session.at()), width))
            .chain(session.hints_given().iter().map(hint)),
    )
}

/// The reply to the last key, or else how the step stands and what to do now.
pub(super) fn status(app: &App, width: u16) -> Lines {
    let session = &app.session;
    let mut told: Vec<Note> = if app.reply.is_empty() { session.status() } else { app.reply.clone() };
    if session.has_forced_move() {
        told.push(Note::plain(t!("screen-forced")));
    } else if let Some(attempt) = session.attempt().filter(|_| !session.is_over()) {
        told.extend(app.picker.offer(attempt).map(|(_, prompt)| Note::plain(prompt)));
    }
    told.extend(app.notices.iter().cloned().map(Note::warning));
    let figures = app.problems.as_ref().and_then(|_| session.figures());
    [
        notes(&told, app.lang, width),
        figures.map_or(Vec::new(), |figures| said(&figures.say(app.lang), theme::ACCENT, width)),
    ]
    .concat()
}
