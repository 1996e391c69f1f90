//! Games, families and the questions about them, as `check` finds them.

use super::{assert_problems, lesson, report};
use crate::support::Machine;

const FROGS: &str = "id: f\nfor: {n: [1, 5]}\ntokens: {red: n, blue: n}";
const HEAP: &str =
    "id: f\nfor: {S: [1, 128]}\nnumber: {start: S, commands: [n + 1, n * 2], goal: n >= 129}\nplayers: 2";
const MATCHES: &str = "number: {start: 6, commands: [n - 1, n - 2]}";
/// Only even amounts can be measured.
const JUGS: &str = "id: f\nfor: {g: [1, 6]}\njugs: {capacities: [6, 10], tap: yes, goal: g}";

/// What `check` lists for each step, after its name.
#[track_caller]
fn listed(steps: &[&str]) -> Vec<String> {
    let machine = Machine::new();
    machine.write("a.yaml", lesson(steps));
    let out = machine.run(&["check", "a.yaml"]).exits(0).out;
    let rows = out.lines().filter_map(|line| line.trim().strip_prefix("a/")?.split_once("  "));
    rows.map(|(_, figures)| figures.trim().to_owned()).collect()
}

#[track_caller]
fn assert_answers(family: &str, cases: &[(&str, &str)]) {
    let questions: Vec<String> = cases.iter().map(|(ask, _)| format!("question: {{about: f, {ask}}}")).collect();
    let steps: Vec<&str> = [family].into_iter().chain(questions.iter().map(String::as_str)).collect();
    let wanted: Vec<String> = cases.iter().map(|(_, answer)| format!("answer: {answer}")).collect();
    assert_eq!(listed(&steps)[1..], wanted);
}

#[test]
fn the_solver_supplies_tables_and_formulas() {
    assert_answers(FROGS, &[("table: optimal", "3, 8, 15, 24, 35"), ("formula: optimal", "n^2 + 2n")]);
    assert_answers("id: f\nfor: {n: [1, 6]}\ntower: {discs: n}", &[("formula: optimal", "2^n - 1")]);
    let hops = |last: u32, hops: &str| {
        format!("id: f\nfor: {{n: [1, {last}]}}\nnumber: {{start: 0, goal: n, range: [0, n], {hops}}}")
    };
    assert_answers(&hops(6, "commands: [n + k]"), &[("formula: ways", "2^(n - 1)")]);
    let stairs = [("table: ways", "1, 2, 3, 5, 8, 13"), ("formula: ways", "any formula that gives 1, 2, 3, 5, 8, 13")];
    assert_answers(&hops(6, "commands: [n + 1, n + 2]"), &stairs);
    let matches = "id: f\nfor: {S: [1, 4]}\nnumber: {start: S, commands: [n - 1, n - 2]}\nplayers: 2";
    assert_answers(matches, &[("table: winner", "first, first, second, first"), ("table: optimal", "1, 1, 1, 2")]);
}

#[test]
fn the_solver_finds_values_by_every_condition() {
    assert_answers(
        HEAP,
        &[
            ("find: smallest, where: second wins in 1", "64"),
            ("find: 2 smallest, where: first wins in 2", "32, 63"),
            ("find: smallest, where: second wins in 2", "62"),
            ("find: smallest, where: second wins after a slip", "33"),
            ("find: largest, where: second wins", "64"),
            ("find: 2 largest, where: first wins", "127, 128"),
            ("find: count, where: first wins in 1", "64"),
        ],
    );
    assert_answers(
        JUGS,
        &[
            ("find: all, where: impossible", "1, 3, 5"),
            ("find: count, where: possible", "3"),
            ("find: all, where: optimal = 2", "4"),
            ("table: optimal", "-, 4, -, 2, -, 1"),
        ],
    );
}

