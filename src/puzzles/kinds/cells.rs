//! Moves from one numbered cell to another, as tokens and grids have them.

use super::notation::index;
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::{Pick, Playable, Unread};
use crate::puzzles::board::{Board, Cell, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Hop {
    pub from: u8,
    pub to: u8,
}

impl Hop {
    pub fn between(from: &str, to: &str, cells: usize) -> Result<Self, Unread> {
        Ok(Self { from: cell(from, cells)?, to: cell(to, cells)? })
    }

    #[inline(always)]
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }

    pub fn spots(self) -> Vec<Spot> {
        vec![Spot::Cell(self.from.into()), Spot::Cell(self.to.into())]
    }

    pub fn notation(self) -> String {
        format!("{}-{}", self.from + 1, self.to + 1)
    }
}

/// A cell's number, as people count.
pub(super) fn numbered(cell: u8) -> usize {
    usize::from(cell) + 1
}

/// The set bits of a mask of cells, lowest first.
#[inline]
pub(super) fn each(mut mask: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let cell = mask.trailing_zeros() as u8;
        (mask != 0).then(|| {
            mask &= mask - 1;
            cell
        })
    })
}

/// Each of these cells once, in order.
pub(super) fn spots(cells: impl IntoIterator<Item = u8>) -> Vec<Spot> {
    each(cells.into_iter().fold(0, |mask, cell| mask | 1 << cell)).map(|cell| Spot::Cell(cell.into())).collect()
}

/// The cell that is numbered `text`.
pub(super) fn cell(text: &str, cells: usize) -> Result<u8, Text> {
    index(text, cells).map(|cell| cell as u8).ok_or_else(|| t!("no-such-cell", cell = text, cells = cells))
}

fn hops_from<P: Playable<Move = Hop>>(puzzle: &P, state: &P::State, from: u8) -> Vec<Hop> {
    puzzle.legal_moves(state).into_iter().filter(|hop| hop.from == from).collect()
}

/// Why nothing can leave a cell.
pub(super) fn why_stuck<P: Playable<Move = Hop>>(puzzle: &P, state: &P::State, from: u8) -> Text {
    let Board::Cells(board) = puzzle.board(state) else { return t!("nothing-can-move-here") };
    match board.cells[usize::from(from)] {
        Cell::Empty => t!("cell-empty", cell = numbered(from)),
        Cell::Wall => t!("cell-is-wall", cell = numbered(from)),
        _ => t!("nothing-can-move-here"),
    }
}

/// The move of the piece at `from`, if it has just one.
pub(super) fn only_hop<P: Playable<Move = Hop>>(puzzle: &P, state: &P::State, from: u8) -> Result<Hop, Text> {
    match &hops_from(puzzle, state, from)[..] {
        [] => Err(why_stuck(puzzle, state, from)),
        [only] => Ok(*only),
        several => {
            let moves = several.iter().map(|&hop| puzzle.word(state, hop).written);
            Err(t!("say-which-way", moves = Text::join(moves, ", ")))
        }
    }
}

/// Choosing a piece moves it at once if it has only one place to go.
pub(super) fn pick<P: Playable<Move = Hop>>(puzzle: &P, state: &P::State, chosen: &[Spot], prompt: Text) -> Pick<Hop> {
    match *chosen {
        [] => Pick::more(spots(puzzle.legal_moves(state).iter().map(|hop| hop.from)), prompt),
        [Spot::Cell(from)] => match &hops_from(puzzle, state, from as u8)[..] {
            [] => Pick::Refused(why_stuck(puzzle, state, from as u8)),
            [only] => Pick::Move(*only),
            several => Pick::more(spots(several.iter().map(|hop| hop.to)), t!("pick-target-cell")),
        },
        [Spot::Cell(from), Spot::Cell(to)] => Pick::Move(Hop { from: from as u8, to: to as u8 }),
        _ => Pick::Refused(t!("nothing-can-move-here")),
    }
}
