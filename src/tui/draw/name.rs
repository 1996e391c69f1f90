//! Asking who is there.

use ratatui::Frame;
use ratatui::layout::Constraint;

use super::panel::split_top;
use super::{framed, prose, question};
use crate::play::Greeting;
use crate::text::{Lang, t};
use crate::tui::field::Field;
use crate::tui::theme;

pub(in crate::tui) fn name(frame: &mut Frame<'_>, greeting: &Greeting, field: &Field, lang: Lang) {
    framed(frame, lang, |painter, area| {
        let inside = painter.boxed(area.centered(Constraint::Length(50), Constraint::Length(14)), "fewest");
        let (asking, rest) = split_top(split_top(inside, 1).1, 2);
        let (typing, advising) = split_top(rest, 2);
        painter.lines(asking, &prose::said(&greeting.question().say(lang), theme::STRONG, inside.width));
        question::field(painter, split_top(typing, 1).0, field, true);
        let style = if greeting.is_doubtful() { theme::WARNING } else { theme::PLAIN };
        let advice = prose::said(&greeting.advice(field.text()).say(lang), style, inside.width);
        let leave = prose::said(&t!("screen-name-quit").say(lang), theme::FAINT, inside.width);
        painter.lines(advising, &prose::spaced([advice, leave]));
    });
}
