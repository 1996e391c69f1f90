//! Pages that only scroll, and the warning that waits for a yes.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::bars::key_name;
use super::panel::{height, measure, split_bottom};
use super::prose::{self, Lines};
use super::{Painter, Shown, Target};
use crate::base::diagnostic::Diagnostic;
use crate::base::text::{Text, t};
use crate::faces::terminal::cells::fitted;
use crate::faces::terminal::input::Key;
use crate::faces::terminal::theme;
use crate::student::play::{Command, Confirm, StepView};

fn sheet(painter: &mut Painter<'_>, area: Rect, title: &Text, scroll: usize, lines: impl FnOnce(u16) -> Lines) {
    let inside = painter.boxed(area, &title.say(painter.lang));
    painter.scrolled(inside, &lines(inside.width), scroll);
}

pub(super) fn text(painter: &mut Painter<'_>, area: Rect, shown: &Shown<'_>, step: &StepView) {
    let (lang, title) = (painter.lang, step.title.as_deref().unwrap_or("").into());
    sheet(painter, measure(area), &title, shown.scroll, |width| {
        let mut blocks = vec![prose::story(step, lang, width)];
        if let Some(puzzle) = step.puzzle() {
            let goal = prose::said(&t!("goal", goal = puzzle.goal.clone()).say(lang), theme::STRONG, width);
            blocks.push([prose::bullets(&puzzle.rules, lang, width), goal].concat());
        }
        if let Some(words) = step.question().and_then(|question| question.own_words.as_ref()) {
            blocks.push(prose::said(words, theme::PLAIN.italic(), width));
        }
        blocks.push(prose::status(shown.view, step, lang, width));
        prose::spaced(blocks)
    });
}

pub(super) fn keys(painter: &mut Painter<'_>, area: Rect, shown: &Shown<'_>, commands: &[Command]) {
    const KEY_WIDTH: usize = 12;
    let lang = painter.lang;
    let general = [
        ("←→↑↓ Enter", t!("screen-keys-point")),
        ("1-9", t!("screen-keys-digits")),
        ("Ctrl-D", t!("screen-keys-submit")),
        ("PgUp PgDn", t!("screen-keys-scroll")),
    ];
    let general = general.into_iter().map(|(key, meaning)| (key.to_owned(), meaning.say(lang)));
    let letters =
        commands.iter().filter_map(|command| Some((key_name(command.key()?).say(lang), command.name().remedy(lang)?)));
    sheet(painter, measure(area), &t!("screen-keys"), shown.scroll, |width| {
        let entry = |(key, meaning): (String, String)| {
            prose::hanging(Span::styled(fitted(&key, KEY_WIDTH), theme::ACCENT), &meaning, theme::PLAIN, width)
        };
        general.chain(letters).flat_map(entry).collect()
    });
}

pub(super) fn problems(painter: &mut Painter<'_>, area: Rect, shown: &Shown<'_>, problems: &[Diagnostic]) {
    const SHOWN: usize = 50;
    let lang = painter.lang;
    sheet(painter, area, &t!("screen-problems"), shown.scroll, |width| {
        let one = |problem: &Diagnostic| {
            let rendered = problem.render(lang, width.into());
            let style = |index: usize| if index == 0 { theme::WARNING.bold() } else { theme::PLAIN };
            rendered.lines().enumerate().flat_map(|(index, line)| prose::said(line, style(index), width)).collect()
        };
        if problems.is_empty() {
            return prose::said(&t!("screen-no-problems").say(lang), theme::GOOD, width);
        }
        prose::spaced(problems.iter().take(SHOWN).map(one))
    });
}

pub(super) fn paused(painter: &mut Painter<'_>, area: Rect) {
    let place = area.centered(Constraint::Length(46), Constraint::Length(5));
    let inside = painter.boxed(place, &t!("class-paused-title").say(painter.lang));
    let said = prose::said(&t!("class-paused").say(painter.lang), theme::STRONG, inside.width);
    painter.lines(Rect { y: inside.y + 1, height: inside.height - 1, ..inside }, &said);
}

pub(super) fn confirm(painter: &mut Painter<'_>, area: Rect, confirm: &Confirm) {
    const WIDEST: u16 = 60;
    let width = WIDEST.min(area.width - 2);
    let lines = prose::said(&confirm.question.say(painter.lang), theme::PLAIN, width - 4);
    let place = area.centered(Constraint::Length(width), Constraint::Length(height(&lines) + 4));
    painter.screen.set_style(area, theme::FAINT);
    Clear.render(place, painter.screen);
    let inside = painter.boxed(place, "");
    painter.lines(inside, &lines);
    painter.drawn.targets.clear();
    let mut row = split_bottom(inside, 1).1;
    let answers = [
        (false, "Esc".into(), t!("key-no"), Target::Key(Key::Escape)),
        (true, t!("key-for-yes"), t!("key-yes"), Target::Yes),
    ];
    for (is_yes, key, meaning, target) in answers {
        let (sign, style) = if confirm.is_on_yes == is_yes { ("► ", theme::STRONG) } else { ("  ", theme::PLAIN) };
        let key = Span::styled(format!("{sign}{}", key.say(painter.lang)), theme::ACCENT);
        let line = Line::from(vec![key, Span::styled(format!(" {}    ", meaning.say(painter.lang)), style)]);
        row.width = line.width() as u16;
        painter.lines(row, &[line]);
        painter.target(row, target);
        row.x += row.width;
    }
}
