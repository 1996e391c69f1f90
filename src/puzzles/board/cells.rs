//! Cells with a piece at most in each: a row of tokens, or a grid.

use std::ops::Range;

use super::{Keyed, Keys, Legend, Shape, Spot};
use crate::base::text::{Text, fold, t};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cells {
    /// In the longest row.
    pub columns: usize,
    /// Whether the rows have 1, 2, 3… cells.
    pub is_triangle: bool,
    /// Row by row.
    pub cells: Vec<Cell>,
    /// Whether moves are written with the cells' numbers, and not with the pieces' labels.
    pub numbered: bool,
    pub look: Look,
    /// The cells of each piece that covers several, in order. Its first cell is its spot.
    pub blocks: Vec<Vec<usize>>,
}

/// What the pieces are drawn as.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Look {
    Tiles,
    Pegs,
    /// A piece is a light that is on, and an empty cell one that is off.
    Lights,
    /// The two kinds of piece are the two sides.
    Coins,
    /// Two cells are covered at once, and each pair is a block.
    Dominoes,
    /// A stack, from the top down. Each kind has its size, from 0.
    Pancakes(Vec<usize>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cell {
    Empty,
    Wall,
    /// In a goal: whatever stands here will do.
    Any,
    Token(Token),
    Tile {
        label: String,
        /// The same for interchangeable tiles; it picks a colour.
        kind: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    Red,
    Blue,
}

impl Token {
    /// For the catalogue and the style sheet to select by.
    pub fn colour(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Blue => "blue",
        }
    }
}

impl Cell {
    pub fn label(&self) -> &str {
        match self {
            Self::Empty => ".",
            Self::Wall => "#",
            Self::Any => "?",
            Self::Token(Token::Red) => "R",
            Self::Token(Token::Blue) => "B",
            Self::Tile { label, .. } => label,
        }
    }
}

impl Cells {
    /// Tiles or tokens, in rows of one length.
    pub fn plain(columns: usize, cells: Vec<Cell>, numbered: bool) -> Self {
        Self { columns, is_triangle: false, cells, numbered, look: Look::Tiles, blocks: Vec::new() }
    }

    pub fn rows(&self) -> usize {
        if self.is_triangle { self.columns } else { self.cells.len() / self.columns }
    }

    /// The cells of a row.
    pub fn row(&self, row: usize) -> Range<usize> {
        let (first, length) =
            if self.is_triangle { (row * (row + 1) / 2, row + 1) } else { (row * self.columns, self.columns) };
        first..first + length
    }

    /// How far a cell is from the left, in half cells, and its row.
    pub fn place(&self, index: usize) -> (usize, usize) {
        let row = (0..self.rows()).find(|&row| self.row(row).contains(&index)).unwrap_or(0);
        (2 * (index - self.row(row).start) + self.columns - self.row(row).len(), row)
    }

    /// The piece of several cells that covers this one.
    pub fn block(&self, index: usize) -> Option<&[usize]> {
        self.blocks.iter().map(Vec::as_slice).find(|block| block.contains(&index))
    }

    /// What pointing at a cell points at.
    pub fn spot(&self, index: usize) -> Spot {
        Spot::Cell(self.block(index).map_or(index, |block| block[0]))
    }

    /// Whether a move turns cells over where they lie, and so goes from nowhere to nowhere.
    pub fn turns_over(&self) -> bool {
        matches!(self.look, Look::Lights | Look::Coins)
    }

    /// Whether it is one line of tokens, which may be folded to fit.
    pub fn is_track(&self) -> bool {
        self.cells.iter().any(|cell| matches!(cell, Cell::Token(_)))
    }

    /// On a screen a number means one thing: if tiles bear numbers, the cells don't.
    pub fn shows_numbers(&self) -> bool {
        let bears_number = |cell: &Cell| cell.label().starts_with(char::is_numeric);
        self.numbered && (self.turns_over() || !self.cells.iter().any(bears_number))
    }

    /// A track as `RR_BB`, in the reader's own letters.
    pub fn initials(&self) -> Text {
        let initial = |cell: &Cell| match cell {
            Cell::Token(token) => t!("cells-initial", colour = token.colour()),
            _ => "_".into(),
        };
        Text::join(self.cells.iter().map(initial), "")
    }

    /// A track as `→→·←←`.
    pub fn arrows(&self) -> String {
        let arrow = |cell: &Cell| match cell {
            Cell::Token(Token::Red) => '→',
            Cell::Token(Token::Blue) => '←',
            _ => '·',
        };
        self.cells.iter().map(arrow).collect()
    }

    /// A position doesn't say which halves belong together. The moves that are known do, and the rest are paired in order.
    pub fn pair_dominoes(&mut self, moves: impl Iterator<Item = Vec<Spot>>) {
        self.blocks.clear();
        for spots in moves {
            if let [Spot::Cell(one), Spot::Cell(other)] = spots[..] {
                self.blocks.push(vec![one.min(other), one.max(other)]);
            }
        }
        for cell in 0..self.cells.len() {
            let is_free =
                |&cell: &usize| matches!(self.cells.get(cell), Some(Cell::Tile { .. })) && self.block(cell).is_none();
            let right = Some(cell + 1).filter(|right| right % self.columns != 0);
            if let Some(other) = right.into_iter().chain([cell + self.columns]).find(is_free).filter(|_| is_free(&cell))
            {
                self.blocks.push(vec![cell, other]);
            }
        }
    }

    /// Each row as `8 6 7`.
    fn spelt_rows(&self) -> Vec<String> {
        let spell = |row: usize| self.cells[self.row(row)].iter().map(Cell::label).collect::<Vec<_>>().join(" ");
        (0..self.rows()).map(spell).collect()
    }

    fn holds(&self, cell: &Cell) -> Text {
        match cell {
            Cell::Empty if self.look == Look::Lights => t!("cells-light-off"),
            Cell::Tile { .. } if self.look == Look::Lights => t!("cells-light-on"),
            Cell::Empty => t!("board-empty"),
            Cell::Wall => t!("board-wall"),
            Cell::Token(token) => t!("board-token", colour = token.colour()),
            other => other.label().into(),
        }
    }

    fn block_name(&self, block: &[usize]) -> Text {
        let cells = Text::and(block.iter().map(|cell| cell + 1));
        match self.look {
            Look::Dominoes => t!("cells-domino", cells = cells),
            _ => t!("cells-block", piece = self.cells[block[0]].label(), cells = cells),
        }
    }

    fn numbers_of(&self, wanted: &Cell) -> Text {
        let numbers: Vec<usize> = (1..).zip(&self.cells).filter(|&(_, cell)| cell == wanted).map(|(n, _)| n).collect();
        if numbers.is_empty() { t!("board-none") } else { Text::join(numbers, ", ") }
    }
}

impl Shape for Cells {
    fn brief(&self) -> String {
        if self.is_track() {
            self.cells.iter().map(Cell::label).collect::<String>().replace('.', "_")
        } else {
            self.spelt_rows().join(" / ")
        }
    }

    fn describe(&self) -> Vec<Text> {
        if self.is_track() {
            let [red, blue] = [Token::Red, Token::Blue].map(|token| self.numbers_of(&Cell::Token(token)));
            let empty = self.numbers_of(&Cell::Empty);
            return vec![t!("board-tokens", red = red, blue = blue, empty = empty)];
        }
        if let Look::Pancakes(_) = self.look {
            return vec![t!("cells-pancakes", sizes = Text::join(self.cells.iter().map(Cell::label), ", "))];
        }
        let mut lines = Vec::new();
        for (row, spelt) in self.spelt_rows().into_iter().enumerate() {
            let Range { start, end } = self.row(row);
            lines.push(if self.look == Look::Lights {
                let holds = Text::join(self.cells[start..end].iter().map(|cell| self.holds(cell)), ", ");
                t!("board-grid-row", first = start + 1, last = end, row = holds)
            } else if end == start + 1 {
                t!("board-cell", cell = end, holds = spelt)
            } else {
                t!("board-grid-row", first = start + 1, last = end, row = spelt)
            });
        }
        if !self.blocks.is_empty() {
            lines.push(Text::join(self.blocks.iter().map(|block| self.block_name(block)), " "));
        }
        lines
    }

    fn name(&self, spot: Spot) -> Option<Text> {
        let Spot::Cell(index) = spot else { return None };
        if let Some(block) = self.block(index) {
            return Some(self.block_name(block));
        }
        Some(t!("board-cell", cell = index + 1, holds = self.holds(self.cells.get(index)?)))
    }

    fn keyed(&self) -> Vec<Keyed> {
        let mut keyed = Vec::new();
        if self.shows_numbers() {
            keyed.extend(
                (0..self.cells.len()).map(|index| Keyed { name: (index + 1).to_string(), spot: self.spot(index) }),
            );
        }
        for (index, cell) in self.cells.iter().enumerate() {
            if let Cell::Tile { label, .. } = cell
                && !self.turns_over()
                && self.spot(index) == Spot::Cell(index)
            {
                keyed.push(Keyed { name: fold(label), spot: Spot::Cell(index) });
            }
        }
        keyed
    }

    fn legend(&self) -> Vec<Legend> {
        let numbers = (self.shows_numbers() && self.cells.len() < 10)
            .then(|| Keys::Numbers(1, self.cells.len()).mean(t!("key-move")));
        if self.is_track() {
            [Keys::Space.mean(t!("key-point")), Keys::Enter.mean(t!("key-move"))].into_iter().chain(numbers).collect()
        } else if let Some(numbers) = numbers {
            vec![numbers]
        } else {
            vec![Keys::Arrows.mean(t!("key-point")), Keys::Enter.mean(t!("key-move"))]
        }
    }

    fn is_upright(&self) -> bool {
        self.rows() > 1 || matches!(self.look, Look::Pancakes(_))
    }

    fn printed_key(&self) -> Option<Text> {
        self.is_track().then(|| t!("worksheet-colours"))
    }
}
