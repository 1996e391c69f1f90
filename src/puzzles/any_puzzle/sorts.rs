//! What a board to fill and a secret can tell, beyond what every puzzle can.

use super::solution::Solution;
use super::{Ply, Position};
use crate::base::text::Text;
use crate::puzzles::board::{Branch, Spot};

/// The move with which a student says that a board is finished.
pub(crate) const DONE: &str = "done";

pub(crate) trait Fillable {
    /// Whether the student must say when it is finished.
    fn needs_done(&self) -> bool;
    /// Whether it would be accepted as it stands.
    fn is_answer(&self, position: &Position) -> bool;
    fn has_score(&self) -> bool;
    /// None while a cell is empty.
    fn score(&self, position: &Position) -> Option<i64>;
    /// How far the score is from one that no board has. The lower the better.
    fn shortfall(&self, position: &Position) -> u64;
    /// How far the board has got: "5 of 9 filled".
    fn tally(&self, position: &Position) -> Text;
    /// A condition that can no longer hold.
    fn fault(&self, position: &Position) -> Option<Text>;
    /// Why it isn't an answer.
    fn lack(&self, position: &Position) -> Text;
    /// What the last move did for a collection of every filling.
    fn news(&self, position: &Position) -> Option<Text>;
    /// The fewest moves that lead there, unless what has been collected depends on the way.
    fn entries(&self, position: &Position) -> Option<Vec<String>>;
    /// Whether the board can still be finished.
    fn outlook(&self, solution: &Solution, position: &Position) -> Text;
    /// An entry to take back, or else a cell to think about and why. `order` has the cells as they were filled.
    fn advice(&self, solution: &Solution, position: &Position, order: &[Spot]) -> Counsel;
    /// What may be written, for a student who can't see the keys.
    fn values(&self) -> Option<Text>;
    /// Whether every filling is to be found.
    fn wants_all(&self) -> bool;
}

pub(crate) struct Counsel {
    pub reason: Text,
    /// What the reason speaks of.
    pub spots: Vec<Spot>,
    /// The move that follows from it.
    pub play: Option<String>,
}

pub(crate) trait Secretive {
    /// Each reply that a question could get, and how many secrets it would leave.
    fn outcomes(&self, ply: &Ply) -> Vec<(Text, u64)>;
    /// What the position's last claim was answered with, or the secret once it is found.
    fn disclosure(&self, position: &Position) -> Option<Text>;
    /// The last question with its reply, in a sentence.
    fn last_exchange(&self, position: &Position) -> Option<Text>;
    /// None unless it is small enough to draw.
    fn strategy(&self, solution: &Solution) -> Option<Branch>;
}
