//! Every position of a small puzzle and the moves between them, in waves from the start.

use super::{AnyPuzzle, Ply, Position, Table};
use crate::base::order::Order;

pub(crate) struct Map {
    /// In the order in which a breadth-first search finds them.
    pub nodes: Vec<Node>,
}

pub(crate) struct Node {
    pub position: Position,
    /// The fewest moves that reach it.
    pub wave: usize,
    /// Each with the node that it leads to.
    pub moves: Vec<(Ply, usize)>,
}

impl Map {
    /// More than this is no longer a picture.
    pub const MOST_POSITIONS: u64 = 100;

    /// The most positions that `game` may have and still be drawn once it is solved, as this or as a [`Table`].
    pub fn most_positions(puzzle: &dyn AnyPuzzle) -> u64 {
        if Table::suits(puzzle) { Table::MOST_POSITIONS } else { Self::MOST_POSITIONS }
    }

    /// None if the puzzle has too many positions.
    pub fn new(puzzle: &dyn AnyPuzzle) -> Option<Self> {
        let mut map = Self { nodes: vec![Node { position: puzzle.start(), wave: 0, moves: Vec::new() }] };
        let mut next = 0;
        while let Some(Node { position, wave, .. }) = map.nodes.get(next) {
            let wave = wave + 1;
            for ply in puzzle.moves(position) {
                let target = map.find(puzzle, &ply.after).unwrap_or_else(|| {
                    map.nodes.push(Node { position: ply.after.clone(), wave, moves: Vec::new() });
                    map.nodes.len() - 1
                });
                if map.nodes.len() as u64 > Self::MOST_POSITIONS {
                    return None;
                }
                map.nodes[next].moves.push((ply, target));
            }
            next += 1;
        }
        Some(map)
    }

    pub fn find(&self, puzzle: &dyn AnyPuzzle, position: &Position) -> Option<usize> {
        self.nodes.iter().position(|node| puzzle.same(&node.position, position))
    }

    pub fn last_wave(&self) -> usize {
        self.nodes.last().map_or(0, |node| node.wave)
    }

    /// The nodes that are shown, wave by wave and from left to right, each with its column. A node stands
    /// as near as it can to the middle of those that lead to it, so that few edges cross.
    pub fn lay_out(&self, is_shown: impl Fn(usize) -> bool) -> Vec<(usize, usize)> {
        let mut placed: Vec<(usize, i64)> = Vec::new();
        let mut above = 0..0;
        for wave in 0..=self.last_wave() {
            let middle = |index: usize| {
                let leads_here = |source: usize| self.nodes[source].moves.iter().any(|&(_, target)| target == index);
                let sources: Vec<i64> = placed[above.clone()]
                    .iter()
                    .filter(|&&(source, _)| leads_here(source))
                    .map(|&(_, at)| at)
                    .collect();
                sources.iter().sum::<i64>() / sources.len().max(1) as i64
            };
            let members = (0..self.nodes.len()).filter(|&index| self.nodes[index].wave == wave && is_shown(index));
            let row = spread(members.map(|index| (index, middle(index))).collect());
            above = placed.len()..placed.len() + row.len();
            placed.extend(row);
        }
        let leftmost = placed.iter().map(|&(_, column)| column).min().unwrap_or(0);
        placed.into_iter().map(|(index, column)| (index, column.abs_diff(leftmost) as usize)).collect()
    }
}

/// Moves nodes off the columns that they want, evenly to both sides, until they are 2 apart.
fn spread(mut row: Vec<(usize, i64)>) -> Vec<(usize, i64)> {
    row.order_by_key(|&(_, wanted)| wanted);
    // Each run of neighbours stands together. It has the sum of where its members would have it begin.
    let mut runs: Vec<(i64, i64)> = Vec::new();
    for &(_, wanted) in &row {
        let (mut sum, mut count) = (wanted, 1);
        while let Some((left_sum, left_count)) = runs.pop_if(|&mut (left_sum, left_count)| {
            left_sum.div_euclid(left_count) + 2 * left_count > sum.div_euclid(count)
        }) {
            (sum, count) = (left_sum + sum - 2 * left_count * count, left_count + count);
        }
        runs.push((sum, count));
    }
    let columns =
        runs.into_iter().flat_map(|(sum, count)| (0..count).map(move |member| sum.div_euclid(count) + 2 * member));
    row.iter().map(|&(index, _)| index).zip(columns).collect()
}
