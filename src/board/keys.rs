//! How a board is played from a keyboard.

use super::{Board, Cell, Spot};
use crate::text::{Text, fold, t};

/// A spot, and what to type for it: its number or its label, folded.
pub(crate) struct Keyed {
    pub name: String,
    pub spot: Spot,
}

pub(crate) enum Keys {
    /// The numbers from the first to the last.
    Numbers(usize, usize),
    Arrows,
    Enter,
}

/// One line of a board's key legend.
pub(crate) struct Legend {
    pub keys: Keys,
    pub meaning: Text,
}

impl Board {
    /// A spot may have several names, and several spots one.
    pub fn keyed(&self) -> Vec<Keyed> {
        let numbered = |count: usize, spot: fn(usize) -> Spot| {
            (0..count).map(move |index| Keyed { name: (index + 1).to_string(), spot: spot(index) })
        };
        match self {
            Self::Row(cells) => numbered(cells.len(), Spot::Cell).collect(),
            Self::Jugs { jugs, tap } => {
                let tap = tap.then(|| Keyed { name: "0".to_owned(), spot: Spot::Tap });
                numbered(jugs.len(), Spot::Slot).chain(tap).collect()
            }
            Self::Machine { commands, .. } => numbered(commands.len(), Spot::Slot).collect(),
            Self::Places { places, .. } | Self::Stacks { stacks: places, .. } => {
                let labelled = places
                    .iter()
                    .enumerate()
                    .map(|(index, place)| Keyed { name: fold(&place.label), spot: Spot::Slot(index) });
                numbered(places.len(), Spot::Slot)
                    .chain(labelled.filter(|keyed| keyed.name.chars().count() == 1))
                    .collect()
            }
            Self::Grid { cells, .. } => {
                let pieces = cells.iter().enumerate().filter(|(_, cell)| matches!(cell, Cell::Piece { .. }));
                pieces.map(|(index, cell)| Keyed { name: fold(cell.label()), spot: Spot::Cell(index) }).collect()
            }
        }
    }

    pub fn legend(&self) -> Vec<Legend> {
        let line = |keys: Keys, meaning: Text| Legend { keys, meaning };
        let numbers = |count: usize, meaning: Text| line(Keys::Numbers(1, count), meaning);
        match self {
            Self::Row(cells) => vec![numbers(cells.len(), t!("key-move"))],
            Self::Jugs { jugs, tap } => {
                let tap = tap.then(|| line(Keys::Numbers(0, 0), t!("screen-tap")));
                std::iter::once(numbers(jugs.len(), t!("key-jug"))).chain(tap).collect()
            }
            Self::Places { places, .. } => vec![
                line(Keys::Arrows, t!("key-choose")),
                line(Keys::Enter, t!("key-pick")),
                numbers(places.len(), t!("key-go-there")),
            ],
            Self::Stacks { stacks, .. } => vec![numbers(stacks.len(), t!("key-stack"))],
            Self::Grid { .. } => vec![line(Keys::Arrows, t!("key-choose")), line(Keys::Enter, t!("key-move"))],
            Self::Machine { commands, .. } => vec![numbers(commands.len(), t!("key-command"))],
        }
    }

    /// Whether spots lie above one another, so that the up and down arrows point and don't scroll.
    pub fn is_upright(&self) -> bool {
        matches!(self, Self::Grid { .. } | Self::Places { .. } | Self::Machine { .. })
    }
}
