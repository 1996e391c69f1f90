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

pub(crate) struct Kind {
    /// Its key in a step.
    pub key: &'static str,
    /// Its definitions in the JSON Schema.
    pub schema: &'static str,
    read: fn(&Node, &mut Problems) -> Option<Arc<dyn Game>>,
}

pub(crate) const KINDS: [Kind; 5] = [
    Kind { key: "tokens", schema: include_str!("tokens/schema.json"), read: tokens::read },
    Kind { key: "jugs", schema: include_str!("jugs/schema.json"), read: jugs::read },
    Kind { key: "number", schema: include_str!("number/schema.json"), read: number::read },
    Kind { key: "grid", schema: include_str!("grid/schema.json"), read: grid::read },
    Kind { key: "rules", schema: include_str!("rules/schema.json"), read: rules::read },
];

pub(crate) fn keys() -> impl Iterator<Item = &'static str> {
    KINDS.iter().map(|kind| kind.key)
}

/// The puzzle that `node` describes under `key`, unless anything in it is wrong.
pub(crate) fn read(key: &str, node: &Node, problems: &mut Problems) -> Option<Arc<dyn Game>> {
    let read = KINDS.iter().find(|kind| kind.key == key)?.read;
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
