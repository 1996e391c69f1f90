//! Secrets, in each form and on each board.

pub(crate) const COINS: &str = "secret: {coins: 12, fake: either}";
pub(crate) const HUNDRED: &str = "secret: {number: 1..100}";
pub(crate) const CARDS: &str = "secret: {cards: 4, find: order}";
pub(crate) const CODE: &str = "secret: {code: 3, colours: 4}";

pub(super) fn usual() -> Vec<String> {
    let others =
        ["coins: 3, fake: lighter", "coins: 40, fake: heavier", "number: -3..4, ask: greater", "number: 1..1000000"];
    let others = others.into_iter().chain(["cards: 8, find: both"]).map(|form| format!("secret: {{{form}}}"));
    [COINS, HUNDRED, CARDS, CODE].map(String::from).into_iter().chain(others).collect()
}
