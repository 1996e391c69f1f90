//! Hand-ins as files.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::ProgressStore;
use super::open::{open, unreadable};
use super::output::{replace_superseded, write_atomically};
use crate::base::text::{Text, t};
use crate::lessons::lesson::Course;
use crate::student::progress::hand_in::{HandIn, LARGEST_BYTES};
use crate::student::progress::{Event, Student, merge};

pub(crate) fn read(path: &Path) -> Result<HandIn, Text> {
    let mut bytes = Vec::new();
    open(path)?.take(LARGEST_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.starts_with(b"PK\x03\x04") && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) {
        return Err(t!("hand-in-archive"));
    }
    HandIn::parse(&bytes)
}

/// Writes to `out`, or in a folder to a file named after the student, and says where.
///
/// The student's earlier hand-in there is merged in, since it may hold work done elsewhere.
pub(crate) fn write(mut hand_in: HandIn, course: &Course, out: &Path) -> Result<Text, Text> {
    let is_folder = out.is_dir() || out.to_string_lossy().ends_with(std::path::is_separator);
    let path = if is_folder { out.join(hand_in.file_name()) } else { out.to_owned() };
    let file = path.display().to_string();
    let is_own = super::guard::signature(&path).is_some_and(|student| student.key == hand_in.student.key);
    if is_own {
        match read(&path) {
            Ok(earlier) => hand_in.merge(earlier),
            Err(reason @ Text::Message("hand-in-newer" | "hand-in-unreadable", _)) => {
                return Err(t!("about-file", file = file, message = reason));
            }
            // Handing in again is the remedy for a damaged file.
            Err(_) => {}
        }
    }
    let shortened = hand_in.fit(course)?;
    let write = if is_own { replace_superseded } else { write_atomically };
    write(&path, hand_in.to_json().as_bytes())?;
    Ok(Text::join([t!("handed-in", file = file)].into_iter().chain(shortened), " "))
}

impl ProgressStore {
    /// Hands in from inside a sitting: to the current folder, or failing that to the progress folder.
    ///
    /// It holds all the saved work, since another window may have added to it, and all in memory.
    pub fn hand_in(&mut self, student: &Student, course: &Course, in_memory: &[Event]) -> Result<Text, Text> {
        let saved = self.saved_work(student);
        let events = merge([saved.as_deref().unwrap_or_default(), in_memory].concat());
        let write = |folder: &Path| write(HandIn::new(student, course, &events), course, folder);
        let here = std::env::current_dir().unwrap_or(PathBuf::from("."));
        let told = write(&here).or_else(|reason| self.folder().and_then(|folder| write(folder).ok()).ok_or(reason))?;
        Ok(if saved.is_some() { told } else { told.then(t!("hand-in-without-saved")) })
    }
}
