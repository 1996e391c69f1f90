//! The sheet of open answers, with a column for the teacher's points. `grading::TeacherPoints` reads it back.

use std::collections::HashMap;

use rust_xlsxwriter::{Color, DataValidation, FormatBorder, Formula, XlsxError, column_number_to_name as letters};

use super::table::{Finished, Looks, Paragraphs, Table, WIDEST_COLUMN};
use crate::base::text::{Lang, Text, t};
use crate::lessons::lesson::At;
use crate::lessons::markdown;
use crate::teacher::grading::{Gradebook, OpenAnswer, StepScore};
use crate::teacher::reports::phrases;

/// A spreadsheet may turn a typed 1/2 into this text.
pub(super) const HALF: &str = "½";
const QUESTION: u16 = 1;
const ANSWER: u16 = 2;
const POINTS: u16 = 3;
const OUT_OF: u16 = 4;
const KEY: u16 = 5;
const COMMENT: u16 = 6;

pub(super) fn name() -> Text {
    t!("workbook-open-answers")
}

/// A formula for the cell with an answer's points, wherever its row has been moved to.
pub(super) fn points_of(sheet: &str, key: &str) -> String {
    let [points, keys] = [POINTS, KEY].map(|column| format!("'{sheet}'!${0}:${0}", letters(column)));
    format!("INDEX({points},MATCH(\"{key}\",{keys},0))")
}

/// Its name, and as much of its text as will remind the teacher of it.
fn question(book: &Gradebook, at: At, mark: &StepScore, lang: Lang) -> String {
    const LONGEST_TEXT: usize = 110;
    let source = book.course.step(at).text_for(&mark.who()).fill(|_| "…".to_owned());
    let mut text = markdown::plain(&source).join(" ");
    if let Some((end, _)) = text.char_indices().nth(LONGEST_TEXT) {
        text.replace_range(end.., "…");
    }
    let name = phrases::step_name(&book.course, at).say(lang);
    if text.is_empty() { name } else { format!("{name}: {text}") }
}

pub(super) fn sheet(book: &Gradebook, answers: &[OpenAnswer<'_>], lang: Lang) -> Result<Finished, XlsxError> {
    let titles = [
        t!("report-student"),
        t!("workbook-question"),
        t!("workbook-answer"),
        t!("report-points"),
        t!("workbook-out-of"),
        t!("workbook-key"),
        t!("workbook-comment"),
    ];
    let (mut table, looks) = (Table::new(&name(), titles, lang)?, Looks::new());
    // In a cell of the general format, Excel takes 1/2 for a date.
    let [points, comment] = [looks.centred.clone().set_num_format("0.0#"), looks.wrapped.clone()]
        .map(|look| look.set_background_color(Color::RGB(0xfffbe6)).set_border(FormatBorder::Thin));
    let mut questions = HashMap::new();
    table.fit(ANSWER, WIDEST_COLUMN);
    table.fit(POINTS, 8);
    table.fit(COMMENT, WIDEST_COLUMN / 2);
    for (row, answer) in (1..).zip(answers) {
        let mark = &book.papers[answer.place.0].marks[answer.place.1];
        let question = questions
            .entry((answer.at, mark.variant))
            .or_insert_with(|| Paragraphs::new(&question(book, answer.at, mark, lang), WIDEST_COLUMN / 2));
        let remarks = answer.remarks().into_iter().map(|remark| format!("[{}]", remark.say(lang)));
        let words: Vec<String> = [answer.answer.to_owned()].into_iter().chain(remarks).collect();
        table.text(row, 0, answer.student, &looks.plain)?;
        table.paragraphs(row, QUESTION, question, &looks.wrapped)?;
        table.paragraphs(row, ANSWER, &Paragraphs::new(&words.join("\n"), WIDEST_COLUMN), &looks.wrapped)?;
        table.number(row, OUT_OF, answer.out_of.to_f64(), &looks.centred)?;
        table.text(row, KEY, &answer.key, &looks.plain)?;
        let without_teachers = table.checksum;
        match answer.points {
            Some(given) => table.number(row, POINTS, given.to_f64(), &points)?,
            None => _ = table.sheet.write_blank(row, POINTS, &points)?,
        }
        table.paragraphs(row, COMMENT, &Paragraphs::new(answer.comment, WIDEST_COLUMN / 2), &comment)?;
        table.checksum = without_teachers;
    }
    let (mut finished, last) = (table.finish(1)?, answers.len() as u32);
    if answers.is_empty() {
        // It is there all the same, so that any of our workbooks can be given to `--marked`.
        finished.sheet.set_hidden(true);
        return Ok(finished);
    }
    let [typed, most] = [POINTS, OUT_OF].map(|column| format!("${}2", letters(column)));
    let rule = format!("IF(ISNUMBER({typed}),AND({typed}>=0,{typed}<={most}),{typed}=\"{HALF}\")");
    let check = DataValidation::new().allow_custom(Formula::new(rule));
    let check = check.set_error_message(t!("workbook-bad-points").say(lang))?;
    finished.sheet.add_data_validation(1, POINTS, last, POINTS, &check)?;
    // The filter takes in the hidden keys, so that they are sorted with their rows.
    finished.sheet.autofilter(0, 0, last, COMMENT)?.set_column_hidden(KEY)?;
    Ok(finished)
}
