//! From homework to gradebook: `hand-in`, `import`, `grade` and `worksheet`.

mod bad_files;
mod changed;
mod edited;
mod filling;
mod format;
mod games;
mod import;
mod one_lesson;
mod paired;
mod reports;
mod round;
mod school;
mod week;
mod whose;
mod workbook;
mod worksheet;
mod zips;

use serde_json::Value;

use crate::support::Machine;

const LESSON: &str = "homework.yaml";
const HOMEWORK: &str = include_str!("homework.yaml");
const BEST_FOUR: &str = "1-2 2-3 3-1";
const BEST_EIGHT: &str = "1-2 2-3 3-1 2-3 1-2 2-3 3-1";
const LONG_EIGHT: &str = "1-3 3-2 1-3 3-2 2-1 3-2 1-3 3-2";

fn computer() -> Machine {
    let machine = Machine::new();
    machine.write(LESSON, HOMEWORK);
    machine
}

/// One sitting in line mode, with each of the `words` typed on a line of its own.
fn play(machine: &Machine, student: &str, step: &str, words: &str) {
    machine.type_into(&[LESSON, &format!("--student={student}"), "--step", step], &words.replace(' ', "\n")).exits(0);
}

fn hand_in(machine: &Machine, student: &str) -> String {
    machine.run(&["hand-in", LESSON, &format!("--student={student}"), "--out", "out.json"]).exits(0);
    let file = machine.read("out.json");
    std::fs::remove_file(machine.path("out.json")).unwrap();
    file
}

/// The hand-in of one sitting on a computer of the student's own.
fn work_of(student: &str, step: &str, words: &str) -> String {
    let machine = computer();
    play(&machine, student, step, words);
    hand_in(&machine, student)
}

/// A teacher's computer with these files in the folder `in`.
fn teacher_with(files: &[(&str, &str)]) -> Machine {
    let teacher = computer();
    files.iter().for_each(|(name, contents)| teacher.write(&format!("in/{name}"), contents));
    teacher
}

fn grade(teacher: &Machine) -> Value {
    teacher.run(&["grade", LESSON, "--from", "in", "--json"]).exits(0).json()
}

fn class_page(teacher: &Machine) -> String {
    teacher.run(&["grade", LESSON, "--from", "in", "--html", "class.html"]).exits(0);
    teacher.read("class.html")
}

fn progress(machine: &Machine, student: &str) -> Value {
    machine.run(&["progress", LESSON, "--student", student, "--json"]).exits(0).json()
}

/// One field of each entry in a list.
fn each<'a>(list: &'a Value, field: &str) -> Vec<&'a str> {
    list.as_array().unwrap().iter().map(|entry| entry[field].as_str().unwrap()).collect()
}

fn step<'a>(student: &'a Value, id: &str) -> &'a Value {
    student["steps"].as_array().unwrap().iter().find(|step| step["id"] == id).unwrap()
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

#[track_caller]
fn assert_lacks(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(!text.contains(part), "{part:?} is in:\n{text}");
    }
}
