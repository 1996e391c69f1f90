//! Each kind of puzzle, as a student meets it.

mod counters;
mod grids;
mod roads;
mod towers;

use serde_json::{Value, json};

use crate::support::{Machine, Ran};

fn run(step: &str, args: &[&str]) -> Ran {
    let machine = Machine::new();
    machine.write("a.yaml", format!("steps:\n  - {}\n", step.replace('\n', "\n    ")));
    machine.run(&[&[args[0], "a.yaml"], &args[1..]].concat())
}

fn solved(step: &str) -> Value {
    run(step, &["solve", "--json"]).exits(0).json()["steps"][0].clone()
}

fn problem(step: &str) -> Value {
    run(step, &["check", "--json"]).exits(1).json()["problems"][0].clone()
}

#[test]
fn an_arrow_in_links_goes_one_way() {
    let with = |links: &str| format!("rules: {{places: [A, B, C], pieces: [cart], links: [{links}]}}");
    for links in ["B->A, C->B", "B → A, B-C", "A<-B, B-C"] {
        assert_eq!(solved(&with(links))["solvable"], false, "{links}");
    }
    for links in ["A->B, B->C", "B-A, C-B", "B<->A, C↔B"] {
        assert_eq!(solved(&with(links))["moves"], json!(["A-B:cart", "B-C:cart"]), "{links}");
    }
    assert_eq!(problem(&with("B->A, C->B"))["code"], "no-solution");
}

#[test]
fn a_default_range_that_is_in_the_way_is_named() {
    let with = |range: &str| format!("number: {{start: 133, goal: 989, commands: [n * n, n - 16700]{range}}}");
    let checked = run(&with(""), &["check"]).exits(1);
    let said = checked.out + &checked.err;
    assert!(said.contains("17689") && said.contains("range: [0, 100000]") && !said.contains("expect:"), "{said}");
    assert_eq!(problem(&with(""))["code"], "no-solution");
    assert_eq!(solved(&with(", range: [0, 100000]"))["optimal"], 2);
    assert!(problem(&with(", range: [0, 1000]")).to_string().contains("expect: impossible"));
}

#[test]
fn a_count_at_its_ceiling_is_never_shown_as_exact() {
    let to = |goal: u32| format!("number: {{start: 0, goal: {goal}, commands: {{a: n + 1, b: 1 + n}}}}");
    let quoting = format!("text: There are {{{{optimal_solutions}}}} best programs.\n{}", to(70));
    assert_eq!(problem(&quoting)["code"], "placeholder-too-large");
    assert_eq!(solved(&to(70))["optimal_solutions_capped"], true);
    assert!(run(&to(70), &["solve"]).exits(0).out.contains("at least 18446744073709551615 best lines"));
    assert_eq!(solved(&to(63))["optimal_solutions"], 1_u64 << 63);
    assert_eq!(solved(&to(63))["optimal_solutions_capped"], Value::Null);
}
