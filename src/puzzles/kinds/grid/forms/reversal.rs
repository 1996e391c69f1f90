//! `reverse`: the first few cells of a single row or column turn round, like pancakes.

use super::{Form, Refusal};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::{Pick, Playable, Unread, Wording};
use crate::puzzles::board::Spot;
use crate::puzzles::kinds::cells::{self, Hop, numbered, spots};
use crate::puzzles::kinds::grid::Grid;
use crate::puzzles::kinds::grid::tray::{Tiles, Tray};
use crate::puzzles::kinds::notation::numbers_among;

pub(in crate::puzzles::kinds::grid) struct Reversal;

impl<const WORDS: usize> Form<WORDS> for Reversal {
    #[inline]
    fn candidates(&self, tray: &Tray<WORDS>, _: &Tiles<WORDS>, mut offer: impl FnMut(Hop)) {
        for to in 1..tray.floor.trailing_ones() as u8 {
            offer(Hop { from: 0, to });
        }
    }

    #[inline]
    fn apply(&self, tray: &Tray<WORDS>, tiles: &Tiles<WORDS>, hop: Hop) -> Result<Tiles<WORDS>, Refusal> {
        let (last, wall) = (hop.from.max(hop.to), tray.walls.trailing_zeros() as u8);
        if hop.from.min(hop.to) > 0 {
            return Err(Refusal::NotAStep);
        } else if wall <= last {
            return Err(Refusal::Wall(wall));
        }
        let mut after = *tiles;
        for cell in 0..=last {
            tray.set(&mut after, cell, tray.get(tiles, last - cell));
        }
        if after == *tiles { Err(Refusal::NoChange) } else { Ok(after) }
    }

    fn extra_effort(&self, tray: &Tray<WORDS>) -> u64 {
        tray.setup.start.len() as u64 / 6
    }

    fn parse(grid: &Grid<WORDS, Self>, _: &Tiles<WORDS>, text: &str) -> Result<Hop, Unread> {
        let count = grid.tray.setup.start.len();
        match numbers_among(text, &t!("grid-words-reverse")).as_deref() {
            Some([last] | ["1", last] | [last, "1"]) if !text.ends_with(" 1") => {
                Ok(Hop { from: 0, to: cells::cell(last, count)? })
            }
            Some(["1"]) => Ok(Hop { from: 0, to: 0 }),
            // Without a dash, they are two moves.
            Some([from, to]) if text.contains('-') => Hop::between(from, to, count),
            _ => Err(Unread::NotAMove),
        }
    }

    fn takes_bare_numbers(&self) -> bool {
        true
    }

    fn word(grid: &Grid<WORDS, Self>, _: &Tiles<WORDS>, hop: Hop) -> Wording {
        let (count, look) = (numbered(hop.to), grid.tray.setup.look_name());
        let written = t!("grid-typed-reverse", look = look, count = count);
        let phrase = t!("grid-reverse", look = look, count = count);
        // Halves the possible counts, which begin at 2.
        let half = grid.tray.setup.start.len() / 2 + 1;
        let nudge = if count > half { t!("grid-nudge-many", count = half) } else { t!("grid-nudge-few", count = half) };
        let wording = Wording::new(hop.notation(), vec![Spot::Cell(hop.to.into())], phrase, nudge);
        Wording { brief: written.clone(), written, ..wording }
    }

    fn typing(grid: &Grid<WORDS, Self>, example: Text) -> Text {
        t!("type-reverse", look = grid.tray.setup.look_name(), example = example)
    }

    fn pick(grid: &Grid<WORDS, Self>, tiles: &Tiles<WORDS>, chosen: &[Spot]) -> Pick<Hop> {
        match *chosen {
            [] => {
                let lasts = spots(grid.legal_moves(tiles).iter().map(|hop| hop.to));
                Pick::more(lasts, t!("pick-last-turned", look = grid.tray.setup.look_name()))
            }
            [Spot::Cell(last)] => Pick::Move(Hop { from: 0, to: last as u8 }),
            // A drag: the one reversal that takes the first to the second.
            [Spot::Cell(from), Spot::Cell(to)] if from + to < grid.tray.setup.start.len() => {
                Pick::Move(Hop { from: 0, to: (from + to) as u8 })
            }
            [_, _] => Pick::Refused(t!("drag-not-in-one-move")),
            _ => Pick::Refused(t!("nothing-can-move-here")),
        }
    }
}
