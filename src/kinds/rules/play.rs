//! `rules` puzzles on the board and under the student's hand.

use std::collections::BTreeSet;

use super::layout::Layout;
use super::{Move, Refusal, Rules, Site};
use crate::board::{Board, Piece, Place, Spot, Vehicle};
use crate::diagnostic::Span;
use crate::game::{Pick, Playable, Unit, Wording};
use crate::kinds::cells::each;
use crate::limits;
use crate::puzzle::Puzzle;
use crate::text::{Text, t};

impl<L: Layout> Rules<L> {
    /// The kinds at a place, in the order in which the board shows them.
    fn shown(&self, state: &<Self as Puzzle>::State, place: u8) -> Vec<u8> {
        if self.setup.stacked {
            self.layout.list(&self.counting, &state.arrangement, place)
        } else {
            self.listed(self.group(state, place)).collect()
        }
    }

    /// A piece is drawn to its `size`, or failing that to its first number.
    fn piece(&self, kind: u8) -> Piece {
        let pieces = &self.setup.pieces;
        let field = pieces.fields.iter().position(|field| field == "size").unwrap_or(0);
        let sizes: BTreeSet<_> = pieces.kinds.iter().map(|other| other.numbers.get(field)).collect();
        let own = pieces.kind(kind);
        Piece {
            label: own.name.label.clone(),
            kind: pieces.listed.iter().position(|&listed| listed == kind).unwrap_or(0),
            numbers: own.numbers.iter().flatten().copied().collect(),
            size: sizes.range(..own.numbers.get(field)).count(),
        }
    }

    fn can_leave(&self, state: &<Self as Puzzle>::State, place: u8) -> Result<(), Refusal> {
        if self.setup.vehicle.is_some() && state.vehicle != place {
            return Err(Refusal::VehicleAt(state.vehicle));
        }
        if self.group(state, place) == 0 { Err(Refusal::EmptyStack(place)) } else { Ok(()) }
    }

    fn targets(&self, from: usize) -> impl Iterator<Item = Spot> {
        each(self.setup.links[from]).map(|to| Spot::Slot(to.into()))
    }

    fn pick_stacks(&self, state: &<Self as Puzzle>::State, chosen: &[Spot]) -> Pick<Move> {
        match *chosen {
            [Spot::Slot(from)] => {
                let prompt = self
                    .can_leave(state, from as u8)
                    .map_or_else(|refusal| self.refusal(refusal), |()| t!("pick-target-stack"));
                Pick::More { ready: None, spots: self.targets(from).collect(), prompt }
            }
            [Spot::Slot(from), Spot::Slot(to)] => Pick::Move(Move { from: from as u8, to: to as u8, load: 0 }),
            _ => {
                let sources = (0..self.places()).filter(|&place| self.can_leave(state, place).is_ok());
                Pick::More {
                    ready: None,
                    spots: sources.map(|place| Spot::Slot(place.into())).collect(),
                    prompt: t!("pick-stack"),
                }
            }
        }
    }

    fn pick_pieces(&self, state: &<Self as Puzzle>::State, chosen: &[Spot]) -> Pick<Move> {
        let pieces_at =
            |place: usize| (0..self.shown(state, place as u8).len()).map(move |index| Spot::Piece { place, index });
        let from = match chosen.first() {
            Some(&Spot::Piece { place, .. }) => place,
            Some(_) => return Pick::Refused(t!("rules-pieces-first")),
            None => {
                let sources = (0..self.places()).filter(|&place| self.can_leave(state, place).is_ok());
                return Pick::More {
                    ready: None,
                    spots: sources.flat_map(|place| pieces_at(place.into())).collect(),
                    prompt: t!("pick-pieces"),
                };
            }
        };
        if let Err(refusal) = self.can_leave(state, from as u8) {
            return Pick::Refused(self.refusal(refusal));
        }
        let (here, mut load) = (self.shown(state, from as u8), 0);
        for &spot in chosen {
            match spot {
                Spot::Piece { place, index } if place == from => load += self.counting.one(here[index]),
                Spot::Slot(to) => return Pick::Move(Move { from: from as u8, to: to as u8, load }),
                _ => return Pick::Refused(t!("rules-one-place")),
            }
        }
        match chosen.len().cmp(&(self.setup.carry as usize).min(here.len())) {
            std::cmp::Ordering::Less => Pick::More {
                ready: None,
                spots: pieces_at(from).chain(self.targets(from)).collect(),
                prompt: t!("pick-more-or-place"),
            },
            std::cmp::Ordering::Equal => Pick::More {
                ready: None,
                spots: self.targets(from).chain(chosen.iter().copied()).collect(),
                prompt: t!("pick-place"),
            },
            std::cmp::Ordering::Greater => Pick::Refused(self.refusal(Refusal::TooMany)),
        }
    }
}

