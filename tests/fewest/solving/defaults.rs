//! No answer rests on the default `range` or `k`.

use serde_json::{Value, json};

use super::{figures, judge, run_on, steps};
use crate::support::{Machine, sample};

const OVERSHOOT: &str = "start: 1, goal: 999, commands: [n * 2, n - 25, n + 1]";

/// The message of each problem that `check` finds in these steps.
fn problems(steps: &[&str]) -> Vec<String> {
    let report = run_on(steps, "check", &[]).json();
    report["problems"].as_array().unwrap().iter().map(|it| it["message"].as_str().unwrap().to_owned()).collect()
}

#[track_caller]
fn assert_refused(step: &str, parts: &[&str]) {
    let found = problems(&[step]);
    assert!(found.len() == 1 && parts.iter().all(|part| found[0].contains(part)), "{step}: {found:?}");
}

fn solved(step: &str) -> Value {
    steps(run_on(&[step], "solve", &[])).remove(0)
}

#[test]
fn the_exam_game_has_the_right_key() {
    let out = Machine::new().run(&["check", &sample("defaults/exam-game.yaml")]).exits(0).out;
    assert!(out.contains("answer: 90, 93\n") && out.contains("no problems"), "{out}");
}

#[test]
fn the_default_range_never_refuses_a_move_that_reaches_the_goal() {
    for (keys, players) in [
        ("start: 400, goal: n >= 900, commands: [n + 1, n * 3]", 1),
        ("start: 100, goal: n >= 600, commands: [n + 1, n * 2]", 2),
        ("start: 2, goal: n > 1000, commands: [n + 7, n ^ 2]", 1),
        ("start: 2, goal: n >= 900, commands: [n + 1, n * 5], through: [11]", 1),
        ("start: {a: 300, b: 350}, goal: a + b >= 800, commands: [n + 20, n * 4]", 2),
    ] {
        let step = |range: &str| solved(&format!("{{number: {{{keys}{range}}}, players: {players}}}"));
        let (default, wide) = (step(""), step(", range: [0, 2000000]"));
        assert_eq!((&default["optimal"], &default["winner"]), (&wide["optimal"], &wide["winner"]), "{keys}");
        assert_eq!(default, step(", range: [0, 1000]"), "{keys}");
        if !keys.contains("through") {
            assert_eq!(figures(&default), figures(&wide), "{keys}");
        }
    }
    let triple = "number: {start: 400, goal: n >= 900, commands: [n * 3]}";
    assert_eq!(judge(triple, "1").exits(0).json()["solved"], true);
    assert!(judge(&triple.replace("]}", "], range: [0, 999]}"), "1").exits(1).err.contains("between 0 and 999"));
    assert_eq!(solved("number: {start: 10, goal: n <= 0, commands: [n - 7]}")["optimal"], 2);
}

#[test]
fn a_heap_may_run_out_but_not_make_up_for_another() {
    let heaps =
        |goal: &str| solved(&format!("number: {{start: {{a: 4, b: 8}}, goal: {goal}, commands: [n - 3, n - 12]}}"));
    assert_eq!(heaps("a <= 0")["optimal"], 1);
    assert_eq!(heaps("a + b = 0")["solvable"], false);
    let lending = "number: {start: {a: 1, b: 5}, goal: b = 7, commands: [{a: a - 1, b: b + 1}]}";
    assert_eq!(solved(lending)["solvable"], false);
}

#[test]
fn a_default_that_changes_the_answer_is_an_error_with_both_answers() {
    for (file, parts) in [
        (
            "overshoot",
            ["`range: [0, 1000]`, the best solution takes 14", "`range: [0, 10000]`, the best solution takes 11"],
        ),
        (
            "below-zero",
            ["`range: [0, 1000]`, the best solution takes 3", "`range: [-10000, 10000]`, the best solution takes 2"],
        ),
        ("large-heap", ["`k: [1, 100]`, the second player wins", "`k: [1, 150]`, the first player wins"]),
    ] {
        let report =
            Machine::new().run(&["check", &sample(&format!("defaults/{file}.yaml")), "--json"]).exits(1).json();
        let [problem] = &report["problems"].as_array().unwrap()[..] else { panic!("{report}") };
        assert_eq!((&problem["code"], &problem["line"]), (&json!("default-decides-answer"), &json!(3)));
        assert!(parts.iter().all(|part| problem["message"].as_str().unwrap().contains(part)), "{problem}");
    }
    assert_refused("number: {start: 0, goal: 150, commands: [n + k]}", &["depends on `k`,", "2 moves", "1 move."]);
    assert_refused(
        "{number: {start: 600, goal: 400, commands: [n * 2, n - 800]}, expect: impossible}",
        &["it can't be done", "2 moves"],
    );
    assert_refused(
        "number: {start: 600, goal: 601, commands: [{n: n + 1, cost: 9}, n * 2, n - 599]}",
        &["9 points", "2 points"],
    );
    assert_refused(
        "{for: {g: [998, 999]}, number: {start: 1, goal: g, commands: [n * 2, n - 25, n + 1]}}",
        &["g = 99", "depends on `range`"],
    );
}

