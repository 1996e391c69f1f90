//! The puzzles of this kind that every face is tested on.

use super::list;

pub(crate) const JUGS: &str = "jugs: {capacities: [8, 5, 3], goal: [4, 4, any]}";
pub(crate) const TAP: &str = "jugs: {capacities: [3, 5], tap: true, goal: 2}";

pub(super) fn usual() -> Vec<String> {
    [JUGS, TAP].map(str::to_owned).into()
}

pub(super) fn largest() -> Vec<String> {
    vec![
        format!("jugs: {{capacities: [{}], tap: true, goal: 1}}", list(9, &|jug| (10_001 - jug).to_string())),
        "jugs: {capacities: [10000, 1], goal: 1}".to_owned(),
    ]
}
