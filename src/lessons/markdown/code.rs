//! Where a text is code, in which no other sign means anything.

use std::ops::Range;

use pulldown_cmark::{Event, Tag};

use super::{parser, tags};

#[derive(Default)]
pub(super) struct Code(pub Vec<Range<usize>>);

impl Code {
    pub fn find(source: &str) -> Self {
        let text = without_html_blocks(source);
        let events = parser(&text).into_offset_iter();
        let code = events.filter(|(event, _)| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_))));
        Self(code.map(|(_, range)| range).collect())
    }

    pub fn holds(&self, at: usize) -> bool {
        self.0.get(self.0.partition_point(|range| range.end <= at)).is_some_and(|range| range.start <= at)
    }
}

/// The same text, byte for byte, but that a comment or a tag of ours no longer swallows the lines under it.
pub(crate) fn without_html_blocks(source: &str) -> String {
    let mut text = String::with_capacity(source.len());
    for (at, character) in source.char_indices() {
        let is_ours = character == '<' && (source[at..].starts_with("<!--") || tags::read(&source[at..]).is_some());
        text.push(if is_ours { '(' } else { character });
    }
    text
}

pub(super) fn is_escaped(source: &str, at: usize) -> bool {
    source[..at].bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1
}
