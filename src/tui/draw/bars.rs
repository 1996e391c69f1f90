//! The top line, which says where the student is, and the bottom lines, with the keys that work now.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{Painter, Target};
use crate::board::{Board, Keys, Legend};
use crate::course::Grade;
use crate::text::{Text, t};
use crate::tui::app::{App, View};
use crate::tui::cells::fitted;
use crate::tui::input::Key;
use crate::tui::keys::Command;
use crate::tui::theme;

pub(super) fn mark(grade: Grade) -> Span<'static> {
    Span::styled(grade.sign().to_string(), if grade.is_done() { theme::GOOD.bold() } else { theme::FAINT })
}

pub(super) fn header(painter: &mut Painter<'_>, area: Rect, app: &App) {
    let (session, area) = (&app.session, area.inner(Margin::new(1, 0)));
    let (course, here) = (&session.desk().course, session.at());
    let lesson = &course.lessons[here.lesson];
    let place = t!("screen-step", number = here.step + 1, count = lesson.steps.len()).say(app.lang);
    let who = if app.problems.is_some() { t!("screen-preview").say(app.lang) } else { session.student.name.clone() };
    let room = usize::from(area.width).saturating_sub(place.width() + lesson.title.width() + 3);
    let mut right = Line::raw(place);
    if let Some(between) = [" ", ""].into_iter().find(|between| lesson.steps.len() * (1 + between.len()) <= room) {
        right.push_span(" ".repeat(2 - between.len()));
        for at in course.steps_of(here.lesson) {
            right.push_span(between);
            right.push_span(if at == here {
                Span::styled("●", theme::ACCENT)
            } else {
                mark(session.record.grade(at))
            });
        }
    }
    let left = usize::from(area.width).saturating_sub(right.width() + 1);
    let title = fitted(&lesson.title, left.min(lesson.title.width()));
    let who = if left >= title.width() + 6 {
        fitted(&format!(" · {who}"), left - title.width())
    } else {
        " ".repeat(left - title.width())
    };
    let spans = [Span::styled(title, theme::STRONG), Span::styled(who + " ", theme::FAINT)];
    painter.lines(area, &[spans.into_iter().chain(right.spans).collect()]);
}

struct Offer {
    key: Text,
    meaning: Text,
    /// What a click on it presses.
    presses: Option<Key>,
}

fn offer(key: &str, meaning: Text, presses: Option<Key>) -> Offer {
    Offer { key: key.into(), meaning, presses }
}

fn enter(meaning: Text) -> Offer {
    offer("Enter", meaning, Some(Key::Enter))
}

fn letters(commands: impl IntoIterator<Item = (Command, bool)>) -> impl Iterator<Item = Offer> {
    let letter =
        |command: Command| offer(&command.letter().to_string(), command.name(), Some(Key::Char(command.letter())));
    commands.into_iter().filter(|&(_, works)| works).map(move |(command, _)| letter(command))
}

