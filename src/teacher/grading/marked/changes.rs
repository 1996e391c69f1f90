//! What a teacher has put in a workbook that is not read back, and that a new one would lack.

use std::collections::HashMap;

use super::{ReadBack, place};
use crate::base::text::{Text, t};
use crate::student::progress::Grade;
use crate::teacher::grading::own_workbook::{Checksum, Written, is_said, marks_header};
use crate::teacher::grading::sheet::{Sheet, cell};

/// Version 1's columns before the steps', on its sheets of marks and of steps.
const MARKS_TOTALS: usize = 6;
const STEPS_TOTALS: usize = 3;

fn added_column(sheet: &Sheet, is_known: impl Fn(&str) -> bool) -> Option<Text> {
    let titles = sheet.rows.first().filter(|titles| titles.iter().any(|title| is_known(title)))?;
    let title = titles.iter().find(|title| !title.trim().is_empty() && !is_known(title))?;
    Some(t!("change-column", sheet = &sheet.name, column = title))
}

pub(super) fn of_sheet(sheet: &Sheet, written: &Written, read_back: &ReadBack) -> Option<Text> {
    let Some(was) = written.sheets.iter().find(|it| it.name == sheet.name) else {
        return Some(t!("change-sheet", sheet = &sheet.name));
    };
    let mut checksum = Checksum::default();
    for (row, cells) in sheet.rows.iter().enumerate() {
        let formulas: Vec<usize> =
            sheet.formulas.range((row, 0)..(row + 1, 0)).map(|(&(_, column), _)| column).collect();
        let is_read_back = read_back.rows.contains(&row);
        for (column, text) in cells.iter().enumerate() {
            if !(formulas.contains(&column) || is_read_back && read_back.columns.contains(&column)) {
                checksum.add(text);
            }
        }
    }
    for (row, column) in sheet.formulas.keys() {
        if !(read_back.rows.contains(row) && read_back.columns.contains(column)) {
            checksum.add_formula();
        }
    }
    let column = || added_column(sheet, |title| was.titles.iter().any(|known| known == title));
    (checksum != was.checksum).then(|| column().unwrap_or(t!("change-cells", sheet = &sheet.name)))
}

/// Version 1 has no record, so it is held against the layout that it had.
pub(super) fn of_first_version(sheets: &[Sheet]) -> Option<Text> {
    let names = [
        t!("report-marks"),
        t!("workbook-open-answers"),
        t!("workbook-steps"),
        t!("workbook-when"),
        t!("report-notes"),
    ];
    if let Some(sheet) = sheets.iter().find(|sheet| !names.iter().any(|name| is_said(&sheet.name, name))) {
        return Some(t!("change-sheet", sheet = &sheet.name));
    }
    let steps_on =
        |name: &Text, totals: usize| named(sheets, name).and_then(|it| it.rows.first()?.get(totals..)).unwrap_or(&[]);
    let (on_marks, on_steps) = (steps_on(&names[0], MARKS_TOTALS), steps_on(&names[2], STEPS_TOTALS));
    let titles = first_titles();
    let is_known = |title: &str| {
        [on_marks, on_steps].iter().all(|all| all.iter().any(|it| it == title))
            || titles.iter().any(|it| is_said(title, it))
    };
    let is_untitled = |sheet: &&Sheet| {
        let is_stray =
            |row: &Vec<String>| (0..row.len()).any(|it| !row[it].is_empty() && cell(&sheet.rows[0], it).is_empty());
        let has_own_formulas = is_said(&sheet.name, &names[0]);
        sheet.rows.iter().any(is_stray) || !has_own_formulas && !sheet.formulas.is_empty()
    };
    let stray = || Some(t!("change-cells", sheet = &sheets.iter().find(is_untitled)?.name));
    let typed =
        || first_typed_over(sheets).and(named(sheets, &names[0])).map(|marks| t!("change-cell", sheet = &marks.name));
    sheets.iter().find_map(|sheet| added_column(sheet, is_known)).or_else(stray).or_else(typed)
}

fn named<'a>(sheets: &'a [Sheet], name: &Text) -> Option<&'a Sheet> {
    sheets.iter().find(|sheet| is_said(&sheet.name, name))
}

fn first_titles() -> [Text; 19] {
    [
        t!("report-student"),
        t!("report-points"),
        t!("report-percent"),
        t!("report-mark"),
        t!("report-waiting"),
        t!("report-notes"),
        t!("report-done"),
        t!("report-optimal"),
        t!("report-first-work"),
        t!("report-last-work"),
        t!("workbook-question"),
        t!("workbook-answer"),
        t!("workbook-out-of"),
        t!("workbook-key"),
        t!("workbook-comment"),
        t!("workbook-sittings"),
        t!("workbook-typed-name"),
        t!("workbook-files"),
        t!("workbook-about"),
    ]
}

/// The first cell of version 1's marks that is not what its step's result earns by default.
pub(super) fn first_typed_over(sheets: &[Sheet]) -> Option<Text> {
    let (marks, steps) = (named(sheets, &t!("report-marks"))?, named(sheets, &t!("workbook-steps"))?);
    let (top, [student, total, percent, mark]) = marks_header(&marks.rows)?;
    let results: HashMap<&str, &Vec<String>> = steps.rows.iter().map(|row| (cell(row, 0), row)).collect();
    let mut shares: HashMap<&str, Option<f64>> = HashMap::new();
    let share = |word: &str| {
        let earning = [(Grade::Optimal, 1.0), (Grade::Solved, 0.5), (Grade::Assisted, 0.25), (Grade::Unsolved, 0.0)];
        earning.into_iter().find(|(grade, _)| is_said(word.trim_end_matches([' ', '!']), &grade.word())).map(|it| it.1)
    };
    for (row, cells) in marks.rows.iter().enumerate().skip(top + 2) {
        for column in (0..cells.len()).filter(|&column| !marks.formulas.contains_key(&(row, column))) {
            let Ok(points) = cell(cells, column).parse::<f64>() else { continue };
            let result = results.get(cell(cells, student)).zip(column.checked_sub(MARKS_TOTALS));
            let word = result.map_or("", |(results, step)| cell(results, STEPS_TOTALS + step));
            let earned = shares
                .entry(word)
                .or_insert_with(|| share(word))
                .zip(cell(&marks.rows[top + 1], column).parse::<f64>().ok());
            let is_total = [total, percent, mark].contains(&column);
            if is_total
                || column >= MARKS_TOTALS && earned.is_none_or(|(share, worth)| (share * worth - points).abs() > 1e-6)
            {
                return Some(place(marks, row, column));
            }
        }
    }
    None
}
