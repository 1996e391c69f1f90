//! Puzzles of the teacher's own: pieces carried between places, under written conditions.

mod board;
mod conditions;
mod goal;
mod group;
mod layout;
mod links;
mod look;
mod notation;
mod pick;
mod pieces;
mod play;
mod read;
mod setup;
mod tower;
mod wording;

pub(super) use read::read;
pub(super) use tower::tower;

use conditions::Conditions;
use group::{Counting, Group};
use layout::Layout;
use setup::{Goal, Setup};

use super::cells::each;
use super::slots::{Slot, Slots, items_under, keys_in};
use crate::base::yaml::Node;
use crate::puzzles::expression::words;
use crate::puzzles::puzzle::{Cost, Packing, Puzzle};

pub(super) const SLOTS: Slots = Slots {
    keys: &[
        ("carry", Slot::Numbers),
        ("cost", Slot::Expression),
        ("never", Slot::Expression),
        ("pieces", Slot::Counts),
    ],
    own_names,
};

fn own_names(puzzle: &Node) -> Vec<&str> {
    let mut names = Vec::new();
    for pieces in items_under(puzzle, "pieces") {
        names.extend(keys_in(pieces));
        names.extend(words(pieces.scalar().unwrap_or_default()).map(|(_, word)| word));
    }
    names
}

struct Rules<L: Layout> {
    setup: Setup,
    counting: Counting,
    conditions: Conditions,
    layout: L,
    links_back: Vec<u64>,
    /// For each goal, the places that it names, each with what it must hold.
    wanted: Vec<Vec<(u8, Group)>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State<A> {
    arrangement: A,
    /// Stays 0 where there is no vehicle.
    vehicle: u8,
}

#[derive(Clone, Copy)]
struct Move {
    from: u8,
    to: u8,
    /// For stacks the top piece goes, whatever this says.
    load: Group,
}

/// Which of the author's expressions something came from.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Site {
    Never(u8),
    Cost,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Refusal {
    SamePlace,
    NoLink(u8, u8),
    VehicleAt(u8),
    EmptyStack(u8),
    NotAt { kind: u8, place: u8 },
    TooMany,
    Forbidden(Site),
    Overflow(Site),
    BadCost,
}

impl<L: Layout> Rules<L> {
    fn new(setup: Setup, counting: Counting, conditions: Conditions, layout: L) -> Self {
        let named = |goal: &Goal| {
            (0..)
                .zip(&goal.places)
                .filter_map(|(place, pieces)| Some((place, counting.group(pieces.as_ref()?))))
                .collect()
        };
        let wanted = setup.goals.iter().map(named).collect();
        Self { wanted, links_back: setup.links_back(), setup, counting, conditions, layout }
    }

    fn places(&self) -> u8 {
        self.setup.places.len() as u8
    }

    /// Where the keys begin that have the vehicle at this place.
    #[inline(always)]
    fn first_key(&self, vehicle: u8) -> u64 {
        u64::from(vehicle).wrapping_mul(self.layout.keys().unwrap_or(0))
    }

    #[inline(always)]
    fn top(&self, state: &State<L::Arrangement>, place: u8) -> Option<u8> {
        self.layout.top(&self.counting, &state.arrangement, place)
    }

    #[inline(always)]
    fn group(&self, state: &State<L::Arrangement>, place: u8) -> Group {
        self.layout.group(&self.counting, &state.arrangement, place)
    }

    #[inline(always)]
    fn carried(&self, state: &State<L::Arrangement>, from: u8, to: u8, load: Group) -> State<L::Arrangement> {
        let vehicle = if self.setup.vehicle.is_some() { to } else { 0 };
        State { arrangement: self.layout.carry(&self.counting, &state.arrangement, from, to, load), vehicle }
    }

    /// Offers each load that can leave, once for each of the `links` from its place.
    #[inline(always)]
    fn moves_along(&self, links: &[u64], state: &State<L::Arrangement>, mut offer: impl FnMut(Move)) {
        let sources = if self.setup.vehicle.is_some() { state.vehicle..state.vehicle + 1 } else { 0..self.places() };
        for from in sources {
            let links = links[usize::from(from)];
            if !self.setup.stacked {
                for load in self.counting.loads(self.group(state, from), self.setup.carry) {
                    for to in each(links) {
                        offer(Move { from, to, load });
                    }
                }
            } else if let Some(piece) = self.top(state, from) {
                for to in each(links) {
                    offer(Move { from, to, load: self.counting.one(piece) });
                }
            }
        }
    }

    /// The pieces that a move takes, if they are there to be taken.
    #[inline(always)]
    fn load(&self, state: &State<L::Arrangement>, Move { from, to, load }: Move) -> Result<Group, Refusal> {
        if self.setup.stacked {
            let piece = self.top(state, from).ok_or(Refusal::EmptyStack(from))?;
            if let Some(below) = self.top(state, to) {
                self.conditions.stacking(piece, below)?;
            }
            return Ok(self.counting.one(piece));
        }
        let (here, mut pieces) = (self.group(state, from), 0);
        for (kind, count) in self.counting.kinds(load) {
            if count > self.counting.count(here, kind) {
                return Err(Refusal::NotAt { kind, place: from });
            }
            pieces += count;
        }
        if pieces > self.setup.carry { Err(Refusal::TooMany) } else { Ok(load) }
    }
}

impl<L: Layout> Puzzle for Rules<L> {
    type State = State<L::Arrangement>;
    type Move = Move;
    type Refusal = Refusal;

