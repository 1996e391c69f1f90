//! The cells of an Excel workbook, as text.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Reader, Xls, XlsOptions, Xlsx};
use zip::ZipArchive;

use super::{LARGEST_SHEET_BYTES, MOST_ROWS, Rows, too_large};
use crate::base::text::{Text, t};

/// In all the sheets, counting the empty rows above a filled cell and the empty cells to its left.
const MOST_CELLS: usize = 8_000_000;
const LARGEST_UNPACKED_BYTES: u64 = 512 << 20;
const ZIP: &[u8] = b"PK\x03\x04";
const OLD_EXCEL: &[u8] = b"\xd0\xcf\x11\xe0";

#[derive(Default)]
pub(in crate::teacher::grading) struct Sheet {
    pub name: String,
    /// A formula's cell has the value that was stored with it.
    pub rows: Rows,
    /// By row and column.
    pub formulas: BTreeMap<(usize, usize), String>,
}

#[derive(Clone, Copy)]
pub(crate) struct Extent {
    pub rows: usize,
    /// Filled or not.
    pub cells: usize,
}

/// Whether a workbook of these sheets is within the limits even with every cell filled in.
pub(crate) fn can_be_read_back(bytes: &[u8], sheets: &[Extent]) -> bool {
    let cells: usize = sheets.iter().map(|sheet| sheet.rows + sheet.cells).sum();
    cells <= MOST_CELLS
        && sheets.iter().all(|sheet| sheet.rows <= MOST_ROWS)
        && bytes.len() <= LARGEST_SHEET_BYTES
        && check_unpacked_size(bytes).is_ok()
}

/// Or any other zip, which only reading it can tell.
pub(crate) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(OLD_EXCEL)
}

pub(in crate::teacher::grading) fn workbook_sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Text> {
    if bytes.len() > LARGEST_SHEET_BYTES {
        return Err(too_large());
    }
    if bytes.starts_with(OLD_EXCEL) { old_sheets(bytes) } else { new_sheets(bytes) }
}

/// Whether it has pictures, charts or notes on cells, which are in none of its cells.
pub(in crate::teacher::grading) fn has_attachments(bytes: &[u8]) -> bool {
    const FOLDERS: [&str; 5] = ["xl/comments", "xl/threadedComments", "xl/media/", "xl/charts/", "xl/embeddings/"];
    let Ok(zip) = ZipArchive::new(Cursor::new(bytes)) else { return false };
    let mut entries = (0..zip.len()).filter_map(|index| zip.by_index_data(index).ok());
    entries.any(|entry| entry.size() > 0 && FOLDERS.iter().any(|it| entry.name_raw().starts_with(it.as_bytes())))
}

fn unreadable<Error>(_: Error) -> Text {
    t!("sheet-not-workbook")
}

fn check_unpacked_size(bytes: &[u8]) -> Result<(), Text> {
    let zip = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let sizes = (0..zip.len()).filter_map(|index| Some(zip.by_index_data(index).ok()?.size()));
    if sizes.fold(0, u64::saturating_add) > LARGEST_UNPACKED_BYTES {
        return Err(too_large());
    }
    Ok(())
}

fn new_sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Text> {
    check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let (mut sheets, mut room) = (Vec::new(), MOST_CELLS);
    for name in workbook.sheet_names() {
        let mut sheet = Sheet { name, ..Sheet::default() };
        // A chart has a sheet of its own, with no cells.
        if let Ok(mut cells) = workbook.worksheet_cells_reader(&sheet.name) {
            while let Some(cell) = cells.next_cell_with_formula().map_err(unreadable)? {
                let place = (cell.pos.0 as usize, cell.pos.1 as usize);
                put(&mut sheet.rows, place, cell.value.into(), &mut room)?;
                sheet.formulas.extend(cell.formula.map(|formula| (place, formula)));
            }
        }
        sheets.push(sheet);
    }
    if sheets.is_empty() { Err(unreadable(())) } else { Ok(sheets) }
}

fn old_sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Text> {
    let mut options = XlsOptions::default();
    options.max_cells = MOST_CELLS;
    let mut workbook = Xls::new_with_options(Cursor::new(bytes), options).map_err(unreadable)?;
    let (mut sheets, mut room) = (Vec::new(), MOST_CELLS);
    for name in workbook.sheet_names() {
        let mut sheet = Sheet { name, ..Sheet::default() };
        let range = workbook.worksheet_range(&sheet.name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            put(&mut sheet.rows, (top as usize + row, left as usize + column), value.clone(), &mut room)?;
        }
        let range = workbook.worksheet_formula(&sheet.name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, formula) in range.used_cells() {
            sheet.formulas.insert((top as usize + row, left as usize + column), formula.clone());
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

fn put(rows: &mut Rows, (row, column): (usize, usize), value: Data, room: &mut usize) -> Result<(), Text> {
    let text = match value {
        // A typed 1/2 may become a date, whose number must never pass for points.
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        Data::String(text) => text,
        other => other.to_string(),
    };
    if text.is_empty() {
        return Ok(());
    }
    if row >= MOST_ROWS {
        return Err(too_large());
    }
    if rows.len() <= row {
        *room = room.checked_sub(row + 1 - rows.len()).ok_or_else(too_large)?;
        rows.resize(row + 1, Vec::new());
    }
    if rows[row].len() <= column {
        *room = room.checked_sub(column + 1 - rows[row].len()).ok_or_else(too_large)?;
        rows[row].resize(column + 1, String::new());
    }
    rows[row][column] = text;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_writer_and_the_reader_agree_on_what_is_too_large() {
        for (rows, columns, fits) in
            [(240_001, 7, true), (MOST_ROWS, 1, true), (MOST_ROWS + 1, 1, false), (501, 16_000, false)]
        {
            let mut workbook = rust_xlsxwriter::Workbook::new();
            let sheet = workbook.add_worksheet();
            for row in rows.saturating_sub(501)..rows {
                sheet.write(row as u32, columns as u16 - 1, 1).unwrap();
            }
            let bytes = workbook.save_to_buffer().unwrap();
            assert_eq!(
                can_be_read_back(&bytes, &[Extent { rows, cells: rows * columns }]),
                fits,
                "{rows} by {columns}"
            );
            assert_eq!(workbook_sheets(&bytes).is_ok(), fits, "{rows} by {columns}");
        }
    }
}
