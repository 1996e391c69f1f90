//! Footnotes and link definitions, by their labels. A footnote's begins with `^`.

use std::ops::Range;

use pulldown_cmark::{Event, Tag};

use super::code::without_html_blocks;
use super::parser;
use crate::base::order::Order;

/// As Markdown compares them.
pub(crate) fn label(typed: &str) -> String {
    typed.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

/// What a text with no comments defines, in order, with the bytes of each definition.
pub(crate) fn definitions(text: &str) -> Vec<(String, Range<usize>)> {
    if !text.contains("]:") {
        return Vec::new();
    }
    let text = without_html_blocks(text);
    let parser = parser(&text);
    let mut found: Vec<_> =
        parser.reference_definitions().iter().map(|(name, link)| (label(name), link.span.clone())).collect();
    for (event, range) in parser.into_offset_iter() {
        if let Event::Start(Tag::FootnoteDefinition(name)) = event {
            found.push((format!("^{}", label(&name)), range));
        }
    }
    found.order_by_key(|(_, range)| range.start);
    found
}

/// All that a text has in square brackets, which includes every label that it refers to.
pub(crate) fn mentions(text: &str) -> Vec<String> {
    let mut labels = Vec::new();
    for (at, _) in text.match_indices('[') {
        let inside = &text[at + 1..];
        let Some(end) = inside.find(['[', ']']).filter(|&end| inside[end..].starts_with(']')) else { continue };
        let leads = text[..at].trim_end_matches(' ').chars().next_back().is_none_or(|last| last == '\n');
        if !(leads && inside[end..].starts_with("]:")) {
            labels.push(label(&inside[..end]));
        }
    }
    labels
}

/// Whether a text with no comments would show nothing.
pub(crate) fn only_defines(text: &str) -> bool {
    let mut note_end = 0;
    parser(text).into_offset_iter().all(|(event, range)| {
        if let Event::Start(Tag::FootnoteDefinition(_)) = event {
            note_end = note_end.max(range.end);
        }
        range.start < note_end
    })
}
