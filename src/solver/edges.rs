//! Stored edges, for a puzzle whose moves can't be retraced. They take far more memory.

use super::backward::Sources;
use super::budget::{Budget, Stop};
use super::positions::Positions;
use crate::puzzle::Puzzle;

/// Each move is tried once to count its edge, and once to file it.
const PASSES: u64 = 2;

pub(super) struct Edges<'a, P: Puzzle, T> {
    table: &'a T,
    states: Vec<P::State>,
    /// The edges into slot `s` are `bounds[s]..bounds[s + 1]`.
    bounds: Vec<u32>,
    /// For each edge, its source's index in `states`, and its move.
    edges: Vec<(u32, Option<P::Move>)>,
}

impl<'a, P: Puzzle, T: Positions<P>> Edges<'a, P, T> {
    /// Counts the edges into each position, then files them: no list has to grow.
    pub fn gather(puzzle: &P, table: &'a T, tries: u64, budget: &Budget) -> Result<Self, Stop<P::Refusal>> {
        // Filing an edge misses the cache even where the look-up doesn't. The bound holds memory too.
        if tries > budget.moves / (puzzle.effort() + T::EFFORT.max(1)) / PASSES || tries > u32::MAX.into() {
            return Err(Stop::TooManyMoves);
        }
        let mut bounds = vec![0; table.slots() + 1];
        let mut states = vec![puzzle.start()];
        let start = table.find(puzzle, &states[0]);
        let (mut visited, mut total, mut legal) = (0, 0, Vec::new());
        while let Some(&state) = states.get(visited) {
            visited += 1;
            each_edge(puzzle, table, &state, &mut legal, |_, after, target| {
                if bounds[target] == 0 && Some(target) != start {
                    states.push(after);
                }
                bounds[target] += 1;
                total += 1;
            });
            budget.go_on()?;
        }
        for slot in 1..bounds.len() {
            bounds[slot] += bounds[slot - 1];
        }
        let mut edges = vec![(0, None); total];
        for (source, state) in (0..).zip(&states) {
            budget.go_on()?;
            each_edge(puzzle, table, state, &mut legal, |mv, _, target| {
                bounds[target] -= 1;
                edges[bounds[target] as usize] = (source, Some(mv));
            });
        }
        Ok(Self { table, states, bounds, edges })
    }
}

fn each_edge<P: Puzzle>(
    puzzle: &P,
    table: &impl Positions<P>,
    state: &P::State,
    legal: &mut Vec<(P::Move, P::State)>,
    mut visit: impl FnMut(P::Move, P::State, usize),
) {
    if puzzle.is_end(state) {
        return;
    }
    legal.clear();
    puzzle.candidates(state, |mv| legal.extend(puzzle.apply(state, mv).ok().map(|(after, _)| (mv, after))));
    table.prefetch(puzzle, legal.iter().map(|(_, after)| after));
    for &(mv, after) in legal.iter() {
        if let Some(target) = table.find(puzzle, &after) {
            visit(mv, after, target);
        }
    }
}

impl<P: Puzzle, T: Positions<P>> Sources<P> for Edges<'_, P, T> {
    fn each(&self, puzzle: &P, state: &P::State, mut offer: impl FnMut(P::State, P::Move)) {
        let Some(slot) = self.table.find(puzzle, state) else { return };
        for &(source, mv) in &self.edges[self.bounds[slot] as usize..self.bounds[slot + 1] as usize] {
            if let Some(mv) = mv {
                offer(self.states[source as usize], mv);
            }
        }
    }
}
