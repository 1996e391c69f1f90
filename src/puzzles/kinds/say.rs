//! `say`: the author's own words for a puzzle's rules, its goal, or one of its moves.

use super::read_all;
use crate::base::diagnostic::Problems;
use crate::base::text::{Text, fold, t};
use crate::base::yaml::{Node, Value};
use crate::puzzles::any_puzzle::Sayings;

/// What stands under a puzzle's `say`, if it has one. The kind has reported one that is left empty.
pub(super) fn read(puzzle: &Node, problems: &mut Problems) -> Option<Sayings> {
    let node = &puzzle.raw_entries().iter().find(|entry| fold(&entry.key) == "say")?.node;
    if matches!(node.value, Value::Empty) || node.null(&problems.source).is_some() {
        return None;
    }
    let sentences = |node: &Node, problems: &mut Problems| read_all(node.items(), |item| sentence(item, problems));
    // Any other map is a sentence with a colon in it, and is reported as that.
    let has_parts = |entries: &[_]| entries.len() > 1;
    let is_part = |key: &str| ["rules", "goal"].contains(&fold(key).as_str());
    if !has_parts(node.raw_entries()) && !node.raw_entries().iter().any(|entry| is_part(&entry.key)) {
        return Some(Sayings { rules: sentences(node, problems), goal: None });
    }
    let fields = node.fields(&["rules", "goal"], problems)?;
    Some(Sayings {
        rules: fields.get("rules").and_then(|node| sentences(node, problems)),
        goal: fields.get("goal").and_then(|node| sentence(node, problems)),
    })
}

pub(super) fn sentence(node: &Node, problems: &mut Problems) -> Option<Text> {
    let words = node.prose(problems)?.split_whitespace().collect::<Vec<_>>().join(" ");
    if words.is_empty() { problems.fail(&node.span, t!("empty-value", key = "say")) } else { Some(words.into()) }
}
