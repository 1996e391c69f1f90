//! Notices when an author saves. It polls, since notifications don't arrive on network folders.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use crate::lessons::lesson::disk;
use crate::lessons::search::Solutions;
use crate::student::progress::SavedLesson;

pub(crate) struct Watch {
    path: PathBuf,
    solutions: Arc<Solutions>,
    stamp: disk::Stamp,
}

impl Watch {
    pub const INTERVAL: Duration = Duration::from_millis(200);
    /// Editors save in several steps, and the file may be missing or empty between them.
    const SETTLING: Duration = Duration::from_millis(50);

    /// Begin before the first load, so that a save during it is noticed.
    pub fn new(path: &Path, solutions: Arc<Solutions>) -> Self {
        Self { path: path.to_owned(), solutions, stamp: disk::stamp(path) }
    }

    /// The new version, if there has been a save since the last look.
    pub fn look(&mut self) -> Option<SavedLesson> {
        if self.stamp.is_current(&self.path) {
            return None;
        }
        std::thread::sleep(Self::SETTLING);
        self.stamp = disk::stamp(&self.path);
        Some(SavedLesson::new(disk::load(&self.path), &self.solutions))
    }
}
