//! The sheets that are only for reading: each step's result, when the work was done, and the notes.

use rust_xlsxwriter::{ExcelDateTime, XlsxError};

use super::table::{Finished, Looks, Paragraphs, Table, WIDEST_COLUMN};
use crate::base::text::{Lang, Text, t};
use crate::student::progress::Grade;
use crate::teacher::grading::{Gradebook, Row};
use crate::teacher::reports::notices::sections;
use crate::teacher::reports::phrases::{self, FLAG};

pub(super) fn steps(book: &Gradebook, lang: Lang) -> Result<Finished, XlsxError> {
    let steps = book.tasks.iter().map(|&at| phrases::step_name(&book.course, at));
    let titles = [t!("report-student"), t!("report-done"), t!("report-optimal")].into_iter().chain(steps);
    let (mut table, looks) = (Table::new(&t!("workbook-steps"), titles, lang)?, Looks::new());
    let (words, untried) = (Grade::ALL.map(|grade| grade.word().say(lang)), t!("report-key-untried").say(lang));
    for (row, student) in (1..).zip(book.rows()) {
        table.text(row, 0, student.label(), &looks.plain)?;
        let Row::Paper(_, paper) = student else { continue };
        table.number(row, 1, paper.completed() as f64, &looks.centred)?;
        table.number(row, 2, paper.optimal() as f64, &looks.centred)?;
        for (column, (&at, mark)) in (3..).zip(book.tasks.iter().zip(&paper.marks)) {
            let grade = mark.score.grade;
            let (word, look) =
                if mark.tried { (&words[grade as usize], looks.of(grade)) } else { (&untried, &looks.faint) };
            match paper.not_counted_at(at).next() {
                Some(_) => table.text(row, column, &format!("{word} {FLAG}"), look)?,
                None => table.text(row, column, word, look)?,
            }
        }
    }
    table.finish(1)
}

pub(super) fn times(book: &Gradebook, lang: Lang) -> Result<Finished, XlsxError> {
    let titles = [
        t!("report-student"),
        t!("report-first-work"),
        t!("report-last-work"),
        t!("workbook-sittings"),
        t!("report-notes"),
        t!("workbook-typed-name"),
        t!("workbook-files"),
    ];
    let (mut table, looks) = (Table::new(&t!("workbook-when"), titles, lang)?, Looks::new());
    let date =
        looks.centred.clone().set_num_format(if lang == Lang::Ru { "dd.mm.yyyy hh:mm" } else { "yyyy-mm-dd hh:mm" });
    for (row, student) in (1..).zip(book.rows()) {
        table.text(row, 0, student.label(), &looks.plain)?;
        table.say(row, 4, &phrases::notes(book, student), &looks.plain)?;
        let Row::Paper(_, paper) = student else { continue };
        table.say(row, 5, &phrases::typed_names(paper), &looks.plain)?;
        table.paragraphs(row, 6, &Paragraphs::new(&paper.files.join("\n"), WIDEST_COLUMN), &looks.wrapped)?;
        let Some(times) = paper.times else { continue };
        table.number(row, 3, times.sittings as f64, &looks.centred)?;
        for (column, moment) in [(1, times.first), (2, times.last)] {
            let Some(at) = book.round.zone.local(moment) else { continue };
            let day = ExcelDateTime::from_ymd(at.year() as u16, at.month() as u8, at.day() as u8)?;
            table.sheet.write_datetime_with_format(
                row,
                column,
                day.and_hms(at.hour() as u16, at.minute() as u8, 0)?,
                &date,
            )?;
            table.checksum.add(&at.date().to_string());
            table.fit(column, "yyyy-mm-dd hh:mm".len());
        }
    }
    table.finish(1)
}

/// None if there is nothing to tell.
pub(super) fn notes(book: &Gradebook, lang: Lang) -> Result<Option<Finished>, XlsxError> {
    let sections = sections(book, lang);
    let notes: Vec<(&Text, &Text)> =
        sections.iter().flat_map(|(heading, items)| items.iter().map(move |item| (heading, &item.text))).collect();
    if notes.is_empty() {
        return Ok(None);
    }
    let titles = [t!("workbook-about"), t!("report-notes")];
    let (mut table, looks) = (Table::new(&t!("report-notes"), titles, lang)?, Looks::new());
    for (row, (heading, item)) in (1..).zip(notes) {
        table.say(row, 0, heading, &looks.plain)?;
        table.paragraphs(row, 1, &Paragraphs::new(&item.say(lang), WIDEST_COLUMN), &looks.wrapped)?;
    }
    table.finish(1).map(Some)
}
