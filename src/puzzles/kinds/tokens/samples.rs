//! The puzzles of this kind that every face is tested on.

pub(crate) const TOKENS: &str = "tokens: {red: 3, blue: 3}";

pub(super) fn usual() -> Vec<String> {
    [TOKENS].map(str::to_owned).into()
}

pub(super) fn largest() -> Vec<String> {
    vec!["tokens: {red: 32, blue: 31}".to_owned()]
}
