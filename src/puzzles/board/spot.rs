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
    Piece { place: usize, index: usize },
    /// Sets off with those who are aboard.
    Vehicle,
    /// Takes the things that have been picked.
    Hand,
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
        }
    }

    /// Reads a [`Spot::code`]. The spot need not be on any board.
    pub fn parse(code: &str) -> Option<Self> {
        match (code, code.split_at_checked(1)?) {
            ("tap", _) => Some(Self::Tap),
            ("vehicle", _) => Some(Self::Vehicle),
            ("hand", _) => Some(Self::Hand),
            (_, ("c", cell)) => cell.parse().ok().map(Self::Cell),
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
