//! Every position of a small puzzle, in rows by distance.

use std::collections::BTreeMap;

use super::{Game, Position, Solution};
use crate::puzzle::Cost;
use crate::text::{Text, t};

pub(crate) struct Map {
    /// Distances are to the goal; where there is no way there, they are moves from the start.
    pub to_goal: bool,
    /// The start's end of the map comes first. Dead ends, with no distance, come last.
    pub rows: Vec<(Option<Cost>, Vec<Position>)>,
}

impl Map {
    /// More than this is no longer a picture.
    pub const MOST_POSITIONS: u64 = 100;

    pub fn new(game: &dyn Game, solution: &Solution) -> Option<Self> {
        if solution.summary.positions > Self::MOST_POSITIONS {
            return None;
        }
        let to_goal = solution.summary.optimal.is_some();
        let mut rows: BTreeMap<Option<Cost>, Vec<Position>> = BTreeMap::new();
        for (position, moves) in breadth_first(game) {
            let distance = if to_goal { solution.remaining(&position) } else { Some(moves) };
            rows.entry(distance).or_default().push(position);
        }
        let rows = if to_goal { rows.into_iter().rev().collect() } else { rows.into_iter().collect() };
        Some(Self { to_goal, rows })
    }

    pub fn caption(&self) -> Text {
        let positions: usize = self.rows.iter().map(|(_, positions)| positions.len()).sum();
        if self.to_goal {
            t!("map-to-goal", positions = positions)
        } else {
            t!("map-from-start", positions = positions)
        }
    }
}

/// Each position with the number of moves that reach it.
fn breadth_first(game: &dyn Game) -> Vec<(Position, Cost)> {
    let mut found = vec![(game.start(), 0)];
    let mut visited = 0;
    while let Some((position, moves)) = found.get(visited).cloned() {
        visited += 1;
        game.find_move(&position, &mut |_, after| {
            if !found.iter().any(|(known, _)| game.same(known, after)) {
                found.push((after.clone(), moves + 1));
            }
            false
        });
    }
    found
}
