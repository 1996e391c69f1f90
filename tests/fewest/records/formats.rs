//! Format 2 of the hand-in and the database, pinned by files that were written in it.
//!
//! Both hold the same work on `records-2.yaml`, and on a game and a family in another lesson. They must
//! never be written again.

use std::collections::BTreeSet;

use super::*;
use crate::support::project;

const FILE: &str = "records-2.yaml";
const RESULTS: &str = "optimal unsolved assisted optimal=3 solved=yes unsolved=no optimal=n + n submitted=Потому что";
const SITTINGS: [&str; 2] = [
    "next; 1-2; 2-1; undo; 2-3",
    "3-1; map; next; impossible; 1-3; restart; next; hint; solution; 21221; next; 3; next; no; yes; next; no; next; \
     n + n; next; Потому что",
];

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(project(&format!("tests/fixtures/{name}"))).unwrap()
}

fn machine() -> Machine {
    with_file(FILE, fixture(FILE))
}

fn pinned() -> String {
    String::from_utf8(fixture("hand-in-2.json")).unwrap()
}

fn column(machine: &Machine, query: &str) -> Vec<String> {
    let connection = rusqlite::Connection::open(machine.path(DATABASE)).unwrap();
    let mut statement = connection.prepare(query).unwrap();
    statement.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

#[test]
fn both_are_still_read() {
    let machine = machine();
    assert_eq!(results(&grade(FILE, &machine.read(FILE), &pinned())["students"][0]), RESULTS);
    machine.write(DATABASE, fixture("progress-2.sqlite3"));
    assert_eq!(progress(&machine, FILE, "Пётр"), RESULTS);
}

#[test]
fn a_hand_in_goes_through_the_database_unchanged() {
    let (machine, old) = (machine(), with_file(DATABASE, fixture("progress-2.sqlite3")));
    machine.write("work.json", pinned());
    machine.run(&["import", "work.json", FILE]).exits(0);
    for query in [
        "SELECT 'format ' || user_version FROM pragma_user_version",
        "SELECT sql FROM sqlite_schema ORDER BY name",
        "SELECT json_array(student, sitting, number, at, lesson, step, rules, twin, action, value, clues) FROM events",
    ] {
        assert_eq!(column(&machine, query), column(&old, query));
    }
    machine.write("both/1.yaml", format!("id: records-2\n{}", machine.read(FILE)));
    machine.write("both/2.yaml", "id: more\nsteps: [text: Gone]");
    assert_eq!(hand_in(&machine, "both", "Пётр"), pinned());
}

#[test]
fn the_same_work_is_still_filed_under_the_same_clues() {
    let machine = machine();
    for sitting in SITTINGS {
        sit(&machine, FILE, "Пётр", sitting);
    }
    let subjects = |hand_in: &str| -> Vec<String> {
        hand_in.lines().filter(|line| line.contains(r#""lesson": "records-2""#)).map(str::to_owned).collect()
    };
    assert_eq!(subjects(&hand_in(&machine, FILE, "Пётр")), subjects(&pinned()));
}

#[test]
fn they_have_every_action_and_every_clue() {
    let machine = with_file(DATABASE, fixture("progress-2.sqlite3"));
    let all = |query| Vec::from_iter(BTreeSet::from_iter(column(&machine, query))).join(" ");
    let actions = "answer hint impossible map move reply restart resume solution start undo";
    assert_eq!(all("SELECT action ->> 'do' FROM events"), actions);
    assert_eq!(all("SELECT key FROM events, json_each(clues)"), "about frame outline repeat shared text");
    assert_eq!(all("SELECT step || '=' || value FROM events WHERE value NOTNULL"), "family=7");
}

#[test]
fn a_database_of_format_1_is_read_as_it_is_and_brought_up_to_date_by_the_first_save() {
    let machine = with_file("old.yaml", fixture("progress-1.yaml"));
    machine.write(DATABASE, fixture("progress-1.sqlite3"));
    let rows = "SELECT json_array(student, sitting, number, at, lesson, step, rules, twin, action) FROM events \
        WHERE student = 'петр'";
    let before = (progress(&machine, "old.yaml", "Пётр"), column(&machine, rows));
    assert!(std::fs::read(machine.path(DATABASE)).unwrap() == fixture("progress-1.sqlite3"));
    sit(&machine, "old.yaml", "Ann", "next; 1-2");
    assert_eq!(column(&machine, "SELECT '' || user_version FROM pragma_user_version"), ["2"]);
    assert_eq!((progress(&machine, "old.yaml", "Пётр"), column(&machine, rows)), before);
}
