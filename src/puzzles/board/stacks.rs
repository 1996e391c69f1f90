//! Pegs, with pieces stacked on them.

use super::places::{self, Piece, Place, Vehicle};
use super::{Keyed, Keys, Legend, Shape, Spot};
use crate::base::text::{Text, t};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stacks {
    /// Each stack's pieces run from the bottom up.
    pub stacks: Vec<Place>,
    pub vehicle: Option<Vehicle>,
    pub is_goal: bool,
}

impl Stacks {
    pub fn pieces(&self) -> impl Iterator<Item = &Piece> {
        self.stacks.iter().flat_map(|stack| &stack.pieces)
    }

    /// What stands on a piece where its label won't fit: its size from 1, if that tells every kind apart.
    pub fn terse(&self, piece: &Piece) -> String {
        let has_twin = |one: &Piece| self.pieces().any(|other| one.size == other.size && one.kind != other.kind);
        match piece.numbers[..] {
            _ if self.pieces().any(has_twin) => piece.label.clone(),
            [number] => number.to_string(),
            _ => (piece.size + 1).to_string(),
        }
    }
}

impl Shape for Stacks {
    fn brief(&self) -> String {
        places::brief(&self.stacks, self.vehicle.as_ref())
    }

    fn describe(&self) -> Vec<Text> {
        places::describe(&self.stacks, self.vehicle.as_ref(), true)
    }

    fn name(&self, spot: Spot) -> Option<Text> {
        let Spot::Slot(stack) = spot else { return None };
        Some(self.stacks.get(stack)?.sentence(true))
    }

    fn keyed(&self) -> Vec<Keyed> {
        places::keyed(&self.stacks)
    }

    fn legend(&self) -> Vec<Legend> {
        vec![Keys::Numbers(1, self.stacks.len()).mean(t!("key-stack"))]
    }
}
