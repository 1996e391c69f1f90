//! The distance from every reachable position to the goal.
//!
//! A forward pass finds the positions and the goals among them. A backward pass from the goals
//! then measures each. Where every move can be undone, one pass from the goal does both jobs.
//! Everything else is a look-up. A game for two has passes of its own, in `contest`.

mod backward;
mod bits;
mod budget;
mod cheaper;
mod contest;
mod distances;
mod edges;
mod forward;
mod lines;
mod positions;
mod reversible;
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
use positions::{Dense, Hashed, Keyed, Positions, Whole};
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
/// Moves are tried this many at a time, so that the cache misses of their look-ups overlap.
const BATCH: u64 = 256;

type Remaining<S> = Box<dyn Fn(&S) -> Option<Cost> + Send + Sync>;
type CountWays<Fault> = Box<dyn Fn(&Budget) -> Result<Ways, Stop<Fault>> + Send + Sync>;

pub(crate) struct Solved<P: Puzzle> {
    /// All that legal moves reach from the start; see [`Puzzle::ends_at_goal`].
    pub positions: u64,
    /// The cheapest lines from the start, counted up to `u64::MAX`.
    pub best_lines: u64,
    /// The least cost from a position to a goal, if there is a way.
    pub remaining: Remaining<P::State>,
    /// It takes about as long again as the search did.
    pub count_ways: CountWays<P::Refusal>,
}

type Outcome<P> = Result<Solved<P>, Stop<<P as Puzzle>::Refusal>>;

pub(crate) fn solve<P: Puzzle>(puzzle: &Arc<P>, budget: &Budget) -> Outcome<P> {
    match puzzle.packing() {
        Packing::Below(keys) if keys <= DENSE_KEYS => {
            // Jugs of 10,000 litres may have only a few positions, and a hash table suits those.
            let few = (keys / KEYS_PER_POSITION).min(budget.positions);
            match by_key(puzzle, Hashed::default, budget, few) {
                Err(Stop::TooManyPositions) => by_key(puzzle, || Dense::new(keys), budget, budget.positions),
                done => done,
            }
        }
        Packing::Below(_) | Packing::Word => by_key(puzzle, Hashed::default, budget, budget.positions),
        Packing::Wide => in_two_passes(puzzle, Whole::default(), budget, budget.positions),
    }
}

fn by_key<P: Puzzle, T: Keyed<P>>(
    puzzle: &Arc<P>,
    new_table: impl Fn() -> T,
    budget: &Budget,
    most_positions: u64,
) -> Outcome<P> {
    let mut table = new_table();
    if let Some((positions, distances)) = reversible::measure(&**puzzle, &mut table, budget, most_positions)? {
        return finish(Sealed::new(puzzle, table), positions, distances, budget);
    }
    drop(table);
    in_two_passes(puzzle, new_table(), budget, most_positions)
}

fn in_two_passes<P: Puzzle, T: Positions<P>>(
    puzzle: &Arc<P>,
    mut table: T,
    budget: &Budget,
    most_positions: u64,
) -> Outcome<P> {
    let rules: &P = puzzle;
    let (mut goals, mut sample, mut seen) = (Vec::new(), Vec::new(), 0_usize);
    let explored = forward::explore(rules, &mut table, rules.start(), budget, most_positions, |level| {
        goals.extend(level.iter().filter(|state| rules.is_goal(state)));
        sample.extend(level.iter().skip(seen.next_multiple_of(SAMPLING) - seen).step_by(SAMPLING));
        seen += level.len();
    })?;
    table.seal();
    let positions = explored.positions;
    if goals.is_empty() {
        let distances = Distances::new(table.slots());
        return finish(Sealed::new(puzzle, table), positions, distances, budget);
    }
    if P::RETRACES && retracing_pays(rules, &sample, &explored) {
        let proposals_left = (budget.moves / (rules.effort() + T::EFFORT)).saturating_mul(PROPOSALS_PER_TRY);
        let distances = Backward { puzzle: rules, table: &table, budget, proposals_left }.measure(&goals)?;
        return finish(Sealed::new(puzzle, table), positions, distances, budget);
    }
    // Filing an edge misses the cache even where the look-up doesn't. The bound holds memory too, and keeps edges and
    // slots within 32 bits.
    let most_tries = budget.moves / (rules.effort() + T::EFFORT.max(1)) / edges::PASSES;
    if explored.tries > most_tries.min(u32::MAX.into()) || u32::try_from(table.slots()).is_err() {
        return Err(Stop::TooManyMoves);
    }
    let sealed = Sealed::new(puzzle, table);
    let distances = Edges::gather(&sealed, &goals, budget)?.measure(budget).ok_or(Stop::Cancelled)?;
    finish(sealed, positions, distances, budget)
}

/// Retracing proposes far more than there are moves, where few of the possible positions are reached.
fn retracing_pays<P: Puzzle>(puzzle: &P, sample: &[P::State], explored: &forward::Explored) -> bool {
    let allowed = explored.tries.div_ceil(explored.positions) * PROPOSALS_PER_TRY * sample.len() as u64;
    let mut proposals = 0;
    sample.iter().all(|state| {
        puzzle.sources(state, |_, _| proposals += 1);
        proposals <= allowed
    })
}

#[inline(never)]
fn finish<P: Puzzle>(sealed: Sealed<P>, positions: u64, distances: Distances, budget: &Budget) -> Outcome<P> {
    let best_lines = lines::count(&sealed, &distances, budget)?;
    let measured = Arc::new((sealed, distances));
    let shared = measured.clone();
    let remaining = Box::new(move |state: &P::State| {
        let (sealed, distances) = &*measured;
        distances.get(sealed.slot_of(state)?)
    });
    let count_ways = Box::new(move |budget: &Budget| {
        let (sealed, distances) = &*shared;
        ways::count(sealed, distances, budget)
    });
    Ok(Solved { positions, best_lines, remaining, count_ways })
}
