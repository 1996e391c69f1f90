//! Several computers with one progress folder.

use std::collections::BTreeMap;
use std::io::Write;

use super::*;

fn at(machine: &Machine, computer: &str, args: &[&str], script: &str) -> String {
    let mut child = machine.command(&[args, &["--student", "Ann"]].concat()).env("HOSTNAME", computer).spawn().unwrap();
    child.stdin.take().unwrap().write_all(script.replace("; ", "\n").as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

fn results_at(machine: &Machine, computer: &str) -> String {
    results(&serde_json::from_str(&at(machine, computer, &["progress", "a.yaml", "--json"], "")).unwrap())
}

fn files(machine: &Machine) -> BTreeMap<std::path::PathBuf, Vec<u8>> {
    let paths = std::fs::read_dir(machine.home()).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), std::fs::read(path).unwrap())).collect()
}

#[test]
fn no_file_is_written_by_two_and_the_work_is_found_at_each() {
    let machine = with_file("a.yaml", lesson(&[JUGS, "question: {answer: 7}"]));
    at(&machine, "one", &["a.yaml"], "1-2; 2-3");
    let of_first = files(&machine);
    at(&machine, "two", &["a.yaml"], "3-1; next; 7");
    assert_eq!(["one", "two", "three"].map(|computer| results_at(&machine, computer)), ["optimal optimal=7"; 3]);
    at(&machine, "two", &["hand-in", "a.yaml", "--out", "work.json"], "");

    at(&machine, "three", &["progress", "a.yaml", "--reset", "--yes"], "");
    assert_eq!(["one", "two"].map(|computer| results_at(&machine, computer)), ["unsolved unsolved"; 2]);
    at(&machine, "two", &["import", "work.json", "a.yaml"], "");
    assert_eq!(["one", "three"].map(|computer| results_at(&machine, computer)), ["optimal optimal=7"; 2]);

    let all = files(&machine);
    assert!(of_first.iter().all(|(path, bytes)| all[path] == *bytes));
    assert_eq!(all.keys().filter(|path| path.extension().unwrap() == "sqlite3").count(), 3);
}

#[test]
fn another_computers_lock_holds_nobody_up_and_its_damage_is_left_to_it() {
    let machine = with_file("a.yaml", lesson(&[JUGS]));
    at(&machine, "one", &["a.yaml"], POURS);
    let busy = rusqlite::Connection::open(machine.path(DATABASE)).unwrap();
    busy.execute_batch("BEGIN EXCLUSIVE").unwrap();
    assert_eq!(results_at(&machine, "two"), "optimal");
    drop(busy);
    machine.write(DATABASE, "damaged beyond any reading");
    assert_has(&at(&machine, "two", &["a.yaml"], "1-2"), "saved at another computer can't be read");
    assert_eq!(machine.read(DATABASE), "damaged beyond any reading");
}
