//! Exploring a map of positions.

mod table;
#[cfg(test)]
mod tests;
mod waves;

use std::sync::Arc;

use table::TableExplorer;
use waves::WaveExplorer;

use super::{MapView, Outlook, Way};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::{AnyPuzzle, Fate, Solution, Table, Unit};
use crate::puzzles::any_puzzle::{Ply, Position};
use crate::puzzles::attempt::Attempt;

pub(super) enum Explorer {
    Waves(WaveExplorer),
    /// For a game with counters.
    Table(TableExplorer),
}

impl Explorer {
    pub fn growing(puzzle: Arc<dyn AnyPuzzle>) -> Option<Self> {
        WaveExplorer::growing(puzzle).map(Self::Waves)
    }

    pub fn whole(attempt: &Attempt, solution: Arc<Solution>) -> Option<Self> {
        match Table::new(&*attempt.puzzle, &solution) {
            Some(table) => Some(Self::Table(TableExplorer::new(table, attempt))),
            None => WaveExplorer::whole(attempt, solution).map(Self::Waves),
        }
    }

    pub fn is_grown(&self) -> bool {
        match self {
            Self::Waves(waves) => waves.is_grown(),
            Self::Table(table) => table.is_grown(),
        }
    }

    /// Adds the next wave, or once there is none begins again.
    pub fn grow(&mut self) {
        match self {
            Self::Waves(waves) => waves.grow(),
            Self::Table(table) => table.grow(),
        }
    }

    pub fn has_dead_ends(&self) -> bool {
        matches!(self, Self::Waves(waves) if waves.has_dead_ends())
    }

    pub fn fold_or_unfold(&mut self) {
        if let Self::Waves(waves) = self {
            waves.fold_or_unfold();
        }
    }

    pub fn select(&mut self, shown: usize) -> Result<(), Text> {
        match self {
            Self::Waves(waves) => waves.select(shown),
            Self::Table(table) => table.select(shown),
        }
    }

    pub fn step(&mut self, way: Way) {
        match self {
            Self::Waves(waves) => waves.step(way),
            Self::Table(table) => table.step(way),
        }
    }

    pub fn view(&self) -> MapView {
        match self {
            Self::Waves(waves) => waves.view(),
            Self::Table(table) => table.view(),
        }
    }
}

fn outlook(fate: Fate) -> Outlook {
    match fate {
        Fate::Wins(_) => Outlook::Winning,
        Fate::Loses(_) => Outlook::Losing,
        Fate::Draw => Outlook::Drawn,
    }
}

fn fate_sentence(fate: Fate) -> Text {
    match (fate, fate.winners_moves()) {
        (Fate::Wins(0), _) => t!("game-map-over-won"),
        (Fate::Loses(0), _) => t!("game-map-over-lost"),
        (Fate::Wins(_), Some(moves @ 1..)) => t!("game-map-winning", moves = Unit::Moves.amount(moves)),
        (Fate::Draw, _) => t!("game-map-drawn"),
        _ => t!("game-map-losing"),
    }
}

/// Some moves from a position for a sentence, which can't hold them all.
fn listed(puzzle: &dyn AnyPuzzle, position: &Position, moves: &[Ply]) -> Text {
    const MOST: usize = 3;
    let phrases = moves.iter().take(MOST).map(|ply| puzzle.word(position, ply).phrase);
    Text::join(phrases.chain((moves.len() > MOST).then(|| t!("card-more", count = moves.len() - MOST))), "; ")
}
