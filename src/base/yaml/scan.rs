//! A quick pass over the text before serde_yaml sees it.
//!
//! serde_yaml gives no place for multi-line values, takes minutes over deep brackets, and names no
//! cause for the commonest slips. This pass finds those. It decides nothing about meaning, but must agree
//! with libyaml on where each token ends, or brackets could hide from it in what it takes for text.
//!
//! A stricter parser can't do this job. It stops at files that libyaml reads, such as a list that runs on to a line
//! with less indentation, and its events leave out comments and the place where an unclosed bracket opened.

use crate::base::diagnostic::Span;
use crate::base::limits;
use crate::base::text::{Text, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Plain,
    Quoted,
    Block,
    Anchor,
    Alias,
    Tag,
}

#[derive(Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Default)]
pub(super) struct Scan {
    pub tokens: Vec<Token>,
    pub comments: Vec<Span>,
    /// Reasons not to parse at all.
    pub refusals: Vec<(Span, Text)>,
    /// Likely causes, to be told only if parsing fails.
    pub suspects: Vec<(Span, Text)>,
}

/// All that libyaml takes in the name of an anchor.
const NAME_BYTES: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

impl Scan {
    /// The text with a Latin letter for each other byte of an anchor's name, so that every place holds.
    pub fn with_latin_names(&self, text: &str, base: usize) -> String {
        let mut bytes = text.as_bytes().to_vec();
        for name in self.tokens.iter().filter(|token| matches!(token.kind, Kind::Anchor | Kind::Alias)) {
            for byte in bytes[name.span.start - base..name.span.end - base].iter_mut().filter(|byte| !byte.is_ascii()) {
                *byte = NAME_BYTES[usize::from(*byte % 64)];
            }
        }
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

struct Scanner<'a> {
    text: &'a [u8],
    base: usize,
    at: usize,
    line_start: usize,
    /// Where each open bracket is.
    brackets: Vec<usize>,
    /// The column of each key or dash that is still open.
    indents: Vec<usize>,
    /// Where what may prove to be a key begins on this line.
    key_start: Option<usize>,
    /// Whether this line's key is passed, so that one more colon is a slip.
    in_value: bool,
    scan: Scan,
}

pub(super) fn scan(text: &str, base: usize) -> Scan {
    let mut scanner = Scanner {
        text: text.as_bytes(),
        base,
        at: 0,
        line_start: 0,
        brackets: Vec::new(),
        indents: Vec::new(),
        key_start: None,
        in_value: false,
        scan: Scan::default(),
    };
    scanner.run();
    scanner.scan
}

impl Scanner<'_> {
    fn run(&mut self) {
        self.begin_line();
        while let Some(&byte) = self.text.get(self.at) {
            let ends_word = self.is_space(self.at + 1);
            let is_sign = matches!(byte, b'-' | b'?' | b':') && ends_word;
            if !b"\n \t#".contains(&byte) && !self.in_flow() {
                let column = self.at - self.line_start;
                self.indents.truncate(self.indents.partition_point(|&indent| indent <= column));
                self.key_start = self.key_start.or((!is_sign).then_some(self.at));
            }
            match byte {
                b'\n' => {
                    self.at += 1;
                    self.begin_line();
                }
                b' ' | b'\t' => self.at += 1,
                b'#' => {
                    self.scan.comments.push(self.span(self.at, self.line_end(self.at)));
                    self.at = self.line_end(self.at);
                }
                b'%' if self.at == self.line_start => self.at = self.line_end(self.at),
                b'[' | b'{' if self.brackets.len() >= limits::NESTING => return self.too_deep(),
                _ if self.indents.len() > limits::NESTING => return self.too_deep(),
                b'[' | b'{' => self.open_bracket(),
                b']' | b'}' => self.close_bracket(byte),
                b',' | b'?' | b':' if self.in_flow() => self.at += 1,
                b':' if is_sign => self.colon(),
                _ if is_sign => {
                    self.open_block(self.at);
                    self.at += 1;
                }
                b'"' | b'\'' => self.quoted(byte),
                b'|' | b'>' if !self.in_flow() => self.block(),
                b'&' => self.name(Kind::Anchor),
                b'*' => self.name(Kind::Alias),
                b'!' => self.tag(),
                _ => self.plain(),
            }
        }
        if let Some(&open) = self.brackets.first() {
            self.scan.suspects.push((self.span(open, open + 1), t!("unclosed-bracket")));
        }
    }

    fn span(&self, start: usize, end: usize) -> Span {
        self.base + start..self.base + end
    }

    fn push(&mut self, kind: Kind, start: usize, end: usize) {
        self.scan.tokens.push(Token { kind, span: self.span(start, end) });
    }

    fn too_deep(&mut self) {
        self.scan.refusals.push((self.span(self.at, self.at + 1), t!("too-deep", limit = limits::NESTING)));
    }

    fn in_flow(&self) -> bool {
        !self.brackets.is_empty()
    }

    fn is_space(&self, at: usize) -> bool {
        self.text.get(at).is_none_or(u8::is_ascii_whitespace)
    }

    fn count_from(&self, at: usize, wanted: impl Fn(u8) -> bool) -> usize {
        self.text[at..].iter().take_while(|&&byte| wanted(byte)).count()
    }

    fn line_end(&self, from: usize) -> usize {
        from + self.count_from(from, |byte| byte != b'\n')
    }

