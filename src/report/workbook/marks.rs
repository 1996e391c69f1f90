//! The first sheet: each student's total and mark, and beside them the points that these are worked out from.
//!
//! A formula uses its own row, the header, or a look-up by key, so any sheet may be sorted.

use std::collections::HashMap;

use rust_xlsxwriter::{Format, Worksheet, XlsxError, column_number_to_name as letters};
use unicode_width::UnicodeWidthStr;

use super::open;
use super::table::{Looks, Table, Written};
use crate::grading::{Gradebook, OpenAnswer, Paper, Row};
use crate::lesson::Marks;
use crate::report::phrases;
use crate::text::{Lang, Text, t};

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
    /// Of the open answers, by paper and task.
    keys: HashMap<(usize, usize), &'a str>,
    waiting: String,
    open_sheet: String,
}

pub(super) fn sheet(book: &Gradebook, answers: &[OpenAnswer<'_>], lang: Lang) -> Result<Worksheet, XlsxError> {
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
        looks,
        keys: answers.iter().map(|answer| (answer.place, answer.key.as_str())).collect(),
        waiting: t!("workbook-to-mark").say(lang),
        open_sheet: open::name().say(lang),
    };
    sheet.out_of()?;
    let rows = book.rows();
    for (row, &student) in (HEADER_ROWS..).zip(&rows) {
        sheet.table.text(row, 0, student.label(), &sheet.looks.plain)?;
        sheet.table.say(row, NOTES, &phrases::notes(book, student), &sheet.looks.plain)?;
        if let Row::Paper(index, paper) = student {
            sheet.steps(row, index, paper)?;
            sheet.totals(row, paper)?;
        }
    }
    let key = t!("workbook-marks-key", sign = NOT_TRIED, waiting = &sheet.waiting, sheet = &sheet.open_sheet);
    sheet.table.sheet.write_string(HEADER_ROWS + rows.len() as u32 + 1, 0, key.say(lang))?;
    let mut finished = sheet.table.finish(HEADER_ROWS)?;
    for (column, is_empty) in [(MARK, book.course.marks().is_none()), (WAITING, answers.is_empty())] {
        if is_empty {
            finished.set_column_hidden(column)?;
        }
    }
    Ok(finished)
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

    fn steps(&mut self, row: u32, index: usize, paper: &Paper) -> Written {
        for (column, (task, mark)) in (FIRST_STEP..).zip(paper.marks.iter().enumerate()) {
            let (look, points) = (self.looks.of(mark.score.grade), mark.points.map(|points| points.to_f64()));
            match (self.keys.get(&(index, task)), points) {
                (Some(key), _) => {
                    let typed = open::points_of(&self.open_sheet, key);
                    let formula = format!("IF(ISNUMBER({typed}),{typed},{})", quoted(&self.waiting));
                    let value = points.map_or(self.waiting.clone(), |points| points.to_string());
                    self.table.fit(column, self.waiting.width());
                    self.table.formula(row, column, &formula, &value, look)?;
                }
                (None, Some(points)) if mark.tried => self.table.number(row, column, points, look)?,
                (None, _) => self.table.text(row, column, NOT_TRIED, &self.looks.faint)?,
            }
        }
        Ok(())
    }

    fn totals(&mut self, row: u32, paper: &Paper) -> Written {
        let (total, steps) = (self.book.total(paper), self.range(row));
        let [points, percent] = [POINTS, PERCENT].map(|column| format!("{}{}", letters(column), row + 1));
        self.table.formula(row, POINTS, &format!("SUM({steps})"), &total.points.to_f64().to_string(), &self.strong)?;
        // Rounded down, as everywhere else, but only after the error of binary fractions is gone.
        let share = format!("IF({OUT_OF}>0,INT(ROUND(10000*{points}/{OUT_OF},7))/10000,\"\")");
        let value = total.percent.map(|share| ((share.to_percent() * 100.0).round() / 10_000.0).to_string());
        self.table.formula(row, PERCENT, &share, &value.unwrap_or_default(), &self.percent)?;
        if let Some(marks) = self.book.course.marks() {
            self.table.formula(row, MARK, &mark_formula(marks, &percent), total.mark.unwrap_or(""), &self.strong)?;
        }
        let count = format!("COUNTIF({steps},{})", quoted(&self.waiting));
        self.table.formula(row, WAITING, &count, &total.waiting.to_string(), &self.looks.centred)
    }
}

fn mark_formula(marks: &Marks, percent: &str) -> String {
    let mut formula = format!("IF({percent}=\"\",\"\",");
    for (mark, least) in marks.thresholds() {
        // A mark such as 5 is a number, so that the teacher can take averages.
        let is_number = mark.parse::<u16>().is_ok_and(|number| number.to_string() == *mark);
        let shown = if is_number { mark.clone() } else { quoted(&Text::from(mark).say(Lang::En)) };
        formula += &format!("IF(ROUND(100*{percent},2)>={},{shown},", least.to_percent());
    }
    formula + "\"\"" + &")".repeat(1 + marks.thresholds().len())
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}
