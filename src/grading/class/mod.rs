//! The class list, as a teacher or a platform keeps it.

mod header;
mod matching;
mod plain;
#[cfg(test)]
mod tests;

use header::Header;
pub(super) use matching::Register;

use super::inbox::Account;
use super::names::words_in_order;
use super::sheet::{Delimited, Rows, cell, is_workbook, workbook_sheets};
use crate::course::Student;
use crate::text::{Text, clean_line, t};

/// Rows that begin so sum a table up, or describe its columns.
const NOT_NAMES: [&str; 12] = [
    "total",
    "totals",
    "subtotal",
    "average",
    "points",
    "итого",
    "итог",
    "всего",
    "среднее",
    "средний",
    "баллы",
    "максимум",
];

pub(crate) struct ClassList {
    pub members: Vec<Member>,
    header: Option<Header>,
    /// None for a workbook.
    text: Option<Delimited>,
    /// Canvas's row for what each column is out of.
    points_possible: Option<usize>,
}

pub(crate) struct Member {
    pub name: String,
    pub(super) account: Option<Account>,
    /// In the file.
    pub row: usize,
}

/// A list that can be written again with a column of points.
pub(crate) struct Fillable<'a> {
    pub text: &'a Delimited,
    pub header_row: usize,
    pub titles: &'a [String],
    /// The columns that say who a row is about.
    pub identifying: Vec<usize>,
    pub points_possible: Option<usize>,
}

impl ClassList {
    pub fn read(bytes: &[u8]) -> Result<Self, Text> {
        let (rows, text) = if is_workbook(bytes) {
            let mut sheets: Vec<Rows> = workbook_sheets(bytes, |_| true)?.into_iter().map(|(_, rows)| rows).collect();
            sheets.retain(|rows| !rows.is_empty());
            let headed = sheets.iter().position(|rows| Header::find(rows).is_some());
            (sheets.into_iter().nth(headed.unwrap_or(0)).unwrap_or_default(), None)
        } else {
            let (text, rows) = Delimited::read(bytes, |rows| Some(Header::find(rows)?.titles.len()))?;
            (rows, Some(text))
        };
        let header = Header::find(&rows);
        let members = match &header {
            Some(header) => header.members(&rows),
            None => plain::members(&rows)?,
        };
        if members.is_empty() {
            return Err(t!("class-empty"));
        }
        let points_possible = rows.iter().position(|row| cell(row, 0).eq_ignore_ascii_case("points possible"));
        Ok(Self { members, header, text, points_possible })
    }

    /// In the list's order and spelling.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.members.iter().map(|member| member.name.as_str())
    }

    pub fn fillable(&self) -> Result<Fillable<'_>, Text> {
        let text = self.text.as_ref().ok_or_else(|| t!("fill-needs-csv"))?;
        let header = self.header.as_ref().ok_or_else(|| t!("fill-needs-header"))?;
        Ok(Fillable {
            text,
            header_row: header.row,
            titles: &header.titles,
            identifying: header.identifying(),
            points_possible: self.points_possible,
        })
    }

    /// The titles of the columns that could take points.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "the teacher's page offers them"))]
    pub fn columns(&self) -> Vec<&str> {
        let Ok(Fillable { titles, identifying, .. }) = self.fillable() else { return Vec::new() };
        let free = (0..titles.len()).filter(|column| !identifying.contains(column));
        free.map(|column| cell(titles, column)).filter(|title| !title.is_empty()).collect()
    }
}

/// The name in a cell or a line, less any number or bullet before it.
fn name_in(text: &str) -> Option<String> {
    let text = clean_line(&text.replace('\r', " ")).split_whitespace().collect::<Vec<_>>().join(" ");
    let numbered = text.trim_start_matches(|sign: char| sign.is_ascii_digit()).strip_prefix(['.', ')', ' ', '-', '•']);
    let name = numbered.unwrap_or(&text).trim_matches([' ', ',', ';']);
    let is_remark = name.starts_with('#')
        || name.contains(':')
        || name.chars().count() > 2 * Student::LONGEST_NAME
        || words_in_order(name).first().is_some_and(|first| NOT_NAMES.contains(&first.as_str()));
    (name.contains(char::is_alphabetic) && !is_remark).then(|| name.to_owned())
}
