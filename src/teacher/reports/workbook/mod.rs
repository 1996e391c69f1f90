//! The class as an Excel workbook, in which the teacher marks the open answers and the totals follow.

mod marks;
mod open;
mod records;
mod table;

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Workbook, Worksheet, XlsxError};

use crate::base::text::{Lang, Text, t};
use crate::teacher::grading::{Extent, Gradebook, Written, can_be_read_back};

/// The same work always makes the same bytes.
pub(crate) fn workbook(book: &Gradebook, lang: Lang) -> Result<Vec<u8>, Text> {
    let (bytes, extents) = write(book, lang).map_err(|error| t!("workbook-failed", reason = error.to_string()))?;
    // Otherwise the points that the teacher typed into it would be lost.
    if can_be_read_back(&bytes, &extents) { Ok(bytes) } else { Err(t!("workbook-too-large")) }
}

fn write(book: &Gradebook, lang: Lang) -> Result<(Vec<u8>, Vec<Extent>), XlsxError> {
    let (mut workbook, answers) = (Workbook::new(), book.open_answers());
    let created = ExcelDateTime::from_ymd(2000, 1, 1)?;
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&created));
    let (marks, rows) = marks::sheet(book, &answers, lang)?;
    let sheets = [marks, open::sheet(book, &answers, lang)?, records::steps(book, lang)?, records::times(book, lang)?];
    let mut written =
        Written { sheets: Vec::new(), steps: book.tasks.iter().map(|&at| book.course.path(at)).collect(), rows };
    let mut extents = Vec::new();
    for finished in sheets.into_iter().chain(records::notes(book, lang)?) {
        workbook.push_worksheet(finished.sheet);
        written.sheets.push(finished.record);
        extents.push(finished.extent);
    }
    let (sheet, extent) = hidden(&written)?;
    workbook.push_worksheet(sheet);
    extents.push(extent);
    Ok((workbook.save_to_buffer()?, extents))
}

fn hidden(written: &Written) -> Result<(Worksheet, Extent), XlsxError> {
    let (mut sheet, mut extent) = (Worksheet::new(), Extent { rows: 0, cells: 0 });
    sheet.set_name(Written::SHEET)?.set_very_hidden(true);
    for (row, cells) in (0..).zip(written.to_rows()) {
        extent.rows += 1;
        extent.cells += cells.len();
        sheet.write_row(row, 0, cells)?;
    }
    Ok((sheet, extent))
}
