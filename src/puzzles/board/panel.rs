//! A machine's panel: read-outs, buttons, and perhaps a keypad.

use std::ops::RangeInclusive;

use super::{Keyed, Keys, Legend, Shape, Spot};
use crate::base::text::{Text, t};

/// The signs on a keypad, in the order in which it shows them.
const SIGNS: [char; 11] = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0', '-'];
/// A longer list of numbers is cut short on the board; the rules have it whole.
const LISTED: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Panel {
    pub readouts: Vec<Readout>,
    /// Whether the read-outs can be pointed at.
    pub has_choice_of_readout: bool,
    pub buttons: Vec<Text>,
    pub keypad: Option<Keypad>,
    /// The numbers to pass, and whether each has been.
    pub stops: Vec<(i64, bool)>,
    pub barred: Vec<i64>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Readout {
    pub label: Option<String>,
    pub value: i64,
    pub goal: Option<i64>,
}

/// For choosing a number, a digit at a time.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Keypad {
    /// Whether the rules call the number `k`.
    pub is_k: bool,
    pub range: RangeInclusive<i64>,
}

/// What a spot is on a panel.
///
/// All but the buttons are pieces: of spots that share a key, the key takes the first piece that is free, so the same
/// digit can choose a button, a read-out and a number in turn. A spot is chosen only once, so the keypad has new spots
/// for each place in the number.
#[derive(Clone, Copy)]
pub(crate) enum Control {
    Button(usize),
    Readout(usize),
    Key(char),
    Enter,
}

impl Control {
    pub fn at(spot: Spot) -> Option<Self> {
        match spot {
            Spot::Slot(button) => Some(Self::Button(button)),
            Spot::Piece { place: 0, index } => Some(Self::Readout(index)),
            Spot::Piece { place: 1, index } if index == SIGNS.len() => Some(Self::Enter),
            Spot::Piece { index, .. } => SIGNS.get(index).map(|&sign| Self::Key(sign)),
            _ => None,
        }
    }

    /// A key's is that for the number's first place.
    pub fn spot(self) -> Spot {
        match self {
            Self::Button(button) => Spot::Slot(button),
            Self::Readout(index) => Spot::Piece { place: 0, index },
            Self::Key(sign) => key(1, sign),
            Self::Enter => Spot::Piece { place: 1, index: SIGNS.len() },
        }
    }
}

fn key(place: usize, sign: char) -> Spot {
    Spot::Piece { place, index: SIGNS.iter().position(|&known| known == sign).unwrap_or(0) }
}

impl Keypad {
    pub fn typed(chosen: &[Spot]) -> String {
        let sign = |&spot: &Spot| if let Some(Control::Key(sign)) = Control::at(spot) { Some(sign) } else { None };
        chosen.iter().filter_map(sign).collect()
    }

    /// How many signs the longest number has.
    fn places(&self) -> usize {
        self.range.start().to_string().len().max(self.range.end().to_string().len())
    }

    /// Whether a number may need a key to end it.
    pub fn has_enter(&self) -> bool {
        *self.range.start() < -9 || *self.range.end() > 9
    }

    /// Whether some longer number of the range begins so.
    pub fn can_grow(&self, typed: &str) -> bool {
        let (least, most) = (i128::from(*self.range.start()), i128::from(*self.range.end()));
        let (digits, least, most) = typed.strip_prefix('-').map_or((typed, least, most), |rest| (rest, -most, -least));
        match digits.parse::<i128>() {
            Err(_) => typed.is_empty() || (typed == "-" && most > 0),
            Ok(begun) if begun <= 0 || typed.len() >= self.places() => false,
            Ok(begun) => {
                let mut scales = (1..=(self.places() - typed.len()) as u32).map(|more| 10_i128.pow(more));
                scales.any(|scale| begun * scale <= most && (begun + 1) * scale > least)
            }
        }
    }

    /// The keys on show once `chosen` have been pressed.
    pub fn keys(&self, chosen: &[Spot]) -> Vec<(Spot, char)> {
        let place = (Self::typed(chosen).len() + 1).min(self.places());
        let is_shown = |sign: &char| match sign.to_digit(10) {
            None => *self.range.start() < 0,
            Some(digit) => self.places() > 1 || self.range.contains(&digit.into()),
        };
        SIGNS.into_iter().filter(is_shown).map(|sign| (key(place, sign), sign)).collect()
    }

