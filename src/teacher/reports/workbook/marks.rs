//! The first sheet: each student's total and mark, and beside them the points that these are worked out from.
//!
//! A formula uses its own row, the header, or a look-up by key, so any sheet may be sorted.

use std::collections::HashMap;

use rust_xlsxwriter::{Format, XlsxError, column_number_to_name as letters};
use unicode_width::UnicodeWidthStr;

use super::open;
use super::table::{Finished, Looks, Table, Written, storable};
use crate::base::text::{Lang, Text, t};
use crate::lessons::lesson::Scale;
use crate::teacher::grading::{Gradebook, OpenAnswer, Paper, Row, WrittenRow};
use crate::teacher::reports::phrases;

const POINTS: u16 = 1;
const PERCENT: u16 = 2;
const MARK: u16 = 3;
const WAITING: u16 = 4;
const NOTES: u16 = 5;
const FIRST_STEP: u16 = 6;
/// The titles, and what each column is out of.
const HEADER_ROWS: u32 = 2;
const OUT_OF: &str = "$B$2";
const NOT_TRIED: &str = "–";

struct Sheet<'a> {
    table: Table,
    book: &'a Gradebook,
    looks: Looks,
    strong: Format,
    percent: Format,
    typed_over: Format,
    /// Of the open answers, by paper and task.
    keys: HashMap<(usize, usize), &'a str>,
    waiting: String,
    open_sheet: String,
}

