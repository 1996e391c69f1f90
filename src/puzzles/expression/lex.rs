//! Splits an expression into numbers, words and signs.

use std::ops::Range;

use crate::base::limits;
use crate::base::text::{Text, fold, t};

#[derive(Debug)]
pub(crate) struct SyntaxError {
    /// Bytes of the expression's own text.
    pub span: Range<usize>,
    pub message: Text,
}

/// They are never names.
pub(crate) const OPERATOR_WORDS: [&str; 7] = ["or", "and", "not", "div", "или", "и", "не"];

/// Whether a folded word has a meaning of its own, and so can't name a piece or a family's value.
pub(crate) fn is_keyword(word: &str) -> bool {
    OPERATOR_WORDS.contains(&word) || ["pieces", "sum", "max", "min", "piece", "below"].contains(&word)
}

/// Each spelling and the sign that it stands for, longest first. Pasted text brings `×` and `−`.
const SIGNS: [(&str, &str); 28] = [
    ("==", "=="),
    ("!=", "!="),
    ("<>", "!="),
    ("<=", "<="),
    (">=", ">="),
    ("=", "=="),
    ("≠", "!="),
    ("≤", "<="),
    ("≥", ">="),
    ("<", "<"),
    (">", ">"),
    ("+", "+"),
    ("-", "-"),
    ("−", "-"),
    ("–", "-"),
    ("*", "*"),
    ("×", "*"),
    ("·", "*"),
    ("/", "/"),
    ("÷", "/"),
    ("%", "%"),
    ("^", "^"),
    ("⋅", "*"),
    ("—", "-"),
    (",", ","),
    ("(", "("),
    (")", ")"),
    (".", "."),
];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    Number(i64),
    /// Folded.
    Word(String),
    Sign(&'static str),
}

pub(super) fn lex(text: &str) -> Result<Vec<(Token, Range<usize>)>, SyntaxError> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let start = text.len() - rest.len();
        let run = |wanted: fn(char) -> bool| &rest[..rest.find(|c| !wanted(c)).unwrap_or(rest.len())];
        let (spelt, token) = if first.is_ascii_digit() {
            let digits = run(|c| c.is_ascii_digit());
            (digits, digits.parse().map(Token::Number).map_err(|_| t!("overflow")))
        } else if first.is_alphabetic() {
            let word = run(is_name_character);
            (word, Ok(Token::Word(fold(word))))
        } else if let Some(&(spelt, sign)) = SIGNS.iter().find(|(spelt, _)| rest.starts_with(spelt)) {
            (spelt, Ok(Token::Sign(sign)))
        } else {
            let spelt = &rest[..first.len_utf8()];
            (spelt, Err(t!("unexpected-in-expression", found = spelt)))
        };
        let span = start..start + spelt.len();
        if tokens.len() == limits::EXPRESSION_PARTS {
            return Err(SyntaxError { span, message: t!("expression-too-long", limit = limits::EXPRESSION_PARTS) });
        }
        tokens.push((token.map_err(|message| SyntaxError { span: span.clone(), message })?, span));
        rest = rest[spelt.len()..].trim_start();
    }
    Ok(tokens)
}

/// What may follow a name's first letter. Combining marks are part of words in many scripts.
pub(crate) fn is_name_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || unicode_normalization::char::is_combining_mark(character)
}

/// Each name in an expression, with its offset.
pub(crate) fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let runs = text.split(|sign| !is_name_character(sign));
    let words = runs.map(|run| run.trim_start_matches(|sign: char| sign.is_ascii_digit()));
    words.filter(|word| !word.is_empty()).map(move |word| (word.as_ptr().addr() - text.as_ptr().addr(), word))
}
