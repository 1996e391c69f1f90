//! The puzzles compared: the large samples, each followed by another size of its kind, and lights.

use crate::peers;

pub struct Case {
    pub name: &'static str,
    pub lesson: fn() -> String,
    /// Does the peer's job, and returns how many positions it met.
    pub peer: fn() -> usize,
}

pub const CASES: [Case; 9] = [
    Case {
        name: "five-jugs",
        lesson: || include_str!("../../tests/samples/large/five-jugs.yaml").into(),
        peer: || peers::jugs([200, 97, 71, 59, 43]),
    },
    Case {
        name: "six-jugs",
        lesson: || lesson("jugs: {capacities: [60, 23, 19, 17, 13, 11], goal: [15, 15, 15, 15, 0, 0]}"),
        peer: || peers::jugs([60, 23, 19, 17, 13, 11]),
    },
    Case {
        name: "sixteen-tokens",
        lesson: || include_str!("../../tests/samples/large/sixteen-tokens.yaml").into(),
        peer: peers::tokens::<16>,
    },
    Case { name: "fourteen-tokens", lesson: || lesson("tokens: {red: 14, blue: 14}"), peer: peers::tokens::<14> },
    Case {
        name: "twelve-discs",
        lesson: || include_str!("../../tests/samples/large/twelve-discs.yaml").into(),
        peer: peers::tower::<12>,
    },
    Case { name: "thirteen-discs", lesson: || tower(13), peer: peers::tower::<13> },
    Case {
        name: "eight-puzzle",
        lesson: || include_str!("../../tests/samples/large/eight-puzzle.yaml").into(),
        peer: peers::tiles::<3, 3>,
    },
    Case {
        name: "nine-puzzle",
        lesson: || lesson("grid: {start: .5321/94876, goal: 12345/6789.}"),
        peer: peers::tiles::<2, 5>,
    },
    Case {
        name: "twenty-lights",
        lesson: || lesson("grid: {start: XXXXX/XXXXX/XXXXX/XXXXX, goal: ...../...../...../....., step: flip cross}"),
        peer: peers::lights::<4, 5, 20>,
    },
];

/// Each game's name, and the keys of its step.
pub const GAMES: [(&str, &str); 5] = [
    ("game-one-heap", "number: {start: 1000000, commands: [n - 1, n - 2, n - 3], range: [0, 1000000]}"),
    ("game-two-heaps", "number: {start: {a: 999, b: 999}, commands: [n - 1, n div 2], range: [0, 999]}"),
    ("game-dominoes", "grid: {start: ....../....../....../......, moves: [. . -> x x]}"),
    ("game-more-dominoes", "grid: {start: ...../...../...../...../....., moves: [. . -> x x]}"),
    ("game-family", "for: {S: [1, 200]}, number: {start: {a: 17, b: S}, goal: a + b >= 259, commands: [n + 1, n * 2]}"),
];

fn lesson(puzzle: &str) -> String {
    format!("steps:\n  - {puzzle}\n")
}

fn tower(discs: u32) -> String {
    let pieces: Vec<String> = (1..=discs).rev().map(|size| format!("disc{size}: {{size: {size}}}")).collect();
    let never = "[{stacking: piece.size > below.size, say: Too large.}]";
    lesson(&format!("rules: {{stacks: [A, B, C], pieces: {{{}}}, never: {never}}}", pieces.join(", ")))
}
