//! The backward pass: the least cost from each position to a goal, by the puzzle's own proposals.

use std::collections::BTreeMap;

use super::BATCH;
use super::bits::Bits;
use super::budget::{Budget, Stop};
use super::distances::Distances;
use super::positions::Positions;
use crate::puzzles::puzzle::{Cost, Puzzle};

pub(super) struct Backward<'a, P, T> {
    pub puzzle: &'a P,
    pub table: &'a T,
    pub budget: &'a Budget,
    /// How many more sources may be proposed.
    pub proposals_left: u64,
}

/// A proposed move from `source`, which may lead to the position at `target` in its level.
struct Proposal<P: Puzzle> {
    source: P::State,
    mv: P::Move,
    target: usize,
}

impl<P: Puzzle, T: Positions<P>> Backward<'_, P, T> {
    pub fn measure(self, goals: &[P::State]) -> Result<Distances, Stop<P::Refusal>> {
        if self.puzzle.is_uniform() { self.breadth_first(goals) } else { self.cheapest_first(goals) }
    }

    /// Where every move costs 1, a position is settled as soon as it is met.
    fn breadth_first(mut self, goals: &[P::State]) -> Result<Distances, Stop<P::Refusal>> {
        let (puzzle, table) = (self.puzzle, self.table);
        let (mut distances, mut unsettled) = (Distances::new(table.slots()), table.marks());
        goals.iter().filter_map(|goal| table.mark(puzzle, goal)).for_each(|mark| unsettled.flip(mark));
        let (mut level, mut next, mut batch) = (goals.to_vec(), Vec::new(), Vec::new());
        let mut distance = 0;
        while !level.is_empty() {
            for part in level.chunks(BATCH as usize) {
                table.prefetch(puzzle, part.iter());
                part.iter()
                    .filter_map(|state| table.find(puzzle, state))
                    .for_each(|slot| distances.set(slot, distance));
            }
            let mut done = 0;
            while done < level.len() {
                done = self.propose(&level, done, &unsettled, &mut batch)?;
                for proposal in &batch {
                    if let Some((mark, _)) = self.confirm(proposal, &level, &unsettled) {
                        unsettled.flip(mark);
                        next.push(proposal.source);
                    }
                }
            }
            table.advance(puzzle, &mut level, &mut next);
            distance += 1;
        }
        Ok(distances)
    }

    /// Dijkstra's search, a whole level of equal distance at a time.
    fn cheapest_first(mut self, goals: &[P::State]) -> Result<Distances, Stop<P::Refusal>> {
        let (puzzle, table) = (self.puzzle, self.table);
        let (mut distances, mut unsettled) = (Distances::new(table.slots()), table.marks());
        goals.iter().filter_map(|goal| table.find(puzzle, goal)).for_each(|slot| distances.set(slot, 0));
        let (mut levels, mut batch) = (BTreeMap::from([(0, goals.to_vec())]), Vec::new());
        while let Some((distance, mut level)) = levels.pop_first() {
            // A position is filed again whenever a cheaper way is found, and settled only the first time.
            level.retain(|state| {
                let mark = table.mark(puzzle, state).filter(|&mark| unsettled.contains(mark));
                mark.map(|mark| unsettled.flip(mark)).is_some()
            });
            let mut done = 0;
            while done < level.len() {
                done = self.propose(&level, done, &unsettled, &mut batch)?;
                for proposal in &batch {
                    let Some((mark, cost)) = self.confirm(proposal, &level, &unsettled) else { continue };
                    let slot = table.slot(mark);
                    if distances.get(slot).is_none_or(|known| distance + cost < known) {
                        distances.set(slot, distance + cost);
                        levels.entry(distance + cost).or_default().push(proposal.source);
                    }
                }
            }
        }
        Ok(distances)
    }

    /// Fills `batch` with the sources of some of `level`, from `done` on. Returns how far it got.
    fn propose(
        &mut self,
        level: &[P::State],
        done: usize,
        unsettled: &Bits,
        batch: &mut Vec<Proposal<P>>,
    ) -> Result<usize, Stop<P::Refusal>> {
        let (done, proposals) = gather(self.puzzle, self.table, level, done, unsettled, batch);
        self.proposals_left = self.proposals_left.checked_sub(proposals).ok_or(Stop::TooManyMoves)?;
        self.table.prefetch(self.puzzle, batch.iter().map(|proposal| &proposal.source));
        self.budget.go_on().map(|()| done)
    }

    /// The source's mark and the move's cost, if the source is unsettled and the rulebook agrees.
    #[inline(always)]
    fn confirm(&self, proposal: &Proposal<P>, level: &[P::State], unsettled: &Bits) -> Option<(usize, Cost)> {
        let mark = self.table.mark(self.puzzle, &proposal.source).filter(|&mark| unsettled.contains(mark))?;
        let (after, cost) = self.puzzle.apply(&proposal.source, proposal.mv).ok()?;
        (after == level[proposal.target]).then_some((mark, cost))
    }
}

/// The hot loop, apart so that the compiler knows that writing `batch` changes nothing else.
#[inline(never)]
fn gather<P: Puzzle>(
    puzzle: &P,
    table: &impl Positions<P>,
    level: &[P::State],
    mut target: usize,
    unsettled: &Bits,
    batch: &mut Vec<Proposal<P>>,
) -> (usize, u64) {
    let mut proposals = 0;
    batch.clear();
    while proposals < BATCH
        && let Some(&state) = level.get(target)
    {
        puzzle.sources(
            &state,
            #[inline(always)]
            |source, mv| {
                proposals += 1;
                if !table.surely_outside(puzzle, &source, unsettled) {
                    batch.push(Proposal { source, mv, target });
                }
            },
        );
        target += 1;
    }
    (target, proposals)
}
