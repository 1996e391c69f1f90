//! The progress folder, and what to do when it is damaged, newer, read-only or full.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use rusqlite::ErrorCode;

use super::database::{self, Database};
use crate::course::{Event, EventId, Student, merge};
use crate::text::{Text, io_reason, t};

const FILE: &str = "progress.sqlite3";

pub(crate) struct Progress {
    folder: Option<PathBuf>,
    database: Option<Database>,
    /// Events of this sitting, and how many of them the open database has.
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
        let chosen = std::env::var_os("FEWEST_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let usual =
            || etcetera::base_strategy::choose_native_strategy().ok().map(|base| base.data_dir().join("fewest"));
        Self {
            folder: chosen.or_else(usual),
            database: None,
            sitting: Vec::new(),
            saved: 0,
            failing: false,
            notices: Vec::new(),
        }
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
        // A database that has just been opened may be a new one, so it is offered the whole sitting.
        let result =
            self.write(|database, reopened| database.add(student, true, &sitting[if reopened { 0 } else { saved }..]));
        self.sitting = sitting;
        match result {
            Ok(_) if std::mem::take(&mut self.failing) => self.notices.push(t!("progress-saved-again")),
            Ok(_) => self.saved = self.sitting.len(),
            Err(trouble) => self.fail(trouble.into()),
        }
    }

    /// Adds the events that aren't here yet, and says how many those were.
    pub fn import(&mut self, student: &Student, events: &[Event]) -> Result<usize, Text> {
        Ok(self.write(|database, _| database.add(student, false, events))?)
    }

    pub fn forget(&mut self, student: &Student, events: &[EventId]) -> Result<(), Text> {
        Ok(self.write(|database, _| database.remove(student, events))?)
    }

    fn fail(&mut self, reason: Text) {
        if !std::mem::replace(&mut self.failing, true) {
            self.notices.push(reason.then(t!("progress-not-saved")));
        }
    }

    fn read<T: Default>(&mut self, query: impl Fn(&Database) -> Result<T, database::Error>) -> Result<T, Trouble> {
        let absent = |folder: &PathBuf| !folder.join(FILE).try_exists().unwrap_or(folder.is_dir());
        if self.folder.as_ref().is_none_or(absent) {
            Ok(T::default())
        } else {
            self.write(|database, _| query(database))
        }
    }

    /// Runs `job`, telling it whether the database was opened for it.
    fn write<T>(&mut self, job: impl Fn(&mut Database, bool) -> Result<T, database::Error>) -> Result<T, Trouble> {
        let folder = self.folder.clone().ok_or_else(|| Trouble::Unusable(t!("progress-no-folder")))?;
        let shown = folder.display().to_string();
        let unusable = |reason: Text| Trouble::Unusable(t!("progress-in-folder", folder = &shown, reason = reason));
        fs::create_dir_all(&folder).map_err(|error| unusable(io_reason(&error)))?;
        let path = folder.join(FILE);
        let mut result = self.try_job(&path, &job);
        if matches!(result, Err(database::Error::Damaged)) {
            // Classmates' copies find the same damage at once. Under the lock each looks again, so
            // that none sets aside the new database that another has just made.
            let lock = File::create(folder.join("progress.lock")).map_err(|error| unusable(io_reason(&error)))?;
            _ = lock.lock();
            result = self.try_job(&path, &job);
            if matches!(result, Err(database::Error::Damaged)) {
                let kept = set_aside(&path).map_err(|error| unusable(io_reason(&error)))?;
                self.notices.push(t!("progress-set-aside", file = kept.display().to_string()));
                result = self.try_job(&path, &job);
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
                _ => error.to_string().into(),
            }),
        })
    }

    /// A database that fails is closed, so that the next try starts from the file as it then is.
    fn try_job<T>(
        &mut self,
        path: &Path,
        job: impl Fn(&mut Database, bool) -> Result<T, database::Error>,
    ) -> Result<T, database::Error> {
        let reopened = self.database.is_none();
        let mut database = self.database.take().map_or_else(|| Database::open(path), Ok)?;
        let value = job(&mut database, reopened)?;
        self.database = Some(database);
        Ok(value)
    }
}

/// Renames a database, with its journal, to the first free `progress.damaged-N.sqlite3`.
fn set_aside(path: &Path) -> std::io::Result<PathBuf> {
    let mut names = (1..).map(|number: u32| path.with_extension(format!("damaged-{number}.sqlite3")));
    let kept = names.find(|name| !name.exists()).unwrap_or_default();
    _ = fs::rename(path.with_extension("sqlite3-journal"), kept.with_extension("sqlite3-journal"));
    fs::rename(path, &kept).map(|()| kept)
}
