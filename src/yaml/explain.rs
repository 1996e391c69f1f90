//! Puts serde_yaml's failures, and the text that it drops in silence, into a teacher's words.

use std::collections::HashSet;

use super::scan::{Kind, Scan};
use super::tree::{TOO_DEEP, TOO_LARGE};
use crate::diagnostic::{Problems, Source, Span};
use crate::limits;
use crate::text::{Text, t};

pub(super) fn failure(error: &serde_yaml::Error, base: usize, scan: &Scan, problems: &mut Problems) {
    let source = problems.source.clone();
    let at = (base + error.location().map_or(0, |place| place.index())).min(source.text.len());
    let said = error.to_string();
    let (span, message) = if said.contains(TOO_DEEP) || said.contains("recursion limit") {
        (at..at + 1, t!("too-deep", limit = limits::NESTING))
    } else if said.contains(TOO_LARGE) || said.contains("repetition limit") {
        (at..at + 1, t!("aliases-too-large"))
    } else {
        cause(&said, at, scan, &source)
    };
    problems.error(&span, message);
}

fn cause(said: &str, at: usize, scan: &Scan, source: &Source) -> (Span, Text) {
    let (_, line) = source.line_at(at);
    let text = &source.text[line.clone()];
    if said.contains("escape") || said.contains("hexadecimal") {
        return (at..at + 1, t!("bad-escape"));
    }
    let indent = text.len() - text.trim_start().len();
    if text[..indent].contains('\t') {
        return (line.start..line.start + indent, t!("tab-indent"));
    }
    if let Some(suspect) =
        scan.suspects.iter().filter(|(span, _)| span.start <= line.end).max_by_key(|(span, _)| span.start)
    {
        return suspect.clone();
    }
    // A value that runs over several lines swallows the key at which parsing then fails.
    let runs_on = scan.tokens.iter().find(|token| token.span.start < line.start && token.span.end > line.start);
    if let Some(token) = runs_on.filter(|token| token.kind == Kind::Quoted) {
        return (token.span.start..token.span.start + 1, t!("unclosed-quote"));
    }
    if let Some(found) = glued_key(source, runs_on.map_or(at, |token| token.span.start)) {
        return found;
    }
    let value = text
        .split_once(": ")
        .map(|(_, value)| value)
        .or(text.trim_start().strip_prefix("- "))
        .unwrap_or("")
        .trim_start();
    let value_start = line.end - value.len();
    if let Some(sign) = value.chars().next().filter(|sign| at >= value_start && "*&!|>'\"%@`[{-?,".contains(*sign)) {
        return (value_start..value_start + 1, t!("needs-quotes", sign = sign.to_string()));
    }
    if said.contains("could not find expected ':'") {
        let before = scan.tokens.iter().rfind(|token| token.span.start < at).map_or(at, |token| token.span.start);
        return glued_key(source, before).unwrap_or((before..before + 1, t!("stray-line")));
    }
    if said.contains("while parsing a block") || said.contains("not allowed in this context") {
        return (line.start + indent..line.end, t!("bad-indent"));
    }
    let detail = said.split(" at line ").next().unwrap_or(said);
    (at..at + 1, t!("bad-yaml", detail = detail))
}

/// `title:Jugs`, on the line that holds `at`.
fn glued_key(source: &Source, at: usize) -> Option<(Span, Text)> {
    let (_, line) = source.line_at(at);
    let text = source.text[line.clone()].trim_start_matches([' ', '-']);
    let (key, value) = text.split_once(':')?;
    let glued = key.chars().all(char::is_alphabetic) && value.starts_with(|next: char| !next.is_whitespace());
    let colon = line.end - value.len() - 1;
    glued.then(|| (colon..colon + 1, t!("space-after-colon", key = key)))
}

/// Warns of a leading `&word` and of backslashes, which YAML acts on without a word.
pub(super) fn eaten_text(scan: &Scan, problems: &mut Problems) {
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
