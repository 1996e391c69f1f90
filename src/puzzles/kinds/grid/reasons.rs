//! Simple causes of a grid's being impossible.

use super::setup::{Code, Goal, Setup, Step, code};
use crate::base::text::{Text, t};
use crate::puzzles::board::Cell;
use crate::puzzles::kinds::any_goal::for_every_goal;

/// A sign of which the goal wants a number that the moves can't make.
pub(super) fn counts(setup: &Setup) -> Option<Text> {
    let changes = if let Step::Pictures(changes) = &setup.step { &changes[..] } else { &[] };
    let count = |cells: &[Cell], wanted: Code| {
        cells.iter().filter(|cell| code(cell) == wanted && !matches!(cell, Cell::Wall | Cell::Any)).count()
    };
    let out_of_reach = |&(code, wanted): &(Code, usize), is_exact: bool| {
        let (sign, had) = (setup.sign(code), count(&setup.start, code));
        let gains = changes.iter().map(|change| change.gain(code));
        let step = gains.clone().fold(0, |step, gain| gcd(step, gain.unsigned_abs() as usize));
        if wanted > had && gains.clone().all(|gain| gain <= 0) {
            Some(t!("grid-why-never-more", sign = sign, had = had, wanted = wanted))
        } else if is_exact && wanted < had && gains.clone().all(|gain| gain >= 0) {
            Some(t!("grid-why-never-fewer", sign = sign, had = had, wanted = wanted))
        } else if is_exact && !had.abs_diff(wanted).is_multiple_of(step) {
            Some(t!("grid-why-steps", sign = sign, step = step, had = had, wanted = wanted))
        } else {
            None
        }
    };
    let reason = |goal: &Goal| match goal {
        Goal::Counts(counts) => counts.iter().find_map(|wanted| out_of_reach(wanted, true)),
        Goal::Picture(cells) => (1..=setup.labels.len() as Code)
            .find_map(|code| out_of_reach(&(code, count(cells, code)), !cells.contains(&Cell::Any))),
    };
    for_every_goal(setup.goals.iter().map(reason))
}

fn gcd(one: usize, other: usize) -> usize {
    if other == 0 { one } else { gcd(other, one % other) }
}
