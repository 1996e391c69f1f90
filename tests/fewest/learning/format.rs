//! Format 1 of the database, pinned by one that was written in it.
//!
//! `progress-1.sqlite3` holds the sittings of `progress-1.txt` on `progress-1.yaml`. It must never
//! be written again: students' disks hold databases like it.

use std::collections::BTreeSet;
use std::path::Path;

use super::pupil::*;
use crate::support::{Machine, project};

const NAME: [&str; 2] = ["--student", "Пётр"];
const RESULTS: &str = "optimal 3, solved 8, assisted 6, optimal, optimal 5, optimal 4, solved 19, optimal 3, optimal 3, \
    optimal 2, unsolved, solved, optimal, submitted, unsolved, optimal 1, unsolved";

fn fixture(extension: &str) -> Vec<u8> {
    std::fs::read(project(&format!("tests/fixtures/progress-1.{extension}"))).unwrap()
}

fn pupil() -> Pupil {
    let machine = Machine::new();
    machine.write(LESSON, fixture("yaml"));
    Pupil { machine }
}

fn returning_pupil() -> Pupil {
    let pupil = pupil();
    pupil.machine.write(".home/progress.sqlite3", fixture("sqlite3"));
    pupil
}

fn column(database: &Path, query: &str) -> Vec<String> {
    let connection = rusqlite::Connection::open(database).unwrap();
    let mut statement = connection.prepare(query).unwrap();
    statement.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

#[test]
fn it_is_still_read() {
    let pupil = returning_pupil();
    let progress = pupil.progress(&[]);
    assert_eq!((progress["student"].as_str(), results(&progress).as_str()), (Some(NAME[1]), RESULTS));
    let total =
        |field: &str| progress["steps"].as_array().unwrap().iter().flat_map(|it| it[field].as_u64()).sum::<u64>();
    assert_eq!(["hints", "solutions_watched", "wrong_answers"].map(total), [5, 1, 2]);
    never_says(&pupil.machine.run(&["progress", LESSON]).exits(0).out, &["set aside"]);
    says(&pupil.sit("redo"), &["So far: 1 pour.", "Move 2: jug 2 into jug 3."]);
}

#[test]
fn the_same_work_still_gives_the_same_events() {
    let (old, new) = (returning_pupil(), pupil());
    for sitting in String::from_utf8(fixture("txt")).unwrap().split("\n\n") {
        new.sit_with(&NAME, sitting);
    }
    for query in [
        "SELECT key || ' ' || name FROM students",
        "SELECT concat_ws(' ', student, number, lesson, step, rules, twin, action) FROM events ORDER BY at",
    ] {
        assert_eq!(column(&new.database(), query), column(&old.database(), query));
    }
}

#[test]
fn it_has_every_action() {
    let query = "SELECT concat_ws(' ', action ->> 'do', action ->> 'gives') FROM events";
    let actions: BTreeSet<String> = column(&returning_pupil().database(), query).into_iter().collect();
    let all = "answer, hint author, hint distance, hint impossibility, hint move, hint piece, impossible, map, move, \
        restart, resume, solution, undo, visit";
    assert_eq!(Vec::from_iter(actions).join(", "), all);
}
