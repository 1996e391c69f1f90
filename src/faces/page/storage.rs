//! What the page keeps in the browser, which may share its storage among all local files.
//!
//! | key | value |
//! | --- | --- |
//! | `fewest/work/OWNER/SITTING.N` | some events, as a hand-in |
//! | `fewest/student/OWNER` | when they last sat down, a space, and their name |
//! | `fewest/handed-in/OWNER/COURSE` | how many events of theirs the last hand-in had, and since version 2 the last one's time |
//! | `fewest/lang/OWNER` | the language that they chose, or `usual` |
//! | `fewest/attempt/OWNER/COURSE` | on a platform, their latest attempt, and `saved` once the platform has said so |
//! | `fewest/quiet` | what was last chosen |
//!
//! The shell keeps a live class's entries apart, with `fewest-class-CODE/` for `fewest/`.
//!
//! Version 1 had one `fewest/lang` for everybody, which those who were here then keep.
//!
//! A sitting writes only its own keys of work, so two tabs can't write over each other. As in the terminal, a
//! student's work is found by its lessons, whichever page it was done in.

use std::collections::BTreeMap;

use super::scorm::Attempt;
use crate::base::order::Order;
use crate::base::text::{Lang, fold};
use crate::lessons::lesson::Course;
use crate::puzzles::any_puzzle::digest;
use crate::student::play::{Known, Millis};
use crate::student::progress::hand_in::HandIn;
use crate::student::progress::{Action, Event, Student};

const STUDENTS: &str = "fewest/student/";
const LANG: &str = "fewest/lang";
const QUIET: &str = "fewest/quiet";
/// Each move writes its whole entry again, so an entry is closed once it is this long.
const ENTRY_BYTES: usize = 6_000;

#[derive(Default)]
pub(super) struct Storage {
    entries: BTreeMap<String, String>,
    unwritten: BTreeMap<String, String>,
}

/// One student's part of the storage, during one sitting.
pub(super) struct StudentStorage {
    student: Student,
    owner: String,
    /// Whose work it holds: on a platform, one attempt's.
    worker: String,
    pub sitting: u64,
    entry: usize,
    events: Vec<Event>,
}

impl Storage {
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

    fn remove_under(&mut self, prefix: &str) {
        for key in Vec::from_iter(self.entries.keys().filter(|key| key.starts_with(prefix)).cloned()) {
            self.entries.remove(&key);
            self.unwritten.insert(key, String::new());
        }
    }

