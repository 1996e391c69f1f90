//! Places and the roads between them: shortest routes, walks that take in everything once, and paving.

mod board;
mod layout;
mod look;
mod map;
mod notation;
mod pick;
mod picture;
mod plan;
mod play;
mod read;
mod reasons;
#[cfg(test)]
mod tests;
mod wording;

pub(super) use read::read;

use std::sync::OnceLock;

use map::RoadMap;

use super::cells::each;
use super::slots::{Slot, Slots};
use crate::puzzles::any_puzzle::Unit;
use crate::puzzles::board::Ground;
use crate::puzzles::puzzle::{Cost, Packing, Puzzle};

pub(super) use plan::Plan;

pub(super) const SLOTS: Slots = Slots::plain(&[("map", Slot::Ending)]);

/// Sets of places and of roads are bit masks.
struct Roads {
    map: RoadMap,
    task: Task,
    /// None where the student chooses, or nobody walks.
    start: Option<u8>,
    /// Where the walk may end; empty if anywhere, or for [`Task::Reach`] nowhere. A round trip's goal is its start.
    goals: u64,
    through: u64,
    avoid: u64,
    /// For each place, the bit that a visit sets in [`State::done`], if the rules need to remember it.
    marks: Vec<u64>,
    /// The bits of [`State::done`] that a goal needs.
    wanted: u64,
    unit: Unit,
    /// Each place's column and row: the author's, or worked out when first drawn.
    points: OnceLock<Vec<(usize, usize)>>,
    ground: Ground,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    Reach { revisit: bool },
    EveryPlace { returns: bool },
    EveryRoad { returns: bool },
    Join,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    /// None before the student has chosen where to start, and where nobody walks.
    at: Option<u8>,
    /// The places passed, or the roads walked. In paving, the roads whose ends are connected: which of those were
    /// paved makes no difference to what can follow, and leaving it out saves most positions.
    done: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Move {
    road: u8,
    /// The end that it is entered from.
    from: u8,
}

#[derive(Clone, Copy)]
enum Refusal {
    Elsewhere { at: u8, from: u8 },
    OneWay(u8),
    Closed(u8),
    BeenThere(u8),
    HomeTooSoon(u8),
    Walked(Move),
    Connected(u8),
}

fn has(set: u64, member: u8) -> bool {
    set >> member & 1 == 1
}

/// The set of the first `count` places or roads.
fn first(count: usize) -> u64 {
    u64::MAX.checked_shr(u64::BITS - count as u32).unwrap_or(0)
}

impl Task {
    fn returns(self) -> bool {
        matches!(self, Self::EveryPlace { returns: true } | Self::EveryRoad { returns: true })
    }
}

impl Roads {
    /// Fills in what a position must remember, and what a goal needs of that.
    fn prepared(mut self) -> Self {
        let (remembered, needed) = match self.task {
            Task::Reach { revisit: true } => (self.through, self.through),
            Task::Reach { revisit: false } => (self.open_places(), self.through),
            Task::EveryPlace { .. } => (self.open_places(), self.open_places()),
            Task::EveryRoad { .. } | Task::Join => (0, 0),
        };
        self.marks = vec![0; self.map.places.len()];
        for (bit, place) in each(remembered).enumerate() {
            self.marks[usize::from(place)] = 1 << bit;
        }
        self.wanted = match self.task {
            Task::EveryRoad { .. } | Task::Join => self.open_roads(),
            _ => each(needed).map(|place| self.mark(place)).sum(),
        };
        self
    }

    /// Only a game for two can lack one.
    #[inline]
    fn has_goal(&self) -> bool {
        self.goals != 0 || !matches!(self.task, Task::Reach { .. })
    }

    fn open_places(&self) -> u64 {
        first(self.map.places.len()) & !self.avoid
    }

    fn open_roads(&self) -> u64 {
        first(self.map.roads.len()) & !self.map.touching(self.avoid)
    }

    #[inline]
    fn mark(&self, place: u8) -> u64 {
        self.marks[usize::from(place)]
    }

    #[inline]
    fn target(&self, mv: Move) -> u8 {
        self.map.road(mv.road).other_end(mv.from)
    }

