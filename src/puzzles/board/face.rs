//! How a value looks, on a board and on the keys under it.

use super::figure::Figure;
use super::spot::{Spot, Tool};
use crate::base::text::{Text, fold, t};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Face {
    pub label: String,
    /// What stands for it where the label has no room. It tells it from every other.
    pub short: String,
    pub drawing: Drawing,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Drawing {
    Words,
    Colour(Colour),
    Chessman(Chessman),
    Figure(Figure),
    Icon(String),
    /// A piece that we have no picture of.
    Counter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour {
    pub hex: &'static str,
    /// The nearest of a terminal's 256.
    pub indexed: u8,
    /// Letters on it must be light.
    pub is_dark: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Chessman {
    King,
    Queen,
    Rook,
    Bishop,
    Knight,
    Pawn,
}

/// One of the keys under a board.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PadKey {
    pub spot: Spot,
    pub cap: Cap,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cap {
    /// With the number that types it, unless it is that number.
    Value(Face, Option<usize>),
    Words(Text),
    Eraser,
    Pencil,
}

impl Face {
    pub fn plain(label: impl ToString) -> Self {
        Self { label: label.to_string(), short: label.to_string(), drawing: Drawing::Words }
    }
}

impl Colour {
    /// Each with its English names, and its Russian ones less their endings.
    const ALL: [(Self, &str); 12] = [
        (Self::light("#ff8a80", 210), "red красн"),
        (Self::light("#7cb8ff", 75), "blue син"),
        (Self::light("#7fdc8f", 114), "green зелен"),
        (Self::light("#ffe066", 221), "yellow желт"),
        (Self::light("#c9a3f5", 183), "purple violet фиолетов"),
        (Self::light("#ffb067", 215), "orange оранжев"),
        (Self::light("#a5ecf2", 159), "cyan голуб"),
        (Self::light("#ffc2e2", 218), "pink розов"),
        (Self { hex: "#8a5a2b", indexed: 94, is_dark: true }, "brown коричнев"),
        (Self::light("#c3c8d0", 250), "grey gray сер"),
        (Self::light("#fff", 231), "white бел"),
        (Self { hex: "#22262e", indexed: 235, is_dark: true }, "black черн"),
    ];

    const fn light(hex: &'static str, indexed: u8) -> Self {
        Self { hex, indexed, is_dark: false }
    }

    /// The first few differ the most.
    pub fn nth(index: usize) -> Self {
        Self::ALL[index % Self::ALL.len()].0
    }

    pub fn called(word: &str) -> Option<Self> {
        let word = fold(word);
        let endings = ["ый", "ий", "ой", "ая", "яя", "ое", "ее"];
        let stem = endings.iter().find_map(|ending| word.strip_suffix(ending)).unwrap_or(&word);
        Self::ALL.into_iter().find(|(_, names)| names.split(' ').any(|name| name == stem)).map(|(colour, _)| colour)
    }
}

impl Chessman {
    const ALL: [(Self, &str, &str); 6] = [
        (Self::King, "king", "король"),
        (Self::Queen, "queen", "ферзь"),
        (Self::Rook, "rook", "ладья"),
        (Self::Bishop, "bishop", "слон"),
        (Self::Knight, "knight", "конь"),
        (Self::Pawn, "pawn", "пешка"),
    ];

    pub fn called(word: &str) -> Option<Self> {
        let word = fold(word);
        Self::ALL.into_iter().find(|&(_, english, russian)| word == english || word == russian).map(|known| known.0)
    }

    /// For the catalogue to select by.
    pub fn code(self) -> &'static str {
        Self::ALL[self as usize].1
    }
}

impl PadKey {
    pub fn words(tool: Tool, words: Text) -> Self {
        Self { spot: Spot::Tool(tool), cap: Cap::Words(words) }
    }

    pub fn eraser() -> Self {
        Self { spot: Spot::Tool(Tool::Eraser), cap: Cap::Eraser }
    }

    pub fn pencil() -> Self {
        Self { spot: Spot::Tool(Tool::Pencil), cap: Cap::Pencil }
    }

    /// For numbers that are too many to have a key each.
    pub fn digits(has_minus: bool) -> Vec<Self> {
        let tools = (1..=10).map(|digit| Tool::Digit(digit % 10)).chain(has_minus.then_some(Tool::Minus));
        let key =
            |tool: Tool| Some(Self { spot: Spot::Tool(tool), cap: Cap::Value(Face::plain(tool.character()?), None) });
        tools.filter_map(key).chain([Self::eraser()]).collect()
    }

    pub fn name(&self) -> Text {
        match &self.cap {
            Cap::Value(face, _) => Text::from(&face.label),
            Cap::Words(words) => words.clone(),
            Cap::Eraser => t!("pad-eraser"),
            Cap::Pencil => t!("pad-pencil"),
        }
    }
}
