//! A position of a grid, packed for the search, and the test for its goals.

use super::setup::{Code, Goal, Setup, code};
use crate::base::limits;
use crate::puzzles::board::Cell;
use crate::puzzles::kinds::cells::{Hop, each};
use crate::puzzles::kinds::packed::{Field, Packed, inline, lay_out};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Tiles<const WORDS: usize> {
    pub cells: Packed<WORDS>,
    pub empty: u64,
}

pub(super) struct Tray<const WORDS: usize> {
    pub setup: Setup,
    pub walls: u64,
    pub floor: u64,
    fields: [Field; limits::CELLS],
    /// For each goal that is a picture: all the bits of the cells that matter, and what must stand there.
    pictures: Vec<(Packed<WORDS>, Packed<WORDS>)>,
    counts: Vec<Vec<(Code, usize)>>,
}

/// A field for each cell, and how many words they take.
pub(super) fn fields(setup: &Setup, largest: Code) -> (Vec<Field>, usize) {
    lay_out(setup.start.iter().map(|_| largest))
}

impl<const WORDS: usize> Tray<WORDS> {
    pub fn new(setup: Setup, fields: Vec<Field>) -> Self {
        let (mut pictures, mut counts) = (Vec::new(), Vec::new());
        for goal in &setup.goals {
            match goal {
                Goal::Picture(cells) => {
                    let bits = |(field, cell): (&Field, &Cell)| if *cell == Cell::Any { 0 } else { field.largest() };
                    let matter = Packed::new(&fields, fields.iter().zip(cells).map(bits));
                    pictures.push((matter, Packed::new(&fields, cells.iter().map(code))));
                }
                Goal::Counts(wanted) => counts.push(wanted.clone()),
            }
        }
        Self { walls: setup.walls(), floor: setup.floor(), fields: inline(fields), pictures, counts, setup }
    }

    pub fn tiles(&self, cells: &[Cell]) -> Tiles<WORDS> {
        Tiles {
            cells: Packed::new(&self.fields, cells.iter().map(code)),
            empty: self.setup.layout.mask(|cell| cells[cell] == Cell::Empty),
        }
    }

    #[inline(always)]
    pub fn get(&self, tiles: &Tiles<WORDS>, cell: u8) -> Code {
        tiles.cells.get(self.fields[usize::from(cell)])
    }

    #[inline(always)]
    pub fn set(&self, tiles: &mut Tiles<WORDS>, cell: u8, code: Code) {
        let field = self.fields[usize::from(cell)];
        tiles.cells = tiles.cells.minus(field, tiles.cells.get(field)).plus(field, code);
        tiles.empty = tiles.empty & !(1 << cell) | u64::from(code == 0) << cell;
    }

    /// A piece goes to an empty cell.
    #[inline(always)]
    pub fn moved(&self, tiles: &Tiles<WORDS>, Hop { from, to }: Hop) -> Tiles<WORDS> {
        let (source, target) = (self.fields[usize::from(from)], self.fields[usize::from(to)]);
        let piece = tiles.cells.get(source);
        Tiles {
            cells: tiles.cells.minus(source, piece).plus(target, piece),
            empty: tiles.empty ^ (1 << from | 1 << to),
        }
    }

    #[inline]
    pub fn is_goal(&self, tiles: &Tiles<WORDS>) -> bool {
        let fits = |(matter, wanted): &(Packed<WORDS>, Packed<WORDS>)| {
            (0..WORDS).all(|word| tiles.cells.0[word] & matter.0[word] == wanted.0[word])
        };
        self.pictures.iter().any(fits) || (!self.counts.is_empty() && self.has_counts(tiles))
    }

    fn has_counts(&self, tiles: &Tiles<WORDS>) -> bool {
        let mut tally = [0_u8; limits::CELLS + 1];
        tally[0] = tiles.empty.count_ones() as u8;
        for cell in each(self.floor & !tiles.empty) {
            tally[self.get(tiles, cell) as usize] += 1;
        }
        self.counts.iter().any(|counts| counts.iter().all(|&(code, count)| usize::from(tally[code as usize]) == count))
    }
}
