//! A step's `at_most`.

use super::{found, lesson};
use crate::support::Machine;

const JUGS: &str = "jugs: {capacities: [8, 5, 3], goal: [4, 4, 0]}";

#[test]
fn a_limit_below_the_optimum_is_refused() {
    assert_eq!(found("a.yaml", lesson(&[&format!("{JUGS}\nat_most: 7")])), "");
    assert!(found("a.yaml", lesson(&[&format!("{JUGS}\nat_most: 6")])).contains("at-most-too-low"));
}

#[test]
fn it_is_printed_and_can_be_changed_after_the_work_is_in() {
    let machine = Machine::new();
    let set = |limit: u32| machine.write("a.yaml", lesson(&[&format!("{JUGS}\nat_most: {limit}")]));
    let result = || {
        machine.run(&["grade", "a.yaml", "--from", "work.json", "--json"]).exits(0).json()["students"][0]["steps"][0]["result"].take()
    };
    set(7);
    machine.run(&["worksheet", "a.yaml", "--out", "sheet.html"]).exits(0);
    assert!(machine.read("sheet.html").contains("Do it in 7 pours at most."));
    machine.type_into(&["a.yaml"], "1-3 3-2 1-3 3-2 2-1 3-2 1-3 3-2").exits(0);
    machine.run(&["hand-in", "a.yaml", "--out", "work.json"]).exits(0);
    assert_eq!(result(), "unsolved");
    set(8);
    assert_eq!(result(), "solved");
}