    /// The latest first.
    pub fn students(&self) -> Vec<Known> {
        let read = |value: &String| {
            let (seen, name) = value.split_once(' ')?;
            Some((seen.parse::<Millis>().ok()?, Student::new(name).ok()?))
        };
        let mut students: Vec<_> = under(&self.entries, STUDENTS).filter_map(read).collect();
        students.order_by_key(|&(seen, _)| std::cmp::Reverse(seen));
        let known = |(_, student): (Millis, Student)| Known {
            has_work: StudentStorage::new(&student, 0).has_work(self),
            student,
        };
        students.into_iter().map(known).collect()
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

fn course_digest(course: &Course) -> String {
    digest(&Vec::from_iter(course.lessons.iter().map(|lesson| fold(&lesson.id))).join("\n"))
}

impl StudentStorage {
    pub fn new(student: &Student, sitting: u64) -> Self {
        let owner = digest(&student.key);
        Self { student: student.clone(), worker: owner.clone(), owner, sitting, entry: 0, events: Vec::new() }
    }

    /// A platform's `account` tells apart two students who have one name. Attempt 0 is all that version 1 kept.
    pub fn on_platform(student: &Student, account: &str, attempt: Attempt, sitting: u64) -> Self {
        let owner = digest(&format!("{}\n{account}", student.key));
        let worker = if attempt == 0 { owner.clone() } else { digest(&format!("{account}\n{attempt:x}")) };
        Self { owner, worker, ..Self::new(student, sitting) }
    }

    fn work_prefix(&self) -> String {
        format!("fewest/work/{}/", self.worker)
    }

    /// An entry that can't be read may be work too.
    pub fn has_work(&self, storage: &Storage) -> bool {
        let is_empty = |hand_in: HandIn| hand_in.events.iter().all(|event| event.action == Action::Visit);
        under(&storage.entries, &self.work_prefix()).any(|text| !HandIn::parse(text.as_bytes()).is_ok_and(is_empty))
    }

    pub fn remove_if_unused(&self, storage: &mut Storage) {
        if !self.has_work(storage) {
            for prefix in [self.work_prefix(), format!("{STUDENTS}{}", self.owner), self.lang_key()] {
                storage.remove_under(&prefix);
            }
        }
    }

    fn lang_key(&self) -> String {
        format!("{LANG}/{}", self.owner)
    }

    pub fn lang(&self, storage: &Storage) -> Option<Lang> {
        let was_here = || under(&storage.entries, &format!("fewest/work/{}/", self.owner)).next().is_some();
        let everybodys = || storage.entries.get(LANG).filter(|_| was_here());
        Lang::parse(storage.entries.get(&self.lang_key()).or_else(everybodys)?)
    }

    pub fn keep_lang(&self, storage: &mut Storage, lang: Option<Lang>) {
        storage.put(self.lang_key(), lang.map_or("usual", Lang::code).to_owned());
    }

    fn attempt_key(&self, course: &Course) -> String {
        format!("fewest/attempt/{}/{}", self.owner, course_digest(course))
    }

    /// With whether the platform has said that it saved any of it.
    pub fn last_attempt(&self, storage: &Storage, course: &Course) -> Option<(Attempt, bool)> {
        let mut words = storage.entries.get(&self.attempt_key(course))?.split(' ');
        Some((Attempt::from_str_radix(words.next()?, 16).ok()?, words.next().is_some()))
    }

    pub fn keep_attempt(&self, storage: &mut Storage, course: &Course, attempt: Attempt, is_saved: bool) {
        storage.put(self.attempt_key(course), format!("{attempt:x}{}", if is_saved { " saved" } else { "" }));
    }

    /// Puts the student first among those whom the greeting knows.
    pub fn sign(&self, storage: &mut Storage, now: Millis) {
        storage.put(format!("{STUDENTS}{}", self.owner), format!("{now} {}", self.student.name));
    }

    /// The student's events among `entries`, and whether all their entries could be read.
    pub fn read(&self, entries: &BTreeMap<String, String>) -> (Vec<Event>, bool) {
        let (mut events, mut is_whole) = (Vec::new(), true);
        for text in under(entries, &self.work_prefix()) {
            match HandIn::parse(text.as_bytes()) {
                Ok(hand_in) => events.extend(hand_in.events),
                Err(_) => is_whole = false,
            }
        }
        (events, is_whole)
    }

    pub fn append(&mut self, storage: &mut Storage, events: &[Event]) {
        if events.is_empty() {
            return;
        }
        for event in events {
            event.clone().append_to(&mut self.events);
        }
        let entry =
            HandIn { student: self.student.clone(), lessons: Vec::new(), events: self.events.clone() }.to_json();
        let is_long = entry.len() >= ENTRY_BYTES;
        storage.put(format!("{}{:x}.{}", self.work_prefix(), self.sitting, self.entry), entry);
        // A draft in a closed entry could not be replaced by the next.
        if is_long && !matches!(self.events.last(), Some(Event { action: Action::Draft { .. }, .. })) {
            self.entry += 1;
            self.events.clear();
        }
    }

    fn handed_in_key(&self, course: &Course) -> String {
        format!("fewest/handed-in/{}/{}", self.worker, course_digest(course))
    }

    /// Whether `work` has more than the last hand-in had. A draft replaces the one before, and so adds nothing to the count.
    pub fn has_more_than_handed_in(&self, storage: &Storage, course: &Course, work: &[&Event]) -> bool {
        let mut kept = storage.entries.get(&self.handed_in_key(course)).map_or("", String::as_str).split(' ');
        let (count, until) = (kept.next().and_then(|it| it.parse().ok()), kept.next().and_then(|it| it.parse().ok()));
        work.len() > count.unwrap_or(0) || work.last().is_some_and(|last| last.at > until.unwrap_or(Millis::MAX))
    }

    pub fn keep_handed_in(&self, storage: &mut Storage, course: &Course, work: &[&Event]) {
        storage.put(self.handed_in_key(course), format!("{} {}", work.len(), work.last().map_or(0, |last| last.at)));
    }
}