impl<L: Layout> Playable for Rules<L> {
    fn parse(&self, text: &str) -> Result<Move, Text> {
        self.read_move(text)
    }

    fn notation(&self, mv: Move) -> String {
        self.write_move(mv, |named| &named.name)
    }

    fn word(&self, before: &Self::State, mv: Move) -> Wording {
        let load = self.load(before, mv).unwrap_or(mv.load);
        let pieces = Text::and(self.listed(load).map(|kind| &self.setup.pieces.kind(kind).name.label));
        let (from, to) = (&self.setup.place(mv.from).label, &self.setup.place(mv.to).label);
        let typed = self.write_move(mv, |named| &named.label);
        let mut spots = vec![Spot::Slot(mv.from.into())];
        if !self.setup.stacked {
            let here = self.shown(before, mv.from);
            let goes = |&index: &usize| {
                let copies_before = here[..index].iter().filter(|&&kind| kind == here[index]).count();
                copies_before < self.counting.count(load, here[index]) as usize
            };
            spots = (0..here.len()).filter(goes).map(|index| Spot::Piece { place: mv.from.into(), index }).collect();
        }
        spots.push(Spot::Slot(mv.to.into()));
        Wording {
            written: Text::from(&typed),
            brief: typed.rsplit(':').next().unwrap_or(&typed).into(),
            typed,
            spots,
            phrase: t!("rules-move", pieces = pieces.clone(), from = from, to = to),
            nudge: t!("rules-nudge", pieces = pieces),
        }
    }

    fn refusal(&self, refusal: Refusal) -> Text {
        let place = |place: u8| &self.setup.place(place).label;
        match refusal {
            Refusal::SamePlace => t!("rules-same-place"),
            Refusal::NoLink(from, to) => t!("rules-no-link", from = place(from), to = place(to)),
            Refusal::VehicleAt(at) => {
                let vehicle = self.setup.vehicle.as_ref().map_or("", |vehicle| &vehicle.label);
                t!("rules-vehicle-elsewhere", vehicle = vehicle, place = place(at))
            }
            Refusal::EmptyStack(at) => t!("rules-place-empty", place = place(at)),
            Refusal::NotAt { kind, place: at } => {
                t!("rules-not-there", piece = &self.setup.pieces.kind(kind).name.label, place = place(at))
            }
            Refusal::TooMany => t!("rules-carry", most = self.setup.carry),
            Refusal::Forbidden(Site::Never(index)) => Text::from(&self.setup.never[index as usize].say),
            Refusal::Forbidden(Site::Cost) => t!("inexact-division"),
            Refusal::Overflow(_) => t!("overflow"),
            Refusal::BadCost => t!("bad-cost", limit = limits::MOVE_COST),
        }
    }

    fn fault_span(&self, refusal: Refusal) -> Option<Span> {
        let site = if let Refusal::Overflow(site) = refusal { site } else { Site::Cost };
        self.setup.formula(site).map(|formula| formula.span.clone())
    }

    fn rules(&self) -> Vec<Text> {
        self.setup.sentences()
    }

    fn goal(&self) -> Text {
        self.setup.goal_sentence()
    }

    fn typing(&self, example: Text) -> Text {
        self.typing_example(example)
    }

    fn unit(&self) -> Unit {
        self.setup.unit.clone()
    }

    fn board(&self, state: &Self::State) -> Board {
        let place = |place: u8| Place {
            label: self.setup.place(place).label.clone(),
            pieces: self.shown(state, place).into_iter().map(|kind| self.piece(kind)).collect(),
        };
        let places = (0..self.places()).map(place).collect();
        let vehicle = self
            .setup
            .vehicle
            .as_ref()
            .map(|named| Vehicle { label: named.label.clone(), place: state.vehicle.into() });
        if self.setup.stacked { Board::Stacks { stacks: places, vehicle } } else { Board::Places { places, vehicle } }
    }

    fn pick(&self, state: &Self::State, chosen: &[Spot]) -> Pick<Move> {
        if self.setup.stacked { self.pick_stacks(state, chosen) } else { self.pick_pieces(state, chosen) }
    }

    fn fingerprint(&self) -> String {
        self.setup.fingerprint()
    }
}
