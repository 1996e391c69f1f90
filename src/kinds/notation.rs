//! The parts of move text that the kinds share.

/// What may stand between the parts of a move: `1-2`, `1 2`, `1>2`, `1 -> 2`.
pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, '-' | '>' | '–' | '—' | '−' | '→' | ',')
}

/// The two parts of `text`, if it has just two.
pub(super) fn two_parts(text: &str) -> Option<(&str, &str)> {
    let mut parts = text.split(is_separator).filter(|part| !part.is_empty());
    let pair = (parts.next()?, parts.next()?);
    (parts.next().is_none() && !text.starts_with(is_separator)).then_some(pair)
}

pub(super) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The index, from 0, of the thing numbered `text` among `count`.
pub(super) fn index(text: &str, count: usize) -> Option<usize> {
    text.parse::<usize>().ok().filter(|number| is_number(text) && (1..=count).contains(number)).map(|number| number - 1)
}
