//! The backward pass: the least cost from each position to a goal, by the puzzle's own proposals.

use std::collections::BTreeMap;

use super::budget::{Budget, Stop};
use super::distances::Distances;
use super::positions::Positions;
use super::records::Records;
use super::rulebook::{Fault, Rulebook};
use crate::puzzles::puzzle::Cost;

pub(super) struct Backward<'a> {
    pub rules: &'a dyn Rulebook,
    pub table: &'a Positions,
    pub budget: &'a Budget,
    /// How many more sources may be proposed.
    pub proposals_left: u64,
}

impl Backward<'_> {
    /// Where every move costs 1, a position is settled as soon as it is met.
    pub fn breadth_first(mut self, goals: Records) -> Result<Distances, Stop<Fault>> {
        let (table, mut distances) = (self.table, Distances::new(self.table.slots()));
        let (mut open, mut slots) = (self.open_keys(), Vec::new());
        let (mut next, mut batch, mut level) = (Records::new(goals.width), Records::new(goals.width), goals);
        close(&mut open, &level);
        table.locate(&level, &mut slots);
        slots.iter().flatten().for_each(|&slot| distances.set(slot, 0));
        let mut distance = 0;
        while !level.is_empty() {
            distance += 1;
            let mut waiting = &level.words[..];
            while !waiting.is_empty() {
                if let Positions::Dense(_) = table {
                    self.retrace(&mut waiting, &mut open, &mut next, &mut Vec::new())?;
                    continue;
                }
                batch.clear();
                self.retrace(&mut waiting, &mut [], &mut batch, &mut Vec::new())?;
                table.locate(&batch, &mut slots);
                for (source, slot) in batch.iter().zip(&slots) {
                    if let Some(slot) = slot.filter(|&slot| distances.get(slot).is_none()) {
                        distances.set(slot, distance);
                        next.push(source);
                    }
                }
            }
            table.advance(&mut level, &mut next);
            // Only now are they in the order of their slots.
            if let Positions::Dense(dense) = table {
                level.iter().filter_map(|record| dense.rank(record[0])).for_each(|slot| distances.set(slot, distance));
            }
        }
        Ok(distances)
    }

    /// Dijkstra's search, a whole level of equal distance at a time.
    pub fn cheapest_first(mut self, goals: Records) -> Result<Distances, Stop<Fault>> {
        let (table, width, mut distances) = (self.table, goals.width, Distances::new(self.table.slots()));
        let (mut open, mut slots, mut costs) = (self.open_keys(), Vec::new(), Vec::new());
        let (mut level, mut batch) = (Records::new(width), Records::new(width));
        table.locate(&goals, &mut slots);
        slots.iter().flatten().for_each(|&slot| distances.set(slot, 0));
        let mut levels = BTreeMap::new();
        levels.insert(0, goals);
        while let Some((distance, filed)) = levels.pop_first() {
            // A position is filed again whenever a cheaper way is found, and settled only the first time.
            level.clear();
            table.locate(&filed, &mut slots);
            for (record, slot) in filed.iter().zip(&slots) {
                if slot.and_then(|slot| distances.get(slot)) == Some(distance) {
                    level.push(record);
                }
            }
            close(&mut open, &level);
            let mut waiting = &level.words[..];
            while !waiting.is_empty() {
                batch.clear();
                costs.clear();
                self.retrace(&mut waiting, &mut open, &mut batch, &mut costs)?;
                table.locate(&batch, &mut slots);
                for ((source, slot), cost) in batch.iter().zip(&slots).zip(&costs) {
                    let total = distance + cost;
                    if let Some(slot) = slot.filter(|&slot| distances.get(slot).is_none_or(|known| total < known)) {
                        distances.set(slot, total);
                        levels.entry(total).or_insert_with(|| Records::new(width)).push(source);
                    }
                }
            }
        }
        Ok(distances)
    }

    /// A bit for each position that is not yet settled, if the keys are few enough.
    fn open_keys(&self) -> Vec<u64> {
        if let Positions::Dense(dense) = self.table { dense.present.clone() } else { Vec::new() }
    }

    fn retrace(
        &mut self,
        waiting: &mut &[u64],
        open: &mut [u64],
        found: &mut Records,
        costs: &mut Vec<Cost>,
    ) -> Result<(), Stop<Fault>> {
        let proposals = self.rules.retrace(waiting, open, found, costs);
        self.proposals_left = self.proposals_left.checked_sub(proposals).ok_or(Stop::TooManyMoves)?;
        self.budget.go_on()
    }
}

fn close(open: &mut [u64], settled: &Records) {
    for record in settled.iter() {
        if let Some(word) = open.get_mut((record[0] / 64) as usize) {
            *word &= !(1 << (record[0] % 64));
        }
    }
}
