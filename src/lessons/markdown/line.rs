//! Pieces as one line of plain text.

use pulldown_cmark::Event;

use super::maths::scripted;
use super::pieces::{Piece, line_pieces};
use crate::base::text::clean_line;

/// A one-line text such as a choice: its maths is worked into Unicode, and `2*3*4`, `1.` or `a_b_c` stay as typed.
pub(crate) fn inline(source: &str) -> String {
    flat(&line_pieces(source))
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
