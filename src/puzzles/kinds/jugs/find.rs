//! Searches for jug puzzles that take a given number of moves.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{Goal, Jugs, Setup, Water, gcd};
use crate::base::order::Order;
use crate::puzzles::puzzle::{Cost, Puzzle};
use crate::puzzles::solver::{self, Budget};

pub(crate) struct Wanted {
    pub optimal: u64,
    pub count: usize,
    pub jugs: usize,
    pub largest: u64,
    pub tap: bool,
}

pub(crate) struct Found {
    /// Each as the value of a `jugs:` key, smallest numbers first.
    pub puzzles: Vec<String>,
    /// The largest capacity reached, if the budget ran out first.
    pub stopped_at: Option<u64>,
}

/// What trying one move here, and setting up one set of jugs, take from the budget of moves.
const MOVE_EFFORT: u64 = 3;
const SETUP_EFFORT: u64 = 300;

/// With fewer moves than this there is nothing to repeat.
const SHORTEST_COUNT: u64 = 4;

/// Capacities run from the largest down and share no divisor, so no puzzle is a reordering or a
/// multiple of another. Sets with two equal jugs, and second puzzles from one set, are much alike, and
/// are used only when the others run out.
pub(crate) fn find(wanted: &Wanted, budget: &Budget) -> Found {
    let mut found: Vec<(usize, bool, String)> = Vec::new();
    let (mut capacities, mut effort, mut sets, mut stopped_at) = (vec![1; wanted.jugs], 0, 0, None);
    while capacities[0] <= wanted.largest && sets < wanted.count {
        if effort > budget.moves {
            stopped_at = Some(capacities[0]);
            break;
        }
        effort += SETUP_EFFORT;
        // A jug of one litre measures anything, a litre at a time.
        let counts_litres = wanted.optimal >= SHORTEST_COUNT && capacities.contains(&1);
        if !counts_litres && capacities.iter().copied().fold(0, gcd) == 1 {
            let goals = goals(&capacities, wanted, budget, &mut effort).into_iter();
            let room = wanted.count.saturating_sub(found.len()).max(1);
            let confirmed = goals
                .filter_map(|goal| confirm(setup(&capacities, goal, wanted.tap), wanted.optimal, budget))
                .take(room);
            let (before, has_twins) = (found.len(), capacities.windows(2).any(|pair| pair[0] == pair[1]));
            found.extend(confirmed.enumerate().map(|(index, puzzle)| (before + index, has_twins || index > 0, puzzle)));
            sets += usize::from(found.len() > before && !has_twins);
        }
        advance(&mut capacities);
    }
    found.order_by_key(|&(order, is_spare, _)| (is_spare, order));
    found.truncate(wanted.count);
    found.order();
    Found { puzzles: found.into_iter().map(|(_, _, puzzle)| puzzle).collect(), stopped_at }
}

/// The next list in which no capacity is larger than the one before it.
fn advance(capacities: &mut [u64]) {
    let growing = (1..capacities.len()).rfind(|&jug| capacities[jug] < capacities[jug - 1]).unwrap_or(0);
    capacities[growing] += 1;
    capacities[growing + 1..].fill(1);
}

fn setup(capacities: &[u64], goal: Goal, tap: bool) -> Setup {
    Setup { start: Setup::usual_start(capacities, tap), capacities: capacities.to_vec(), goals: vec![goal], tap }
}

/// The goals first met after just the wanted number of moves: two equal halves, then single amounts.
fn goals(capacities: &[u64], wanted: &Wanted, budget: &Budget, effort: &mut u64) -> Vec<Goal> {
    let half = capacities[0] / 2;
    let halves = || Goal::Each((0..capacities.len()).map(|jug| Some(if jug < 2 { half } else { 0 })).collect());
    let can_halve = !wanted.tap && capacities[0].is_multiple_of(2);
    let jugs = Jugs::<3>::new(setup(capacities, halves(), wanted.tap));
    let (mut level, mut seen) = (vec![jugs.start()], FxHashSet::from_iter([jugs.start()]));
    let mut measured: FxHashSet<u64> = FxHashSet::from_iter([0]);
    for _ in 0..wanted.optimal {
        if seen.len() as u64 > budget.positions {
            // Passing this set over in silence would claim that it has no such puzzle.
            *effort = budget.moves + 1;
        }
        if level.is_empty() || *effort > budget.moves {
            return Vec::new();
        }
        for water in std::mem::take(&mut level) {
            measured.extend(jugs.litres(&water));
            jugs.candidates(&water, |mv| {
                *effort += MOVE_EFFORT;
                level.extend(jugs.apply(&water, mv).ok().map(|(after, _)| after).filter(|&after| seen.insert(after)));
            });
        }
    }
    let mut amounts: Vec<u64> =
        level.iter().flat_map(|water| jugs.litres(water)).filter(|&litres| measured.insert(litres)).collect();
    amounts.order();
    let halved = can_halve && level.iter().any(|water| jugs.is_goal(water));
    halved.then(halves).into_iter().chain(amounts.into_iter().map(Goal::InAny)).collect()
}

/// The solver has the last word on every puzzle that is handed out.
fn confirm(setup: Setup, optimal: u64, budget: &Budget) -> Option<String> {
    let goal = match setup.goals.first()? {
        Goal::Each(amounts) => format!("{:?}", amounts.iter().flatten().collect::<Vec<_>>()),
        Goal::InAny(litres) => litres.to_string(),
    };
    let yaml =
        format!("{{capacities: {:?}, {}goal: {goal}}}", setup.capacities, if setup.tap { "tap: yes, " } else { "" });
    let jugs = Arc::new(Jugs::<3>::new(setup));
    let solved = solver::solve(&jugs, budget).ok()?;
    let is_wanted = solved.remaining(&jugs.start()) == Some(optimal);
    (is_wanted && !is_mere_counting(&jugs, optimal, &|water| solved.remaining(water))).then_some(yaml)
}

/// Whether some best line, after its first move, only moves the same amount again and again.
fn is_mere_counting(jugs: &Jugs<3>, optimal: u64, remaining: &dyn Fn(&Water<3>) -> Option<Cost>) -> bool {
    if optimal < SHORTEST_COUNT {
        return false;
    }
    // Each position on such a line, with the amount once it is settled.
    let mut level = FxHashSet::from_iter([(jugs.start(), None)]);
    for made in 1..=optimal {
        for (before, amount) in std::mem::take(&mut level) {
            jugs.candidates(&before, |mv| {
                let Ok((after, _)) = jugs.apply(&before, mv) else { return };
                let moved = jugs.litres(&before).zip(jugs.litres(&after)).map(|(was, is)| was.abs_diff(is)).max();
                if remaining(&after) == Some(optimal - made) && (amount.is_none() || amount == moved) {
                    level.insert((after, if made > 1 { moved } else { None }));
                }
            });
        }
    }
    !level.is_empty()
}
