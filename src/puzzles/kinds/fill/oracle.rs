//! A solved board: whether what is written can still be finished, and how.

use std::sync::Arc;

use super::setup::{Aim, MOST_TO_FIND, Move, Setup, State};
use crate::base::text::t;
use crate::puzzles::any_puzzle::{Fault, Fillings, Oracle, Ply, Position, Solution, Summary, Verdict};
use crate::puzzles::puzzle::Cost;
use crate::puzzles::solver::filling::{Completion, Filling, Halt, Solved, Value, extends};
use crate::puzzles::solver::{Budget, Stop, Ways};

pub(super) struct Finisher {
    setup: Arc<Setup>,
    pub solved: Solved,
}

pub(super) fn solve(setup: &Arc<Setup>, counts_ways: bool, budget: &Budget) -> Result<Solution, Stop<Fault>> {
    let stop = |halt: Halt| halt.map_fault(|never| match never {});
    let solved = Solved::new(setup.problem.clone(), budget).map_err(stop)?;
    let (mut to_find, mut is_ambiguous) = (None, false);
    if setup.aim == Aim::All {
        let all = solved.list(MOST_TO_FIND + 1, budget).map_err(stop)?;
        if all.len() > MOST_TO_FIND {
            let message = t!("fill-too-many-to-find", limit = MOST_TO_FIND);
            return Err(Stop::Fault(Fault { message, span: None, is_of_default: false }));
        }
        to_find = Some(all.len());
        setup.every_filling.get_or_init(|| Some(all));
    } else if setup.aim == Aim::Any && solved.best.is_some() && setup.open_cells().count() < setup.frame.cells.len() {
        is_ambiguous = solved.list(2, budget).map_err(stop)?.len() > 1;
    }
    let ways = match to_find {
        Some(count) => counts_ways.then_some(Ways::Exactly(count as u64)),
        None => counts_ways.then(|| solved.count(budget)).transpose().map_err(stop)?,
    };
    let best_score = solved.best_score().map(|score| setup.authors_score(score));
    let fillings = Some(Fillings { best_score, is_ambiguous, to_find });
    let summary = Summary { optimal: solved.best.as_ref().map(|_| 0), ways, fillings, ..Summary::default() };
    Ok(Solution::of_oracle(summary, Finisher { setup: setup.clone(), solved }))
}

impl Finisher {
    pub fn unfound<'a>(&'a self, state: &'a State) -> impl Iterator<Item = &'a Filling> {
        self.setup.every_filling().unwrap_or_default().iter().filter(|filling| !state.found.contains(filling))
    }

    /// A filling worth having with these entries in it: a best one, or one that `state` has yet to collect.
    pub fn complete(&self, state: &State, entries: &[Option<Value>]) -> Completion {
        if self.setup.aim == Aim::All {
            let fitting = self.unfound(state).find(|filling| extends(filling, entries));
            return fitting.cloned().map_or(Completion::Impossible, Completion::Found);
        }
        let own = self.setup.filling(entries).filter(|own| self.setup.problem.is_right(own));
        match own.filter(|own| self.setup.problem.score_of(own) == self.solved.best_score()) {
            Some(own) => Completion::Found(own),
            None => self.solved.complete(entries),
        }
    }

    /// What the board should become, even if something must be taken back first.
    fn target(&self, state: &State) -> Option<Filling> {
        match self.complete(state, &state.entries) {
            Completion::Found(filling) => Some(filling),
            _ if self.setup.aim == Aim::All => self.unfound(state).next().cloned(),
            _ => self.solved.best.clone(),
        }
    }
}

impl Oracle for Finisher {
    /// In cells. Where all are wanted, every board is on the way to another.
    fn remaining(&self, position: &Position) -> Option<Cost> {
        let state: &State = position.state();
        let empty = || state.entries.iter().filter(|entry| entry.is_none()).count() as Cost;
        if self.setup.aim == Aim::All {
            return self.solved.best.as_ref().map(|_| self.unfound(state).count() as Cost);
        }
        match self.complete(state, &state.entries) {
            Completion::Found(filling) => {
                Some((0..filling.len()).filter(|&it| state.entries[it] != self.setup.entry(&filling, it)).count()
                    as Cost)
            }
            // Nobody is blamed for what isn't proved.
            Completion::Unknown => Some(empty()),
            Completion::Impossible => None,
        }
    }

    fn verdict(&self, _: &Position, ply: &Ply) -> Verdict {
        let remaining = self.remaining(&ply.after).filter(|_| ply.after.state::<State>().was_done != Some(false));
        remaining.map_or(Verdict::DeadEnd, |remaining| Verdict::Optimal { remaining })
    }

    fn best_move(&self, position: &Position) -> Option<String> {
        let (setup, state) = (&self.setup, position.state::<State>());
        self.solved.best.as_ref()?;
        let change = self.target(state).and_then(|target| {
            let differs = |&cell: &usize| state.entries[cell] != setup.entry(&target, cell);
            let in_the_way = setup.open_cells().filter(differs).find(|&cell| state.entries[cell].is_some());
            let cell = in_the_way.or_else(|| setup.open_cells().find(differs))?;
            Some(setup.entry(&target, cell).map_or(Move::Clear(cell), |value| Move::Enter(cell, value)))
        });
        Some(setup.notation(change.or((!setup.is_goal(state)).then_some(Move::Done))?))
    }

    fn is_enough(&self, position: &Position) -> bool {
        let state: &State = position.state();
        if self.setup.aim == Aim::All { state.is_right } else { self.remaining(position) == Some(0) }
    }
}
