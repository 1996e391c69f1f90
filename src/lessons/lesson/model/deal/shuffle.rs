//! `start: shuffled`: a grid that begins with its goal's pieces in another order.

use std::sync::Arc;

use super::super::terms::{DealtValue, DealtValues};
use super::draw::Chance;
use super::{Dealer, Known};
use crate::base::diagnostic::{Problems, Span};
use crate::base::order::Order;
use crate::base::text::{fold, t};
use crate::base::yaml::{Node, Value};
use crate::lessons::lesson::model::Written;
use crate::puzzles::any_puzzle::{Ply, Position, Summary, Twin};
use crate::puzzles::kinds;
use crate::puzzles::puzzle::Cost;

/// The grid's key, and the name that its picture is stored under.
pub(super) const START: &str = "start";
/// Shuffles that are tried for one that can be solved.
const MOST_STARTS: usize = 50;
const WANDERING_MOVES: u64 = 40;
const SCRAMBLING_MOVES: u64 = 401;

/// The goal's cells, row by row.
pub(crate) struct Shuffle(Vec<Vec<String>>);

/// One solved shuffle. It knows how far all the positions that it can reach are from the goal, so a start at some
/// distance is found by a walk, and needs no search of its own.
pub(super) struct Maze(Arc<Twin>);

impl Known {
    /// The solved shuffle that goes with these values, if there is one yet.
    pub fn twin(&self, values: &DealtValues) -> Option<Arc<Twin>> {
        let mut others = values.clone();
        others.0.remove(START)?;
        Some(self.mazes.get(&others)?.as_ref()?.0.clone())
    }
}

pub(super) fn set_start(puzzle: &mut Node, picture: &str) {
    if let Value::Map(entries) = &mut puzzle.value {
        for entry in entries.iter_mut().filter(|entry| fold(&entry.key) == START) {
            entry.node = Node { value: Value::Scalar(picture.to_owned()), span: 0..0 };
        }
    }
}

fn picture(rows: &[Vec<String>]) -> String {
    Vec::from_iter(rows.iter().map(|row| row.join(" "))).join(" / ")
}

impl Shuffle {
    /// Where `start: shuffled` stands, if the puzzle has it.
    pub fn asked_in(written: &Written) -> Option<&Span> {
        let start = written.node.raw_entries().iter().find(|entry| fold(&entry.key) == START)?;
        (written.kind == "grid" && start.node.is_word("shuffled")).then_some(&start.node.span)
    }

    pub fn read(written: &Written, span: &Span, problems: &mut Problems) -> Option<Self> {
        let errors = problems.errors();
        match kinds::goal_rows(&written.node, problems) {
            Some(rows) if rows.iter().flatten().all(|cell| cell != "?") => Some(Self(rows)),
            _ if problems.errors() > errors => None,
            _ => problems.fail(span, t!("shuffled-needs-goal")),
        }
    }

    /// `values`, with the goal itself for a start.
    pub fn unshuffled(&self, values: DealtValues) -> DealtValues {
        with_start(values, picture(&self.0))
    }

    /// Walls stay where they are.
    fn mixed(&self, chance: &mut Chance) -> String {
        let mut loose = Vec::from_iter(self.0.iter().flatten().filter(|cell| *cell != "#").cloned());
        let mut take = |cell: &String| match cell.as_str() {
            "#" => cell.clone(),
            _ => loose.swap_remove(chance.below(loose.len() as u64) as usize),
        };
        picture(&Vec::from_iter(self.0.iter().map(|row| row.iter().map(&mut take).collect())))
    }

    /// Whether `start` has the goal's shape, walls and pieces.
    pub(super) fn gives(&self, start: &str) -> bool {
        let parts = |picture: &str| {
            let mut cells =
                Vec::from_iter(picture.split(' ').map(|cell| if cell == "_" { "." } else { cell }.to_owned()));
            let fixed = Vec::from_iter(cells.iter().map(|cell| ["#", "/"].iter().position(|sign| sign == cell)));
            cells.order();
            (fixed, cells)
        };
        parts(start) == parts(&picture(&self.0))
    }
}

