//! An answer in several fields: one for each value of a family, or for each of `parts`.

use crate::base::text::{Text, clean_line, t};
use crate::lessons::answer::{Column, Rule};
use crate::lessons::lesson::Ask;
use crate::lessons::markdown::inline;
use crate::student::play::{Manner, Note, Play, RowView, RowsView};
use crate::student::progress::question::Given;

/// A face with all the fields on show at once sends their texts with this between.
const BETWEEN_CELLS: char = '\t';
/// In a draft, where a cell may be empty.
const BETWEEN_SAVED: char = ';';
/// Enough for a whole table that is typed into one field.
const LONGEST_CELL: usize = 190;

/// What has been typed since the last answer.
#[derive(Default)]
pub(in crate::student::play) struct Cells {
    texts: Option<Vec<String>>,
    /// The face moves between the fields itself, so Enter always means that the table is ready.
    is_moved_by_face: bool,
}

impl Play {
    /// Whether the up and down keys move between a table's fields.
    pub(in crate::student::play) fn is_filling_table(&self) -> bool {
        self.has_rows() && self.visit.sheet.is_typing
    }

    pub(in crate::student::play) fn has_rows(&self) -> bool {
        self.question().is_some_and(|question| question.column().is_some()) || self.has_labelled_rows()
    }

    fn has_labelled_rows(&self) -> bool {
        self.question().is_some_and(|question| question.rule == Rule::Parts)
    }

    /// In a test, Enter leaves the table only from its last row.
    pub(in crate::student::play) fn goes_to_next_row(&self) -> bool {
        let is_last = self.rows().is_none_or(|table| table.current + 1 == table.rows.len());
        self.is_filling_table() && !self.visit.sheet.cells.is_moved_by_face && !is_last
    }

    pub(in crate::student::play) fn saved_cells(&self) -> Cells {
        let Some(draft) = self.session.draft().filter(|_| self.has_rows()) else { return Cells::default() };
        let key = self.assignment().key(self.session.at()).filter(|_| !draft.contains(BETWEEN_SAVED));
        let texts = match key.and_then(|key| key.cells(draft)) {
            Some(cells) => cells.into_iter().map(|(text, _)| text).collect(),
            None => draft.split(BETWEEN_SAVED).map(|cell| cell.trim().to_owned()).collect(),
        };
        Cells { texts: Some(texts), is_moved_by_face: false }
    }

    /// What each field holds. A row is marked as wrong until it is changed.
    pub(in crate::student::play) fn rows(&self) -> Option<RowsView> {
        let (assignment, at) = (self.assignment(), self.session.at());
        let is_labelled = self.has_labelled_rows();
        let (heading, titles): (Text, Vec<Text>) = if is_labelled {
            (t!("parts-heading"), assignment.labels(at).iter().map(|label| inline(label).into()).collect())
        } else {
            let (column, family) = (self.question()?.column()?, assignment.asked_family(at)?);
            (family.heading(column), family.values().map(|value| family.title(value)).collect())
        };
        let given = self.session.last_answer().and_then(|answer| assignment.key(at)?.cells(answer)).unwrap_or_default();
        let typed = self.visit.sheet.cells.texts.as_ref();
        let row = |(index, title): (usize, Text)| {
            let given = given.get(index);
            let text = typed.map_or(given.map(|(text, _)| text), |typed| typed.get(index)).cloned().unwrap_or_default();
            let is_wrong = !self.session.is_in_test() && given.is_some_and(|(old, is_right)| !is_right && *old == text);
            RowView { title, text, is_wrong }
        };
        let rows: Vec<RowView> = titles.into_iter().enumerate().map(row).collect();
        let current = self.visit.sheet.pointer.min(rows.len() - 1);
        Some(RowsView { heading, is_labelled, rows, current })
    }

