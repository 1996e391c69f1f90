//! Numbers in a line, and somebody who hops along them.

use super::{Keyed, Keys, Legend, Role, Shape, Spot};
use crate::base::text::{Text, t};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NumberLine {
    /// The number of cell 0.
    pub first: i64,
    pub cells: Vec<Role>,
    /// The hopper's cell.
    pub here: usize,
    /// The stops that are behind the hopper, as cells.
    pub passed: Vec<usize>,
    /// Stones in a pond, with a frog.
    pub is_pond: bool,
    /// What the digits from 1 do, and the cell that each would lead to now. Their spots are slots.
    pub hops: Vec<(Text, Option<usize>)>,
}

impl NumberLine {
    pub fn number(&self, cell: usize) -> i64 {
        self.first + cell as i64
    }

    /// The digit that leads to a cell.
    pub fn key(&self, cell: usize) -> Option<usize> {
        Some(self.hops.iter().position(|&(_, to)| to == Some(cell))? + 1)
    }

    fn numbers(&self, role: Role) -> Option<Text> {
        let cells = (0..self.cells.len()).filter(|cell| self.cells[*cell] == role && !self.passed.contains(cell));
        let numbers: Vec<i64> = cells.map(|cell| self.number(cell)).collect();
        (!numbers.is_empty()).then(|| Text::join(numbers, ", "))
    }
}

impl Shape for NumberLine {
    fn brief(&self) -> String {
        self.number(self.here).to_string()
    }

    fn describe(&self) -> Vec<Text> {
        let value = self.number(self.here);
        let here = if self.is_pond { t!("pond-here", value = value) } else { t!("board-number", value = value) };
        let stops = self.numbers(Role::Stop).map(|numbers| t!("panel-to-pass", numbers = numbers));
        let barred = self.numbers(Role::Closed).map(|numbers| t!("panel-barred", numbers = numbers));
        [Some(here), stops, barred].into_iter().flatten().collect()
    }

    fn name(&self, spot: Spot) -> Option<Text> {
        match spot {
            Spot::Cell(cell) if cell < self.cells.len() => Some(self.number(cell).into()),
            Spot::Slot(hop) => Some(self.hops.get(hop)?.0.clone()),
            _ => None,
        }
    }

    fn keyed(&self) -> Vec<Keyed> {
        if !self.hops.is_empty() {
            return Keyed::numbered(self.hops.len(), Spot::Slot);
        }
        (0..self.cells.len())
            .map(|cell| Keyed { name: self.number(cell).to_string(), spot: Spot::Cell(cell) })
            .collect()
    }

    fn legend(&self) -> Vec<Legend> {
        match self.hops.len() {
            0 => vec![Keys::Arrows.mean(t!("key-point")), Keys::Enter.mean(t!("key-move"))],
            count => vec![Keys::Numbers(1, count).mean(t!("key-move"))],
        }
    }
}
