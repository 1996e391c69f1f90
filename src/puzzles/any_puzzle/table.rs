//! Every position of a game with counters, set out by its numbers, where winning and losing make a pattern.

use std::collections::BTreeSet;

use super::{AnyPuzzle, Fate, Position, Solution};
use crate::base::order::Order;

/// A number line is cut into rows of this many.
const ROW: usize = 10;

pub(crate) struct Table {
    /// Row by row, and in each from left to right.
    pub entries: Vec<Entry>,
    /// The counters' names; a lone number has none.
    pub names: Vec<String>,
    /// With several counters, each column is a number of the last one, and each row some numbers of the others.
    pub columns: Vec<i64>,
    pub rows: Vec<Vec<i64>>,
}

pub(crate) struct Entry {
    pub position: Position,
    pub counters: Vec<i64>,
    pub fate: Fate,
    pub row: usize,
    pub column: usize,
}

fn counters(puzzle: &dyn AnyPuzzle, position: &Position) -> Vec<i64> {
    puzzle.board(position).counters().unwrap_or_default().into_iter().map(|(_, value)| value).collect()
}

impl Table {
    /// More than this is slow to draw, and no longer a picture.
    pub const MOST_POSITIONS: u64 = 1_200;

    pub fn suits(puzzle: &dyn AnyPuzzle) -> bool {
        puzzle.last_move().is_some() && puzzle.board(&puzzle.start()).counters().is_some()
    }

    /// None if the game has no counters, or too many positions.
    pub fn new(puzzle: &dyn AnyPuzzle, solution: &Solution) -> Option<Self> {
        if !Self::suits(puzzle) || solution.summary.positions > Self::MOST_POSITIONS {
            return None;
        }
        let (mut waiting, mut entries) = (vec![puzzle.start()], Vec::new());
        let mut seen = BTreeSet::from([solution.number_of(&puzzle.start())]);
        while let Some(position) = waiting.pop() {
            puzzle.find_move(&position, &mut |_, after| {
                if seen.insert(solution.number_of(after)) {
                    waiting.push(after.clone());
                }
                false
            });
            let (counters, fate) = (counters(puzzle, &position), solution.fate(&position)?);
            entries.push(Entry { position, counters, fate, row: 0, column: 0 });
        }
        entries.order_by(|one, other| one.counters.cmp(&other.counters));
        let names = puzzle.board(&puzzle.start()).counters()?.into_iter().filter_map(|(label, _)| label).collect();
        let mut table = Self { entries, names, columns: Vec::new(), rows: Vec::new() };
        if table.is_line() {
            table.lay_out_line();
        } else {
            table.lay_out_grid();
        }
        Some(table)
    }

    pub fn is_line(&self) -> bool {
        self.names.len() < 2
    }

    pub fn find(&self, puzzle: &dyn AnyPuzzle, position: &Position) -> Option<usize> {
        let wanted = counters(puzzle, position);
        self.entries.binary_search_by(|entry| entry.counters.cmp(&wanted)).ok()
    }

    /// A row for each ten that has any, as in a hundred square. Numbers that lie far apart just follow one another.
    fn lay_out_line(&mut self) {
        let ten = |entry: &Entry| entry.counters[0].div_euclid(ROW as i64);
        let tens: Vec<i64> = self.entries.iter().map(ten).collect::<BTreeSet<_>>().into_iter().collect();
        let is_sparse = tens.len() > 2 + self.entries.len() / 3;
        for (index, entry) in self.entries.iter_mut().enumerate() {
            (entry.row, entry.column) = if is_sparse {
                (index / ROW, index % ROW)
            } else {
                (tens.partition_point(|&other| other < ten(entry)), entry.counters[0].rem_euclid(ROW as i64) as usize)
            };
        }
    }

    fn lay_out_grid(&mut self) {
        let last = self.names.len() - 1;
        let columns: BTreeSet<i64> = self.entries.iter().map(|entry| entry.counters[last]).collect();
        self.columns = columns.into_iter().collect();
        for entry in &mut self.entries {
            if self.rows.last().is_none_or(|row| *row != entry.counters[..last]) {
                self.rows.push(entry.counters[..last].to_vec());
            }
            entry.row = self.rows.len() - 1;
            entry.column = self.columns.partition_point(|&other| other < entry.counters[last]);
        }
    }
}