    const WORDS: usize = 1 + L::WORDS;
    const RETRACES: bool = true;

    fn start(&self) -> Self::State {
        State { arrangement: self.layout.arrange(&self.counting, &self.setup.start), vehicle: 0 }
    }

    #[inline]
    fn is_goal(&self, state: &Self::State) -> bool {
        self.wanted.iter().zip(&self.setup.goals).any(|(wanted, goal)| {
            let in_order = |&(place, _): &(u8, Group)| {
                goal.places[usize::from(place)].as_ref()
                    == Some(&self.layout.list(&self.counting, &state.arrangement, place))
            };
            wanted.iter().all(|&(place, group)| self.group(state, place) == group)
                && goal.vehicle.is_none_or(|place| place == state.vehicle)
                && (!L::ORDERED || wanted.iter().all(in_order))
        })
    }

    #[inline(always)]
    fn candidates(&self, state: &Self::State, offer: impl FnMut(Move)) {
        self.moves_along(&self.setup.links, state, offer);
    }

    #[inline(always)]
    fn apply(&self, state: &Self::State, mv: Move) -> Result<(Self::State, Cost), Refusal> {
        let Move { from, to, .. } = mv;
        if self.setup.links[usize::from(from)] >> to & 1 == 0 {
            return Err(if from == to { Refusal::SamePlace } else { Refusal::NoLink(from, to) });
        }
        if self.setup.vehicle.is_some() && state.vehicle != from {
            return Err(Refusal::VehicleAt(state.vehicle));
        }
        let load = self.load(state, mv)?;
        self.conditions.carrying(&self.setup, &self.counting, load)?;
        let after = self.carried(state, from, to, load);
        // The start keeps every `together`, so only the two places that changed can break one.
        if self.conditions.has_together() {
            self.conditions.together(&self.setup, &self.counting, self.group(&after, from))?;
            self.conditions.together(&self.setup, &self.counting, self.group(&after, to))?;
        }
        Ok((after, self.conditions.cost(&self.setup, &self.counting, load)?))
    }

    #[inline(always)]
    fn is_fault(&self, refusal: Refusal) -> bool {
        matches!(refusal, Refusal::Overflow(_) | Refusal::BadCost)
    }

    fn is_uniform(&self) -> bool {
        self.setup.cost.is_none()
    }

    fn effort(&self) -> u64 {
        let widest_load = u64::from(self.setup.carry).min(self.setup.pieces.kinds.len() as u64);
        L::EFFORT + (widest_load * 5 / 2).saturating_sub(2) + self.conditions.effort
    }

    fn packing(&self) -> Packing {
        let vehicles = self.setup.vehicle_places();
        self.layout.keys().and_then(|keys| keys.checked_mul(vehicles)).map_or(Packing::Wide, Packing::Below)
    }

    #[inline(always)]
    fn key(&self, state: &Self::State) -> u64 {
        self.layout.key(&state.arrangement).wrapping_add(self.first_key(state.vehicle))
    }

    #[inline(always)]
    fn store(&self, state: &Self::State, words: &mut [u64]) {
        words[0] = state.vehicle.into();
        L::store(&state.arrangement, &mut words[1..]);
    }

    #[inline(always)]
    fn restore(&self, key: u64, words: &[u64]) -> Self::State {
        let vehicle = words[0] as u8;
        State { arrangement: L::restore(key.wrapping_sub(self.first_key(vehicle)), &words[1..]), vehicle }
    }

    /// A move can be undone if its link goes both ways and the position that it left keeps every condition, and
    /// such a position leads only to others that do.
    fn reversible_goal(&self) -> Option<Self::State> {
        let [only] = &self.setup.goals[..] else { return None };
        let goal: Vec<Vec<u8>> = only.places.iter().map(|pieces| pieces.clone().unwrap_or_default()).collect();
        let keeps_conditions = |pieces: &Vec<u8>| {
            self.conditions.together(&self.setup, &self.counting, self.counting.group(pieces)).is_ok()
                && pieces.windows(2).all(|pair| self.conditions.stacking(pair[1], pair[0]).is_ok())
        };
        let is_single = self.setup.vehicle.is_none() && goal.concat().len() == self.setup.start.concat().len();
        (is_single && self.links_back == self.setup.links && goal.iter().all(keeps_conditions))
            .then(|| State { arrangement: self.layout.arrange(&self.counting, &goal), vehicle: 0 })
    }

    /// Whatever could be carried from here against the links may have been brought along them.
    #[inline(always)]
    fn sources(&self, state: &Self::State, mut offer: impl FnMut(Self::State, Move)) {
        self.moves_along(
            &self.links_back,
            state,
            #[inline(always)]
            |back| {
                offer(
                    self.carried(state, back.from, back.to, back.load),
                    Move { from: back.to, to: back.from, load: back.load },
                );
            },
        );
    }
}
