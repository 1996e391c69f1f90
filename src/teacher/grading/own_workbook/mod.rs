//! How a workbook that fewest wrote is known again, and where its parts are.

mod written;

pub(crate) use written::{Checksum, Written, WrittenRow, WrittenSheet};

use super::sheet::{Rows, Sheet, cell};
use crate::base::text::{Lang, Text, fold, t};

/// A teacher may have put a title above the header.
const TOP_ROWS: usize = 10;

pub(super) fn is_among(sheets: &[Sheet]) -> bool {
    sheets
        .iter()
        .any(|sheet| Written::is_on(sheet) || answers_header(sheet).is_some() || is_sheet_of_marks(&sheet.rows))
}

/// Whether it is a sheet of marks that fewest wrote, and not a teacher's own with the same titles.
pub(super) fn is_sheet_of_marks(rows: &Rows) -> bool {
    let under = |(top, [student, ..]): (usize, [usize; 4])| Some(cell(rows.get(top + 1)?, student));
    marks_header(rows).and_then(under).is_some_and(|text| is_said(text, &t!("report-out-of")))
}

/// Of the marks: its row, and the columns of the student, the points, the percentage and the mark.
pub(super) fn marks_header(rows: &Rows) -> Option<(usize, [usize; 4])> {
    titles_row(rows, |titles| {
        let [student, points, percent, mark] =
            [t!("report-student"), t!("report-points"), t!("report-percent"), t!("report-mark")]
                .map(|it| column(titles, &it));
        Some([student?, points?, percent?, mark?])
    })
}

/// Of the open answers: its row, and the columns of the student, the points and the key.
pub(super) fn answers_header(sheet: &Sheet) -> Option<(usize, [usize; 3])> {
    titles_row(&sheet.rows, |titles| {
        let [student, points, key] =
            [t!("report-student"), t!("report-points"), t!("workbook-key")].map(|title| column(titles, &title));
        Some([student.unwrap_or(0), points?, key?])
    })
}

fn titles_row<T>(rows: &Rows, columns: impl Fn(&[String]) -> Option<T>) -> Option<(usize, T)> {
    rows.iter().take(TOP_ROWS).enumerate().find_map(|(row, titles)| Some((row, columns(titles)?)))
}

pub(super) fn column(titles: &[String], title: &Text) -> Option<usize> {
    let known = [Lang::En, Lang::Ru].map(|lang| fold(&title.say(lang)));
    titles.iter().position(|cell| known.contains(&fold(cell)))
}

/// In either language.
pub(super) fn is_said(text: &str, words: &Text) -> bool {
    column(&[text.to_owned()], words).is_some()
}