pub(super) fn sheet(
    book: &Gradebook,
    answers: &[OpenAnswer<'_>],
    lang: Lang,
) -> Result<(Finished, Vec<WrittenRow>), XlsxError> {
    let totals = [
        t!("report-student"),
        t!("report-points"),
        t!("report-percent"),
        t!("report-mark"),
        t!("report-waiting"),
        t!("report-notes"),
    ];
    let steps = book.tasks.iter().map(|&at| phrases::step_name(&book.course, at));
    let looks = Looks::new();
    let mut sheet = Sheet {
        table: Table::new(&t!("report-marks"), totals.into_iter().chain(steps), lang)?,
        book,
        strong: looks.centred.clone().set_bold(),
        percent: looks.centred.clone().set_num_format("0.00%"),
        typed_over: looks.centred.clone().set_bold().set_italic(),
        looks,
        keys: answers.iter().map(|answer| (answer.place, answer.key.as_str())).collect(),
        waiting: t!("workbook-to-mark").say(lang),
        open_sheet: open::name().say(lang),
    };
    sheet.out_of()?;
    let (rows, mut written) = (book.rows(), Vec::new());
    for (row, &student) in (HEADER_ROWS..).zip(&rows) {
        sheet.table.text(row, 0, student.label(), &sheet.looks.plain)?;
        sheet.table.say(row, NOTES, &phrases::notes(book, student), &sheet.looks.plain)?;
        let mut record = WrittenRow { label: storable(student.label()), paper: String::new(), cells: Vec::new() };
        if let Row::Paper(index, paper) = student {
            let without_points = sheet.table.checksum;
            (record.paper, record.cells) = (paper.key.clone(), sheet.steps(row, index, paper)?);
            sheet.total_and_mark(row, paper)?;
            sheet.table.checksum = without_points;
            sheet.percent_and_waiting(row, paper)?;
        }
        written.push(record);
    }
    let key = t!("workbook-marks-key", sign = NOT_TRIED, waiting = &sheet.waiting, sheet = &sheet.open_sheet);
    sheet.table.checksum.add(&key.say(lang));
    sheet.table.sheet.write_string(HEADER_ROWS + rows.len() as u32 + 1, 0, key.say(lang))?;
    let mut finished = sheet.table.finish(HEADER_ROWS)?;
    for (column, is_empty) in [(MARK, book.course.marks().is_none()), (WAITING, answers.is_empty())] {
        if is_empty {
            finished.sheet.set_column_hidden(column)?;
        }
    }
    Ok((finished, written))
}

impl Sheet<'_> {
    /// The cells of a row's steps.
    fn range(&self, row: u32) -> String {
        let last = FIRST_STEP + (self.book.tasks.len() as u16).saturating_sub(1);
        format!("{}{row}:{}{row}", letters(FIRST_STEP), letters(last), row = row + 1)
    }

    fn out_of(&mut self) -> Written {
        let (course, look) = (&self.book.course, &self.looks.faint);
        self.table.say(1, 0, &t!("report-out-of"), &self.looks.plain)?;
        let sum = format!("SUM({})", self.range(1));
        self.table.formula(1, POINTS, &sum, &course.out_of().to_f64().to_string(), look)?;
        for (column, &at) in (FIRST_STEP..).zip(&self.book.tasks) {
            self.table.number(1, column, course.worth(at).to_f64(), look)?;
        }
        Ok(())
    }

    /// Gives what the record is to hold of each cell.
    fn steps(&mut self, row: u32, index: usize, paper: &Paper) -> Result<Vec<String>, XlsxError> {
        let (mut written, held) = (Vec::new(), self.book.held_tasks(paper));
        for (column, (task, mark)) in (FIRST_STEP..).zip(paper.marks.iter().enumerate()) {
            let (look, points) = (self.looks.of(mark.score.grade), mark.points().map(|points| points.to_f64()));
            let is_held = held.contains(&task);
            written.push(match (self.keys.get(&(index, task)), points) {
                (Some(&key), _) => {
                    let typed = open::points_of(&self.open_sheet, key);
                    // A draft waits for nobody.
                    let blank = if mark.earned.is_some() { "0".to_owned() } else { quoted(&self.waiting) };
                    let formula =
                        format!("IF(ISNUMBER({typed}),{typed},IF(COUNTIF({typed},\"{}\")>0,0.5,{blank}))", open::HALF);
                    let value = points.map_or(self.waiting.clone(), |points| points.to_string());
                    self.table.fit(column, self.waiting.width());
                    self.table.formula(row, column, &formula, &value, look)?;
                    key.to_owned()
                }
                (None, Some(points)) if mark.given.is_some() => {
                    self.table.number(row, column, points, &self.typed_over)?;
                    String::new()
                }
                (None, Some(points)) if mark.tried && !is_held => {
                    self.table.number(row, column, points, look)?;
                    points.to_string()
                }
                (None, _) => {
                    let sign = if is_held { phrases::FLAG } else { NOT_TRIED };
                    self.table.text(row, column, sign, &self.looks.faint)?;
                    sign.to_owned()
                }
            });
        }
        Ok(written)
    }

    fn total_and_mark(&mut self, row: u32, paper: &Paper) -> Written {
        let (total, sum) = (self.book.total(paper), format!("SUM({})", self.range(row)));
        match paper.given_total {
            Some(given) => self.table.number(row, POINTS, given.to_f64(), &self.typed_over)?,
            None => self.table.formula(row, POINTS, &sum, &total.points.to_f64().to_string(), &self.strong)?,
        }
        match (&paper.given_mark, self.book.course.marks()) {
            (Some(given), _) => match as_number(given) {
                Some(number) => self.table.number(row, MARK, number.into(), &self.typed_over),
                None => self.table.text(row, MARK, given, &self.typed_over),
            },
            (None, Some(marks)) => {
                let formula = mark_formula(marks, &format!("{}{}", letters(PERCENT), row + 1));
                self.table.formula(row, MARK, &formula, total.mark.unwrap_or(""), &self.strong)
            }
            (None, None) => Ok(()),
        }
    }

    fn percent_and_waiting(&mut self, row: u32, paper: &Paper) -> Written {
        let (total, steps, points) =
            (self.book.total(paper), self.range(row), format!("{}{}", letters(POINTS), row + 1));
        // Rounded down, as everywhere else, but only after the error of binary fractions is gone.
        let share = format!("IF({OUT_OF}>0,INT(ROUND(10000*{points}/{OUT_OF},7))/10000,\"\")");
        let value = total.percent.map(|share| ((share.to_percent() * 100.0).round() / 10_000.0).to_string());
        self.table.formula(row, PERCENT, &share, &value.unwrap_or_default(), &self.percent)?;
        let count = format!("COUNTIF({steps},{})", quoted(&self.waiting));
        self.table.formula(row, WAITING, &count, &total.waiting.to_string(), &self.looks.centred)
    }
}

fn mark_formula(marks: &Scale, percent: &str) -> String {
    let mut formula = format!("IF({percent}=\"\",\"\",");
    for (mark, least) in marks.thresholds() {
        let shown = if as_number(mark).is_some() { mark.clone() } else { quoted(&Text::from(mark).say(Lang::En)) };
        formula += &format!("IF(ROUND(100*{percent},2)>={},{shown},", least.to_percent());
    }
    formula + "\"\"" + &")".repeat(1 + marks.thresholds().len())
}

/// A mark such as 5 is a number, so that the teacher can take averages.
fn as_number(mark: &str) -> Option<u16> {
    mark.parse::<u16>().ok().filter(|number| number.to_string() == mark)
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}
