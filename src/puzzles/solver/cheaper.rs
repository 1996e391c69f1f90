//! Whether a puzzle has a line below some cost. It keeps no distances, and looks no further than that cost.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::budget::{Budget, Stop};
use super::records::Records;
use super::rulebook::{Moves, Rulebook};
use crate::puzzles::puzzle::{Cost, Puzzle};

/// What a legal move adds to [`Puzzle::effort`], for its look-up.
const LOOK_UP_EFFORT: u64 = 8;

/// The cost of the cheapest line, if that is less than `limit`. A move that is a fault is only left out.
pub(crate) fn cheaper<P: Puzzle, Fault>(puzzle: &P, limit: Cost, budget: &Budget) -> Result<Option<Cost>, Stop<Fault>> {
    search(puzzle, limit, budget)
}

fn search<Fault>(rules: &dyn Rulebook, limit: Cost, budget: &Budget) -> Result<Option<Cost>, Stop<Fault>> {
    let traits = rules.traits();
    let (mut numbered, width) = (traits.numbered(), traits.start.width);
    // Both by number.
    let (mut positions, mut costs) = (Records::new(width), vec![0]);
    numbered.add_one(&traits.start.words, &mut positions);
    let (mut waiting, mut moves, mut goals) =
        (BinaryHeap::from([Reverse((0, 0))]), Moves::new(width), Records::new(width));
    // Whole positions are kept, so a wide one counts as several.
    let weight = (traits.state_bytes / size_of::<u64>()).max(1);
    let mut best = limit;
    while let Some(Reverse((cost, number))) = waiting.pop()
        && cost + 1 < best
    {
        if costs[number] != cost {
            continue;
        }
        rules.list_moves(&mut positions.get(number), false, &mut moves);
        goals.clear();
        rules.find_goals(&moves.targets.words, &mut goals);
        let (mut work, mut goals) = (moves.tries * traits.effort, goals.iter().peekable());
        for (target, step) in moves.targets.iter().zip(&moves.costs) {
            let total = cost + step;
            if goals.next_if_eq(&target).is_some() {
                best = best.min(total);
            } else if total + 1 < best {
                work += LOOK_UP_EFFORT;
                let number = numbered.add_one(target, &mut positions) as usize;
                costs.resize(numbered.len(), Cost::MAX);
                if total < costs[number] {
                    costs[number] = total;
                    waiting.push(Reverse((total, number)));
                }
            }
        }
        budget.spend(work);
        budget.review((costs.len() * weight) as u64, budget.moves_left() == 0)?;
    }
    Ok((best < limit).then_some(best))
}
