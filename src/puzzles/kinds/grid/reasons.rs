//! Simple causes of a grid's being impossible.

use super::flips::{Flips, Wanted, lowest};
use super::setup::{Code, Goal, Setup, Step, code};
use crate::base::text::{Text, t};
use crate::puzzles::board::Cell;
use crate::puzzles::kinds::any_goal::for_every_goal;
use crate::puzzles::kinds::cells::each;

/// Some cells of which every move turns an even number, and which the goal wants an odd number of turned.
pub(super) fn parity(flips: &Flips) -> Option<Text> {
    let all = lowest(flips.cells.len());
    // Every move is a sum of these, and they are sums of moves.
    let moves: Vec<u64> = match &flips.crosses {
        Some(crosses) => crosses.clone(),
        None if flips.chosen == flips.cells.len() => vec![all],
        None => each(all - 1).map(|bit| 1 | 1 << bit).chain([lowest(flips.chosen)]).collect(),
    };
    let reason = |goal: &Wanted| {
        let (cells, wanted) = match *goal {
            Wanted::Picture { matter, bits } => {
                let differs = |cells: &u64| (cells & (bits ^ flips.start)).count_ones() % 2 == 1;
                let cells =
                    turned_evenly(&moves, matter).into_iter().filter(differs).min_by_key(|it| it.count_ones())?;
                (cells, (bits & cells).count_ones())
            }
            Wanted::Count(count) if moves.iter().all(|turned| turned.count_ones() % 2 == 0) => (all, count?),
            Wanted::Count(_) => return None,
        };
        let had = (flips.start & cells).count_ones();
        if had % 2 == wanted % 2 {
            return None;
        }
        let (look, side) = (flips.setup.look_name(), flips.setup.sign(1));
        let turned = if cells == all {
            t!("grid-why-even-moves")
        } else {
            t!("grid-why-even-among", cells = Text::and(flips.numbers(cells)))
        };
        let parity = if had.is_multiple_of(2) { "even" } else { "odd" };
        let (had, wanted) = (had as usize, wanted as usize);
        Some(turned.then(t!("grid-why-parity", look = look, side = side, parity = parity, had = had, wanted = wanted)))
    };
    for_every_goal(flips.goals.iter().map(reason))
}

/// A basis of the sets of cells, `within` some, of which every move turns an even number: Gaussian elimination.
fn turned_evenly(moves: &[u64], within: u64) -> Vec<u64> {
    // A set of cells, after the moves that turn an odd number of them.
    let mut pivots: Vec<(u64, u64)> = Vec::new();
    let mut found = Vec::new();
    for bit in each(within) {
        let mut odd_moves = moves.iter().fold(0, |odd, turned| odd << 1 | turned >> bit & 1);
        let mut cells = 1 << bit;
        for &(pivot, its_cells) in &pivots {
            if odd_moves ^ pivot < odd_moves {
                (odd_moves, cells) = (odd_moves ^ pivot, cells ^ its_cells);
            }
        }
        if odd_moves == 0 { found.push(cells) } else { pivots.push((odd_moves, cells)) }
    }
    found
}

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
