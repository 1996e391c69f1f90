//! What `judge` says of a line of moves.

use serde_json::{Value, json};

use super::{best_line, judge, run_on, steps};

const TOKENS: &str = "tokens: {red: 3, blue: 3}";
const JUGS: &str = "jugs: {capacities: [8, 5, 3], goal: [4, 4, 0]}";
const BEST_POURS: &str = "1-2 2-3 3-1 2-3 1-2 2-3 3-1";
const BRIDGE: &str = "rules: {places: [near, far], vehicle: torch, carry: 2, cost: max(minutes), \
                      pieces: {a: {minutes: 1}, b: {minutes: 2}, c: {minutes: 5}, d: {minutes: 10}}}";

fn column(report: &Value, key: &str) -> Value {
    report["moves"].as_array().unwrap().iter().map(|entry| entry[key].clone()).collect()
}

#[test]
fn a_best_line_is_optimal_at_every_move() {
    let best_steps = "3-4 5-3 6-5 4-6 2-4 1-2 3-1 5-3 7-5 6-7 4-6 2-4 3-2 5-3 4-5";
    for (puzzle, line, optimal) in [(TOKENS, best_steps, 15), (JUGS, BEST_POURS, 7)] {
        let entry = |(text, left)| json!({"move": text, "verdict": "optimal", "lost": 0, "remaining": left});
        let moves: Value = line.split(' ').zip((0..optimal).rev()).map(entry).collect();
        let expected = json!({"solved": true, "used": optimal, "optimal": optimal, "moves": moves});
        assert_eq!(judge(puzzle, line).exits(0).json(), expected);
    }
}

#[test]
fn solve_gives_the_only_best_line() {
    assert_eq!(best_line(&steps(run_on(&[JUGS], "solve", &[]))[0]).join(" "), BEST_POURS);
}

#[test]
fn a_detour_says_what_it_lost() {
    let moves = json!([{"move": "1-3", "verdict": "detour", "lost": 1, "remaining": 7}]);
    assert_eq!(judge(JUGS, "1-3").exits(0).json(), json!({"solved": false, "used": 1, "optimal": 7, "moves": moves}));
}

#[test]
fn a_dead_end_has_no_numbers() {
    let report = judge(TOKENS, "3-4 2-3").exits(0).json();
    assert_eq!(report["moves"][1], json!({"move": "2-3", "verdict": "dead-end", "lost": null, "remaining": null}));
}

#[test]
fn every_move_of_an_impossible_puzzle_is_a_dead_end() {
    let report = judge("jugs: {capacities: [10, 6, 4], goal: [5, 5, 0]}", "1-2 2-3").exits(0).json();
    assert_eq!((&report["optimal"], column(&report, "verdict")), (&Value::Null, json!(["dead-end", "dead-end"])));
}

#[test]
fn the_greedy_crossing_is_solved_but_not_optimal() {
    let report = judge(BRIDGE, "near-far:a+b far-near:a near-far:c+a far-near:a near-far:a+d").exits(0).json();
    assert_eq!([&report["solved"], &report["used"], &report["optimal"]], [&json!(true), &json!(19), &json!(17)]);
    assert_eq!(column(&report, "lost"), json!([0, 0, 2, 0, 0]));
    assert_eq!(column(&report, "remaining"), json!([15, 14, 11, 10, 0]));
}

#[test]
fn an_illegal_move_is_named_with_its_number_and_rule() {
    let refused = judge(JUGS, "1-2 3-1").exits(1);
    assert!(refused.err.contains("Move 2 (3-1)") && refused.err.contains("empty"), "{}", refused.err);
    assert_eq!(refused.out, "");
}

#[test]
fn a_move_after_the_goal_is_illegal() {
    let refused = judge(JUGS, &format!("{BEST_POURS} 1-3")).exits(1);
    assert!(refused.err.contains("Move 8 (1-3)") && refused.err.contains("already been reached"), "{}", refused.err);
}
