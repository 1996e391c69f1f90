//! `fill`: a board to fill in so that every condition holds.
//!
//! It is solved by a search over fillings and not over moves, so it is no `Puzzle`, and hides its own types.

mod conditions;
mod formula;
mod frame;
mod groups;
mod handling;
mod hints;
mod letters;
mod look;
mod notation;
mod oracle;
mod read;
mod setup;
#[cfg(test)]
mod tests;
mod values;
mod wording;

use std::sync::Arc;

use oracle::Finisher;
use setup::{Aim, Move, Setup, State};

use super::slots::{Slot, Slots, items_under, keys_in};
use crate::base::diagnostic::Problems;
use crate::base::text::{Text, t};
use crate::base::yaml::Node;
use crate::puzzles::any_puzzle::{
    AnyPuzzle, Counsel, Fault, Fillable, Handling, Ply, Position, Sayings, Solution, Unit, Wording, digest,
};
use crate::puzzles::board::{Board, Spot};
use crate::puzzles::solver::{Budget, Stop};

pub(super) const SLOTS: Slots = Slots {
    keys: &[
        ("grid", Slot::Size),
        ("slots", Slot::Counts),
        ("items", Slot::Counts),
        ("values", Slot::Numbers),
        ("must", Slot::Expression),
        ("most", Slot::Expression),
        ("least", Slot::Expression),
    ],
    own_names,
};

fn own_names(puzzle: &Node) -> Vec<&str> {
    let named = ["slots", "items"].into_iter().flat_map(|key| items_under(puzzle, key));
    named.flat_map(|item| keys_in(item).into_iter().chain(item.scalar())).collect()
}

#[derive(Clone)]
struct Fill {
    setup: Arc<Setup>,
    sayings: Sayings,
    counts_ways: bool,
}

pub(super) fn read(node: &Node, problems: &mut Problems) -> Option<Arc<dyn AnyPuzzle>> {
    Some(Arc::new(Fill {
        setup: Arc::new(read::setup(node, problems)?),
        sayings: Sayings::default(),
        counts_ways: false,
    }))
}

impl AnyPuzzle for Fill {
    fn start(&self) -> Position {
        Position::new(self.setup.start())
    }

    fn is_goal(&self, position: &Position) -> bool {
        self.setup.is_goal(position.state())
    }

    fn same(&self, one: &Position, other: &Position) -> bool {
        one.state::<State>() == other.state()
    }

    fn play(&self, position: &Position, text: &str) -> Result<Ply, Text> {
        let mv = self.setup.parse(position.state(), text)?;
        Ok(Ply {
            text: self.setup.notation(mv),
            cost: 0,
            after: Position::new(self.setup.apply(position.state(), mv)?),
        })
    }

    fn split(&self, line: &str) -> Vec<String> {
        self.setup.split(line)
    }

    fn board(&self, position: &Position) -> Board {
        Board::Blanks(self.setup.blanks(position.state(), None))
    }

    fn word(&self, before: &Position, ply: &Ply) -> Wording {
        self.setup.word(self.setup.parse(before.state(), &ply.text).unwrap_or(Move::Done))
    }

    fn rules(&self) -> Vec<Text> {
        self.sayings.rules.clone().unwrap_or_else(|| self.setup.conditions.rules.clone())
    }

    fn goal(&self) -> Text {
        self.sayings.goal.as_ref().unwrap_or(&self.setup.goal).clone()
    }

    fn saying(&self, sayings: Sayings) -> Arc<dyn AnyPuzzle> {
        Arc::new(Self { sayings, ..self.clone() })
    }

    fn how_to_type(&self) -> Text {
        Text::join(self.setup.values().into_iter().chain([self.setup.how_to_type()]), " ")
    }

    fn unit(&self) -> Unit {
        Unit::Score
    }

    fn fingerprint(&self) -> String {
        digest(&self.setup.fingerprint())
    }

    fn counting_ways(&self) -> Arc<dyn AnyPuzzle> {
        Arc::new(Self { counts_ways: true, ..self.clone() })
    }

