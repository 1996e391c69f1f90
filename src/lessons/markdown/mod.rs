//! The Markdown of lessons: read into pieces that every face shares, and laid out in rows for terminals.

mod asterisks;
mod blocks;
mod code;
mod comments;
mod foreign;
mod labels;
mod mask;
mod maths;
mod piece;
mod stream;
mod table;
mod tags;
#[cfg(test)]
mod tests;
mod wrap;

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

pub(crate) use blocks::render;
pub(crate) use code::without_html_blocks;
pub(crate) use comments::{Uncommented, uncommented};
pub(crate) use foreign::{Foreign, foreign_lines, unread_links};
pub(crate) use labels::{definitions, label, mentions, only_defines};
pub(crate) use maths::{Fault, LONGEST_FORMULA};
pub(crate) use piece::{Piece, picture_in_words};
pub(crate) use stream::{inline, line_pieces, pieces};
pub(crate) use tags::Script;
pub(crate) use wrap::wrap;

use crate::base::limits;
use crate::base::order::Order;

/// How a run of text looks; a face decides what each of these means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Look {
    pub strong: bool,
    pub emphasis: bool,
    pub struck: bool,
    pub code: bool,
    pub heading: bool,
    pub link: bool,
    /// Bullets, rules and other furniture.
    pub faint: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub text: String,
    pub look: Look,
}

pub(crate) type Row = Vec<Run>;

impl Run {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), look: Look::default() }
    }

    fn faint(text: impl Into<String>) -> Self {
        Self { text: text.into(), look: Look { faint: true, ..Look::default() } }
    }
}

/// The blocks and spans of the dialect. To show a text, use [`pieces`], which adds the rest.
pub(crate) fn parser(source: &str) -> Parser<'_> {
    Parser::new_ext(source, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_FOOTNOTES)
}

/// Whether a page keeps a link to this address. No other can work there, or is safe.
pub(crate) fn is_web_or_mail(address: &str) -> bool {
    let scheme = address.split_once(':').map(|(scheme, _)| scheme.to_lowercase());
    matches!(scheme.as_deref(), Some("http" | "https" | "mailto"))
}

/// Unwrapped plain lines, for line mode.
pub(crate) fn plain(source: &str) -> Vec<String> {
    let text = |row: Row| row.into_iter().map(|run| run.text).collect::<String>().trim_end().to_owned();
    render(source, None).into_iter().map(text).collect()
}

/// Where `{{` opens no placeholder, in order: code, comments and the braces of TeX. Or else where it nests too deeply.
pub(crate) fn code_ranges(source: &str) -> Result<Vec<Range<usize>>, usize> {
    let uncommented = uncommented(source);
    let mut ranges = Vec::new();
    let mut depth = 0;
    for (event, range) in parser(&without_html_blocks(&uncommented.text)).into_offset_iter() {
        // A list with its items is one level, and the paragraph at the bottom is none.
        match &event {
            Event::Start(Tag::Item | Tag::Paragraph) => {}
            Event::End(TagEnd::Item | TagEnd::Paragraph) => {}
            Event::Start(_) if depth == limits::NESTING => return Err(uncommented.origin(range).start),
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
        if matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_))) {
            ranges.push(range);
        }
    }
    let code = code::Code(ranges);
    let braces = maths::double_braces(&uncommented.text, &code);
    let mut ranges: Vec<_> = code.0.into_iter().chain(braces).map(|range| uncommented.origin(range)).collect();
    ranges.extend(uncommented.cuts);
    ranges.order_by_key(|range| range.start);
    ranges.dedup_by(|later, earlier| later.end <= earlier.end);
    Ok(ranges)
}
