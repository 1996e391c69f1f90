//! Finds a table's header, and reads the students under it.

use super::Member;
use super::columns::{Block, Table};
use super::name::{Name, has_several_names, is_whole_name};
use super::platform::{Platform, participant};
use super::titles::{Part, is_of_a_group, is_of_something_else, part, puts_surname_first};
use crate::base::text::{Text, clean_line, fold, t};
use crate::teacher::grading::sheet::{Rows, cell};

/// Filled rows that a title and the like may take up.
const MOST_ROWS_ABOVE: usize = 20;

#[derive(Clone)]
pub(super) struct Header {
    /// None where the teacher has numbered the columns of a table that has no titles.
    pub row: Option<usize>,
    pub blocks: Vec<Block>,
    pub platform: Option<Platform>,
}

fn width(row: &[String]) -> usize {
    row.iter().filter(|cell| !cell.trim().is_empty()).count()
}

/// The row that has the titles of the `chosen` columns, or of any columns of names.
pub(super) fn header_row(rows: &Rows, chosen: &[String]) -> Option<usize> {
    let top = || (0..rows.len()).filter(|&row| width(&rows[row]) > 0).take(MOST_ROWS_ABOVE);
    // A title such as "Students" is narrower than the header under it.
    let widest = |is_one: &dyn Fn(&String) -> bool| {
        top().filter(|&row| rows[row].iter().any(is_one)).max_by_key(|&row| (width(&rows[row]), !row))
    };
    let titles: Vec<String> =
        chosen.iter().filter(|it| it.trim().parse::<usize>().is_err()).map(|it| fold(it)).collect();
    // An anonymous worksheet has no column of names.
    let above_participants = || top().find(|&row| participant(cell(&rows[row], 0)).is_some())?.checked_sub(1);
    let names = |title: &String| part(title).is_some_and(|part| part != Part::Middle);
    // A lone "Boys" may be followed by "Girls" further down.
    let of_groups = || top().find(|&row| rows[row].iter().filter(|title| is_of_a_group(title)).count() > 1);
    widest(&|title| titles.contains(&fold(title)))
        .or_else(|| widest(&names))
        .or_else(above_participants)
        .or_else(of_groups)
}

/// A header of which no title is known to be the names': it has other titles, or words where the rest have numbers.
pub(super) fn unknown_header_row(rows: &Rows) -> Option<usize> {
    let most = rows.iter().take(MOST_ROWS_ABOVE).map(|row| width(row)).max().filter(|&most| most > 1)?;
    let row = rows.iter().position(|row| 2 * width(row) > most)?;
    let is_data = |text: &str| text.contains(|sign: char| sign == '@' || sign.is_ascii_digit());
    let below = Table { titles: &[], rows: &rows[row + 1..] };
    // "Week 1", over marks or over nothing yet.
    let heads_marks = |column: usize, title: &str| {
        title.starts_with(char::is_alphabetic)
            && below.rows.iter().all(|it| !cell(it, column).contains(char::is_alphabetic))
    };
    let heads = |(column, title): (usize, &String)| {
        // What stands beside every name, such as "Teacher", is no title, and nor is Ann House.
        let is_title = is_of_something_else(title)
            && !is_whole_name(title)
            && !below.rows.iter().any(|it| cell(it, column) == title);
        is_title || below.mostly(column, is_data) || is_data(title)
    };
    // "Boys" and "Girls".
    let heads_names = |(column, title): (usize, &String)| !is_whole_name(title) && below.mostly(column, is_whole_name);
    let titles = || rows[row].iter().enumerate().filter(|(_, title)| !title.trim().is_empty());
    (!below.rows.is_empty()
        && !titles().any(|(column, title)| is_data(title) && (title.contains('@') || !heads_marks(column, title)))
        && !is_whole_name(cell(&rows[row], 0))
        && (titles().any(heads) || titles().all(heads_names)))
    .then_some(row)
}

pub(super) fn table(rows: &Rows, header: Option<usize>) -> Table<'_> {
    Table { titles: header.map_or(&[], |row| &rows[row]), rows: &rows[header.map_or(0, |row| row + 1)..] }
}

impl Header {
    pub fn read(rows: &Rows, row: Option<usize>, chosen: &[String]) -> Result<Self, Text> {
        let table = table(rows, row);
        let platform = Platform::of(table.titles, table.rows);
        let mut blocks = if chosen.is_empty() { table.by_titles() } else { table.as_chosen(chosen)? };
        match platform {
            Some(Platform::Moodle(column)) if blocks.is_empty() => blocks = vec![vec![(column, Part::Whole)]],
            None if blocks.is_empty() => return Err(t!("class-no-name-column")),
            None if chosen.is_empty() && table.rival(&blocks).is_some() => return Err(t!("class-names-unclear")),
            _ => {}
        }
        Ok(Self { row, blocks, platform })
    }

    /// The columns that say who a row is about.
    pub fn identifying(&self) -> Vec<usize> {
        self.blocks.iter().flatten().map(|&(column, _)| column).chain(self.platform.map(Platform::column)).collect()
    }

    pub fn puts_surname_first(&self, rows: &Rows) -> bool {
        self.row.is_some_and(|row| puts_surname_first(cell(&rows[row], self.blocks[0][0].0)))
    }

    pub fn members(&self, rows: &Rows) -> Result<Vec<Member>, Text> {
        let (mut members, titles) = (Vec::new(), table(rows, self.row).titles);
        for (nth, block) in self.blocks.iter().enumerate() {
            for (row, cells) in rows.iter().enumerate().skip(self.row.map_or(0, |row| row + 1)) {
                let parts: Vec<&str> = block.iter().map(|&(column, _)| cell(cells, column)).collect();
                let (text, account) = (parts.join(" "), self.platform.and_then(|platform| platform.account(cells)));
                // A row that a platform has numbered is a student's, whatever their name looks like.
                let as_it_is = || {
                    let text = if text.trim().is_empty() { cell(cells, self.platform?.column()) } else { text.trim() };
                    account.as_ref().map(|_| Name { text: clean_line(text), note: String::new() })
                };
                let is_header_again = block.iter().all(|&(column, _)| cell(cells, column) == cell(titles, column));
                let Some(name) = Name::in_parts(&parts).or_else(as_it_is).filter(|_| !is_header_again) else {
                    continue;
                };
                if self.platform.is_some_and(|platform| platform.owns(cells, &name.text)) {
                    continue;
                }
                if self.platform.is_none() && has_several_names(&text) {
                    return Err(super::several_names(&text));
                }
                let part = |wanted: Part| {
                    let (column, _) = block.iter().find(|&&(_, part)| part == wanted)?;
                    Some(Name::within(cell(cells, *column))?.text)
                };
                members.push(Member {
                    account,
                    parts: part(Part::Given).zip(part(Part::Surname)),
                    block: nth,
                    ..Member::new(name, row)
                });
            }
        }
        Ok(members)
    }
}
