//! The SQL. One file holds all that was done at one computer.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags, Params, Row, TransactionBehavior, params};
use serde::Serialize;

use crate::student::progress::{Action, Event, EventId, Student, Subject};
use rusqlite::params_from_iter;
use rusqlite::types::Value;

/// Each takes the schema from one version to the next; `user_version` counts those applied.
const MIGRATIONS: [&str; 3] = [
    "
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
",
    "
    ALTER TABLE events ADD COLUMN value INTEGER;
    ALTER TABLE events ADD COLUMN clues TEXT NOT NULL DEFAULT '{}';
",
    "
    ALTER TABLE events ADD COLUMN clock INTEGER;
    CREATE TABLE resets (
        student TEXT NOT NULL,
        sitting INTEGER NOT NULL,
        number  INTEGER NOT NULL,
        turn    INTEGER NOT NULL,
        PRIMARY KEY (student, sitting, number)
    ) WITHOUT ROWID;
",
];

pub(super) const VERSION: i64 = MIGRATIONS.len() as i64;

pub(super) type Result<T> = std::result::Result<T, Error>;

pub(super) enum Error {
    Newer(i64),
    Damaged,
    Other(rusqlite::Error),
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        // The statements are fixed, so one that doesn't fit means that the tables aren't ours.
        let bad_schema = matches!(error, rusqlite::Error::SqlInputError { .. })
            || error.sqlite_error_code() == Some(ErrorCode::Unknown);
        let bad_file = matches!(error.sqlite_error_code(), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase));
        if bad_schema || bad_file { Self::Damaged } else { Self::Other(error) }
    }
}

pub(super) struct Database(Connection);

/// One student's rows.
#[derive(Default)]
pub(super) struct Saved {
    /// As it was first typed.
    pub name: Option<String>,
    pub events: Vec<Event>,
    /// Rows that are no events. They stay where they are, and cost nobody else anything.
    pub unreadable: usize,
    /// No computer may delete another's rows, so it counts the turns at which each was reset or imported again. An event
    /// whose latest turn is odd is forgotten.
    pub resets: HashMap<EventId, i64>,
}

impl Database {
    /// For writing, which brings the schema up to date. The file must be there.
    pub fn open(path: &Path, wait: Duration) -> Result<Self> {
        let Self(mut connection) = Self::connect(path, wait)?;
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

    /// Reads any version as it stands, so that an old database on a read-only disk still opens.
    pub fn read<T: Default>(path: &Path, wait: Duration, query: impl Fn(&Self) -> Result<T>) -> Result<T> {
        Self::connect(path, wait)?.query(query)
    }

    /// As [`Self::read`], for another computer's file, which is neither waited for nor mended.
    pub fn read_only<T: Default>(path: &Path, query: impl Fn(&Self) -> Result<T>) -> Result<T> {
        let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        connection.busy_timeout(Duration::ZERO)?;
        Self(connection).query(query)
    }

    fn query<T: Default>(&self, query: impl Fn(&Self) -> Result<T>) -> Result<T> {
        // One transaction waits for the lock once.
        let transaction = self.0.unchecked_transaction()?;
        if version(&transaction)? == 0 { Ok(T::default()) } else { query(self) }
    }

    /// It keeps the default journal, since WAL fails on network folders. It doesn't ask to create the
    /// file, since Linux refuses that for another's file in a sticky folder.
    fn connect(path: &Path, wait: Duration) -> Result<Self> {
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let connection = Connection::open_with_flags(path, flags)?;
        connection.busy_timeout(wait)?;
        Ok(Self(connection))
    }

    pub fn students(&self) -> Result<Vec<String>> {
        self.names("SELECT name FROM students ORDER BY last_used DESC, key", [])
    }

    /// Those who have done more than look at steps.
    pub fn students_with_work(&self) -> Result<Vec<String>> {
        let has_work = "EXISTS (SELECT 1 FROM events WHERE student = key AND action != ?1)";
        let query = format!("SELECT name FROM students WHERE {has_work} ORDER BY last_used DESC, key");
        self.names(&query, [json(&Action::Visit)?])
    }

    pub fn last_student(&self) -> Result<Vec<String>> {
        self.names("SELECT name FROM students WHERE last_used > 0 ORDER BY last_used DESC LIMIT 1", [])
    }

    /// Passes over a name that isn't text.
    fn names(&self, query: &str, parameters: impl Params) -> Result<Vec<String>> {
        let mut statement = self.0.prepare(query)?;
        let names = statement.query_map(parameters, |row| Ok(row.get::<_, String>(0).ok()))?;
        Ok(names.filter_map(rusqlite::Result::transpose).collect::<rusqlite::Result<_>>()?)
    }

    pub fn saved(&self, student: &Student) -> Result<Saved> {
        let name = self.names("SELECT name FROM students WHERE key = ?1", [&student.key])?.pop();
        let (mut saved, mut subjects) = (Saved { name, ..Saved::default() }, HashSet::new());
        let mut statement = self.0.prepare("SELECT * FROM events WHERE student = ?1")?;
        let mut rows = statement.query([&student.key])?;
        while let Some(row) = rows.next()? {
            match event(row, &mut subjects) {
                Some(event) => saved.events.push(event),
                None => saved.unreadable += 1,
            }
        }
        if version(&self.0)? >= 3 {
            let mut statement = self.0.prepare("SELECT sitting, number, turn FROM resets WHERE student = ?1")?;
            let reset = |row: &Row<'_>| {
                Ok((EventId { sitting: row.get::<_, i64>(0)?.cast_unsigned(), number: row.get(1)? }, row.get(2)?))
            };
            saved.resets = statement.query_map([&student.key], reset)?.flatten().collect();
        }
        Ok(saved)
    }

