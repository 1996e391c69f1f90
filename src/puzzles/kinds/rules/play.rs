//! `rules` puzzles as people meet them.

use super::layout::Layout;
use super::{Move, Refusal, Rules, Site};
use crate::base::diagnostic::Span;
use crate::base::limits;
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::{Pick, Playable, Unit, Unread, Wording};
use crate::puzzles::board::Place;
use crate::puzzles::board::{Board, Spot};

impl<L: Layout> Playable for Rules<L> {
    fn parse(&self, state: &Self::State, text: &str) -> Result<Move, Unread> {
        self.read_move(state, text)
    }

    fn is_one_move(&self, text: &str) -> bool {
        self.has_form_of_move(text)
    }

    fn notation(&self, mv: Move) -> String {
        self.write_move(mv, |named| &named.name)
    }

    fn word(&self, before: &Self::State, mv: Move) -> Wording {
        let load = self.load(before, mv).unwrap_or(mv.load);
        let pieces = Text::and(self.listed(load).map(|kind| &self.setup.pieces.kind(kind).name.label));
        let (from, to) = (&self.setup.place(mv.from).label, &self.setup.place(mv.to).label);
        let typed = self.write_move(mv, |named| &named.label);
        let brief = typed.rsplit(':').next().unwrap_or(&typed).into();
        let (moved, nudge) = match self.setup.is_tower {
            true => (t!("tower-disc", size = pieces.clone()), t!("tower-nudge", size = pieces)),
            false => (pieces.clone(), t!("rules-nudge", pieces = pieces)),
        };
        let phrase = t!("rules-move", pieces = moved, from = from, to = to);
        Wording { brief, ..Wording::new(typed, self.spots_of(before, mv), phrase, nudge) }
    }

    fn refusal(&self, refusal: Refusal) -> Text {
        let place = |place: u8| Place::mention(&self.setup.place(place).label);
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
            Refusal::TooMany => t!("rules-too-many", most = self.setup.carry),
            Refusal::Forbidden(Site::Never(index)) => self.setup.never[index as usize].say.clone(),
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
        self.position_board(state)
    }

    fn goal_board(&self) -> Option<Board> {
        self.wanted_board()
    }

    fn pick(&self, state: &Self::State, chosen: &[Spot]) -> Pick<Move> {
        if self.setup.stacked { self.pick_stacks(state, chosen) } else { self.pick_pieces(state, chosen) }
    }

    fn fingerprint(&self) -> String {
        self.setup.fingerprint()
    }
}
