//! The kinds of puzzle. Each reads its own settings, and has its own rules, move text and board.

mod cells;
mod formula;
mod grid;
mod jugs;
mod notation;
mod number;
mod packed;
mod rules;
mod tokens;

use std::sync::Arc;

pub(crate) use jugs::find as find_jugs;

use crate::diagnostic::{Problems, Span};
use crate::game::Game;
use crate::limits;
use crate::text::{fold, t};
use crate::yaml::Node;

type Reader = fn(&Node, &mut Problems) -> Option<Arc<dyn Game>>;

/// Each kind under its key in a step.
const KINDS: [(&str, Reader); 5] = [
    ("tokens", tokens::read),
    ("jugs", jugs::read),
    ("number", number::read),
    ("grid", grid::read),
    ("rules", rules::read),
];

pub(crate) fn keys() -> impl Iterator<Item = &'static str> {
    KINDS.iter().map(|&(key, _)| key)
}

/// The puzzle that `node` describes under `key`, unless anything in it is wrong.
pub(crate) fn read(key: &str, node: &Node, problems: &mut Problems) -> Option<Arc<dyn Game>> {
    let (_, read) = KINDS.iter().find(|&&(known, _)| known == key)?;
    let errors = problems.errors();
    read(node, problems).filter(|_| problems.errors() == errors)
}

/// Reads every item, so that each has its say, and succeeds only if all do.
fn read_all<T, U>(items: impl IntoIterator<Item = T>, read: impl FnMut(T) -> Option<U>) -> Option<Vec<U>> {
    items.into_iter().map(read).collect::<Vec<_>>().into_iter().collect()
}

/// Words that stand on a board: one line, and short enough to draw.
fn label(text: &str, span: &Span, problems: &mut Problems) -> Option<String> {
    let label = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if fold(&label).is_empty() || label.chars().count() > limits::NAME_LENGTH {
        return problems.fail(span, t!("bad-label", limit = limits::NAME_LENGTH));
    }
    Some(label)
}
