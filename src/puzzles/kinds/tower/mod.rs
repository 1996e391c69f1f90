//! `tower:` in a lesson. The `rules` engine plays it.

use std::sync::Arc;

use super::names::{Named, resolve};
use super::notation::{find_name, index};
use super::slots::{Slot, Slots};
use super::{goals, rules};
use crate::base::diagnostic::Problems;
use crate::base::limits;
use crate::base::text::fold;
use crate::base::yaml::Node;
use crate::puzzles::any_puzzle::AnyPuzzle;

pub(super) const SLOTS: Slots = Slots::plain(&[("discs", Slot::Numbers), ("pegs", Slot::Numbers)]);

const USUAL_PEGS: i64 = 3;

pub(super) fn read(node: &Node, problems: &mut Problems) -> Option<Arc<dyn AnyPuzzle>> {
    let fields = node.fields(&["discs", "pegs", "goal", "goals", "say"], problems)?;
    let discs = fields.require("discs", "discs: 4", problems);
    let discs = discs.and_then(|node| node.integer(1..=limits::PIECES as i64, problems));
    let count = fields.get("pegs").map_or(Some(USUAL_PEGS), |node| node.integer(2..=limits::SLOTS as i64, problems))?;
    let pegs: Vec<Named> = ('A'..).take(count as usize).map(|letter| Named::unchecked(&letter.to_string())).collect();
    let mut goals = goals::read_if_any(&fields, problems, |node, problems| read_peg(node, &pegs, problems))?;
    if goals.is_empty() {
        goals.push(pegs.len() - 1);
    }
    rules::tower(discs? as usize, pegs, &goals, &node.span, problems)
}

/// Its letter, on either keyboard, or its number.
fn read_peg(node: &Node, pegs: &[Named], problems: &mut Problems) -> Option<usize> {
    let name = node.word(problems)?;
    let keys: Vec<String> = pegs.iter().map(|peg| peg.key.clone()).collect();
    match find_name(&fold(name), &keys).or(index(name, pegs.len())) {
        Some(peg) => Some(peg),
        None => resolve(name, pegs.iter(), &node.span, problems).map(usize::from),
    }
}
