//! A student's work as one readable JSON file.
//!
//! It has no checksum, since none could keep a student from editing it. Grading replays the moves.

mod folder;

use std::collections::{BTreeMap, HashSet};
use std::fs::{File, Metadata};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use folder::Folder;

use super::{Progress, write_atomically};
use crate::course::{Action, Event, EventId, Session, Student, Subject, events_of, merge};
use crate::lesson::Course;
use crate::limits;
use crate::text::{Text, clean_line, fold, io_reason, t};

/// The newest format that this release reads, and the one that it writes.
const FORMAT: u64 = 1;
const MARK: &str = "fewest hand-in";
const LARGEST_MIB: u64 = 16;
/// For one student, over all their files. It bounds the cost of a replay.
const MOST_EVENTS: usize = 500_000;
const LONGEST_ID: usize = 500;

pub(crate) struct HandIn {
    pub student: Student,
    /// The ids of the course's lessons, which tell whose course it is even before any work is done.
    pub lessons: Vec<String>,
    /// In the order of replay.
    pub events: Vec<Event>,
}

/// What every version of the format begins with.
#[derive(Deserialize)]
struct Header {
    file: String,
    format: u64,
}

#[derive(Deserialize)]
struct Signature {
    student: String,
}

#[derive(Deserialize)]
struct Contents {
    file: String,
    format: u64,
    student: String,
    lessons: Vec<String>,
    work: Vec<Work>,
}

#[derive(Deserialize)]
struct Work {
    lesson: String,
    step: String,
    rules: String,
    #[serde(default)]
    twin: bool,
    events: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    /// The sitting in hexadecimal, a dot, and the event's number in it.
    id: String,
    at: i64,
    #[serde(flatten)]
    action: Action,
}

impl HandIn {
    /// The student's work on this course's lessons, with any that was set aside.
    pub fn new(student: &Student, course: &Course, events: &[Event]) -> Self {
        let events = events_of(course, events).filter(|event| event.action != Action::Visit);
        let lessons = course.lessons.iter().map(|lesson| lesson.id.clone()).collect();
        Self { student: student.clone(), lessons, events: events.cloned().collect() }
    }

    pub fn read(path: &Path) -> Result<Self, Text> {
        Self::parse(&read_text(path)?)
    }

    /// Whose file it is. This is much quicker than reading it, and doesn't show that it can be read.
    fn student_of(path: &Path) -> Result<Student, Text> {
        let text = read_text(path)?;
        let signed =
            serde_json::from_str::<Signature>(&text).ok().and_then(|signed| Student::new(&signed.student).ok());
        signed.map_or_else(|| Self::parse(&text).map(|hand_in| hand_in.student), Ok)
    }

    fn parse(text: &str) -> Result<Self, Text> {
        let check = |file: &str, format: u64| match format {
            _ if file != MARK => Err(t!("hand-in-foreign")),
            1..=FORMAT => Ok(()),
            0 => Err(t!("hand-in-damaged", line = 1_u32)),
            found => Err(t!("hand-in-newer", found = found, known = FORMAT)),
        };
        let contents: Contents =
            serde_json::from_str(text).map_err(|error| match serde_json::from_str::<Header>(text) {
                Ok(header) => {
                    check(&header.file, header.format).err().unwrap_or(t!("hand-in-damaged", line = error.line()))
                }
                Err(_) if error.is_eof() && (text.contains(MARK) || text.len() < 2 * MARK.len()) => {
                    t!("hand-in-cut-short")
                }
                Err(_) if text.contains(MARK) => t!("hand-in-damaged", line = error.line()),
                Err(_) => t!("hand-in-foreign"),
            })?;
        check(&contents.file, contents.format)?;
        let mut events = Vec::new();
        for Work { lesson, step, rules, twin, events: entries } in contents.work {
            let [lesson, step, rules] = [lesson, step, rules].map(|id| tamed(&id, LONGEST_ID));
            let subject = Arc::new(Subject { lesson, step, rules, twin });
            for Entry { id, at, mut action } in entries {
                let id = parse_id(&id).ok_or_else(|| t!("hand-in-bad-id", id = tamed(&id, 40)))?;
                if let Action::Answer { answer } = &mut action {
                    *answer = tamed(answer, limits::ANSWER_LENGTH);
                }
                events.push(Event { at, id, subject: subject.clone(), action });
            }
        }
        count_within_limit(0, &events)?;
        Ok(Self { student: Student::new(&contents.student)?, lessons: contents.lessons, events: merge(events) })
    }

    /// Refuses a hand-in that has no lesson in common with `course`.
    pub fn belongs_to(&self, course: &Course) -> Result<(), Text> {
        let own: HashSet<String> = self.lessons.iter().map(|id| fold(id)).collect();
        if course.lessons.iter().any(|lesson| own.contains(&fold(&lesson.id))) {
            return Ok(());
        }
        Err(t!("hand-in-other-course", lessons = Text::join(self.lessons.iter().take(3).map(|id| tamed(id, 60)), ", ")))
    }

