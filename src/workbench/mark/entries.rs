//! The points and comments of open answers, as they were typed here and as a marked workbook has them.
//!
//! Nothing shows which of the two is the later, so where they disagree neither counts until the teacher chooses.

use std::collections::HashMap;

use crate::grading::Gradebook;
use crate::text::{Lang, Text};
use crate::workbench::protocol::{Fact, Field};

const FIELDS: [Field; 2] = [Field::Points, Field::Comment];

#[derive(Default)]
pub(in crate::workbench) struct Entry {
    /// As it was typed, even if it is refused.
    pub typed: String,
    /// Why the points don't count.
    pub trouble: Option<Text>,
    /// The workbook's, if it has one.
    written: Option<String>,
    /// What the workbook had when the teacher last chose.
    seen: String,
    differs: bool,
}

impl Entry {
    /// The workbook's, where it is not what was typed.
    pub fn other(&self) -> Option<&str> {
        self.written.as_deref().filter(|_| self.differs)
    }

    pub fn is_disputed(&self) -> bool {
        self.other().is_some_and(|other| other != self.seen)
    }
}

/// By an answer's key.
#[derive(Default)]
pub(in crate::workbench) struct Entries(HashMap<(Field, String), Entry>);

impl Field {
    /// The kind of fact that holds it, and its name in the page.
    pub(in crate::workbench) fn name(self) -> &'static str {
        match self {
            Self::Points => "points",
            Self::Comment => "comment",
        }
    }

    fn seen(self) -> &'static str {
        match self {
            Self::Points => "points-seen",
            Self::Comment => "comment-seen",
        }
    }

    fn give(self, book: &mut Gradebook, key: &str, text: &str) -> Result<(), Text> {
        match self {
            Self::Points => book.give_points(key, text),
            Self::Comment => book.give_comment(key, text),
        }
    }
}

/// All that the book's open answers have now, in one spelling.
fn given(book: &Gradebook) -> HashMap<(Field, String), Option<String>> {
    let mut given = HashMap::new();
    for answer in book.open_answers() {
        let comment = Some(answer.comment.trim().to_owned()).filter(|comment| !comment.is_empty());
        given.insert((Field::Comment, answer.key.clone()), comment);
        given.insert((Field::Points, answer.key), answer.points.map(|points| Text::from(points).say(Lang::En)));
    }
    given
}

impl Entries {
    /// Whatever the book has so far came from a workbook.
    pub fn of(book: &Gradebook) -> Self {
        Self(given(book).into_iter().map(|(place, written)| (place, Entry { written, ..Entry::default() })).collect())
    }

    pub fn get(&self, field: Field, key: &str) -> Option<&Entry> {
        self.0.get(&(field, key.to_owned()))
    }

    pub fn disputes(&self) -> usize {
        self.0.values().filter(|entry| entry.is_disputed()).count()
    }

    /// Takes what the browser has stored. Each of these three returns the facts that it should store now.
    pub fn recall(&mut self, book: &mut Gradebook, facts: Vec<Fact>) -> Vec<Fact> {
        for Fact(kind, key, value) in facts {
            let Some(field) = FIELDS.into_iter().find(|field| [field.name(), field.seen()].contains(&&*kind)) else {
                continue;
            };
            if let Some(entry) = self.0.get_mut(&(field, key)) {
                *(if kind == field.name() { &mut entry.typed } else { &mut entry.seen }) = value;
            }
        }
        self.apply(book)
    }

    /// Typing beside the workbook's value overrules it.
    pub fn type_in(&mut self, book: &mut Gradebook, field: Field, key: String, text: String) -> Vec<Fact> {
        let Some(entry) = self.0.get_mut(&(field, key.clone())) else { return Vec::new() };
        entry.trouble = field.give(book, &key, &text).err();
        entry.typed = text;
        let Some(written) = entry.written.clone() else { return Vec::new() };
        entry.seen.clone_from(&written);
        [vec![Fact(field.seen().to_owned(), key, written)], self.apply(book)].concat()
    }

    /// One entry, or else all that are disputed.
    pub fn settle(&mut self, book: &mut Gradebook, takes_workbook: bool, only: Option<&(Field, String)>) -> Vec<Fact> {
        let mut facts = Vec::new();
        for (place, entry) in &mut self.0 {
            if only.map_or(entry.is_disputed(), |only| only == place) {
                facts.extend(choose(place, entry, takes_workbook));
            }
        }
        [facts, self.apply(book)].concat()
    }

    fn apply(&mut self, book: &mut Gradebook) -> Vec<Fact> {
        let mut facts = Vec::new();
        for (place, entry) in &mut self.0 {
            if entry.typed.trim().is_empty() && entry.written.as_ref().is_some_and(|written| *written != entry.seen) {
                facts.extend(choose(place, entry, true));
            }
            entry.trouble = place.0.give(book, &place.1, &entry.typed).err();
        }
        let given = given(book);
        for (place, entry) in &mut self.0 {
            entry.differs = given.get(place) != Some(&entry.written);
            if entry.is_disputed() {
                _ = place.0.give(book, &place.1, "");
            }
        }
        facts
    }
}

fn choose((field, key): &(Field, String), entry: &mut Entry, takes_workbook: bool) -> Vec<Fact> {
    let Some(written) = &entry.written else { return Vec::new() };
    let fact = |kind: &str| Fact(kind.to_owned(), key.clone(), written.clone());
    entry.seen.clone_from(written);
    if !takes_workbook {
        return vec![fact(field.seen())];
    }
    entry.typed.clone_from(written);
    vec![fact(field.seen()), fact(field.name())]
}
