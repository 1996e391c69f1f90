//! A class's results as CSV that Excel and LibreOffice open rightly.

use std::io::{self, Write};

use csv::{QuoteStyle, Terminator, WriterBuilder};

use crate::base::text::{Lang, Text, clean_line};
use crate::teacher::grading::{Gradebook, Paper, Row};

pub(crate) fn write_spreadsheet(book: &Gradebook, lang: Lang, out: &mut dyn Write) -> io::Result<()> {
    // Without a byte order mark Excel doesn't read UTF-8.
    out.write_all("\u{feff}".as_bytes())?;
    let separator = if lang == Lang::Ru { b';' } else { b',' };
    let steps = book.tasks.iter().map(|&at| as_text(&book.course.path(at)));
    let [first, last] = [&["student", "completed", "optimal"][..], &["points", "out_of", "mark", "late"]];
    let header: Vec<String> =
        first.iter().map(|&it| it.into()).chain(steps).chain(last.iter().map(|&it| it.into())).collect();
    write_row(&header, separator, out)?;
    book.rows().into_iter().try_for_each(|row| {
        let mut cells = match row {
            Row::Paper(_, paper) => results(book, paper, lang),
            Row::Missing { name, .. } => vec![as_text(name)],
        };
        cells.resize(header.len(), String::new());
        write_row(&cells, separator, out)
    })
}

fn results(book: &Gradebook, paper: &Paper, lang: Lang) -> Vec<String> {
    let (total, number) = (book.total(paper), |points| Text::from(points).say(lang));
    let mut cells = vec![as_text(&paper.name), paper.completed().to_string(), paper.optimal().to_string()];
    cells.extend(paper.marks.iter().map(|mark| mark.score.grade.code().to_owned()));
    // The file has no place to say that a total is short of some work.
    let known = |text: String| if book.is_held(paper) || book.awaits_points(paper) { String::new() } else { text };
    cells.extend([known(number(total.points)), number(total.out_of), known(as_text(total.mark.unwrap_or("")))]);
    cells.push(if paper.is_late() { "yes" } else { "no" }.to_owned());
    cells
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
