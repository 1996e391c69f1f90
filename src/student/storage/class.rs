//! A live class's database. Events have a table like that of progress, and all else is a fact with a kind and a key.

use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use rusqlite::{Connection, OpenFlags, Row, TransactionBehavior, params, params_from_iter};

use super::{database, home};
use crate::base::paths::folder_of;
use crate::base::text::{Text, io_reason, t};
use crate::student::progress::{Event, EventId};

const DATABASE: &str = "class.sqlite3";
const LOCK: &str = "class.lock";
/// `grade` may be reading.
const PATIENCE: Duration = Duration::from_secs(5);

/// Each takes the schema from one version to the next; `user_version` counts those applied.
const MIGRATIONS: [&str; 1] = ["
    CREATE TABLE facts (
        kind  TEXT NOT NULL,
        key   TEXT NOT NULL,
        value BLOB NOT NULL,
        PRIMARY KEY (kind, key)
    );
    CREATE TABLE events (
        seat    INTEGER NOT NULL,
        sitting INTEGER NOT NULL,
        number  INTEGER NOT NULL,
        at      INTEGER NOT NULL,
        lesson  TEXT NOT NULL,
        step    TEXT NOT NULL,
        rules   TEXT NOT NULL,
        twin    INTEGER NOT NULL,
        action  TEXT NOT NULL,
        value   INTEGER,
        clues   TEXT NOT NULL,
        clock   INTEGER,
        device  INTEGER NOT NULL,
        late    INTEGER NOT NULL,
        PRIMARY KEY (seat, sitting, number)
    ) WITHOUT ROWID;
"];

#[derive(Clone)]
pub(crate) struct Fact {
    pub kind: String,
    pub key: String,
    pub value: Vec<u8>,
}

#[derive(Clone)]
pub(crate) struct SeatEvent {
    pub seat: usize,
    /// Among the seat's.
    pub device: usize,
    /// 0 for work that came in time. Late work is numbered, so that the teacher can count what has come so far.
    pub late: u32,
    pub event: Event,
}

pub(crate) enum Change {
    Put(Fact),
    Add(SeatEvent),
    /// A seat's draft that a later one has replaced.
    Drop(usize, EventId),
}

#[derive(Default)]
pub(crate) struct Stored {
    pub facts: Vec<Fact>,
    pub events: Vec<SeatEvent>,
}

/// Open for writing, by one server at a time.
pub(crate) struct ClassStore {
    pub folder: PathBuf,
    connection: Connection,
    _lock: File,
}

impl Fact {
    pub fn json(kind: &str, key: &str, value: &impl serde::Serialize) -> Self {
        Self { kind: kind.to_owned(), key: key.to_owned(), value: serde_json::to_vec(value).expect("it is plain data") }
    }

    pub fn read<T: serde::de::DeserializeOwned>(&self) -> Result<T, Text> {
        serde_json::from_slice(&self.value).map_err(|_| t!("progress-damaged"))
    }
}

impl Stored {
    pub fn of_kind(&self, kind: &str) -> impl Iterator<Item = &Fact> {
        self.facts.iter().filter(move |fact| fact.kind == kind)
    }
}

impl ClassStore {
    pub fn is_in(folder: &Path) -> bool {
        folder.join(DATABASE).is_file()
    }

    /// All that it may keep in `folder`.
    pub fn files(folder: &Path) -> [PathBuf; 3] {
        [DATABASE, &format!("{DATABASE}-journal"), LOCK].map(|name| folder.join(name))
    }

    pub fn open(folder: &Path) -> Result<Self, Text> {
        let unusable = |reason| unusable(folder, reason);
        let mut builder = fs::DirBuilder::new();
        // It holds the teacher's secret and a test's keys, and students may have accounts on this computer.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        let made = fs::create_dir_all(folder_of(folder)).and_then(|()| builder.recursive(true).create(folder));
        let lock = made.and_then(|()| File::create(folder.join(LOCK)));
        let lock = lock.map_err(|error| unusable(io_reason(&error)))?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(t!("live-already-served", folder = folder.display().to_string()));
        }
        let (mut connection, version) = connect(folder, OpenFlags::SQLITE_OPEN_CREATE)?;
        let mut migrate = || {
            let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            MIGRATIONS[version..].iter().try_for_each(|migration| transaction.execute_batch(migration))?;
            transaction.pragma_update(None, "user_version", MIGRATIONS.len() as i64)?;
            transaction.commit()
        };
        if version < MIGRATIONS.len() {
            migrate().map_err(|error| unusable(home::reason(&error)))?;
        }
        Ok(Self { folder: folder.to_owned(), connection, _lock: lock })
    }

    /// All of it as it stood at one moment, even while it is being served.
    pub fn read(folder: &Path) -> Result<Stored, Text> {
        read(folder, |connection| {
            let (mut subjects, mut statement) = (HashSet::new(), connection.prepare("SELECT * FROM events")?);
            let event = |row: &Row<'_>| {
                let event = database::event(row, &mut subjects).ok_or(rusqlite::Error::InvalidQuery)?;
                let index = |column: usize| row.get::<_, u32>(column).map(|index| index as usize);
                Ok(SeatEvent { seat: index(0)?, device: index(12)?, late: row.get(13)?, event })
            };
            let events = statement.query_map([], event)?.collect::<rusqlite::Result<_>>()?;
            Ok(Stored { facts: facts(connection, "%")?, events })
        })
    }

    /// When it was last written.
    pub fn modified(folder: &Path) -> Option<SystemTime> {
        folder.join(DATABASE).metadata().and_then(|file| file.modified()).ok()
    }

    pub fn read_facts(folder: &Path, kind: &str) -> Result<Vec<Fact>, Text> {
        read(folder, |connection| facts(connection, kind))
    }

    /// All or none. Once it returns, they would outlast a power cut.
    pub fn save<'a>(&mut self, changes: impl Iterator<Item = &'a Change>) -> Result<(), Text> {
        let write = || {
            let transaction = self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            for change in changes {
                apply(&transaction, change)?;
            }
            transaction.commit()
        };
        write().map_err(|error| unusable(&self.folder, home::reason(&error)))
    }
}

