//! Plain tables for the terminal.

use unicode_width::UnicodeWidthStr;

/// Lines with each column padded to its widest cell.
pub(crate) fn columns(rows: &[Vec<String>]) -> Vec<String> {
    let mut widths: Vec<usize> = Vec::new();
    for row in rows {
        widths.resize(widths.len().max(row.len()), 0);
        // A row's last cell may run on without pushing the other rows' columns apart.
        let padded = &row[..row.len().saturating_sub(1)];
        for (cell, width) in padded.iter().zip(&mut widths) {
            *width = cell.width().max(*width);
        }
    }
    let line = |row: &Vec<String>| {
        let cells = row
            .iter()
            .zip(&widths)
            .map(|(cell, width)| format!("{cell}{}  ", " ".repeat(width.saturating_sub(cell.width()))));
        cells.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}
