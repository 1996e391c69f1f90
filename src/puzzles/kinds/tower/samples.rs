//! The puzzles of this kind that every face is tested on.

pub(crate) const HANOI: &str = "tower: {discs: 4}";

pub(super) fn usual() -> Vec<String> {
    [HANOI, "tower: {discs: 3, pegs: 4, goals: [B, D]}"].map(str::to_owned).into()
}

pub(super) fn largest() -> Vec<String> {
    vec!["tower: {discs: 32, pegs: 9}".to_owned()]
}
