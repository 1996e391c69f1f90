//! Where a family's name may stand in a kind's settings.

use crate::base::text::fold;
use crate::base::yaml::Node;

/// What the text under a key is made of.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Slot {
    /// Numbers, alone or in a list.
    Numbers,
    /// Words and then a number: `A-B 3`, `flip 3`.
    Ending,
    Expression,
    /// A number, or a condition.
    Goal,
    /// Only the numbers of a map, since the rest are names or pictures.
    Counts,
    /// `ROWSxCOLUMNS`, or a picture with numbers in it.
    Size,
}

pub(crate) struct Slots {
    /// Any other key holds names, pictures or words for people, where the family's letter means itself.
    pub(super) keys: &'static [(&'static str, Slot)],
    /// The names that a puzzle's own expressions have, as they are spelt.
    pub own_names: fn(&Node) -> Vec<&str>,
}

impl Slots {
    /// For a kind with no expressions of its own.
    pub(super) const fn plain(keys: &'static [(&'static str, Slot)]) -> Self {
        Self { keys, own_names: |_| Vec::new() }
    }

    pub fn of(&self, key: &str) -> Option<Slot> {
        let key = fold(key);
        self.keys.iter().find(|(known, _)| *known == key).map(|&(_, slot)| slot)
    }
}

/// The items under one key of a puzzle that hasn't been read yet.
pub(super) fn items_under<'a>(puzzle: &'a Node, key: &str) -> Vec<&'a Node> {
    puzzle.raw_entries().iter().filter(|entry| fold(&entry.key) == key).flat_map(|entry| entry.node.items()).collect()
}

/// The keys of a map, and of the maps directly in it.
pub(super) fn keys_in(node: &Node) -> Vec<&str> {
    let inner = node.raw_entries().iter().flat_map(|entry| entry.node.raw_entries());
    node.raw_entries().iter().chain(inner).map(|entry| entry.key.as_str()).collect()
}
