//! Counters, as a student and a teacher meet them.

use serde_json::{Value, json};

use super::{problem, run, solved};
use crate::support::{Machine, project};

const JARS: &str = "number: {start: {left: 4, right: 8}, k: [1, 8], goal: left + right = 0, commands: \
    {from one jar: n - k, from both: {left: left - k, right: right - k, if: left != right, cost: 2}}}";

#[test]
fn the_exercises_have_their_known_answers() {
    let (machine, file) = (Machine::new(), project("tests/fewest/boards/files/counters.yaml"));
    assert_eq!(machine.run(&["check", &file, "--json"]).exits(0).json()["problems"], json!([]));
    let steps = machine.run(&["solve", &file, "--json", "--ways"]).exits(0).json()["steps"].clone();
    let figure = |name: &str| Value::from_iter(steps.as_array().unwrap().iter().map(|step| step[name].clone()));
    assert_eq!(figure("optimal"), json!([null, 3, 10, 14]));
    assert_eq!((&steps[0]["ways"], &steps[3]["ways"]), (&json!(0), &json!(98)));
}

#[test]
fn ways_are_given_only_when_asked_for_and_only_when_exact() {
    let looping = "number: {start: 1, goal: 5, commands: [n + 1, n - 1]}";
    let countless = "number: {start: 0, goal: 100, commands: [n + 1, n + 2]}";
    for (puzzle, code, words) in
        [(looping, "ways-endless", "no end of ways"), (countless, "ways-too-many", "more than")]
    {
        assert_eq!(solved(puzzle).get("ways"), None);
        assert_eq!(
            run(puzzle, &["solve", "--ways", "--json"]).exits(0).json()["steps"][0].get("ways"),
            Some(&Value::Null)
        );
        assert!(run(puzzle, &["solve", "--ways"]).exits(0).out.contains(words));
        assert_eq!(problem(&format!("text: There are {{{{ways}}}}.\n{puzzle}"))["code"], code);
    }
}

/// The first puzzle is the second's twin, and is solved without its ways.
#[test]
fn ways_reach_texts_answers_worksheets_and_grades() {
    let (machine, puzzle) = (Machine::new(), "number: {start: 1, goal: 10, commands: [n + 1, n * 2]}");
    let question = "{id: count, text: 'It is {{b.ways}}.', question: {answer: '{{b.ways}}'}}";
    machine.write("a.yaml", format!("id: a\nsteps: [{{id: a, {puzzle}}}, {{id: b, {puzzle}}}, {question}]"));
    let played = machine.type_into(&["a.yaml", "--step", "count", "--student", "Ann"], "14\n").exits(0);
    assert!(played.out.contains("It is 14."), "{}", played.out);
    machine.run(&["worksheet", "a.yaml", "--out", "sheet.html"]).exits(0);
    assert!(machine.read("sheet.html").contains("It is 14."));
    std::fs::create_dir(machine.path("in")).unwrap();
    machine.run(&["hand-in", "a.yaml", "--student", "Ann", "--out", "in/ann.json"]).exits(0);
    let graded = machine.run(&["grade", "a.yaml", "--from", "in", "--json"]).exits(0).json();
    assert_eq!(graded["students"][0]["steps"][2]["result"], "optimal", "{graded}");
}

#[test]
fn a_refusal_gives_its_reason() {
    let programs = "number: {start: 1, goal: 9, commands: [n + 1, n * 2], avoid: [4]}";
    for (puzzle, moves, reason) in [
        (JARS, "1:left:5", "Heap \"left\" has only 4 stones."),
        (JARS, "1:right:4 2:1", "That command works only if left ≠ right."),
        (JARS, "2:9", "Choose a number from 1 to 8."),
        (JARS, "1:left", "Write the command, a name and then k, like this: 1:left:1."),
        (JARS, "1:lift:1", "There is no \"lift\" here. There are: left, right."),
        (programs, "2 2", "That would make 4, which is not allowed."),
    ] {
        let refused = run(puzzle, &["judge", "--moves", moves]).exits(1);
        assert!(refused.err.contains(reason), "{}", refused.err);
    }
}

