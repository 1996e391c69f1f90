//! Times `fewest grade` on 1,000 hand-ins that each have their own deals, and on as many of one fixed lesson.
//!
//! `cargo bench --bench deals`. Every student solves each step in line mode, after a false start.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::Value;

const STUDENTS: usize = 1_000;
const RUNS: usize = 3;
const THREADS: usize = 4;
const DEALT: &str = "id: lesson
steps:
  - {id: times, deal: {a: 3..99, b: 3..99}, text: 'What is {{a}} × {{b}}?', question: {answer: '{{a * b}}'}}
  - id: measure
    deal: {a: 3..20, b: 3..20, t: 1..19, if: a < b and optimal = 6}
    jugs: {capacities: [a, b], tap: true, goal: t}
  - {id: tiles, deal: {if: optimal = 8}, grid: {start: shuffled, goal: 1 2 3 / 4 5 6 / 7 8 .}}
";
const FIXED: &str = "id: lesson
steps:
  - {id: times, text: 'What is 47 × 58?', question: {answer: 2726}}
  - {id: measure, jugs: {capacities: [4, 9], tap: true, goal: 3}}
  - {id: tiles, grid: {start: 4 1 3 / 7 . 6 / 5 2 8, goal: 1 2 3 / 4 5 6 / 7 8 .}}
";

fn main() {
    let [fixed, dealt] = [FIXED, DEALT].map(|lesson| {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("lesson.yaml"), lesson).unwrap();
        fs::create_dir(folder.path().join("in")).unwrap();
        std::thread::scope(|scope| {
            for first in 0..THREADS {
                let folder = folder.path();
                scope.spawn(move || {
                    (first..STUDENTS).step_by(THREADS).for_each(|it| hand_in(folder, &format!("Student {it}")))
                });
            }
        });
        (0..RUNS).map(|_| time_grading(folder.path())).fold(f64::MAX, f64::min)
    });
    println!("{STUDENTS} hand-ins: fixed {fixed:.2} s, dealt {dealt:.2} s, {:.1} times", dealt / fixed);
}

fn fewest(folder: &Path, arguments: &[&str], typed: &str) -> Vec<u8> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fewest"));
    let student = arguments.iter().find(|argument| argument.starts_with("Student")).unwrap_or(&"teacher");
    command.args(arguments).current_dir(folder).env("FEWEST_HOME", folder.join(student));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(typed.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

fn hand_in(folder: &Path, name: &str) {
    let solved = fewest(folder, &["solve", "lesson.yaml", "--json", "--student", name], "");
    let steps = serde_json::from_slice::<Value>(&solved).unwrap()["steps"].take();
    let steps = steps.as_array().unwrap();
    let mut lines = vec!["1", steps[0]["answers"][0].as_str().unwrap_or("2726")];
    for moves in steps.iter().filter_map(|step| step["moves"].as_array()) {
        lines.extend(["next", "fill-1", "fill-2", "1", "2", "6", "8", "restart"]);
        lines.extend(moves.iter().map(|made| made.as_str().unwrap()));
    }
    fewest(folder, &["lesson.yaml", "--student", name], &lines.join("\n"));
    fewest(folder, &["hand-in", "lesson.yaml", "--student", name, "--out", "in"], "");
    fs::remove_dir_all(folder.join(name)).unwrap();
}

fn time_grading(folder: &Path) -> f64 {
    let started = Instant::now();
    fewest(folder, &["grade", "lesson.yaml", "--from", "in", "--csv", "marks.csv", "--html", "report.html"], "");
    let seconds = started.elapsed().as_secs_f64();
    assert_eq!(
        fs::read_to_string(folder.join("marks.csv")).unwrap().matches("solved,optimal,optimal").count(),
        STUDENTS
    );
    seconds
}
