//! A folder of hand-ins, as a teacher collects it: with subfolders, copies and junk.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::{read, read_bytes};
use crate::course::hand_in::{HandIn, count_within_limit};
use crate::course::{Event, Student, merge};
use crate::lesson::Course;
use crate::text::{Text, clean_line, io_reason, natural_order, t};

pub(crate) struct Inbox {
    root: PathBuf,
    pub files: Vec<PathBuf>,
    rejected: Vec<(String, Text)>,
}

impl Inbox {
    /// Lists all but hidden files and the `reports` that are about to be written.
    pub fn list(root: &Path, reports: &[&Path]) -> Result<Self, Text> {
        let opened = if root.is_dir() { root.read_dir().map(drop) } else { root.metadata().map(drop) };
        opened
            .map_err(|error| t!("grade-no-folder", folder = root.display().to_string(), reason = io_reason(&error)))?;
        let reports: Vec<PathBuf> = reports.iter().filter_map(|report| report.canonicalize().ok()).collect();
        let is_report = |entry: &DirEntry| {
            let has_name = |report: &&PathBuf| report.file_name() == Some(entry.file_name());
            reports.iter().filter(has_name).any(|report| entry.path().canonicalize().is_ok_and(|own| own == *report))
        };
        let is_hidden = |entry: &DirEntry| entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".");
        let mut folder = Self { root: root.to_owned(), files: Vec::new(), rejected: Vec::new() };
        for entry in WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(|entry| !is_hidden(entry)) {
            match entry {
                Ok(entry) if entry.file_type().is_dir() || is_report(&entry) => {}
                // Such a link may lead round in a circle, or out to the whole disk.
                Ok(entry) if entry.path_is_symlink() && entry.path().is_dir() => {
                    if entry.depth() > 0 {
                        folder.reject(entry.path(), t!("hand-in-linked-folder"));
                    }
                }
                Ok(entry) => folder.files.push(entry.into_path()),
                Err(error) => {
                    let reason = error.io_error().map_or_else(|| error.to_string().into(), io_reason);
                    folder.reject(error.path().unwrap_or(root), t!("hand-in-unreadable", reason = reason));
                }
            }
        }
        Ok(folder)
    }

    /// Each student's files, so that only a few students' events need be in memory at a time.
    pub fn by_student(&mut self, mut each_file: impl FnMut()) -> Vec<Vec<PathBuf>> {
        let mut students: BTreeMap<String, Vec<PathBuf>> = BTreeMap::new();
        for path in std::mem::take(&mut self.files) {
            match student_of(&path) {
                Ok(student) => students.entry(student.key).or_default().push(path),
                Err(reason) => self.reject(&path, reason),
            }
            each_file();
        }
        students.into_values().collect()
    }

    /// One student's files as one: the student as they first spelt their name, the good files' names,
    /// and all the events.
    pub fn merge(&mut self, paths: &[PathBuf], course: &Course) -> Option<(Student, Vec<String>, Vec<Event>)> {
        let (mut spellings, mut files, mut events, mut count) = (Vec::new(), Vec::new(), BTreeSet::new(), 0);
        for path in paths {
            let admitted = read(path).and_then(|hand_in| {
                let hand_in = hand_in.for_course(course)?;
                count = count_within_limit(count, hand_in.events.iter().filter(|event| !events.contains(*event)))?;
                Ok(hand_in)
            });
            match admitted {
                Ok(hand_in) => {
                    spellings.push((hand_in.events.first().map_or(i64::MAX, |event| event.at), hand_in.student));
                    files.push(self.name(path));
                    events.extend(hand_in.events);
                }
                Err(reason) => self.reject(path, reason),
            }
        }
        let (_, student) = spellings.into_iter().min_by_key(|(began, student)| (*began, student.name.clone()))?;
        Some((student, files, merge(events.into_iter().collect())))
    }

    /// Each file that can't be graded, with the reason.
    pub fn into_rejected(mut self) -> Vec<(String, Text)> {
        self.rejected.sort_by(|(one, _), (other, _)| natural_order(one, other));
        self.rejected
    }

    fn reject(&mut self, path: &Path, reason: Text) {
        self.rejected.push((self.name(path), reason));
    }

    /// From the folder, with `/` on every system.
    fn name(&self, path: &Path) -> String {
        let inside = path.strip_prefix(&self.root).ok().filter(|inside| !inside.as_os_str().is_empty());
        let inside = inside.or(path.file_name().map(Path::new)).unwrap_or(path);
        clean_line(&inside.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/"))
    }
}

/// This doesn't show that the file can be read.
fn student_of(path: &Path) -> Result<Student, Text> {
    let bytes = read_bytes(path)?;
    HandIn::signature(&bytes).map_or_else(|| HandIn::parse(&bytes).map(|hand_in| hand_in.student), Ok)
}
