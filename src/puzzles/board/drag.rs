//! What a drag means on each shape.

use super::secret::Pan;
use super::{Board, Cell, Places, Spot};
use crate::base::text::{Text, t};

impl Board {
    /// Whether a hand can carry what is at `from`. An error says why a piece that looks as if it could be carried can't.
    pub fn lifts(&self, from: Spot) -> Result<bool, Text> {
        match (self, from) {
            (Self::Line(line), _) => Ok(from == Spot::Cell(line.here)),
            (Self::Cells(cells), Spot::Cell(cell)) => {
                Ok(!cells.turns_over() && cells.cells.get(cell).is_some_and(|cell| *cell != Cell::Wall))
            }
            (Self::Stacks(_), Spot::Piece { .. }) => Err(t!("drag-only-top")),
            (Self::Stacks(_) | Self::Vessels(_), _) => Ok(self.name(from).is_some()),
            (Self::Places(_), Spot::Piece { .. } | Spot::Vehicle) => Ok(self.name(from).is_some()),
            (Self::Network(network), Spot::Slot(town)) => {
                Ok(town < network.towns.len() && network.here.is_none_or(|here| here == town))
            }
            (Self::Secret(_), Spot::Slot(_)) => Ok(self.name(from).is_some()),
            _ => Ok(false),
        }
    }

    /// Every spot that something could be dropped on.
    pub fn places_to_drop(&self) -> Vec<Spot> {
        let slots = |count: usize| (0..count).map(Spot::Slot);
        match self {
            Self::Cells(cells) => (0..cells.cells.len()).map(Spot::Cell).collect(),
            Self::Vessels(board) => slots(board.vessels.len()).chain(board.tap.then_some(Spot::Tap)).collect(),
            Self::Places(board) => {
                slots(board.places.len()).chain(board.vehicle.as_ref().map(|_| Spot::Vehicle)).collect()
            }
            Self::Stacks(board) => slots(board.stacks.len()).collect(),
            Self::Network(network) => {
                slots(network.towns.len()).chain((0..network.links.len()).map(Spot::Road)).collect()
            }
            Self::Line(line) => (0..line.cells.len()).map(Spot::Cell).collect(),
            Self::Secret(_) => vec![Pan::Left.spot(), Pan::Right.spot()],
            Self::Panel(_) | Self::Heaps(_) | Self::Blanks(_) => Vec::new(),
        }
    }

    /// The choice that a drag stands for. Of what was `chosen` before, it keeps only those who sit in a vehicle.
    pub fn drag(&self, chosen: &[Spot], from: Spot, to: Spot) -> Option<Vec<Spot>> {
        let to = self.tapped(to);
        self.name(to)?;
        match self {
            Self::Places(board) => carry(board, chosen, from, to),
            _ => (from != to).then(|| vec![from, to]),
        }
    }

    /// What a tap on `spot` chooses: a piece in a stack stands for the stack.
    pub fn tapped(&self, spot: Spot) -> Spot {
        match (self, spot) {
            (Self::Stacks(_), Spot::Piece { place, .. }) => Spot::Slot(place),
            _ => spot,
        }
    }

    /// Whether a move that gave `after` put what was at `from` just where it was dropped, and not short of it or past it.
    pub fn has_arrived(&self, after: &Self, from: Spot, to: Spot) -> bool {
        let (Self::Cells(before), Self::Cells(after), Spot::Cell(from), Spot::Cell(to)) = (self, after, from, to)
        else {
            return true;
        };
        let (piece, there) = (&before.cells[from], &after.cells[to]);
        *there != Cell::Empty && (there == piece || *there != before.cells[to])
    }
}

fn carry(board: &Places, chosen: &[Spot], from: Spot, to: Spot) -> Option<Vec<Spot>> {
    let has_vehicle = board.vehicle.is_some();
    let to = match to {
        Spot::Piece { .. } if has_vehicle && chosen.contains(&to) => Spot::Vehicle,
        Spot::Piece { place, .. } => Spot::Slot(place),
        _ => to,
    };
    let (home, is_aboard) = match from {
        Spot::Piece { place, .. } => (place, chosen.contains(&from)),
        _ => (board.vehicle.as_ref()?.place, true),
    };
    let mut party = if has_vehicle || is_aboard { chosen.to_vec() } else { Vec::new() };
    match to {
        Spot::Vehicle if is_aboard => return None,
        Spot::Vehicle => party.push(from),
        Spot::Slot(place) if place == home && chosen.contains(&from) => party.retain(|&spot| spot != from),
        Spot::Slot(place) if place == home => return None,
        _ => party.extend((!is_aboard).then_some(from).into_iter().chain([to])),
    }
    Some(party)
}