#[test]
fn a_mistake_in_the_puzzle_is_named() {
    let two = "start: {a: 1, b: 2}";
    for (keys, code) in [
        (format!("{two}, goal: 3, commands: [n + 1]"), "goal-needs-counters"),
        (format!("{two}, goal: {{c: 3}}, commands: [n + 1]"), "unknown-name"),
        (format!("{two}, goal: n = 3, commands: [n + 1]"), "unknown-name"),
        (format!("{two}, goal: a = 3, commands: [a + 1]"), "command-needs-counter"),
        (format!("{two}, goal: a = 3, commands: [{{a: +1}}]"), "change-needs-counter"),
        (format!("{two}, goal: a = 3, commands: [{{if: a > b}}]"), "command-changes-nothing"),
        (format!("{two}, goal: a = 3, commands: [{{a: a + 1, cost: 0}}]"), "bad-command-cost"),
        (format!("{two}, goal: a = 3, commands: [n + 1], through: 2"), "needs-one-counter"),
        (format!("{two}, goal: a = 3, commands: [n + k], k: 3"), "bad-k"),
        (format!("{two}, goal: a = 3, goals: [b = 3], commands: [n + 1]"), "conflicting-keys"),
        (format!("{two}, goals: a = 3, commands: [n + 1]"), "goals-not-a-list"),
        (format!("{two}, goals: [], commands: [n + 1]"), "wrong-goal-count"),
        ("start: {a: 1, k: 2}, goal: a = 3, commands: [n + 1]".into(), "counter-name-taken"),
        ("start: {left jar: 1}, goal: 3, commands: [n + 1]".into(), "bad-counter-name"),
        ("start: {}, goal: 3, commands: [n + 1]".into(), "wrong-counter-count"),
        ("start: 1, goal: 2^3, commands: [n + 1]".into(), "not-a-number"),
        ("start: 1, goal: 3, commands: [n + 1], avoid: [3]".into(), "number-needed-and-avoided"),
    ] {
        assert_eq!(problem(&format!("number: {{{keys}}}"))["code"], code, "{keys}");
    }
}

#[test]
fn if_and_cost_are_never_labels() {
    for start in ["1", "{n: 1}"] {
        let machine = |commands: &str| format!("number: {{start: {start}, goal: 8, commands: {commands}}}");
        assert_eq!(solved(&machine("[{n: n * 2, cost: 5}]"))["optimal"], 15);
        assert_eq!(solved(&machine("[{n: n * 2, if: n < 3}, n + 1]"))["optimal"], 6);
        for commands in ["[{double: n * 2, cost: 5}]", "{double: n * 2, if: n < 3}", "[n * 2, cost: 5]"] {
            assert_eq!(problem(&machine(commands))["code"], "setting-as-label", "{commands}");
        }
    }
}

#[test]
fn an_operators_word_names_nothing() {
    for word in ["div", "и", "или", "Не"] {
        let counters = format!("number: {{start: {{{word}: 1}}, goal: 8, commands: [n * 2]}}");
        assert_eq!(problem(&counters)["code"], "counter-name-taken");
        let pieces = format!("rules: {{places: [a, b], pieces: [{word}], start: a, goal: b}}");
        assert_eq!(problem(&pieces)["code"], "reserved-name");
    }
}

#[test]
fn the_search_stops_at_a_goal_however_it_is_written() {
    for goal in ["10", "n = 10", "{n: 10}"] {
        let step = solved(&format!("number: {{start: 1, goal: {goal}, commands: [n + 1], range: [1, 20]}}"));
        assert_eq!(step["positions"], 10, "{goal}");
    }
}

#[test]
fn a_comma_in_min_or_max_needs_no_quotes() {
    for commands in ["[min(2n, 7), n + 1]", "[up: min(2n, max(1, 7))]", "{up: {n: min(2n, 7)}}", "'min(2n, 7), n + 1'"]
    {
        assert_eq!(solved(&format!("number: {{start: 1, goal: 7, commands: {commands}}}"))["optimal"], 3, "{commands}");
    }
}

#[test]
fn the_lesson_on_counting_has_the_solvers_answers() {
    let file = project("lessons/en/counting-ways.yaml");
    let lesson: Value = serde_yaml::from_str(&std::fs::read_to_string(file).unwrap()).unwrap();
    let step = |id: &str| lesson["steps"].as_array().unwrap().iter().find(|step| step["id"] == id).unwrap();
    for (question, puzzle, kind, changes) in [
        ("frog-list", "frog-nine", "number", json!({"goal": 4})),
        ("frog-count", "frog-nine", "number", json!({})),
        ("doubler-count", "by-way-of-six", "number", json!({"goal": 10, "through": [], "avoid": []})),
        ("by-way-of-six-count", "by-way-of-six", "number", json!({})),
        ("one-way-count", "one-way-streets", "roads", json!({})),
        ("one-way-through", "one-way-streets", "roads", json!({"through": ["C"]})),
    ] {
        let mut settings = step(puzzle)[kind].as_object().unwrap().clone();
        settings.extend(changes.as_object().unwrap().clone());
        let solved = run(&format!("{kind}: {}", json!(settings)), &["solve", "--ways", "--json"]).exits(0).json();
        assert_eq!(solved["steps"][0]["ways"], step(question)["question"]["answer"], "{question}");
    }
}
