//! A position as plain data, which the faces draw as cells, as lines or as SVG.

mod keys;
mod scene;
mod spot;
mod words;

pub(crate) use keys::{Keys, Legend};
pub(crate) use scene::Scene;
pub(crate) use spot::Spot;

impl Board {
    /// Whether `spot` is on this board.
    pub fn has(&self, spot: Spot) -> bool {
        match (self, spot) {
            (Self::Places { places, .. }, Spot::Piece { place, index }) => {
                places.get(place).is_some_and(|place| index < place.pieces.len())
            }
            (Self::Grid { cells, .. }, Spot::Cell(cell)) => cell < cells.len(),
            _ => self.keyed().iter().any(|keyed| keyed.spot == spot),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Board {
    Row(Vec<Option<Token>>),
    Jugs {
        jugs: Vec<Jug>,
        tap: bool,
    },
    Places {
        places: Vec<Place>,
        vehicle: Option<Vehicle>,
    },
    /// Each stack's pieces run from the bottom up.
    Stacks {
        stacks: Vec<Place>,
        vehicle: Option<Vehicle>,
    },
    Grid {
        width: usize,
        cells: Vec<Cell>,
        goal: Vec<Cell>,
    },
    Machine {
        value: i64,
        goal: i64,
        commands: Vec<String>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    Red,
    Blue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Jug {
    pub capacity: u64,
    pub amount: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Place {
    pub label: String,
    /// One entry for each copy.
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Piece {
    pub label: String,
    /// The same for interchangeable copies; it picks a colour.
    pub kind: usize,
    /// The author's numbers for it, such as its minutes.
    pub numbers: Vec<i64>,
    /// How many different sizes are smaller than its own.
    pub size: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Vehicle {
    pub label: String,
    pub place: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cell {
    Empty,
    Wall,
    /// In a goal: whatever stands here will do.
    Any,
    Piece {
        label: String,
        kind: usize,
    },
}