    pub(in crate::student::play) fn type_in_table(&mut self, text: &str) {
        let Some(RowsView { rows, current, .. }) = self.rows() else { return };
        let mut texts: Vec<String> = rows.into_iter().map(|row| row.text).collect();
        let is_whole = text.contains(BETWEEN_CELLS);
        let first = if is_whole { 0 } else { current };
        for (cell, typed) in texts[first..].iter_mut().zip(text.split(BETWEEN_CELLS)) {
            *cell = clean_line(typed).chars().take(LONGEST_CELL).collect();
        }
        let filled = texts.iter().rposition(|text| !text.trim().is_empty()).map_or(0, |last| last + 1);
        // A part that is left empty is still one of the parts.
        let kept = if filled > 0 && self.has_labelled_rows() { texts.len() } else { filled };
        self.session.keep_draft(&self.joined(&texts[..kept], &format!("{BETWEEN_SAVED} ")));
        self.visit.sheet.cells = Cells { texts: Some(texts), is_moved_by_face: is_whole };
        self.visit.sheet.is_typing = true;
    }

    /// Goes on to the next row that needs work, or else gives the table. One field may hold it all.
    pub(in crate::student::play) fn submit_table(&mut self) {
        let Some(RowsView { rows, current, .. }) = self.rows() else { return };
        let is_blank = |row: &RowView| row.text.trim().is_empty();
        let cells = &self.visit.sheet.cells;
        let next = (current + 1..rows.len()).find(|&index| is_blank(&rows[index]) || rows[index].is_wrong);
        let key = self.assignment().key(self.session.at());
        if !self.has_labelled_rows() && key.is_some_and(|key| key.cells(&rows[current].text).is_some()) {
            self.answer(Given::Typed(rows[current].text.clone()));
        } else if let Some(next) = next
            && cells.texts.is_some()
            && !cells.is_moved_by_face
        {
            self.visit.sheet.pointer = next;
        } else if let Some(blank) = rows.iter().position(is_blank) {
            self.visit.sheet.pointer = blank;
            self.reply = vec![Note::warning(t!("row-is-empty", row = rows[blank].title.clone()))];
        } else {
            let texts: Vec<String> = rows.iter().map(|row| row.text.trim().to_owned()).collect();
            self.answer(Given::Typed(self.joined(&texts, if self.has_labelled_rows() { "; " } else { ", " })));
        }
    }

    /// Inside one of `parts`, a comma does as well as the `;` that stands between them.
    fn joined(&self, texts: &[String], between: &str) -> String {
        let inner = if self.has_labelled_rows() { "," } else { ";" };
        Vec::from_iter(texts.iter().map(|text| text.replace(';', inner))).join(between)
    }

    /// After an answer, the fields show it, and the first wrong one is ready to be changed.
    pub(in crate::student::play) fn settle_table(&mut self) {
        self.visit.sheet.cells.texts = None;
        if let Some(table) = self.rows() {
            self.visit.sheet.pointer = table.rows.iter().position(|row| row.is_wrong).unwrap_or(0);
        }
    }

    /// How to write the answer to a question about a family, where the fields don't show it.
    pub(in crate::student::play) fn how_to_answer(&self) -> Option<Text> {
        let (assignment, at) = (self.assignment(), self.session.at());
        if self.has_labelled_rows() && self.setup.manner == Manner::Typing {
            return Some(t!("how-to-type-parts"));
        }
        let (ask, family) = (self.question()?.about.as_ref()?.ask, assignment.asked_family(at)?);
        let (first, last) = family.values().into_inner();
        let mut told = Vec::new();
        match ask {
            Ask::Formula(_) => told.push(t!("how-to-write-formula", name = &family.name)),
            Ask::Find(..) if ask.has_many_answers() => told.push(t!("how-to-list-values")),
            Ask::Find(..) => {}
            Ask::Table(column) => {
                if self.setup.manner == Manner::Typing {
                    told.push(t!("how-to-type-table", name = &family.name, first = first, last = last));
                }
                // Whether any value is impossible is part of the answer, so this is said of every table or of none.
                match column {
                    Column::Winner => told.push(t!("how-to-name-winner")),
                    Column::Optimal if !family.is_game() => told.push(t!("how-to-say-impossible")),
                    Column::Optimal | Column::Ways => {}
                }
            }
        }
        (!told.is_empty()).then(|| Text::join(told, " "))
    }
}
