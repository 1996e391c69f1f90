//! Tells maths from prices and from brackets that are merely escaped.

use std::ops::Range;

use super::Written;
use crate::lessons::markdown::code::Code;

const TEX_SIGNS: [char; 9] = ['\\', '^', '_', '=', '+', '<', '>', '{', '*'];

/// The maths that opens at `at`, and its length with its signs.
pub(in crate::lessons::markdown) fn read(source: &str, at: usize) -> Option<(Written, usize)> {
    let signs = [("$$", "$$"), ("$", "$"), ("\\(", "\\)"), ("\\[", "\\]")];
    let (open, close) = signs.into_iter().find(|(open, _)| source[at..].starts_with(open))?;
    let rest = &source[at + open.len()..];
    let tex = &rest[..length(rest, open, close)?];
    let is_maths = match open {
        _ if tex.trim().is_empty() => false,
        "$$" => true,
        "$" => is_not_money(&source[..at], tex, &rest[tex.len() + 1..]),
        "\\(" => tex.contains(TEX_SIGNS) || !has_word(tex, 3),
        // Converters write a plain `[1]` as `\[1\]`.
        _ => tex.contains(TEX_SIGNS) || (tex.starts_with(char::is_whitespace) && tex.ends_with(char::is_whitespace)),
    };
    if !is_maths {
        return None;
    }
    let is_quoted = tex.lines().skip(1).all(|line| line.trim_start().starts_with('>'));
    let lines = tex.lines().enumerate().map(|(number, line)| match is_quoted && number > 0 {
        true => line.trim_start_matches([' ', '>']),
        false => line,
    });
    let written = Written { tex: lines.collect::<Vec<_>>().join(" "), is_block: matches!(open, "$$" | "\\[") };
    Some((written, open.len() + tex.len() + close.len()))
}

/// Each `{{` that is TeX's own, as in `\frac{{a}}{b}`. One before a long name is left to be a placeholder.
pub(in crate::lessons::markdown) fn double_braces(source: &str, code: &Code) -> Vec<Range<usize>> {
    const SHORTEST_NAME: usize = 5;
    let (mut braces, mut taken) = (Vec::new(), 0);
    for (at, _) in source.match_indices(['$', '\\']) {
        if at < taken || source[..at].ends_with('\\') || code.holds(at) {
            continue;
        }
        let Some((_, length)) = read(source, at) else { continue };
        taken = at + length;
        for (brace, _) in source[at..taken].match_indices('{') {
            let Some(inside) = source[at + brace..taken].strip_prefix("{{") else { continue };
            let name = inside.split(['{', '}', '\\', '^', '+', '=']).next().unwrap_or_default();
            let is_name = name.chars().filter(|letter| letter.is_alphabetic()).count() >= SHORTEST_NAME;
            if !(is_name && inside[name.len()..].starts_with("}}")) {
                braces.push(at + brace..at + brace + 1);
            }
        }
    }
    braces
}

/// Maths ends in its own paragraph, before any code and before the next maths opens.
fn length(rest: &str, open: &str, close: &str) -> Option<usize> {
    let mut characters = rest.char_indices();
    while let Some((at, character)) = characters.next() {
        let ahead = &rest[at..];
        match character {
            _ if ahead.starts_with(close) => return Some(at),
            _ if ahead.starts_with(open) => return None,
            '`' => return None,
            '\n' if ahead[1..].trim_start_matches([' ', '\t']).starts_with('\n') => return None,
            '\\' => _ = characters.next(),
            _ => {}
        }
    }
    None
}

fn is_not_money(before: &str, tex: &str, after: &str) -> bool {
    let is_padded = tex.starts_with(char::is_whitespace) || tex.ends_with(char::is_whitespace);
    // `5$, 10$` and `US$5`, but not `m$^2$`.
    let ends_price = before.ends_with(char::is_alphanumeric) && !tex.starts_with(['^', '_', '\\']);
    // `$5-$10` and `$HOME/$USER`, but not `$n$th`.
    let opens_price = after.starts_with(|next: char| next.is_ascii_digit())
        || (after.starts_with(char::is_alphabetic) && tex.ends_with(['/', ':', '+', '-', '=', ',', '.', '*']));
    let is_sentence = tex.starts_with(char::is_numeric) && !tex.contains(TEX_SIGNS) && has_word(tex, 2);
    let is_padded_tex = tex.starts_with(' ') && tex.ends_with(' ') && tex.contains(['\\', '^', '_']);
    (!is_padded || is_padded_tex) && !ends_price && !opens_price && !is_sentence
}

fn has_word(text: &str, letters: usize) -> bool {
    let is_word = |word: &str| word.chars().count() >= letters && word.chars().all(char::is_alphabetic);
    text.contains(' ') && text.split([' ', ',']).any(is_word)
}
