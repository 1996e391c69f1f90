//! A puzzle to fill in as it was read, and the rules that the student plays it by.

use std::sync::{Arc, OnceLock};

use super::conditions::Conditions;
use super::frame::Frame;
use super::values::Values;
use crate::base::limits;
use crate::base::text::{Text, t};
use crate::puzzles::board::Face;
use crate::puzzles::kinds::names::Named;
use crate::puzzles::solver::Budget;
use crate::puzzles::solver::filling::{Filling, Problem, Solved, Value, each};

/// Under `find: all`.
pub(super) const MOST_TO_FIND: usize = 100;
/// On a board of pieces, the value of a cell that has one.
pub(super) const PIECE: Value = 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    Any,
    Most,
    Least,
    All,
}

pub(super) struct Setup {
    pub frame: Frame,
    pub values: Values,
    /// By value.
    pub faces: Vec<Face>,
    /// Each cell's values, in the author's order.
    pub palettes: Vec<Vec<Value>>,
    pub piece: Option<Named>,
    /// Under `place` and `items`.
    pub has_pieces: bool,
    pub conditions: Conditions,
    pub aim: Aim,
    pub goal: Text,
    pub problem: Arc<Problem>,
    /// Under `find: all`. The search puts them here, so that the rules know when all are found.
    pub every_filling: OnceLock<Option<Vec<Filling>>>,
}

#[derive(Clone, PartialEq)]
pub(super) struct State {
    /// On a board of pieces, a cell without one has no entry, since it may yet get one.
    pub entries: Vec<Option<Value>>,
    /// Pencil marks, in order.
    pub notes: Vec<(u8, Value)>,
    pub is_right: bool,
    pub found: Arc<[Filling]>,
    /// The last move added to `found`.
    pub has_just_found: bool,
    /// If the last move was `done`: whether it was so.
    pub was_done: Option<bool>,
}

#[derive(Clone, Copy)]
pub(super) enum Move {
    Enter(usize, Value),
    Clear(usize),
    /// Makes a pencil mark, or rubs it out.
    Note(usize, Value),
    Done,
}

impl Setup {
    pub fn is_given(&self, cell: usize) -> bool {
        self.frame.cells[cell].given.is_some()
    }

