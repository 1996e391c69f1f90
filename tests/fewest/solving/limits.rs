//! Puzzles that are too large, and mistakes that show only when a move is tried.

use super::{figures, run_on, steps, tower};

#[track_caller]
fn assert_refused(puzzle: &str, options: &[&str], reason: &str) {
    let refused = run_on(&[puzzle], "solve", options).exits(1);
    assert!(refused.err.contains(reason) && refused.err.contains("lesson.yaml:2:"), "{puzzle}\n{}", refused.err);
    assert_eq!(refused.out, "");
}

#[test]
fn the_limit_on_positions_is_exact_for_every_kind() {
    for (puzzle, positions) in [
        ("tokens: {red: 3, blue: 3}", 72),
        ("jugs: {capacities: [8, 5, 3], goal: [4, 4, 0]}", 16),
        ("number: {start: 2, goal: 11, commands: [n - 1, n * 2], range: [0, 100]}", 101),
        ("grid: {start: 123/45., goal: 123/4.5}", 360),
        ("grid: {start: 123/45., goal: 213/45.}", 360),
        (&tower(4), 81),
    ] {
        let solved = steps(run_on(&[puzzle], "solve", &["--max-positions", &positions.to_string()]));
        assert_eq!(figures(&solved[0]).2, positions, "{puzzle}");
        let fewer = (positions - 1).to_string();
        assert_refused(puzzle, &["--max-positions", &fewer], &format!("more positions than the limit of {fewer}"));
    }
}

#[test]
fn only_positions_on_the_side_of_the_start_count_towards_the_limit() {
    let walled_in = "grid: {start: 'a#...', goal: '.#..a'}";
    assert_eq!(figures(&steps(run_on(&[walled_in], "solve", &["--max-positions", "2"]))[0]), (None, 0, 1));
}

#[test]
fn too_many_moves_from_one_position_are_refused() {
    let pieces: Vec<String> = (1..=32).map(|piece| format!("p{piece}")).collect();
    let puzzle = format!("rules: {{places: [a, b], pieces: [{}], carry: 32}}", pieces.join(", "));
    assert_refused(&puzzle, &[], "too many moves to try");
}

#[test]
fn overflow_is_an_error_in_the_lesson() {
    const HUGE: &str = "9000000000000000000";
    for puzzle in [
        format!("number: {{start: 2, goal: 3, commands: [n * n], range: [0, {HUGE}]}}"),
        format!("rules: {{places: [a, b], pieces: [x, y], carry: 2, cost: 1 + (pieces - 1) * 2 * {HUGE}}}"),
        format!("rules: {{places: [a, b], pieces: [x, y], never: [{{carrying: y * 2 * {HUGE}, say: Heavy.}}]}}"),
    ] {
        assert_refused(&puzzle, &[], "overflow");
    }
}

#[test]
fn a_cost_below_one_is_an_error_in_the_lesson() {
    for cost in ["0", "pieces - 1", "x - y"] {
        let puzzle = format!("rules: {{places: [a, b], pieces: [x, y], carry: 2, cost: {cost}}}");
        assert_refused(&puzzle, &[], "less than 1");
    }
}

#[test]
fn a_fault_that_no_move_from_the_start_meets_is_no_error() {
    let puzzle = "rules: {places: [a, b, c], links: [b-c], pieces: [x], cost: 0}";
    assert_eq!(figures(&steps(run_on(&[puzzle], "solve", &[]))[0]), (None, 0, 1));
}

#[test]
fn a_huge_k_and_a_tower_of_powers_are_refused() {
    let with = |keys: &str| format!("number: {{start: 3, goal: 0, {keys}}}");
    for k in ["[1, 1000000000000]", "[-9223372036854775808, 9223372036854775807]"] {
        assert_refused(&with(&format!("commands: [n - k], k: {k}")), &[], "limit of 1000000 ");
    }
    assert_refused(&with("commands: [n ^ n ^ n, n + 1]"), &[], "limit of 18 digits");
    assert_refused("number: {start: 1, goal: 2 ^ n = 7, commands: [n + 1]}", &[], "limit of 18 digits");
    assert_refused(&with("commands: {up: {n: n + 1, cost: 5 - n}}"), &[], "comes to 0");
}

#[test]
fn check_gives_up_on_a_files_large_puzzles_after_a_few() {
    // The search is charged for the long part, which is never worked out, so it is soon refused.
    let command = format!("n + 1 + (0 and {})", ["n"; 450].join(" + "));
    let large =
        |goal: u32| format!("number: {{start: 0, goal: {goal}, commands: [{command}], range: [0, 1000000000]}}");
    let mut puzzles: Vec<String> = (999_999_981..=1_000_000_000).map(large).collect();
    puzzles.push("{expect: 1, tokens: {red: 1, blue: 1}}".to_owned());
    let report = run_on(&puzzles, "check", &[]).exits(1).json();
    let codes: Vec<_> = report["problems"].as_array().unwrap().iter().map(|problem| &problem["code"]).collect();
    assert_eq!(codes, ["too-many-moves", "too-many-moves", "too-many-moves", "too-many-oversized", "wrong-expect"]);
    assert!(report["problems"][3]["message"].as_str().unwrap().contains(": 17."), "{report}");
}
