//! Every place on the board where a picture may fit, worked out ahead, so that trying one takes a few instructions.

use crate::base::limits;
use crate::puzzles::kinds::cells::{Hop, each};
use crate::puzzles::kinds::grid::layout::{Way, has};
use crate::puzzles::kinds::grid::setup::{Change, Code, Setup};
use crate::puzzles::kinds::grid::tray::{Tiles, Tray};

pub(super) struct Placements {
    pictures: Vec<(Change, Way)>,
    /// In the order of their first cells, and then of the pictures.
    all: Vec<Placement>,
    /// With one label, the empty cells tell all of a position.
    has_one_label: bool,
}

struct Placement {
    cells: u64,
    empty_before: u64,
    /// The cells that it fills or empties.
    turned: u64,
    hop: Hop,
    picture: u16,
    first_code: Code,
}

/// Finds the placements of a move.
pub(super) struct ByHop {
    placements: Placements,
    /// By [`hop_index`], the first placement.
    first: Vec<u16>,
    /// For each placement, the next with the same two cells.
    next: Vec<u16>,
}

const NO_PLACEMENT: u16 = u16::MAX;

fn hop_index(hop: Hop) -> usize {
    usize::from(hop.from) * limits::CELLS + usize::from(hop.to)
}

impl Placement {
    /// None where the picture meets a wall or the edge.
    fn new(setup: &Setup, floor: u64, from: u8, picture: u16, (change, way): &(Change, Way)) -> Option<Self> {
        let (hop, first_code) = (Hop { from, to: from }, change.before[0]);
        let mut placement = Self { cells: 0, empty_before: 0, turned: 0, hop, picture, first_code };
        let mut line = setup.layout.ray(from, *way);
        for (&before, &after) in change.before.iter().zip(&change.after) {
            let cell = line.next().filter(|&cell| has(floor, cell))?;
            placement.cells |= 1 << cell;
            placement.empty_before |= u64::from(before == 0) << cell;
            placement.turned |= u64::from((before == 0) != (after == 0)) << cell;
            placement.hop.to = cell;
        }
        Some(placement)
    }

    #[inline(always)]
    fn may_fit(&self, empty: u64) -> bool {
        empty & self.cells == self.empty_before
    }
}

impl Placements {
    pub fn new(setup: &Setup, pictures: Vec<(Change, Way)>) -> Self {
        let (floor, mut all) = (setup.floor(), Vec::new());
        for from in each(floor) {
            all.extend(
                (0..).zip(&pictures).filter_map(|(at, picture)| Placement::new(setup, floor, from, at, picture)),
            );
        }
        Self { pictures, all, has_one_label: setup.labels.len() == 1 }
    }

    /// Every place where one of the pictures fits, with the position that it leaves.
    #[inline(always)]
    pub fn each_fit<const WORDS: usize>(
        &self,
        tray: &Tray<WORDS>,
        tiles: &Tiles<WORDS>,
        mut visit: impl FnMut(Hop, Tiles<WORDS>),
    ) {
        for part in self.all.chunks(64) {
            // A bit for each, since a branch on each would often be mispredicted.
            let likely = part.iter().rev().fold(0, |bits, it| 2 * bits + u64::from(it.may_fit(tiles.empty)));
            for placement in each(likely).map(|at| &part[usize::from(at)]) {
                if let Some(after) = self.made(placement, tray, tiles) {
                    visit(placement.hop, after);
                }
            }
        }
    }

    /// The position that a placement leaves if it fits, given that it [`Placement::may_fit`].
    #[inline(always)]
    fn made<const WORDS: usize>(
        &self,
        placement: &Placement,
        tray: &Tray<WORDS>,
        tiles: &Tiles<WORDS>,
    ) -> Option<Tiles<WORDS>> {
        if WORDS == 1 && self.has_one_label {
            let mut after = *tiles;
            after.cells.0[0] ^= placement.turned;
            after.empty ^= placement.turned;
            Some(after)
        } else if tray.get(tiles, placement.hop.from) == placement.first_code {
            self.made_cell_by_cell(placement, tray, tiles)
        } else {
            None
        }
    }

    #[inline(never)]
    fn made_cell_by_cell<const WORDS: usize>(
        &self,
        placement: &Placement,
        tray: &Tray<WORDS>,
        tiles: &Tiles<WORDS>,
    ) -> Option<Tiles<WORDS>> {
        let (change, way) = &self.pictures[usize::from(placement.picture)];
        let line = || tray.setup.layout.ray(placement.hop.from, *way);
        change.before.iter().zip(line()).all(|(&wanted, cell)| tray.get(tiles, cell) == wanted).then(|| {
            let mut after = *tiles;
            change.after.iter().zip(line()).for_each(|(&code, cell)| tray.set(&mut after, cell, code));
            after
        })
    }
}

impl ByHop {
    pub fn new(setup: &Setup, placements: Placements) -> Self {
        let mut first = vec![NO_PLACEMENT; setup.start.len() * limits::CELLS];
        let mut next = vec![NO_PLACEMENT; placements.all.len()];
        for (at, placement) in placements.all.iter().enumerate().rev() {
            next[at] = std::mem::replace(&mut first[hop_index(placement.hop)], at as u16);
        }
        Self { placements, first, next }
    }

    pub fn placements(&self) -> &Placements {
        &self.placements
    }

    /// What the first picture that fits between these two cells leaves.
    #[inline(always)]
    pub fn made<const WORDS: usize>(&self, tray: &Tray<WORDS>, tiles: &Tiles<WORDS>, hop: Hop) -> Option<Tiles<WORDS>> {
        let mut at = usize::from(self.first[hop_index(hop)]);
        loop {
            let placement = self.placements.all.get(at)?;
            if placement.may_fit(tiles.empty)
                && let Some(after) = self.placements.made(placement, tray, tiles)
            {
                return Some(after);
            }
            at = self.next[at].into();
        }
    }
}
