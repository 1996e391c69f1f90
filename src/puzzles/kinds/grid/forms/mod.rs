//! The ways in which pieces move. In each, a move is told by two cells.

mod blocks;
mod pictures;
mod placements;
mod reversal;
mod steps;
mod swaps;

pub(super) use blocks::Blocks;
pub(super) use pictures::Pictures;
pub(super) use reversal::Reversal;
pub(super) use steps::Steps;
pub(super) use swaps::Swaps;

use super::Grid;
use super::tray::{Tiles, Tray};
use crate::base::text::Text;
use crate::puzzles::any_puzzle::{Pick, Unread, Wording};
use crate::puzzles::board::Spot;
use crate::puzzles::kinds::cells::Hop;
use crate::puzzles::puzzle::Packing;

#[derive(Clone, Copy)]
pub(in crate::puzzles::kinds) enum Refusal {
    Wall(u8),
    NoPiece(u8),
    Taken(u8),
    /// The step's own rule is the reason.
    NotAStep,
    OffTheBoard,
    Sideways,
    NoChange,
    NoPictureFits,
}

/// One form's part of [`crate::puzzles::puzzle::Puzzle`] and [`crate::puzzles::any_puzzle::Playable`], which say what the methods mean.
pub(super) trait Form<const WORDS: usize>: Sized + Send + Sync + 'static {
    /// Whether every move can be undone, and a full picture tells all of a position.
    const STARTS_FROM_GOAL: bool = true;

    fn start(&self, tray: &Tray<WORDS>) -> Tiles<WORDS> {
        tray.tiles(&tray.setup.start)
    }

    /// The position with a label's code in every cell that shows the label.
    #[inline(always)]
    fn as_seen(&self, _: &Tray<WORDS>, tiles: &Tiles<WORDS>) -> Tiles<WORDS> {
        *tiles
    }

    /// The cells of each piece that covers several.
    fn blocks(&self, _: &Tray<WORDS>, _: &Tiles<WORDS>) -> Vec<u64> {
        Vec::new()
    }

    fn candidates(&self, tray: &Tray<WORDS>, tiles: &Tiles<WORDS>, offer: impl FnMut(Hop));

    fn apply(&self, tray: &Tray<WORDS>, tiles: &Tiles<WORDS>, hop: Hop) -> Result<Tiles<WORDS>, Refusal>;

    /// By default a move is undone by the same two cells, the other way round.
    fn sources(&self, tray: &Tray<WORDS>, tiles: &Tiles<WORDS>, mut offer: impl FnMut(Tiles<WORDS>, Hop)) {
        self.candidates(tray, tiles, |back| {
            if let Ok(before) = self.apply(tray, tiles, back) {
                offer(before, back.reversed());
            }
        });
    }

    fn extra_effort(&self, _: &Tray<WORDS>) -> u64 {
        0
    }

    /// For one word.
    fn packing(&self, _: &Tray<WORDS>) -> Packing {
        Packing::Word
    }

    #[inline(always)]
    fn key(&self, tiles: &Tiles<WORDS>) -> u64 {
        tiles.cells.0[0]
    }

    fn parse(grid: &Grid<WORDS, Self>, tiles: &Tiles<WORDS>, text: &str) -> Result<Hop, Unread>;

    /// Whether one number is a whole move, and never half of one.
    fn takes_bare_numbers(&self) -> bool {
        false
    }

    fn notation(hop: Hop) -> String {
        hop.notation()
    }

    fn word(grid: &Grid<WORDS, Self>, before: &Tiles<WORDS>, hop: Hop) -> Wording;

    fn typing(grid: &Grid<WORDS, Self>, example: Text) -> Text;

    fn pick(grid: &Grid<WORDS, Self>, tiles: &Tiles<WORDS>, chosen: &[Spot]) -> Pick<Hop>;
}

/// The first wall among some cells, as a refusal.
#[inline(always)]
fn no_walls(walls: u64, cells: [u8; 2]) -> Result<(), Refusal> {
    match cells.into_iter().find(|&cell| super::layout::has(walls, cell)) {
        Some(wall) => Err(Refusal::Wall(wall)),
        None => Ok(()),
    }
}
