//! What a teacher has typed over on the sheet of marks.

use std::collections::{HashMap, HashSet};

use super::{Entry, ReadBack, Target, place};
use crate::base::text::{Text, t};
use crate::teacher::grading::keys::ANSWER_PREFIX;
use crate::teacher::grading::own_workbook::{Written, is_said, marks_header};
use crate::teacher::grading::sheet::{Sheet, cell};

/// Where each of the steps' columns is now. Steps that have one title are in the order that they were in.
fn step_columns(now: &[String], written: &Written) -> Vec<Option<usize>> {
    let mut columns: HashMap<&str, Vec<usize>> = HashMap::new();
    for (column, title) in now.iter().enumerate().rev() {
        columns.entry(title.trim()).or_default().push(column);
    }
    let all = written.sheets[0].titles.iter().map(|title| columns.get_mut(title.trim()).and_then(Vec::pop));
    all.collect::<Vec<_>>().split_off(written.sheets[0].titles.len() - written.steps.len())
}

fn is_own_formula(formula: &str) -> bool {
    let is_range = |text: &str| text.chars().all(|sign| sign.is_ascii_alphanumeric() || "$:".contains(sign));
    let is_sum = formula.strip_prefix("SUM(").and_then(|rest| rest.strip_suffix(')')).is_some_and(is_range);
    let is_lookup = formula.starts_with("IF(ISNUMBER(INDEX(")
        || formula.starts_with("IF(") && [r#"="","","#, ",INT(ROUND(10000*"].iter().any(|it| formula.contains(it));
    is_sum || is_lookup && formula.ends_with(')')
}

/// `notices` get each row and column that can no longer be found.
pub(super) fn read(sheet: &Sheet, written: &Written, notices: &mut Vec<Text>) -> (Vec<Entry>, ReadBack) {
    let Some((top, [student, total, percent, mark])) = marks_header(&sheet.rows) else { return Default::default() };
    let steps = step_columns(&sheet.rows[top], written);
    let lost_steps = written.steps.iter().zip(&steps).filter(|(_, column)| column.is_none());
    notices.extend(lost_steps.map(|(step, _)| t!("marked-column-gone", sheet = &sheet.name, step = step)));
    let mut unseen: HashMap<&str, _> = written.rows.iter().map(|row| (row.label.as_str(), row)).collect();
    let out_of = sheet.rows.iter().find(|cells| is_said(cell(cells, student), &t!("report-out-of")));
    let out_of = out_of.and_then(|cells| cell(cells, total).parse::<f64>().ok());
    let (mut entries, mut rows) = (Vec::new(), HashSet::new());
    for (row, cells) in sheet.rows.iter().enumerate().skip(top + 1) {
        let Some(was) = unseen.remove(cell(cells, student)) else { continue };
        rows.insert(row);
        let is_typed = |column: usize| match sheet.formulas.get(&(row, column)) {
            Some(formula) => !is_own_formula(formula),
            None => !cell(cells, column).is_empty(),
        };
        let mut take = |column: usize, target: Target| {
            let (text, student) = (cell(cells, column).to_owned(), was.label.clone());
            entries.push(Entry { target, text, student, place: place(sheet, row, column) });
        };
        for ((&column, path), old) in
            steps.iter().zip(&written.steps).zip(was.cells.iter().chain(std::iter::repeat(&String::new())))
        {
            let Some(column) = column.filter(|&column| is_typed(column) && cell(cells, column) != old) else {
                continue;
            };
            match old.starts_with(ANSWER_PREFIX) {
                true if is_said(cell(cells, column), &t!("workbook-to-mark")) => {}
                true => take(column, Target::OverAnswer(old.clone())),
                false => take(column, Target::Step(was.paper.clone(), path.clone())),
            }
        }
        // Where all the formulas have been replaced by their values, a total that is the sum is nobody's decision.
        let is_flattened = !was.paper.is_empty() && !sheet.formulas.contains_key(&(row, percent));
        let sum = || steps.iter().flatten().filter_map(|&column| cell(cells, column).parse::<f64>().ok()).sum::<f64>();
        if is_typed(total)
            && !(is_flattened && cell(cells, total).parse().is_ok_and(|it: f64| (it - sum()).abs() < 1e-6))
        {
            take(total, Target::Total(was.paper.clone()));
        }
        // In a sheet with no formulas left, it is only a value that was not worked out again.
        let share = || Some(cell(cells, total).parse::<f64>().ok()? / out_of?);
        let agrees =
            cell(cells, percent).parse::<f64>().ok().zip(share()).is_some_and(|(own, due)| (own - due).abs() < 2e-4);
        if is_typed(percent) && !agrees && !sheet.formulas.is_empty() {
            take(percent, Target::Percent);
        }
        if is_typed(mark) && !is_flattened {
            take(mark, Target::Mark(was.paper.clone()));
        }
    }
    let lost_rows = written.rows.iter().filter(|row| !row.paper.is_empty() && unseen.contains_key(row.label.as_str()));
    notices.extend(lost_rows.map(|row| t!("marked-row-gone", sheet = &sheet.name, student = &row.label)));
    (entries, ReadBack { rows, columns: steps.into_iter().flatten().chain([total, mark]).collect() })
}
