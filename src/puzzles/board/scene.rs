//! A board, and what is going on on it.

use super::{Board, Spot};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    pub board: Board,
    /// What can be chosen next.
    pub offered: Vec<Spot>,
    /// The part of a move that has been chosen, in order.
    pub chosen: Vec<Spot>,
    /// What is being dragged. `offered` are then the places that can take it.
    pub lifted: Option<Spot>,
    /// Where the keyboard's pointer is.
    pub pointer: Option<Spot>,
    /// A move that is shown but not made, from its first spot to its last: a hint, or the better move.
    pub advised: Vec<Spot>,
    /// The last few positions in brief, this one last, for a board that shows its past.
    pub trail: Vec<String>,
}

impl From<Board> for Scene {
    fn from(board: Board) -> Self {
        let (offered, chosen, advised, trail) = Default::default();
        Self { board, offered, chosen, lifted: None, pointer: None, advised, trail }
    }
}

/// What is going on at one spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SpotState {
    pub offered: bool,
    pub chosen: bool,
    pub pointed: bool,
    pub advised: bool,
}

impl Scene {
    pub fn state(&self, spot: Spot) -> SpotState {
        SpotState {
            offered: self.offered.contains(&spot),
            chosen: self.chosen.contains(&spot),
            pointed: self.pointer == Some(spot),
            advised: self.advised.contains(&spot),
        }
    }

    /// As much of the trail's end as `fits`: `… → 4 → 8`.
    pub fn trail_within(&self, fits: impl Fn(&str) -> bool) -> String {
        let from = |first: usize| format!("{}{}", if first > 0 { "… → " } else { "" }, self.trail[first..].join(" → "));
        (0..self.trail.len()).map(from).find(|trail| fits(trail)).unwrap_or_default()
    }

    /// What the advised move takes and where to, unless the advice only says what to take.
    pub fn advised_way(&self) -> Option<(&[Spot], Spot)> {
        match self.advised.split_last()? {
            // A map shows it along its own roads.
            _ if matches!(self.board, Board::Network(_)) => None,
            _ if matches!(&self.board, Board::Cells(cells) if cells.turns_over()) => None,
            (_, []) | (Spot::Piece { .. }, _) => None,
            (&destination, sources) => Some((sources, destination)),
        }
    }
}
