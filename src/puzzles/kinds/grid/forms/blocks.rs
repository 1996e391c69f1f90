//! `slide`, and `blocks`: a piece of one cell or several goes straight through empty cells.
//!
//! A position has a piece's code in its first cell alone, so pieces that touch stay apart. Those with one label and
//! one outline share a code, and are interchangeable.

use super::{Form, Refusal, no_walls};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::{Pick, Playable, Unread, Wording};
use crate::puzzles::board::Spot;
use crate::puzzles::kinds::cells::{Hop, each, numbered, spots};
use crate::puzzles::kinds::grid::Grid;
use crate::puzzles::kinds::grid::layout::{Layout, Way, has};
use crate::puzzles::kinds::grid::setup::{Code, Joining, Setup, Step, code};
use crate::puzzles::kinds::grid::tray::{Tiles, Tray};

pub(in crate::puzzles::kinds::grid) struct Blocks {
    /// By code, from 1.
    moulds: Vec<BlockShape>,
    /// The first cell and the code of each piece at the start.
    start: Vec<(u8, Code)>,
    /// How many cells a move may go.
    reach: usize,
}

#[derive(PartialEq)]
struct BlockShape {
    label: Code,
    /// For each first cell, the cells that it covers; none where it would stick out.
    covers: Vec<u64>,
    ways: Vec<Way>,
}

impl BlockShape {
    fn new(setup: &Setup, piece: u64) -> Self {
        let (layout, first) = (&setup.layout, piece.trailing_zeros() as u8);
        let cover = |at: u8| {
            each(piece).try_fold(0, |cover, cell| Some(cover | 1 << layout.shifted(at, layout.offset(first, cell))?))
        };
        let length =
            |way: Way| each(piece).map(|cell| layout.ray(cell, way).take_while(|&cell| has(piece, cell)).count()).max();
        let longest = layout.ways().map(length).max().flatten();
        Self {
            label: code(&setup.start[usize::from(first)]),
            covers: layout.cells().map(|at| cover(at).unwrap_or(0)).collect(),
            ways: layout.ways().filter(|&way| setup.joining != Joining::Lengthwise || length(way) == longest).collect(),
        }
    }

    #[inline]
    fn cover(&self, first: u8) -> u64 {
        self.covers[usize::from(first)]
    }

    /// Where its leading cell lands, which is the natural cell to point at.
    fn landing(&self, layout: &Layout, hop: Hop) -> u8 {
        let Some((way, _)) = layout.line(hop.from, hop.to) else { return hop.to };
        each(self.cover(hop.to)).min_by_key(|&cell| -layout.advance(cell, way)).unwrap_or(hop.to)
    }
}

impl Blocks {
    pub fn new(setup: &Setup) -> Self {
        let (mut moulds, mut start) = (Vec::new(), Vec::new());
        for piece in setup.pieces() {
            let mould = BlockShape::new(setup, piece);
            let index = moulds.iter().position(|known| *known == mould).unwrap_or(moulds.len());
            if index == moulds.len() {
                moulds.push(mould);
            }
            start.push((piece.trailing_zeros() as u8, index as Code + 1));
        }
        Self { moulds, start, reach: if setup.step == Step::Slide { usize::MAX } else { 1 } }
    }

    pub fn largest_code(&self) -> Code {
        self.moulds.len() as Code
    }

    /// The piece whose first cell this is.
    #[inline]
    fn mould<const WORDS: usize>(&self, tray: &Tray<WORDS>, tiles: &Tiles<WORDS>, first: u8) -> Option<&BlockShape> {
        Some(&self.moulds[(tray.get(tiles, first) as usize).checked_sub(1)?])
    }

    /// Each piece, with its first cell.
    #[inline]
    fn pieces<const WORDS: usize>(
        &self,
        tray: &Tray<WORDS>,
        tiles: &Tiles<WORDS>,
    ) -> impl Iterator<Item = (u8, &BlockShape)> {
        each(tray.floor & !tiles.empty).filter_map(move |first| Some((first, self.mould(tray, tiles, first)?)))
    }

