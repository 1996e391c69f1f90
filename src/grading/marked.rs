//! The points that a teacher has typed into a workbook.

use std::collections::HashMap;

use super::Gradebook;
use super::open::KEY_PREFIX;
use super::sheet::{Rows, TOP_ROWS, cell, is_workbook, workbook_sheets};
use crate::text::{Lang, Text, fold, t};

pub(crate) struct Marked {
    /// Only those that have points.
    rows: Vec<Typed>,
}

struct Typed {
    /// Empty if it has been lost.
    key: String,
    points: String,
    student: String,
    /// The sheet and the cell, in words.
    place: Text,
}

impl Marked {
    /// Rows may have been sorted, and columns moved or added.
    pub fn read(bytes: &[u8]) -> Result<Self, Text> {
        if !is_workbook(bytes) {
            return Err(t!("sheet-not-workbook"));
        }
        let sheets = workbook_sheets(bytes, |top| header(top).is_some())?;
        sheets.iter().find_map(|(name, rows)| Self::on_sheet(name, rows)).ok_or_else(|| t!("marked-no-answers"))
    }

    fn on_sheet(sheet: &str, rows: &Rows) -> Option<Self> {
        let (header, [student, points, key]) = header(rows)?;
        let mut found = Vec::new();
        for (row, cells) in rows.iter().enumerate().skip(header + 1) {
            if !cell(cells, points).is_empty()
                && (cell(cells, key).starts_with(KEY_PREFIX) || !cell(cells, student).is_empty())
            {
                let name = rust_xlsxwriter::row_col_to_cell(row as u32, points as u16);
                let [key, points, student] = [key, points, student].map(|column| cell(cells, column).to_owned());
                found.push(Typed { key, points, student, place: t!("marked-place", sheet = sheet, cell = name) });
            }
        }
        Some(Self { rows: found })
    }

    pub fn has_points(&self) -> bool {
        !self.rows.is_empty()
    }
}

/// Its row, and the columns of the student, the points and the key.
fn header(rows: &Rows) -> Option<(usize, [usize; 3])> {
    rows.iter().take(TOP_ROWS).enumerate().find_map(|(row, cells)| {
        let [student, points, key] =
            [t!("report-student"), t!("report-points"), t!("workbook-key")].map(|title| column(cells, &title));
        Some((row, [student.unwrap_or(0), points?, key?]))
    })
}

fn column(titles: &[String], title: &Text) -> Option<usize> {
    let known = [Lang::En, Lang::Ru].map(|lang| fold(&title.say(lang)));
    titles.iter().position(|cell| known.contains(&fold(cell)))
}

impl Gradebook {
    /// Gives the points, and tells of each that belongs to no answer now. After an error some have been given.
    pub fn take_marked(&mut self, marked: &Marked) -> Result<Vec<Text>, Text> {
        let places: HashMap<String, (usize, usize)> =
            self.open_answers().into_iter().map(|answer| (answer.key, answer.place)).collect();
        let (mut unused, mut given) = (Vec::new(), HashMap::new());
        for Typed { key, points, student, place } in &marked.rows {
            let Some(&answer) = places.get(key) else {
                unused.push(place.clone().then(t!("marked-answer-gone", student = student)));
                continue;
            };
            if given.insert(answer, points).is_some_and(|earlier| earlier != points) {
                return Err(place.clone().then(t!("marked-twice", student = student)));
            }
            self.give_points_at(answer, points).map_err(|problem| place.clone().then(problem))?;
        }
        Ok(unused)
    }
}
