//! Finds a table's header, and in it the columns of names and of a platform's ids.

use super::{Member, name_in};
use crate::grading::inbox::Account;
use crate::grading::names::words_in_order;
use crate::grading::sheet::{Rows, cell};

/// Filled rows that a title and the like may take up.
const MOST_ROWS_ABOVE: usize = 20;
const SURNAME: [&str; 6] = ["surname", "last", "lastname", "family", "фамилия", "ф"];
const GIVEN: [&str; 6] = ["first", "firstname", "given", "forename", "имя", "и"];
const MIDDLE: [&str; 4] = ["middle", "patronymic", "отчество", "о"];
const WHOLE: [&str; 6] = ["full", "fullname", "display", "displayname", "фио", "полное"];
const PERSON: [&str; 7] = ["student", "pupil", "learner", "учени", "учащ", "обучающ", "студент"];
const FILLERS: [&str; 7] = ["name", "names", "and", "of", "the", "s", "legal"];
/// Moodle's worksheet has "Participant 123".
const PARTICIPANT: [&str; 2] = ["participant", "участник"];

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Whole,
    Surname,
    Given,
    Middle,
    /// "Name", which beside a surname is the given name.
    Name,
    /// "Student", which beside a name may be a number.
    Person,
}

pub(super) struct Header {
    pub row: usize,
    pub titles: Vec<String>,
    names: Vec<usize>,
    moodle_id: Option<usize>,
    canvas_id: Option<usize>,
}

impl Header {
    pub fn find(rows: &Rows) -> Option<Self> {
        let width = |row: usize| rows[row].iter().filter(|cell| !cell.trim().is_empty()).count();
        let top = (0..rows.len()).filter(|&row| width(row) > 0).take(MOST_ROWS_ABOVE);
        // A title such as "Students" is narrower than the header under it.
        let row = top.filter(|&row| !name_columns(&rows[row]).is_empty()).max_by_key(|&row| (width(row), !row))?;
        let (titles, below) = (rows[row].clone(), &rows[row + 1..]);
        let names = name_columns(&titles);
        let titled = |column: usize, known: &[&str]| known.contains(&words_in_order(&titles[column]).concat().as_str());
        let moodle_id = (0..titles.len()).find(|&column| {
            titled(column, &["identifier", "идентификатор"])
                || below.iter().take(MOST_ROWS_ABOVE).any(|row| participant(cell(row, column)).is_some())
        });
        // Before the names, "ID" may just count the rows.
        let counts_rows = |column: usize| {
            let filled = below.iter().map(|row| cell(row, column)).filter(|cell| !cell.is_empty());
            column < names[0] && filled.zip(1_u64..).all(|(cell, count)| cell.parse() == Ok(count))
        };
        let canvas_id = (0..titles.len()).find(|&column| titled(column, &["id"]) && !counts_rows(column));
        Some(Self { row, titles, names, moodle_id, canvas_id })
    }

    pub fn identifying(&self) -> Vec<usize> {
        self.names.iter().copied().chain(self.moodle_id).chain(self.canvas_id).collect()
    }

    pub fn members(&self, rows: &Rows) -> Vec<Member> {
        let mut members = Vec::new();
        for (row, cells) in rows.iter().enumerate().skip(self.row + 1) {
            let parts: Vec<&str> = self.names.iter().map(|&column| cell(cells, column)).collect();
            let is_header_again = self.names.iter().all(|&column| cell(cells, column) == cell(&self.titles, column));
            let account = self.account(cells);
            // Canvas indents its own rows, whatever its language.
            let is_canvas_row =
                self.canvas_id.is_some() && account.is_none() && cells.iter().any(|it| it.starts_with("    "));
            if let Some(name) = name_in(&parts.join(" "))
                && !is_header_again
                && !is_canvas_row
            {
                members.push(Member { name, account, row });
            }
        }
        members
    }

    fn account(&self, row: &[String]) -> Option<Account> {
        let moodle = self.moodle_id.map(|column| cell(row, column));
        if let Some(id) = moodle.and_then(|text| participant(text).or(text.parse().ok())) {
            return Some(Account::Moodle(id));
        }
        cell(row, self.canvas_id?).parse().ok().map(Account::Canvas)
    }
}

fn participant(text: &str) -> Option<u64> {
    let text = text.to_lowercase();
    PARTICIPANT.iter().find_map(|word| text.strip_prefix(word))?.trim().parse().ok()
}

/// From left to right, and none if the row is not a header.
fn name_columns(titles: &[String]) -> Vec<usize> {
    let parts: Vec<Option<Part>> = titles.iter().map(|title| part(title)).collect();
    let find = |wanted: Part| parts.iter().position(|&part| part == Some(wanted));
    let given = find(Part::Given).or(find(Part::Name));
    let mut columns: Vec<usize> = match (find(Part::Whole), find(Part::Surname), given) {
        (Some(whole), ..) => vec![whole],
        (None, Some(surname), Some(given)) => [surname, given].into_iter().chain(find(Part::Middle)).collect(),
        (None, surname, given) => find(Part::Name).or(find(Part::Person)).or(surname).or(given).into_iter().collect(),
    };
    columns.sort_unstable();
    columns
}

fn part(title: &str) -> Option<Part> {
    const LONGEST_TITLE: usize = 200;
    if title.len() > LONGEST_TITLE {
        return None;
    }
    // "Name (required)".
    let words = words_in_order(title.split(['(', '[']).next()?);
    let has = |known: &[&str]| words.iter().any(|word| known.contains(&word.as_str()));
    let is_person = |word: &String| PERSON.iter().any(|stem| word.starts_with(stem)) && !is_persons_code(word);
    let is_known = |word: &String| {
        is_person(word) || [&SURNAME[..], &GIVEN, &MIDDLE, &WHOLE, &FILLERS].concat().contains(&word.as_str())
    };
    if !words.iter().all(is_known) || words.concat().chars().count() < 2 {
        return None;
    }
    let is_named = has(&["name", "names"]);
    match (has(&WHOLE), has(&SURNAME), has(&GIVEN), words.iter().any(is_person)) {
        (true, ..) | (_, true, true, _) => Some(Part::Whole),
        (_, true, ..) if has(&["and"]) => Some(Part::Whole),
        (_, true, ..) => Some(Part::Surname),
        (_, _, true, _) => Some(Part::Given),
        _ if has(&MIDDLE) => Some(Part::Middle),
        _ if is_named => Some(Part::Name),
        (.., true) => Some(Part::Person),
        _ => None,
    }
}

/// As in `StudentID`, `student_no` or `student1`.
fn is_persons_code(word: &str) -> bool {
    word.contains(|sign: char| sign.is_ascii_digit())
        || ["id", "no", "number", "email"].iter().any(|end| word.ends_with(end))
}
