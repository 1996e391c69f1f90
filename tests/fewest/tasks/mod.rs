//! Boards to fill, secrets, deals and questions in several parts, from the lesson to the mark.

mod deals;
mod fill;
mod parts;
mod secrets;

use serde_json::Value;

use crate::learning::pupil::*;
use crate::support::{Machine, sample};

fn exercises(name: &str) -> String {
    sample(&format!("exercises/{name}.yaml"))
}

fn solved(machine: &Machine, args: &[&str]) -> Vec<Value> {
    machine.run(&[&["solve", "--json"], args].concat()).exits(0).json()["steps"].as_array().unwrap().clone()
}

/// A test, whose steps are written as for [`Pupil::with`].
fn in_a_test(steps: &[&str]) -> Pupil {
    let pupil = Pupil::with(steps);
    pupil.machine.write(LESSON, format!("test: yes\n{}", pupil.machine.read(LESSON)));
    pupil
}

fn hand_in(pupil: &Pupil) -> String {
    pupil.machine.run(&["hand-in", LESSON, "--out", "work.json"]).exits(0);
    let work = pupil.machine.read("work.json");
    std::fs::remove_file(pupil.machine.path("work.json")).unwrap();
    work
}

/// The student's entry in what `grade` makes of this hand-in.
#[track_caller]
fn graded(pupil: &Pupil, work: &str, options: &[&str]) -> Value {
    pupil.machine.write("in/login.json", work);
    pupil.machine.run(&[&["grade", LESSON, "--from", "in", "--json"], options].concat()).json()["students"][0].take()
}

/// The result and the points that `grade` gives each step, once these lines have been typed.
#[track_caller]
fn marks(pupil: &Pupil, script: &str) -> String {
    pupil.sit(script);
    let student = graded(pupil, &hand_in(pupil), &[]);
    let one = |step: &Value| format!("{} {}", step["result"].as_str().unwrap(), step["points"]);
    Vec::from_iter(student["steps"].as_array().unwrap().iter().map(one)).join(", ")
}

/// The codes of what `check` finds in a lesson of these steps, and what it says.
fn problems(steps: &[&str]) -> (Vec<String>, String) {
    let ran = Pupil::with(steps).machine.run(&["check", LESSON, "--json"]);
    let all = ran.json()["problems"].as_array().unwrap().clone();
    (all.iter().map(|problem| problem["code"].as_str().unwrap().to_owned()).collect(), ran.out)
}

fn worksheet(machine: &Machine, args: &[&str]) -> String {
    machine.run(&[&["worksheet", "--out", "sheet.html"], args].concat()).exits(0);
    let sheet = machine.read("sheet.html");
    std::fs::remove_file(machine.path("sheet.html")).unwrap();
    sheet
}
