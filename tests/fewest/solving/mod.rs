//! The solver's answers, through `solve` and `judge`.

mod defaults;
mod games;
mod judging;
mod known;
mod limits;
mod naive;

use serde_json::Value;

use crate::support::{Machine, Ran};

/// Runs a command on a lesson with one step for each puzzle, written as in a step: `jugs: {…}`.
fn run_on(puzzles: &[impl AsRef<str>], command: &str, options: &[&str]) -> Ran {
    let steps: String = puzzles.iter().map(|puzzle| format!("  - {}\n", puzzle.as_ref())).collect();
    let machine = Machine::new();
    machine.write("lesson.yaml", format!("steps:\n{steps}"));
    machine.run(&[&[command, "lesson.yaml", "--json"], options].concat())
}

fn judge(puzzle: &str, moves: &str) -> Ran {
    run_on(&[puzzle], "judge", &["--moves", moves])
}

/// The optimum, the number of best lines and the number of positions.
type Figures = (Option<u64>, u64, u64);

fn figures(step: &Value) -> Figures {
    assert_eq!(step["solvable"], step["optimal"].is_u64());
    (step["optimal"].as_u64(), step["optimal_solutions"].as_u64().unwrap(), step["positions"].as_u64().unwrap())
}

/// What `solve --json` says of each step.
fn steps(solved: Ran) -> Vec<Value> {
    solved.exits(0).json()["steps"].as_array().unwrap().clone()
}

fn best_line(step: &Value) -> Vec<&str> {
    step["moves"].as_array().unwrap().iter().map(|text| text.as_str().unwrap()).collect()
}

fn tower(discs: u32) -> String {
    let pieces: Vec<String> = (1..=discs).rev().map(|size| format!("disc{size}: {{size: {size}}}")).collect();
    let never = "[{stacking: piece.size > below.size, say: Too large.}]";
    format!("rules: {{stacks: [A, B, C], pieces: {{{}}}, never: {never}}}", pieces.join(", "))
}
