//! Asking who is there.

use ratatui::Frame;
use ratatui::layout::Constraint;

use super::panel::split_top;
use super::{framed, prose, question};
use crate::course::Student;
use crate::text::{Lang, Text, t};
use crate::tui::field::Field;
use crate::tui::theme;

pub(in crate::tui) fn name(
    frame: &mut Frame<'_>,
    field: &Field,
    last: Option<&Student>,
    refusal: Option<&Text>,
    lang: Lang,
) {
    framed(frame, lang, |painter, area| {
        let inside = painter.boxed(area.centered(Constraint::Length(50), Constraint::Length(12)), "fewest");
        let (asking, rest) = split_top(split_top(inside, 1).1, 2);
        let (typing, advising) = split_top(rest, 2);
        painter.lines(asking, &prose::said(&t!("ask-name").say(lang), theme::STRONG, inside.width));
        question::field(painter, split_top(typing, 1).0, field, true);
        let advice = match (refusal, last) {
            (Some(refusal), _) => refusal.clone(),
            (None, Some(last)) if field.text().is_empty() => t!("screen-name-last", name = &last.name),
            (None, _) => t!("screen-name-new"),
        };
        let leave = prose::said(&t!("screen-name-quit").say(lang), theme::FAINT, inside.width);
        painter.lines(advising, &prose::spaced([prose::said(&advice.say(lang), theme::PLAIN, inside.width), leave]));
    });
}
