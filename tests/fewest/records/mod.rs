//! Stored work: whose it is, what it was done on, and that no command loses it.

mod answers;
mod edited_lessons;
mod formats;
mod hand_ins;
mod outputs;
mod renamed;
mod rescue;
mod shared_folder;
mod unsolvable;

use serde_json::Value;

use crate::support::{Machine, Ran};

const JUGS: &str = "jugs: {capacities: [4, 3, 1], goal: [2, 2, 0]}";
const POURS: &str = "1-2; 2-3; 3-1";
const MACHINE: &str = "number: {start: 2, goal: 11, commands: [n - 1, n * 2], range: [0, 100]}";
const DATABASE: &str = ".home/progress.sqlite3";

/// Each step is the inside of a YAML flow map.
fn lesson(steps: &[&str]) -> String {
    steps.iter().fold("steps:\n".to_owned(), |lesson, step| format!("{lesson}  - {{{step}}}\n"))
}

fn with_file(name: &str, contents: impl AsRef<[u8]>) -> Machine {
    let machine = Machine::new();
    machine.write(name, contents);
    machine
}

/// One sitting in line mode, with a line for each part of `script` between `; `.
#[track_caller]
fn sit(machine: &Machine, file: &str, student: &str, script: &str) -> Ran {
    machine.type_into(&[file, "--student", student], &(script.replace("; ", "\n") + "\n")).exits(0)
}

#[track_caller]
fn hand_in(machine: &Machine, file: &str, student: &str) -> String {
    machine.run(&["hand-in", file, "--student", student, "--out", "out.json"]).exits(0);
    let text = machine.read("out.json");
    std::fs::remove_file(machine.path("out.json")).unwrap();
    text
}

/// Ann's hand-in after one sitting.
#[track_caller]
fn work(file: &str, lesson: &str, script: &str) -> String {
    let machine = with_file(file, lesson);
    sit(&machine, file, "Ann", script);
    hand_in(&machine, file, "Ann")
}

/// The same work as the second release wrote it.
fn in_format_2(hand_in: &str) -> String {
    let mut file: Value = serde_json::from_str(hand_in).unwrap();
    file["format"] = 2.into();
    for step in file["work"].as_array_mut().unwrap() {
        let is_new = |clue: &str| ["title", "file", "wording", "test", "variant"].contains(&clue);
        step["clues"].as_object_mut().unwrap().retain(|clue, _| !is_new(clue));
    }
    file.to_string()
}

/// The same work as the first release wrote it.
fn in_format_1(hand_in: &str) -> String {
    let mut file: Value = serde_json::from_str(hand_in).unwrap();
    file["format"] = 1.into();
    for step in file["work"].as_array_mut().unwrap() {
        step.as_object_mut().unwrap().remove("clues").unwrap();
    }
    file.to_string()
}

fn grade(file: &str, lesson: &str, hand_in: &str) -> Value {
    let teacher = with_file(file, lesson);
    teacher.write("in/work.json", hand_in);
    teacher.run(&["grade", file, "--from", "in", "--json"]).json()
}

/// Each result, with a question's answer after `=`, and then `!CODE` for each piece that isn't counted.
fn results(student: &Value) -> String {
    let result = |step: &Value| {
        let result = step["result"].as_str().unwrap();
        step["answer"].as_str().map_or(result.to_owned(), |answer| format!("{result}={answer}"))
    };
    let flags = student["not_counted"].as_array().into_iter().flatten();
    let flags = flags.map(|work| format!("!{}", work["code"].as_str().unwrap()));
    student["steps"].as_array().unwrap().iter().map(result).chain(flags).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn progress(machine: &Machine, file: &str, student: &str) -> String {
    results(&machine.run(&["progress", file, "--student", student, "--json"]).exits(0).json())
}

fn sql(machine: &Machine, statements: &str) {
    rusqlite::Connection::open(machine.path(DATABASE)).unwrap().execute_batch(statements).unwrap();
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}
