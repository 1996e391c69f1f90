//! The naive search: every position and move written out, and distances lowered until none can be.

use std::collections::{HashMap, VecDeque};

use super::Model;

/// Larger puzzles are passed over, to keep the tests quick.
const MOST_POSITIONS: usize = 1_500;

pub struct Edge {
    pub text: String,
    pub cost: u64,
    pub target: usize,
}

/// Positions are numbered as they are found, so the start is 0.
pub struct Graph {
    pub edges: Vec<Vec<Edge>>,
    pub remaining: Vec<Option<u64>>,
}

impl Graph {
    pub fn new(model: &impl Model) -> Option<Self> {
        let (mut states, mut numbers) = (vec![model.start()], HashMap::from([(model.start(), 0)]));
        let mut edges = Vec::new();
        while edges.len() < states.len() {
            let moves = model.moves(&states[edges.len()]);
            let edge = |(text, cost, after)| {
                let target = *numbers.entry(after).or_insert_with_key(|after| {
                    states.push(after.clone());
                    states.len() - 1
                });
                Edge { text, cost, target }
            };
            edges.push(moves.into_iter().map(edge).collect());
            if states.len() > MOST_POSITIONS {
                return None;
            }
        }
        let remaining = states.iter().map(|state| model.is_goal(state).then_some(0)).collect();
        Some(Self { edges, remaining }.relaxed())
    }

    fn relaxed(mut self) -> Self {
        let mut incoming = vec![Vec::new(); self.edges.len()];
        for (source, edges) in self.edges.iter().enumerate() {
            edges.iter().for_each(|edge| incoming[edge.target].push((source, edge.cost)));
        }
        let mut lowered: VecDeque<usize> = (0..self.edges.len()).filter(|&at| self.remaining[at].is_some()).collect();
        while let Some(at) = lowered.pop_front() {
            for &(source, cost) in &incoming[at] {
                let through = self.remaining[at].unwrap() + cost;
                if self.remaining[source].is_none_or(|known| through < known) {
                    self.remaining[source] = Some(through);
                    lowered.push_back(source);
                }
            }
        }
        self
    }

    pub fn edge(&self, at: usize, text: &str) -> Option<&Edge> {
        self.edges[at].iter().find(|edge| edge.text == text)
    }

    pub fn best_lines(&self) -> u64 {
        let mut nearest_first: Vec<usize> = (0..self.edges.len()).collect();
        nearest_first.sort_by_key(|&at| self.remaining[at]);
        let mut lines = vec![0; self.edges.len()];
        for at in nearest_first {
            let is_best = |edge: &&Edge| self.remaining[edge.target].map(|rest| rest + edge.cost) == self.remaining[at];
            let onwards = self.edges[at].iter().filter(is_best).map(|edge| lines[edge.target]);
            lines[at] = onwards.fold(u64::from(self.remaining[at] == Some(0)), u64::saturating_add);
        }
        lines[0]
    }

    /// Follows the lines of each length in turn. One that is longer than there are positions has been round a loop.
    pub fn ways(&self) -> Option<u64> {
        let (mut lines, mut ways) = (HashMap::from([(0, 1_u128)]), 0_u128);
        for _ in 0..=self.edges.len() {
            let mut longer = HashMap::new();
            for (at, count) in lines {
                match self.remaining[at] {
                    Some(0) => ways += count,
                    Some(_) => self.edges[at].iter().for_each(|edge| *longer.entry(edge.target).or_default() += count),
                    None => {}
                }
                if self.remaining[at].is_some() && count > u64::MAX.into() {
                    return None;
                }
            }
            lines = longer;
        }
        if lines.is_empty() { ways.try_into().ok() } else { None }
    }

    /// What a line costs, if it is legal and ends at a goal.
    pub fn cost_to_goal(&self, line: &[&str]) -> Option<u64> {
        let follow = |(at, used), text: &&str| self.edge(at, text).map(|edge| (edge.target, used + edge.cost));
        let (end, used) = line.iter().try_fold((0, 0), follow)?;
        (self.remaining[end] == Some(0)).then_some(used)
    }
}
