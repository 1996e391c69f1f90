//! The class as an Excel workbook, in which the teacher marks the open answers and the totals follow.

mod marks;
mod open;
mod records;
mod table;

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Workbook, XlsxError};

use crate::grading::Gradebook;
use crate::text::{Lang, Text, t};

/// The same work always makes the same bytes.
pub(crate) fn workbook(book: &Gradebook, lang: Lang) -> Result<Vec<u8>, Text> {
    write(book, lang).map_err(|error| t!("workbook-failed", reason = error.to_string()))
}

fn write(book: &Gradebook, lang: Lang) -> Result<Vec<u8>, XlsxError> {
    let (mut workbook, answers) = (Workbook::new(), book.open_answers());
    let created = ExcelDateTime::from_ymd(2000, 1, 1)?;
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&created));
    workbook.push_worksheet(marks::sheet(book, &answers, lang)?);
    workbook.push_worksheet(open::sheet(book, &answers, lang)?);
    workbook.push_worksheet(records::steps(book, lang)?);
    workbook.push_worksheet(records::times(book, lang)?);
    if let Some(notes) = records::notes(book, lang)? {
        workbook.push_worksheet(notes);
    }
    workbook.save_to_buffer()
}
