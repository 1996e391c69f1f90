//! The top line, which says where the student is, and the bottom lines, with the few keys that matter now.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{Painter, Target};
use crate::base::text::{Text, t};
use crate::faces::terminal::cells::{cut, fitted};
use crate::faces::terminal::input::Key;
use crate::faces::terminal::theme;
use crate::lessons::lesson::Form;
use crate::puzzles::board::{Keys, Legend};
use crate::student::play::Delivery;
use crate::student::play::{Command, Header, Offer, Screen, StepView, TaskView, View};
use crate::student::progress::Grade;

/// Columns of a lesson's title that come before the row of results.
const TITLE: usize = 24;

pub(super) fn mark(grade: Grade) -> Span<'static> {
    let style = match grade {
        Grade::Optimal => theme::GOLD,
        Grade::Unsolved => theme::FAINT,
        _ => theme::GOOD.bold(),
    };
    Span::styled(grade.sign().to_string(), style)
}

pub(super) fn header(painter: &mut Painter<'_>, area: Rect, Header { at, lesson, student, marks, delivery }: &Header) {
    let area = area.inner(Margin::new(1, 0));
    let place = t!("screen-step", number = at.step + 1, count = marks.len()).say(painter.lang);
    let who = student.clone().unwrap_or_else(|| t!("screen-preview").say(painter.lang));
    // On a shared computer the name matters more than the end of the title.
    let who = cut(&format!(" · {who}"), usize::from(area.width) / 3);
    let sent = delivery.as_ref().map_or(Span::raw(""), |delivery| {
        let style = if let Delivery::Stuck(_) = delivery { theme::WARNING.bold() } else { theme::FAINT };
        Span::styled(format!("({}) ", delivery.word().say(painter.lang)), style)
    });
    let room = usize::from(area.width).saturating_sub(place.width() + lesson.width().min(TITLE) + who.width() + 3);
    let mut right = Line::raw(place);
    if let Some(between) = [" ", ""].into_iter().find(|between| marks.len() * (1 + between.len()) <= room) {
        right.push_span(" ".repeat(2 - between.len()));
        for (step, grade) in marks.iter().enumerate() {
            right.push_span(between);
            let grade = grade.unwrap_or(Grade::Unsolved);
            right.push_span(if step == at.step { Span::styled("●", theme::ACCENT) } else { mark(grade) });
        }
    }
    let left = usize::from(area.width).saturating_sub(right.width() + sent.width() + 1);
    let title = fitted(lesson, left.saturating_sub(who.width()).min(lesson.width()));
    let who = fitted(&who, left - title.width());
    let spans = [Span::styled(title, theme::STRONG), Span::styled(who + " ", theme::FAINT), sent];
    painter.lines(area, &[spans.into_iter().chain(right.spans).collect()]);
}

/// A key, what it does, and what a click on it means.
struct KeyHint(Text, Text, Option<Target>);

fn key(name: &str, meaning: Text, key: Key) -> KeyHint {
    KeyHint(name.into(), meaning, Some(Target::Key(key)))
}

fn arrows(signs: &str, meaning: Text) -> KeyHint {
    KeyHint(signs.into(), meaning, None)
}

pub(super) fn key_name(key: char) -> Text {
    if key == ' ' { t!("key-space") } else { key.to_string().into() }
}

fn cue(command: Command, view: &View, is_typing: bool) -> KeyHint {
    let name = match (command, command.key()) {
        (Command::Close, _) => "Esc".into(),
        _ if view.enter == Some(command) => "Enter".into(),
        (Command::Answer, _) => "Ctrl-D".into(),
        (Command::Hint, _) if is_typing => "F2".into(),
        (Command::Next, _) if is_typing => "Tab".into(),
        (_, key) => key.map_or("Enter".into(), key_name),
    };
    KeyHint(name, command.name(), Some(Target::Do(command)))
}

