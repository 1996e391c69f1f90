//! The forward pass of a game: every position that the players can reach, and every move.

use std::collections::VecDeque;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::graph::Graph;
use super::numbering::Numbering;
use crate::puzzles::puzzle::{Packing, Puzzle};
use crate::puzzles::solver::positions::weight;
use crate::puzzles::solver::{Budget, Stop};

/// What a legal move adds to [`Puzzle::effort`]: it is looked up, and stored both ways. That bounds the memory too.
const KEYED_EFFORT: u64 = 6;
const WIDE_EFFORT: u64 = 24;

pub(crate) struct Explored<P: Puzzle> {
    pub graph: Graph,
    pub numbers: Numbers<P::State>,
}

pub(crate) struct Numbers<S>(Store<S>);

enum Store<S> {
    Keyed(Numbering),
    Wide(IndexSet<S, FxBuildHasher>),
}

impl<S: Copy + Eq + std::hash::Hash> Numbers<S> {
    pub fn of(&self, puzzle: &impl Puzzle<State = S>, state: &S) -> Option<u32> {
        match &self.0 {
            Store::Keyed(numbering) => numbering.get(puzzle.key(state)),
            Store::Wide(states) => states.get_index_of(state).map(|number| number as u32),
        }
    }

    /// Appends the number of each of `states` to `numbers`. `keys` is only room to work in.
    fn add(&mut self, puzzle: &impl Puzzle<State = S>, states: &[S], keys: &mut Vec<u64>, numbers: &mut Vec<u32>) {
        match &mut self.0 {
            Store::Keyed(numbering) => {
                keys.clear();
                for state in states {
                    keys.push(puzzle.key(state));
                }
                numbering.add(keys, numbers);
            }
            Store::Wide(known) => {
                for &state in states {
                    numbers.push(known.insert_full(state).0 as u32);
                }
            }
        }
    }
}

/// A game ends at any goal. `refused` sees each move that the rules refuse.
pub(crate) fn explore<P: Puzzle>(
    puzzle: &P,
    budget: &Budget,
    mut refused: impl FnMut(P::Refusal),
) -> Result<Explored<P>, Stop<P::Refusal>> {
    let (store, edge_effort) = match puzzle.packing() {
        Packing::Below(keys) => (Store::Keyed(Numbering::new(keys)), KEYED_EFFORT),
        Packing::Word => (Store::Keyed(Numbering::new(u64::MAX)), 2 * KEYED_EFFORT),
        Packing::Wide => (Store::Wide(IndexSet::default()), WIDE_EFFORT + weight::<P::State>() / 2),
    };
    let (mut numbers, mut graph) = (Numbers(store), Graph { bounds: vec![0], edges: Vec::new() });
    let (mut waiting, mut next, mut keys) = (VecDeque::from([puzzle.start()]), Vec::new(), Vec::new());
    numbers.add(puzzle, &[puzzle.start()], &mut keys, &mut Vec::new());
    // Edges are counted in 32 bits, whatever the budget.
    let (effort, allowed) = (puzzle.effort(), budget.moves_left().min(u64::from(u32::MAX) * (KEYED_EFFORT - 1)));
    let (mut found, mut work) = (1, 0);
    let mut stop = None;
    while let Some(state) = waiting.pop_front() {
        next.clear();
        if !puzzle.is_goal(&state) {
            puzzle.candidates(&state, |mv| {
                work += effort;
                match puzzle.apply(&state, mv) {
                    Ok((after, _)) => next.push(after),
                    Err(refusal) if puzzle.is_fault(refusal) => stop = Some(Stop::Fault(refusal)),
                    Err(refusal) => refused(refusal),
                }
            });
        }
        let first = graph.edges.len();
        numbers.add(puzzle, &next, &mut keys, &mut graph.edges);
        for (&after, &number) in next.iter().zip(&graph.edges[first..]) {
            if u64::from(number) == found {
                waiting.push_back(after);
                found += 1;
            }
        }
        graph.bounds.push(graph.edges.len() as u32);
        work += next.len() as u64 * edge_effort;
        if stop.is_none() && (graph.bounds.len() % 64 == 0 || waiting.is_empty() || work > allowed || next.len() > 64) {
            stop = budget.review(found, work > allowed).err();
        }
        if stop.is_some() {
            break;
        }
    }
    budget.spend(work);
    stop.map_or(Ok(Explored { graph, numbers }), Err)
}
