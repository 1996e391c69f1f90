//! Asking who is there.

use ratatui::Frame;
use ratatui::layout::Constraint;

use super::panel::split_top;
use super::{Drawn, framed, prose, question, sheet};
use crate::base::text::{Lang, Text, t};
use crate::faces::terminal::field::Field;
use crate::faces::terminal::theme;
use crate::student::play::Greeting;

pub(in crate::faces::terminal) fn name(frame: &mut Frame<'_>, greeting: &Greeting, field: &Field, lang: Lang) -> Drawn {
    framed(frame, lang, |painter, area| {
        let place = area.centered(Constraint::Length(50), Constraint::Length(14));
        let inside = painter.boxed(place, "fewest");
        let (asking, rest) = split_top(split_top(inside, 1).1, 2);
        let (typing, advising) = split_top(rest, 2);
        painter.lines(asking, &prose::said(&greeting.question().say(lang), theme::STRONG, inside.width));
        question::field(painter, split_top(typing, 1).0, field, greeting.confirm().is_none());
        let style = if greeting.is_doubtful() { theme::WARNING } else { theme::PLAIN };
        let advice = prose::said(&greeting.advice().say(lang), style, inside.width);
        let unused = greeting.unused().filter(|_| field.text().is_empty());
        let remove = unused.map(|student| t!("screen-name-remove", name = &student.name));
        let keys = Text::join(remove.into_iter().chain([t!("screen-name-quit")]), " ");
        painter.lines(advising, &prose::spaced([advice, prose::said(&keys.say(lang), theme::FAINT, inside.width)]));
        if let Some(confirm) = greeting.confirm() {
            sheet::confirm(painter, place, confirm);
        }
    })
}
