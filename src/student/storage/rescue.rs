//! Copies what can still be read of a damaged database into a new one.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fs;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, Row};

use super::database::{self, Database};
use crate::base::order::Order;
use crate::student::progress::{Event, Student};

const PAGE: usize = 4096;
/// Where the header counts the pages. At zero, SQLite goes by the size of the file.
const PAGE_COUNT: std::ops::Range<usize> = 28..32;
/// A damaged tree may lead round in a circle; no row takes fewer bytes than this.
const SMALLEST_ROW: usize = 8;

#[derive(Default)]
struct Found {
    /// By key: the name, and when it was last used.
    students: BTreeMap<String, (String, i64)>,
    events: BTreeMap<String, BTreeSet<Event>>,
}

/// Says how many events were rescued. `damaged` is only read.
pub(super) fn copy(damaged: &Path, new: &Path) -> usize {
    let Ok(mut database) = Database::open(new, Duration::ZERO) else { return 0 };
    let (Ok(mut bytes), Ok(sound)) = (fs::read(damaged), fs::read(new)) else { return 0 };
    let mut found = Found::default();
    found.search(&bytes);
    // The first page says only where the tables are, which is the same in every database of ours.
    // A sound one opens a file that has lost its beginning or its end.
    if bytes.len() > PAGE
        && let Some(first_page) = sound.get(..PAGE)
    {
        bytes.resize(bytes.len().next_multiple_of(PAGE), 0);
        bytes[..PAGE].copy_from_slice(first_page);
        bytes[PAGE_COUNT].fill(0);
        found.search(&bytes);
    }
    found.add_to(&mut database)
}

impl Found {
    fn search(&mut self, bytes: &[u8]) {
        let Ok(copy) = tempfile::NamedTempFile::new() else { return };
        if fs::write(copy.path(), bytes).is_err() {
            return;
        }
        let Ok(connection) = Connection::open_with_flags(copy.path(), OpenFlags::SQLITE_OPEN_READ_ONLY) else { return };
        let scan = |query: &str, key: Option<&str>, take: &mut dyn FnMut(&Row<'_>)| {
            let Ok(mut statement) = connection.prepare(query) else { return };
            let Ok(mut rows) = statement.query(rusqlite::params_from_iter(key)) else { return };
            for _ in 0..bytes.len() / SMALLEST_ROW {
                let Ok(Some(row)) = rows.next() else { return };
                take(row);
            }
        };
        // A scan stops at the first bad page, so each goes from both ends, and each student has their own.
        let mut subjects = HashSet::new();
        let mut keys: Vec<Option<String>> = vec![None];
        for order in ["ASC", "DESC"] {
            scan(&format!("SELECT key, name, last_used FROM students ORDER BY key {order}"), None, &mut |row| {
                if let (Ok(key), Ok(name)) = (row.get(0), row.get(1)) {
                    self.students.insert(key, (name, row.get(2).unwrap_or(0)));
                }
            });
        }
        keys.extend(self.students.keys().cloned().map(Some));
        for key in &keys {
            for order in ["ASC", "DESC"] {
                let whose = if key.is_some() { "WHERE student = ?1" } else { "" };
                let query =
                    format!("SELECT * FROM events {whose} ORDER BY student {order}, sitting {order}, number {order}");
                scan(&query, key.as_deref(), &mut |row| {
                    if let (Ok(key), Some(event)) = (row.get(0), database::event(row, &mut subjects)) {
                        self.events.entry(key).or_default().insert(event);
                    }
                });
            }
        }
    }

    fn add_to(mut self, database: &mut Database) -> usize {
        for key in self.events.keys() {
            self.students.entry(key.clone()).or_insert_with(|| (key.clone(), 0));
        }
        let mut students: Vec<_> = self.students.into_iter().collect();
        students.order_by_key(|(_, (_, last_used))| *last_used);
        let mut rescued = 0;
        for (key, (name, last_used)) in students {
            let events = Vec::from_iter(self.events.remove(&key).unwrap_or_default());
            rescued += database.add(&Student { name, key }, last_used > 0, &events).unwrap_or(0);
        }
        rescued
    }
}
