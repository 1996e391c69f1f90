//! A puzzle that is too large to solve holds up only the work on it.

use super::*;

const FILE: &str = "week.yaml";

fn after(script: &str) -> Machine {
    let steps = [JUGS, &format!("id: big, {MACHINE}"), "question: {answer: '{{big.optimal}}'}"];
    let machine = with_file(FILE, lesson(&steps));
    sit(&machine, FILE, "Ann", script);
    machine.write("in/ann.json", hand_in(&machine, FILE, "Ann"));
    machine
}

fn run(machine: &Machine, command: &[&str]) -> Ran {
    machine.run(&[command, &[FILE, "--max-positions", "30"]].concat())
}

#[test]
fn the_rest_is_graded() {
    let ran = run(&after(POURS), &["grade", "--from", "in", "--json"]).exits(0);
    assert_eq!(results(&ran.json()["students"][0]), "optimal unsolved unsolved");
    assert_has(&ran.err, "week.yaml:3");
}

#[test]
fn work_that_depends_on_it_is_flagged() {
    let machine = after(&format!("{POURS}; next; 21221; next; 5"));
    let ran = run(&machine, &["grade", "--from", "in", "--json", "--csv", "marks.csv"]).exits(1);
    assert_eq!(results(&ran.json()["students"][0]), "optimal solved unsolved=5 !not-judged !not-judged");
    assert_has(&machine.read("marks.csv"), "Ann,2,1,optimal");
}

#[test]
fn progress_shows_the_rest() {
    let machine = after(POURS);
    let table = run(&machine, &["progress"]).exits(0);
    assert_has(&table.out, "3 pours");
    assert_eq!(table.err, "");
    assert_eq!(results(&run(&machine, &["progress", "--json"]).exits(1).json()), "optimal unsolved unsolved");
}
