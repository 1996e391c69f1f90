//! Who wins a game for two from each position, and how soon.
//!
//! Both players have the same moves, so a position is won or lost for whoever is to move. Only [`explore`] asks the
//! rules: it numbers the positions and lists the moves, and the rest works on those numbers.

mod explore;
mod graph;
mod numbering;
mod retrograde;

pub(crate) use explore::{Explored, explore};
pub(crate) use graph::Graph;
pub(crate) use retrograde::{Fate, Fates, LastMove};
