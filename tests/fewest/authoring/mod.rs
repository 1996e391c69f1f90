//! What a teacher does: writing lessons, checking them and handing out variants.

mod at_most;
mod courses;
pub mod docs;
mod families;
mod find;
mod limits;
mod marking;
mod notes;
mod preview;
mod problems;
mod saved;
mod schema;
mod slips;
mod starters;
mod variants;

use serde_json::Value;

use crate::support::{Machine, sample};

const JUGS: &str = "jugs: {capacities: [8, 5, 3], goal: [4, 4, 0]}";

/// The keys that give a step its task: every kind of puzzle that the schema has, `variants` and `question`.
fn kinds() -> Vec<String> {
    let schema = Machine::new().run(&["schema"]).exits(0).json();
    let choices = schema["definitions"]["variant"]["anyOf"].as_array().unwrap();
    let puzzles = choices.iter().map(|choice| choice["required"][0].as_str().unwrap()).filter(|&key| key != "<<");
    puzzles.chain(["variants"]).map(str::to_owned).collect()
}

/// A file of `tests/samples/clean`.
fn clean(name: &str) -> String {
    std::fs::read_to_string(sample(&format!("clean/{name}"))).unwrap()
}

/// A clean sample with one change.
#[track_caller]
fn changed(name: &str, from: &str, to: &str) -> String {
    let text = clean(name);
    assert!(text.contains(from), "{name} has no {from:?}");
    text.replacen(from, to, 1)
}

/// A lesson whose steps have these keys. The first key is at 2:3.
fn lesson(steps: &[&str]) -> String {
    steps.iter().fold("steps:\n".to_owned(), |all, step| format!("{all}- {}\n", step.replace('\n', "\n  ")))
}

/// The entries of `check --json`, whose exit code must agree with them.
#[track_caller]
fn report(machine: &Machine, path: &str, lang: &str) -> Vec<Value> {
    let ran = machine.run(&["check", path, "--json", "--lang", lang]);
    let problems = ran.json()["problems"].as_array().unwrap().clone();
    ran.exits(problems.iter().any(|problem| problem["severity"] == "error").into());
    problems
}

/// `CODE LINE:COLUMN` for each problem, with `?` after a warning's code.
fn outline(problems: &[Value]) -> String {
    let brief = |problem: &Value| {
        let mark = if problem["severity"] == "warning" { "?" } else { "" };
        format!("{}{mark} {}:{}", problem["code"].as_str().unwrap(), problem["line"], problem["column"])
    };
    problems.iter().map(brief).collect::<Vec<_>>().join(", ")
}

#[track_caller]
fn found(file: &str, contents: impl AsRef<[u8]>) -> String {
    let machine = Machine::new();
    machine.write(file, contents);
    outline(&report(&machine, file, "en"))
}

/// Holds each lesson to its outline, and every message to being there in both languages.
#[track_caller]
fn assert_problems<'a>(file: &str, cases: impl IntoIterator<Item = (String, &'a str)>) {
    let (machine, mut wrong) = (Machine::new(), Vec::new());
    for (text, expected) in cases {
        machine.write(file, &text);
        let [english, russian] = ["en", "ru"].map(|lang| report(&machine, file, lang));
        if outline(&english) != expected {
            wrong.push(format!("{text}expected: {expected}\n     got: {}\n", outline(&english)));
        }
        assert_eq!(outline(&english), outline(&russian));
        for (english, russian) in english.iter().zip(&russian) {
            let [english, russian] = [english, russian].map(|problem| problem["message"].as_str().unwrap());
            assert!(
                english.len() > 20 && russian != english && russian.contains(['а', 'е', 'о']),
                "{english}\n{russian}"
            );
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// What a student sees of a lesson's first steps, with a hint at each.
#[track_caller]
fn shown(file: &str, contents: impl AsRef<[u8]>) -> String {
    let machine = Machine::new();
    machine.write(file, contents);
    machine.type_into(&[file, "--plain"], "hint\nnext\nhint\nnext\nhint\n").exits(0).out
}
