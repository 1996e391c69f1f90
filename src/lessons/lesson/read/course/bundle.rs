//! A course's files in memory, as a page carries them.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::files::CourseFiles;
use crate::base::text::{Text, t};
use crate::lessons::lesson::model::Loaded;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bundle {
    /// The folder's name, which is the title of a course that gives none.
    pub name: String,
    /// The one file to read, for a lesson on its own. The rest are then its pictures.
    pub lesson: Option<String>,
    /// By path inside the folder, with `/` between its parts.
    pub files: BTreeMap<String, Vec<u8>>,
}

impl Bundle {
    /// A lesson on its own, so far without pictures.
    pub fn of_lesson(file: &str, bytes: Vec<u8>) -> Self {
        Self { name: String::new(), lesson: Some(file.to_owned()), files: BTreeMap::from([(file.to_owned(), bytes)]) }
    }

    pub fn load(&self) -> Loaded {
        self.load_through(&Reader { bundle: self, taken: None })
    }

    /// A folder's title and a few of its lessons, which take less time to read than all. None for a lesson on its own.
    pub fn load_sample(&self, most: usize) -> Option<Loaded> {
        self.lesson.is_none().then(|| super::load_spread(&Reader { bundle: self, taken: None }, most))
    }

    /// The course, and exactly the files that it was read from.
    pub fn load_with_bundle(&self) -> (Loaded, Self) {
        let taken = RefCell::default();
        let loaded = self.load_through(&Reader { bundle: self, taken: Some(&taken) });
        let mut files = taken.into_inner();
        files.extend(loaded.course.lessons.iter().flat_map(|lesson| lesson.pictures.files()));
        (loaded, Self { name: self.name.clone(), lesson: self.lesson.clone(), files })
    }

    /// Whether a folder's file of this name is a lesson, or its `course.yaml`.
    pub fn is_lesson(file: &str) -> bool {
        super::is_lesson(file)
    }

    fn load_through(&self, reader: &Reader) -> Loaded {
        match &self.lesson {
            Some(file) => super::load_lesson(reader, file, file, reader.read(file, crate::base::limits::FILE_BYTES)),
            None => super::load(reader),
        }
    }
}

struct Reader<'a> {
    bundle: &'a Bundle,
    /// Where to note the lessons and the manifest as they are read.
    taken: Option<&'a RefCell<BTreeMap<String, Vec<u8>>>>,
}

impl CourseFiles for Reader<'_> {
    fn name(&self) -> String {
        self.bundle.name.clone()
    }

    fn show(&self, file: &str) -> String {
        if file.is_empty() { self.name() } else { file.to_owned() }
    }

    fn list(&self) -> Result<Vec<String>, Text> {
        Ok(self.bundle.files.keys().filter(|file| !file.contains('/')).cloned().collect())
    }

    fn read(&self, file: &str, limit: usize) -> Result<Vec<u8>, Text> {
        let bytes = self.read_picture(file, limit)?;
        if let Some(taken) = self.taken {
            taken.borrow_mut().insert(file.to_owned(), bytes.clone());
        }
        Ok(bytes)
    }

    fn read_picture(&self, file: &str, limit: usize) -> Result<Vec<u8>, Text> {
        let bytes = self.bundle.files.get(file).ok_or_else(|| t!("missing-file"))?;
        Ok(bytes[..bytes.len().min(limit + 1)].to_vec())
    }

    fn has(&self, file: &str) -> bool {
        self.bundle.files.contains_key(file)
    }

    fn leads_outside(&self, _: &str) -> bool {
        false
    }
}
