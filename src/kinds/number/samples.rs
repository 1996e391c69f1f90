//! The puzzles of this kind that every face is tested on.

use super::list;

pub(crate) const MACHINE: &str = "number: {start: 2, goal: 23, commands: [n - 1, double: n * 2]}";

pub(super) fn usual() -> Vec<String> {
    [MACHINE].map(str::to_owned).into()
}

pub(super) fn largest() -> Vec<String> {
    let long = "w".repeat(39);
    vec![format!(
        "number: {{start: -99999999999999999, goal: 1, range: [-999999999999999999, 1], commands: [{}]}}",
        list(9, &|n| format!("{long}{n}: n + {n}"))
    )]
}