/// The keys that point, which are the terminal's own.
fn pointing(view: &View, can_scroll: bool) -> Vec<KeyHint> {
    let choose = |signs: &str| arrows(signs, t!("key-choose"));
    match &view.screen {
        Screen::Step(step) => match &step.task {
            TaskView::Puzzle(puzzle) if puzzle.scene.pointer.is_some() => {
                puzzle.scene.board.legend().into_iter().map(board_cue).collect()
            }
            TaskView::Question(question) if question.form == Form::Arranged && question.pointer.is_some() => {
                vec![choose("↑↓"), key("Enter", t!("key-lift-or-drop"), Key::Enter)]
            }
            TaskView::Question(question) if question.pointer.is_some() => {
                let has_ticks = question.form == Form::AllOf || (question.is_in_test && question.form == Form::OneOf);
                let tick = has_ticks.then(|| KeyHint(key_name(' '), t!("key-tick"), None));
                std::iter::once(choose("↑↓")).chain(tick).collect()
            }
            TaskView::Waves(_) => vec![choose("←→↑↓")],
            _ => Vec::new(),
        },
        Screen::List(list) => {
            let open = list.pointer.map(|_| key("Enter", t!("key-open"), Key::Enter));
            std::iter::once(choose("↑↓")).chain(open).collect()
        }
        Screen::Table(_) => vec![choose("↑↓"), key("Enter", t!("key-open"), Key::Enter)],
        Screen::Walk(_) => vec![key("←", t!("key-earlier"), Key::Left), key("→", t!("key-later"), Key::Right)],
        Screen::Map(_) => vec![choose("←→↑↓")],
        _ => can_scroll.then(|| key("↑↓", t!("key-scroll"), Key::PageDown)).into_iter().collect(),
    }
}

fn board_cue(Legend { keys, meaning }: Legend) -> KeyHint {
    match keys {
        Keys::Numbers(first, last) if first == last => {
            let digit = char::from_digit(first as u32, 10).map(|digit| Target::Key(Key::Char(digit)));
            KeyHint(first.into(), meaning, digit)
        }
        Keys::Numbers(first, last) => KeyHint(format!("{first}-{last}").into(), meaning, None),
        Keys::Digits => arrows("0-9", meaning),
        Keys::Sign(sign) => KeyHint(key_name(sign), meaning, Some(Target::Key(Key::Char(sign)))),
        Keys::Backspace => key("Del", meaning, Key::Backspace),
        Keys::Arrows => arrows("←→↑↓", meaning),
        Keys::Space => KeyHint(key_name(' '), meaning, Some(Target::Key(Key::Char(' ')))),
        Keys::Enter => key("Enter", meaning, Key::Enter),
    }
}

/// Those that don't fit are left to `?`.
pub(super) fn footer(painter: &mut Painter<'_>, area: Rect, view: &View) {
    if view.confirm.is_some() {
        return;
    }
    let is_typing = view.step().and_then(StepView::question).is_some_and(|question| question.is_typing);
    let mut cues = pointing(view, painter.drawn.most_scroll > 0);
    // Where a command says the same, it is the one to learn.
    cues.retain(|KeyHint(_, meaning, _)| {
        view.offer(Command::Go).is_none() || meaning.say(painter.lang) != Command::Go.name().say(painter.lang)
    });
    // In a table, Tab goes to the next row.
    let is_filling = is_typing && view.step().and_then(StepView::question).is_some_and(|own| own.table.is_some());
    let has_key = |offer: &&Offer| offer.is_main && !(is_filling && offer.command == Command::Next);
    cues.extend(view.offers.iter().filter(has_key).map(|offer| cue(offer.command, view, is_typing)));
    let always = if is_typing {
        vec![key("Esc", t!("key-stop-typing"), Key::Escape)]
    } else {
        let read = painter.drawn.cut_short.then_some(Command::Read);
        let commands = read.into_iter().chain([Command::Keys, Command::Quit]);
        commands.filter(|&command| view.offer(command).is_some()).map(|command| cue(command, view, false)).collect()
    };
    lay_out(painter, area.inner(Margin::new(1, 0)), &cues, &always);
}

fn lay_out(painter: &mut Painter<'_>, area: Rect, cues: &[KeyHint], always: &[KeyHint]) {
    const GAP: u16 = 2;
    let lang = painter.lang;
    let line = |KeyHint(key, meaning, _): &KeyHint| {
        Line::from(vec![Span::styled(key.say(lang), theme::ACCENT), Span::raw(format!(" {}", meaning.say(lang)))])
    };
    let reserved: u16 = always.iter().map(|cue| line(cue).width() as u16 + GAP).sum();
    let mut used = [0, 0];
    for (index, cue) in cues.iter().chain(always).enumerate() {
        let (line, is_optional) = (line(cue), index < cues.len());
        let width = line.width() as u16;
        let room = |row: usize| area.width - if row == 1 && is_optional { reserved } else { 0 };
        let Some(row) = (usize::from(used[1] > 0)..2).find(|&row| used[row] + width <= room(row)) else { continue };
        let place = Rect::new(area.x + used[row], area.y + row as u16, width, 1);
        used[row] += width + GAP;
        painter.lines(place, &[line]);
        if let Some(target) = cue.2 {
            painter.target(place, target);
        }
    }
}
