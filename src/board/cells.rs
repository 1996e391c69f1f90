//! Cells with a piece at most in each: a row of tokens, or a grid.

use super::{Keyed, Keys, Legend, Shape, Spot};
use crate::text::{Text, fold, t};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cells {
    pub columns: usize,
    /// Row by row.
    pub cells: Vec<Cell>,
    /// Whether moves are written with the cells' numbers, and not with the pieces' labels.
    pub numbered: bool,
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
    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    /// Whether it is one line of tokens, which may be folded to fit.
    pub fn is_track(&self) -> bool {
        self.cells.iter().any(|cell| matches!(cell, Cell::Token(_)))
    }

    /// On a screen a number means one thing: if tiles bear numbers, the cells don't.
    pub fn shows_numbers(&self) -> bool {
        self.numbered && !self.cells.iter().any(|cell| cell.label().starts_with(|sign: char| sign.is_numeric()))
    }

    /// Each row as `8 6 7`.
    fn spelt_rows(&self) -> Vec<String> {
        self.cells.chunks(self.columns).map(|row| row.iter().map(Cell::label).collect::<Vec<_>>().join(" ")).collect()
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
            return vec![t!("board-row", row = self.brief(), red = red, blue = blue, empty = empty)];
        }
        let row = |(index, row): (usize, String)| {
            t!("board-grid-row", first = index * self.columns + 1, last = (index + 1) * self.columns, row = row)
        };
        self.spelt_rows().into_iter().enumerate().map(row).collect()
    }

    fn name(&self, spot: Spot) -> Option<Text> {
        let Spot::Cell(index) = spot else { return None };
        let holds = match self.cells.get(index)? {
            Cell::Empty => t!("board-empty"),
            Cell::Wall => t!("board-wall"),
            Cell::Token(token) => t!("board-token", colour = token.colour()),
            other => other.label().into(),
        };
        Some(t!("board-cell", cell = index + 1, holds = holds))
    }

    fn keyed(&self) -> Vec<Keyed> {
        let mut keyed = Keyed::numbered(if self.shows_numbers() { self.cells.len() } else { 0 }, Spot::Cell);
        for (index, cell) in self.cells.iter().enumerate() {
            if let Cell::Tile { label, .. } = cell {
                keyed.push(Keyed { name: fold(label), spot: Spot::Cell(index) });
            }
        }
        keyed
    }

    fn legend(&self) -> Vec<Legend> {
        if self.shows_numbers() && self.cells.len() < 10 {
            vec![Keys::Numbers(1, self.cells.len()).mean(t!("key-move"))]
        } else {
            vec![Keys::Arrows.mean(t!("key-point")), Keys::Enter.mean(t!("key-move"))]
        }
    }

    fn is_upright(&self) -> bool {
        self.rows() > 1
    }

    fn printed_key(&self) -> Option<Text> {
        self.is_track().then(|| t!("worksheet-colours"))
    }
}
