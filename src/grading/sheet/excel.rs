//! The cells of an Excel workbook, as text.

use std::io::Cursor;

use calamine::{Data, Reader, Xls, XlsOptions, Xlsx};
use zip::ZipArchive;

use super::{LARGEST_SHEET_BYTES, MOST_ROWS, Rows, too_large};
use crate::text::{Text, t};

/// Names and points stand well to the left of this.
const MOST_COLUMNS: usize = 40;
/// A teacher may have put a title above the header.
pub(in crate::grading) const TOP_ROWS: usize = 10;
const MOST_SHEETS: usize = 20;
const LARGEST_UNPACKED_BYTES: u64 = 512 << 20;
const ZIP: &[u8] = b"PK\x03\x04";
const OLD_EXCEL: &[u8] = b"\xd0\xcf\x11\xe0";

pub(in crate::grading) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(OLD_EXCEL)
}

/// Each sheet with its name. Of one that `is_wanted` refuses by its [`TOP_ROWS`], the rest may be left unread.
pub(in crate::grading) fn workbook_sheets(
    bytes: &[u8],
    is_wanted: fn(&Rows) -> bool,
) -> Result<Vec<(String, Rows)>, Text> {
    if bytes.len() > LARGEST_SHEET_BYTES {
        return Err(too_large());
    }
    if bytes.starts_with(OLD_EXCEL) { old_sheets(bytes) } else { new_sheets(bytes, is_wanted) }
}

fn unreadable<Error>(_: Error) -> Text {
    t!("sheet-not-workbook")
}

fn new_sheets(bytes: &[u8], is_wanted: fn(&Rows) -> bool) -> Result<Vec<(String, Rows)>, Text> {
    let zip = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let sizes = (0..zip.len()).filter_map(|index| Some(zip.by_index_data(index).ok()?.size()));
    if sizes.fold(0, u64::saturating_add) > LARGEST_UNPACKED_BYTES {
        return Err(too_large());
    }
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut sheets = Vec::new();
    for name in workbook.sheet_names().into_iter().take(MOST_SHEETS) {
        // A chart has a sheet of its own, with no cells.
        let Ok(mut cells) = workbook.worksheet_cells_reader(&name) else { continue };
        let (mut rows, mut is_past_top) = (Rows::new(), false);
        while let Some(cell) = cells.next_cell().map_err(unreadable)? {
            let (row, column) = cell.get_position();
            if !is_past_top && row as usize >= TOP_ROWS {
                if !is_wanted(&rows) {
                    break;
                }
                is_past_top = true;
            }
            put(&mut rows, row as usize, column as usize, &cell.get_value().clone().into())?;
        }
        sheets.push((name, rows));
    }
    if sheets.is_empty() { Err(unreadable(())) } else { Ok(sheets) }
}

fn old_sheets(bytes: &[u8]) -> Result<Vec<(String, Rows)>, Text> {
    let mut options = XlsOptions::default();
    options.max_cells = MOST_ROWS * MOST_COLUMNS;
    let mut workbook = Xls::new_with_options(Cursor::new(bytes), options).map_err(unreadable)?;
    let mut sheets = Vec::new();
    for name in workbook.sheet_names().into_iter().take(MOST_SHEETS) {
        let range = workbook.worksheet_range(&name).map_err(unreadable)?;
        let ((top, left), mut rows) = (range.start().unwrap_or_default(), Rows::new());
        for (row, column, value) in range.used_cells() {
            put(&mut rows, top as usize + row, left as usize + column, value)?;
        }
        sheets.push((name, rows));
    }
    Ok(sheets)
}

fn put(rows: &mut Rows, row: usize, column: usize, value: &Data) -> Result<(), Text> {
    let text = match value {
        // A typed 1/2 becomes a date, whose number must never pass for points.
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        other => other.to_string(),
    };
    if text.is_empty() || column >= MOST_COLUMNS {
        return Ok(());
    }
    if row >= MOST_ROWS {
        return Err(too_large());
    }
    if rows.len() <= row {
        rows.resize(row + 1, Vec::new());
    }
    if rows[row].len() <= column {
        rows[row].resize(column + 1, String::new());
    }
    rows[row][column] = text;
    Ok(())
}
