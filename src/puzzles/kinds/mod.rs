//! The kinds of puzzle. Each reads its own settings, and has its own rules, move text and board.

mod any_goal;
mod cells;
mod fill;
mod formula;
mod goals;
mod grid;
mod jugs;
mod names;
mod notation;
mod number;
mod packed;
mod picture;
mod reader;
mod roads;
mod rules;
mod say;
mod secret;
mod slots;
#[cfg(test)]
pub(crate) mod tests;
mod tokens;
mod tower;

use std::sync::Arc;

pub(crate) use grid::goal_rows;
pub(crate) use jugs::find as find_jugs;
pub(crate) use slots::Slot;
use slots::Slots;

use crate::base::diagnostic::{Problems, Span};
use crate::base::limits;
use crate::base::text::{Lang, Text, fold, t};
use crate::base::yaml::Node;
use crate::puzzles::any_puzzle::{AnyPuzzle, LastMove, Players, Unit};

pub(crate) struct Kind {
    /// Its key in a step.
    pub key: &'static str,
    /// Its definitions in the JSON Schema.
    pub schema: &'static str,
    starters: [&'static str; 2],
    read: Read,
    slots: Slots,
}

enum Read {
    ForOne(fn(&Node, &mut Problems) -> Option<Arc<dyn AnyPuzzle>>),
    ForOneOrTwo(fn(&Node, Players, &mut Problems) -> Option<Arc<dyn AnyPuzzle>>),
}

/// A file that a student's page has no use for.
macro_rules! for_teachers {
    ($name:ident, $file:literal) => {
        if cfg!(engine = "student") { "" } else { include_str!(concat!(stringify!($name), $file)) }
    };
}

/// The row of the kind whose folder has this name.
macro_rules! kind {
    ($name:ident, $players:ident) => {
        Kind {
            key: stringify!($name),
            schema: for_teachers!($name, "/schema.json"),
            starters: [for_teachers!($name, "/starter.en.yaml"), for_teachers!($name, "/starter.ru.yaml")],
            read: Read::$players($name::read),
            slots: $name::SLOTS,
        }
    };
}

/// The help, the starters, the schema and the tests all go by this table. Beside its folder, a kind has a catalogue,
/// `locales/LANG/KIND.ftl`, and a page, `docs/format/KIND.md`.
pub(crate) const KINDS: &[Kind] = &[
    kind!(tokens, ForOne),
    kind!(jugs, ForOne),
    kind!(number, ForOneOrTwo),
    kind!(grid, ForOneOrTwo),
    kind!(roads, ForOneOrTwo),
    kind!(tower, ForOne),
    kind!(rules, ForOne),
    kind!(fill, ForOne),
    kind!(secret, ForOne),
];

/// The lesson that `fewest new` writes for a kind.
pub(crate) fn starter(key: &str, lang: Lang) -> Option<&'static str> {
    let [english, russian] = KINDS.iter().find(|kind| kind.key == key)?.starters;
    Some(match lang {
        Lang::En => english,
        Lang::Ru => russian,
    })
}

pub(crate) fn slots(key: &str) -> Option<&'static Slots> {
    KINDS.iter().find(|kind| kind.key == key).map(|kind| &kind.slots)
}

pub(crate) fn keys() -> impl Iterator<Item = &'static str> {
    KINDS.iter().map(|kind| kind.key)
}

/// The puzzle that `node` describes under `key`, unless anything in it is wrong.
pub(crate) fn read(key: &str, node: &Node, problems: &mut Problems) -> Option<Arc<dyn AnyPuzzle>> {
    read_for(key, node, Players::One, problems)
}

/// The same as a game for two.
pub(crate) fn read_game(
    key: &str,
    node: &Node,
    last_move: LastMove,
    problems: &mut Problems,
) -> Option<Arc<dyn AnyPuzzle>> {
    read_for(key, node, Players::Two(last_move), problems)
}

fn read_for(key: &str, node: &Node, players: Players, problems: &mut Problems) -> Option<Arc<dyn AnyPuzzle>> {
    let errors = problems.errors();
    let puzzle = match KINDS.iter().find(|kind| kind.key == key)?.read {
        Read::ForOneOrTwo(read) => read(node, players, problems),
        Read::ForOne(read) if players == Players::One => read(node, problems),
        Read::ForOne(_) => {
            let kinds = KINDS.iter().filter(|kind| matches!(kind.read, Read::ForOneOrTwo(_)));
            let kinds = Text::or(kinds.map(|kind| format!("`{}`", kind.key)));
            problems.fail(&node.span, t!("kind-not-for-two", kind = key, kinds = kinds))
        }
    };
    let sayings = say::read(node, problems);
    let puzzle = puzzle.filter(|_| problems.errors() == errors)?;
    Some(sayings.map_or(puzzle.clone(), |sayings| puzzle.saying(sayings)))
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

/// One word, or its forms: `[minute, minutes]`, `[минута, минуты, минут]`.
fn read_unit(node: &Node, problems: &mut Problems) -> Option<Unit> {
    let forms = read_all(node.items(), |form| label(form.prose(problems)?, &form.span, problems))?;
    let [one, few, many] = match &forms[..] {
        [word] => [word, word, word],
        [one, many] => [one, many, many],
        [one, few, many] => [one, few, many],
        _ => return problems.fail(&node.span, t!("bad-unit")),
    };
    Some(Unit::Own([one.clone(), few.clone(), many.clone()]))
}
