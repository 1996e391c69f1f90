//! The parts of move text that the kinds share.

use crate::base::text::{Lang, Text, fold, t};

/// What may stand between the parts of a move: `1-2`, `1 2`, `1>2`, `1 -> 2`.
pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, '-' | '>' | '–' | '—' | '−' | '→' | ',')
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|part| !part.is_empty())
}

/// The two parts of `text`, if it has just two.
pub(super) fn two_parts(text: &str) -> Option<(&str, &str)> {
    let mut parts = words(text);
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

/// Whether `word` is in a catalogue's `list` of words, in any language.
pub(super) fn is_among(word: &str, list: &Text) -> bool {
    [Lang::En, Lang::Ru].into_iter().any(|lang| fold(&list.say(lang)).split(' ').any(|known| is_alike(known, word)))
}

/// The numbers in `3-4`, `from 3 to 4` or `into jug 4 from jug 3`, the source first. The text ends in a number, and
/// its other words are prepositions or among `nouns`.
pub(super) fn numbers_among<'a>(text: &'a str, nouns: &Text) -> Option<Vec<&'a str>> {
    if text.starts_with(is_separator) || !words(text).last().is_some_and(is_number) {
        return None;
    }
    let (mut numbers, mut source_is_last) = (Vec::new(), false);
    for word in words(text) {
        if is_number(word) {
            numbers.push(word);
        } else if is_among(word, &t!("words-from")) {
            source_is_last = !numbers.is_empty();
        } else if !is_among(word, &t!("words-to")) && !is_among(word, nouns) {
            return None;
        }
    }
    if source_is_last {
        numbers.reverse();
    }
    Some(numbers)
}

/// The Latin letter that a folded Cyrillic one looks like, small or capital.
fn latin(letter: char) -> char {
    let mut pairs = "авекмнорстух".chars().zip("abekmhopctyx".chars());
    pairs.find(|&(cyrillic, _)| cyrillic == letter).map_or(letter, |(_, latin)| latin)
}

/// What follows `start` in `text`, taking letters that look alike as one.
pub(super) fn strip_alike<'a>(text: &'a str, start: &str) -> Option<&'a str> {
    let mut rest = text.chars();
    start.chars().all(|wanted| rest.next().map(latin) == Some(latin(wanted))).then_some(rest.as_str())
}

pub(super) fn is_alike(one: &str, other: &str) -> bool {
    strip_alike(one, other) == Some("")
}

/// Which of the folded `names` is `text`: the one that is spelt so, or else the only one that looks so.
pub(super) fn find_name(text: &str, names: &[String]) -> Option<usize> {
    if let Some(exact) = names.iter().position(|name| name == text) {
        return Some(exact);
    }
    only((0..names.len()).filter(|&index| is_alike(&names[index], text)))
}

/// The item, if there is just one.
pub(super) fn only<T>(items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut items = items.into_iter();
    let first = items.next()?;
    items.next().is_none().then_some(first)
}
