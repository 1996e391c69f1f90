//! Stored edges, for a puzzle whose moves can't be retraced. They take far more memory.

use std::collections::BTreeMap;

use super::budget::{Budget, Stop};
use super::distances::Distances;
use super::records::Records;
use super::rulebook::Fault;
use super::sealed::{Level, Sealed};
use crate::base::limits;
use crate::puzzles::puzzle::Cost;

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
    pub fn gather(sealed: &Sealed, goals: &Records, budget: &Budget) -> Result<Self, Stop<Fault>> {
        let (mut bounds, start, width) = (vec![0; sealed.table.slots() + 1], sealed.start_slot(), goals.width);
        let (mut all, mut level, mut waiting) = (Level::new(width), sealed.first_level(), Level::new(width));
        let mut walker = sealed.walker(budget);
        while !level.slots.is_empty() {
            walker.each_move(&level, |next| {
                if bounds[next.slot as usize] == 0 && next.slot != start {
                    waiting.push(&next);
                }
                bounds[next.slot as usize] += 1;
            })?;
            all.records.words.extend_from_slice(&level.records.words);
            all.slots.extend_from_slice(&level.slots);
            level.take_over(&mut waiting);
        }
        drop((level, waiting));
        for slot in 1..bounds.len() {
            bounds[slot] += bounds[slot - 1];
        }
        let mut edges = vec![(0, 0); bounds[bounds.len() - 1] as usize];
        walker.each_move(&all, |next| {
            let bound = &mut bounds[next.slot as usize];
            *bound -= 1;
            edges[*bound as usize] = (next.source, next.cost as u32);
        })?;
        Ok(Self { bounds, edges, goals: goals.iter().filter_map(|goal| sealed.table.slot(goal)).collect() })
    }

    /// Dijkstra's search, a whole level of equal distance at a time. None if it was called off.
    pub fn measure(self, budget: &Budget) -> Option<Distances> {
        let mut distances = Distances::new(self.bounds.len() - 1);
        for &goal in &self.goals {
            distances.set(goal, 0);
        }
        let mut levels = BTreeMap::new();
        levels.insert(0, self.goals);
        while let Some((distance, level)) = levels.pop_first() {
            for slot in level {
                // A position is filed again whenever a cheaper way is found.
                if distances.get(slot) != Some(distance) {
                    continue;
                }
                for &(source, cost) in
                    &self.edges[self.bounds[slot as usize] as usize..self.bounds[slot as usize + 1] as usize]
                {
                    let total = distance + Cost::from(cost);
                    if distances.get(source).is_none_or(|known| total < known) {
                        distances.set(source, total);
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
