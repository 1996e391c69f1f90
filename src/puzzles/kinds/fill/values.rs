//! What can be written in a cell.

use crate::base::diagnostic::{Problems, Span};
use crate::base::order::Order;
use crate::base::text::{fold, t};
use crate::base::yaml::Node;
use crate::puzzles::board::{Chessman, Colour, Drawing, Face, Figure};
use crate::puzzles::kinds::names::Named;
use crate::puzzles::solver::filling::{MOST_VALUES, Value};

pub(super) const LARGEST: i64 = 1_000_000_000;
/// Each needs a key of its own.
const MOST_WORDS: usize = 40;
/// To the solver a word is a number, beyond any that can be written.
const FIRST_WORD: i64 = 1 << 50;

/// A value as the author wrote it.
#[derive(Clone)]
pub(super) enum Written {
    Number(i64),
    Word(Named),
}

/// All the values of one puzzle. A [`Value`] counts the numbers and then the words.
#[derive(Default)]
pub(super) struct Values {
    numbers: Vec<i64>,
    pub words: Vec<Named>,
}

pub(super) fn number(text: &str) -> Option<i64> {
    fold(text).replace(['−', '–'], "-").parse().ok()
}

impl Written {
    pub fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Number(one), Self::Number(other)) => one == other,
            (Self::Word(one), Self::Word(other)) => one.key == other.key,
            _ => false,
        }
    }
}

/// A range, or a list of numbers, words and ranges.
pub(super) fn read(node: &Node, problems: &mut Problems) -> Option<Vec<Written>> {
    node.refuse_misspelt_range(problems)?;
    node.warn_if_like_range(problems);
    let is_one_range = node.scalar().is_some_and(|text| !text.contains([',', ';'])) && node.ends().is_some();
    let mut all: Vec<Written> = Vec::new();
    for item in if is_one_range { vec![node.clone()] } else { node.words(problems)? } {
        let text = item.word(problems)?;
        let more = if item.ends().is_some() {
            item.range(-LARGEST..=LARGEST, problems)?.take(MOST_VALUES + 1).map(Written::Number).collect()
        } else if text.split_once('-').is_some_and(|(first, last)| number(first).and(number(last)).is_some()) {
            return problems.fail(&item.span, t!("misspelt-range", range = text.replacen('-', "..", 1)));
        } else if text.starts_with(|sign: char| !sign.is_alphabetic()) && !text.contains(char::is_alphabetic) {
            vec![Written::Number(item.integer(-LARGEST..=LARGEST, problems)?)]
        } else {
            vec![Written::Word(Named::of_place(text, &item.span, problems)?)]
        };
        if all.len() + more.len() > MOST_VALUES {
            return problems.fail(&node.span, t!("fill-too-many-values", limit = MOST_VALUES));
        }
        if more.iter().any(|new| all.iter().any(|old| old.is(new))) {
            return problems.fail(&item.span, t!("fill-value-twice", value = text));
        }
        all.extend(more);
    }
    if all.is_empty() { problems.fail(&node.span, t!("empty-value", key = "values")) } else { Some(all) }
}

