//! Takes names off the front of a typed move.

use super::names::Named;
use crate::base::text::Text;
use crate::puzzles::kinds::notation::{index, is_alike, is_among, is_separator, only, strip_alike};

/// Whether letters that only look alike are taken as one. They are only where the text can't be read otherwise.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Letters {
    Exact,
    Alike,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Plain,
    Wordy,
}

/// The first that fits is taken, so the standard text always means what it says.
pub(super) const READINGS: [(Letters, Form); 4] = [
    (Letters::Exact, Form::Plain),
    (Letters::Exact, Form::Wordy),
    (Letters::Alike, Form::Plain),
    (Letters::Alike, Form::Wordy),
];

/// What is left of a move's text.
pub(super) struct Reader<'a> {
    pub rest: &'a str,
    pub letters: Letters,
}

fn is_gap(character: char) -> bool {
    is_separator(character) || matches!(character, ':' | '+')
}

pub(super) fn first_word(text: &str) -> &str {
    text.split(is_gap).next().unwrap_or(text)
}

impl Reader<'_> {
    fn pass(&mut self, length: usize) {
        self.rest = self.rest[length..].trim_start_matches(is_gap);
    }

    /// Takes the longest name or label, since a label may be several words.
    pub(super) fn name<'a>(&mut self, known: impl Iterator<Item = &'a Named>) -> Option<u8> {
        let length = |spelling: &String| {
            let after = match self.letters {
                Letters::Exact => self.rest.strip_prefix(spelling.as_str()),
                Letters::Alike => strip_alike(self.rest, spelling),
            }?;
            (after.is_empty() || after.starts_with(is_gap)).then_some(self.rest.len() - after.len())
        };
        let found: Vec<(u8, usize)> = (0..)
            .zip(known)
            .filter_map(|(index, named)| Some((index, named.spellings.iter().filter_map(length).max()?)))
            .collect();
        let longest = found.iter().map(|&(_, length)| length).max()?;
        let index = only(found.iter().filter(|&&(_, length)| length == longest))?.0;
        self.pass(longest);
        Some(index)
    }

    pub(super) fn place(&mut self, places: &[Named]) -> Option<u8> {
        if let Some(place) = self.name(places.iter()) {
            return Some(place);
        }
        // `left` will do for `left bank`, unless it could be another place too.
        let word = first_word(self.rest);
        let begins = |&place: &usize| match self.letters {
            Letters::Exact => first_word(&places[place].spellings[1]) == word,
            Letters::Alike => is_alike(first_word(&places[place].spellings[1]), word),
        };
        let place = index(word, places.len()).or_else(|| only((0..places.len()).filter(begins)))?;
        self.pass(word.len());
        Some(place as u8)
    }

    /// Passes over the next word if it is in a catalogue's list, and isn't the last.
    pub(super) fn skip(&mut self, list: &Text) {
        let word = first_word(self.rest);
        if word.len() < self.rest.len() && is_among(word, list) {
            self.pass(word.len());
        }
    }
}
