//! Problems in files, each with its place, cause and remedy.

mod render;

use std::ops::Range;
use std::sync::Arc;

use crate::base::limits;
use crate::base::order::Order;
use crate::base::text::{Text, t};

/// Bytes of a [`Source`].
pub(crate) type Span = Range<usize>;

/// A decoded file. Its lines and columns are those of the file as saved.
#[derive(Debug)]
pub(crate) struct Source {
    pub name: String,
    pub text: String,
    line_starts: Vec<usize>,
}

impl Source {
    pub fn new(name: &str, text: String) -> Arc<Self> {
        let breaks = text.match_indices('\n').map(|(at, _)| at + 1);
        let line_starts = std::iter::once(0).chain(breaks).collect();
        Arc::new(Self { name: name.to_owned(), text, line_starts })
    }

    /// The nearest character boundary at or before `offset`.
    pub fn clamp(&self, offset: usize) -> usize {
        (0..=offset.min(self.text.len())).rfind(|&at| self.text.is_char_boundary(at)).unwrap_or(0)
    }

    /// The text from `offset` on, but so little that a look at it for each of many aliases stays quick.
    pub fn nearby(&self, offset: usize) -> &str {
        const BYTES: usize = 2_000;
        &self.text[self.clamp(offset)..self.clamp(offset + BYTES)]
    }

    /// The number, from 1, and the bytes of the line that holds `offset`.
    pub fn line_at(&self, offset: usize) -> (usize, Span) {
        let number = self.line_starts.partition_point(|&start| start <= offset);
        let end = self.line_starts.get(number).map_or(self.text.len(), |next| next - 1);
        (number, self.line_starts[number - 1]..end)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug)]
pub(crate) struct Diagnostic {
    pub severity: Severity,
    pub message: Text,
    pub source: Arc<Source>,
    pub span: Span,
}

impl Diagnostic {
    /// An error about a file or folder as a whole.
    pub fn about_file(name: &str, message: Text) -> Self {
        Self { severity: Severity::Error, message, source: Source::new(name, String::new()), span: 0..0 }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The catalogue key doubles as the code that scripts see, so such keys are never renamed.
    pub fn code(&self) -> &'static str {
        match self.message {
            Text::Message(key, _) => key,
            _ => "problem",
        }
    }

    /// Line and column, from 1.
    pub fn place(&self) -> (usize, usize) {
        let offset = self.source.clamp(self.span.start);
        let (number, line) = self.source.line_at(offset);
        (number, self.source.text[line.start..offset].chars().count() + 1)
    }
}

/// Collects the problems of one file, so that a reader can go on after each.
pub(crate) struct Problems {
    pub source: Arc<Source>,
    pub room: Room,
    found: Vec<Diagnostic>,
    errors: usize,
}

/// What is left of a file's limits. A Markdown lesson's `step` blocks all draw on the same.
pub(crate) struct Room {
    /// For YAML's first pass, with aliases expanded.
    pub shapes: usize,
    /// For its second, which alone sees how long a number is.
    pub letters: usize,
    /// Once either has run out and said so, no more YAML is read.
    pub is_spent: bool,
    pub rules_work: u64,
}

impl Problems {
    pub fn new(source: Arc<Source>) -> Self {
        let room = Room {
            shapes: limits::FILE_BYTES,
            letters: limits::FILE_BYTES,
            is_spent: false,
            rules_work: limits::RULES_WORK,
        };
        Self { source, room, found: Vec::new(), errors: 0 }
    }

    pub fn error(&mut self, span: &Span, message: Text) {
        self.errors += 1;
        self.push(Severity::Error, span, message);
    }

    pub fn warn(&mut self, span: &Span, message: Text) {
        self.push(Severity::Warning, span, message);
    }

    /// Reports an error in place of the value that was being read.
    pub fn fail<T>(&mut self, span: &Span, message: Text) -> Option<T> {
        self.error(span, message);
        None
    }

    /// How many errors there have been, for a reader to tell whether its own part is sound.
    pub fn errors(&self) -> usize {
        self.errors
    }

    pub fn is_full(&self) -> bool {
        self.found.len() >= limits::PROBLEMS
    }

    fn push(&mut self, severity: Severity, span: &Span, message: Text) {
        if !self.is_full() {
            self.found.push(Diagnostic { severity, message, source: self.source.clone(), span: span.clone() });
        }
    }

    /// The problems in the order of the file. One that an alias repeats is listed once.
    pub fn finish(mut self) -> Vec<Diagnostic> {
        let full = self.is_full();
        self.found.order_by_key(|problem| problem.span.start);
        self.found.dedup_by(|a, b| a.span == b.span && a.message == b.message);
        if full && let Some(last) = self.found.last() {
            let severity = if self.errors > 0 { Severity::Error } else { Severity::Warning };
            let message = t!("too-many-problems", limit = limits::PROBLEMS);
            self.found.push(Diagnostic { severity, message, ..last.clone() });
        }
        self.found
    }
}
