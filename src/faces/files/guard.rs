//! Knows, by what is in it, a file that no output may replace.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::Collected;
use super::sheets::sheet_bytes;
use crate::base::limits;
use crate::base::text::{Text, decode, t};
use crate::lessons::lesson::disk;
use crate::student::progress::Student;
use crate::student::progress::hand_in::HandIn;
use crate::teacher::grading::{TeacherPoints, holds_hand_ins, is_workbook};

/// Why the file at `path` must stay, if it must.
pub(super) fn objection(path: &Path) -> Option<Text> {
    let file = path.display().to_string();
    if super::ProgressStore::is_database(path) {
        return Some(t!("would-replace-database", file = file));
    }
    if !path.is_file() {
        return None;
    }
    let Some(bytes) = beginning(path) else { return Some(t!("would-replace-unreadable", file = file)) };
    let text = legible(&bytes);
    if bytes.starts_with(b"SQLite format 3\0") {
        Some(t!("would-replace-database", file = file))
    } else if is_workbook(&bytes) {
        objection_to_zip(path)
    } else if is_own_output(&text) {
        None
    } else if HandIn::resembles(&text) {
        Some(match HandIn::signature(&bytes) {
            Some(student) => t!("hand-in-of-another", file = file, student = student.name),
            None => t!("would-replace-hand-in", file = file),
        })
    } else if is_lesson(path, &text) {
        Some(t!("would-replace-lesson", file = file))
    } else {
        None
    }
}

/// Whose hand-in this is, if it is one, however damaged.
pub(super) fn signature(path: &Path) -> Option<Student> {
    let bytes = beginning(path)?;
    if HandIn::resembles(&legible(&bytes)) { HandIn::signature(&bytes) } else { None }
}

/// A lesson or a hand-in that can't be read is still somebody's work, and its keys are in ASCII.
fn legible(bytes: &[u8]) -> Cow<'_, str> {
    decode(bytes).unwrap_or_else(|| String::from_utf8_lossy(bytes))
}

/// As much as a lesson can be.
fn beginning(path: &Path) -> Option<Vec<u8>> {
    // Opening a pipe or a device could wait for ever.
    if !path.is_file() {
        return None;
    }
    let mut bytes = Vec::new();
    File::open(path).ok()?.take(limits::FILE_BYTES as u64).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

/// A package or a workbook of ours may be written again, but not once the teacher has put anything into it.
fn objection_to_zip(path: &Path) -> Option<Text> {
    let file = path.display().to_string();
    match sheet_bytes(path).and_then(|bytes| TeacherPoints::read(&bytes)) {
        Ok(TeacherPoints { change: Some(change), .. }) => Some(t!("would-lose-change", file = file, change = change)),
        Ok(marked) => marked.has_points().then(|| t!("would-replace-points", file = file)),
        Err(Text::Message(key, _)) if key.starts_with("marked-") => Some(t!("would-replace-workbook", file = file)),
        Err(Text::Message("sheet-too-large", _)) if path.extension().is_some_and(|ending| ending == "xlsx") => {
            Some(t!("would-replace-unreadable", file = file))
        }
        Err(_) => {
            let has_work = Collected::list(path, &[]).is_ok_and(|files| holds_hand_ins(&files));
            has_work.then(|| t!("would-replace-hand-ins", file = file))
        }
    }
}

/// A page may quote a lesson, and an empty file has nothing to lose.
fn is_own_output(text: &str) -> bool {
    let text = text.trim_start();
    let is_page = text.get(..14).is_some_and(|start| start.eq_ignore_ascii_case("<!doctype html"));
    text.is_empty() || is_page
}

/// A lesson with mistakes in it is still the teacher's work, so it need not load.
fn is_lesson(path: &Path, text: &str) -> bool {
    let is_telling = |line: &str| {
        let line = line.trim().to_lowercase();
        let key = line.split_once(':').map_or("", |(key, _)| key.trim_start_matches(['-', ' ']).trim_end());
        let fence = line.strip_prefix("```").or(line.strip_prefix("~~~"));
        ["steps", "lessons", "question", "variants"].contains(&key)
            || crate::puzzles::kinds::keys().any(|kind| kind == key)
            || fence.is_some_and(|language| language.trim_start_matches(['`', '~', ' ']).starts_with("step"))
    };
    // Any text at all is a Markdown lesson, so there the name is all that can tell.
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let name = name.strip_suffix(".txt").unwrap_or(&name);
    let has_lessons_name = [".md", ".markdown", ".yaml", ".yml"].iter().any(|ending| name.ends_with(ending));
    has_lessons_name || text.lines().any(is_telling) || (text.contains("steps") && !disk::load(path).has_errors())
}
