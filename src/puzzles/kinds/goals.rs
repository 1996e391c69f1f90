//! `goal`, or `goals` in its place: a list of which any will do.

use crate::base::diagnostic::Problems;
use crate::base::limits;
use crate::base::text::t;
use crate::base::yaml::{Fields, Node};
use crate::puzzles::any_puzzle::Players;

/// The goals of a puzzle that must have one, each read by `read_one`. `example` shows how to write `goal`.
pub(super) fn read<T>(
    fields: &Fields<'_>,
    example: &str,
    problems: &mut Problems,
    read_one: impl FnMut(&Node, &mut Problems) -> Option<T>,
) -> Option<Vec<T>> {
    if !fields.mentions("goals") {
        fields.require("goal", example, problems)?;
    }
    read_if_any(fields, problems, read_one).filter(|goals| !goals.is_empty())
}

/// A game for two needs no goal, since it also ends where no move is left.
pub(super) fn read_for<T>(
    players: Players,
    fields: &Fields<'_>,
    example: &str,
    problems: &mut Problems,
    read_one: impl FnMut(&Node, &mut Problems) -> Option<T>,
) -> Option<Vec<T>> {
    if players == Players::One {
        return read(fields, example, problems, read_one);
    }
    let goals = read_if_any(fields, problems, read_one)?;
    match fields.entry("through") {
        Some(through) if goals.is_empty() && !through.node.items().is_empty() => {
            problems.fail(&through.key_span, t!("through-needs-goal"))
        }
        _ => Some(goals),
    }
}

/// The same where the goal may be left out, and then the list is empty.
pub(super) fn read_if_any<T>(
    fields: &Fields<'_>,
    problems: &mut Problems,
    mut read_one: impl FnMut(&Node, &mut Problems) -> Option<T>,
) -> Option<Vec<T>> {
    let Some((key, entry)) = fields.one_of(&["goal", "goals"], problems) else { return Some(Vec::new()) };
    let node = &entry.node;
    if key == "goal" {
        return Some(vec![read_one(node, problems)?]);
    }
    // One goal may itself hold commas, so here a list needs its brackets or dashes.
    if !node.is_list() {
        return problems.fail(&node.span, t!("goals-not-a-list"));
    }
    let count = node.items().len();
    if !(1..=limits::GOALS).contains(&count) {
        return problems.fail(&node.span, t!("wrong-goal-count", count = count, limit = limits::GOALS));
    }
    super::read_all(node.items(), |goal| read_one(goal, problems))
}
