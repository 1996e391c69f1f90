//! `fewest judge` beside the `pathfinding` crate, as whole processes: `cargo bench --bench solver`.
//! Then boards to fill beside CP-SAT, and `fewest check` on large games for two, which have no peer, and on puzzles at the limits.
//! A word after `--` runs only the puzzles whose names contain it, and `boards` or `limits` only that table.

mod cases;
mod fillings;
mod limits;
mod peers;

use std::io::{BufReader, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use cases::{CASES, Case, GAMES};
use serde::Deserialize;
use wait4::Wait4;

const FEWEST: &str = env!("CARGO_BIN_EXE_fewest");
const ROUNDS: usize = 7;
/// Makes this program the peer, for the puzzle that is named next.
const PEER: &str = "--peer";

#[derive(Clone, Copy)]
struct Usage {
    time: Duration,
    peak_bytes: u64,
}

impl Usage {
    fn best(self, other: Self) -> Self {
        Self { time: self.time.min(other.time), peak_bytes: self.peak_bytes.min(other.peak_bytes) }
    }

    fn cell(self) -> String {
        format!("{:.1} ms, {:.1} MiB", self.time.as_secs_f64() * 1e3, self.peak_bytes as f64 / f64::from(1 << 20))
    }
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let word = args.iter().find(|arg| !arg.starts_with("--")).map_or("", String::as_str);
    if args.iter().any(|arg| arg == PEER) {
        let case = CASES.iter().find(|case| case.name == word).expect("a known puzzle");
        return println!("{}", (case.peer)());
    }
    println!("| puzzle | positions | fewest | pathfinding | faster | memory |");
    println!("| --- | ---: | ---: | ---: | ---: | ---: |");
    CASES.iter().filter(|case| case.name.contains(word)).for_each(compare);
    println!("\n| board | ways | fewest | CP-SAT | faster |\n| --- | ---: | ---: | ---: | ---: |");
    for (name, board) in fillings::BOARDS.into_iter().filter(|(name, _)| word == "boards" || name.contains(word)) {
        fillings::compare(name, board);
    }
    println!("\n| game | positions | `fewest check` |\n| --- | ---: | ---: |");
    for (name, step) in GAMES.into_iter().filter(|(name, _)| name.contains(word)) {
        time_game(name, step);
    }
    println!("\n| puzzle | outcome | `fewest check` |\n| --- | --- | ---: |");
    for (name, step) in limits::puzzles().iter().filter(|(name, _)| word == "limits" || name.contains(word)) {
        time_limit(name, step);
    }
}

fn time_limit(name: &str, step: &str) {
    let folder = tempfile::tempdir().unwrap();
    let lesson = folder.path().join("lesson.yaml");
    std::fs::write(&lesson, format!("id: limits\nsteps:\n  - {{{step}}}\n")).unwrap();
    let (usage, printed, is_solved) = attempt(Command::new(FEWEST).args(["check", "--json"]).arg(&lesson));
    let checked: serde_json::Value = serde_json::from_str(&printed).unwrap();
    let outcome = if is_solved { "solved" } else { checked["problems"][0]["code"].as_str().unwrap() };
    println!("| {name} | {outcome} | {} |", usage.cell());
}

fn time_game(name: &str, step: &str) {
    let folder = tempfile::tempdir().unwrap();
    let lesson = folder.path().join("lesson.yaml");
    std::fs::write(&lesson, format!("id: games\nsteps:\n  - {{{step}, players: 2}}\n")).unwrap();
    let fewest = |args: &[&str]| run(Command::new(FEWEST).args(args).arg(&lesson).env("FEWEST_HOME", folder.path()));
    let positions = count_positions(&lesson);
    let best = (0..ROUNDS).map(|_| fewest(&["check", "--json"]).0).reduce(Usage::best).unwrap();
    println!("| {name} | {positions} | {} |", best.cell());
}

fn compare(case: &Case) {
    let folder = tempfile::tempdir().unwrap();
    let lesson = folder.path().join("lesson.yaml");
    std::fs::write(&lesson, (case.lesson)()).unwrap();
    let fewest = |args: &[&str]| run(Command::new(FEWEST).args(args).arg(&lesson).env("FEWEST_HOME", folder.path()));
    let peer = || run(Command::new(std::env::current_exe().unwrap()).args([PEER, case.name]));

    let positions = count_positions(&lesson).to_string();
    assert_eq!(peer().1.trim(), positions, "both sides must visit the same positions");

    // Alternating spreads the machine's noise over both sides.
    let rounds = (0..ROUNDS).map(|_| (fewest(&["judge", "--json", "--moves", ""]).0, peer().0));
    let (ours, theirs) = rounds.reduce(|best, round| (best.0.best(round.0), best.1.best(round.1))).unwrap();
    let (faster, memory) = (theirs.time.div_duration_f64(ours.time), ours.peak_bytes as f64 / theirs.peak_bytes as f64);
    println!("| {} | {positions} | {} | {} | {faster:.1}× | {memory:.2} |", case.name, ours.cell(), theirs.cell());
}

/// The long best lines are never held here, since a child's peak memory starts from its parent's.
fn count_positions(lesson: &Path) -> u64 {
    #[derive(Deserialize)]
    struct Solved {
        steps: Vec<Step>,
    }
    #[derive(Deserialize)]
    struct Step {
        positions: Option<u64>,
    }

    let mut child = Command::new(FEWEST).args(["solve", "--json"]).arg(lesson).stdout(Stdio::piped()).spawn().unwrap();
    let solved: Solved = serde_json::from_reader(BufReader::new(child.stdout.take().unwrap())).unwrap();
    assert!(child.wait().unwrap().success());
    solved.steps.iter().filter_map(|step| step.positions).sum()
}

fn run(command: &mut Command) -> (Usage, String) {
    let (usage, printed, is_success) = attempt(command);
    assert!(is_success, "{command:?}");
    (usage, printed)
}

/// What a process used, what it printed, and whether it succeeded.
fn attempt(command: &mut Command) -> (Usage, String, bool) {
    let started = Instant::now();
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut printed = String::new();
    child.stdout.take().unwrap().read_to_string(&mut printed).unwrap();
    let ended = child.wait4().unwrap();
    (Usage { time: started.elapsed(), peak_bytes: ended.rusage.maxrss }, printed, ended.status.success())
}
