//! Times `fewest check` on courses of 100 and 1,000 lessons, and on a family of games: `cargo bench --bench check`.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const RUNS: usize = 5;

/// Three puzzles that no other lesson has, since equal ones are solved only once. Their size
/// doesn't grow with `number`, so that the time per lesson can be compared between courses.
fn lesson(number: usize) -> String {
    let (scale, start) = (number + 1, 100 * number);
    let [large, middle, small, half] = [8, 5, 3, 4].map(|litres| litres * scale);
    let (goal, last) = (start + 71, start + 99);
    format!(
        "\
title: Lesson {number}
steps:
  - text: A page with **some** text, and a `code span`.
  - id: jugs
    text: Share the water in {{{{optimal}}}} pours.
    jugs: {{capacities: [{large}, {middle}, {small}], goal: [{half}, {half}, 0]}}
    expect: 7
    hints: [Which amounts can you measure with two pours?]
  - id: machine
    number: {{start: {start}, goal: {goal}, commands: [n + 7, n - 3], range: [{start}, {last}]}}
  - id: crossing
    rules:
      places: [left, right]
      pieces: [farmer, wolf, goat, cabbage{number}]
      carry: 2
      never:
        - {{carrying: not farmer, say: Only the farmer can row.}}
        - {{together: goat and (wolf or cabbage{number}) and not farmer, say: Something would be eaten.}}
    expect: 7
  - text: How many crossings did it take?
    question: {{choices: [5, 7, 9], answer: '{{{{crossing.optimal}}}}'}}
"
    )
}

/// The three questions of the Russian school-leaving exam, on two heaps of stones.
const FAMILY: &str = "\
id: stones
steps:
  - id: heaps
    for: {S: [1, 200]}
    number: {start: {a: 7, b: S}, commands: [n + 1, n * 2], goal: a + b >= 209}
    players: 2
  - question: {about: heaps, find: smallest, where: second wins after a slip}
  - question: {about: heaps, find: 2 smallest, where: first wins in 2}
  - question: {about: heaps, find: smallest, where: second wins in 2}
";

fn check(course: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fewest"));
    command.arg("check").arg(course).stdout(Stdio::null());
    command
}

fn time(course: &Path) -> Duration {
    let began = Instant::now();
    assert!(check(course).status().unwrap().success(), "the course has errors");
    began.elapsed()
}

/// The last high-water mark that Linux showed before the process ended, in a run that isn't timed.
fn peak_kib(course: &Path) -> Option<u64> {
    let mut child = check(course).spawn().unwrap();
    let read = |id: u32| {
        let status = std::fs::read_to_string(format!("/proc/{id}/status")).ok()?;
        status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
    };
    let peak = std::iter::from_fn(|| read(child.id())).last();
    child.wait().unwrap();
    peak
}

/// The median in milliseconds, and the peak of memory.
fn measure(course: &Path) -> (f64, String) {
    let mut times = [(); RUNS].map(|()| time(course));
    times.sort();
    let peak = peak_kib(course).map_or("unknown".to_owned(), |kib| format!("{:.1} MiB", kib as f64 / 1024.0));
    (times[RUNS / 2].as_secs_f64() * 1e3, peak)
}

fn main() {
    println!("| lessons | puzzles | median of {RUNS} | per lesson | peak memory |\n| --- | --- | --- | --- | --- |");
    for lessons in [100, 1_000] {
        let course = tempfile::tempdir().unwrap();
        for number in 0..lessons {
            std::fs::write(course.path().join(format!("{number}.yaml")), lesson(number)).unwrap();
        }
        let (millis, peak) = measure(course.path());
        println!("| {lessons} | {} | {millis:.0} ms | {:.2} ms | {peak} |", 3 * lessons, millis / lessons as f64);
    }
    let course = tempfile::tempdir().unwrap();
    std::fs::write(course.path().join("stones.yaml"), FAMILY).unwrap();
    let (millis, peak) = measure(course.path());
    println!("| 1, a two-heap family | 200 | {millis:.0} ms | {millis:.2} ms | {peak} |");
}
