//! Pages that only scroll, and the warning that waits for a yes.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::Painter;
use super::panel::height;
use super::prose::{self, Lines};
use crate::attempt::Attempt;
use crate::diagnostic::Diagnostic;
use crate::game::{Map, Position};
use crate::text::{Lang, Text, t};
use crate::tui::app::{App, Sheet};
use crate::tui::cells::fitted;
use crate::tui::keys::COMMANDS;
use crate::tui::theme;

pub(super) fn draw(painter: &mut Painter<'_>, area: Rect, app: &App, sheet: &Sheet) {
    let (session, width) = (&app.session, area.width - 4);
    let (title, lines) = match sheet {
        Sheet::Keys => (t!("screen-keys"), keys(app, width)),
        Sheet::Text => {
            let rules =
                session.attempt().map_or(Vec::new(), |attempt| prose::rules(&*attempt.game, app.lang, width, u16::MAX));
            let answer =
                session.last_answer().map_or(Vec::new(), |answer| prose::said(answer, theme::PLAIN.italic(), width));
            (
                session.step().name().into(),
                prose::spaced([prose::story(app, width), rules, answer, prose::status(app, width)]),
            )
        }
        Sheet::Map(all) => {
            (t!("screen-map"), session.attempt().map_or(Vec::new(), |attempt| map(all, attempt, app.lang, width)))
        }
        Sheet::Problems => (t!("screen-problems"), problems(app.problems.as_deref().unwrap_or(&[]), app.lang, width)),
    };
    let inside = painter.boxed(area, &title.say(app.lang));
    painter.scrolled(inside, &lines, app.scroll);
}

pub(super) fn confirm(painter: &mut Painter<'_>, area: Rect, warning: &Text) {
    const WIDTH: u16 = 48;
    let say = |text: &Text, style| prose::said(&text.say(painter.lang), style, WIDTH - 4);
    let lines = prose::spaced([say(warning, theme::PLAIN), say(&t!("screen-confirm"), theme::ACCENT)]);
    let place = area.centered(Constraint::Length(WIDTH), Constraint::Length(height(&lines) + 2));
    painter.screen.set_style(area, theme::FAINT);
    Clear.render(place, painter.screen);
    let inside = painter.boxed(place, "");
    painter.lines(inside, &lines);
    painter.drawn.targets.clear();
}

fn keys(app: &App, width: u16) -> Lines {
    const KEY_WIDTH: usize = 12;
    let entry = |key: String, meaning: String| {
        prose::hanging(Span::styled(fitted(&key, KEY_WIDTH), theme::ACCENT), &meaning, theme::PLAIN, width)
    };
    let general = [
        ("←→↑↓ Enter", t!("screen-keys-point")),
        ("1-9", t!("screen-keys-digits")),
        ("PgUp PgDn", t!("screen-keys-scroll")),
    ];
    let general = general.into_iter().flat_map(|(key, meaning)| entry(key.to_owned(), meaning.say(app.lang)));
    let letters = COMMANDS.iter().filter(|&&(_, command)| app.has(command));
    let letters =
        letters.filter_map(|(letter, command)| Some(entry(letter.to_string(), command.name().remedy(app.lang)?)));
    general.chain(letters.flatten()).collect()
}

/// A row for each distance. The student's positions are in brackets, with the moves that led there.
fn map(map: &Map, attempt: &Attempt, lang: Lang, width: u16) -> Lines {
    let label = |distance: &Option<u64>| distance.map_or(t!("verdict-dead-end"), Text::from).say(lang);
    let margin = map.rows.iter().map(|(distance, _)| label(distance).width()).max().unwrap_or(0);
    let entry = |position: &Position| {
        let (brief, visits) = (attempt.game.board(position).brief(), attempt.visits(position));
        let numbers = Text::join(visits.iter().take(3).copied(), ",").say(lang);
        if visits.is_empty() {
            (format!(" {brief} "), theme::PLAIN)
        } else {
            (format!("[{brief}] #{numbers}"), theme::ACCENT)
        }
    };
    let room = usize::from(width).saturating_sub(margin + 3);
    let widest = map
        .rows
        .iter()
        .flat_map(|(_, positions)| positions)
        .map(|position| entry(position).0.width())
        .max()
        .unwrap_or(0);
    let mut lines = Vec::new();
    for (distance, positions) in &map.rows {
        for (index, some) in positions.chunks((room / (widest + 2)).max(1)).enumerate() {
            let label = if index == 0 { label(distance) } else { String::new() };
            let margin = Span::styled(format!("{label:>margin$} │ "), theme::STRONG);
            let entries = some.iter().map(entry);
            if widest + 2 <= room {
                lines.push(
                    std::iter::once(margin)
                        .chain(entries.map(|(text, style)| Span::styled(fitted(&text, widest + 2), style)))
                        .collect::<Line<'_>>(),
                );
            } else {
                lines.extend(entries.flat_map(|(text, style)| prose::hanging(margin.clone(), &text, style, width)));
            }
        }
    }
    prose::spaced([prose::said(&map.caption().then(t!("screen-map-legend")).say(lang), theme::PLAIN, width), lines])
}

fn problems(problems: &[Diagnostic], lang: Lang, width: u16) -> Lines {
    const SHOWN: usize = 50;
    let one = |problem: &Diagnostic| {
        let rendered = problem.render(lang, width.into());
        let style = |index: usize| if index == 0 { theme::WARNING.bold() } else { theme::PLAIN };
        rendered.lines().enumerate().flat_map(|(index, line)| prose::said(line, style(index), width)).collect()
    };
    if problems.is_empty() {
        return prose::said(&t!("screen-no-problems").say(lang), theme::GOOD, width);
    }
    prose::spaced(problems.iter().take(SHOWN).map(one))
}