fn with_start(mut values: DealtValues, picture: String) -> DealtValues {
    values.0.insert(START.to_owned(), DealtValue::Word(picture));
    values
}

impl Dealer {
    /// `values`, with a start if the step shuffles one. Its numbers come with it where they are known.
    pub(super) fn shuffled(
        &self,
        known: &mut Known,
        values: DealtValues,
        chance: &mut Chance,
    ) -> (DealtValues, Option<Summary>) {
        let Some(shuffle) = &self.shuffle else { return (values, None) };
        let goes_by_distance = self.terms.figures().iter().all(|figure| *figure == "optimal")
            && self.written.as_ref().is_some_and(|written| written.last_move.is_none());
        let maze =
            goes_by_distance.then(|| known.mazes.entry(values.clone()).or_insert_with(|| self.maze(shuffle, &values)));
        let walked =
            maze.and_then(|maze| maze.as_ref()?.walk(chance, &|summary| self.terms.allows(&values, Some(summary))));
        match walked.filter(|(start, _)| shuffle.gives(start)) {
            Some((start, summary)) => (with_start(values, start), Some(summary)),
            None => (with_start(values, shuffle.mixed(chance)), None),
        }
    }

    /// The goal after many moves. If moves can be undone, that is sure to be solvable, as half of all shuffles of tiles are not.
    fn scrambled(&self, shuffle: &Shuffle, values: &DealtValues, chance: &mut Chance) -> Option<String> {
        let puzzle = self.read(&shuffle.unshuffled(values.clone())).ok()?.puzzle;
        let goal = puzzle.position_on(&puzzle.board(&puzzle.start()))?;
        let far = (0..SCRAMBLING_MOVES).try_fold(goal, |here, _| Some(chance.pick(puzzle.moves(&here))?.after))?;
        Some(puzzle.board(&far).brief()).filter(|start| shuffle.gives(start))
    }

    fn maze(&self, shuffle: &Shuffle, values: &DealtValues) -> Option<Maze> {
        let mut chance = Chance::seeded(START);
        let mut scrambled = self.scrambled(shuffle, values, &mut chance);
        for _ in 0..MOST_STARTS {
            let start = scrambled.take().unwrap_or_else(|| shuffle.mixed(&mut chance));
            let Ok(variant) = self.read(&with_start(values.clone(), start)) else { continue };
            let solution = self.solve(&variant).ok()?;
            if solution.summary.optimal.is_some_and(|optimal| optimal > 0) {
                return Some(Maze(Arc::new(Twin { puzzle: variant.puzzle, solution })));
            }
        }
        None
    }
}

impl Maze {
    /// Wanders, and then makes for the goal. Gives a position of that way which `is_wanted`, or else any of them.
    fn walk(&self, chance: &mut Chance, is_wanted: &dyn Fn(Summary) -> bool) -> Option<(String, Summary)> {
        let onward = |position: &Position| {
            let distance = |ply: Ply| Some((self.0.solution.remaining(&ply.after).filter(|&it| it > 0)?, ply.after));
            Vec::from_iter(self.0.puzzle.moves(position).into_iter().filter_map(distance))
        };
        let mut here = (self.0.solution.summary.optimal?, self.0.puzzle.start());
        for _ in 0..WANDERING_MOVES + chance.below(WANDERING_MOVES) {
            here = chance.pick(onward(&here.1)).unwrap_or(here);
        }
        let nearer = |(distance, position): &(Cost, Position)| {
            chance.pick(onward(position).into_iter().filter(|next| next.0 < *distance).collect())
        };
        let way = Vec::from_iter(std::iter::successors(Some(here), nearer));
        let summary = |distance: Cost| Summary { optimal: Some(distance), ..self.0.solution.summary };
        // With no condition, the start is as far as the wandering went.
        let (distance, position) = way.iter().find(|(distance, _)| is_wanted(summary(*distance))).or(way.first())?;
        Some((self.0.puzzle.board(position).brief(), summary(*distance)))
    }
}
