//! What the page keeps in the browser, which may share its storage among all local files.
//!
//! | key | value |
//! | --- | --- |
//! | `fewest/work/OWNER/SITTING.N` | some events, as a hand-in |
//! | `fewest/student/OWNER` | when they last sat down, a space, and their name |
//! | `fewest/handed-in/OWNER/COURSE` | how many events of theirs the last hand-in had |
//! | `fewest/lang`, `fewest/quiet` | what was last chosen |
//!
//! A sitting writes only its own keys of work, so two tabs can't write over each other. As in the terminal, a
//! student's work is found by its lessons, whichever page it was done in.

use std::collections::BTreeMap;

use crate::course::hand_in::HandIn;
use crate::course::{Event, Student};
use crate::game::digest;
use crate::lesson::Course;
use crate::play::Millis;
use crate::text::{Lang, fold};

const STUDENTS: &str = "fewest/student/";
const LANG: &str = "fewest/lang";
const QUIET: &str = "fewest/quiet";
/// Each move writes its whole entry again, so an entry is closed once it has this many events.
const EVENTS_PER_ENTRY: usize = 64;

#[derive(Default)]
pub(super) struct Shelf {
    entries: BTreeMap<String, String>,
    unwritten: BTreeMap<String, String>,
}

/// One student's part of the shelf, during one sitting.
pub(super) struct Drawer {
    student: Student,
    owner: String,
    sitting: u64,
    entry: usize,
    events: Vec<Event>,
}

impl Shelf {
    /// Takes note of what is in the browser already.
    pub fn extend(&mut self, entries: BTreeMap<String, String>) {
        self.entries.extend(entries);
    }

    pub fn entries(&self) -> &BTreeMap<String, String> {
        &self.entries
    }

    pub fn take_unwritten(&mut self) -> BTreeMap<String, String> {
        std::mem::take(&mut self.unwritten)
    }

    fn put(&mut self, key: String, value: String) {
        if self.entries.get(&key) != Some(&value) {
            self.entries.insert(key.clone(), value.clone());
            self.unwritten.insert(key, value);
        }
    }

    /// The latest first.
    pub fn students(&self) -> Vec<Student> {
        let read = |value: &String| {
            let (seen, name) = value.split_once(' ')?;
            Some((seen.parse::<Millis>().ok()?, Student::new(name).ok()?))
        };
        let mut students: Vec<_> = under(&self.entries, STUDENTS).filter_map(read).collect();
        students.sort_by_key(|&(seen, _)| std::cmp::Reverse(seen));
        students.into_iter().map(|(_, student)| student).collect()
    }

    pub fn lang(&self) -> Option<Lang> {
        Lang::parse(self.entries.get(LANG)?)
    }

    pub fn keep_lang(&mut self, lang: Lang) {
        self.put(LANG.to_owned(), lang.code().to_owned());
    }

    pub fn is_quiet(&self) -> bool {
        self.entries.get(QUIET).is_some_and(|value| value == "true")
    }

    pub fn keep_quiet(&mut self, is_quiet: bool) {
        if is_quiet != self.is_quiet() {
            self.put(QUIET.to_owned(), is_quiet.to_string());
        }
    }
}

fn under<'a>(entries: &'a BTreeMap<String, String>, prefix: &str) -> impl Iterator<Item = &'a String> {
    entries.range(prefix.to_owned()..).take_while(move |(key, _)| key.starts_with(prefix)).map(|(_, value)| value)
}

impl Drawer {
    /// A platform's `account` tells apart two students who have one name.
    pub fn new(student: &Student, account: Option<&str>, sitting: u64) -> Self {
        let owner = account.map_or_else(|| digest(&student.key), |id| digest(&format!("{}\n{id}", student.key)));
        Self { student: student.clone(), owner, sitting, entry: 0, events: Vec::new() }
    }

    /// Puts the student first among those whom the greeting knows.
    pub fn sign(&self, shelf: &mut Shelf, now: Millis) {
        shelf.put(format!("{STUDENTS}{}", self.owner), format!("{now} {}", self.student.name));
    }

    /// The student's events among `entries`, and whether all their entries could be read.
    pub fn read(&self, entries: &BTreeMap<String, String>) -> (Vec<Event>, bool) {
        let (mut events, mut is_whole) = (Vec::new(), true);
        for text in under(entries, &format!("fewest/work/{}/", self.owner)) {
            match HandIn::parse(text.as_bytes()) {
                Ok(hand_in) => events.extend(hand_in.events),
                Err(_) => is_whole = false,
            }
        }
        (events, is_whole)
    }

    pub fn append(&mut self, shelf: &mut Shelf, events: &[Event]) {
        self.events.extend_from_slice(events);
        let entry = HandIn { student: self.student.clone(), lessons: Vec::new(), events: self.events.clone() };
        shelf.put(format!("fewest/work/{}/{:x}.{}", self.owner, self.sitting, self.entry), entry.to_json());
        if self.events.len() >= EVENTS_PER_ENTRY {
            self.entry += 1;
            self.events.clear();
        }
    }

    fn handed_in_key(&self, course: &Course) -> String {
        let lessons: Vec<String> = course.lessons.iter().map(|lesson| fold(&lesson.id)).collect();
        format!("fewest/handed-in/{}/{}", self.owner, digest(&lessons.join("\n")))
    }

    pub fn handed_in(&self, shelf: &Shelf, course: &Course) -> usize {
        shelf.entries.get(&self.handed_in_key(course)).and_then(|count| count.parse().ok()).unwrap_or(0)
    }

    pub fn keep_handed_in(&self, shelf: &mut Shelf, course: &Course, events: usize) {
        shelf.put(self.handed_in_key(course), events.to_string());
    }
}