    /// The presses that choose `number`.
    pub fn spots_for(&self, number: i64) -> Vec<Spot> {
        let typed = number.to_string();
        let enter = self.can_grow(&typed).then(|| Control::Enter.spot());
        (1..).zip(typed.chars()).map(|(place, sign)| key(place, sign)).chain(enter).collect()
    }

    /// `How much? 2_`.
    pub fn display(&self, chosen: &[Spot]) -> Text {
        let asks = if self.is_k { "k =".into() } else { t!("panel-how-much") };
        asks.then(format!("{}_", Self::typed(chosen)).into())
    }
}

impl Readout {
    pub fn goal_words(&self) -> Option<Text> {
        self.goal.map(|goal| t!("board-goal", goal = goal))
    }
}

impl Panel {
    /// A line for the stops and one for the barred numbers, if there are any.
    pub fn notes(&self) -> Vec<Text> {
        let listed = |numbers: Vec<i64>| {
            let more = (numbers.len() > LISTED).then(|| Text::from("…"));
            let shown = numbers.iter().take(LISTED).map(|&number| Text::from(number));
            (!numbers.is_empty()).then(|| Text::join(shown.chain(more), ", "))
        };
        let stops = |passed: bool| self.stops.iter().filter(|stop| stop.1 == passed).map(|stop| stop.0).collect();
        let to_pass = listed(stops(false)).map(|numbers| t!("panel-to-pass", numbers = numbers));
        let passed = listed(stops(true)).map(|numbers| t!("panel-passed", numbers = numbers));
        let notes = [
            to_pass.into_iter().chain(passed).reduce(Text::then),
            listed(self.barred.clone()).map(|numbers| t!("panel-barred", numbers = numbers)),
        ];
        notes.into_iter().flatten().collect()
    }
}

impl Shape for Panel {
    fn brief(&self) -> String {
        self.readouts.iter().map(|readout| readout.value.to_string()).collect::<Vec<_>>().join(" ")
    }

    fn describe(&self) -> Vec<Text> {
        let reading = |readout: &Readout| match &readout.label {
            Some(label) => t!("panel-counter", name = label, value = readout.value),
            None => t!("board-number", value = readout.value),
        };
        [Text::join(self.readouts.iter().map(reading), " ")].into_iter().chain(self.notes()).collect()
    }

    fn name(&self, spot: Spot) -> Option<Text> {
        let place = if let Spot::Piece { place, .. } = spot { place } else { 0 };
        match (Control::at(spot)?, &self.keypad) {
            (Control::Button(button), _) => self.buttons.get(button).cloned(),
            (Control::Readout(index), _) if self.has_choice_of_readout => {
                let readout = self.readouts.get(index)?;
                Some(t!("panel-counter", name = readout.label.as_ref()?, value = readout.value))
            }
            (Control::Key(sign), Some(keypad)) if place <= keypad.places() => Some(sign.to_string().into()),
            (Control::Enter, Some(keypad)) if keypad.has_enter() => Some(t!("panel-enter")),
            _ => None,
        }
    }

    fn keyed(&self) -> Vec<Keyed> {
        let readouts = if self.has_choice_of_readout { self.readouts.len() } else { 0 };
        let mut keyed = Keyed::numbered(readouts, |index| Control::Readout(index).spot());
        for place in 1..=self.keypad.as_ref().map_or(0, Keypad::places) {
            keyed.extend(SIGNS.map(|sign| Keyed { name: sign.to_string(), spot: key(place, sign) }));
        }
        keyed.extend(Keyed::numbered(self.buttons.len(), Spot::Slot));
        keyed
    }

    fn legend(&self) -> Vec<Legend> {
        let readouts = if self.has_choice_of_readout { self.readouts.len() } else { 0 };
        let (mut first, mut last) = (1, self.buttons.len().max(readouts));
        let Some(keypad) = &self.keypad else {
            return vec![Keys::Numbers(first, last).mean(if readouts > 0 {
                t!("key-point")
            } else {
                t!("key-command")
            })];
        };
        for digit in keypad.keys(&[]).into_iter().filter_map(|(_, sign)| sign.to_digit(10)) {
            (first, last) = (first.min(digit as usize), last.max(digit as usize));
        }
        let enter = keypad.has_enter().then(|| Keys::Enter.mean(t!("panel-enter")));
        [Keys::Numbers(first, last).mean(t!("key-point"))].into_iter().chain(enter).collect()
    }

    fn is_upright(&self) -> bool {
        true
    }

    fn has_wordy_moves(&self) -> bool {
        self.has_choice_of_readout
    }
}