impl Values {
    /// They are sorted, so that their order in the file changes no rule.
    pub fn gather<'a>(all: impl Iterator<Item = &'a Written>, span: &Span, problems: &mut Problems) -> Option<Self> {
        let mut values = Self::default();
        for written in all {
            match written {
                Written::Number(number) => values.numbers.push(*number),
                Written::Word(word) => values.words.push(word.clone()),
            }
        }
        values.numbers.sort_unstable();
        values.numbers.dedup();
        values.words.order_by(|one, other| one.key.cmp(&other.key));
        values.words.dedup_by(|one, other| one.key == other.key);
        match (values.words.len(), values.count()) {
            (words, count) if words > 0 && count > MOST_WORDS => {
                problems.fail(span, t!("fill-too-many-values", limit = MOST_WORDS))
            }
            (_, count) if count > MOST_VALUES => problems.fail(span, t!("fill-too-many-values", limit = MOST_VALUES)),
            _ => Some(values),
        }
    }

    pub fn count(&self) -> usize {
        self.numbers.len() + self.words.len()
    }

    /// What the solver has for it.
    pub fn code(&self, value: Value) -> i64 {
        self.number(value).unwrap_or_else(|| Self::code_of_word(usize::from(value) - self.numbers.len()))
    }

    pub fn codes(&self) -> Vec<i64> {
        (0..self.count() as Value).map(|value| self.code(value)).collect()
    }

    pub fn code_of_word(word: usize) -> i64 {
        FIRST_WORD + word as i64
    }

    pub fn find(&self, written: &Written) -> Option<Value> {
        let index = match written {
            Written::Number(number) => self.numbers.binary_search(number).ok()?,
            Written::Word(word) => self.numbers.len() + self.words.iter().position(|own| own.key == word.key)?,
        };
        Some(index as Value)
    }

    pub fn word(&self, value: Value) -> Option<&Named> {
        self.words.get(usize::from(value).checked_sub(self.numbers.len())?)
    }

    pub fn number(&self, value: Value) -> Option<i64> {
        self.numbers.get(usize::from(value)).copied()
    }

    /// As move text has it.
    pub fn spell(&self, value: Value) -> String {
        self.word(value).map_or_else(|| self.numbers[usize::from(value)].to_string(), |word| word.name.clone())
    }

    pub fn label(&self, value: Value) -> String {
        self.word(value).map_or_else(|| self.spell(value), |word| word.label.clone())
    }

    /// Whether every one is a colour. One colour among other words, as ginger and grey hair, is just a word.
    pub fn are_colours(&self) -> bool {
        self.numbers.is_empty() && self.words.iter().all(|word| colour(word).is_some())
    }

    /// For the catalogue to select by.
    pub fn noun(&self) -> &'static str {
        match self.words.len() {
            0 => "number",
            _ if self.are_colours() => "colour",
            _ => "word",
        }
    }

    pub fn faces(&self) -> Vec<Face> {
        let start = |word: &Named, length: usize| {
            let mut letters = word.label.chars().take(length);
            String::from_iter(letters.next().into_iter().flat_map(char::to_uppercase).chain(letters))
        };
        let are_colours = self.are_colours();
        let of_word = |word: &Named| {
            let is_own = |short: &String| {
                self.words.iter().filter(|other| start(other, short.chars().count()) == *short).count() == 1
            };
            let short = (1..=3).map(|length| start(word, length)).find(is_own).unwrap_or_else(|| word.label.clone());
            let drawing = colour(word).filter(|_| are_colours).map(Drawing::Colour).or_else(|| icon(word));
            Face { label: word.label.clone(), short, drawing: drawing.unwrap_or(Drawing::Words) }
        };
        self.numbers.iter().map(Face::plain).chain(self.words.iter().map(of_word)).collect()
    }
}

fn colour(word: &Named) -> Option<Colour> {
    Colour::called(&word.name).or_else(|| Colour::called(&word.label))
}

fn icon(named: &Named) -> Option<Drawing> {
    named.figure.map(Drawing::Figure).or_else(|| named.icon.clone().map(Drawing::Icon))
}

pub(super) fn chessman(piece: &Named) -> Option<Chessman> {
    Chessman::called(&piece.label).or_else(|| Chessman::called(&piece.name).filter(|_| piece.label == piece.name))
}

/// The author's icon, or else the picture that its name suggests.
pub(super) fn face_of_thing(thing: &Named) -> Face {
    let words = || [&thing.label, &thing.name].into_iter();
    let chessman = || words().find_map(|word| Chessman::called(word)).map(Drawing::Chessman);
    let figure = || words().find_map(|word| Figure::called(word)).map(Drawing::Figure);
    let drawing = icon(thing).or_else(chessman).or_else(figure).unwrap_or(Drawing::Counter);
    Face {
        label: thing.label.clone(),
        short: thing.label.chars().take(1).flat_map(char::to_uppercase).collect(),
        drawing,
    }
}