    fn counts_ways(&self) -> bool {
        self.counts_ways
    }

    fn solve(&self, budget: &Budget) -> Result<Solution, Stop<Fault>> {
        oracle::solve(&self.setup, self.counts_ways, budget)
    }

    fn handling(&self) -> Option<&dyn Handling> {
        Some(&*self.setup)
    }

    fn filling(&self) -> Option<&dyn Fillable> {
        Some(&*self.setup)
    }

    fn is_note(&self, ply: &Ply) -> bool {
        ply.text.contains('?')
    }

    fn is_refuted(&self, position: &Position) -> bool {
        position.state::<State>().was_done == Some(false)
    }
}

impl Fillable for Setup {
    fn needs_done(&self) -> bool {
        self.needs_done()
    }

    fn values(&self) -> Option<Text> {
        let first = self.open_cells().next().filter(|_| !self.has_pieces)?;
        if self.open_cells().all(|cell| self.palettes[cell] == self.palettes[first]) {
            return Some(t!("fill-values-are", values = self.values_in_words(first)));
        }
        let own = |cell: usize| t!("blanks-cell", cell = self.frame.title(cell), holds = self.values_in_words(cell));
        Some(Text::join(self.open_cells().map(own), " "))
    }

    fn has_score(&self) -> bool {
        self.problem.score.is_some()
    }

    fn wants_all(&self) -> bool {
        self.aim == Aim::All
    }

    fn is_answer(&self, position: &Position) -> bool {
        self.is_answer(position.state())
    }

    fn score(&self, position: &Position) -> Option<i64> {
        Some(self.authors_score(self.problem.score_of(&self.filling(&position.state::<State>().entries)?)?))
    }

    fn shortfall(&self, position: &Position) -> u64 {
        self.score(position).map_or(0, |score| i64::MAX.abs_diff(self.authors_score(score)))
    }

    fn tally(&self, position: &Position) -> Text {
        let state: &State = position.state();
        let filled = self.open_cells().filter(|&cell| state.entries[cell].is_some()).count();
        match self.score(position) {
            Some(score) => Unit::Score.amount(score),
            None if self.aim == Aim::All => t!("fill-tally-found", count = state.found.len()),
            None if self.has_pieces => t!("fill-tally-pieces", count = filled),
            None => t!("fill-tally", filled = filled, cells = self.open_cells().count()),
        }
    }

    fn fault(&self, position: &Position) -> Option<Text> {
        self.fault(position.state())
    }

    fn lack(&self, position: &Position) -> Text {
        self.unmet(position.state()).filter(|_| self.aim != Aim::All).unwrap_or_else(|| t!("fill-hint-more-to-find"))
    }

    fn news(&self, position: &Position) -> Option<Text> {
        let state: &State = position.state();
        let news = if state.has_just_found { t!("fill-new-one") } else { t!("fill-old-one") };
        (self.aim == Aim::All && state.is_right).then_some(news)
    }

    fn entries(&self, position: &Position) -> Option<Vec<String>> {
        let state: &State = position.state();
        let entries = self.open_cells().filter_map(|cell| Some(Move::Enter(cell, state.entries[cell]?)));
        let notes = state.notes.iter().map(|&(cell, value)| Move::Note(cell.into(), value));
        let moves = notes.filter(|_| !state.is_right).chain(entries).chain(state.was_done.map(|_| Move::Done));
        (self.aim != Aim::All).then(|| moves.map(|mv| self.notation(mv)).collect())
    }

    fn outlook(&self, solution: &Solution, position: &Position) -> Text {
        solution
            .oracle()
            .map_or(t!("fill-hint-unknown"), |finisher: &Finisher| self.outlook(finisher, position.state()))
    }

    fn advice(&self, solution: &Solution, position: &Position, order: &[Spot]) -> Counsel {
        let unknown = || Counsel { reason: t!("fill-hint-unknown"), spots: Vec::new(), play: None };
        solution.oracle().map_or_else(unknown, |finisher: &Finisher| self.advice(finisher, position.state(), order))
    }
}