    #[inline]
    fn walk(&self, state: &State, mv: Move) -> Result<State, Refusal> {
        let (road, to) = (self.map.road(mv.road), self.target(mv));
        if let Some(at) = state.at
            && at != mv.from
        {
            return Err(Refusal::Elsewhere { at, from: mv.from });
        }
        if !road.leaves(mv.from) {
            return Err(Refusal::OneWay(mv.road));
        }
        if let Some(closed) = [mv.from, to].into_iter().find(|&place| has(self.avoid, place)) {
            return Err(Refusal::Closed(closed));
        }
        let done = state.done | self.mark(mv.from);
        let is_again = done & self.mark(to) != 0;
        match self.task {
            Task::EveryRoad { .. } if has(done, mv.road) => Err(Refusal::Walked(mv)),
            Task::EveryRoad { .. } => Ok(State { at: Some(to), done: done | 1 << mv.road }),
            Task::EveryPlace { returns: true } if self.start == Some(to) && done != self.wanted => {
                Err(Refusal::HomeTooSoon(to))
            }
            Task::EveryPlace { returns: true } if self.start == Some(to) => Ok(State { at: Some(to), done }),
            Task::EveryPlace { .. } | Task::Reach { revisit: false } if is_again => Err(Refusal::BeenThere(to)),
            _ => Ok(State { at: Some(to), done: done | self.mark(to) }),
        }
    }

    fn pave(&self, state: &State, road: u8) -> Result<State, Refusal> {
        if has(state.done, road) {
            return Err(Refusal::Connected(road));
        }
        let ends = self.map.road(road);
        let [one, other] = [ends.from, ends.to].map(|end| self.map.touching(self.map.connected(end, state.done)));
        Ok(State { at: None, done: state.done | one & other })
    }

    fn remembered_bits(&self) -> u32 {
        u64::BITS - self.marks.iter().fold(self.wanted, |all, mark| all | mark).leading_zeros()
    }

    /// How many values [`State::at`] can take.
    fn whereabouts(&self) -> u64 {
        if self.task == Task::Join { 1 } else { self.map.places.len() as u64 + 1 }
    }
}

impl Puzzle for Roads {
    type State = State;
    type Move = Move;
    type Refusal = Refusal;

    const WORDS: usize = 1;

    fn start(&self) -> State {
        State { at: self.start, done: self.start.map_or(0, |start| self.mark(start)) }
    }

    #[inline]
    fn is_goal(&self, state: &State) -> bool {
        state.done & self.wanted == self.wanted
            && match state.at {
                Some(_) if self.goals == 0 => self.has_goal(),
                Some(at) => has(self.goals, at),
                // On a map in two parts, every road's ends can be connected and yet not every place.
                None => self.task == Task::Join && self.map.connected(0, state.done) == self.open_places(),
            }
    }

    fn ends_at_goal(&self) -> bool {
        true
    }

    #[inline]
    fn candidates(&self, state: &State, mut offer: impl FnMut(Move)) {
        if self.task == Task::Join {
            for road in each(self.wanted & !state.done) {
                offer(Move { road, from: self.map.road(road).from });
            }
            return;
        }
        for from in each(state.at.map_or(self.open_places(), |at| 1 << at)) {
            for road in each(self.map.roads_at(from)) {
                offer(Move { road, from });
            }
        }
    }

    #[inline]
    fn apply(&self, state: &State, mv: Move) -> Result<(State, Cost), Refusal> {
        let after = if self.task == Task::Join { self.pave(state, mv.road) } else { self.walk(state, mv) }?;
        Ok((after, self.map.road(mv.road).length))
    }

    fn is_uniform(&self) -> bool {
        !self.map.has_lengths()
    }

    fn effort(&self) -> u64 {
        if self.task == Task::Join { 2 + self.map.places.len() as u64 / 4 } else { 2 }
    }

    fn packing(&self) -> Packing {
        let keys = 1_u64.checked_shl(self.remembered_bits()).and_then(|sets| sets.checked_mul(self.whereabouts()));
        keys.map_or(Packing::Wide, Packing::Below)
    }

    #[inline]
    fn key(&self, state: &State) -> u64 {
        state.done.wrapping_mul(self.whereabouts()).wrapping_add(state.at.map_or(0, |at| u64::from(at) + 1))
    }

    #[inline]
    fn store(&self, state: &State, words: &mut [u64]) {
        words[0] = state.done;
    }

    #[inline]
    fn restore(&self, key: u64, words: &[u64]) -> State {
        let done = words[0];
        State { at: (key.wrapping_sub(self.key(&State { at: None, done })) as u8).checked_sub(1), done }
    }
}
