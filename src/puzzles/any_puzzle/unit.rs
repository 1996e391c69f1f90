//! What a puzzle's costs are counted in.

use crate::base::text::{Text, t};
use crate::puzzles::puzzle::Cost;

#[derive(Clone, Debug)]
pub(crate) enum Unit {
    Moves,
    Pours,
    /// For costs that the author has no word for.
    Points,
    /// For lengths that the author has no word for.
    Length,
    /// The author's word, in the forms for one, for a few (in Russian) and for many.
    Own([String; 3]),
}

impl Unit {
    /// "7 pours".
    pub fn amount(&self, count: Cost) -> Text {
        match self {
            Self::Moves => t!("unit-moves", count = count),
            Self::Pours => t!("unit-pours", count = count),
            Self::Points => t!("unit-points", count = count),
            Self::Length => t!("unit-length", count = count),
            Self::Own([one, few, many]) => t!("unit-own", count = count, one = one, few = few, many = many),
        }
    }
}
