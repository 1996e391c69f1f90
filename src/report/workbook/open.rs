//! The sheet of open answers, with a column for the teacher's points. `grading::Marked` reads it back.

use std::collections::HashMap;

use rust_xlsxwriter::{
    Color, DataValidation, DataValidationRule, FormatBorder, Formula, Worksheet, XlsxError,
    column_number_to_name as letters,
};

use super::table::{Looks, Paragraphs, Table, WIDEST_COLUMN};
use crate::grading::{Gradebook, Mark, OpenAnswer};
use crate::lesson::At;
use crate::markdown;
use crate::report::phrases;
use crate::text::{Lang, Text, t};

const QUESTION: u16 = 1;
const ANSWER: u16 = 2;
const POINTS: u16 = 3;
const OUT_OF: u16 = 4;
const KEY: u16 = 5;

pub(super) fn name() -> Text {
    t!("workbook-open-answers")
}

/// A formula for the cell with an answer's points, wherever its row has been moved to.
pub(super) fn points_of(sheet: &str, key: &str) -> String {
    let [points, keys] = [POINTS, KEY].map(|column| format!("'{sheet}'!${0}:${0}", letters(column)));
    format!("INDEX({points},MATCH(\"{key}\",{keys},0))")
}

/// Its name, and as much of its text as will remind the teacher of it.
fn question(book: &Gradebook, at: At, mark: &Mark, lang: Lang) -> String {
    const LONGEST_TEXT: usize = 110;
    let source = book.course.step(at).text_for(&mark.who()).fill(|_| "…".to_owned());
    let mut text = markdown::plain(&source).join(" ");
    if let Some((end, _)) = text.char_indices().nth(LONGEST_TEXT) {
        text.replace_range(end.., "…");
    }
    let name = phrases::step_name(&book.course, at).say(lang);
    if text.is_empty() { name } else { format!("{name}: {text}") }
}

pub(super) fn sheet(book: &Gradebook, answers: &[OpenAnswer<'_>], lang: Lang) -> Result<Worksheet, XlsxError> {
    let titles = [
        t!("report-student"),
        t!("workbook-question"),
        t!("workbook-answer"),
        t!("report-points"),
        t!("workbook-out-of"),
        t!("workbook-key"),
    ];
    let (mut table, looks) = (Table::new(&name(), titles, lang)?, Looks::new());
    let blank = looks.centred.clone().set_background_color(Color::RGB(0xfffbe6)).set_border(FormatBorder::Thin);
    let mut questions = HashMap::new();
    table.fit(ANSWER, WIDEST_COLUMN);
    table.fit(POINTS, 8);
    for (row, answer) in (1..).zip(answers) {
        let mark = &book.papers[answer.place.0].marks[answer.place.1];
        let question = questions
            .entry((answer.at, mark.variant))
            .or_insert_with(|| Paragraphs::new(&question(book, answer.at, mark, lang), WIDEST_COLUMN / 2));
        let others = answer.others.iter().map(|other| t!("report-other-answer", answer = &**other).say(lang));
        let words: Vec<String> = [answer.answer.to_owned()].into_iter().chain(others).collect();
        table.text(row, 0, answer.student, &looks.plain)?;
        table.paragraphs(row, QUESTION, question, &looks.wrapped)?;
        table.paragraphs(row, ANSWER, &Paragraphs::new(&words.join("\n"), WIDEST_COLUMN), &looks.wrapped)?;
        match answer.points {
            Some(points) => table.number(row, POINTS, points.to_f64(), &blank)?,
            None => _ = table.sheet.write_blank(row, POINTS, &blank)?,
        }
        table.number(row, OUT_OF, answer.out_of.to_f64(), &looks.centred)?;
        table.text(row, KEY, &answer.key, &looks.plain)?;
    }
    let (mut sheet, last) = (table.finish(1)?, answers.len() as u32);
    if answers.is_empty() {
        // It is there all the same, so that any of our workbooks can be given to `--marked`.
        sheet.set_hidden(true);
        return Ok(sheet);
    }
    let range = DataValidationRule::Between(Formula::new("0"), Formula::new(format!("${}2", letters(OUT_OF))));
    let check = DataValidation::new().allow_decimal_number_formula(range);
    sheet.add_data_validation(
        1,
        POINTS,
        last,
        POINTS,
        &check.set_error_message(t!("workbook-bad-points").say(lang))?,
    )?;
    // The filter takes in the hidden keys, so that they are sorted with their rows.
    sheet.autofilter(0, 0, last, KEY)?.set_column_hidden(KEY)?;
    Ok(sheet)
}