/// The most useful come first, and those that don't fit are left to `?`.
pub(super) fn footer(painter: &mut Painter<'_>, area: Rect, app: &App) {
    let area = area.inner(Margin::new(1, 0));
    let back = || offer("Esc", t!("key-close"), Some(Key::Escape));
    let quit = || letters([(Command::Quit, true)]).collect();
    let (offers, always): (Vec<Offer>, Vec<Offer>) = match &app.view {
        View::Step if app.typing => (typing(app), vec![offer("Ctrl-C", Command::Quit.name(), None)]),
        View::Step => {
            (step(app, painter.drawn.cut_short), letters([(Command::Keys, true), (Command::Quit, true)]).collect())
        }
        View::Confirm(..) => (vec![enter(t!("key-yes")), offer("Esc", t!("key-no"), Some(Key::Escape))], Vec::new()),
        View::Menu(_) => {
            let moving = [offer("↑↓", t!("key-choose"), None), enter(t!("key-open"))];
            (
                moving
                    .into_iter()
                    .chain(letters([(Command::HandIn, app.has(Command::HandIn))]))
                    .chain([back()])
                    .collect(),
                quit(),
            )
        }
        View::Walk(walk) => {
            let moving =
                [offer("←", t!("key-earlier"), Some(Key::Left)), offer("→", t!("key-later"), Some(Key::Right)), back()];
            let can_retry = walk.review.as_ref().is_some_and(|review| review.first_mistake.is_some());
            (
                moving
                    .into_iter()
                    .chain(letters([(Command::Retry, can_retry), (Command::Map, app.session.has_map())]))
                    .collect(),
                quit(),
            )
        }
        View::Sheet(_) => {
            let scroll = (painter.drawn.most_scroll > 0).then(|| offer("↑↓", t!("key-scroll"), Some(Key::PageDown)));
            (scroll.into_iter().chain([back()]).collect(), quit())
        }
    };
    let lang = app.lang;
    let line = |offer: &Offer| {
        Line::from(vec![
            Span::styled(offer.key.say(lang), theme::ACCENT),
            Span::raw(format!(" {}", offer.meaning.say(lang))),
        ])
    };
    const GAP: u16 = 2;
    let reserved: u16 = always.iter().map(|offer| line(offer).width() as u16 + GAP).sum();
    let mut used = [0, 0];
    for (index, offer) in offers.iter().chain(&always).enumerate() {
        let (line, is_optional) = (line(offer), index < offers.len());
        let width = line.width() as u16;
        let room = |row: usize| area.width - if row == 1 && is_optional { reserved } else { 0 };
        let Some(row) = (usize::from(used[1] > 0 && !is_optional)..2).find(|&row| used[row] + width <= room(row))
        else {
            continue;
        };
        let place = Rect::new(area.x + used[row], area.y + row as u16, width, 1);
        used[row] += width + GAP;
        painter.lines(place, &[line]);
        offer.presses.into_iter().for_each(|key| painter.target(place, Target::Key(key)));
    }
}

fn typing(app: &App) -> Vec<Offer> {
    let hint =
        (!app.session.step().hints.is_empty()).then(|| offer("F2", Command::Hint.name(), Some(Key::Function(2))));
    let rest = [offer("Tab", t!("key-skip"), Some(Key::Tab)), offer("Esc", t!("key-stop-typing"), Some(Key::Escape))];
    std::iter::once(enter(t!("key-answer"))).chain(hint).chain(rest).collect()
}

fn step(app: &App, cut_short: bool) -> Vec<Offer> {
    let (session, step) = (&app.session, app.session.step());
    let (attempt, finished, over) = (session.attempt(), session.is_finished(), session.is_over());
    let mut offers = match attempt {
        _ if finished => vec![enter(Command::Next.name())],
        Some(_) if over => Vec::new(),
        Some(attempt) => board_keys(&attempt.game.board(attempt.position())),
        None if step.question().is_some_and(|question| question.choices.is_empty()) => vec![enter(t!("key-type"))],
        None => vec![offer("↑↓", t!("key-choose"), None), enter(t!("key-answer"))],
    };
    let (is_puzzle, moved) = (attempt.is_some(), attempt.is_some_and(|attempt| !attempt.line().is_empty()));
    let has_hints = (is_puzzle && !step.no_help) || session.hints_given().len() < step.hints.len();
    offers.extend(letters([
        (Command::Problems, app.problems.as_ref().is_some_and(|problems| !problems.is_empty())),
        (Command::Read, cut_short),
        (Command::Retry, over && session.moves_to_retry().is_ok()),
        (Command::Review, over && moved && !step.no_help),
        (Command::Undo, is_puzzle),
        (Command::Restart, is_puzzle),
        (Command::Hint, !finished && has_hints),
        (Command::Impossible, is_puzzle && !finished),
        (Command::Map, session.has_map()),
        (Command::Edit, finished && app.has(Command::Edit)),
        (Command::Redo, attempt.is_some_and(|attempt| attempt.next_redo().is_some())),
        (Command::Next, !finished),
        (Command::Back, session.previous_step().is_some()),
        (Command::Menu, true),
        (Command::HandIn, finished && app.has(Command::HandIn)),
        (Command::Solution, is_puzzle && !step.no_help),
    ]));
    offers
}

fn board_keys(board: &Board) -> Vec<Offer> {
    let one = |Legend { keys, meaning }| match keys {
        Keys::Numbers(first, last) if first == last => offer(&first.to_string(), meaning, None),
        Keys::Numbers(first, last) => offer(&format!("{first}-{last}"), meaning, None),
        Keys::Arrows => offer("←→↑↓", meaning, None),
        Keys::Enter => enter(meaning),
    };
    board.legend().into_iter().map(one).collect()
}
