//! A list with no header: a name on each line, perhaps numbered or spread over a few cells, or all on one line.

use super::columns::Table;
use super::name::{Name, has_several_names, is_title, is_whole_name, name_words, parted_at_and};
use super::{Member, several_names};
use crate::base::text::{Text, t};
use crate::teacher::grading::sheet::{Rows, cell};

/// A surname, a given name and a patronymic.
const MOST_PARTS: usize = 3;
/// A table wider than this has a header, which must be understood.
const MOST_COLUMNS: usize = 6;
const MOST_TITLE_ROWS: usize = 4;

/// Why a list can't be read.
pub(super) enum Unclear {
    /// This row may be a header, and it may be a student.
    FirstRow(usize),
    Other(Text),
}

impl From<Text> for Unclear {
    fn from(problem: Text) -> Self {
        Self::Other(problem)
    }
}

fn filled(row: &[String]) -> usize {
    row.iter().filter(|cell| !cell.trim().is_empty()).count()
}

pub(super) fn members(rows: &Rows) -> Result<Vec<Member>, Unclear> {
    let mut listed: Vec<usize> = (0..rows.len()).filter(|&row| filled(&rows[row]) > 0).collect();
    let has_name = |row: usize| filled(&rows[row]) > 1 && rows[row].iter().any(|cell| is_whole_name(cell));
    let titles = listed.iter().take_while(|&&row| is_title(&rows[row].join(" ")) && !has_name(row)).count();
    // If they all look like titles, each name just has its class beside it.
    if titles <= MOST_TITLE_ROWS && titles < listed.len() {
        listed.drain(..titles);
    }
    listed.retain(|&row| rows[row].iter().any(|cell| Name::within(cell).is_some()) || filled(&rows[row]) > 1);
    match listed[..] {
        [] => Ok(Vec::new()),
        [row] if names_on_line(&rows[row]).len() > 1 => Ok(one_line(&rows[row], row)?),
        [first, ..] if filled(&rows[first]) > MOST_COLUMNS => Err(t!("class-no-name-column").into()),
        [first, ..] => one_to_a_line(rows, &listed, Table { titles: &[], rows: &rows[first..] }),
    }
}

fn names_on_line(cells: &[String]) -> Vec<&str> {
    // "Class 7B: Ann Lee, Bo Ray".
    let first = cells[0].split_once(':').map_or(&*cells[0], |(_, name)| name);
    let texts = [first].into_iter().chain(cells[1..].iter().map(String::as_str));
    texts.flat_map(parted_at_and).filter(|text| name_words(text).is_some()).collect()
}

fn one_line(cells: &[String], row: usize) -> Result<Vec<Member>, Text> {
    let names = names_on_line(cells);
    let are_each = |fits: fn(usize) -> bool| names.iter().all(|name| name_words(name).is_some_and(fits));
    let member = |text: &str| Some(Member::new(Name::within(text)?, row));
    match names.len() {
        2 if are_each(|words| words == 1) && !has_several_names(&cells.join(" ")) => {
            Ok(Vec::from_iter(member(&joined(&names))))
        }
        _ if are_each(|words| words > 1) => Ok(names.into_iter().filter_map(member).collect()),
        // Single words may as well be the parts of fewer names.
        _ => Err(several_names(&cells.join(","))),
    }
}

fn one_to_a_line(rows: &Rows, listed: &[usize], table: Table<'_>) -> Result<Vec<Member>, Unclear> {
    let most = |column: usize, fits: &dyn Fn(&str) -> bool| {
        2 * listed.iter().filter(|&&row| rows[row].get(column).is_some_and(|cell| fits(cell))).count() > listed.len()
    };
    let is_name = |text: &str| name_words(text).is_some();
    let first = (0..MOST_COLUMNS).find(|&column| most(column, &is_name));
    let is_in = |column: usize, row: usize| Name::within(cell(&rows[row], column)).is_some();
    let first = first.or_else(|| (0..MOST_COLUMNS).find(|&column| listed.iter().any(|&row| is_in(column, row))));
    let Some(first) = first else { return Ok(Vec::new()) };
    let is_whole = most(first, &|text| Name::within(text).is_some_and(|name| name.text.contains(' ')));
    let more = (first + 1..first + MOST_PARTS).take_while(|&column| !is_whole && most(column, &is_name)).count();
    let is_beside = |column: usize| listed.iter().any(|&row| is_in(first, row) && is_in(column, row));
    if (first + more + 1..table.width()).any(|column| table.holds_whole_names(column) && is_beside(column)) {
        return Err(t!("class-names-unclear").into());
    }
    // Only a digit, a whole name or "Lee, Ann" shows that the first row is a student, and not titles in some language.
    let (top, rest) = (&rows[listed[0]], &listed[1..]);
    let is_word = |column: usize| name_words(cell(top, column)) == Some(1) && !top[column].starts_with(' ');
    let is_unlike_rest = || rest.iter().all(|&row| is_whole_name(&rows[row].join(" ")));
    if !rest.is_empty()
        && !top.iter().any(|text| text.contains(|sign: char| sign.is_ascii_digit() || sign == '@'))
        && is_word(first)
        && if more > 0 { is_word(first + 1) } else { filled(top) == 1 && is_unlike_rest() }
    {
        return Err(Unclear::FirstRow(listed[0]));
    }
    let mut members = Vec::new();
    for &row in listed {
        let cells = &rows[row];
        // A line may lack the number that the others begin with.
        let has_words = cell(cells, first).contains(char::is_alphabetic);
        let start = if has_words { Some(first) } else { cells.iter().position(|it| is_name(it)) };
        let Some(start) = start else { continue };
        // "Lee, Ann" was never two cells.
        let is_given =
            |text: &String| text.starts_with(' ') && text.trim().starts_with(char::is_uppercase) && is_name(text);
        let count =
            1 + more.max(usize::from(cells.get(start + 1).is_some_and(is_given) && !is_whole_name(&cells[start])));
        let text = joined(&cells[start..].iter().take(count).map(String::as_str).collect::<Vec<_>>());
        if has_several_names(&text) {
            return Err(several_names(&text).into());
        }
        members.extend(Name::within(&text).map(|name| Member::new(name, row)));
    }
    Ok(members)
}

fn joined(parts: &[&str]) -> String {
    let mut name = parts[0].to_owned();
    for part in &parts[1..] {
        name += if part.starts_with(' ') { "," } else { " " };
        name += part;
    }
    name
}
