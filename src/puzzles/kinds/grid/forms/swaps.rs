//! `swap` and `swap any`: two pieces change places.

use super::{Form, Refusal, no_walls};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::{Pick, Playable, Unread, Wording};
use crate::puzzles::board::Spot;
use crate::puzzles::kinds::cells::{self, Hop, each, numbered, spots};
use crate::puzzles::kinds::grid::Grid;
use crate::puzzles::kinds::grid::layout::has;
use crate::puzzles::kinds::grid::setup::{Setup, Step};
use crate::puzzles::kinds::grid::tray::{Tiles, Tray};
use crate::puzzles::kinds::notation::{find_name, is_among, is_number, numbers_among, only, two_parts};

pub(in crate::puzzles::kinds::grid) struct Swaps {
    /// For each cell, the later cells that it may swap with. Empty cells stay empty, so they are left out.
    partners: Vec<u64>,
}

impl Swaps {
    pub fn new(setup: &Setup) -> Self {
        let pieces = setup.pieces().into_iter().fold(0, |all, piece| all | piece);
        let partners = |cell: u8| {
            let around = if setup.step == Step::Swap { setup.layout.neighbours(cell) } else { u64::MAX };
            if has(pieces, cell) { around & pieces & (u64::MAX << cell << 1) } else { 0 }
        };
        Self { partners: setup.layout.cells().map(partners).collect() }
    }
}

/// The earlier cell first.
fn ordered(hop: Hop) -> Hop {
    if hop.from > hop.to { hop.reversed() } else { hop }
}

/// The cells of the two pieces that `words` name, with or without an "and" between them.
fn by_labels<const WORDS: usize>(grid: &Grid<WORDS, Swaps>, tiles: &Tiles<WORDS>, words: &[&str]) -> Option<Hop> {
    let labels = grid.tray.setup.folded_labels();
    let find = |words: &[&str]| {
        let code = find_name(&words.join(" "), &labels)? as u64 + 1;
        only(each(grid.tray.floor).filter(|&cell| grid.tray.get(tiles, cell) == code))
    };
    (1..words.len()).find_map(|split| {
        let (from, rest) = (find(&words[..split])?, &words[split..]);
        let after_and = || if is_among(rest[0], &t!("words-and")) { find(&rest[1..]) } else { None };
        Some(Hop { from, to: find(rest).or_else(after_and)? })
    })
}

impl<const WORDS: usize> Form<WORDS> for Swaps {
    #[inline]
    fn candidates(&self, _: &Tray<WORDS>, _: &Tiles<WORDS>, mut offer: impl FnMut(Hop)) {
        for (from, &partners) in (0..).zip(&self.partners) {
            for to in each(partners) {
                offer(Hop { from, to });
            }
        }
    }

    #[inline]
    fn apply(&self, tray: &Tray<WORDS>, tiles: &Tiles<WORDS>, hop: Hop) -> Result<Tiles<WORDS>, Refusal> {
        let Hop { from, to } = ordered(hop);
        no_walls(tray.walls, [from, to])?;
        match (tray.get(tiles, from), tray.get(tiles, to)) {
            (0, _) => Err(Refusal::NoPiece(from)),
            (_, 0) => Err(Refusal::NoPiece(to)),
            _ if !has(self.partners[usize::from(from)], to) => Err(Refusal::NotAStep),
            (one, other) if one == other => Err(Refusal::NoChange),
            (one, other) => {
                let mut after = *tiles;
                tray.set(&mut after, from, other);
                tray.set(&mut after, to, one);
                Ok(after)
            }
        }
    }

    fn parse(grid: &Grid<WORDS, Self>, tiles: &Tiles<WORDS>, text: &str) -> Result<Hop, Unread> {
        let setup = &grid.tray.setup;
        if let Some((from, to)) = two_parts(text).filter(|(from, to)| is_number(from) && is_number(to)) {
            // The board shows labels and no cell numbers, so only the standard move text means cells.
            let may_be_labels = setup.names_tiles() && !text.contains('-');
            let pieces = if may_be_labels { by_labels(grid, tiles, &[from, to]) } else { None };
            return pieces.map_or_else(|| Hop::between(from, to, setup.start.len()), Ok).map(ordered);
        }
        let words: Vec<&str> = text.split(' ').collect();
        let verbs = words.iter().take(2).take_while(|word| is_among(word, &t!("grid-words-swap"))).count();
        let rest = &words[verbs..];
        let says_cells = rest.first().is_some_and(|word| is_among(word, &t!("grid-words-cells")));
        if setup.names_tiles() {
            // A label may itself be one of the verbs, and be written with dashes between.
            let dashed = two_parts(&rest.join(" ")).and_then(|(one, other)| by_labels(grid, tiles, &[one, other]));
            if let Some(hop) =
                (0..=verbs).rev().find_map(|skipped| by_labels(grid, tiles, &words[skipped..])).or(dashed)
            {
                return Ok(ordered(hop));
            } else if !says_cells {
                return Err(Unread::NotAMove);
            }
        }
        match numbers_among(&rest.join(" "), &t!("grid-words-cells").then(t!("words-and"))).as_deref() {
            Some([from, to]) => Hop::between(from, to, setup.start.len()).map(ordered),
            _ => Err(Unread::NotAMove),
        }
    }

    fn word(grid: &Grid<WORDS, Self>, before: &Tiles<WORDS>, hop: Hop) -> Wording {
        let (piece, from) = (grid.label(before, hop.from), numbered(hop.from));
        if !grid.tray.setup.names_tiles() {
            let phrase = t!("grid-swap-cells", one = from, other = numbered(hop.to));
            return Wording::new(hop.notation(), hop.spots(), phrase, t!("grid-nudge", piece = piece, from = from));
        }
        let other = grid.label(before, hop.to);
        let phrase = t!("grid-swap", one = piece, other = other);
        let wording = Wording::new(hop.notation(), hop.spots(), phrase.clone(), t!("grid-nudge-swap", piece = piece));
        Wording { written: phrase, brief: t!("and", first = piece, last = other), ..wording }
    }

    fn typing(grid: &Grid<WORDS, Self>, example: Text) -> Text {
        if grid.tray.setup.names_tiles() {
            t!("type-swap", example = example)
        } else {
            t!("type-swap-cells", example = example).then(t!("type-grid"))
        }
    }

    /// A piece with one partner waits for it too: people point at both, and the second tap would begin a new move.
    fn pick(grid: &Grid<WORDS, Self>, tiles: &Tiles<WORDS>, chosen: &[Spot]) -> Pick<Hop> {
        let hops = grid.legal_moves(tiles);
        let both_ways = hops.iter().flat_map(|&hop| [hop, hop.reversed()]);
        match *chosen {
            [] => Pick::more(spots(both_ways.map(|hop| hop.from)), t!("pick-piece")),
            [Spot::Cell(from)] => {
                let partners = spots(both_ways.filter(|hop| usize::from(hop.from) == from).map(|hop| hop.to));
                if partners.is_empty() {
                    return Pick::Refused(cells::why_stuck(grid, tiles, from as u8));
                }
                Pick::more(partners, t!("pick-partner"))
            }
            [Spot::Cell(from), Spot::Cell(to)] => Pick::Move(ordered(Hop { from: from as u8, to: to as u8 })),
            _ => Pick::Refused(t!("nothing-can-move-here")),
        }
    }
}