/// Each is `for: {v: [3, 3]}`, beside the plain puzzle that it must be.
#[test]
fn the_name_stands_wherever_a_kind_takes_a_number() {
    for (named, plain) in [
        ("tokens: {red: v - 1, blue: V}", "tokens: {red: 2, blue: 3}"),
        (
            "jugs: {capacities: '2v + 2, 5, v', goal: [v + 1, any, any]}",
            "jugs: {capacities: [8, 5, 3], goal: [4, any, any]}",
        ),
        (
            "number: {start: v, goal: 10v, range: [-v, v^4], avoid: [2v], commands: [n + 2v^2, n - v, 'n + min(1, v)']}",
            "number: {start: 3, goal: 30, range: [-3, 81], avoid: [6], commands: [n + 18, n - 3, n + 1]}",
        ),
        (
            "number: {start: {v: v, w: 0}, k: [1, v], commands: [{v: v - k, w: w + k}], goal: v = 0}",
            "number: {start: {v: 3, w: 0}, k: [1, 3], commands: [{v: v - k, w: w + k}], goal: v = 0}",
        ),
        (
            "grid: {start: v v v v, goal: {x: v + 1}, moves: [v -> x]}",
            "grid: {start: v v v v, goal: {x: 4}, moves: [v -> x]}",
        ),
        ("grid: {start: H H H H, goal: T T T T, step: flip v}", "grid: {start: H H H H, goal: T T T T, step: flip 3}"),
        (
            "roads: {map: [A - v 1, v-B v + 1, A-B 2v], start: A, goal: B}",
            "roads: {map: [A-v 1, v-B 4, A-B 6], start: A, goal: B}",
        ),
        ("tower: {discs: v, pegs: v + 1}", "tower: {discs: 3, pegs: 4}"),
        (
            "rules: {places: [a, b], pieces: {cat: {count: 2v}}, carry: v, cost: v, never: [{carrying: cat = v, say: v}]}",
            "rules: {places: [a, b], pieces: {cat: {count: 6}}, carry: 3, cost: 3, never: [{carrying: cat = 3, say: v}]}",
        ),
    ] {
        let lines = listed(&[&format!("for: {{v: [3, 3]}}\n{named}"), plain]);
        let numbers =
            |line: &str| -> Vec<u64> { line.split([' ', ',', ';']).filter_map(|word| word.parse().ok()).collect() };
        let (family, alone) = (numbers(&lines[0]), numbers(&lines[1]));
        // The optimum, and the positions.
        assert_eq!((family[family.len() - 2], family.last()), (alone[0], alone.last()), "{lines:?}");
    }
}

#[test]
fn a_game_is_held_to_its_winner() {
    assert!(listed(&[&format!("{MATCHES}\nplayers: 2\nexpect: second")])[0].starts_with("the second player wins in 2"));
    let step = |keys: &str| lesson(&[&format!("{MATCHES}\n{keys}")]);
    assert_problems(
        "a.yaml",
        [
            (step("players: 2\nlast_move: loses\nexpect: first"), ""),
            (step("players: 2\nexpect: first"), "wrong-winner 4:11"),
            (step("players: 2\nexpect: 2"), "expect-in-game 4:11"),
            (step("players: 2\nat_most: 2"), "at-most-misplaced 4:12"),
            (step("players: 3"), "out-of-range 3:12"),
            (step("players: 2\nlast_move: draws"), "unknown-word 4:14"),
            (step("last_move: loses"), "needs-two-players 3:3"),
            (lesson(&["tower: {discs: 2}\nexpect: first"]), "expect-needs-game 3:11"),
            (lesson(&["roads: {map: [A-B], start: A}\nplayers: 2"]), "drawn-game 2:3"),
            (lesson(&["number: {start: 0, commands: [n - 1]}\nplayers: 2"]), "game-over-at-start 2:3"),
            (lesson(&["text: a\nplayers: 2"]), "idle-key? 3:3"),
        ],
    );
}

#[test]
fn a_bad_family_is_refused() {
    let range = |range: &str| lesson(&[&format!("for: {range}\ntower: {{discs: n}}")]);
    assert_problems(
        "a.yaml",
        [
            (range("5"), "bad-for 2:8"),
            (range("{n: [1, 2], m: [1, 2]}"), "bad-for 2:9"),
            (range("{n: [3, 1]}"), "bad-for 2:13"),
            (range("{n: [1, 2, 3]}"), "bad-for 2:13"),
            (range("{n: [1, x]}"), "not-a-number 2:16"),
            (range("{n: [1, 1001]}"), "too-many-values 2:13"),
            (range("{not: [1, 2]}"), "bad-family-name 2:9"),
            (range("{m: [1, 2]}"), "not-a-number 3:18"),
            (range("{n: [1, 1000]}"), "broken-value 3:18"),
            (range("{n: [0, 3]}"), "broken-value 3:18"),
            (lesson(&["for: {n: [1, 9]}\nnumber: {start: 0, goal: 9, commands: [n + n]}"]), "unused-family-name 2:9"),
            (lesson(&["for: {S: [1, 9]}\nnumber: {start: S, goal: 5, commands: [n + 1]}"]), "broken-value 3:3"),
            (lesson(&["id: a\nfor: {n: [1, 2]}\nvariants: [tower: {discs: n}]"]), "family-with-variants 4:3"),
            (lesson(&[FROGS, "text: '{{f.optimal}}'"]), "family-has-many 5:10"),
            (lesson(&[FROGS, "show: f"]), "family-has-many 5:9"),
            (lesson(&[&format!("{FROGS}\ntext: '{{{{optimal}}}}'\npoints: 2")]), "idle-points? 6:3"),
        ],
    );
}

