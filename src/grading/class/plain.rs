//! A list with no header: a name on each line, perhaps numbered, or spread over a few cells.

use super::{Member, name_in};
use crate::grading::names::words_in_order;
use crate::grading::sheet::{Rows, cell};
use crate::text::{Text, t};

/// A surname, a given name and a patronymic.
const MOST_PARTS: usize = 3;
/// A table wider than this has a header, which must be understood.
const MOST_COLUMNS: usize = 6;
const MOST_TITLE_ROWS: usize = 4;
const TITLE_WORDS: [&str; 14] = [
    "class",
    "list",
    "year",
    "form",
    "grade",
    "group",
    "school",
    "register",
    "roster",
    "класс",
    "класса",
    "список",
    "группа",
    "школа",
];

pub(super) fn members(rows: &Rows) -> Result<Vec<Member>, Text> {
    let filled = |row: &Vec<String>| row.iter().filter(|cell| !cell.trim().is_empty()).count();
    let mut listed: Vec<usize> = (0..rows.len()).filter(|&row| filled(&rows[row]) > 0).collect();
    let titles = listed.iter().take_while(|&&row| is_title(&rows[row])).count();
    // If they all look like titles, each name just has its class beside it.
    if titles <= MOST_TITLE_ROWS && titles < listed.len() {
        listed.drain(..titles);
    } else {
        let lone = listed.iter().take_while(|&&row| filled(&rows[row]) == 1).count();
        listed.drain(..if lone < listed.len() { lone } else { 0 });
    }
    if listed.first().is_some_and(|&first| filled(&rows[first]) > MOST_COLUMNS) {
        return Err(t!("class-no-name-column"));
    }
    let most = |column: usize, fits: &dyn Fn(&str) -> bool| {
        2 * listed.iter().filter(|&&row| fits(cell(&rows[row], column))).count() > listed.len()
    };
    let is_single = listed.iter().all(|&row| filled(&rows[row]) == 1);
    let is_name = |text: &str| {
        let is_code = |name: &String| name.contains(|sign: char| sign == '@' || sign.is_ascii_digit());
        name_in(text).is_some_and(|name| is_single || (name.chars().count() > 1 && !is_code(&name)))
    };
    let Some(first) = (0..MOST_COLUMNS).find(|&column| most(column, &is_name)) else { return Ok(Vec::new()) };
    let is_whole = most(first, &|text| name_in(text).is_some_and(|name| name.contains(' ')));
    let more = (first + 1..first + MOST_PARTS).take_while(|&column| !is_whole && most(column, &is_name)).count();
    let member = |&row: &usize| {
        let mut name = cell(&rows[row], first).to_owned();
        for part in rows[row].iter().skip(first + 1).take(more) {
            // "Lee, Ann" was never two cells.
            name += if part.starts_with(' ') { "," } else { " " };
            name += part;
        }
        Some(Member { name: name_in(&name)?, account: None, row })
    };
    Ok(listed.iter().filter_map(member).collect())
}

/// Such as "Class 7B", or "7Б".
fn is_title(row: &[String]) -> bool {
    let line = row.join(" ");
    let words = words_in_order(&line);
    let is_form = |word: &String| word.starts_with(|sign: char| sign.is_ascii_digit()) || word.chars().count() == 1;
    name_in(&line).is_none()
        || words.iter().any(|word| TITLE_WORDS.contains(&word.as_str()))
        || words.iter().all(is_form)
}
