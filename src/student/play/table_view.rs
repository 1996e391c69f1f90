//! A student's own results in a family, as plain data.

use crate::base::text::{Text, t};
use crate::student::progress::Grade;

pub(crate) struct TableView {
    /// The letter that the values are for.
    pub name: String,
    /// What the results are: "moves", or who wins.
    pub heading: Text,
    pub cells: Vec<Cell>,
    /// The cell that is being played, or pointed at. Beside a question there is none.
    pub chosen: Option<usize>,
}

pub(crate) struct Cell {
    pub value: i64,
    pub found: Option<Found>,
}

/// What the student has found for one value.
pub(crate) struct Found {
    /// A number, or a word or two.
    pub brief: Text,
    /// The same in a phrase.
    pub told: Text,
    pub grade: Grade,
}

impl TableView {
    /// At most `count` cells around the chosen one, each with its index.
    pub fn around(&self, count: usize) -> impl Iterator<Item = (usize, &Cell)> {
        let first = self.chosen.unwrap_or(0).saturating_sub(count / 2).min(self.cells.len().saturating_sub(count));
        self.cells.iter().enumerate().skip(first).take(count)
    }

    /// "n = 3".
    pub fn title(&self, cell: &Cell) -> Text {
        format!("{} = {}", self.name, cell.value).into()
    }

    /// A cell in a sentence.
    pub fn told(&self, cell: &Cell) -> Text {
        t!("table-told", value = self.title(cell), found = cell.told())
    }
}

impl Cell {
    pub fn told(&self) -> Text {
        self.found.as_ref().map_or(t!("table-not-yet"), |found| found.told.clone())
    }
}
