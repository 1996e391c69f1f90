//! Pieces on a grid of cells. [`Grid`] is what the forms that move pieces share; flips need only a bit for each cell,
//! and are a puzzle of their own.

mod flips;
mod forms;
mod layout;
mod look;
mod notation;
mod play;
mod ranking;
mod read;
mod reasons;
mod setup;
#[cfg(test)]
mod tests;
mod tray;
mod words;

pub(crate) use read::goal_rows;
pub(super) use read::read;

use super::cells::Hop;
use super::packed::Packed;
use super::slots::{Slot, Slots};
use crate::puzzles::puzzle::{Cost, Packing, Puzzle};
use forms::{Form, Refusal};
use tray::{Tiles, Tray};

pub(super) const SLOTS: Slots =
    Slots::plain(&[("step", Slot::Ending), ("goal", Slot::Counts), ("goals", Slot::Counts)]);

struct Grid<const WORDS: usize, F> {
    tray: Tray<WORDS>,
    form: F,
}

impl<const WORDS: usize, F: Form<WORDS>> Puzzle for Grid<WORDS, F> {
    type State = Tiles<WORDS>;
    type Move = Hop;
    type Refusal = Refusal;

    const WORDS: usize = 1 + WORDS;
    const RETRACES: bool = true;

    fn start(&self) -> Self::State {
        self.form.start(&self.tray)
    }

    #[inline]
    fn is_goal(&self, tiles: &Self::State) -> bool {
        self.tray.is_goal(&self.form.as_seen(&self.tray, tiles))
    }

    #[inline(always)]
    fn candidates(&self, tiles: &Self::State, offer: impl FnMut(Hop)) {
        self.form.candidates(&self.tray, tiles, offer);
    }

    #[inline(always)]
    fn apply(&self, tiles: &Self::State, hop: Hop) -> Result<(Self::State, Cost), Refusal> {
        self.form.apply(&self.tray, tiles, hop).map(|after| (after, 1))
    }

    fn effort(&self) -> u64 {
        1 + WORDS as u64 + self.form.extra_effort(&self.tray)
    }

    fn packing(&self) -> Packing {
        if WORDS == 1 { self.form.packing(&self.tray) } else { Packing::Wide }
    }

    #[inline(always)]
    fn key(&self, tiles: &Self::State) -> u64 {
        self.form.key(tiles)
    }

    #[inline(always)]
    fn store(&self, tiles: &Self::State, words: &mut [u64]) {
        words[0] = tiles.empty;
        words[1..].copy_from_slice(&tiles.cells.0);
    }

    #[inline(always)]
    fn restore(&self, _: u64, words: &[u64]) -> Self::State {
        Tiles { empty: words[0], cells: Packed::of(&words[1..]) }
    }

    fn reversible_goal(&self) -> Option<Self::State> {
        if F::STARTS_FROM_GOAL { self.tray.setup.exact_goal().map(|goal| self.tray.tiles(goal)) } else { None }
    }

    #[inline(always)]
    fn sources(&self, tiles: &Self::State, offer: impl FnMut(Self::State, Hop)) {
        self.form.sources(&self.tray, tiles, offer);
    }
}
