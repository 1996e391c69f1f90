//! Exploring a family: picking a value, and the table in which the student's own results gather.

use super::sorts::style_of;
use super::{Cell, Found, Mode, Note, Play, TableView};
use crate::base::text::{Text, t};
use crate::lessons::lesson::{At, Family};
use crate::puzzles::any_puzzle::{AnyPuzzle, Player};
use crate::student::progress::{Grade, PuzzleOutcome};

/// The whole table, while the student picks a value from it.
pub(super) struct Picker {
    /// Among the family's values, from 0.
    pointer: usize,
    /// The digits pressed so far, which are the start of a value.
    typed: String,
}

impl Picker {
    pub fn jump(&mut self, by: isize, family: &Family) {
        self.pointer = self.pointer.saturating_add_signed(by).min(family.values().count() - 1);
        self.typed.clear();
    }

    /// Goes to the first value that begins with what has been typed, or else with this key alone.
    pub fn key(&mut self, key: char, family: &Family) {
        for typed in [format!("{}{key}", self.typed), key.to_string()] {
            let is_it = |value: i64| value.to_string() == typed;
            let begins_so = |value: i64| value.to_string().starts_with(&typed);
            if let Some(pointer) = family.values().position(is_it).or_else(|| family.values().position(begins_so)) {
                (self.pointer, self.typed) = (pointer, typed);
                return;
            }
        }
    }

    pub fn pointer(&self) -> usize {
        self.pointer
    }
}

impl Play {
    pub(super) fn family(&self) -> Option<&Family> {
        self.session.step().family()
    }

    pub fn is_at_family(&self) -> bool {
        self.family().is_some()
    }

    /// The value so far from the one on show, if the family has it.
    pub(super) fn value_beside(&self, by: i64) -> Result<i64, Text> {
        let value = self.session.value().ok_or_else(|| t!("no-values-here"))?;
        self.in_family(value.saturating_add(by))
    }

    fn in_family(&self, value: i64) -> Result<i64, Text> {
        let family = self.family().ok_or_else(|| t!("no-values-here"))?;
        let (first, last) = family.values().into_inner();
        if (first..=last).contains(&value) {
            Ok(value)
        } else {
            Err(t!("no-such-value", name = &family.name, first = first, last = last))
        }
    }

    pub(super) fn pick_value(&mut self, value: i64) -> Result<(), Text> {
        self.session.pick_value(self.in_family(value)?);
        self.visit = Default::default();
        if !self.is_on_step() {
            self.show(Mode::Step);
        }
        if let Some(family) = self.family() {
            self.tell(t!("line-value", value = format!("{} = {value}", family.name)));
        }
        self.moved(None);
        Ok(())
    }

    pub(super) fn pick_cell(&mut self, index: usize) -> Result<(), Text> {
        match self.family().and_then(|family| family.values().nth(index)) {
            Some(value) => self.pick_value(value),
            None => Ok(()),
        }
    }

    pub(super) fn open_table(&mut self) {
        self.show(Mode::Table(Picker { pointer: self.cell_on_show().unwrap_or(0), typed: String::new() }));
    }

    fn cell_on_show(&self) -> Option<usize> {
        let shown = self.session.value()?;
        self.family()?.values().position(|value| value == shown)
    }

    /// In a family every value; beside a question about one, the values that the student has a result for.
    pub(super) fn own_table(&self) -> Option<TableView> {
        let here = self.session.at();
        if self.family().is_some() {
            return Some(TableView { chosen: self.cell_on_show(), ..self.table_of(here)? });
        }
        let mut table = self.table_of(At { step: self.assignment().question(here)?.family()?, ..here })?;
        table.cells.retain(|cell| cell.found.is_some());
        (!table.cells.is_empty()).then_some(table)
    }

    fn table_of(&self, at: At) -> Option<TableView> {
        let record = self.record();
        let (family, puzzle) = (record.assignment.step(at).family()?, &record.assignment.variant(at)?.puzzle);
        let is_test = self.session.is_in_test();
        let mut cells: Vec<Cell> = family.values().map(|value| Cell { value, found: None }).collect();
        for (value, work) in record.explored(at) {
            if let (Some(work), Ok(index)) = (work.puzzle(), cells.binary_search_by_key(&value, |cell| cell.value)) {
                cells[index].found =
                    found(&work.outcome(&record.assignment.with_value(at, value), at), &**puzzle, is_test);
            }
        }
        Some(TableView { name: family.name.clone(), heading: style_of(puzzle).table_heading(), cells, chosen: None })
    }

    /// The result of the value on show, for a student who can't see it go into the table.
    pub(super) fn tell_finding(&self) -> Option<Note> {
        let table = self.own_table()?;
        let cell = &table.cells[table.chosen?];
        cell.found.is_some().then(|| Note::plain(t!("table-noted", told = table.told(cell))))
    }
}

/// In a test a finish has no sign of how good it is, and a claim is left out, since it may be wrong.
fn found(outcome: &PuzzleOutcome<'_>, puzzle: &dyn AnyPuzzle, is_test: bool) -> Option<Found> {
    let grade = if is_test { Grade::Submitted } else { outcome.grade };
    let Some(best) = outcome.best.filter(|best| !best.never_ends) else {
        let is_proved = outcome.grade.is_done() && !is_test;
        return is_proved.then(|| Found { brief: t!("table-impossible"), told: t!("table-impossible-told"), grade });
    };
    let (brief, told) = match best.first() {
        Some(first) => {
            let side = if first == Player::Student { "first" } else { "second" };
            (t!("table-won", side = side), t!("table-won-told", side = side))
        }
        None if puzzle.filling().is_some() => match best.figure() {
            Some(score) => (score.into(), puzzle.unit().amount(score)),
            None => (t!("table-filled"), t!("table-filled")),
        },
        None if grade == Grade::Optimal => {
            (best.used().into(), t!("table-fewest", used = puzzle.unit().amount(best.used())))
        }
        None => (best.used().into(), puzzle.unit().amount(best.used())),
    };
    Some(Found { brief, told, grade })
}
