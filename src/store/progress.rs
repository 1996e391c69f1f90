//! The progress folder, and what to do when it is damaged, newer, read-only or full.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use rusqlite::ErrorCode;

use super::database::{self, Database};
use crate::course::{Event, EventId, Student, merge};
use crate::text::{Text, io_reason, t};

const FILE: &str = "progress.sqlite3";

pub(crate) struct Progress {
    folder: Option<PathBuf>,
    /// Events of this sitting, and how many of them have been saved.
    sitting: Vec<Event>,
    saved: usize,
    failing: bool,
    notices: Vec<Text>,
}

enum Trouble {
    Newer(Text),
    Unusable(Text),
}

impl From<Trouble> for Text {
    fn from(trouble: Trouble) -> Self {
        match trouble {
            Trouble::Newer(text) => text,
            Trouble::Unusable(reason) => t!("progress-unusable", reason = reason),
        }
    }
}

impl Progress {
    /// `FEWEST_HOME`, or the platform's data folder. Nothing is created until there is work to save.
    pub fn locate() -> Self {
        survive_size_limit();
        let chosen = std::env::var_os("FEWEST_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let usual =
            || etcetera::base_strategy::choose_native_strategy().ok().map(|base| base.data_dir().join("fewest"));
        Self { folder: chosen.or_else(usual), sitting: Vec::new(), saved: 0, failing: false, notices: Vec::new() }
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// What the student should be told, once each.
    pub fn take_notices(&mut self) -> Vec<Text> {
        std::mem::take(&mut self.notices)
    }

    /// The last name used here. Only a database from a newer release is an error.
    pub fn last_student(&mut self) -> Result<Option<Student>, Text> {
        match self.read(Database::last_student) {
            Err(Trouble::Newer(refusal)) => Err(refusal),
            name => Ok(name.ok().flatten().and_then(|name| Student::new(&name).ok())),
        }
    }

    /// The student as first spelt here, and all their events in the order of replay.
    pub fn load(&mut self, student: &Student) -> Result<(Student, Vec<Event>), Text> {
        let (name, events) = self.read(|database| Ok((database.name_of(student)?, database.events(student)?)))?;
        Ok((name.and_then(|name| Student::new(&name).ok()).unwrap_or_else(|| student.clone()), merge(events)))
    }

    /// As [`Self::load`], for a student who must be able to play whatever the disk does.
    pub fn begin(&mut self, student: &Student) -> (Student, Vec<Event>) {
        self.load(student).unwrap_or_else(|reason| {
            self.fail(reason);
            (student.clone(), Vec::new())
        })
    }

    /// Saves a sitting's next events. Any that can't be saved now are tried again with the next.
    pub fn save(&mut self, student: &Student, events: Vec<Event>) {
        if events.is_empty() && !self.sitting.is_empty() && !self.failing {
            return;
        }
        self.sitting.extend(events);
        let (sitting, saved) = (std::mem::take(&mut self.sitting), self.saved);
        let result = self.write(|database| {
            // After a reset, or in a new database, later moves would make no sense without the earlier.
            let intact = sitting[..saved].last().map_or(Ok(true), |last| database.has(student, last.id))?;
            database.add(student, true, &sitting[if intact { saved } else { 0 }..])
        });
        self.sitting = sitting;
        match result {
            Ok(_) => {
                self.saved = self.sitting.len();
                self.notices.extend(std::mem::take(&mut self.failing).then(|| t!("progress-saved-again")));
            }
            Err(trouble) => self.fail(trouble.into()),
        }
    }

    /// Adds the events that aren't here yet, and says how many those were.
    pub fn import(&mut self, student: &Student, events: &[Event]) -> Result<usize, Text> {
        Ok(self.write(|database| database.add(student, false, events))?)
    }

    pub fn forget(&mut self, student: &Student, events: &[EventId]) -> Result<(), Text> {
        if events.is_empty() { Ok(()) } else { Ok(self.write(|database| database.remove(student, events))?) }
    }

    fn fail(&mut self, reason: Text) {
        if !std::mem::replace(&mut self.failing, true) {
            self.notices.push(reason.then(t!("progress-not-saved")));
        }
    }

    fn read<T: Default>(&mut self, query: impl Fn(&Database) -> Result<T, database::Error>) -> Result<T, Trouble> {
        let absent = |folder: &PathBuf| !folder.join(FILE).try_exists().unwrap_or(folder.is_dir());
        if self.folder.as_ref().is_none_or(absent) { Ok(T::default()) } else { self.write(|database| query(database)) }
    }

    /// Runs `job`, on a new database if the one here is damaged.
    ///
    /// The database is open only for the job, and only under the folder's lock. SQLite finds a journal
    /// by name, so a connection that outlived a renaming would roll back the new file's into the old.
    fn write<T>(&mut self, job: impl Fn(&mut Database) -> Result<T, database::Error>) -> Result<T, Trouble> {
        let folder = self.folder.clone().ok_or_else(|| Trouble::Unusable(t!("progress-no-folder")))?;
        let shown = folder.display().to_string();
        let unusable = |reason: Text| Trouble::Unusable(t!("progress-in-folder", folder = &shown, reason = reason));
        fs::create_dir_all(&folder).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists | ErrorKind::NotADirectory => unusable(t!("progress-not-a-folder")),
            _ => unusable(io_reason(&error)),
        })?;
        let path = folder.join(FILE);
        let run = || job(&mut Database::open(&path)?);
        let shared = lock(&folder, File::lock_shared);
        let mut result = run();
        drop(shared);
        if matches!(result, Err(database::Error::Damaged)) {
            // Classmates' copies find the same damage at once. Each looks again when it is alone, so
            // that none sets aside the new database that another has just made.
            let _alone = lock(&folder, File::lock);
            result = run();
            if matches!(result, Err(database::Error::Damaged)) {
                let kept = set_aside(&path).map_err(|error| unusable(io_reason(&error)))?;
                self.notices.push(t!("progress-set-aside", file = kept.display().to_string()));
                result = run();
            }
        }
        result.map_err(|error| match error {
            database::Error::Newer(found) => Trouble::Newer(t!(
                "progress-newer",
                file = path.display().to_string(),
                found = found,
                known = database::VERSION
            )),
            database::Error::Damaged => unusable(t!("progress-damaged")),
            database::Error::Other(error) => unusable(match error.sqlite_error_code() {
                Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => t!("io-denied"),
                Some(ErrorCode::DiskFull) => t!("io-full"),
                Some(ErrorCode::SystemIoFailure) => t!("progress-disk-failing"),
                Some(ErrorCode::DatabaseBusy) => t!("progress-busy"),
                _ => error.to_string().into(),
            }),
        })
    }
}

/// Holds the folder's lock until it is dropped. A folder that gives no lock, such as a read-only
/// one, is used without.
fn lock(folder: &Path, take: fn(&File) -> std::io::Result<()>) -> Option<File> {
    let path = folder.join("progress.lock");
    let file = File::options().read(true).append(true).create(true).open(&path).or_else(|_| File::open(&path)).ok()?;
    take(&file).ok().map(|()| file)
}

/// A write past the limit on a file's size (`ulimit -f`) ends the process, unless its signal is caught.
fn survive_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}

/// Renames a database, with its journal, to the first free `progress.damaged-N.sqlite3`.
fn set_aside(path: &Path) -> std::io::Result<PathBuf> {
    let mut names = (1..).map(|number: u32| path.with_extension(format!("damaged-{number}.sqlite3")));
    let kept = names.find(|name| !name.exists()).unwrap_or_default();
    _ = fs::rename(path.with_extension("sqlite3-journal"), kept.with_extension("sqlite3-journal"));
    fs::rename(path, &kept).map(|()| kept)
}
