//! A course's files in memory, as a page carries them.

use std::collections::BTreeMap;

use super::Files;
use crate::lesson::Loaded;
use crate::text::{Text, t};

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
    #[cfg(test)]
    pub fn of_lesson(file: &str, bytes: Vec<u8>) -> Self {
        Self { name: String::new(), lesson: Some(file.to_owned()), files: BTreeMap::from([(file.to_owned(), bytes)]) }
    }

    pub fn load(&self) -> Loaded {
        match &self.lesson {
            Some(file) => super::load_lesson(self, file, file, self.read(file, crate::limits::FILE_BYTES)),
            None => super::load(self),
        }
    }
}

impl Files for Bundle {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn show(&self, file: &str) -> String {
        if file.is_empty() { self.name.clone() } else { file.to_owned() }
    }

    fn list(&self) -> Result<Vec<String>, Text> {
        Ok(self.files.keys().filter(|file| !file.contains('/')).cloned().collect())
    }

    fn read(&self, file: &str, limit: usize) -> Result<Vec<u8>, Text> {
        let bytes = self.files.get(file).ok_or_else(|| t!("missing-file"))?;
        Ok(bytes[..bytes.len().min(limit + 1)].to_vec())
    }

    fn has(&self, file: &str) -> bool {
        self.files.contains_key(file)
    }

    fn leads_outside(&self, _: &str) -> bool {
        false
    }
}
