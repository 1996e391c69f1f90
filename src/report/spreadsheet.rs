//! A class's results as CSV that Excel and LibreOffice open rightly.

use std::io::{self, Write};

use csv::{QuoteStyle, Terminator, WriterBuilder};

use crate::grading::Gradebook;
use crate::text::{Lang, clean_line};

pub(crate) fn write_spreadsheet(book: &Gradebook, lang: Lang, out: &mut dyn Write) -> io::Result<()> {
    // Without a byte order mark Excel doesn't read UTF-8.
    out.write_all("\u{feff}".as_bytes())?;
    let separator = if lang == Lang::Ru { b';' } else { b',' };
    let steps = book.tasks.iter().map(|&at| as_text(&book.course.path(at)));
    let header = ["student", "completed", "optimal"].map(String::from).into_iter().chain(steps);
    write_row(&header.collect::<Vec<_>>(), separator, out)?;
    book.papers.iter().try_for_each(|paper| {
        let first = [as_text(&paper.name), paper.completed().to_string(), paper.optimal().to_string()];
        let results = paper.marks.iter().map(|mark| mark.score.grade.code().to_owned());
        write_row(&first.into_iter().chain(results).collect::<Vec<_>>(), separator, out)
    })
}

/// A spreadsheet may split at the other separator too, so a row that holds either is quoted.
fn write_row(cells: &[String], separator: u8, out: &mut dyn Write) -> io::Result<()> {
    let splits = cells.iter().any(|cell| cell.contains([',', ';']));
    let quoting = if splits { QuoteStyle::NonNumeric } else { QuoteStyle::Necessary };
    let mut row =
        WriterBuilder::new().delimiter(separator).terminator(Terminator::CRLF).quote_style(quoting).from_writer(out);
    row.write_record(cells)?;
    row.flush()
}

/// An apostrophe keeps a spreadsheet from running the cell as a formula.
pub(super) fn as_text(words: &str) -> String {
    let words = clean_line(words);
    if words.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        format!("'{words}")
    } else {
        words
    }
}
