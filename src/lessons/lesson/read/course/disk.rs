//! The only part of the core that reads the disk.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::Bundle;
use super::files::{CourseFiles, is_lesson, is_manifest};
use crate::base::limits;
use crate::base::order::Order;
use crate::base::text::{Text, io_reason, t};
use crate::lessons::lesson::model::Loaded;

struct OnDisk {
    root: PathBuf,
    /// The lessons and the manifest that have been read.
    taken: RefCell<BTreeMap<String, Vec<u8>>>,
}

/// A lesson file or a course folder. `course.yaml` stands for its folder.
pub(crate) fn load(path: &Path) -> Loaded {
    load_with_bundle(path).0
}

/// The course, and exactly the files that it was read from.
pub(crate) fn load_with_bundle(path: &Path) -> (Loaded, Bundle) {
    let course = course_folder(path);
    let lesson = course.is_none().then(|| file_name(path));
    let folder = OnDisk { root: course.unwrap_or_else(|| parent(path)), taken: RefCell::default() };
    let (loaded, name) = match &lesson {
        Some(file) => {
            let bytes = folder.take(file, path, limits::FILE_BYTES);
            (super::load_lesson(&folder, &path.display().to_string(), file, bytes), String::new())
        }
        None => (super::load(&folder), folder.name()),
    };
    let mut files = folder.taken.into_inner();
    files.extend(loaded.course.lessons.iter().flat_map(|lesson| lesson.pictures.files()));
    (loaded, Bundle { name, lesson, files })
}

/// A file, with its size and time if it is there.
type Saved = (PathBuf, Option<(u64, Option<SystemTime>)>);

#[derive(PartialEq, Eq)]
pub(crate) struct Stamp {
    lessons: Vec<Saved>,
    pictures: Vec<Saved>,
}

impl Stamp {
    /// Quicker than a new stamp, which has to read the lessons to learn their pictures.
    pub fn is_current(&self, path: &Path) -> bool {
        self.lessons == lessons_saved(path) && self.pictures.iter().all(|picture| *picture == saved(picture.0.clone()))
    }
}

/// Changes whenever anything that [`load`] would read is saved, by writing or by renaming.
pub(crate) fn stamp(path: &Path) -> Stamp {
    let (lessons, folder) = (lessons_saved(path), course_folder(path).unwrap_or_else(|| parent(path)));
    let course = load(path).course;
    let sought = course.lessons.iter().flat_map(|lesson| &lesson.pictures.sought);
    Stamp { lessons, pictures: sought.map(|file| saved(folder.join(file))).collect() }
}

fn saved(file: PathBuf) -> Saved {
    let data = fs::metadata(&file).ok().filter(fs::Metadata::is_file);
    (file, data.map(|data| (data.len(), data.modified().ok())))
}

fn lessons_saved(path: &Path) -> Vec<Saved> {
    let files: Vec<PathBuf> = match course_folder(path) {
        Some(folder) => {
            walkdir::WalkDir::new(folder).max_depth(2).into_iter().flatten().map(walkdir::DirEntry::into_path).collect()
        }
        None => vec![path.to_owned()],
    };
    let files = files.into_iter().filter(|file| file == path || is_lesson(&file_name(file)));
    let mut stamps: Vec<_> = files.map(saved).collect();
    stamps.order();
    stamps
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn course_folder(path: &Path) -> Option<PathBuf> {
    if path.is_dir() {
        return Some(path.to_owned());
    }
    (is_manifest(&file_name(path)) && path.is_file()).then(|| parent(path))
}

fn parent(path: &Path) -> PathBuf {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new(".")).to_owned()
}

fn unreadable(error: &io::Error) -> Text {
    match error.kind() {
        io::ErrorKind::NotFound => t!("missing-file"),
        _ => t!("unreadable", reason = io_reason(error)),
    }
}

/// At most one byte past the limit, and never from a pipe or a device, which may not end.
fn read(path: &Path, limit: usize) -> Result<Vec<u8>, Text> {
    if !fs::metadata(path).map_err(|error| unreadable(&error))?.is_file() {
        return Err(t!("not-text"));
    }
    let mut bytes = Vec::new();
    let file = File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes));
    file.map(|_| bytes).map_err(|error| unreadable(&error))
}

impl OnDisk {
    fn take(&self, file: &str, path: &Path, limit: usize) -> Result<Vec<u8>, Text> {
        let bytes = read(path, limit)?;
        self.taken.borrow_mut().insert(file.to_owned(), bytes.clone());
        Ok(bytes)
    }
}

impl CourseFiles for OnDisk {
    fn name(&self) -> String {
        file_name(&fs::canonicalize(&self.root).unwrap_or(self.root.clone()))
    }

    fn show(&self, file: &str) -> String {
        if file.is_empty() { self.root.display().to_string() } else { self.root.join(file).display().to_string() }
    }

    fn list(&self) -> Result<Vec<String>, Text> {
        let entries = fs::read_dir(&self.root)
            .and_then(Iterator::collect::<io::Result<Vec<_>>>)
            .map_err(|error| unreadable(&error))?;
        Ok(entries.iter().map(fs::DirEntry::path).filter(|path| !path.is_dir()).map(|path| file_name(&path)).collect())
    }

    fn read(&self, file: &str, limit: usize) -> Result<Vec<u8>, Text> {
        self.take(file, &self.root.join(file), limit)
    }

    fn read_picture(&self, file: &str, limit: usize) -> Result<Vec<u8>, Text> {
        read(&self.root.join(file), limit)
    }

    fn has(&self, file: &str) -> bool {
        self.root.join(file).is_file()
    }

    fn leads_outside(&self, file: &str) -> bool {
        matches!((fs::canonicalize(&self.root), fs::canonicalize(self.root.join(file))), (Ok(folder), Ok(file)) if !file.starts_with(&folder))
    }
}
