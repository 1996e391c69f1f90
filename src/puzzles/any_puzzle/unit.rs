//! What a puzzle's costs are counted in.

use crate::base::text::{Text, t};

#[derive(Clone, Debug)]
pub(crate) enum Unit {
    Moves,
    Pours,
    Questions,
    Weighings,
    Guesses,
    /// A board's score, which is no cost.
    Score,
    /// For costs that the author has no word for.
    Points,
    /// For lengths that the author has no word for.
    Length,
    /// The author's word, in the forms for one, for a few (in Russian) and for many.
    Own([String; 3]),
}

impl Unit {
    /// "7 pours".
    pub fn amount(&self, count: impl Into<Text>) -> Text {
        let count = count.into();
        match self {
            Self::Questions => t!("unit-questions", count = count),
            Self::Weighings => t!("unit-weighings", count = count),
            Self::Guesses => t!("unit-guesses", count = count),
            Self::Score => t!("unit-score", count = count),
            Self::Moves => t!("unit-moves", count = count),
            Self::Pours => t!("unit-pours", count = count),
            Self::Points => t!("unit-points", count = count),
            Self::Length => t!("unit-length", count = count),
            Self::Own([one, few, many]) => t!("unit-own", count = count, one = one, few = few, many = many),
        }
    }
}
