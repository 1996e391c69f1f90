//! Takes maths and tags out of a text before Markdown reads it, and leaves a numbered stand-in for each.

use super::asterisks;
use super::code::{Code, is_escaped};
use super::maths::{self, Written};
use super::tags::{self, Known};

/// Unicode keeps these for a program's own use.
const OPEN: char = '\u{fdd0}';
const CLOSE: char = '\u{fdd1}';
const ASTERISK: char = '\u{fdd2}';

pub(super) enum Hidden {
    Maths(Written),
    Tag(Known),
}

pub(super) enum Part<'a> {
    Words(String),
    Hidden { what: &'a Hidden, typed: &'a str },
}

#[derive(Default)]
pub(super) struct Masked {
    pub text: String,
    /// Each with its spelling.
    hidden: Vec<(Hidden, String)>,
}

impl Masked {
    /// For a text that Markdown will read.
    pub fn blocks(source: &str) -> Self {
        let mut masked = Self::new(source, true);
        masked.text = asterisks::protect(&masked.text, ASTERISK);
        masked
    }

    /// For one line, in which there are no blocks.
    pub fn line(source: &str) -> Self {
        Self::new(source, false)
    }

    fn new(source: &str, has_blocks: bool) -> Self {
        let source = &source.replace([OPEN, CLOSE, ASTERISK], "\u{fffd}");
        let code = Code::find(source);
        let (mut masked, mut taken, mut in_summary) = (Self::default(), 0, false);
        for (at, sign) in source.match_indices(['$', '\\', '<', '!']) {
            let is_second_backslash = sign == "\\" && source[..at].ends_with('\\');
            if at < taken || is_second_backslash || code.holds(at) || is_escaped(source, at) {
                continue;
            }
            let found = match sign {
                "<" => tags::read(&source[at..]).map(|(tag, length)| (Hidden::Tag(tag), length)),
                "!" => tags::embedded_picture(&source[at..])
                    .or_else(|| tags::spaced_picture(&source[at..]))
                    .map(|(tag, length)| (Hidden::Tag(tag), length)),
                _ => maths::read(source, at).map(|(maths, length)| (Hidden::Maths(maths), length)),
            };
            let Some((hidden, mut length)) = found else { continue };
            // A fold stands at the margin, with its summary as a paragraph, wherever it was typed.
            let (before, after) = match &hidden {
                _ if !has_blocks => ("", ""),
                Hidden::Tag(Known::Details { .. }) => {
                    let rest = source[at + length..].trim_start();
                    in_summary = false;
                    if let Some((Known::Summary, summary)) = tags::read(rest) {
                        length = source.len() - rest[summary..].trim_start().len() - at;
                        in_summary = true;
                    }
                    ("\n\n", if in_summary { "" } else { "\n\n" })
                }
                Hidden::Tag(Known::DetailsEnd) => ("\n\n", "\n\n"),
                Hidden::Tag(Known::SummaryEnd) if std::mem::take(&mut in_summary) => {
                    masked.text.extend([&source[taken..at], "\n\n"]);
                    taken = at + length;
                    continue;
                }
                _ => ("", ""),
            };
            let stand_in = format!("{OPEN}{}{CLOSE}", masked.hidden.len());
            masked.text.extend([&source[taken..at], before, &stand_in, after]);
            taken = at + length;
            masked.hidden.push((hidden, source[at..taken].to_owned()));
        }
        masked.text.push_str(&source[taken..]);
        masked
    }

    /// A stretch of the masked text, as words and what stands between them.
    pub fn parts(&self, text: &str) -> Vec<Part<'_>> {
        let mut parts = Vec::new();
        for (index, mut words) in text.split(OPEN).enumerate() {
            if index > 0
                && let Some((number, rest)) = words.split_once(CLOSE)
                && let Some((what, typed)) = number.parse().ok().and_then(|number: usize| self.hidden.get(number))
            {
                parts.push(Part::Hidden { what, typed });
                words = rest;
            }
            if !words.is_empty() {
                parts.push(Part::Words(words.replace(ASTERISK, "*")));
            }
        }
        parts
    }

    /// A stretch of the masked text as it was typed, for code and addresses.
    pub fn typed(&self, text: &str) -> String {
        let typed = |part| match part {
            Part::Words(words) => words,
            Part::Hidden { typed, .. } => typed.to_owned(),
        };
        self.parts(text).into_iter().map(typed).collect()
    }
}

/// Whether `text` could be made to stand for something that it doesn't hold, as `&#xfdd0;` would.
pub(super) fn is_stand_in(text: &str) -> bool {
    text.contains([OPEN, CLOSE])
}