fn unusable(folder: &Path, reason: Text) -> Text {
    t!("live-folder-unusable", folder = folder.display().to_string(), reason = reason)
}

/// With its version. Even a reader may write, to roll back what a killed server left half done.
fn connect(folder: &Path, flags: OpenFlags) -> Result<(Connection, usize), Text> {
    let open = || {
        let connection = Connection::open_with_flags(folder.join(DATABASE), flags | OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        connection.busy_timeout(PATIENCE)?;
        let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        Ok((connection, version as usize))
    };
    match open().map_err(|error| unusable(folder, home::reason(&error)))? {
        (_, found) if found > MIGRATIONS.len() => {
            let file = folder.join(DATABASE).display().to_string();
            Err(t!("progress-newer", file = file, found = found, known = MIGRATIONS.len()))
        }
        opened => Ok(opened),
    }
}

fn read<T: Default>(folder: &Path, query: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, Text> {
    let (connection, version) = connect(folder, OpenFlags::empty())?;
    if version == 0 {
        return Ok(T::default());
    }
    let found = connection.unchecked_transaction().and_then(|transaction| query(&transaction));
    found.map_err(|error| unusable(folder, home::reason(&error)))
}

fn facts(connection: &Connection, kind: &str) -> rusqlite::Result<Vec<Fact>> {
    let fact = |row: &Row<'_>| Ok(Fact { kind: row.get(0)?, key: row.get(1)?, value: row.get(2)? });
    connection.prepare("SELECT * FROM facts WHERE kind LIKE ?1")?.query_map([kind], fact)?.collect()
}

fn apply(connection: &Connection, change: &Change) -> rusqlite::Result<usize> {
    match change {
        Change::Put(Fact { kind, key, value }) => connection
            .prepare_cached("INSERT OR REPLACE INTO facts VALUES (?1, ?2, ?3)")?
            .execute(params![kind, key, value]),
        Change::Add(SeatEvent { seat, device, late, event }) => {
            let columns = database::columns(&seat.to_string(), event)?;
            connection
                .prepare_cached("INSERT OR IGNORE INTO events VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")?
                .execute(params_from_iter(columns.into_iter().chain([(*device as i64).into(), (*late).into()])))
        }
        Change::Drop(seat, id) => connection
            .prepare_cached("DELETE FROM events WHERE seat = ?1 AND sitting = ?2 AND number = ?3")?
            .execute(params![*seat as i64, id.sitting.cast_signed(), id.number]),
    }
}
