//! Counting a board's fillings, beside OR-Tools CP-SAT. `FEWEST_PYTHON` names a Python that has `ortools`.

use std::process::Command;
use std::time::Duration;

use crate::{FEWEST, ROUNDS, Usage, run};

const PEER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/solver/cp_sat.py");
/// A peer that takes longer is run only once.
const SLOW: Duration = Duration::from_secs(10);

pub const BOARDS: [(&str, &str); 3] = [
    (
        "sudoku",
        "values: 1..9, must: ['rows, columns, boxes 3x3: different'], \
         grid: 8......../..36...../.7..9.2../.5...7.../....457../...1...3./..1....68/..85...1./.9....4..",
    ),
    ("queens", "grid: 10x10, place: queen, must: ['rows, columns, slants: count <= 1', count = 10]"),
    ("magic", "grid: 4x4, values: 1..16, must: [different, 'rows, columns, diagonals: sum = 34']"),
];

pub fn compare(name: &str, board: &str) {
    let folder = tempfile::tempdir().unwrap();
    let lesson = folder.path().join("lesson.yaml");
    std::fs::write(&lesson, format!("id: boards\nsteps:\n  - fill: {{{board}}}\n")).unwrap();
    let fewest = || run(Command::new(FEWEST).args(["solve", "--ways", "--json"]).arg(&lesson));
    let ways = serde_json::from_str::<serde_json::Value>(&fewest().1).unwrap()["steps"][0]["ways"].to_string();
    let ours = (0..ROUNDS).map(|_| fewest().0).reduce(Usage::best).unwrap();
    let Some(python) = std::env::var_os("FEWEST_PYTHON") else {
        return println!("| {name} | {ways} | {} | set FEWEST_PYTHON | |", ours.cell());
    };
    let peer = || {
        let printed = run(Command::new(&python).args([PEER, name])).1;
        let (count, seconds) = printed.trim().split_once(' ').unwrap();
        assert_eq!(count, ways, "both sides must count the same fillings");
        Duration::from_secs_f64(seconds.parse().unwrap())
    };
    let first = peer();
    let theirs = (1..if first < SLOW { ROUNDS } else { 1 }).map(|_| peer()).fold(first, Duration::min);
    let (milliseconds, faster) = (theirs.as_secs_f64() * 1e3, theirs.div_duration_f64(ours.time));
    println!("| {name} | {ways} | {} | {milliseconds:.1} ms | {faster:.1}× |", ours.cell());
}
