//! The points and comments of open answers, as they were typed here and as a marked workbook has them.
//!
//! Nothing shows which of the two is the later, so where they disagree neither counts until the teacher chooses.

use std::collections::HashMap;

use crate::base::text::{Lang, Text};
use crate::faces::workbench::protocol::{Fact, Field};
use crate::teacher::grading::{Gradebook, OpenAnswer};

const FIELDS: [Field; 2] = [Field::Points, Field::Comment];

#[derive(Default)]
pub(in crate::faces::workbench) struct Entry {
    /// The one that it is stored under. An answer also has those that it had in earlier gradings.
    pub key: String,
    own_key: String,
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

    fn choose(&mut self, field: Field, takes_workbook: bool) -> Vec<Fact> {
        let Some(written) = &self.written else { return Vec::new() };
        let fact = |kind: &str, key: &str, value: &str| Fact(kind.to_owned(), key.to_owned(), value.to_owned());
        let mut facts = vec![fact(field.seen(), &self.own_key, written)];
        self.seen.clone_from(written);
        if takes_workbook {
            facts.extend((self.key != self.own_key).then(|| fact(field.name(), &self.key, "")));
            facts.push(fact(field.name(), &self.own_key, written));
            (self.key, self.typed) = (self.own_key.clone(), written.clone());
        }
        facts
    }

    fn apply(&mut self, book: &mut Gradebook, field: Field, place: Place) {
        self.trouble = field.give(book, &self.key, &self.typed).err();
        self.differs = book.open_answer(place).is_some_and(|answer| given(&answer, field) != self.written);
        if self.is_disputed() {
            _ = field.give(book, &self.key, "");
        }
    }
}

/// An answer's, among the papers and among the tasks.
type Place = (usize, usize);

pub(in crate::faces::workbench) struct Entries(HashMap<(Field, Place), Entry>);

impl Field {
    /// The kind of fact that holds it, and its name in the page.
    pub(in crate::faces::workbench) fn name(self) -> &'static str {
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

/// What the answer has now, in one spelling.
fn given(answer: &OpenAnswer, field: Field) -> Option<String> {
    match field {
        Field::Points => answer.points.map(|points| Text::from(points).say(Lang::En)),
        Field::Comment => Some(answer.comment.to_owned()).filter(|comment| !comment.is_empty()),
    }
}

impl Entries {
    /// Whatever the book has so far came from a workbook.
    pub fn of(book: &Gradebook) -> Self {
        let entry = |answer: &OpenAnswer, field| {
            let (key, own_key) = (answer.key.clone(), answer.key.clone());
            ((field, answer.place), Entry { key, own_key, written: given(answer, field), ..Entry::default() })
        };
        Self(book.open_answers().iter().flat_map(|answer| FIELDS.map(|field| entry(answer, field))).collect())
    }

    pub fn get(&self, field: Field, answer: &OpenAnswer) -> &Entry {
        &self.0[&(field, answer.place)]
    }

    fn find(&mut self, book: &Gradebook, field: Field, key: &str) -> Option<&mut Entry> {
        self.0.get_mut(&(field, book.place_of(key)?))
    }

    pub fn disputes(&self) -> usize {
        self.0.values().filter(|entry| entry.is_disputed()).count()
    }

    /// Takes what the browser has stored. Each of these three returns the facts that it should store now.
    pub fn recall(&mut self, book: &mut Gradebook, facts: Vec<Fact>) -> Vec<Fact> {
        for Fact(kind, key, value) in facts {
            let field = FIELDS.into_iter().find(|field| [field.name(), field.seen()].contains(&&*kind));
            let Some((field, entry)) = field.and_then(|field| Some((field, self.find(book, field, &key)?))) else {
                continue;
            };
            if kind == field.seen() {
                entry.seen = value;
            } else if key == entry.key || (!value.is_empty() && (entry.typed.is_empty() || key == entry.own_key)) {
                (entry.key, entry.typed) = (key, value);
            }
        }
        self.apply(book)
    }

    /// Typing beside the workbook's value overrules it.
    pub fn type_in(&mut self, book: &mut Gradebook, field: Field, key: String, text: String) -> Vec<Fact> {
        let Some(place) = book.place_of(&key) else { return Vec::new() };
        let Some(entry) = self.0.get_mut(&(field, place)) else { return Vec::new() };
        (entry.key, entry.typed) = (key, text);
        let facts = entry.choose(field, false);
        entry.apply(book, field, place);
        facts
    }

    /// One entry, or else all that are disputed.
    pub fn settle(&mut self, book: &mut Gradebook, takes_workbook: bool, only: Option<&(Field, String)>) -> Vec<Fact> {
        let mut facts = Vec::new();
        for (&(field, place), entry) in &mut self.0 {
            if only.map_or(entry.is_disputed(), |only| only.0 == field && only.1 == entry.key) {
                facts.extend(entry.choose(field, takes_workbook));
                entry.apply(book, field, place);
            }
        }
        facts
    }

    fn apply(&mut self, book: &mut Gradebook) -> Vec<Fact> {
        let mut facts = Vec::new();
        for (&(field, place), entry) in &mut self.0 {
            let is_new = entry.written.as_ref().is_some_and(|written| *written != entry.seen);
            if is_new && entry.typed.trim().is_empty() {
                facts.extend(entry.choose(field, true));
            }
            entry.apply(book, field, place);
            // Once the two agree, a change here is known to be the later.
            if is_new && !entry.differs {
                facts.extend(entry.choose(field, false));
            }
        }
        facts
    }
}
