//! Tables, with columns that shrink to fit.

use pulldown_cmark::Alignment;

use super::wrap::{width, wrap};
use super::{Row, Run};

const BETWEEN: &str = " │ ";
const BETWEEN_WIDTH: usize = 3;

pub(super) struct Table {
    pub alignments: Vec<Alignment>,
    /// Rows of cells; the first is the head.
    pub cells: Vec<Vec<Row>>,
}

impl Table {
    /// With no room for columns, or none given, each row is a line that a screen reader can follow.
    pub fn rows(&self, room: Option<usize>) -> Vec<Row> {
        let Some(widths) = room.and_then(|room| self.column_widths(room)) else {
            let flat = self.cells.iter().map(|cells| cells.join(&Run::faint(" | ")));
            return flat.flat_map(|row| wrap(&row, room.unwrap_or(usize::MAX))).collect();
        };
        let mut rows = Vec::new();
        for (index, cells) in self.cells.iter().enumerate() {
            let wrapped: Vec<Vec<Row>> = cells.iter().zip(&widths).map(|(cell, &room)| wrap(cell, room)).collect();
            for line in 0..wrapped.iter().map(Vec::len).max().unwrap_or(0) {
                let columns = wrapped.iter().zip(&widths).zip(&self.alignments);
                let padded = columns.map(|((cell, &room), &alignment)| pad(cell.get(line), room, alignment));
                rows.push(padded.collect::<Vec<_>>().join(&Run::faint(BETWEEN)));
            }
            if index == 0 {
                let rules: Vec<String> = widths.iter().map(|&room| "─".repeat(room)).collect();
                rows.push(vec![Run::faint(rules.join("─┼─"))]);
            }
        }
        rows
    }

    fn column_widths(&self, room: usize) -> Option<Vec<usize>> {
        let columns = self.alignments.len();
        let room = room.checked_sub(BETWEEN_WIDTH * columns.saturating_sub(1)).filter(|&room| room >= 2 * columns)?;
        let widest =
            |column: usize| self.cells.iter().filter_map(|cells| cells.get(column)).map(|cell| width(cell)).max();
        let mut widths: Vec<usize> = (0..columns).map(|column| widest(column).unwrap_or(0).min(room)).collect();
        while widths.iter().sum::<usize>() > room {
            *widths.iter_mut().max()? -= 1;
        }
        Some(widths)
    }
}

fn pad(cell: Option<&Row>, room: usize, alignment: Alignment) -> Row {
    let cell = cell.cloned().unwrap_or_default();
    let spare = room.saturating_sub(width(&cell));
    let before = match alignment {
        Alignment::Right => spare,
        Alignment::Center => spare / 2,
        Alignment::Left | Alignment::None => 0,
    };
    [vec![Run::plain(" ".repeat(before))], cell, vec![Run::plain(" ".repeat(spare - before))]].concat()
}
