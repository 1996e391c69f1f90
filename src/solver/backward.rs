//! The backward pass: the least cost from each position to a goal.

use std::collections::BTreeMap;

use super::budget::{Budget, Stop};
use super::distances::Distances;
use super::positions::Positions;
use crate::puzzle::{Cost, Puzzle};

/// Proposes the positions that may lead to a given one.
pub(super) trait Sources<P: Puzzle> {
    fn each(&self, puzzle: &P, state: &P::State, offer: impl FnMut(P::State, P::Move));
}

/// The puzzle's own proposals.
pub(super) struct Retraced;

impl<P: Puzzle> Sources<P> for Retraced {
    #[inline(always)]
    fn each(&self, puzzle: &P, state: &P::State, offer: impl FnMut(P::State, P::Move)) {
        puzzle.sources(state, offer);
    }
}

/// Dijkstra's search, a whole level of equal distance at a time. Where every move costs 1 that is a
/// breadth-first search, and a position is settled as soon as it is met.
pub(super) fn measure<P: Puzzle>(
    puzzle: &P,
    table: &impl Positions<P>,
    sources: &impl Sources<P>,
    goals: &[P::State],
    most_proposals: u64,
    budget: &Budget,
) -> Result<Distances, Stop<P::Refusal>> {
    let uniform = puzzle.is_uniform();
    let mut distances = Distances::new(table.slots());
    let mut unsettled = table.marks();
    for mark in goals.iter().filter_map(|goal| table.mark(puzzle, goal)) {
        distances.set(table.slot(mark), 0);
        unsettled.flip(mark);
    }
    let mut levels: BTreeMap<Cost, Vec<P::State>> = BTreeMap::from([(0, goals.to_vec())]);
    let mut proposals: u64 = 0;
    while let Some((distance, level)) = levels.pop_first() {
        let mut next = Vec::new();
        for state in &level {
            budget.go_on()?;
            if proposals > most_proposals {
                return Err(Stop::TooManyMoves);
            }
            let overtaken = || table.find(puzzle, state).and_then(|slot| distances.get(slot)) != Some(distance);
            if !uniform && overtaken() {
                continue;
            }
            sources.each(
                puzzle,
                state,
                #[inline(always)]
                |source, mv| {
                    proposals += 1;
                    let Some(mark) = table.mark(puzzle, &source).filter(|&mark| unsettled.contains(mark)) else {
                        return;
                    };
                    let cost = match puzzle.apply(&source, mv) {
                        Ok((after, cost)) if after == *state => cost,
                        _ => return,
                    };
                    let slot = table.slot(mark);
                    if uniform {
                        unsettled.flip(mark);
                        distances.set(slot, distance + 1);
                        next.push(source);
                    } else if distances.get(slot).is_none_or(|known| distance + cost < known) {
                        distances.set(slot, distance + cost);
                        levels.entry(distance + cost).or_default().push(source);
                    }
                },
            );
        }
        if !next.is_empty() {
            levels.insert(distance + 1, next);
        }
    }
    Ok(distances)
}
