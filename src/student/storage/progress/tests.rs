use std::sync::Arc;

use rusqlite::Connection;
use tempfile::TempDir;

use super::*;
use crate::student::progress::Action;

fn progress(folder: &TempDir) -> ProgressStore {
    ProgressStore::within(ProgressFolder::at(Some(folder.path().to_owned())))
}

fn student(name: &str) -> Student {
    Student::new(name).unwrap()
}

fn event(sitting: u32, number: u32) -> Event {
    let id = EventId { sitting: sitting.into(), number };
    Event { at: (100 * sitting + number).into(), id, subject: Arc::default(), action: Action::Restart, clock: None }
}

/// A folder with one event of Ann's.
fn used_folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    progress(&folder).save(&student("Ann"), vec![event(1, 1)]);
    folder
}

fn lock(folder: &TempDir) -> Connection {
    let connection = Connection::open(folder.path().join("progress.sqlite3")).unwrap();
    connection.execute_batch("BEGIN EXCLUSIVE").unwrap();
    connection
}

fn saved(folder: &TempDir, name: &str) -> Vec<Event> {
    progress(folder).load(&student(name)).unwrap().1
}

#[test]
fn a_locked_database_holds_nothing_back_and_its_work_comes_late() {
    let (folder, ann) = (used_folder(), student("Ann"));
    let (mut progress, lock) = (progress(&folder), lock(&folder));
    assert!(progress.students().unwrap().is_empty() && progress.last_student().unwrap().is_none());
    assert_eq!(progress.begin(&ann).1, []);
    progress.save_if_free(&ann, vec![event(2, 1)]);
    assert_eq!((progress.take_notices(), progress.take_late()), (vec![t!("progress-opening")], vec![]));
    drop(lock);
    progress.save(&ann, Vec::new());
    assert_eq!((progress.take_notices(), progress.take_late()), (vec![], vec![event(1, 1)]));
    progress.save(&ann, vec![event(2, 2)]);
    assert_eq!(progress.take_late(), []);
    assert_eq!(saved(&folder, "Ann"), [event(1, 1), event(2, 1), event(2, 2)]);
}

#[test]
fn what_one_student_could_not_save_stays_theirs_when_another_takes_over() {
    let folder = used_folder();
    let (mut progress, lock) = (progress(&folder), lock(&folder));
    progress.save_if_free(&student("Ann"), vec![event(2, 1)]);
    drop(lock);
    progress.save(&student("Bo"), vec![event(3, 1)]);
    assert_eq!((saved(&folder, "Ann").len(), saved(&folder, "Bo")), (2, vec![event(3, 1)]));
    let names: Vec<String> = progress.students().unwrap().into_iter().map(|known| known.student.name).collect();
    assert_eq!(names, ["Bo", "Ann"]);
}

#[test]
fn memory_mends_a_ruined_database_whoever_finds_it() {
    for classmate_finds_it in [false, true] {
        let (folder, ann) = (used_folder(), student("Ann"));
        let mut own = progress(&folder);
        own.begin(&ann);
        own.save(&ann, vec![event(2, 1)]);
        std::fs::write(folder.path().join("progress.sqlite3"), [0xa5; 8192]).unwrap();
        if classmate_finds_it {
            progress(&folder).save(&student("Bo"), vec![event(3, 1)]);
        }
        own.save(&ann, vec![event(2, 2)]);
        assert_eq!(saved(&folder, "Ann"), [event(1, 1), event(2, 1), event(2, 2)]);
    }
}

#[test]
fn memory_does_not_undo_a_reset() {
    let (folder, ann) = (used_folder(), student("Ann"));
    let mut own = progress(&folder);
    own.begin(&ann);
    progress(&folder).forget(&ann, &[event(1, 1).id]).unwrap();
    own.save(&ann, vec![event(2, 1)]);
    assert_eq!(saved(&folder, "Ann"), [event(2, 1)]);
}
