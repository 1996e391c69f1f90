//! The forward pass of a game: every position that the players can reach, and every move.

use super::graph::Graph;
use super::numbering::Numbering;
use crate::puzzles::puzzle::{Packing, Puzzle};
use crate::puzzles::solver::budget::{Budget, Stop};
use crate::puzzles::solver::records::Records;
use crate::puzzles::solver::rulebook::{Fault, Moves, Rulebook, own_stop, with_record};

/// What a legal move adds to [`Puzzle::effort`]: it is looked up, and stored both ways. That bounds the memory too.
const KEYED_EFFORT: u64 = 6;
const WIDE_EFFORT: u64 = 24;

pub(crate) struct Explored {
    pub graph: Graph,
    pub numbers: Numbers,
    /// Whether some move was refused for a reason that [`Puzzle::is_by_default`].
    pub is_cramped: bool,
}

pub(crate) struct Numbers(Numbering);

impl Numbers {
    pub fn of<P: Puzzle>(&self, puzzle: &P, state: &P::State) -> Option<u32> {
        with_record(puzzle, state, |record| self.0.get(record))
    }
}

/// A game ends at any goal.
pub(crate) fn explore<P: Puzzle>(puzzle: &P, budget: &Budget) -> Result<Explored, Stop<P::Refusal>> {
    search(puzzle, budget).map_err(own_stop::<P>)
}

fn search(rules: &dyn Rulebook, budget: &Budget) -> Result<Explored, Stop<Fault>> {
    let traits = rules.traits();
    let edge_effort = match traits.packing {
        Packing::Below(_) => KEYED_EFFORT,
        Packing::Word | Packing::Staged => 2 * KEYED_EFFORT,
        Packing::Wide => WIDE_EFFORT + traits.weight() / 2,
    };
    let (mut numbering, mut graph) = (Numbering::new(&traits), Graph { bounds: vec![0], edges: Vec::new() });
    let width = traits.start.width;
    let (mut level, mut next, mut moves) = (Records::new(width), Records::new(width), Moves::new(width));
    numbering.add(&traits.start, &mut level, &mut Vec::new());
    // Edges and positions are counted in 32 bits, whatever the budget.
    let (mut work, allowed) = (0, budget.moves_left().min(u64::from(u32::MAX) * (KEYED_EFFORT - 1)));
    let mut outcome = Ok(());
    while outcome.is_ok() && !level.is_empty() {
        let mut waiting = &level.words[..];
        while outcome.is_ok() && !waiting.is_empty() {
            rules.list_moves(&mut waiting, true, &mut moves);
            let first = graph.edges.len();
            graph.bounds.extend(moves.ends.iter().map(|end| (first + end) as u32));
            numbering.add(&moves.targets, &mut next, &mut graph.edges);
            work += moves.tries * traits.effort + moves.costs.len() as u64 * edge_effort;
            outcome = match moves.fault.take() {
                Some(fault) => Err(Stop::Fault(fault)),
                None => budget.review(numbering.len() as u64, work > allowed),
            };
        }
        level.take_over(&mut next);
    }
    budget.spend(work);
    outcome.map(|()| Explored { graph, numbers: Numbers(numbering), is_cramped: moves.is_cramped })
}
