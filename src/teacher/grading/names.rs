//! Telling whether two spellings could be one person's name.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

use crate::base::order::Order;
use crate::base::text::fold;

const APOSTROPHES: [char; 7] = ['\'', '’', '‘', 'ʼ', 'ʻ', '`', '´'];

/// A name's words in no order, without case, apostrophes or the accents of Latin letters.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Words(Vec<String>);

impl Words {
    pub fn of(name: &str) -> Self {
        let mut words = words_in_order(name);
        words.order();
        Self(words)
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether the shorter name is the longer with words left out, or cut down to initials.
    pub fn could_be(&self, other: &Self) -> bool {
        let (short, long) = if self.0.len() <= other.0.len() { (self, other) } else { (other, self) };
        let mut spare: Vec<&str> = long.iter().collect();
        let mut take = |fits: &dyn Fn(&str) -> bool| {
            let place = spare.iter().position(|word| fits(word));
            place.map(|place| spare.swap_remove(place)).is_some()
        };
        let (same, rest): (Vec<&str>, Vec<&str>) = short.iter().partition(|&word| take(&|other| other == word));
        same.iter().any(|word| !is_initial(word))
            && rest.into_iter().all(|word| take(&|other| abbreviates(word, other) || abbreviates(other, word)))
    }
}

pub(super) fn words_in_order(name: &str) -> Vec<String> {
    // Apostrophes go first, since folding turns ´ into a space and an accent.
    let folded = fold(&name.replace(APOSTROPHES, ""));
    let unaccented = |letter: char| letter.nfd().next().filter(char::is_ascii).unwrap_or(letter);
    let plain: String = if folded.is_ascii() { folded } else { folded.chars().map(unaccented).collect() };
    let words =
        plain.split(|character: char| !crate::puzzles::expression::is_name_character(character) || character == '_');
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// What to put after each of some namesakes: their own `tags` if these tell them apart, or else 1, 2, 3.
pub(super) fn distinct_tags(tags: Vec<String>) -> Vec<String> {
    let different: HashSet<String> = tags.iter().map(|tag| fold(tag)).filter(|tag| !tag.is_empty()).collect();
    if different.len() == tags.len() { tags } else { (1..=tags.len()).map(|number| number.to_string()).collect() }
}

fn is_initial(word: &str) -> bool {
    let mut letters = word.chars();
    letters.next().is_some_and(char::is_lowercase) && letters.next().is_none()
}

fn abbreviates(initial: &str, word: &str) -> bool {
    is_initial(initial) && word.starts_with(initial)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn order_apostrophes_hyphens_and_accents_make_no_difference() {
        for (one, other) in [
            ("Ann O'Neil", "O’NEIL, Ann"),
            ("Ann O´Neil", "ann oneil"),
            ("Zoë Lee-Ray", "Lee Ray Zoe"),
            ("Пётр Ильин", "ильин петр"),
        ] {
            assert_eq!(Words::of(one), Words::of(other));
        }
        assert_ne!(Words::of("Андрей"), Words::of("Андреи"));
    }

    #[test]
    fn a_name_could_be_a_longer_one() {
        for (short, long, expected) in [
            ("Пётр Ильин", "Ильин Пётр Сергеевич", true),
            ("Пётр Ильин", "Ильин П. С.", true),
            ("Ann L", "Lee, Ann", true),
            ("Ann", "Ann Lee", true),
            ("Ann Ray", "Ann Lee", false),
            ("Ann Ann", "Ann Lee", false),
            ("A L", "Ann Lee", false),
            ("Pupil 1", "Pupil 12", false),
            ("", "Ann", false),
        ] {
            let (short, long) = (Words::of(short), Words::of(long));
            assert_eq!((short.could_be(&long), long.could_be(&short)), (expected, expected), "{short:?} {long:?}");
        }
    }
}