    fn covering<const WORDS: usize>(
        &self,
        tray: &Tray<WORDS>,
        tiles: &Tiles<WORDS>,
        cell: u8,
    ) -> Option<(u8, &BlockShape)> {
        self.pieces(tray, tiles).find(|&(first, mould)| has(mould.cover(first), cell))
    }

    /// The move that takes any cell of a piece along `hop`, as the move of its first cell.
    fn standard<const WORDS: usize>(&self, tray: &Tray<WORDS>, tiles: &Tiles<WORDS>, hop: Hop) -> Result<Hop, Text> {
        let Some((from, _)) = self.covering(tray, tiles, hop.from) else { return Ok(hop) };
        let layout = &tray.setup.layout;
        Ok(Hop { from, to: layout.shifted(from, layout.offset(hop.from, hop.to)).ok_or(t!("grid-edge"))? })
    }
}

impl<const WORDS: usize> Form<WORDS> for Blocks {
    const STARTS_FROM_GOAL: bool = false;

    fn start(&self, tray: &Tray<WORDS>) -> Tiles<WORDS> {
        let seen = tray.tiles(&tray.setup.start);
        let mut tiles = tray.tiles(&vec![crate::puzzles::board::Cell::Empty; tray.setup.start.len()]);
        for &(first, code) in &self.start {
            tray.set(&mut tiles, first, code);
        }
        Tiles { empty: seen.empty, ..tiles }
    }

    fn as_seen(&self, tray: &Tray<WORDS>, tiles: &Tiles<WORDS>) -> Tiles<WORDS> {
        let mut seen = *tiles;
        for (first, mould) in self.pieces(tray, tiles) {
            for cell in each(mould.cover(first)) {
                tray.set(&mut seen, cell, mould.label);
            }
        }
        seen
    }

    fn blocks(&self, tray: &Tray<WORDS>, tiles: &Tiles<WORDS>) -> Vec<u64> {
        self.pieces(tray, tiles)
            .map(|(first, mould)| mould.cover(first))
            .filter(|cover| cover.count_ones() > 1)
            .collect()
    }

    fn candidates(&self, tray: &Tray<WORDS>, tiles: &Tiles<WORDS>, mut offer: impl FnMut(Hop)) {
        for (from, mould) in self.pieces(tray, tiles) {
            let free = tiles.empty | mould.cover(from);
            let fits = |&to: &u8| mould.cover(to) != 0 && mould.cover(to) & !free == 0;
            for &way in &mould.ways {
                for to in tray.setup.layout.ray(from, way).skip(1).take(self.reach).take_while(fits) {
                    offer(Hop { from, to });
                }
            }
        }
    }

    fn apply(&self, tray: &Tray<WORDS>, tiles: &Tiles<WORDS>, Hop { from, to }: Hop) -> Result<Tiles<WORDS>, Refusal> {
        no_walls(tray.walls, [from, to])?;
        let mould = self.mould(tray, tiles, from).ok_or(Refusal::NoPiece(from))?;
        let (way, distance) = match tray.setup.layout.line(from, to) {
            Some((way, _)) if !mould.ways.contains(&way) => return Err(Refusal::Sideways),
            Some(line @ (_, distance)) if distance <= self.reach => line,
            _ => return Err(Refusal::NotAStep),
        };
        let free = tiles.empty | mould.cover(from);
        for at in tray.setup.layout.ray(from, way).skip(1).take(distance) {
            match each(mould.cover(at) & !free).next() {
                Some(cell) if has(tray.walls, cell) => return Err(Refusal::Wall(cell)),
                Some(cell) => return Err(Refusal::Taken(cell)),
                None if mould.cover(at) == 0 => return Err(Refusal::OffTheBoard),
                None => {}
            }
        }
        Ok(Tiles { empty: free & !mould.cover(to), ..tray.moved(tiles, Hop { from, to }) })
    }

    /// Every piece is looked at, however few can move.
    fn extra_effort(&self, _: &Tray<WORDS>) -> u64 {
        2 + self.start.len() as u64 / 2
    }

    fn parse(grid: &Grid<WORDS, Self>, tiles: &Tiles<WORDS>, text: &str) -> Result<Hop, Unread> {
        Ok(grid.form.standard(&grid.tray, tiles, grid.read_move(tiles, text)?)?)
    }

