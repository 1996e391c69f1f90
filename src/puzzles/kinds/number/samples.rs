//! The puzzles of this kind that every face is tested on.

use super::list;

pub(crate) const MACHINE: &str = "number: {start: 2, goal: 23, commands: [n - 1, double: n * 2]}";
pub(crate) const JARS: &str = "number: {start: {left: 4, right: 8}, k: [1, 8], goal: left + right = 0, commands: \
    {from one jar: n - k, from both: {left: left - k, right: right - k, if: left != right, cost: 2}}, look: machine}";
pub(crate) const HEAPS: &str =
    "number: {start: {a: 30, b: 11, c: 25}, commands: [n - k], goal: {a: 0, b: 0, c: 0}, look: machine}";
pub(crate) const STONES: &str =
    "number: {start: {a: 5, b: 7}, goal: {a: 0, b: 0}, k: [1, 7], commands: [n - k, {a: a - k, b: b - k}]}";
pub(crate) const MATCHES: &str = "number: {start: 21, goal: 0, commands: [n - 1, n - 2, n - 3], look: matches}";
pub(crate) const PILES: &str =
    "number: {start: {a: 5, b: 9}, goal: a + b >= 330, commands: [n + 1, n * 2], look: coins}";
pub(crate) const POND: &str =
    "number: {start: 0, goal: 9, range: [0, 9], commands: {step: n + 1, jump: n + 2}, look: pond}";
pub(crate) const RACE: &str =
    "number: {start: 0, goal: 23, range: [0, 23], commands: [n + k], k: [1, 4], through: 5, avoid: 7}";
const PROGRAMS: &str = "number: {start: 1, goal: 35, commands: [n + 1, n * 2], through: [2, 10], avoid: [17]}";
const SWAPS: &str = "number: {start: {x: 1, y: -2, z: 3, w: 0}, range: [-20, 20], k: [-12, 3], goals: [x = 9, {y: 9}], \
    commands: [{x: y, y: z, z: x}, {w: w + k}, double: 2n]}";

pub(super) fn usual() -> Vec<String> {
    [MACHINE, JARS, HEAPS, PROGRAMS, SWAPS, STONES, MATCHES, PILES, POND, RACE].map(str::to_owned).into()
}

pub(super) fn largest() -> Vec<String> {
    let long = "w".repeat(39);
    let counters = format!(
        "number: {{start: {{{}}}, goal: {{{long}1: 0}}, range: [-999999999999999999, 1], k: [-10, 1], commands: [{}]}}",
        list(9, &|n| format!("{long}{n}: -99999999999999999")),
        list(9, &|n| format!("v{}{n}: n + k * {n}", &long[1..]))
    );
    let stops = format!(
        "number: {{start: 0, goal: 1, commands: [n + k], through: [{}], avoid: [{}]}}",
        list(32, &|n| (n + 100).to_string()),
        list(500, &|n| (n + 200).to_string())
    );
    vec![
        format!(
            "number: {{start: {{{}}}, goal: {{{long}1: 0}}, k: [1, 60], commands: [n - k], look: stones}}",
            list(9, &|n| format!("{long}{n}: 900"))
        ),
        "number: {start: -99999999999, goal: 1, range: [-999999999999, 1], commands: [n + k], k: [1, 15], look: line}"
            .to_owned(),
        counters,
        stops,
        format!(
            "number: {{start: -99999999999999999, goal: 1, range: [-999999999999999999, 1], commands: [{}]}}",
            list(9, &|n| format!("{long}{n}: n + {n}"))
        ),
    ]
}
