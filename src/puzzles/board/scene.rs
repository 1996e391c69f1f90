//! A board, and what is going on on it.

use super::Look;
use super::{Board, Spot};
use crate::base::text::{Text, t};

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
    pub advice: Advice,
    /// In a review, the student's move where it was a mistake.
    pub slip: Vec<Spot>,
    /// The last few positions in brief, this one last, for a board that shows its past.
    pub trail: Vec<String>,
}

/// What the advised move is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Advice {
    #[default]
    Best,
    /// Better than the slip beside it.
    Better,
    /// In a review: one that the student made, or the computer.
    Students,
    Computers,
}

impl Advice {
    pub fn label(self) -> Option<Text> {
        match self {
            Self::Best => None,
            Self::Better => Some(t!("review-label-better")),
            Self::Students => Some(t!("review-label-yours")),
            Self::Computers => Some(t!("remark-computers")),
        }
    }
}

impl From<Board> for Scene {
    fn from(board: Board) -> Self {
        let (offered, chosen, advised, advice, slip, trail) = Default::default();
        Self { board, offered, chosen, lifted: None, pointer: None, advised, advice, slip, trail }
    }
}

/// What is going on at one spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SpotState {
    pub offered: bool,
    pub chosen: bool,
    pub pointed: bool,
    pub advised: bool,
    pub slipped: bool,
}

impl Scene {
    pub fn state(&self, spot: Spot) -> SpotState {
        SpotState {
            offered: self.offered.contains(&spot),
            chosen: self.chosen.contains(&spot),
            pointed: self.pointer == Some(spot),
            advised: self.advised.contains(&spot),
            slipped: self.slip.contains(&spot),
        }
    }

    /// As much of the trail's end as `fits`: `… → 4 → 8`.
    pub fn trail_within(&self, fits: impl Fn(&str) -> bool) -> String {
        let from = |first: usize| format!("{}{}", if first > 0 { "… → " } else { "" }, self.trail[first..].join(" → "));
        (0..self.trail.len()).map(from).find(|trail| fits(trail)).unwrap_or_default()
    }

    /// What the advised move takes and where to, unless the advice only says what to take.
    pub fn advised_way(&self) -> Option<(&[Spot], Spot)> {
        self.way(&self.advised)
    }

    pub fn way<'a>(&self, spots: &'a [Spot]) -> Option<(&'a [Spot], Spot)> {
        match spots.split_last()? {
            // A map shows it along its own roads.
            _ if matches!(self.board, Board::Network(_)) => None,
            _ if matches!(self.board, Board::Blanks(_) | Board::Secret(_)) => None,
            _ if matches!(&self.board, Board::Cells(cells) if cells.turns_over() || cells.look == Look::Dominoes) => {
                None
            }
            (_, []) | (Spot::Piece { .. } | Spot::Hand, _) => None,
            (&destination, sources) => Some((sources, destination)),
        }
    }
}
