//! Reads a hand-in of any format so far, from a file that anyone may have edited or saved again.

use std::sync::Arc;

use serde::Deserialize;

use super::write::Entry;
use super::{FORMAT, HandIn, LARGEST_BYTES, MARK, count_within_limit, head, tamed, too_large};
use crate::student::progress::clues::Clues;
use crate::student::progress::{Action, Event, EventId, Student, Subject, merge};

use crate::base::limits;
use crate::base::text::{Text, clean, decode, t};

const LONGEST_ID: usize = 500;
/// Ends an answer that was longer than a student can type.
const CUT: &str = " […]";

/// What every version of the format begins with.
#[derive(Deserialize)]
struct Header {
    file: String,
    format: u64,
}

#[derive(Deserialize)]
struct Contents {
    file: String,
    format: u64,
    student: String,
    lessons: Vec<String>,
    work: Vec<StepEvents>,
}

#[derive(Deserialize)]
struct StepEvents {
    lesson: String,
    step: String,
    rules: String,
    #[serde(default)]
    twin: bool,
    #[serde(default, rename = "for")]
    value: Option<i64>,
    #[serde(default)]
    clues: Clues,
    events: Vec<Entry>,
}

impl HandIn {
    pub fn parse(bytes: &[u8]) -> Result<Self, Text> {
        if bytes.len() > LARGEST_BYTES {
            return Err(too_large());
        }
        let text = decode(bytes).ok_or_else(|| why_not_text(bytes))?;
        let text = unfenced(&text);
        let contents: Contents = serde_json::from_str(text).map_err(|error| explain(text, &error))?;
        check_header(&contents.file, contents.format)?;
        let mut events = Vec::new();
        for StepEvents { lesson, step, rules, twin, value, mut clues, events: entries } in contents.work {
            [clues.title, clues.file] = [&clues.title, &clues.file].map(|name| tamed(name, limits::ANSWER_LENGTH));
            clues.wording = clues.wording.as_deref().map(within_length);
            let [lesson, step, rules] = [lesson, step, rules].map(|id| tamed(&id, LONGEST_ID));
            let subject = Arc::new(Subject { lesson, step, rules, twin, value, clues });
            for Entry { id, at, clock, mut action } in entries {
                let id = parse_id(&id).ok_or_else(|| t!("hand-in-bad-id", id = tamed(&id, 40)))?;
                if let Action::Answer { answer } | Action::Draft { draft: answer } = &mut action {
                    *answer = within_length(answer);
                }
                events.push(Event { at, id, subject: subject.clone(), action, clock });
            }
        }
        count_within_limit(0, &events)?;
        Ok(Self { student: student(&contents.student)?, lessons: contents.lessons, events: merge(events) })
    }

    /// A browser puts U+FFFD for bytes that aren't text. A hand-in has that character only as an escape.
    pub fn parse_decoded(text: &str) -> Result<Self, Text> {
        if text.contains(char::REPLACEMENT_CHARACTER) {
            Err(why_not_text(text.as_bytes()))
        } else {
            Self::parse(text.as_bytes())
        }
    }

    /// Whose file it is. This is much quicker than reading it, and works on one that is damaged.
    pub fn signature(bytes: &[u8]) -> Option<Student> {
        let text = decode(bytes).unwrap_or_else(|| String::from_utf8_lossy(bytes));
        let value = text.split_once("\"student\"")?.1.trim_start().strip_prefix(':')?;
        student(&serde_json::Deserializer::from_str(value).into_iter::<String>().next()?.ok()?).ok()
    }

    /// Whether `text` is a hand-in, or what is left of one.
    pub fn resembles(text: &str) -> bool {
        let has = |key: &str| text.contains(&format!("\"{key}\""));
        !text.trim_start().starts_with('<') && (has(MARK) || (has("student") && has("lessons") && has("work")))
    }

    /// Whether reading had to shorten this answer.
    pub fn was_cut(answer: &str) -> bool {
        answer.ends_with(CUT) && answer.chars().count() == limits::ANSWER_LENGTH
    }
}

fn why_not_text(bytes: &[u8]) -> Text {
    match std::str::from_utf8(bytes) {
        _ if !String::from_utf8_lossy(bytes).contains(MARK) => t!("hand-in-foreign"),
        Err(error) if error.error_len().is_none() => t!("hand-in-cut-short"),
        _ => t!("hand-in-not-utf8"),
    }
}

/// A hand-in that was sent as text may come back in a chat's code fence.
fn unfenced(text: &str) -> &str {
    let inside = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    inside.map_or(text, |inside| inside.trim_start_matches(char::is_alphabetic))
}

fn check_header(file: &str, format: u64) -> Result<(), Text> {
    match format {
        _ if file != MARK => Err(t!("hand-in-foreign")),
        1..=FORMAT => Ok(()),
        0 => Err(t!("hand-in-damaged", line = 1_u32)),
        found => Err(t!("hand-in-newer", found = found, known = FORMAT)),
    }
}

fn explain(text: &str, error: &serde_json::Error) -> Text {
    let damaged = t!("hand-in-damaged", line = error.line());
    match serde_json::from_str::<Header>(text) {
        Ok(header) => check_header(&header.file, header.format).err().unwrap_or(damaged),
        Err(_) if error.is_eof() && (text.contains(MARK) || text.len() < 2 * MARK.len()) => t!("hand-in-cut-short"),
        Err(_) if text.contains(MARK) => damaged,
        Err(_) => t!("hand-in-foreign"),
    }
}

/// An editor writes `?` or U+FFFD for each letter that its encoding lacks, and classmates whose names
/// were lost in that way would become one student.
fn student(name: &str) -> Result<Student, Text> {
    let is_lost = |character: char| matches!(character, '?' | char::REPLACEMENT_CHARACTER);
    if name.chars().filter(|&character| is_lost(character)).count() > 1 && !name.contains(char::is_alphabetic) {
        return Err(t!("hand-in-name-lost", name = tamed(name, 40)));
    }
    Student::new(name)
}

fn within_length(answer: &str) -> String {
    if answer.chars().nth(limits::ANSWER_LENGTH).is_none() {
        return clean(answer);
    }
    clean(head(answer, limits::ANSWER_LENGTH - CUT.chars().count())) + CUT
}

fn parse_id(id: &str) -> Option<EventId> {
    let (sitting, number) = id.split_once('.')?;
    Some(EventId { sitting: u64::from_str_radix(sitting, 16).ok()?, number: number.parse().ok()? })
}
