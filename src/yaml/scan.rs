//! A quick pass over the text before serde_yaml sees it.
//!
//! serde_yaml gives no place for multi-line values, takes minutes over deep brackets, and names no
//! cause for the commonest slips. This pass finds those. It decides nothing about meaning.

use crate::diagnostic::Span;
use crate::limits;
use crate::text::{Text, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Plain,
    Quoted,
    Block,
    Anchor,
    Alias,
}

#[derive(Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Default)]
pub(super) struct Scan {
    pub tokens: Vec<Token>,
    /// Reasons not to parse at all.
    pub refusals: Vec<(Span, Text)>,
    /// Likely causes, to be told only if parsing fails.
    pub suspects: Vec<(Span, Text)>,
}

struct Scanner<'a> {
    text: &'a [u8],
    base: usize,
    at: usize,
    line_start: usize,
    /// Where each open bracket is.
    brackets: Vec<usize>,
    /// The column of the key or dash that the next value belongs to.
    owner: Option<usize>,
    /// Where the value of a key on this line begins, once the key is passed.
    value_start: Option<usize>,
    scan: Scan,
}

pub(super) fn scan(text: &str, base: usize) -> Scan {
    let mut scanner = Scanner {
        text: text.as_bytes(),
        base,
        at: 0,
        line_start: 0,
        brackets: Vec::new(),
        owner: None,
        value_start: None,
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
            match byte {
                b'\n' => {
                    self.at += 1;
                    self.begin_line();
                }
                b' ' | b'\t' => self.at += 1,
                b'#' => self.at = self.line_end(self.at),
                b'[' | b'{' if self.brackets.len() >= limits::NESTING => {
                    let message = t!("too-deep", limit = limits::NESTING);
                    return self.scan.refusals.push((self.span(self.at, self.at + 1), message));
                }
                b'[' | b'{' => self.open_bracket(),
                b']' | b'}' => {
                    self.brackets.pop();
                    self.at += 1;
                }
                b',' if self.in_flow() => self.at += 1,
                b'-' | b'?' if ends_word => {
                    self.owner = Some(self.at - self.line_start);
                    self.at += 1;
                }
                b':' if ends_word || self.in_flow() => self.colon(),
                b'"' | b'\'' => self.quoted(byte),
                b'|' | b'>' if !self.in_flow() => self.block(),
                b'&' => self.word(Some(Kind::Anchor)),
                b'*' => self.word(Some(Kind::Alias)),
                b'!' => self.word(None),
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
        self.value_start = None;
        let end = self.at + self.count_from(self.at, |byte| matches!(byte, b' ' | b'\t'));
        if self.text[self.at..end].contains(&b'\t') && !self.in_flow() {
            self.scan.suspects.push((self.span(self.at, end), t!("tab-indent")));
        }
        if self.text[self.at..].starts_with(b"---") && self.is_space(self.at + 3) {
            if !self.scan.tokens.is_empty() {
                self.scan.refusals.push((self.span(self.at, self.at + 3), t!("several-documents")));
            }
            self.at += 3;
        }
    }

    fn open_bracket(&mut self) {
        if self.text[self.at..].starts_with(b"{{") && !self.text[self.at + 2..].starts_with(b"{") {
            self.scan.refusals.push((self.span(self.at, self.at + 2), t!("unquoted-placeholder")));
        }
        self.brackets.push(self.at);
        self.at += 1;
    }

    fn colon(&mut self) {
        if !self.in_flow() {
            if self.value_start.is_some() {
                self.scan.suspects.push((self.span(self.at, self.at + 1), t!("unquoted-colon")));
                self.at = self.line_end(self.at);
                return;
            }
            let indent = self.count_from(self.line_start, |byte| matches!(byte, b' ' | b'-'));
            self.owner = Some(indent);
            self.value_start = Some(self.at + 1);
        }
        self.at += 1;
    }

    fn word(&mut self, kind: Option<Kind>) {
        let start = self.at;
        self.at += 1 + self.count_from(start + 1, |byte| !byte.is_ascii_whitespace() && !b",[]{}".contains(&byte));
        if let Some(kind) = kind {
            self.push(kind, start, self.at);
        }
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

    /// The first character of the next line with anything on it, if that line belongs to this value.
    fn continuation(&self, line_end: usize) -> Option<usize> {
        let next = line_end + self.count_from(line_end, |byte| byte.is_ascii_whitespace());
        let line_start = self.text[..next].iter().rposition(|&byte| byte == b'\n')? + 1;
        let indent = self.count_from(line_start, |byte| byte == b' ');
        let deeper = self.owner.is_some_and(|owner| indent > owner);
        (next < self.text.len() && (deeper || self.in_flow())).then_some(next)
    }

    fn block(&mut self) {
        let start = self.at;
        self.at = self.line_end(start);
        while let Some(next) = self.continuation(self.at) {
            self.at = self.line_end(next);
        }
        self.push(Kind::Block, start, self.at);
    }

    fn plain(&mut self) {
        let start = self.at;
        self.at += 1;
        let mut end = self.at;
        while let Some(&byte) = self.text.get(self.at) {
            match byte {
                b':' if self.is_space(self.at + 1) => break,
                b'#' if self.is_space(self.at - 1) => break,
                b',' | b'[' | b']' | b'{' | b'}' if self.in_flow() => break,
                b'\n' => match self.continuation(self.at) {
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
