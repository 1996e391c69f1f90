//! Words as wrapped, styled lines.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::base::text::{Lang, Text, t};
use crate::faces::terminal::theme;
use crate::lessons::markdown::{self, Run};
use crate::student::play::{Note, StepView, Tone, View};
use crate::student::progress::Grade;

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
        Note::Said(Tone::Star, text) => {
            said(&format!("\u{a0}{} {}\u{a0}", Grade::Optimal.sign(), text.say(lang)), theme::STAR, width)
        }
        Note::Said(Tone::Win, text) => {
            said(&format!("{} {}", Grade::Solved.sign(), text.say(lang)), theme::tone(Tone::Win), width)
        }
        Note::Said(tone, text) => said(&text.say(lang), theme::tone(*tone), width),
        Note::Written(source) => markdown(source, width),
    };
    notes.iter().flat_map(lines).collect()
}

pub(super) fn bullets(items: &[Text], lang: Lang, width: u16) -> Lines {
    let bullet = |item: &Text| hanging(Span::styled("• ", theme::FAINT), &item.say(lang), theme::PLAIN, width);
    items.iter().flat_map(bullet).collect()
}

/// Blocks of lines, with a blank one between those that aren't empty.
pub(super) fn spaced(blocks: impl IntoIterator<Item = Lines>) -> Lines {
    blocks.into_iter().filter(|block| !block.is_empty()).collect::<Vec<_>>().join(&Line::default())
}

/// The step's text, and under it the author's hints that have been given.
pub(super) fn story(step: &StepView, lang: Lang, width: u16) -> Lines {
    let hint = |hint: &String| [said(&t!("hint-label").say(lang), theme::GOOD, width), markdown(hint, width)].concat();
    spaced(std::iter::once(markdown(&step.text, width)).chain(step.hints.iter().map(hint)))
}

/// The reply to the last key, or else `usual`; and then any trouble with saving.
pub(super) fn reply_or(view: &View, usual: &[Note], lang: Lang, width: u16) -> Lines {
    let notices: Vec<Note> = view.notices.iter().map(|it| Note::warning(Text::InFull(Box::new(it.clone())))).collect();
    [notes(if view.reply.is_empty() { usual } else { &view.reply }, lang, width), notes(&notices, lang, width)].concat()
}

/// How the step stands, and what to do now.
pub(super) fn status(view: &View, step: &StepView, lang: Lang, width: u16) -> Lines {
    let mut lines = reply_or(view, &step.status, lang, width);
    if let Some(prompt) = step.puzzle().and_then(|puzzle| puzzle.prompt.as_ref()) {
        lines.extend(said(&prompt.say(lang), theme::PLAIN, width));
    }
    if let Some(figures) = &step.figures {
        lines.extend(said(&figures.say(lang), theme::ACCENT, width));
    }
    lines
}
