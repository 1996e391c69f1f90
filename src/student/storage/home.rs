//! The progress folder, and what to do when its database is locked, damaged, newer, read-only or full.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use etcetera::BaseStrategy;
use rusqlite::ErrorCode;

use super::computer::{self, Computer};
use super::database::{self, Database, Error};
use super::{rescue, sharing};
use crate::base::paths::true_name;
use crate::base::text::{Text, io_reason, t};

pub(super) struct ProgressFolder {
    folder: Option<PathBuf>,
    computer: Computer,
    pub notices: Vec<Text>,
}

pub(super) enum Obstacle {
    Newer(Text),
    Locked(Text),
    Unusable(Text),
}

impl From<Obstacle> for Text {
    fn from(obstacle: Obstacle) -> Self {
        match obstacle {
            Obstacle::Newer(text) => text,
            Obstacle::Locked(reason) | Obstacle::Unusable(reason) => t!("progress-unusable", reason = reason),
        }
    }
}

impl ProgressFolder {
    pub fn locate() -> Self {
        survive_size_limit();
        let chosen = std::env::var_os("FEWEST_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let usual =
            || etcetera::base_strategy::choose_native_strategy().ok().map(|base| base.data_dir().join("fewest"));
        Self::at(chosen.or_else(usual))
    }

    pub fn at(folder: Option<PathBuf>) -> Self {
        Self { folder, computer: Computer::this(), notices: Vec::new() }
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// Whether `path` is one of the databases, be it damaged or not yet made.
    pub fn holds(&self, path: &Path) -> bool {
        self.folder().is_some_and(|folder| {
            let path = true_name(path);
            computer::is_database(&path) && path.file_name().is_some_and(|name| true_name(&folder.join(name)) == path)
        })
    }

    /// How many of this computer's databases have been set aside.
    pub fn damages(&self) -> u32 {
        let Some(path) = self.folder().map(|folder| self.computer.database(folder)) else { return 0 };
        (0..u32::MAX).find(|count| !kept(&path, count + 1).exists()).unwrap_or(0)
    }

    /// What the other computers' databases hold, and nothing for one that can't be read. Its own computer mends it.
    pub fn read_others<T: Default>(
        &self,
        query: impl Fn(&Database) -> database::Result<T>,
    ) -> Result<Vec<Option<T>>, Obstacle> {
        let Some(folder) = self.folder() else { return Ok(Vec::new()) };
        let read = |path: PathBuf| match Database::read_only(&path, &query) {
            Ok(found) => Ok(Some(found)),
            Err(error @ Error::Newer(_)) => Err(explain(folder, &path, error)),
            Err(_) => Ok(read_copy(&path, &query)),
        };
        self.computer.others_databases(folder).into_iter().map(read).collect()
    }

    pub fn read<T: Default>(
        &mut self,
        wait: Duration,
        query: impl Fn(&Database) -> database::Result<T>,
    ) -> Result<T, Obstacle> {
        // With only the lock's file there, a classmate's copy may be replacing the database just now.
        let Some(folder) = self.folder.clone() else { return Ok(T::default()) };
        let (own, has) = (self.computer.database(&folder), |path: &Path| path.try_exists().unwrap_or(folder.is_dir()));
        if !has(&own) && !has(&lock_file(&own)) {
            return Ok(T::default());
        }
        self.run(&folder, wait, |path| if has(path) { Database::read(path, wait, &query) } else { Ok(T::default()) })
    }

    pub fn write<T>(
        &mut self,
        wait: Duration,
        job: impl Fn(&mut Database) -> database::Result<T>,
    ) -> Result<T, Obstacle> {
        let folder = self.folder.clone().ok_or_else(|| Obstacle::Unusable(t!("progress-no-folder")))?;
        fs::create_dir_all(&folder).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists | ErrorKind::NotADirectory => unusable(&folder, t!("progress-not-a-folder")),
            _ => unusable(&folder, io_reason(&error)),
        })?;
        self.computer.claim(&folder);
        self.run(&folder, wait, |path| {
            sharing::prepare(path);
            job(&mut Database::open(path, wait)?)
        })
    }