#[test]
fn a_count_that_a_text_quotes_may_not_rest_on_a_default_either() {
    let machine = "number: {start: 1000, goal: 700, commands: [n + 200, n - 500]}";
    assert_eq!(problems(&[machine]), [""; 0]);
    assert_refused(
        &format!("{{text: '{{{{optimal_solutions}}}}', {machine}}}"),
        &["solutions is 1 ", "solutions is 2 "],
    );
    let machine = "number: {start: 1, goal: 10, commands: [n + 1, n * 2]}";
    assert_eq!(problems(&[&format!("{{text: '{{{{ways}}}}', {machine}}}")]), [""; 0]);
}

#[test]
fn a_default_that_changes_nothing_or_a_bound_that_is_written_is_no_problem() {
    for step in [
        "number: {start: 2, goal: 11, commands: [n - 1, n * 2]}",
        "number: {start: 2, goal: 33, commands: [n + 1, n ^ 5]}",
        "number: {start: {a: 1, b: 1}, goal: {a: 5, b: 3}, commands: [{a: a + b}, {b: a + b}], range: [0, 9]}",
        "{number: {start: {a: 3, b: 4, c: 5}, commands: [n - k]}, players: 2}",
        "{number: {start: 21, commands: [n - 1, n - 2, n - 3]}, players: 2}",
        "{number: {start: {a: 150, b: 49}, commands: [n - k], k: [1, 100]}, players: 2, expect: second}",
        &format!("{{number: {{{OVERSHOOT}, range: [0, 1000]}}, expect: 14}}"),
    ] {
        assert_eq!(problems(&[step]), [""; 0], "{step}");
    }
}

#[test]
fn twins_that_differ_only_in_writing_the_range_out_are_judged_apart() {
    let left = format!("{{id: left, number: {{{OVERSHOOT}}}}}");
    let written = format!("{{id: written, number: {{{OVERSHOOT}, range: [0, 1000]}}}}");
    for (steps, line) in [([&left, &written], 2), ([&written, &left], 3)] {
        let report = run_on(&steps, "check", &[]).exits(1).json();
        let lines: Vec<&Value> = report["problems"].as_array().unwrap().iter().map(|it| &it["line"]).collect();
        assert_eq!(lines, [line]);
    }
}

#[test]
fn bounds_are_tried_as_wide_as_can_be_solved() {
    let report =
        run_on(&["{number: {start: 1, commands: [n + 1]}, players: 2}"], "check", &["--max-positions", "2000"]);
    assert!(report.exits(1).out.contains("`range: [0, 1500]`"));
}

/// The lesson that `released-hand-in.json` is for. An earlier release wrote that file, and files the same work under
/// the same rules whether or not the defaults are written out.
fn teacher(first_range: &str, range: &str, k: &str) -> Machine {
    let teacher = Machine::new();
    let steps = [
        format!("id: overshoot, number: {{{OVERSHOOT}{first_range}}}"),
        format!("id: add, number: {{start: 0, goal: 50, commands: [n + k]{range}{k}}}"),
        format!("id: heap, players: 2, number: {{start: 300, goal: n >= 473, commands: [n + 1, n * 2]{range}}}"),
    ];
    teacher.write("bounds.yaml", format!("id: bounds\nsteps:\n- {{{}}}\n", steps.join("}\n- {")));
    teacher.write("ann.json", std::fs::read(sample("defaults/released-hand-in.json")).unwrap());
    teacher
}

#[test]
fn nothing_is_handed_out_or_marked_on_such_a_default() {
    let teacher = teacher("", "", "");
    for command in ["export --out", "worksheet --out", "grade --from ann.json --html"] {
        let args: Vec<&str> = command.split(' ').chain(["out.html", "bounds.yaml"]).collect();
        let ran = teacher.run(&args).exits(1);
        assert!(ran.err.contains("depends on `range`") && ran.out.is_empty(), "{command}: {ran:?}");
        assert!(!teacher.path("out.html").exists(), "{command}");
    }
}

#[test]
fn writing_out_a_default_keeps_the_results_and_a_wider_bound_is_a_changed_puzzle() {
    let results = |teacher: Machine| {
        let class = teacher.run(&["grade", "bounds.yaml", "--from", "ann.json", "--json"]).exits(0).json();
        let of = |list: &str, field: &str| -> Value {
            class["students"][0][list].as_array().unwrap().iter().map(|it| it[field].clone()).collect()
        };
        (of("steps", "result"), of("not_counted", "code"))
    };
    let (range, kept) = (", range: [0, 1000]", (json!(["optimal", "solved", "optimal"]), json!([])));
    assert_eq!(results(teacher(range, "", "")), kept);
    assert_eq!(results(teacher(range, range, ", k: [1, 100]")), kept);
    assert_eq!(
        results(teacher(", range: [0, 10000]", "", ", k: [1, 101]")),
        (json!(["unsolved", "unsolved", "optimal"]), json!(["changed-rules", "changed-rules"]))
    );
}
