//! A teacher's file as rows of text, whether it was saved as text, CSV or a workbook.

mod delimited;
mod excel;

pub(crate) use delimited::Delimited;
pub(crate) use excel::{Extent, can_be_read_back, is_workbook};
pub(super) use excel::{Sheet, has_attachments, workbook_sheets};

use crate::base::text::{Text, t};

pub(crate) const LARGEST_SHEET_BYTES: usize = 64 << 20;
/// Each open answer of each student takes a row.
const MOST_ROWS: usize = 500_000;

/// Rows count from the top of the file, and may have any length.
pub(super) type Rows = Vec<Vec<String>>;

/// Empty past the row's end.
pub(crate) fn cell(row: &[String], column: usize) -> &str {
    row.get(column).map_or("", |cell| cell.trim())
}

fn too_large() -> Text {
    t!("sheet-too-large", size = LARGEST_SHEET_BYTES >> 20, rows = MOST_ROWS)
}
