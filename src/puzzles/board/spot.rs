//! The things on a board that the student can point at.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    /// A cell of a row or a grid, from 0.
    Cell(usize),
    /// A jug, place, stack or button, from 0.
    Slot(usize),
    /// A road on a map, from 0.
    Road(usize),
    /// Fills a jug when chosen first, and empties one when chosen second.
    Tap,
    /// The `index`th piece listed at a place.
    Piece {
        place: usize,
        index: usize,
    },
    /// Sets off with those who are aboard.
    Vehicle,
    /// Takes the things that have been picked.
    Hand,
    /// One of the values that can be written or guessed.
    Value(usize),
    Tool(Tool),
}

/// A key under a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Digit(u8),
    Minus,
    Eraser,
    /// For marks that are only the student's own notes.
    Pencil,
    Enter,
    /// What is chosen next names the secret.
    Name,
    Lighter,
    Heavier,
    LeftPan,
    RightPan,
}

impl Tool {
    const NAMED: [(Self, &str); 9] = [
        (Self::Minus, "minus"),
        (Self::Eraser, "eraser"),
        (Self::Pencil, "pencil"),
        (Self::Enter, "enter"),
        (Self::Name, "name"),
        (Self::Lighter, "lighter"),
        (Self::Heavier, "heavier"),
        (Self::LeftPan, "left"),
        (Self::RightPan, "right"),
    ];

    /// What typing it gives.
    pub fn character(self) -> Option<char> {
        match self {
            Self::Digit(digit) => char::from_digit(digit.into(), 10),
            Self::Minus => Some('-'),
            _ => None,
        }
    }
}

impl Spot {
    /// Letters, digits and `-`, for an HTML attribute.
    pub fn code(self) -> String {
        match self {
            Self::Cell(cell) => format!("c{cell}"),
            Self::Slot(slot) => format!("s{slot}"),
            Self::Road(road) => format!("r{road}"),
            Self::Tap => "tap".to_owned(),
            Self::Piece { place, index } => format!("p{place}-{index}"),
            Self::Vehicle => "vehicle".to_owned(),
            Self::Hand => "hand".to_owned(),
            Self::Value(value) => format!("v{value}"),
            Self::Tool(Tool::Digit(digit)) => format!("d{digit}"),
            Self::Tool(tool) => Tool::NAMED.iter().filter(|named| named.0 == tool).map(|named| named.1).collect(),
        }
    }

    /// Reads a [`Spot::code`]. The spot need not be on any board.
    pub fn parse(code: &str) -> Option<Self> {
        if let Some(&(tool, _)) = Tool::NAMED.iter().find(|named| named.1 == code) {
            return Some(Self::Tool(tool));
        }
        match (code, code.split_at_checked(1)?) {
            ("tap", _) => Some(Self::Tap),
            ("vehicle", _) => Some(Self::Vehicle),
            ("hand", _) => Some(Self::Hand),
            (_, ("c", cell)) => cell.parse().ok().map(Self::Cell),
            (_, ("v", value)) => value.parse().ok().map(Self::Value),
            (_, ("d", digit)) => digit.parse().ok().map(|digit| Self::Tool(Tool::Digit(digit))),
            (_, ("s", slot)) => slot.parse().ok().map(Self::Slot),
            (_, ("r", road)) => road.parse().ok().map(Self::Road),
            (_, ("p", both)) => {
                let (place, index) = both.split_once('-')?;
                Some(Self::Piece { place: place.parse().ok()?, index: index.parse().ok()? })
            }
            _ => None,
        }
    }
}
