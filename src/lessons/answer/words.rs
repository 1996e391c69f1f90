//! Answers that are neither numbers nor formulas: words, names, moves, rows of letters.

use super::Unclear;
use super::tidy::{latin, latin_letter};

/// The words for yes, and for no. A key may be either of the first two.
const REPLIES: [&[&str]; 2] =
    [&["yes", "да", "y", "yeah", "yep", "true", "д", "верно"], &["no", "нет", "n", "nope", "false", "н", "неверно"]];
#[rustfmt::skip]
const NUMBER_WORDS: [&str; 26] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "ноль", "один", "два", "три", "четыре", "пять", "шесть", "семь", "восемь", "девять", "десять", "одиннадцать",
    "двенадцать",
];

pub(super) struct Words {
    /// Words, numbers and single signs, without what only parts them.
    parts: Vec<String>,
    alphabet: Option<Alphabet>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Alphabet {
    Latin,
    Cyrillic,
}

impl Words {
    /// Reads tidy text.
    pub fn read(text: &str) -> Self {
        let signs: Vec<char> = with_less_first(latin(text).replace('≤', "<=").replace('≥', ">=")).chars().collect();
        let (mut parts, mut in_word) = (Vec::<String>::new(), false);
        for (index, &sign) in signs.iter().enumerate() {
            let before = || letters_ahead(signs[..index].iter().rev());
            let after = || letters_ahead(signs[index + 1..].iter());
            match (sign, parts.last_mut()) {
                ('\'', _) if in_word && signs.get(index + 1).is_some_and(|next| next.is_alphabetic()) => continue,
                // The hyphen of `x-ray`, and not the minus of `a-b`.
                ('-', _) if before().min(after()) > 0 && before().max(after()) >= 3 => {}
                (' ' | ',' | ';' | '"', _) => {}
                (_, Some(word)) if in_word && sign.is_alphanumeric() => word.push(sign),
                _ => parts.push(sign.to_string()),
            }
            in_word = sign.is_alphanumeric();
        }
        // In `a b c` the first is no article.
        if let [first, next, ..] = &parts[..]
            && (first == "the" || (["a", "an"].contains(&first.as_str()) && next.chars().count() > 2))
        {
            parts.remove(0);
        }
        // A clock's `03:45` is 3:45.
        if let [hours, colon, minutes, ..] = &mut parts[..]
            && colon == ":"
            && [&*hours, &*minutes].iter().all(|part| part.len() == 2 && is_digits(part))
            && hours.starts_with('0')
        {
            hours.remove(0);
        }
        if parts.is_empty() {
            parts.push(text.to_owned());
        }
        Self { parts, alphabet: alphabet(text) }
    }

    pub fn accepts(&self, given: &Self) -> bool {
        // `R R _ B` is `RR_B`.
        let is_spelt_out = |words: &Self| {
            words.parts.iter().all(|part| part.chars().count() == 1 && !part.starts_with(char::is_numeric))
        };
        self.parts == given.parts
            || ((is_spelt_out(self) || is_spelt_out(given)) && self.parts.concat() == given.parts.concat())
    }

    /// Why `given` can't be held against this key.
    pub fn doubt(&self, given: &Self) -> Option<Unclear> {
        let says_something = |words: &Self| words.parts.iter().any(|part| part.contains(char::is_alphanumeric));
        match (self.alphabet, given.alphabet) {
            (Some(Alphabet::Latin), Some(Alphabet::Cyrillic)) => Some(Unclear::NeedsLatin),
            (Some(Alphabet::Cyrillic), Some(Alphabet::Latin)) => Some(Unclear::NeedsCyrillic),
            _ if says_something(self) && !says_something(given) => Some(Unclear::NeedsWords),
            _ if self.is_one_of(&NUMBER_WORDS) && given.parts.iter().all(|part| is_digits(part)) => {
                Some(Unclear::NeedsWords)
            }
            _ if REPLIES.iter().any(|words| self.is_one_of(&words[..2]) && given.begins_with(words)) => {
                Some(Unclear::YesOrNo)
            }
            _ => (self.parts != given.parts && self.unpadded().eq(given.unpadded())).then_some(Unclear::OtherForm),
        }
    }

    fn begins_with(&self, words: &[&str]) -> bool {
        words.iter().any(|word| latin(word) == self.parts[0])
    }

    fn is_one_of(&self, words: &[&str]) -> bool {
        self.parts.len() == 1 && self.begins_with(words)
    }

    /// Its parts, with `01.02.2030` as `1.2.2030`. The zero of `3:05` and of `1.05` is no padding.
    fn unpadded(&self) -> impl Iterator<Item = &str> {
        let is_date =
            self.parts.iter().filter(|part| is_digits(part)).count() == 3 && !self.parts.contains(&":".into());
        self.parts.iter().map(move |part| if is_date && is_digits(part) { part.trim_start_matches('0') } else { part })
    }
}

fn is_digits(part: &str) -> bool {
    part.bytes().all(|byte| byte.is_ascii_digit())
}

/// `x > 3` as `3 < x`, so that a comparison is the same either way round. `a->b` is no comparison.
fn with_less_first(text: String) -> String {
    let Some((left, right)) = text.split_once('>') else { return text };
    let has_both_sides = [left, right].iter().all(|side| side.contains(char::is_alphanumeric));
    if !has_both_sides || left.ends_with(['-', '=']) || left.contains('<') || right.contains(['<', '>']) {
        return text;
    }
    match right.strip_prefix('=') {
        Some(right) => format!("{right}<={left}"),
        None => format!("{right}<{left}"),
    }
}

/// How many letters the next word has, up to three.
fn letters_ahead<'a>(signs: impl Iterator<Item = &'a char>) -> usize {
    signs.skip_while(|sign| **sign == ' ').take(3).take_while(|sign| sign.is_alphabetic()).count()
}

/// The one alphabet that `text` is written in, unless it is a lone letter or all look-alikes.
fn alphabet(text: &str) -> Option<Alphabet> {
    let letters: Vec<char> = text.chars().filter(|letter| letter.is_alphabetic()).collect();
    if letters.len() < 2 {
        None
    } else if letters.iter().all(char::is_ascii) {
        Some(Alphabet::Latin)
    } else {
        let is_cyrillic = letters.iter().all(|letter| ('а'..='я').contains(letter));
        (is_cyrillic && letters.iter().any(|&letter| latin_letter(letter) == letter)).then_some(Alphabet::Cyrillic)
    }
}
