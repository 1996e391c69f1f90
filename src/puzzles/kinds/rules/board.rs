//! `rules` puzzles as boards.

use std::collections::BTreeSet;

use super::layout::Layout;
use super::setup::Goal;
use super::{Move, Rules, State};
use crate::puzzles::board::Scenery;
use crate::puzzles::board::{Board, Piece, Place, Places, Spot, Stacks, Vehicle};

impl<L: Layout> Rules<L> {
    /// The kinds at a place, in the order in which the board shows them.
    pub(super) fn shown(&self, state: &State<L::Arrangement>, place: u8) -> Vec<u8> {
        if self.setup.stacked {
            self.layout.list(&self.counting, &state.arrangement, place)
        } else {
            self.listed(self.group(state, place)).collect()
        }
    }

    pub(super) fn position_board(&self, state: &State<L::Arrangement>) -> Board {
        let vehicle = self.setup.vehicle.as_ref().map(|named| Vehicle {
            label: named.label.clone(),
            // The bridge has a torch of our own.
            icon: named.icon.clone().filter(|icon| icon != "🔦" || self.setup.scenery != Scenery::Bridge),
            place: state.vehicle.into(),
            seats: (self.setup.carry as usize).min(self.setup.pieces.all().len()),
        });
        self.arranged((0..self.places()).map(|place| Some(self.shown(state, place))), vehicle, false)
    }

    /// A place that the goal doesn't name is open, unless no piece is left for it. One picture can't show a choice
    /// of goals, and has no vehicle.
    pub(super) fn wanted_board(&self) -> Option<Board> {
        let [Goal { places: goal, vehicle: None }] = &self.setup.goals[..] else { return None };
        let places_all = goal.iter().flatten().map(Vec::len).sum::<usize>() == self.setup.pieces.all().len();
        let at = |wanted: &Option<Vec<u8>>| match wanted {
            Some(kinds) if self.setup.stacked => Some(kinds.clone()),
            Some(kinds) => Some(self.listed(self.counting.group(kinds)).collect()),
            None => places_all.then(Vec::new),
        };
        Some(self.arranged(goal.iter().map(at), None, true))
    }

    /// The pieces that go, or their stack, and then where to.
    pub(super) fn spots_of(&self, before: &State<L::Arrangement>, Move { from, to, load }: Move) -> Vec<Spot> {
        if self.setup.stacked {
            return vec![Spot::Slot(from.into()), Spot::Slot(to.into())];
        }
        let here = self.shown(before, from);
        let goes = |&index: &usize| {
            let copies_before = here[..index].iter().filter(|&&kind| kind == here[index]).count();
            copies_before < self.counting.count(load, here[index]) as usize
        };
        let pieces = (0..here.len()).filter(goes).map(|index| Spot::Piece { place: from.into(), index });
        pieces.chain([Spot::Slot(to.into())]).collect()
    }

    fn arranged(&self, kinds: impl Iterator<Item = Option<Vec<u8>>>, vehicle: Option<Vehicle>, is_goal: bool) -> Board {
        let mut places = Vec::new();
        for (named, kinds) in self.setup.places.iter().zip(kinds) {
            let pieces = kinds.iter().flatten().map(|&kind| self.piece(kind)).collect();
            places.push(Place { label: named.label.clone(), pieces, is_open: kinds.is_none() });
        }
        if self.setup.stacked {
            return Board::Stacks(Stacks { stacks: places, vehicle, is_goal });
        }
        let roads = if is_goal { Vec::new() } else { self.setup.roads() };
        Board::Places(Places {
            places,
            roads,
            vehicle,
            scenery: self.setup.scenery,
            has_sides: self.setup.has_sides,
            is_goal,
        })
    }

    /// A piece is drawn to its `size`, or failing that to its first number.
    fn piece(&self, kind: u8) -> Piece {
        let pieces = &self.setup.pieces;
        let field = pieces.fields.iter().position(|field| field == "size").unwrap_or(0);
        let sizes: BTreeSet<_> = pieces.kinds.iter().map(|other| other.numbers.get(field)).collect();
        let own = pieces.kind(kind);
        Piece {
            label: own.name.label.clone(),
            figure: own.name.figure,
            icon: own.name.icon.clone(),
            kind: pieces.listed.iter().position(|&listed| listed == kind).unwrap_or(0),
            numbers: if self.setup.is_tower { Vec::new() } else { own.numbers.iter().flatten().copied().collect() },
            size: sizes.range(..own.numbers.get(field)).count(),
        }
    }
}