    fn word(grid: &Grid<WORDS, Self>, before: &Tiles<WORDS>, hop: Hop) -> Wording {
        let setup = &grid.tray.setup;
        let landing = grid.form.mould(&grid.tray, before, hop.from).map_or(hop.to, |it| it.landing(&setup.layout, hop));
        let shown = Hop { to: landing, ..hop }.spots();
        let (piece, from, to) = (grid.label(before, hop.from), numbered(hop.from), numbered(hop.to));
        if !setup.names_tiles() {
            let phrase = t!("grid-slide", piece = piece, from = from, to = to);
            return Wording::new(hop.notation(), shown, phrase, t!("grid-nudge", piece = piece, from = from));
        }
        let way = setup.way(hop);
        let (written, phrase) = match setup.layout.line(hop.from, hop.to) {
            Some((_, cells)) if setup.step == Step::Slide => (
                Text::from(piece).then(way.clone()).then(cells.into()),
                t!("grid-slide-block-by", piece = piece, way = way, cells = cells),
            ),
            _ => (Text::from(piece).then(way.clone()), t!("grid-slide-block", piece = piece, way = way)),
        };
        let nudge = t!("grid-nudge-block", piece = piece);
        Wording { brief: written.clone(), written, ..Wording::new(hop.notation(), shown, phrase, nudge) }
    }

    fn typing(grid: &Grid<WORDS, Self>, example: Text) -> Text {
        let setup = &grid.tray.setup;
        match (setup.names_tiles(), &setup.step) {
            (true, Step::Slide) => t!("type-slide", example = example),
            (true, _) => t!("type-blocks", example = example),
            (false, _) => t!("type-cells", example = example).then(t!("type-grid")),
        }
    }

    /// Any cell of a piece picks it up, and any cell that it can come to cover sends it there.
    fn pick(grid: &Grid<WORDS, Self>, tiles: &Tiles<WORDS>, chosen: &[Spot]) -> Pick<Hop> {
        let (tray, mut hops) = (&grid.tray, grid.legal_moves(tiles));
        let Some(&Spot::Cell(cell)) = chosen.first() else {
            return Pick::more(spots(hops.iter().map(|hop| hop.from)), t!("pick-piece"));
        };
        let cell = cell as u8;
        let Some((from, mould)) = grid.form.covering(tray, tiles, cell) else {
            return Pick::Refused(grid.refusal(if has(tray.walls, cell) {
                Refusal::Wall(cell)
            } else {
                Refusal::NoPiece(cell)
            }));
        };
        hops.retain(|hop| hop.from == from);
        let landing = |hop: &Hop| mould.landing(&tray.setup.layout, *hop);
        match (&chosen[1..], &hops[..]) {
            ([], [only]) => Pick::Move(*only),
            ([], [_, ..]) => Pick::more(spots(hops.iter().map(landing)), t!("pick-target-cell")),
            (&[Spot::Cell(target)], _) => {
                let target = target as u8;
                let covers = |hop: &&Hop| has(mould.cover(hop.to) & tiles.empty, target);
                match hops.iter().find(|hop| landing(hop) == target).or_else(|| hops.iter().find(covers)) {
                    Some(&hop) => Pick::Move(hop),
                    None => why_not(grid, tiles, from, mould, target),
                }
            }
            _ => Pick::Refused(t!("nothing-can-move-here")),
        }
    }
}

/// Why a piece can't get to a cell: what stops the nearest of its cells that is in line with it.
fn why_not<const WORDS: usize>(
    grid: &Grid<WORDS, Blocks>,
    tiles: &Tiles<WORDS>,
    first: u8,
    mould: &BlockShape,
    to: u8,
) -> Pick<Hop> {
    let in_line = each(mould.cover(first)).filter_map(|from| Some((grid.tray.setup.layout.line(from, to)?.1, from)));
    match in_line.min() {
        Some((_, from)) if !has(mould.cover(first), to) => {
            grid.form.standard(&grid.tray, tiles, Hop { from, to }).map_or_else(Pick::Refused, Pick::Move)
        }
        _ => Pick::Refused(grid.refusal(Refusal::NotAStep)),
    }
}
