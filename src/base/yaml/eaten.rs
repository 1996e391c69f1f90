//! Text that YAML drops or changes without a word.

use std::collections::HashSet;

use super::Entry;
use super::explain::odd_dash;
use super::scan::{Kind, Scan};
use crate::base::diagnostic::{Problems, Span};
use crate::base::text::t;

/// Warns of a leading `&word`, of backslashes, and of pasted bullets, whose items run together.
pub(super) fn warn(scan: &Scan, problems: &mut Problems) {
    let source = problems.source.clone();
    let spelt = |span: &Span| source.text.get(span.clone()).unwrap_or("");
    let aliases = scan.tokens.iter().filter(|token| token.kind == Kind::Alias);
    let used: HashSet<&str> = aliases.filter_map(|token| spelt(&token.span).get(1..)).collect();
    for (index, token) in scan.tokens.iter().enumerate() {
        let text = spelt(&token.span);
        match token.kind {
            Kind::Anchor if !used.contains(text.get(1..).unwrap_or("")) => {
                let next = scan.tokens.get(index + 1).filter(|next| next.kind == Kind::Plain);
                if next.is_some_and(|next| spelt(&(token.span.end..next.span.start)) == " ") {
                    problems.warn(&token.span, t!("unused-anchor", word = text));
                }
            }
            Kind::Quoted if text.starts_with('"') => {
                if let Some(at) = surprising_escape(text) {
                    let start = token.span.start + at;
                    problems.warn(&(start..start + 2), t!("backslash-escape", escape = &text[at..at + 2]));
                }
            }
            Kind::Plain => {
                if let Some((span, message)) = odd_dash(&source, token.span.start) {
                    problems.warn(&span, message);
                }
            }
            _ => {}
        }
    }
}

/// Where `"C:\new"` or `"2 \times 3"` loses a letter. A `\n` elsewhere is taken as meant.
fn surprising_escape(quoted: &str) -> Option<usize> {
    let mut characters = quoted.char_indices();
    while let Some((at, character)) = characters.next() {
        if character == '\\' {
            let (_, escaped) = characters.next()?;
            let mut before = quoted[..at].chars().rev();
            let after_drive = before.next() == Some(':') && before.nth(1).is_some_and(|c| !c.is_alphabetic());
            if "abtvfrNLP".contains(escaped) || (escaped == 'n' && after_drive) {
                return Some(at);
            }
        }
    }
    None
}

impl Entry {
    /// Outside a `|` block, a Markdown heading under this key is a comment.
    pub fn warn_of_lost_headings(&self, problems: &mut Problems) {
        let source = problems.source.clone();
        let (_, line) = source.line_at(self.key_span.start);
        let column = self.key_span.start - line.start;
        // Only a key that leads its line has lines of its own under it.
        if !source.text[line.start..self.key_span.start].chars().all(|lead| " -".contains(lead)) {
            return;
        }
        let is_literal = source.nearby(self.node.span.start).starts_with(['|', '>', '"', '\'']);
        let mut start = if is_literal { source.line_at(self.node.span.end).1.end.max(line.end) } else { line.end };
        for text in source.nearby(start).split_inclusive('\n') {
            let (indent, words) = (text.len() - text.trim_start().len(), text.trim());
            if !words.is_empty() && indent <= column {
                break;
            }
            // One far to the right goes on from a comment beside the key.
            if words.starts_with('#') && indent <= column + 8 {
                problems.warn(&(start + indent..start + indent + words.len()), t!("heading-read-as-comment"));
            }
            start += text.len();
        }
    }
}
