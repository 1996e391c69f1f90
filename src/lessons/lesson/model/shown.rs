//! The board that a page or a question shows.

use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::AnyPuzzle;
use crate::puzzles::board::Board;

/// A puzzle's board, after some moves.
pub(crate) struct Shown {
    /// The index of the puzzle's step.
    pub step: usize,
    /// Each may hold several moves.
    pub(in crate::lessons) after: Vec<String>,
}

impl Shown {
    /// With the way there drawn in, where the board shows one.
    pub fn board(&self, puzzle: &dyn AnyPuzzle) -> Result<Board, Text> {
        let (mut position, mut way) = (puzzle.start(), Vec::new());
        for (number, text) in (1_usize..).zip(self.after.iter().flat_map(|line| puzzle.split(line))) {
            let ply = puzzle.play(&position, &text);
            let ply = ply.map_err(|why| t!("after-refused", number = number, text = &text, why = why))?;
            way.push(puzzle.word(&position, &ply).spots);
            position = ply.after;
        }
        Ok(puzzle.board(&position).trace(way.into_iter()))
    }
}
