//! One piece of a text, and pieces as a line of plain text.

use pulldown_cmark::Event;

use super::maths::{Fault, Formula, Written, scripted};
use super::tags::Script;
use crate::base::text::{clean, clean_line};

#[derive(Clone, Debug)]
pub(crate) enum Piece {
    /// Never HTML, an image or a footnote, and with no control codes in its text.
    Markdown(Event<'static>),
    Maths(Formula),
    BadMaths {
        typed: String,
        fault: Fault,
    },
    Picture {
        address: String,
        description: String,
    },
    Script(Script),
    ScriptEnd(Script),
    /// Its summary follows. Folds are never inside another kind of block, and are always ended.
    Details {
        open: bool,
    },
    SummaryEnd,
    DetailsEnd,
    /// A footnote's number, where the text refers to it.
    Mark(usize),
    Note(usize),
    NoteEnd,
}

impl Piece {
    pub(super) fn text(text: &str) -> Self {
        Self::Markdown(Event::Text(clean(text).into()))
    }

    pub(super) fn maths(written: &Written, typed: &str, may_be_block: bool) -> Self {
        written.read(may_be_block).map_or_else(|fault| Self::BadMaths { typed: clean_line(typed), fault }, Self::Maths)
    }
}

pub(super) fn flat(pieces: &[Piece]) -> String {
    let (mut line, mut script_start) = (String::new(), 0);
    for piece in pieces {
        match piece {
            Piece::Markdown(Event::Text(text) | Event::Code(text)) => line.push_str(text),
            Piece::Markdown(Event::SoftBreak | Event::HardBreak) => line.push(' '),
            Piece::Maths(formula) => line.push_str(&formula.unicode),
            Piece::BadMaths { typed: text, .. } | Piece::Picture { description: text, .. } => line.push_str(text),
            Piece::Script(_) => script_start = line.len(),
            Piece::ScriptEnd(script) => {
                let inside = line.split_off(script_start);
                line.push_str(&scripted(&inside, *script));
            }
            _ => {}
        }
    }
    clean_line(&line)
}

/// What stands for a picture where it can't be shown: its description, or else its file's name.
pub(crate) fn picture_in_words(address: &str, description: &str) -> String {
    let name = if address.starts_with("data:") { "…" } else { address.rsplit(['/', '\\']).next().unwrap_or(address) };
    format!("[{}]", clean_line(if description.trim().is_empty() { name } else { description }))
}