#[test]
fn a_broken_value_is_named_once_and_the_budget_is_the_whole_familys() {
    let machine = Machine::new();
    machine.write("a.yaml", lesson(&["for: {n: [1, 1000]}\ntower: {discs: n}"]));
    let message = report(&machine, "a.yaml", "en")[0]["message"].as_str().unwrap().to_owned();
    assert!(message.starts_with("With n = 33: 33 is past the limit here. Use a number from 1 to 32."), "{message}");
    // 2 + 3 + … + 21 = 230 positions, and a family may have four times the limit.
    machine.write("a.yaml", lesson(&["for: {S: [1, 20]}\nnumber: {start: S, goal: 0, commands: [n - 1]}"]));
    machine.run(&["check", "a.yaml", "--max-positions", "58"]).exits(0);
    let refused = machine.run(&["check", "a.yaml", "--max-positions", "57", "--json"]).exits(1).json();
    assert_eq!(refused["problems"][0]["code"], "family-too-many-positions");
    let huge = "for: {n: [1, 1000]}\nnumber: {start: n, goal: 0, commands: [n - 1]}";
    machine.write("a.yaml", lesson(&[huge; 40]));
    assert!(machine.run(&["solve", "a.yaml"]).exits(1).err.contains("too many and too large"));
}

#[test]
fn a_question_with_no_answer_is_refused() {
    // The question is the first step, so that its place doesn't depend on the family.
    let ask = |family: &str, keys: &str| lesson(&[&format!("question: {{{keys}}}"), family]);
    let long_name = "id: f\nfor: {size: [1, 3]}\ntower: {discs: size}";
    let many = "id: f\nfor: {S: [1, 101]}\nnumber: {start: S, goal: 0, commands: [n - 1]}";
    assert_problems(
        "a.yaml",
        [
            (ask(FROGS, "about: f"), "about-needs-task 2:21"),
            (ask(FROGS, "table: optimal"), "missing-key 2:14"),
            (ask(FROGS, "about: g, table: optimal"), "unknown-step 2:21"),
            (ask("id: f\ntower: {discs: 2}", "about: f, table: optimal"), "about-needs-family 2:21"),
            (ask(FROGS, "about: f, table: best"), "unknown-word 2:31"),
            (ask(FROGS, "about: f, formula: n^2"), "unknown-word 2:33"),
            (ask(FROGS, "about: f, table: optimal, answer: 3"), "conflicting-keys 2:40"),
            (ask(FROGS, "about: f, table: winner"), "about-needs-game 2:31"),
            (ask(HEAP, "about: f, formula: ways"), "about-needs-puzzle 2:33"),
            (ask(HEAP, "about: f, table: winner"), "table-too-long 2:31"),
            (ask(long_name, "about: f, formula: optimal"), "formula-needs-letter 2:33"),
            (ask(JUGS, "about: f, formula: optimal"), "no-figure 2:33"),
            (ask(FROGS, "about: f, find: all"), "missing-key 2:14"),
            (ask(FROGS, "about: f, find: 0 smallest, where: possible"), "bad-find 2:30"),
            (ask(FROGS, "about: f, find: all, where: third wins"), "bad-where 2:42"),
            (ask(FROGS, "about: f, find: count, where: impossible"), "nothing-to-find 2:44"),
            (ask(FROGS, "about: f, find: 2 largest, where: optimal = 8"), "too-few-to-find 2:48"),
            (ask(many, "about: f, find: all, where: possible"), "too-many-to-find 2:42"),
            (ask(FROGS, "about: f, formula: optimal, if_wrong: {n(n+2): No}"), "reply-to-right-answer? 2:53"),
        ],
    );
}
