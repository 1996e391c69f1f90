//! `adjacent`, `knight` and `anywhere`: a piece goes to an empty cell, whatever lies between.

use super::{Form, Refusal, no_walls};
use crate::base::limits;
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::{Pick, Unread, Wording};
use crate::puzzles::board::Spot;
use crate::puzzles::kinds::cells::{self, Hop, each, numbered};
use crate::puzzles::kinds::grid::Grid;
use crate::puzzles::kinds::grid::layout::has;
use crate::puzzles::kinds::grid::ranking::Ranking;
use crate::puzzles::kinds::grid::setup::{Setup, Step};
use crate::puzzles::kinds::grid::tray::{Tiles, Tray};
use crate::puzzles::kinds::packed::inline;
use crate::puzzles::puzzle::Packing;

pub(in crate::puzzles::kinds::grid) struct Steps {
    /// For each cell, the cells one step away that are not walls.
    neighbours: [u64; limits::CELLS],
    ranking: Option<Ranking>,
}

impl Steps {
    pub fn new(setup: &Setup) -> Self {
        let (layout, floor) = (&setup.layout, setup.floor());
        let around = |from: u8| match setup.step {
            Step::Knight => layout.mask(|to| {
                let (down, right) = layout.offset(from, to as u8);
                (i32::from(down) * i32::from(right)).abs() == 2
            }),
            Step::Anywhere => !(1 << from),
            _ => layout.neighbours(from),
        };
        Self { neighbours: inline(layout.cells().map(|from| around(from) & floor)), ranking: Ranking::of(setup) }
    }
}

impl<const WORDS: usize> Form<WORDS> for Steps {
    #[inline(always)]
    fn candidates(&self, _: &Tray<WORDS>, tiles: &Tiles<WORDS>, mut offer: impl FnMut(Hop)) {
        for to in each(tiles.empty) {
            for from in each(self.neighbours[usize::from(to)] & !tiles.empty) {
                offer(Hop { from, to });
            }
        }
    }

    #[inline(always)]
    fn apply(&self, tray: &Tray<WORDS>, tiles: &Tiles<WORDS>, hop: Hop) -> Result<Tiles<WORDS>, Refusal> {
        no_walls(tray.walls, [hop.from, hop.to])?;
        if has(tiles.empty, hop.from) {
            Err(Refusal::NoPiece(hop.from))
        } else if !has(tiles.empty, hop.to) {
            Err(Refusal::Taken(hop.to))
        } else if !has(self.neighbours[usize::from(hop.to)], hop.from) {
            Err(Refusal::NotAStep)
        } else {
            Ok(tray.moved(tiles, hop))
        }
    }

    #[inline(always)]
    fn sources(&self, tray: &Tray<WORDS>, tiles: &Tiles<WORDS>, mut offer: impl FnMut(Tiles<WORDS>, Hop)) {
        self.candidates(
            tray,
            tiles,
            #[inline(always)]
            |back| offer(tray.moved(tiles, back), back.reversed()),
        );
    }

    fn packing(&self, _: &Tray<WORDS>) -> Packing {
        self.ranking.map_or(Packing::Word, |ranking| Packing::Below(ranking.orders()))
    }

    #[inline(always)]
    fn key(&self, tiles: &Tiles<WORDS>) -> u64 {
        match self.ranking {
            Some(ranking) if WORDS == 1 => ranking.rank(tiles.cells.0[0]),
            _ => tiles.cells.0[0],
        }
    }

    fn parse(grid: &Grid<WORDS, Self>, tiles: &Tiles<WORDS>, text: &str) -> Result<Hop, Unread> {
        grid.read_move(tiles, text)
    }

    fn word(grid: &Grid<WORDS, Self>, before: &Tiles<WORDS>, hop: Hop) -> Wording {
        let setup = &grid.tray.setup;
        let (piece, from, to) = (grid.label(before, hop.from), numbered(hop.from), numbered(hop.to));
        if !setup.names_tiles() {
            let phrase = match setup.step {
                Step::Knight => t!("grid-jump", piece = piece, from = from, to = to),
                Step::Anywhere => t!("grid-go", piece = piece, from = from, to = to),
                _ => t!("grid-slide", piece = piece, from = from, to = to),
            };
            return Wording::new(hop.notation(), hop.spots(), phrase, t!("grid-nudge", piece = piece, from = from));
        }
        let way = setup.way(hop);
        let mut written = t!("grid-typed-tile", piece = piece);
        if before.empty.count_ones() > 1 {
            written = written.then(way.clone());
        }
        let (phrase, nudge) = (t!("grid-slide-tile", piece = piece, way = way), t!("grid-nudge-tile", piece = piece));
        Wording { brief: written.clone(), written, ..Wording::new(hop.notation(), hop.spots(), phrase, nudge) }
    }

    fn typing(grid: &Grid<WORDS, Self>, example: Text) -> Text {
        if grid.tray.setup.names_tiles() {
            t!("type-tiles", example = example)
        } else {
            t!("type-cells", example = example).then(t!("type-grid"))
        }
    }

    fn pick(grid: &Grid<WORDS, Self>, tiles: &Tiles<WORDS>, chosen: &[Spot]) -> Pick<Hop> {
        cells::pick(grid, tiles, chosen, t!("pick-piece"))
    }
}
