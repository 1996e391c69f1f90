//! Places with pieces at them, the roads between them, and a vehicle.

use super::Figure;
use super::{Keyed, Keys, Legend, Shape, Spot};
use crate::base::limits;
use crate::base::text::{Text, fold, t};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Places {
    pub places: Vec<Place>,
    /// None are listed where a move can go from every place to every other.
    pub roads: Vec<Road>,
    pub vehicle: Option<Vehicle>,
    pub scenery: Scenery,
    /// Some place is called left or right, so they must be drawn side by side.
    pub has_sides: bool,
    pub is_goal: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Place {
    pub label: String,
    /// One entry for each copy.
    pub pieces: Vec<Piece>,
    /// In a goal: whatever is here will do.
    pub is_open: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Piece {
    pub label: String,
    pub figure: Option<Figure>,
    /// For where it has no figure, or none is drawn.
    pub icon: Option<String>,
    /// The same for interchangeable copies, from 0; it picks a colour.
    pub kind: usize,
    /// The author's numbers for it, such as its minutes.
    pub numbers: Vec<i64>,
    /// How many different sizes are smaller than its own.
    pub size: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Road {
    pub from: usize,
    pub to: usize,
    pub one_way: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Vehicle {
    pub label: String,
    pub icon: Option<String>,
    pub place: usize,
    pub seats: usize,
}

/// What lies between the places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scenery {
    River,
    Bridge,
    Road,
}

impl Scenery {
    pub const ALL: [Self; 3] = [Self::River, Self::Bridge, Self::Road];

    /// As in a lesson, and for the catalogue to select by.
    pub fn key(self) -> &'static str {
        match self {
            Self::River => "river",
            Self::Bridge => "bridge",
            Self::Road => "road",
        }
    }
}

impl Piece {
    /// Its label with its numbers: `porter (5)`.
    pub fn caption(&self) -> String {
        if self.numbers.is_empty() { self.label.clone() } else { format!("{} ({})", self.label, self.spelt_numbers()) }
    }

    pub fn spelt_numbers(&self) -> String {
        self.numbers.iter().map(i64::to_string).collect::<Vec<_>>().join("/")
    }
}

impl Place {
    /// A label as it stands in a sentence: "the left bank", but "A" and "home".
    pub fn mention(label: &str) -> Text {
        let is_common = label.starts_with(|first: char| first.is_ascii_lowercase()) && label.len() > 2;
        let is_bare = !is_common || ["home", "school", "work"].contains(&label) || label.starts_with("the ");
        if is_bare { label.into() } else { t!("board-the-place", place = label) }
    }

    /// Its pieces, with copies that stand together counted: `sheep ×3`.
    fn tally(&self, name: impl Fn(&Piece) -> String) -> Vec<String> {
        let count = |copies: &[Piece]| match copies.len() {
            1 => name(&copies[0]),
            many => format!("{} ×{many}", name(&copies[0])),
        };
        self.pieces.chunk_by(|a, b| a.kind == b.kind).map(count).collect()
    }

    pub(super) fn sentence(&self, stacked: bool) -> Text {
        let pieces = Text::join(self.tally(Piece::caption), ", ");
        match self.pieces.len() {
            _ if self.is_open => t!("board-place-open", place = &self.label),
            0 => t!("board-place-empty", place = &self.label),
            2.. if stacked => t!("board-stack", place = &self.label, pieces = pieces),
            _ => t!("board-place", place = &self.label, pieces = pieces),
        }
    }
}

impl Places {
    pub fn pieces(&self) -> impl Iterator<Item = &Piece> {
        self.places.iter().flat_map(|place| &place.pieces)
    }

    /// How many places have a digit. Between just two there is no choice of where to go, so none has.
    pub fn numbered_places(&self) -> usize {
        if self.is_goal || self.places.len() == 2 { 0 } else { self.places.len() }
    }

    /// The digit that picks a piece. They follow the places' digits, if there are enough for every kind.
    pub fn key(&self, piece: &Piece) -> Option<usize> {
        let digit = |piece: &Piece| self.numbered_places() + 1 + piece.kind;
        (!self.is_goal && self.pieces().all(|piece| digit(piece) <= limits::SLOTS)).then(|| digit(piece))
    }

    /// Every piece has a stand of its own at each place, so that none shifts when another leaves.
    pub fn stand(&self, place: usize, index: usize) -> usize {
        let here = &self.places[place].pieces;
        let kind = here[index].kind;
        self.pieces().filter(|other| other.kind < kind).count()
            + here[..index].iter().filter(|other| other.kind == kind).count()
    }

    /// The vehicle waits in the gap after its place, or at the last place in the gap before. Gives that gap, and
    /// whether it is at the far end.
    pub fn mooring(&self, vehicle: &Vehicle) -> (usize, bool) {
        let is_last = vehicle.place + 1 == self.places.len();
        (vehicle.place - usize::from(is_last), is_last)
    }
}

pub(super) fn brief(places: &[Place], vehicle: Option<&Vehicle>) -> String {
    let one = |(index, place): (usize, &Place)| {
        let mut words = place.tally(|piece| piece.label.clone());
        if let Some(vehicle) = vehicle.filter(|vehicle| vehicle.place == index) {
            words.push(format!("({})", vehicle.label));
        }
        match (place.is_open, words.is_empty()) {
            (true, _) => "?".to_owned(),
            (false, true) => "-".to_owned(),
            (false, false) => words.join(" "),
        }
    };
    places.iter().enumerate().map(one).collect::<Vec<_>>().join(" | ")
}

pub(super) fn describe(places: &[Place], vehicle: Option<&Vehicle>, stacked: bool) -> Vec<Text> {
    let vehicle =
        vehicle.map(|v| t!("board-vehicle", vehicle = &v.label, place = Place::mention(&places[v.place].label)));
    places.iter().map(|place| place.sentence(stacked)).chain(vehicle).collect()
}

/// A place's number names it, and so does a label of one letter.
pub(super) fn keyed(places: &[Place]) -> Vec<Keyed> {
    let mut keyed = Keyed::numbered(places.len(), Spot::Slot);
    for (index, place) in places.iter().enumerate() {
        let name = fold(&place.label);
        if name.chars().count() == 1 && !name.starts_with(char::is_numeric) {
            keyed.push(Keyed { name, spot: Spot::Slot(index) });
        }
    }
    keyed
}

impl Shape for Places {
    fn brief(&self) -> String {
        brief(&self.places, self.vehicle.as_ref())
    }

    fn describe(&self) -> Vec<Text> {
        describe(&self.places, self.vehicle.as_ref(), false)
    }

    fn name(&self, spot: Spot) -> Option<Text> {
        match spot {
            Spot::Slot(place) => Some(Text::from(&self.places.get(place)?.label)),
            Spot::Piece { place, index } => {
                let place = self.places.get(place)?;
                Some(t!("board-place", place = &place.label, pieces = place.pieces.get(index)?.caption()))
            }
            Spot::Vehicle => Some(t!("board-set-off", vehicle = &self.vehicle.as_ref()?.label)),
            _ => None,
        }
    }

    fn keyed(&self) -> Vec<Keyed> {
        let mut keyed = keyed(&self.places);
        keyed.drain(self.numbered_places()..self.places.len());
        for (place, at) in self.places.iter().enumerate() {
            for (index, piece) in at.pieces.iter().enumerate() {
                if let Some(digit) = self.key(piece) {
                    keyed.push(Keyed { name: digit.to_string(), spot: Spot::Piece { place, index } });
                }
            }
        }
        keyed
    }

    fn legend(&self) -> Vec<Legend> {
        let count = self.numbered_places();
        let mut legend = match self.pieces().filter_map(|piece| self.key(piece)).max() {
            Some(last) => vec![Keys::Numbers(count + 1, last).mean(t!("key-pick"))],
            None => vec![Keys::Arrows.mean(t!("key-point")), Keys::Enter.mean(t!("key-pick"))],
        };
        if count > 0 {
            legend.push(Keys::Numbers(1, count).mean(t!("key-go-there")));
        }
        legend
    }

    fn is_upright(&self) -> bool {
        true
    }

    fn has_wordy_moves(&self) -> bool {
        true
    }
}
