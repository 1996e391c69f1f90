//! Roads under the student's hand. A place or a road can be pointed at, whichever is nearer to hand.

use super::{Move, Refusal, Roads, State, Task, has};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::{Pick, Playable};
use crate::puzzles::board::Spot;
use crate::puzzles::kinds::cells::each;

fn place_spot(place: u8) -> Spot {
    Spot::Slot(place.into())
}

fn road_spot(mv: &Move) -> Spot {
    Spot::Road(mv.road.into())
}

impl Roads {
    pub(super) fn spots_of(&self, mv: Move) -> Vec<Spot> {
        vec![place_spot(mv.from), road_spot(&mv)]
    }

    fn moves_from(&self, state: &State, from: u8) -> Vec<Move> {
        let moves: Vec<Move> = each(self.map.roads_at(from)).map(|road| self.along(road, from)).collect();
        self.legal_among(state, &moves)
    }

    /// The places that are a move away, but the roads themselves where several lead to one.
    fn ways_from(&self, state: &State, from: u8) -> Vec<Spot> {
        let moves = self.moves_from(state, from);
        let end = |mv: &Move| self.map.road(mv.road).other_end(from);
        let has_twin = |mv: &Move| moves.iter().any(|other| other != mv && end(other) == end(mv));
        moves.iter().map(|mv| if has_twin(mv) { road_spot(mv) } else { place_spot(end(mv)) }).collect()
    }

    /// What the digits stand for. Where a move takes two choices, or is among many, each keeps its digit throughout.
    pub(super) fn choices(&self, state: &State) -> Vec<Spot> {
        let roads = 0..self.map.roads.len();
        match state.at {
            Some(at) => self.ways_from(state, at),
            None if self.task == Task::Join => roads.map(Spot::Road).collect(),
            None => {
                let numbered = roads.filter(|&road| self.map.number(road as u8).is_some());
                (0..self.map.places.len()).map(Spot::Slot).chain(numbered.map(Spot::Road)).collect()
            }
        }
    }

    pub(super) fn pick_move(&self, state: &State, chosen: &[Spot]) -> Result<Pick<Move>, Text> {
        match (state.at, chosen) {
            (None, []) if self.task == Task::Join => {
                Ok(Pick::more(self.legal_moves(state).iter().map(road_spot).collect(), t!("roads-pick-paving")))
            }
            (None, []) => {
                let starts = each(self.open_places()).filter(|&place| !self.moves_from(state, place).is_empty());
                Ok(Pick::more(starts.map(place_spot).collect(), t!("roads-pick-start")))
            }
            (None, &[Spot::Road(road)]) if self.task == Task::Join => Ok(Pick::Move(self.along(road as u8, 0))),
            (None, &[Spot::Slot(from)]) if has(self.avoid, from as u8) => {
                Err(self.refusal(Refusal::Closed(from as u8)))
            }
            (None, &[Spot::Slot(from)]) if self.moves_from(state, from as u8).is_empty() => {
                Err(t!("roads-none-from", way = self.ground.way(), place = self.map.label(from as u8)))
            }
            (None, [Spot::Slot(from), rest @ ..]) => self.pick_from(state, *from as u8, rest),
            (None, _) => Err(t!("roads-start-first")),
            (Some(at), _) => self.pick_from(state, at, chosen.strip_prefix(&[place_spot(at)]).unwrap_or(chosen)),
        }
    }

    fn pick_from(&self, state: &State, from: u8, chosen: &[Spot]) -> Result<Pick<Move>, Text> {
        let place = self.map.label(from);
        match *chosen {
            [] => {
                let spots = self.ways_from(state, from);
                let prompt = match self.task {
                    _ if spots.is_empty() => t!("roads-stuck", place = place),
                    Task::Join => t!("roads-pick-other-end", place = place),
                    _ => t!("roads-pick-next", place = place),
                };
                Ok(Pick::more(spots, prompt))
            }
            [Spot::Road(road)] | [Spot::Slot(_), Spot::Road(road)] if has(self.map.roads_at(from), road as u8) => {
                Ok(Pick::Move(self.along(road as u8, from)))
            }
            [.., Spot::Road(_)] => Err(t!("roads-not-from-here", way = self.ground.way(), place = place)),
            // A second place is a change of mind, after one that several roads lead to.
            [Spot::Slot(to)] | [Spot::Slot(_), Spot::Slot(to)] => {
                let moves = self.moves_between(from, to as u8)?;
                Ok(match self.legal_among(state, &moves)[..] {
                    [] => Pick::Move(self.first_going(&moves)),
                    [only] => Pick::Move(only),
                    ref several => Pick::more(
                        several.iter().map(road_spot).collect(),
                        t!("roads-pick-road", way = self.ground.way()),
                    ),
                })
            }
            _ => Err(t!("roads-pick-road", way = self.ground.way())),
        }
    }
}