    fn begin_line(&mut self) {
        self.line_start = self.at;
        (self.key_start, self.in_value) = (None, false);
        let end = self.at + self.count_from(self.at, |byte| matches!(byte, b' ' | b'\t'));
        if self.text[self.at..end].contains(&b'\t') && !self.in_flow() {
            self.scan.suspects.push((self.span(self.at, end), t!("tab-indent")));
        }
        if self.is_document_marker(self.at) {
            if !self.scan.tokens.is_empty() {
                self.scan.refusals.push((self.span(self.at, self.at + 3), t!("several-documents")));
            }
            self.at += 3;
        }
    }

    fn is_document_marker(&self, at: usize) -> bool {
        matches!(self.text.get(at..at + 3), Some(b"---" | b"...")) && self.is_space(at + 3)
    }

    fn open_block(&mut self, at: usize) {
        let column = at.saturating_sub(self.line_start);
        if !self.in_flow() && self.indents.last().is_none_or(|&indent| indent < column) {
            self.indents.push(column);
        }
    }

    /// The least indentation of a line that goes on with the present value.
    fn inner_indent(&self) -> usize {
        self.indents.last().map_or(0, |indent| indent + 1)
    }

    fn open_bracket(&mut self) {
        let repeated = self.brackets.last().is_some_and(|&last| last + 1 == self.at && self.text[last] == b'{');
        if !repeated && self.text[self.at..].starts_with(b"{{") && !self.text[self.at + 2..].starts_with(b"{") {
            self.scan.refusals.push((self.span(self.at, self.at + 2), t!("unquoted-placeholder")));
        }
        self.brackets.push(self.at);
        self.at += 1;
    }

    fn close_bracket(&mut self, close: u8) {
        if let Some(open) = self.brackets.pop().filter(|&open| (self.text[open] == b'[') != (close == b']')) {
            self.scan.suspects.push((self.span(open, open + 1), t!("unclosed-bracket")));
        }
        self.at += 1;
    }

    fn colon(&mut self) {
        if self.in_value {
            self.scan.suspects.push((self.span(self.at, self.at + 1), t!("unquoted-colon")));
            self.at = self.line_end(self.at);
            return;
        }
        self.in_value = self.key_start.is_some();
        self.open_block(self.key_start.unwrap_or(self.at));
        self.at += 1;
    }

    fn name(&mut self, kind: Kind) {
        let start = self.at;
        self.at += 1 + self.count_from(start + 1, |byte| !byte.is_ascii() || NAME_BYTES.contains(&byte));
        self.push(kind, start, self.at);
    }

    fn tag(&mut self) {
        let start = self.at;
        let verbatim = self.text[start..].starts_with(b"!<");
        let ends: &[u8] = if verbatim { b">" } else { b",[]{}" };
        self.at += self.count_from(start, |byte| !byte.is_ascii_whitespace() && !ends.contains(&byte));
        self.at += usize::from(self.text.get(self.at) == Some(&b'>'));
        self.push(Kind::Tag, start, self.at);
    }

    fn quoted(&mut self, quote: u8) {
        let start = self.at;
        self.at += 1;
        loop {
            match self.text.get(self.at) {
                None => {
                    self.at = self.text.len();
                    self.scan.suspects.push((self.span(start, start + 1), t!("unclosed-quote")));
                    break;
                }
                Some(b'\\') if quote == b'"' => self.at += 2,
                Some(b'\'') if quote == b'\'' && self.text.get(self.at + 1) == Some(&b'\'') => self.at += 2,
                Some(&byte) => {
                    self.at += 1;
                    if byte == quote {
                        break;
                    }
                }
            }
        }
        self.push(Kind::Quoted, start, self.at);
    }

    /// The first character of the next line with anything on it, if that line is indented enough.
    fn continuation(&self, line_end: usize, least_indent: usize) -> Option<usize> {
        let (next, indent) = self.next_line(line_end)?;
        (indent >= least_indent && !(indent == 0 && self.is_document_marker(next))).then_some(next)
    }

    /// Where the next line with anything on it has its first character, and the spaces that it begins with.
    fn next_line(&self, line_end: usize) -> Option<(usize, usize)> {
        let next = line_end + self.count_from(line_end, |byte| byte.is_ascii_whitespace());
        let line_start = line_end + self.text[line_end..next].iter().rposition(|&byte| byte == b'\n')? + 1;
        (next < self.text.len()).then(|| (next, self.count_from(line_start, |byte| byte == b' ')))
    }

    fn block(&mut self) {
        let start = self.at;
        self.at = self.line_end(start);
        let header = self.text[start + 1..self.at].iter().find(|byte| !b"+-".contains(byte));
        let least = self.inner_indent().max(1);
        let indent = match header {
            Some(digit @ b'1'..=b'9') => least + usize::from(digit - b'1'),
            _ => self.next_line(self.at).map_or(least, |(_, indent)| indent.max(least)),
        };
        while let Some(next) = self.continuation(self.at, indent) {
            self.at = self.line_end(next);
        }
        self.push(Kind::Block, start, self.at);
    }

    fn plain(&mut self) {
        let start = self.at;
        self.at += 1;
        let mut end = self.at;
        let indent = if self.in_flow() { 0 } else { self.inner_indent() };
        while let Some(&byte) = self.text.get(self.at) {
            match byte {
                b':' if self.is_space(self.at + 1) => break,
                b'#' if self.is_space(self.at - 1) => break,
                b',' | b'[' | b']' | b'{' | b'}' if self.in_flow() => break,
                b'\n' => match self.continuation(self.at, indent) {
                    Some(next) => self.at = next,
                    None => break,
                },
                b' ' | b'\t' => self.at += 1,
                _ => {
                    self.at += 1;
                    end = self.at;
                }
            }
        }
        self.push(Kind::Plain, start, end);
    }
}
