//! A position as plain data, in one of a few general shapes. A shape answers for its own words and keys here, and is
//! drawn by the file of its name in `terminal/boards` and in `html/svg`. Nothing else looks inside a board.

mod blanks;
mod cells;
mod drag;
mod face;
mod figure;
mod heaps;
mod keys;
mod network;
mod number_line;
mod panel;
mod places;
mod scene;
mod secret;
mod spot;
mod stacks;
mod vessels;

pub(crate) use blanks::{Arrangement, Blank, Blanks, Digit, SumRow, Total};
pub(crate) use cells::{Cell, Cells, Look, Token};
pub(crate) use face::{Cap, Chessman, Colour, Drawing, Face, PadKey};
pub(crate) use figure::Figure;
pub(crate) use heaps::{Button, Heap, Heaps, Thing};
pub(crate) use keys::{Keyed, Keys, Legend};
pub(crate) use network::{Backdrop, Ground, Link, Network, Role, Town, Wear};
pub(crate) use number_line::NumberLine;
pub(crate) use panel::{Control, Keypad, Panel, Readout};
pub(crate) use places::{Piece, Place, Places, Road, Scenery, Vehicle};
pub(crate) use scene::{Advice, Scene};
pub(crate) use secret::{
    Apparatus, Balance, Branch, Exchange, Interval, Pan, PegRow, Pegs, Secret, Suspicion, Weighed,
};
pub(crate) use spot::{Spot, Tool};
pub(crate) use stacks::Stacks;
pub(crate) use vessels::{Showing, Vessel, Vessels};

use crate::base::text::{Text, t};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Board {
    Cells(Cells),
    Vessels(Vessels),
    Places(Places),
    Stacks(Stacks),
    Panel(Panel),
    Heaps(Heaps),
    Line(NumberLine),
    Network(Network),
    Blanks(Blanks),
    Secret(Secret),
}

/// What each shape answers; [`Board`] says what the answers mean.
trait Shape {
    fn brief(&self) -> String;
    fn describe(&self) -> Vec<Text>;
    fn name(&self, spot: Spot) -> Option<Text>;
    fn keyed(&self) -> Vec<Keyed>;
    fn legend(&self) -> Vec<Legend>;

    fn overview(&self) -> Vec<Text> {
        Vec::new()
    }

    fn is_upright(&self) -> bool {
        false
    }

    fn printed_key(&self) -> Option<Text> {
        None
    }

    fn has_wordy_moves(&self) -> bool {
        false
    }
}

impl Board {
    fn shape(&self) -> &dyn Shape {
        match self {
            Self::Cells(shape) => shape,
            Self::Vessels(shape) => shape,
            Self::Places(shape) => shape,
            Self::Stacks(shape) => shape,
            Self::Panel(shape) => shape,
            Self::Heaps(shape) => shape,
            Self::Line(shape) => shape,
            Self::Network(shape) => shape,
            Self::Blanks(shape) => shape,
            Self::Secret(shape) => shape,
        }
    }

    /// The position on one line, in no language: `3 2 3`, `RR_BB`.
    pub fn brief(&self) -> String {
        self.shape().brief()
    }

    /// The same for a student's eyes, with no letter codes.
    pub fn sketch(&self) -> String {
        match self {
            Self::Cells(cells) if cells.is_track() => cells.arrows(),
            _ => self.brief(),
        }
    }

    /// What line mode prints before the description, for those who read it with their eyes.
    pub fn spelling(&self) -> Option<Text> {
        match self {
            Self::Cells(cells) if cells.is_track() => Some(t!("board-row", row = cells.initials())),
            _ => None,
        }
    }

    /// Its numbers, each with its name if it has one, where they are all that there is to the position.
    pub fn counters(&self) -> Option<Vec<(Option<String>, i64)>> {
        match self {
            Self::Panel(panel) if panel.stops.is_empty() => {
                Some(panel.readouts.iter().map(|readout| (readout.label.clone(), readout.value)).collect())
            }
            Self::Heaps(board) => {
                Some(board.heaps.iter().map(|heap| (heap.label.clone(), heap.count as i64)).collect())
            }
            Self::Line(line) if !line.cells.contains(&Role::Stop) => Some(vec![(None, line.number(line.here))]),
            _ => None,
        }
    }

    /// The position in full, a line at a time, for a screen reader to follow.
    pub fn describe(&self) -> Vec<Text> {
        self.shape().describe()
    }

    /// What the eye takes in from the board and no move changes, such as a whole map. It is said once, with the rules.
    pub fn overview(&self) -> Vec<Text> {
        self.shape().overview()
    }

    /// With the way here drawn in, from each move's spots. A shape that shows no way never asks for them.
    pub fn trace(mut self, moves: impl Iterator<Item = Vec<Spot>>) -> Self {
        match &mut self {
            Self::Network(network) => network.trace(moves),
            Self::Cells(cells) if cells.look == Look::Dominoes => cells.pair_dominoes(moves),
            _ => {}
        }
        self
    }

    /// Without any sign of which conditions are broken.
    pub fn unlit(mut self) -> Self {
        if let Self::Blanks(blanks) = &mut self {
            blanks.cells.iter_mut().for_each(|cell| cell.is_broken = false);
        }
        self
    }

    /// Whether a secret's pad has this key.
    pub fn has_key(&self, spot: Spot) -> bool {
        matches!(self, Self::Secret(secret) if secret.pad.iter().any(|key| key.spot == spot))
    }

    /// Whether it is described by the replies so far, so that a question alone adds nothing to that.
    pub fn is_told_by_replies(&self) -> bool {
        matches!(self, Self::Secret(_))
    }

    /// For looking at only. A board to fill keeps its keys, since advice may point to one.
    pub fn without_keys(mut self) -> Self {
        if let Self::Secret(secret) = &mut self {
            secret.pad.clear();
        }
        self
    }

    /// A secret's board, turned into the picture of a strategy.
    pub fn showing(self, strategy: Branch) -> Self {
        match self {
            Self::Secret(secret) => Self::Secret(Secret { strategy: Some(strategy), ..secret }),
            other => other,
        }
    }

    /// What a screen reader calls a spot, if it is on this board.
    pub fn name(&self, spot: Spot) -> Option<Text> {
        self.shape().name(spot)
    }

    /// A spot may have several names, and several spots one.
    pub fn keyed(&self) -> Vec<Keyed> {
        self.shape().keyed()
    }

    pub fn legend(&self) -> Vec<Legend> {
        self.shape().legend()
    }

    /// Whether spots lie above one another, so that the up and down arrows point and don't scroll.
    pub fn is_upright(&self) -> bool {
        self.shape().is_upright()
    }

    /// What a black and white print of it needs said.
    pub fn printed_key(&self) -> Option<Text> {
        self.shape().printed_key()
    }

    /// Whether a written move names things, and so takes much room.
    pub fn has_wordy_moves(&self) -> bool {
        self.shape().has_wordy_moves()
    }
}
