//! How a board is played from a keyboard.

use super::Spot;
use crate::base::text::Text;

/// A spot, and what to type for it: its number or its label, folded.
pub(crate) struct Keyed {
    pub name: String,
    pub spot: Spot,
}

pub(crate) enum Keys {
    /// The numbers from the first to the last.
    Numbers(usize, usize),
    Digits,
    Sign(char),
    Backspace,
    Arrows,
    Space,
    Enter,
}

/// One line of a board's key legend.
pub(crate) struct Legend {
    pub keys: Keys,
    pub meaning: Text,
}

impl Keyed {
    /// The first `count` spots of a sort, named from 1.
    pub(super) fn numbered(count: usize, spot: fn(usize) -> Spot) -> Vec<Self> {
        (0..count).map(|index| Self { name: (index + 1).to_string(), spot: spot(index) }).collect()
    }
}

impl Keys {
    pub(super) fn mean(self, meaning: Text) -> Legend {
        Legend { keys: self, meaning }
    }
}
