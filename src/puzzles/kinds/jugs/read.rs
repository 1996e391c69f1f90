//! `jugs:` in a lesson.

use std::sync::Arc;

use super::{Goal, Jugs, Setup};
use crate::base::diagnostic::Problems;
use crate::base::limits;
use crate::base::text::t;
use crate::base::yaml::Node;
use crate::puzzles::any_puzzle::{AnyPuzzle, erase};
use crate::puzzles::kinds::{goals, read_all};

pub(in crate::puzzles::kinds) fn read(node: &Node, problems: &mut Problems) -> Option<Arc<dyn AnyPuzzle>> {
    let fields = node.fields(&["capacities", "start", "goal", "goals", "tap", "say"], problems)?;
    let tap = fields.flag("tap", false, problems);
    let capacities =
        fields.require("capacities", "capacities: [8, 5, 3]", problems).and_then(|node| capacities(node, problems));
    let known = capacities.as_deref();
    let start = fields.get("start").map(|node| start(node, known, problems));
    let goals = goals::read(&fields, "goal: [4, 4, 0]", problems, |node, problems| goal(node, known, problems));
    let capacities = capacities?;
    let start = start.unwrap_or_else(|| Some(Setup::usual_start(&capacities, tap)))?;
    let setup = Setup { capacities, start, goals: goals?, tap };
    Some(if setup.fields().1 == 1 { erase(Jugs::<1>::new(setup)) } else { erase(Jugs::<3>::new(setup)) })
}

fn capacities(node: &Node, problems: &mut Problems) -> Option<Vec<u64>> {
    let items = node.words(problems)?;
    if !(1..=limits::SLOTS).contains(&items.len()) {
        return problems.fail(&node.span, t!("wrong-jug-count", count = items.len(), limit = limits::SLOTS));
    }
    read_all(&items, |item| item.integer(1..=limits::CAPACITY, problems).map(i64::unsigned_abs))
}

fn start(node: &Node, capacities: Option<&[u64]>, problems: &mut Problems) -> Option<Vec<u64>> {
    let items = one_for_each_jug(node, node.words(problems)?, capacities, problems)?;
    read_all(items.iter().enumerate(), |(jug, item)| amount(item, jug, capacities, "start", problems))
}

fn goal(node: &Node, capacities: Option<&[u64]>, problems: &mut Problems) -> Option<Goal> {
    let items = node.words(problems)?;
    if let ([only], false) = (&items[..], node.is_list()) {
        return only.integer(0..=limits::CAPACITY, problems).map(|litres| Goal::InAny(litres.unsigned_abs()));
    }
    let items = one_for_each_jug(node, items, capacities, problems)?;
    let wanted = |(jug, item): (usize, &Node)| {
        if item.is_word("any") { Some(None) } else { amount(item, jug, capacities, "goal", problems).map(Some) }
    };
    read_all(items.iter().enumerate(), wanted).map(Goal::Each)
}

fn one_for_each_jug(
    node: &Node,
    items: Vec<Node>,
    capacities: Option<&[u64]>,
    problems: &mut Problems,
) -> Option<Vec<Node>> {
    match capacities {
        Some(jugs) if jugs.len() != items.len() => {
            problems.fail(&node.span, t!("wrong-amount-count", count = items.len(), jugs = jugs.len()))
        }
        _ => Some(items),
    }
}

fn amount(item: &Node, jug: usize, capacities: Option<&[u64]>, key: &str, problems: &mut Problems) -> Option<u64> {
    let litres = item.integer(0..=limits::CAPACITY, problems)?.unsigned_abs();
    let capacity = capacities?[jug];
    if litres > capacity {
        return problems
            .fail(&item.span, t!("over-capacity", jug = jug + 1, capacity = capacity, amount = litres, key = key));
    }
    Some(litres)
}
