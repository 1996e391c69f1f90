//! `rules` puzzles under the student's hand.

use super::layout::Layout;
use super::{Move, Refusal, Rules, State};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::{Pick, Playable};
use crate::puzzles::board::Spot;
use crate::puzzles::kinds::cells::each;
use crate::puzzles::kinds::notation::only;
use crate::puzzles::puzzle::Puzzle;

impl<L: Layout> Rules<L> {
    fn can_leave(&self, state: &State<L::Arrangement>, place: u8) -> Result<(), Text> {
        if self.setup.vehicle.is_some() && state.vehicle != place {
            Err(self.refusal(Refusal::VehicleAt(state.vehicle)))
        } else if self.group(state, place) == 0 {
            Err(self.refusal(Refusal::EmptyStack(place)))
        } else if self.setup.links[usize::from(place)] == 0 {
            Err(t!("rules-no-way-out", place = &self.setup.place(place).label))
        } else {
            Ok(())
        }
    }

    fn origins(&self, state: &State<L::Arrangement>) -> impl Iterator<Item = usize> {
        (0..self.places()).filter(|&place| self.can_leave(state, place).is_ok()).map(usize::from)
    }

    pub(super) fn pick_stacks(&self, state: &State<L::Arrangement>, chosen: &[Spot]) -> Pick<Move> {
        match *chosen {
            [] => Pick::more(self.origins(state).map(Spot::Slot).collect(), t!("pick-stack")),
            [Spot::Slot(from)] => {
                if let Err(reason) = self.can_leave(state, from as u8) {
                    return Pick::Refused(reason);
                }
                let linked: Vec<Move> =
                    each(self.setup.links[from]).map(|to| Move { from: from as u8, to, load: 0 }).collect();
                let legal: Vec<Move> = linked.iter().copied().filter(|&mv| self.apply(state, mv).is_ok()).collect();
                // A piece that can go nowhere is still lifted, so that trying it shows which rule stops it.
                let targets = if legal.is_empty() { &linked } else { &legal };
                let spots = targets.iter().map(|mv| Spot::Slot(mv.to.into())).collect();
                Pick::More { spots, prompt: t!("pick-target-stack"), ready: only(legal) }
            }
            [Spot::Slot(from), Spot::Slot(to)] => Pick::Move(Move { from: from as u8, to: to as u8, load: 0 }),
            _ => Pick::Refused(t!("nothing-can-move-here")),
        }
    }

    pub(super) fn pick_pieces(&self, state: &State<L::Arrangement>, chosen: &[Spot]) -> Pick<Move> {
        let scene = self.setup.scenery.key();
        let pieces_at =
            |place: usize| (0..self.shown(state, place as u8).len()).map(move |index| Spot::Piece { place, index });
        let from = match chosen.first() {
            Some(&Spot::Piece { place, .. }) => place,
            Some(_) => return Pick::Refused(t!("rules-pieces-first", scene = scene)),
            None => {
                return Pick::more(self.origins(state).flat_map(pieces_at).collect(), t!("pick-pieces", scene = scene));
            }
        };
        if let Err(reason) = self.can_leave(state, from as u8) {
            return Pick::Refused(reason);
        }
        let (here, mut load) = (self.shown(state, from as u8), 0);
        let only_way = only(each(self.setup.links[from]));
        let going = |to: u8, load| Move { from: from as u8, to, load };
        for &spot in chosen {
            match (spot, only_way) {
                (Spot::Piece { place, index }, _) if place == from => load += self.counting.one(here[index]),
                (Spot::Slot(to), _) => return Pick::Move(going(to as u8, load)),
                (Spot::Vehicle, Some(to)) => return Pick::Move(going(to, load)),
                (Spot::Vehicle, None) => return Pick::Refused(t!("pick-place")),
                _ => return Pick::Refused(t!("rules-one-place")),
            }
        }
        if chosen.len() > self.setup.carry as usize {
            return Pick::Refused(self.refusal(Refusal::TooMany));
        }
        let ready = only_way.map(|to| going(to, load));
        // With one seat, leaving at once is what always happens. With more, a full boat waits as any other does.
        if let (Some(mv), 1) = (ready, self.setup.carry) {
            return Pick::Move(mv);
        }
        let has_room = chosen.len() < (self.setup.carry as usize).min(here.len());
        let mut spots = Vec::new();
        if has_room {
            spots.extend(pieces_at(from).filter(|spot| !chosen.contains(spot)));
        }
        if ready.is_some() && self.setup.vehicle.is_some() {
            spots.push(Spot::Vehicle);
        }
        spots.extend(each(self.setup.links[from]).map(|to| Spot::Slot(to.into())));
        spots.extend(chosen);
        let prompt = match (has_room, ready.is_some()) {
            (true, true) => t!("pick-more-or-go"),
            (true, false) => t!("pick-more-or-place"),
            (false, true) => t!("pick-go"),
            (false, false) => t!("pick-place"),
        };
        Pick::More { spots, prompt, ready }
    }
}
