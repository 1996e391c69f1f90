//! A board, and what is going on on it.

use super::{Board, Spot};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    pub board: Board,
    /// What can be chosen next.
    pub offered: Vec<Spot>,
    /// The part of a move that has been chosen, in order.
    pub chosen: Vec<Spot>,
    /// Where the keyboard's pointer is.
    pub pointer: Option<Spot>,
    /// A move that is shown but not made, from its first spot to its last: a hint, or the better move.
    pub advised: Vec<Spot>,
    /// The last few positions in brief, this one last, for a board that shows its past.
    pub trail: Vec<String>,
}

impl From<Board> for Scene {
    fn from(board: Board) -> Self {
        Self { board, offered: Vec::new(), chosen: Vec::new(), pointer: None, advised: Vec::new(), trail: Vec::new() }
    }
}
