//! The puzzles of this kind that every face is tested on.

use super::list;

pub(crate) const RIVER: &str = "rules: {places: [left, right], labels: {left: left bank, right: right bank}, \
    pieces: [farmer, wolf, goat, cabbage], vehicle: boat, carry: 2, icons: {wolf: 🐺, goat: 🐐, cabbage: 🥬}}";
pub(crate) const FAMILY: &str =
    "rules: {places: [left, right], pieces: {adult: {count: 3}, child: {count: 3}}, vehicle: boat, carry: 2}";
pub(crate) const BRIDGE: &str = "rules: {places: [near, far], vehicle: torch, carry: 2, cost: max(minutes), \
    pieces: {Ann: {minutes: 1}, Bob: {minutes: 2}, Cy: {minutes: 5}, Dan: {minutes: 10}}}";
pub(crate) const ISLAND: &str =
    "rules: {places: [home, inn, town], pieces: [fox, hen], vehicle: cart, links: [home-inn, inn-town, town->home]}";
pub(crate) const RUSSIAN: &str = "rules: {places: [В, С, к], pieces: [волк, коза, и_другие], carry: 3}";

pub(crate) fn tower(discs: usize, pegs: usize) -> String {
    let pieces: Vec<String> = (1..=discs).rev().map(|size| format!("disc{size}: {{size: {size}}}")).collect();
    let (pieces, pegs) = (pieces.join(", "), ["A", "B", "C", "D", "E", "F", "G", "H", "I"][..pegs].join(", "));
    format!(
        "rules: {{stacks: [{pegs}], pieces: {{{pieces}}}, never: [{{stacking: piece.size > below.size, say: Too big.}}]}}"
    )
}

pub(super) fn usual() -> Vec<String> {
    [RIVER, FAMILY, BRIDGE, ISLAND, RUSSIAN, &tower(4, 3)].map(str::to_owned).into()
}

pub(super) fn largest() -> Vec<String> {
    let long = "w".repeat(39);
    vec![
        tower(13, 3),
        tower(32, 3),
        tower(32, 9),
        format!(
            "rules: {{stacks: [{}], pieces: [{}], vehicle: {long}}}",
            list(9, &|n| format!("{long}{n}")),
            list(9, &|n| format!("v{}{n}", &long[1..]))
        ),
        format!(
            "rules: {{places: [{}], pieces: [{}], vehicle: {long}, carry: 2}}",
            list(9, &|n| format!("{long}{n}")),
            list(32, &|n| format!("{}{n}", &long[1..]))
        ),
        "rules: {places: [a, b], pieces: {sheep: {count: 32}}, vehicle: ark, carry: 32}".to_owned(),
    ]
}
