//! The puzzles of this kind that every face is tested on.

use super::list;

pub(crate) const ROUTE: &str = "roads: {start: A, goal: F, through: [C], revisit: no, \
    map: [A-B 3, A-C 4, A-F 15, B-C 3, B-D 4, C-D 1, C-F 6, D-E 2, D-F 6, E-F 1]}";
pub(crate) const ARROWS: &str =
    "roads: {map: [A->B, A->C, B->C, B->D, C->D, C->E, D->E, E->D, A-X], start: A, goal: E, avoid: X}";
pub(crate) const BRIDGES: &str = "roads: {visit: roads, picture: north . / island east / south ., \
    map: [north-island, north-island, south-island, south-island, island-east, north-east, south-east]}";
pub(crate) const ISLANDS: &str = "roads: {visit: roads, look: bridges, picture: . north . / island . east / . south ., \
    map: [north-island, north-island, south-island, south-island, island-east, north-east, south-east, north-south]}";
pub(crate) const TOUR: &str =
    "roads: {map: [1-2 20, 1-3 42, 1-4 35, 2-3 30, 2-4 34, 3-4 12], visit: places, return: yes}";
pub(crate) const PAVING: &str = "roads: {map: [A-B 4, A-C 2, C-B 5, B-D 3, C-D 6, C-E 7, D-E 1], join: yes}";
const IN_A_ROW: &str = "roads: {map: [a-b 2, b-c 2, a-c 5, a-b 3], picture: a b c, start: a, goal: c, \
    labels: {a: Old Mill, b: to, c: St. Ann's}}";

pub(super) fn usual() -> Vec<String> {
    [ROUTE, ARROWS, BRIDGES, ISLANDS, TOUR, PAVING, IN_A_ROW].map(str::to_owned).into()
}

pub(super) fn largest() -> Vec<String> {
    let long = "w".repeat(38);
    let ring = |name: &str, step: usize| list(32, &|n| format!("{name}{n}-{name}{} {n}", (n + step - 1) % 32 + 1));
    vec![
        format!("roads: {{map: [{}, {}], start: 1, goal: 17}}", ring("", 1), ring("", 2)),
        format!("roads: {{map: [{}, {}], visit: roads}}", ring(&long, 1), ring(&long, 7)),
        format!("roads: {{map: [{}], join: yes}}", list(31, &|n| format!("hub-p{n} 1000000000"))),
        format!("roads: {{map: [{}], visit: roads, start: a}}", list(64, &|_| "a-b".to_owned())),
    ]
}
