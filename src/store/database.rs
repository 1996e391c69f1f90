//! The SQL. One file holds every student of a machine, or of a shared network folder.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OptionalExtension, Row, TransactionBehavior, params};

use crate::course::{Event, EventId, Student, Subject};

/// Each takes the schema from one version to the next; `user_version` counts those applied.
const MIGRATIONS: [&str; 1] = ["
    CREATE TABLE students (
        key       TEXT PRIMARY KEY,
        name      TEXT NOT NULL,
        last_used INTEGER NOT NULL
    ) WITHOUT ROWID;
    CREATE TABLE events (
        student TEXT NOT NULL,
        sitting INTEGER NOT NULL,
        number  INTEGER NOT NULL,
        at      INTEGER NOT NULL,
        lesson  TEXT NOT NULL,
        step    TEXT NOT NULL,
        rules   TEXT NOT NULL,
        twin    INTEGER NOT NULL,
        action  TEXT NOT NULL,
        PRIMARY KEY (student, sitting, number)
    ) WITHOUT ROWID;
"];

pub(super) const VERSION: i64 = MIGRATIONS.len() as i64;

/// Long enough for a whole class to take turns at the lock.
const PATIENCE: Duration = Duration::from_secs(30);

pub(super) enum Error {
    Newer(i64),
    Damaged,
    Other(rusqlite::Error),
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::Error::{
            FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType, SqlInputError, Utf8Error,
        };
        let bad_row = matches!(
            error,
            FromSqlConversionFailure(..) | IntegralValueOutOfRange(..) | InvalidColumnType(..) | Utf8Error(..)
        );
        // The statements are fixed, so one that doesn't fit means that the tables aren't ours.
        let bad_schema = matches!(error, SqlInputError { .. }) || error.sqlite_error_code() == Some(ErrorCode::Unknown);
        let bad_file = matches!(error.sqlite_error_code(), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase));
        if bad_row || bad_schema || bad_file { Self::Damaged } else { Self::Other(error) }
    }
}

pub(super) struct Database(Connection);

impl Database {
    /// It keeps the default journal, since WAL fails on network folders.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let mut connection = Connection::open(path)?;
        connection.busy_timeout(PATIENCE)?;
        if version(&connection)? < VERSION {
            // Read again under the lock: a classmate's copy may have just done it.
            let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            for migration in MIGRATIONS.iter().skip(version(&transaction)? as usize) {
                transaction.execute_batch(migration)?;
            }
            transaction.pragma_update(None, "user_version", VERSION)?;
            transaction.commit()?;
        }
        Ok(Self(connection))
    }

    pub fn last_student(&self) -> Result<Option<String>, Error> {
        let query = "SELECT name FROM students WHERE last_used > 0 ORDER BY last_used DESC LIMIT 1";
        Ok(self.0.query_row(query, [], |row| row.get(0)).optional()?)
    }

    /// The student's name as it was first typed.
    pub fn name_of(&self, student: &Student) -> Result<Option<String>, Error> {
        Ok(self.0.query_row("SELECT name FROM students WHERE key = ?1", [&student.key], |row| row.get(0)).optional()?)
    }

    pub fn events(&self, student: &Student) -> Result<Vec<Event>, Error> {
        let query = "SELECT sitting, number, at, lesson, step, rules, twin, action FROM events WHERE student = ?1";
        let mut subjects = HashSet::new();
        let mut statement = self.0.prepare(query)?;
        let events = statement.query_map([&student.key], |row| event(row, &mut subjects))?;
        Ok(events.collect::<Result<_, _>>()?)
    }

    pub fn has(&self, student: &Student, id: EventId) -> Result<bool, Error> {
        let mut query = self.0.prepare("SELECT 1 FROM events WHERE student = ?1 AND sitting = ?2 AND number = ?3")?;
        Ok(query.exists(params![student.key, id.sitting.cast_signed(), id.number])?)
    }

    /// Adds the events that aren't there yet, and says how many those were. With `present`, the
    /// student becomes the last one used.
    pub fn add(&mut self, student: &Student, present: bool, events: &[Event]) -> Result<usize, Error> {
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        transaction.execute("INSERT OR IGNORE INTO students VALUES (?1, ?2, 0)", [&student.key, &student.name])?;
        if present {
            transaction.execute(
                "UPDATE students SET last_used = (SELECT max(last_used) + 1 FROM students) WHERE key = ?1",
                [&student.key],
            )?;
        }
        let mut added = 0;
        for Event { at, id, subject, action } in events {
            let Subject { lesson, step, rules, twin } = &**subject;
            let action =
                serde_json::to_string(action).map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?;
            let mut insert = transaction
                .prepare_cached("INSERT OR IGNORE INTO events VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)")?;
            added += insert.execute(params![
                student.key,
                id.sitting.cast_signed(),
                id.number,
                at,
                lesson,
                step,
                rules,
                twin,
                action
            ])?;
        }
        transaction.commit()?;
        Ok(added)
    }

    pub fn remove(&mut self, student: &Student, events: &[EventId]) -> Result<(), Error> {
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        for id in events {
            let mut delete =
                transaction.prepare_cached("DELETE FROM events WHERE student = ?1 AND sitting = ?2 AND number = ?3")?;
            delete.execute(params![student.key, id.sitting.cast_signed(), id.number])?;
        }
        Ok(transaction.commit()?)
    }
}

fn version(connection: &Connection) -> Result<i64, Error> {
    match connection.pragma_query_value(None, "user_version", |row| row.get(0))? {
        ..0 => Err(Error::Damaged),
        version if version > VERSION => Err(Error::Newer(version)),
        version => Ok(version),
    }
}

fn event(row: &Row<'_>, subjects: &mut HashSet<Arc<Subject>>) -> rusqlite::Result<Event> {
    let subject = Subject { lesson: row.get(3)?, step: row.get(4)?, rules: row.get(5)?, twin: row.get(6)? };
    let subject = subjects.get(&subject).cloned().unwrap_or_else(|| Arc::new(subject));
    subjects.insert(subject.clone());
    let action = serde_json::from_str(&row.get::<_, String>(7)?)
        .map_err(|error| rusqlite::Error::FromSqlConversionFailure(7, rusqlite::types::Type::Text, error.into()))?;
    Ok(Event {
        id: EventId { sitting: row.get::<_, i64>(0)?.cast_unsigned(), number: row.get(1)? },
        at: row.get(2)?,
        subject,
        action,
    })
}
