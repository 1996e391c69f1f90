//! Pieces that step into empty cells: sliding tiles and knights.

mod notation;
mod play;
mod read;

pub(super) use read::read;

use super::cells::{Hop, each};
use super::packed::{Field, Packed, inline, lay_out};
use crate::board::Cell;
use crate::limits;
use crate::puzzle::{Cost, Packing, Puzzle};

struct Setup {
    width: usize,
    start: Vec<Cell>,
    goal: Vec<Cell>,
    /// By `kind`, in the order in which the start first shows them.
    labels: Vec<String>,
    knight: bool,
}

struct Grid<const WORDS: usize> {
    setup: Setup,
    fields: [Field; limits::CELLS],
    walls: u64,
    /// For each cell, the cells one step away that are not walls.
    neighbours: [u64; limits::CELLS],
    /// The goal's cells that matter, each with what must stand there.
    wanted: Vec<(Field, u64)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Tiles<const WORDS: usize> {
    /// A piece's kind + 1, or 0.
    cells: Packed<WORDS>,
    empty: u64,
}

#[derive(Clone, Copy)]
enum Refusal {
    Wall(u8),
    NoPiece(u8),
    Taken(u8),
    NotAStep,
}

fn code(cell: &Cell) -> u64 {
    if let Cell::Tile { kind, .. } = cell { *kind as u64 + 1 } else { 0 }
}

impl Setup {
    fn fields(&self) -> (Vec<Field>, usize) {
        lay_out(self.start.iter().map(|_| self.labels.len() as u64))
    }

    fn mask(&self, wanted: impl Fn(usize) -> bool) -> u64 {
        (0..self.start.len()).filter(|&cell| wanted(cell)).fold(0, |mask, cell| mask | 1 << cell)
    }

    fn is_step(&self, from: usize, to: usize) -> bool {
        let (rows, columns) =
            ((from / self.width).abs_diff(to / self.width), (from % self.width).abs_diff(to % self.width));
        if self.knight { rows * columns == 2 } else { rows + columns == 1 }
    }
}

impl<const WORDS: usize> Grid<WORDS> {
    fn new(setup: Setup) -> Self {
        let (fields, _) = setup.fields();
        let walls = setup.mask(|cell| setup.start[cell] == Cell::Wall);
        let neighbours = inline((0..fields.len()).map(|from| setup.mask(|to| setup.is_step(from, to)) & !walls));
        let wanted = fields.iter().zip(&setup.goal).filter(|(_, cell)| **cell != Cell::Any);
        let wanted = wanted.map(|(&field, cell)| (field, code(cell))).collect();
        Self { setup, fields: inline(fields), walls, neighbours, wanted }
    }

    fn tiles(&self, cells: &[Cell]) -> Tiles<WORDS> {
        Tiles {
            cells: Packed::new(&self.fields, cells.iter().map(code)),
            empty: self.setup.mask(|cell| cells[cell] == Cell::Empty),
        }
    }

    #[inline(always)]
    fn moved(&self, tiles: &Tiles<WORDS>, Hop { from, to }: Hop) -> Tiles<WORDS> {
        let (source, target) = (self.fields[usize::from(from)], self.fields[usize::from(to)]);
        let piece = tiles.cells.get(source);
        Tiles {
            cells: tiles.cells.minus(source, piece).plus(target, piece),
            empty: tiles.empty ^ (1 << from | 1 << to),
        }
    }
}

impl<const WORDS: usize> Puzzle for Grid<WORDS> {
    type State = Tiles<WORDS>;
    type Move = Hop;
    type Refusal = Refusal;

    const RETRACES: bool = true;

    fn start(&self) -> Self::State {
        self.tiles(&self.setup.start)
    }

    #[inline]
    fn is_goal(&self, tiles: &Self::State) -> bool {
        self.wanted.iter().all(|&(field, code)| tiles.cells.get(field) == code)
    }

    #[inline(always)]
    fn candidates(&self, tiles: &Self::State, mut offer: impl FnMut(Hop)) {
        for to in each(tiles.empty) {
            for from in each(self.neighbours[usize::from(to)] & !tiles.empty) {
                offer(Hop { from, to });
            }
        }
    }

    #[inline(always)]
    fn apply(&self, tiles: &Self::State, step: Hop) -> Result<(Self::State, Cost), Refusal> {
        let has = |mask: u64, cell: u8| mask >> cell & 1 == 1;
        if let Some(wall) = [step.from, step.to].into_iter().find(|&cell| has(self.walls, cell)) {
            Err(Refusal::Wall(wall))
        } else if has(tiles.empty, step.from) {
            Err(Refusal::NoPiece(step.from))
        } else if !has(tiles.empty, step.to) {
            Err(Refusal::Taken(step.to))
        } else if !has(self.neighbours[usize::from(step.to)], step.from) {
            Err(Refusal::NotAStep)
        } else {
            Ok((self.moved(tiles, step), 1))
        }
    }

    fn effort(&self) -> u64 {
        1 + WORDS as u64
    }

    fn packing(&self) -> Packing {
        if WORDS == 1 { Packing::Word } else { Packing::Wide }
    }

    #[inline(always)]
    fn key(&self, tiles: &Self::State) -> u64 {
        tiles.cells.0[0]
    }

    fn reversible_goal(&self) -> Option<Self::State> {
        (!self.setup.goal.contains(&Cell::Any)).then(|| self.tiles(&self.setup.goal))
    }

    #[inline(always)]
    fn sources(&self, tiles: &Self::State, mut offer: impl FnMut(Self::State, Hop)) {
        self.candidates(
            tiles,
            #[inline(always)]
            |back| offer(self.moved(tiles, back), Hop { from: back.to, to: back.from }),
        );
    }
}