    /// See [`Saved::resets`].
    pub fn note_resets(&mut self, student: &Student, turns: &[(EventId, i64)]) -> Result<()> {
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        for (id, turn) in turns {
            let mut insert = transaction.prepare_cached("INSERT OR REPLACE INTO resets VALUES (?1, ?2, ?3, ?4)")?;
            insert.execute(params![student.key, id.sitting.cast_signed(), id.number, turn])?;
        }
        Ok(transaction.commit()?)
    }

    /// Only if all that they did was to look at steps.
    pub fn remove_name(&mut self, student: &Student) -> Result<()> {
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let (key, visit) = (&student.key, json(&Action::Visit)?);
        if !transaction.prepare("SELECT 1 FROM events WHERE student = ?1 AND action != ?2")?.exists([key, &visit])? {
            transaction.execute("DELETE FROM events WHERE student = ?1", [key])?;
            transaction.execute("DELETE FROM students WHERE key = ?1", [key])?;
        }
        Ok(transaction.commit()?)
    }

    pub fn has(&self, student: &Student, id: EventId) -> Result<bool> {
        let mut query = self.0.prepare("SELECT 1 FROM events WHERE student = ?1 AND sitting = ?2 AND number = ?3")?;
        Ok(query.exists(params![student.key, id.sitting.cast_signed(), id.number])?)
    }

    /// Adds the events that aren't there yet, and says how many those were. With `present`, the
    /// student becomes the last one used.
    pub fn add(&mut self, student: &Student, present: bool, events: &[Event]) -> Result<usize> {
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        transaction.execute("INSERT OR IGNORE INTO students VALUES (?1, ?2, 0)", [&student.key, &student.name])?;
        if present {
            transaction.execute(
                "UPDATE students SET last_used = (SELECT max(last_used) + 1 FROM students) WHERE key = ?1",
                [&student.key],
            )?;
        }
        let mut added = 0;
        for new in events {
            if matches!(new.action, Action::Draft { .. }) {
                drop_superseded(&transaction, student, new)?;
            }
            let mut insert = transaction.prepare_cached(
                "INSERT OR IGNORE INTO events VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)",
            )?;
            added += insert.execute(params_from_iter(columns(&student.key, new)?))?;
        }
        transaction.commit()?;
        Ok(added)
    }

    pub fn remove(&mut self, student: &Student, events: &[EventId]) -> Result<()> {
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        for id in events {
            let mut delete =
                transaction.prepare_cached("DELETE FROM events WHERE student = ?1 AND sitting = ?2 AND number = ?3")?;
            delete.execute(params![student.key, id.sitting.cast_signed(), id.number])?;
        }
        Ok(transaction.commit()?)
    }
}

fn drop_superseded(connection: &Connection, student: &Student, new: &Event) -> Result<()> {
    const BEFORE: &str = "FROM events WHERE student = ?1 AND sitting = ?2 AND number = ?3 - 1";
    let key = params![student.key, new.id.sitting.cast_signed(), new.id.number];
    let mut query = connection.prepare_cached(&format!("SELECT * {BEFORE}"))?;
    let earlier = query.query(key)?.next()?.and_then(|row| event(row, &mut HashSet::new()));
    if earlier.is_some_and(|earlier| new.supersedes(&earlier)) {
        connection.execute(&format!("DELETE {BEFORE}"), key)?;
    }
    Ok(())
}

fn version(connection: &Connection) -> Result<i64> {
    match connection.pragma_query_value(None, "user_version", |row| row.get(0))? {
        ..0 => Err(Error::Damaged),
        version if version > VERSION => Err(Error::Newer(version)),
        version => Ok(version),
    }
}

fn json(value: &impl Serialize) -> rusqlite::Result<String> {
    serde_json::to_string(value).map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
}

/// A row of `events`, as [`event`] reads it.
pub(super) fn columns(owner: &str, event: &Event) -> rusqlite::Result<[Value; 12]> {
    let Subject { lesson, step, rules, twin, value, clues } = (*event.subject).clone();
    Ok([
        owner.to_owned().into(),
        event.id.sitting.cast_signed().into(),
        event.id.number.into(),
        event.at.into(),
        lesson.into(),
        step.into(),
        rules.into(),
        twin.into(),
        json(&event.action)?.into(),
        value.into(),
        json(&clues)?.into(),
        event.clock.into(),
    ])
}

/// From all the columns of `events`, of any version.
pub(super) fn event(row: &Row<'_>, subjects: &mut HashSet<Arc<Subject>>) -> Option<Event> {
    let text = |column: usize| row.get_ref(column).ok()?.as_str().ok();
    let mut subject = Subject {
        lesson: text(4)?.to_owned(),
        step: text(5)?.to_owned(),
        rules: text(6)?.to_owned(),
        twin: row.get(7).ok()?,
        ..Subject::default()
    };
    if row.as_ref().column_count() > 9 {
        subject.value = row.get(9).ok()?;
        subject.clues = serde_json::from_str(text(10)?).ok()?;
    }
    let subject = subjects.get(&subject).cloned().unwrap_or_else(|| Arc::new(subject));
    subjects.insert(subject.clone());
    Some(Event {
        id: EventId { sitting: row.get::<_, i64>(1).ok()?.cast_unsigned(), number: row.get(2).ok()? },
        at: row.get(3).ok()?,
        subject,
        action: serde_json::from_str(text(8)?).ok()?,
        clock: row.get(11).ok().flatten(),
    })
}
