//! `tower`, and the goals of `rules`.

use serde_json::json;

use super::{problem, solved};

#[test]
fn towers_take_the_known_numbers_of_moves() {
    for (tower, moves) in [("discs: 4, pegs: 3", 15), ("discs: 10", 1023), ("discs: 6, pegs: 4", 17)] {
        assert_eq!(solved(&format!("tower: {{{tower}}}"))["optimal"], moves, "{tower}");
    }
    assert_eq!(solved("tower: {discs: 2}")["moves"], json!(["A-B", "A-C", "B-C"]));
    assert_eq!(solved("tower: {discs: 3, goals: [B, C]}")["optimal_solutions"], 2);
}

#[test]
fn a_peg_is_named_on_either_keyboard_or_by_its_number() {
    for goal in ["B", "b", "В", "2"] {
        assert_eq!(solved(&format!("tower: {{discs: 1, goal: {goal}}}"))["moves"], json!(["A-B"]), "{goal}");
    }
    assert_eq!(problem("tower: {discs: 3, goal: D}")["code"], "unknown-name");
    assert_eq!(problem("tower: {discs: 33}")["code"], "out-of-range");
}

#[test]
fn a_goal_may_name_the_vehicle() {
    let with = |goal: &str| format!("rules: {{places: [a, b], pieces: [x, y], vehicle: boat, carry: 2, goal: {goal}}}");
    for (goal, moves) in [("{b: [x]}", 1), ("{b: [x, boat]}", 1), ("{b: [x], boat: a}", 2), ("{a: [y, boat]}", 2)] {
        assert_eq!(solved(&with(goal))["optimal"], moves, "{goal}");
    }
    assert_eq!(problem(&with("{b: [x, boat], boat: a}"))["code"], "vehicle-placed-twice");
    assert_eq!(problem(&with("{b: [x], boat: c}"))["code"], "unknown-name");
}

#[test]
fn a_piece_keeps_a_name_that_it_shares_with_the_vehicle() {
    let step = "rules: {places: [a, b], pieces: [cart, hay], vehicle: cart, goal: {b: [cart]}}";
    assert_eq!(solved(step)["moves"], json!(["a-b:cart"]));
}
