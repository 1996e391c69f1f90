//! Grids, as a student and a teacher meet them.

use serde_json::{Value, json};

use super::{problem, run, solved};
use crate::support::Machine;

fn grid(keys: &str) -> String {
    format!("grid: {{{keys}}}")
}

/// The standard texts of some moves, or why one is refused.
fn judged(step: &str, moves: &str) -> String {
    let ran = run(step, &["judge", "--json", "--moves", moves]);
    if !ran.err.is_empty() {
        return ran.err;
    }
    let text = |verdict: &Value| verdict["move"].as_str().unwrap().to_owned();
    ran.json()["moves"].as_array().unwrap().iter().map(text).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_worked_exercises_have_their_numbers() {
    let machine = Machine::new();
    machine.write("a.yaml", include_str!("grids.yaml"));
    let solved = machine.run(&["solve", "a.yaml", "--json"]).exits(0).json();
    let optima: Vec<&Value> = solved["steps"].as_array().unwrap().iter().map(|step| &step["optimal"]).collect();
    assert_eq!(json!(optima), json!([13, 5, null, 4, 6, 2, 6, 1]));
    // The published count of games of triangular solitaire from a corner.
    assert_eq!(solved["steps"][0]["optimal_solutions"], 29_760);
    machine.run(&["check", "a.yaml"]).exits(0);
}

#[test]
fn each_form_has_its_move_text_and_takes_other_spellings() {
    let jam =
        grid("start: ..V. / XXV. / .... / ...., goal: '???? / ??XX / ???? / ????', blocks: lengthwise, step: slide");
    let cases = [
        (jam.as_str(), "7-15 6-7", "3-11 5-6"),
        (&grid("start: 4 3 2 1, goal: 1 2 3 4, step: swap"), "2-1 3-2", "1-2 2-3"),
        (&grid("start: 3 1 4 2, goal: 1 2 3 4, step: reverse"), "2 3 4 1-2", "1-2 1-3 1-4 1-2"),
        (&grid("start: HHHHH, goal: TTTTT, step: flip 3"), "5+1+2 1+2+3", "1+2+5 1+2+3"),
        (&grid("start: XXX / XXX, goal: X.. / ..., step: flip cross"), "1 5 2", "1 5 2"),
        (&grid("start: a a a a, goal: b b . b, moves: [a a -> b b, a -> .]"), "4 2-1 3", "4 1-2 3"),
    ];
    for (step, typed, standard) in cases {
        assert_eq!(judged(step, typed), standard, "{step}");
    }
}

#[test]
fn a_refusal_gives_its_reason() {
    let cases = [
        ("start: XX.. / ...., goal: '??XX / ????', blocks: lengthwise", "1-5", "only along its length"),
        ("start: XX. / ..., goal: '?XX / ???', blocks: yes, step: slide", "1-3", "off the board"),
        ("start: a b . ., goal: . . a b, step: slide", "1-4", "Cell 2 is taken"),
        ("start: a b c, goal: c b a, step: swap", "1-3", "next to each other"),
        ("start: a a b, goal: b a a, step: swap", "1-2", "change nothing"),
        ("start: 2 3 1, goal: 1 2 3, step: reverse", "2-3", "under a pancake"),
        ("start: HHHH, goal: TTTT, step: flip 2", "1+2+3", "exactly 2"),
        ("start: HHHH, goal: TTTT, step: flip 2", "1+1", "twice"),
        ("start: 'X#X', goal: '.#.', step: flip cross", "2", "is a wall"),
        ("start: 'o#. / oo.', goal: {o: 2}, moves: [o o . -> . . o]", "1-3", "is a wall"),
        ("start: o . o, goal: {o: 1}, moves: [o o . -> . . o]", "1-3", "jumps over"),
    ];
    for (keys, typed, reason) in cases {
        let said = judged(&grid(keys), typed);
        assert!(said.contains(reason), "{keys}: {said}");
    }
}

#[test]
fn blocks_that_come_to_touch_stay_apart() {
    let step = grid("start: a . a . ., goal: . . . a a, blocks: yes");
    assert_eq!(judged(&step, "1-2 3-4"), "1-2 3-4");
    assert_eq!(solved(&step)["optimal"], 5);
}

#[test]
fn a_simple_cause_of_impossibility_is_told() {
    let cases = [
        ("start: U D U, goal: U U U, step: flip 2", "showing U is always even. It starts at 2, and the goal needs 3"),
        ("start: X X X, goal: {X: 0}, step: flip 2", "lights on is always odd"),
        ("start: X . . . ., goal: . . . . ., step: flip cross", "Count only cells 1, 2, 4 and 5,"),
        ("start: o o o ., goal: {o: 0}, moves: [o o -> . .]", "steps of 2"),
        ("start: o o ., goal: o o o, moves: [o o . -> . . o]", "No move adds"),
    ];
    for (keys, reason) in cases {
        let said = run(&grid(keys), &["solve"]).exits(0).out;
        assert!(said.split_whitespace().collect::<Vec<_>>().join(" ").contains(reason), "{keys}: {said}");
    }
}

#[test]
fn a_mistake_is_named() {
    let wide = ["HHHHHHHH"; 8].join("/");
    let cases = [
        ("start: a b, goal: b a, step: hop", "unknown-word"),
        ("start: a b c, goal: c b a, step: flip 2", "grid-two-sides"),
        ("start: H T, goal: H ., step: flip 1", "grid-two-sides"),
        ("start: H T, goal: T H, step: flip 3", "grid-flip-count"),
        ("start: H T, goal: T H, step: flip 99999999999999999999999", "grid-flip-count"),
        (&format!("start: {wide}, goal: {{T: 64}}, step: flip 16"), "grid-too-many-flips"),
        ("start: ab / cd, goal: dc / ba, step: reverse", "grid-reverse-rows"),
        ("start: a a, goal: a a, step: swap", "grid-all-alike"),
        ("start: a b, goal: b a, step: swap, blocks: yes", "grid-blocks-step"),
        ("start: a / . ., goal: . / a ., shape: triangle, step: knight", "grid-knight-triangle"),
        ("start: a . / . ., goal: . . / a ., shape: triangle", "grid-not-a-triangle"),
        ("start: a / . ., goal: a, shape: triangle", "grid-goal-rows"),
        ("start: a ., goal: . a, step: slide, moves: [a . -> . a]", "conflicting-keys"),
        ("start: a ., goal: . a, moves: [a . -> . a, a . -> a a]", "grid-same-before"),
        ("start: a ., goal: . a, moves: [a . -> a]", "grid-picture-lengths"),
        ("start: a ., goal: . a, moves: [a .]", "grid-not-a-picture"),
        ("start: a ., goal: . a, moves: [a -> a]", "grid-picture-unchanged"),
        ("start: a ., goal: . a, moves: [a . . -> . . a]", "grid-picture-too-long"),
        ("start: a ., goal: . a, moves: ['a ? -> ? a']", "grid-sign-in-picture"),
        ("start: a ., goal: . a, moves: []", "grid-picture-count"),
        ("start: a ., goal: {b: 1}, moves: [a . -> . a]", "grid-unknown-sign"),
        ("start: a ., goal: {a: 3}, moves: [. -> a]", "grid-count-too-large"),
        ("start: a ., goal: {}", "grid-no-counts"),
    ];
    for (keys, code) in cases {
        assert_eq!(problem(&grid(keys))["code"], code, "{keys}");
    }
}

#[test]
fn any_of_several_goals_will_do() {
    let optimal = |step: &str| solved(step)["optimal"].clone();
    let kinds = [
        ("tokens: {start: RR_BB, backwards: yes, GOAL}", "BB_RR", "RBR_B"),
        ("jugs: {capacities: [8, 5, 3], GOAL}", "[4, 4, 0]", "2"),
        ("grid: {start: a . . ., GOAL}", ". . . a", ". . a ."),
    ];
    for (step, far, near) in kinds {
        let with = |goal: String| optimal(&step.replace("GOAL", &goal)).as_u64().unwrap();
        let (to_far, to_near) = (with(format!("goal: {far}")), with(format!("goal: {near}")));
        assert!(to_near < to_far, "{step}");
        assert_eq!([with(format!("goals: [{far}, {near}]")), with(format!("goals: [{near}, {far}]"))], [to_near; 2]);
    }
}

#[test]
fn line_mode_takes_moves_in_words_and_several_on_a_line() {
    let cases = [
        (
            "start: ..V. / XXV. / .... / ...., goal: '???? / ??XX / ???? / ????', blocks: yes, step: slide",
            "V down 2, X right 2",
        ),
        ("start: 3 2 1, goal: 1 2 3, step: swap", "swap 3 and 2; swap 1 3; поменять 1 и 2"),
        ("start: 2 3 1, goal: 1 2 3, step: reverse", "2 3"),
        ("start: HHHH, goal: TTTT, step: flip 2", "1 2, turn over coins 3 and 4"),
        ("start: XXXX, goal: ...., step: flip cross", "1 4"),
    ];
    for (keys, typed) in cases {
        let machine = Machine::new();
        machine.write("a.yaml", format!("id: a\nsteps:\n  - {}\n", grid(keys)));
        let said = machine.type_into(&["a.yaml"], &format!("{typed}\n")).exits(0).out;
        let progress = machine.run(&["progress", "a.yaml", "--json"]).exits(0).json();
        assert_eq!(progress["steps"][0]["result"], "optimal", "{said}");
    }
}

#[test]
fn a_puzzle_with_no_lesson_around_it_is_told_where_it_goes() {
    let machine = Machine::new();
    machine.write("a.yaml", grid("start: a ., goal: . a"));
    let problems = machine.run(&["check", "a.yaml", "--json"]).exits(1).json()["problems"].clone();
    assert_eq!(problems.as_array().unwrap().len(), 1);
    assert!(problems[0]["message"].as_str().unwrap().contains("`- grid:`"), "{problems}");
}

#[test]
fn two_numbers_with_no_dash_swap_the_cards_that_bear_them() {
    let machine = Machine::new();
    machine.write("a.yaml", format!("steps: [{{{}}}]", grid("start: 4 6 5 3 1 2, goal: 1 2 3 4 5 6, step: swap any")));
    let said = machine.type_into(&["a.yaml"], "4 1\n4-1\n").exits(0).out;
    assert!(said.contains("Move 1: swap 4 and 1") && said.contains("Move 2: swap 1 and 3"), "{said}");
}