    pub fn open_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.frame.cells.len()).filter(|&cell| !self.is_given(cell))
    }

    pub fn needs_done(&self) -> bool {
        self.has_pieces || self.aim != Aim::Any
    }

    pub fn start(&self) -> State {
        let entries =
            (0..self.palettes.len()).map(|cell| self.is_given(cell).then(|| self.palettes[cell][0])).collect();
        let found = Arc::default();
        self.judged(State { entries, notes: Vec::new(), is_right: false, found, has_just_found: false, was_done: None })
    }

    /// None while a cell is empty.
    pub fn filling(&self, entries: &[Option<Value>]) -> Option<Filling> {
        entries.iter().map(|entry| entry.or(self.has_pieces.then_some(0))).collect()
    }

    /// The entries that make `filling`.
    pub fn entry(&self, filling: &[Value], cell: usize) -> Option<Value> {
        Some(filling[cell]).filter(|&value| !self.has_pieces || value == PIECE)
    }

    fn judged(&self, mut state: State) -> State {
        let right = self.filling(&state.entries).filter(|filling| self.problem.is_right(filling));
        state.is_right = right.is_some();
        if let Some(new) = right.filter(|filling| self.aim == Aim::All && !state.found.contains(filling)) {
            // A puzzle with more is refused, so only an edited file gets past this.
            if state.found.len() <= MOST_TO_FIND {
                (state.found, state.has_just_found) = (state.found.iter().cloned().chain([new]).collect(), true);
            }
        }
        state
    }

    pub fn every_filling(&self) -> Option<&[Filling]> {
        let search = || {
            let budget = Budget::new(limits::POSITIONS);
            let all = Solved::new(self.problem.clone(), &budget).ok()?.list(MOST_TO_FIND + 1, &budget).ok()?;
            (all.len() <= MOST_TO_FIND).then_some(all)
        };
        self.every_filling.get_or_init(search).as_deref()
    }

    pub fn is_answer(&self, state: &State) -> bool {
        match self.aim {
            Aim::All => {
                !state.found.is_empty() && self.every_filling().is_some_and(|all| all.len() == state.found.len())
            }
            _ => state.is_right,
        }
    }

    pub fn is_goal(&self, state: &State) -> bool {
        if self.needs_done() { state.was_done == Some(true) } else { state.is_right }
    }

    /// As the author counts it, from the solver's.
    pub fn authors_score(&self, score: i64) -> i64 {
        if self.aim == Aim::Least { -score } else { score }
    }

    pub fn apply(&self, before: &State, mv: Move) -> Result<State, Text> {
        let mut state = State { has_just_found: false, was_done: None, ..before.clone() };
        match mv {
            Move::Done if before.was_done.is_some() => return Err(t!("fill-done-again")),
            Move::Done if self.aim == Aim::All && before.found.is_empty() => return Err(t!("fill-find-one-first")),
            Move::Done if self.aim != Aim::All && self.filling(&before.entries).is_none() => {
                return Err(t!("fill-not-full"));
            }
            Move::Done => return Ok(State { was_done: Some(self.is_answer(before)), ..state }),
            Move::Enter(cell, _) | Move::Clear(cell) | Move::Note(cell, _) if self.is_given(cell) => {
                return Err(t!("fill-is-given"));
            }
            Move::Enter(cell, value) => state.entries[cell] = Some(value),
            Move::Clear(cell) if before.entries[cell].is_some() => state.entries[cell] = None,
            Move::Clear(cell) => state.notes.retain(|note| usize::from(note.0) != cell),
            Move::Note(cell, _) if before.entries[cell].is_some() => return Err(t!("fill-note-on-value")),
            Move::Note(cell, value) => match state.notes.binary_search(&(cell as u8, value)) {
                Ok(place) => _ = state.notes.remove(place),
                Err(place) => state.notes.insert(place, (cell as u8, value)),
            },
        }
        Ok(self.judged(state))
    }

    /// Whether one of the conditions can't hold, whatever goes into the empty cells.
    pub fn breaks(&self, instance: usize, entries: &[Option<Value>]) -> bool {
        let (problem, term) = (&self.problem, &self.problem.conditions[instance]);
        let code = |cell: usize| entries[cell].map(|value| problem.values[usize::from(value)]);
        if each(self.conditions.instances[instance].cells).all(|cell| entries[cell].is_some()) {
            return term.value(&|cell| code(cell).unwrap_or(0)).is_none_or(|truth| truth == 0);
        }
        term.interval(&|cell| code(cell).map_or_else(|| problem.ends(&problem.domains[cell]), |it| (it, it))).is_false()
    }

    /// The rules without their wording. It must never change.
    pub fn fingerprint(&self) -> String {
        let mut conditions = Vec::from_iter(self.problem.conditions.iter().map(|term| {
            let mut spelt = String::new();
            term.spell(&mut spelt);
            spelt
        }));
        conditions.sort_unstable();
        conditions.dedup();
        let aim = ["any", "most", "least", "all"][self.aim as usize];
        let mut rules = format!("fill {aim} {}", if self.has_pieces { "pieces" } else { "values" });
        for (cell, domain) in self.frame.cells.iter().zip(&self.problem.domains) {
            let name = cell.named.as_ref().map_or("", |named| &named.key);
            let given = if cell.given.is_some() { "given" } else { "" };
            let codes = Vec::from_iter(domain.iter().map(|&value| self.values.code(value)));
            rules += &format!("\n{} {name} {given} {codes:?}", cell.number);
        }
        rules.extend(self.values.words.iter().flat_map(|word| [" ", &word.key]));
        rules.extend(conditions);
        self.problem.score.iter().for_each(|score| score.spell(&mut rules));
        rules
    }
}