    /// One event to a line, grouped by step.
    fn to_json(&self) -> String {
        fn json(value: &impl Serialize) -> String {
            serde_json::to_string(value).unwrap_or_default()
        }
        let mut steps: BTreeMap<&Subject, Vec<String>> = BTreeMap::new();
        for Event { at, id, subject, action } in &self.events {
            let entry = Entry { id: format!("{:x}.{}", id.sitting, id.number), at: *at, action: action.clone() };
            steps.entry(subject).or_default().push(format!("\n      {}", json(&entry)));
        }
        let step = |(subject, events): (&Subject, Vec<String>)| {
            let [lesson, step, rules] = [&subject.lesson, &subject.step, &subject.rules].map(json);
            let twin = if subject.twin { r#" "twin": true,"# } else { "" };
            format!(
                "\n    {{\"lesson\": {lesson}, \"step\": {step}, \"rules\": {rules},{twin} \"events\": [{}\n    ]}}",
                events.join(",")
            )
        };
        let (student, lessons) = (json(&self.student.name), json(&self.lessons));
        let work = steps.into_iter().map(step).collect::<Vec<_>>().join(",");
        format!(
            "{{\n  \"file\": \"{MARK}\",\n  \"format\": {FORMAT},\n  \"student\": {student},\n  \"lessons\": {lessons},\n  \"work\": [{work}\n  ]\n}}\n"
        )
    }

    /// Writes to `out`, or in a folder to a file named after the student, and says where.
    ///
    /// The student's earlier hand-in there is merged in, since it may hold work done elsewhere.
    /// Another student's, or a lesson, is never replaced.
    pub fn write(mut self, out: &Path) -> Result<PathBuf, Text> {
        let is_folder = out.is_dir() || out.to_string_lossy().ends_with(std::path::is_separator);
        let path = if is_folder { out.join(file_name(&self.student)) } else { out.to_owned() };
        let shown = || path.display().to_string();
        match Self::read(&path) {
            Ok(earlier) if earlier.student.key == self.student.key => {
                let known: HashSet<EventId> = self.events.iter().map(|event| event.id).collect();
                self.events.extend(earlier.events.into_iter().filter(|event| !known.contains(&event.id)));
                self.events.sort();
                let more: Vec<String> = earlier.lessons.into_iter().filter(|id| !self.lessons.contains(id)).collect();
                self.lessons.extend(more);
            }
            Ok(other) => return Err(t!("hand-in-of-another", file = shown(), student = other.student.name)),
            Err(newer @ Text::Message("hand-in-newer", _)) => {
                return Err(t!("about-file", file = shown(), message = newer));
            }
            Err(_) => {}
        }
        write_atomically(&path, self.to_json().as_bytes()).map(|()| path)
    }
}

/// Hands in from inside a sitting: to the current folder, or failing that to the progress folder.
pub(crate) fn offer(session: &Session) -> Result<Text, Text> {
    let write = |folder: &Path| HandIn::new(&session.student, &session.desk().course, session.events()).write(folder);
    let here = std::env::current_dir().unwrap_or(PathBuf::from("."));
    let path = write(&here)
        .or_else(|reason| Progress::locate().folder().and_then(|folder| write(folder).ok()).ok_or(reason))?;
    Ok(t!("handed-in", file = path.display().to_string()))
}

fn read_text(path: &Path) -> Result<String, Text> {
    let unreadable = |error: std::io::Error| t!("hand-in-unreadable", reason = io_reason(&error));
    // Opening a pipe or a device could wait for ever.
    let size = Some(path.metadata().map_err(unreadable)?).filter(Metadata::is_file).ok_or(t!("hand-in-foreign"))?.len();
    if size > LARGEST_MIB << 20 {
        return Err(t!("hand-in-too-large", limit = LARGEST_MIB));
    }
    let mut bytes = Vec::with_capacity(size as usize);
    File::open(path).and_then(|file| file.take(size).read_to_end(&mut bytes)).map_err(unreadable)?;
    if bytes.starts_with(b"PK\x03\x04") && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) {
        return Err(t!("hand-in-archive"));
    }
    // Notepad may have added a byte order mark, or saved it as UTF-16.
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// Text from a file that anyone may have edited, made harmless and no longer than fewest writes it.
fn tamed(text: &str, most_characters: usize) -> String {
    clean_line(text.char_indices().nth(most_characters).map_or(text, |(end, _)| &text[..end]))
}

/// Adds `events` to a student's count so far, unless that passes the limit. Each resumed move counts
/// as an event, and a long text as several.
fn count_within_limit<'a>(so_far: usize, events: impl IntoIterator<Item = &'a Event>) -> Result<usize, Text> {
    const BYTES_PER_EVENT: usize = 256;
    let weigh = |text: &String| 1 + text.len() / BYTES_PER_EVENT;
    let weight = |event: &Event| match &event.action {
        Action::Resume { moves } => 1 + moves.iter().map(weigh).sum::<usize>(),
        Action::Move { text } | Action::Answer { answer: text } => weigh(text),
        _ => 1,
    };
    let count = so_far + events.into_iter().map(weight).sum::<usize>();
    if count > MOST_EVENTS { Err(t!("hand-in-too-much-work", limit = MOST_EVENTS)) } else { Ok(count) }
}

fn parse_id(id: &str) -> Option<EventId> {
    let (sitting, number) = id.split_once('.')?;
    Some(EventId { sitting: u64::from_str_radix(sitting, 16).ok()?, number: number.parse().ok()? })
}

/// A name that every file system takes, and that can't lead out of the folder.
fn file_name(student: &Student) -> String {
    let allowed = |character: char| {
        if crate::expr::is_name_character(character) || " -'".contains(character) { character } else { '_' }
    };
    let stem: String = student.name.chars().take(60).map(allowed).collect();
    let device = stem.to_lowercase();
    let is_device =
        matches!(device.trim_end_matches(|c: char| c.is_ascii_digit()), "con" | "prn" | "aux" | "nul" | "com" | "lpt");
    format!("{stem}{}.json", if is_device { "_" } else { "" })
}
