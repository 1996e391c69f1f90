//! Formats 2 and 3 of the hand-in and the database, pinned by files that were written in them. They must never be
//! written again.
//!
//! Format 2's hold work on `records-2.yaml`, and on a game and a family in another lesson. Format 3's hold a page's work
//! on the course in `records-3`, for a class list.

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
const RESULTS_3: &str = "submitted=Mine\nin two lines unsolved optimal=2 optimal=3 submitted=3 + 4 unsolved";

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(project(&format!("tests/fixtures/{name}"))).unwrap()
}

fn machine() -> Machine {
    with_file(FILE, fixture(FILE))
}

fn pinned(format: u8) -> String {
    String::from_utf8(fixture(&format!("hand-in-{format}.json"))).unwrap()
}

fn column(machine: &Machine, query: &str) -> Vec<String> {
    let connection = rusqlite::Connection::open(machine.path(DATABASE)).unwrap();
    let mut statement = connection.prepare(query).unwrap();
    statement.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

#[test]
fn format_2_is_still_read() {
    let machine = machine();
    assert_eq!(results(&grade(FILE, &machine.read(FILE), &pinned(2))["students"][0]), RESULTS);
    machine.write(DATABASE, fixture("progress-2.sqlite3"));
    assert_eq!(progress(&machine, FILE, "Пётр"), RESULTS);
    machine.write("both/1.yaml", format!("id: records-2\n{}", machine.read(FILE)));
    machine.write("both/2.yaml", "id: more\nsteps: [text: Gone]");
    assert_eq!(hand_in(&machine, "both", "Пётр"), pinned(2).replace(r#""format": 2"#, r#""format": 3"#));
}

#[test]
fn format_3_is_still_read_and_goes_through_the_database_unchanged() {
    let (course, old) = (project("tests/fixtures/records-3"), with_file(DATABASE, fixture("progress-3.sqlite3")));
    let machine = with_file("work.json", pinned(3));
    let graded = machine.run(&["grade", &course, "--from", "work.json", "--json"]).exits(0).json();
    assert_eq!(results(&graded["students"][0]), RESULTS_3);
    machine.run(&["import", "work.json", &course]).exits(0);
    for query in [
        "SELECT 'format ' || user_version FROM pragma_user_version",
        "SELECT sql FROM sqlite_schema ORDER BY name",
        "SELECT json_array(student, sitting, number, at, lesson, step, rules, twin, action, value, clues, clock) FROM events",
    ] {
        assert_eq!(column(&machine, query), column(&old, query));
    }
    assert_eq!(hand_in(&old, &course, "Bo L."), pinned(3));
}

#[test]
fn the_same_work_is_still_filed_under_the_same_digests() {
    let machine = machine();
    for sitting in SITTINGS {
        sit(&machine, FILE, "Пётр", sitting);
    }
    let subjects = |hand_in: &str| -> Vec<Value> {
        let mut work = serde_json::from_str::<Value>(hand_in).unwrap()["work"].as_array().unwrap().clone();
        work.retain_mut(|step| {
            step.as_object_mut().unwrap().remove("events").is_some() && step["lesson"] == "records-2"
        });
        work
    };
    assert_eq!(subjects(&in_format_2(&hand_in(&machine, FILE, "Пётр"))), subjects(&pinned(2)));
}

#[test]
fn they_have_every_action_and_every_clue() {
    let [two, three] = [2, 3].map(|format| with_file(DATABASE, fixture(&format!("progress-{format}.sqlite3"))));
    let all =
        |query| Vec::from_iter(BTreeSet::from_iter([column(&two, query), column(&three, query)].concat())).join(" ");
    let actions = "answer draft finish hint impossible map model move reply restart resume solution start undo";
    assert_eq!(all("SELECT action ->> 'do' FROM events"), actions);
    let clues = "about file frame outline repeat shared test text title variant wording";
    assert_eq!(all("SELECT key FROM events, json_each(clues)"), clues);
    assert_eq!(all("SELECT step || '=' || value FROM events WHERE value NOTNULL"), "family=7");
    assert!(pinned(3).contains(r#""clock":"#) && pinned(3).contains(r#""rules": "keyless""#));
}

#[test]
fn an_older_database_is_read_as_it_is_and_brought_up_to_date_by_the_first_save() {
    for (format, lesson) in [(1, "progress-1.yaml"), (2, FILE)] {
        let (machine, database) = (with_file(lesson, fixture(lesson)), fixture(&format!("progress-{format}.sqlite3")));
        machine.write(DATABASE, &database);
        let rows = "SELECT json_array(student, sitting, number, at, lesson, step, rules, twin, action) FROM events \
            WHERE student = 'петр'";
        let before = (progress(&machine, lesson, "Пётр"), column(&machine, rows));
        assert!(before.0.contains("optimal") && std::fs::read(machine.path(DATABASE)).unwrap() == database);
        sit(&machine, lesson, "Ann", "next; 1-2");
        assert_eq!(column(&machine, "SELECT '' || user_version FROM pragma_user_version"), ["3"]);
        assert_eq!((progress(&machine, lesson, "Пётр"), column(&machine, rows)), before);
    }
}
