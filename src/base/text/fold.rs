//! Comparing what people type.

use std::cmp::Ordering;

use unicode_normalization::UnicodeNormalization;

use super::{Text, t};

/// The form in which names are compared: letter case, extra spaces, Unicode form, invisible
/// characters and ё for е make no difference.
///
/// Stored progress and the choice of variants depend on this, so it must never change.
pub(crate) fn fold(text: &str) -> String {
    let lower = if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        let visible =
            text.chars().filter(|c| !matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}'));
        visible.nfkc().collect::<String>().to_lowercase().replace('ё', "е")
    };
    if !lower.contains(char::is_whitespace) {
        return lower;
    }
    lower.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The known word that `word` is most likely a slip for.
pub(crate) fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_WORD: usize = 64;
    let word = fold(word);
    let length = word.chars().count();
    if length > LONGEST_WORD {
        return None;
    }
    known
        .into_iter()
        .filter(|candidate| candidate.len() <= 4 * LONGEST_WORD)
        .map(|candidate| (strsim::osa_distance(&word, &fold(candidate)), candidate))
        .filter(|&(distance, _)| distance < length && distance <= length.div_ceil(3).max(2))
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}

/// "Did you mean…?" for an unknown name, or else the first few that are known.
pub(crate) fn advice(word: &str, known: &[&str]) -> Text {
    const LISTED: usize = 12;
    match nearest(word, known.iter().copied()) {
        Some(meant) => t!("did-you-mean", word = meant),
        None if known.is_empty() => t!("no-known-names"),
        None => {
            let more = (known.len() > LISTED).then_some("…");
            t!("known-names", names = Text::join(known.iter().copied().take(LISTED).chain(more), ", "))
        }
    }
}

/// Orders names as people do: 2 before 10, whatever the letter case.
pub(crate) fn natural_order(left: &str, right: &str) -> Ordering {
    fn runs(name: &str) -> Vec<(bool, usize, String)> {
        let characters: Vec<char> = fold(name).chars().collect();
        characters
            .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
            .map(|run| {
                let text: String = run.iter().collect();
                if run[0].is_ascii_digit() {
                    let digits = text.trim_start_matches('0');
                    (false, digits.len(), digits.to_owned())
                } else {
                    (true, 0, text)
                }
            })
            .collect()
    }
    if left == right { Ordering::Equal } else { runs(left).cmp(&runs(right)).then_with(|| left.cmp(right)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_fold_together() {
        assert_eq!(fold("  ПЁТР\u{a0} Ильин "), "петр ильин");
        assert_eq!(fold("Пе\u{308}тр"), "петр");
        assert_eq!(fold("Zoe\u{308}"), "zoë");
    }

    #[test]
    fn numbers_sort_by_value() {
        let mut names = ["10-z", "B", "2-z", "a10", "a9", "01-z"];
        names.sort_by(|a, b| natural_order(a, b));
        assert_eq!(names, ["01-z", "2-z", "10-z", "a9", "a10", "B"]);
    }

    #[test]
    fn only_close_words_are_suggested() {
        assert_eq!(nearest("gaot", ["wolf", "goat"]), Some("goat"));
        assert_eq!(nearest("elephant", ["wolf", "goat"]), None);
    }
}
