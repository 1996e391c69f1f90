//! Roads, as a student and a teacher meet them.

use serde_json::json;

use super::{problem, run, solved};
use crate::support::Machine;

const EXERCISES: &str = include_str!("roads.yaml");

fn machine() -> Machine {
    let machine = Machine::new();
    machine.write("roads.yaml", EXERCISES);
    machine
}

#[test]
fn the_exercises_have_their_published_values() {
    let machine = machine();
    assert_eq!(machine.run(&["check", "roads.yaml", "--json"]).exits(0).json()["problems"], json!([]));
    let steps = machine.run(&["solve", "roads.yaml", "--json", "--ways"]).exits(0).json()["steps"].clone();
    let figures: Vec<_> = steps.as_array().unwrap().iter().map(|step| step["optimal"].clone()).collect();
    assert_eq!(json!(figures), json!([8, 2, null, 8, 97, 10]));
    assert_eq!(json!([steps[1]["ways"], steps[2]["ways"], steps[3]["ways"], steps[4]["ways"]]), json!([5, 0, 88, 6]));
    assert_eq!(steps[0]["moves"], json!(["A-C", "C-D", "D-E", "E-F"]));
}

#[test]
fn the_second_road_listed_has_the_number() {
    assert_eq!(solved("roads: {map: [B-A 5, A-B 2], start: A, goal: B}")["moves"], json!(["A-B:2"]));
    assert_eq!(solved("roads: {map: [A->B, B->A], start: B, goal: A}")["moves"], json!(["B-A:2"]));
}

#[test]
fn an_impossible_puzzle_is_reported_with_its_cause() {
    let message = problem("roads: {map: [A-B, A-C, A-D], visit: roads}")["message"].to_string();
    assert!(message.contains("4 places do: A, B, C and D"), "{message}");
}

#[test]
fn a_mistake_is_shown_at_its_road() {
    let problem = problem("roads:\n  start: A\n  goal: C\n  map: |\n    A-B 3\n    B-C 2.5");
    assert_eq!(json!([problem["code"], problem["line"], problem["column"]]), json!(["bad-road-length", 7, 9]));
}

#[test]
fn a_tour_of_32_places_is_refused_by_the_limit_on_positions() {
    let roads: Vec<String> = (0..64).map(|n| format!("p{}-p{}", n / 2, (n / 2 + 1 + n % 2 * 6) % 32)).collect();
    let step = format!("roads: {{map: [{}], visit: places, return: yes}}", roads.join(", "));
    let ran = run(&step, &["check", "--json", "--max-positions", "20000"]).exits(1);
    assert_eq!(ran.json()["problems"][0]["code"], "too-many-positions");
}
