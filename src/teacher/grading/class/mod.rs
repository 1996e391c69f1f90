//! The class list, as a teacher or a platform keeps it.

mod columns;
mod fillable;
mod header;
mod matching;
mod name;
mod plain;
mod platform;
mod short;
mod suggest;
#[cfg(test)]
mod tests;
mod titles;

use std::collections::{HashMap, HashSet};

pub(crate) use columns::NameColumn;
pub(crate) use fillable::Fillable;
use header::{Header, header_row, table, unknown_header_row};
pub(crate) use matching::Register;
use name::Name;
use plain::Unclear;
pub(crate) use platform::Limit;
use platform::Platform;
pub(super) use platform::is_participant;
pub(super) use suggest::Suggester;

use super::account::Account;
use super::names::{Words, distinct_tags};
use super::own_workbook;
use super::sheet::{Delimited, Rows, Sheet, is_workbook, workbook_sheets};
use crate::base::text::{Text, fold, t};

#[derive(Clone)]
pub(crate) struct ClassList {
    pub members: Vec<Member>,
    rows: Rows,
    header: Option<Header>,
    /// None for a workbook.
    form: Option<Delimited>,
}

#[derive(Clone)]
pub(crate) struct Member {
    pub name: String,
    /// The name, with what tells it from a namesake's.
    pub label: String,
    note: String,
    /// The given name and the surname, where each has a column.
    parts: Option<(String, String)>,
    pub(super) account: Option<Account>,
    /// In the file.
    pub row: usize,
    /// Among those that stand side by side.
    pub block: usize,
}

/// Why a file is no class list.
#[derive(Debug)]
pub(crate) struct Unread {
    pub problem: Text,
    /// Where the teacher can settle it by saying which of these have the names.
    pub columns: Vec<NameColumn>,
}

impl ClassList {
    /// `names` are the titles or numbers of the columns of names, if the teacher has chosen them.
    pub fn read(bytes: &[u8], names: &[String]) -> Result<Self, Unread> {
        let unread = |problem| Unread { problem, columns: Vec::new() };
        if !is_workbook(bytes) {
            let read = Delimited::read(bytes, |rows| Some(rows[header_row(rows, names)?].len()));
            return read.map_err(unread).and_then(|(form, rows)| Self::of_rows(rows, Some(form), names));
        }
        let mut sheets = workbook_sheets(bytes).map_err(unread)?;
        if own_workbook::is_among(&sheets) {
            return Err(unread(t!("class-is-marks")));
        }
        let has_header = |sheet: &Sheet| header_row(&sheet.rows, names).is_some();
        let are_any_headed = sheets.iter().any(has_header);
        sheets.retain(|sheet| if are_any_headed { has_header(sheet) } else { !sheet.rows.is_empty() });
        let mut sheets = sheets.into_iter();
        let first = sheets.next().unwrap_or_default();
        let class = Self::of_rows(first.rows, None, names)?;
        // Other sheets may be other terms, but they may as well be other classes.
        let known: HashSet<Words> = class.names().map(Words::of).collect();
        let is_other_class =
            |other: Self| 2 * other.names().filter(|it| known.contains(&Words::of(it))).count() < other.members.len();
        for sheet in sheets {
            if Self::of_rows(sheet.rows, None, names).is_ok_and(is_other_class) {
                return Err(unread(t!("class-several-sheets", first = first.name, other = sheet.name)));
            }
        }
        Ok(class)
    }

    fn of_rows(rows: Rows, form: Option<Delimited>, names: &[String]) -> Result<Self, Unread> {
        if own_workbook::is_sheet_of_marks(&rows) {
            return Err(Unread { problem: t!("class-is-marks"), columns: Vec::new() });
        }
        let row = header_row(&rows, names).or_else(|| unknown_header_row(&rows));
        let read = || {
            let header = (row.is_some() || !names.is_empty()).then(|| Header::read(&rows, row, names)).transpose()?;
            let members = header.as_ref().map_or_else(|| plain::members(&rows), |header| Ok(header.members(&rows)?))?;
            if members.is_empty() { Err(t!("class-empty").into()) } else { Ok((header, members)) }
        };
        let (header, mut members) = read().map_err(|unclear| match unclear {
            Unclear::FirstRow(first) => Unread {
                problem: t!("class-first-row-unclear", row = rows[first].join(", ").trim_end_matches([',', ' '])),
                columns: [Some(first), None].into_iter().flat_map(|header| table(&rows, header).choices()).collect(),
            },
            Unclear::Other(problem @ Text::Message("class-several-names", _)) => {
                Unread { problem, columns: Vec::new() }
            }
            Unclear::Other(problem) => Unread { problem, columns: table(&rows, row).choices() },
        })?;
        label_namesakes(&mut members);
        Ok(Self { members, rows, header, form })
    }

    /// The columns that could hold the names, if there are several.
    pub fn name_columns(&self) -> Vec<NameColumn> {
        let choices = table(&self.rows, self.header.as_ref().and_then(|header| header.row)).choices();
        if choices.len() > 1 { choices } else { Vec::new() }
    }

    /// In the list's order and spelling.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.members.iter().map(|member| member.name.as_str())
    }

    /// The same, with namesakes told apart.
    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.members.iter().map(|member| member.label.as_str())
    }

    fn is_canvas(&self) -> bool {
        self.header.as_ref().is_some_and(|header| matches!(header.platform, Some(Platform::Canvas(_))))
    }

    fn is_anonymous(&self) -> bool {
        self.names().all(|name| platform::participant(name).is_some())
    }
}

impl Member {
    fn new(Name { text, note }: Name, row: usize) -> Self {
        Self { label: text.clone(), name: text, note, parts: None, account: None, row, block: 0 }
    }
}

impl From<Unread> for Text {
    /// With the columns to choose from, and how to choose in the remedy.
    fn from(Unread { problem, columns }: Unread) -> Self {
        const LISTED: usize = 8;
        let Some(example) = columns.first().map(|column| column.name.clone()) else { return problem };
        let each =
            columns.iter().take(LISTED).map(|it| t!("class-column", name = &it.name, cells = it.samples.join("; ")));
        t!("class-choose-columns", problem = problem, columns = Text::join(each, ", "), example = example)
    }
}

/// By the platform's numbers, by the teacher's notes, or else by their order.
fn label_namesakes(members: &mut [Member]) {
    let mut namesakes: HashMap<String, Vec<usize>> = HashMap::new();
    for (place, member) in members.iter().enumerate() {
        namesakes.entry(fold(&member.name)).or_default().push(place);
    }
    for places in namesakes.into_values().filter(|places| places.len() > 1) {
        let tag = |&place: &usize| members[place].account.as_ref().map_or(members[place].note.clone(), Account::tag);
        for (&place, tag) in places.iter().zip(distinct_tags(places.iter().map(tag).collect())) {
            members[place].label = format!("{} ({tag})", members[place].name);
        }
    }
}

fn several_names(cell: &str) -> Text {
    t!("class-several-names", text = cell.trim().chars().take(60).collect::<String>())
}
