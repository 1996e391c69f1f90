//! Stored edges, for a puzzle whose moves can't be retraced. They take far more memory.

use std::collections::BTreeMap;

use super::budget::{Budget, Stop};
use super::distances::Distances;
use super::sealed::Sealed;
use crate::base::limits;
use crate::puzzles::puzzle::{Cost, Puzzle};

/// Each move is tried once to count its edge, and once to file it.
pub(super) const PASSES: u64 = 2;

const _: () = assert!(limits::MOVE_COST <= u32::MAX as i64);

pub(super) struct Edges {
    /// The edges into slot `s` are `bounds[s]..bounds[s + 1]`.
    bounds: Vec<u32>,
    /// For each edge, its source's slot and its cost.
    edges: Vec<(u32, u32)>,
    goals: Vec<u32>,
}

impl Edges {
    /// Counts the edges into each position, then files them: no list has to grow.
    #[inline(never)]
    pub fn gather<P: Puzzle>(
        sealed: &Sealed<P>,
        goals: &[P::State],
        budget: &Budget,
    ) -> Result<Self, Stop<P::Refusal>> {
        let mut bounds = vec![0; sealed.slots() + 1];
        let (mut states, mut slots) = (vec![sealed.puzzle.start()], Vec::new());
        let start = sealed.slot_of(&states[0]);
        slots.extend(start.map(|slot| slot as u32));
        let (mut visited, mut total, mut moves) = (0, 0, Vec::new());
        while let Some(state) = states.get(visited) {
            visited += 1;
            sealed.moves_from(state, &mut moves);
            for next in &moves {
                if bounds[next.slot] == 0 && Some(next.slot) != start {
                    states.push(next.state);
                    slots.push(next.slot as u32);
                }
                bounds[next.slot] += 1;
            }
            total += moves.len();
            budget.go_on()?;
        }
        for slot in 1..bounds.len() {
            bounds[slot] += bounds[slot - 1];
        }
        let mut edges = vec![(0, 0); total];
        for (state, &source) in states.iter().zip(&slots) {
            budget.go_on()?;
            sealed.moves_from(state, &mut moves);
            for next in &moves {
                bounds[next.slot] -= 1;
                edges[bounds[next.slot] as usize] = (source, next.cost as u32);
            }
        }
        slots.clear();
        for goal in goals {
            slots.extend(sealed.slot_of(goal).map(|slot| slot as u32));
        }
        Ok(Self { bounds, edges, goals: slots })
    }

    /// Dijkstra's search, a whole level of equal distance at a time. None if it was called off.
    pub fn measure(self, budget: &Budget) -> Option<Distances> {
        let mut distances = Distances::new(self.bounds.len() - 1);
        for &goal in &self.goals {
            distances.set(goal as usize, 0);
        }
        let mut levels = BTreeMap::from([(0, self.goals)]);
        while let Some((distance, level)) = levels.pop_first() {
            for slot in level.into_iter().map(|slot| slot as usize) {
                // A position is filed again whenever a cheaper way is found.
                if distances.get(slot) != Some(distance) {
                    continue;
                }
                for &(source, cost) in &self.edges[self.bounds[slot] as usize..self.bounds[slot + 1] as usize] {
                    let total = distance + Cost::from(cost);
                    if distances.get(source as usize).is_none_or(|known| total < known) {
                        distances.set(source as usize, total);
                        levels.entry(total).or_default().push(source);
                    }
                }
            }
            if budget.is_cancelled() {
                return None;
            }
        }
        Some(distances)
    }
}
