//! A puzzle with its complete set of positions, and the moves between them.

use std::sync::Arc;

use super::budget::{Budget, Stop};
use super::positions::Positions;
use super::records::Records;
use super::rulebook::{Fault, Moves, Rulebook};
use crate::puzzles::puzzle::Cost;

pub(super) struct Sealed {
    pub rules: Arc<dyn Rulebook>,
    pub table: Positions,
    pub start: Records,
}

/// Some positions, each with its slot.
pub(super) struct Level {
    pub records: Records,
    pub slots: Vec<u32>,
}

/// A legal move, and the position that it leads to.
pub(super) struct Next<'a> {
    pub source: u32,
    pub record: &'a [u64],
    pub slot: u32,
    pub cost: Cost,
}

/// Lists moves, and keeps its room to work in from one level to the next.
pub(super) struct Walker<'a> {
    sealed: &'a Sealed,
    budget: &'a Budget,
    moves: Moves,
    slots: Vec<Option<u32>>,
}

impl Level {
    pub fn new(width: usize) -> Self {
        Self { records: Records::new(width), slots: Vec::new() }
    }

    #[inline]
    pub fn push(&mut self, next: &Next<'_>) {
        self.records.push(next.record);
        self.slots.push(next.slot);
    }

    /// Takes all of `next` in place of its own, and leaves that empty.
    pub fn take_over(&mut self, next: &mut Self) {
        std::mem::swap(self, next);
        next.records.clear();
        next.slots.clear();
    }
}

impl Sealed {
    pub fn start_slot(&self) -> u32 {
        self.table.slot(&self.start.words).expect("every search meets the start")
    }

    pub fn first_level(&self) -> Level {
        Level { records: self.start.clone(), slots: vec![self.start_slot()] }
    }

    pub fn walker<'a>(&'a self, budget: &'a Budget) -> Walker<'a> {
        Walker { sealed: self, budget, moves: Moves::new(self.start.width), slots: Vec::new() }
    }
}

impl Walker<'_> {
    /// Shows `visit` every move from `level`; none where the search stops.
    #[inline]
    pub fn each_move(&mut self, level: &Level, mut visit: impl FnMut(Next<'_>)) -> Result<(), Stop<Fault>> {
        let (mut waiting, mut sources) = (&level.records.words[..], level.slots.iter());
        while !waiting.is_empty() {
            self.budget.go_on()?;
            self.sealed.rules.list_moves(&mut waiting, false, &mut self.moves);
            self.sealed.table.locate(&self.moves.targets, &mut self.slots);
            let mut first = 0;
            for (&end, &source) in self.moves.ends.iter().zip(sources.by_ref()) {
                for index in first..end {
                    if let Some(slot) = self.slots[index] {
                        visit(Next {
                            source,
                            record: self.moves.targets.get(index),
                            slot,
                            cost: self.moves.costs[index],
                        });
                    }
                }
                first = end;
            }
        }
        Ok(())
    }
}