    /// Runs `job`, on a new database if the one here is damaged.
    ///
    /// No connection outlives its job. SQLite finds a journal by name, so a connection that outlived
    /// a renaming would roll back the new file's into the old.
    fn run<T>(
        &mut self,
        folder: &Path,
        wait: Duration,
        job: impl Fn(&Path) -> database::Result<T>,
    ) -> Result<T, Obstacle> {
        let path = self.computer.database(folder);
        let shared = lock(folder, &path, File::try_lock_shared, wait)?;
        let mut result = job(&path);
        drop(shared);
        if matches!(result, Err(Error::Damaged)) {
            // Classmates' copies find the same damage at once. Each looks again when it is alone, so
            // that none sets aside the new database that another has just made.
            self.computer.claim(folder);
            let _alone = lock(folder, &path, File::try_lock, wait)?;
            result = job(&path);
            if matches!(result, Err(Error::Damaged)) {
                self.start_afresh(&path).map_err(|error| unusable(folder, io_reason(&error)))?;
                result = job(&path);
            }
        }
        result.map_err(|error| explain(folder, &path, error))
    }

    /// Renames the database, with its journal, and copies what can be read of it into a new one.
    fn start_afresh(&mut self, path: &Path) -> io::Result<()> {
        let kept = kept(path, self.damages() + 1);
        // Most often there is no journal.
        _ = fs::rename(path.with_extension("sqlite3-journal"), kept.with_extension("sqlite3-journal"));
        fs::rename(path, &kept)?;
        sharing::prepare(path);
        let rescued = rescue::copy(&kept, path);
        let notice = t!("progress-set-aside", file = kept.display().to_string());
        self.notices.push(if rescued > 0 { notice.then(t!("progress-rescued")) } else { notice });
        Ok(())
    }
}

fn kept(database: &Path, number: u32) -> PathBuf {
    database.with_extension(format!("damaged-{number}.sqlite3"))
}

fn lock_file(database: &Path) -> PathBuf {
    database.with_extension("lock")
}

/// For a database that its computer is writing, or was switched off while writing. Only a copy may be rolled back.
fn read_copy<T: Default>(path: &Path, query: impl Fn(&Database) -> database::Result<T>) -> Option<T> {
    let folder = tempfile::tempdir().ok()?;
    let copy = folder.path().join("copy.sqlite3");
    fs::write(&copy, fs::read(path).ok()?).ok()?;
    if let Ok(journal) = fs::read(path.with_extension("sqlite3-journal")) {
        fs::write(copy.with_extension("sqlite3-journal"), journal).ok()?;
    }
    Database::read(&copy, Duration::ZERO, query).ok()
}

fn in_folder(folder: &Path, reason: Text) -> Text {
    t!("progress-in-folder", folder = folder.display().to_string(), reason = reason)
}

fn unusable(folder: &Path, reason: Text) -> Obstacle {
    Obstacle::Unusable(in_folder(folder, reason))
}

fn locked(folder: &Path) -> Obstacle {
    Obstacle::Locked(in_folder(folder, t!("progress-busy")))
}

fn explain(folder: &Path, database: &Path, error: Error) -> Obstacle {
    let reason = match error {
        Error::Newer(found) => {
            let file = database.display().to_string();
            return Obstacle::Newer(t!("progress-newer", file = file, found = found, known = database::VERSION));
        }
        Error::Damaged => t!("progress-damaged"),
        Error::Other(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => return locked(folder),
        Error::Other(error) => reason(&error),
    };
    unusable(folder, reason)
}

pub(super) fn reason(error: &rusqlite::Error) -> Text {
    match error.sqlite_error_code() {
        Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => t!("io-denied"),
        Some(ErrorCode::DiskFull) => t!("io-full"),
        Some(ErrorCode::SystemIoFailure) => t!("progress-disk-failing"),
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => t!("progress-damaged"),
        _ => error.to_string().into(),
    }
}

/// Holds the database's lock until it is dropped. A folder that gives no lock, such as a read-only
/// one, is used without.
fn lock(
    folder: &Path,
    database: &Path,
    take: fn(&File) -> Result<(), TryLockError>,
    wait: Duration,
) -> Result<Option<File>, Obstacle> {
    let path = lock_file(database);
    sharing::prepare(&path);
    let Ok(file) = File::options().read(true).append(true).open(&path).or_else(|_| File::open(&path)) else {
        return Ok(None);
    };
    let began = Instant::now();
    loop {
        match take(&file) {
            Ok(()) => return Ok(Some(file)),
            Err(TryLockError::Error(_)) => return Ok(None),
            Err(TryLockError::WouldBlock) if began.elapsed() >= wait => return Err(locked(folder)),
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(2)),
        }
    }
}

/// A write past the limit on a file's size (`ulimit -f`) ends the process, unless its signal is caught.
fn survive_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}
