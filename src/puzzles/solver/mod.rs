//! The distance from every reachable position to the goal.
//!
//! A forward pass finds the positions and the goals among them. A backward pass from the goals
//! then measures each. Where every move can be undone, one pass from the goal does both jobs.
//! Everything else is a look-up. A game for two has passes of its own, in `contest`, and a board to fill has no
//! distances, and a search of its own, in `filling`. The fewest questions are found in `inquiry`.
//!
//! Only `rulebook` knows the kind of puzzle. The passes see positions as plain words, and are compiled once.

mod backward;
mod budget;
mod cheaper;
mod contest;
mod distances;
mod edges;
pub(crate) mod filling;
mod forward;
pub(crate) mod inquiry;
mod lines;
mod positions;
mod records;
mod reversible;
mod rulebook;
mod sealed;
#[cfg(test)]
mod tests;
mod ways;

use std::sync::Arc;

use backward::Backward;
pub(crate) use budget::{Budget, Stop};
pub(crate) use cheaper::cheaper;
pub(crate) use contest::{Explored, Fate, Fates, Graph, LastMove, explore};
use distances::Distances;
use edges::Edges;
use forward::Search;
use positions::{Dense, Positions};
use records::Records;
use rulebook::{Fault, Rulebook, with_record};
use sealed::Sealed;
pub(crate) use ways::Ways;

use crate::puzzles::puzzle::{Cost, Packing, Puzzle};

/// The largest bit set worth keeping: 128 MiB.
const DENSE_KEYS: u64 = 1 << 30;
/// A bit set pays once this many keys hold a position between them.
const KEYS_PER_POSITION: u64 = 2_048;
/// Past this, stored edges are the quicker way back.
const PROPOSALS_PER_TRY: u64 = 2;
/// One position in this many is asked for its sources, to choose the way back.
const SAMPLING: usize = 61;

pub(crate) struct Solved<P> {
    puzzle: Arc<P>,
    measured: Measured,
}

struct Measured {
    sealed: Sealed,
    distances: Distances,
    best_lines: u64,
}

impl<P: Puzzle> Solved<P> {
    /// All that legal moves reach from the start; see [`Puzzle::ends_at_goal`].
    pub fn positions(&self) -> u64 {
        self.measured.sealed.table.slots() as u64
    }

    /// The cheapest lines from the start, counted up to `u64::MAX`.
    pub fn best_lines(&self) -> u64 {
        self.measured.best_lines
    }

    /// The least cost from a position to a goal, if there is a way.
    pub fn remaining(&self, state: &P::State) -> Option<Cost> {
        let Measured { sealed, distances, .. } = &self.measured;
        distances.get(with_record(&*self.puzzle, state, |record| sealed.table.slot(record))?)
    }

    /// It takes about as long again as the search did.
    pub fn count_ways(&self, budget: &Budget) -> Result<Ways, Stop<P::Refusal>> {
        ways::count(&self.measured.sealed, &self.measured.distances, budget).map_err(rulebook::own_stop::<P>)
    }
}

pub(crate) fn solve<P: Puzzle>(puzzle: &Arc<P>, budget: &Budget) -> Result<Solved<P>, Stop<P::Refusal>> {
    let measured = measure(puzzle.clone(), budget).map_err(rulebook::own_stop::<P>)?;
    Ok(Solved { puzzle: puzzle.clone(), measured })
}

fn measure(rules: Arc<dyn Rulebook>, budget: &Budget) -> Result<Measured, Stop<Fault>> {
    let traits = rules.traits();
    let search = Search { rules: &*rules, traits: &traits, budget, most_positions: budget.positions };
    let numbered = || Positions::Numbered(traits.numbered());
    let (sealed, distances) = match traits.packing {
        Packing::Below(keys) if keys <= DENSE_KEYS => {
            // Jugs of 10,000 litres may have only a few positions, and a hash table suits those.
            let most_positions = (keys / KEYS_PER_POSITION).min(budget.positions);
            match by_key(&rules, Search { most_positions, ..search }, &numbered) {
                Err(Stop::TooManyPositions) => by_key(&rules, search, &|| Positions::Dense(Dense::new(keys))),
                done => done,
            }
        }
        Packing::Below(_) | Packing::Word | Packing::Staged => by_key(&rules, search, &numbered),
        Packing::Wide => in_two_passes(&rules, search, numbered()),
    }?;
    let best_lines = lines::count(&sealed, &distances, budget)?;
    Ok(Measured { sealed, distances, best_lines })
}

type Outcome = Result<(Sealed, Distances), Stop<Fault>>;

fn by_key(rules: &Arc<dyn Rulebook>, search: Search<'_>, new_table: &dyn Fn() -> Positions) -> Outcome {
    if let Some(goal) = &search.traits.reversible_goal {
        let mut table = new_table();
        if let Some(distances) = reversible::measure(search, &mut table, goal)? {
            return Ok((Sealed { rules: rules.clone(), table, start: search.traits.start.clone() }, distances));
        }
    }
    in_two_passes(rules, search, new_table())
}

fn in_two_passes(rules: &Arc<dyn Rulebook>, search: Search<'_>, mut table: Positions) -> Outcome {
    let Search { traits, budget, .. } = search;
    let (mut goals, mut sample, mut seen) =
        (Records::new(traits.start.width), Records::new(traits.start.width), 0_usize);
    let explored = forward::explore(search, &mut table, &traits.start, &mut |level| {
        rules.find_goals(&level.words, &mut goals);
        for record in level.iter().skip(seen.next_multiple_of(SAMPLING) - seen).step_by(SAMPLING) {
            sample.push(record);
        }
        seen += level.len();
    })?;
    let look_up = table.effort(traits);
    let sealed = Sealed { rules: rules.clone(), table, start: traits.start.clone() };
    let distances = if goals.is_empty() {
        Distances::new(sealed.table.slots())
    } else if traits.retraces && retracing_pays(search.rules, &sample, &explored) {
        let proposals_left = (budget.moves / (traits.effort + look_up)).saturating_mul(PROPOSALS_PER_TRY);
        let backward = Backward { rules: search.rules, table: &sealed.table, budget, proposals_left };
        if traits.is_uniform { backward.breadth_first(goals) } else { backward.cheapest_first(goals) }?
    } else {
        // Filing an edge misses the cache even where the look-up doesn't. The bound holds memory too, and keeps edges
        // within 32 bits.
        let most_tries = budget.moves / (traits.effort + look_up.max(1)) / edges::PASSES;
        if explored.tries > most_tries.min(u32::MAX.into()) {
            return Err(Stop::TooManyMoves);
        }
        Edges::gather(&sealed, &goals, budget)?.measure(budget).ok_or(Stop::Cancelled)?
    };
    Ok((sealed, distances))
}

/// Retracing proposes far more than there are moves, where few of the possible positions are reached.
fn retracing_pays(rules: &dyn Rulebook, sample: &Records, explored: &forward::Explored) -> bool {
    let allowed = explored.tries.div_ceil(explored.positions) * PROPOSALS_PER_TRY * sample.len() as u64;
    let (mut waiting, mut proposals) = (&sample.words[..], 0);
    let (mut found, mut costs) = (Records::new(sample.width), Vec::new());
    while !waiting.is_empty() && proposals <= allowed {
        found.clear();
        costs.clear();
        proposals += rules.retrace(&mut waiting, &mut [], &mut found, &mut costs);
    }
    proposals <= allowed
}
