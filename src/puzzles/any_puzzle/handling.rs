//! Boards with keys of their own, where a choice can be changed and may outlast a move.

use super::Position;
use crate::base::text::Text;
use crate::puzzles::board::{Board, Spot, Tool};

/// What the student has laid out, and not yet made a move of.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Layout {
    pub tool: Option<Tool>,
    pub picked: Vec<usize>,
    /// On the other pan.
    pub others: Vec<usize>,
    pub typed: String,
    pub pointer: Option<Spot>,
}

#[derive(Clone, Copy)]
pub(crate) enum Touch {
    Tap(Spot),
    Point(Spot),
    Key(char),
    RubOut,
    Drop {
        from: Spot,
        to: Spot,
    },
    /// The student has turned to something else, so what is half typed is all that there will be.
    Leave,
}

/// A board as it stands under the student's hand.
pub(crate) struct Handled {
    pub board: Board,
    pub offered: Vec<Spot>,
    pub chosen: Vec<Spot>,
    pub prompt: Text,
}

pub(crate) trait Handling {
    fn show(&self, position: &Position, layout: &Layout) -> Handled;
    /// Gives the move that it makes, if any. It takes any spot whatever.
    fn touch(&self, position: &Position, layout: &mut Layout, touch: Touch) -> Result<Option<String>, Text>;
    /// Clears away what a change of the position has used up.
    fn settle(&self, layout: &mut Layout);
}
