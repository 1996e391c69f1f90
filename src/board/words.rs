//! Boards as text: in a few characters, and in sentences that a screen reader can follow.

use super::{Board, Cell, Piece, Place, Token, Vehicle};
use crate::text::{Text, t};

impl Token {
    pub fn letter(token: Option<Self>) -> char {
        match token {
            Some(Self::Red) => 'R',
            Some(Self::Blue) => 'B',
            None => '_',
        }
    }
}

impl Cell {
    pub fn label(&self) -> &str {
        match self {
            Self::Empty => ".",
            Self::Wall => "#",
            Self::Any => "?",
            Self::Piece { label, .. } => label,
        }
    }

    /// The rows of a grid, each as `8 6 7`.
    pub fn rows(cells: &[Self], width: usize) -> Vec<String> {
        cells.chunks(width).map(|row| row.iter().map(Self::label).collect::<Vec<_>>().join(" ")).collect()
    }
}

impl Piece {
    /// Its label with its numbers: `porter (5)`.
    pub fn caption(&self) -> String {
        let numbers: Vec<String> = self.numbers.iter().map(i64::to_string).collect();
        if numbers.is_empty() { self.label.clone() } else { format!("{} ({})", self.label, numbers.join("/")) }
    }
}

impl Place {
    /// Its pieces, with copies that stand together counted: `sheep ×3`.
    fn tally(&self, name: impl Fn(&Piece) -> String) -> Vec<String> {
        let count = |copies: &[Piece]| match copies.len() {
            1 => name(&copies[0]),
            many => format!("{} ×{many}", name(&copies[0])),
        };
        self.pieces.chunk_by(|a, b| a.kind == b.kind).map(count).collect()
    }
}

impl Board {
    /// The position on one line, in no language: `3 2 3`, `RR_BB`.
    pub fn brief(&self) -> String {
        match self {
            Self::Row(cells) => cells.iter().copied().map(Token::letter).collect(),
            Self::Jugs { jugs, .. } => jugs.iter().map(|jug| jug.amount.to_string()).collect::<Vec<_>>().join(" "),
            Self::Places { places, vehicle } | Self::Stacks { stacks: places, vehicle } => {
                let one = |(index, place): (usize, &Place)| {
                    let mut words = place.tally(|piece| piece.label.clone());
                    words.extend(vehicle.iter().filter(|v| v.place == index).map(|v| format!("({})", v.label)));
                    if words.is_empty() { "-".to_owned() } else { words.join(" ") }
                };
                places.iter().enumerate().map(one).collect::<Vec<_>>().join(" | ")
            }
            Self::Grid { width, cells, .. } => Cell::rows(cells, *width).join(" / "),
            Self::Machine { value, .. } => value.to_string(),
        }
    }

    /// What a black and white print of it needs said.
    pub fn printed_key(&self) -> Option<Text> {
        matches!(self, Self::Row(_)).then(|| t!("worksheet-colours"))
    }

    /// Whether a written move names things, and so takes much room.
    pub fn has_wordy_moves(&self) -> bool {
        matches!(self, Self::Places { .. })
    }

    /// The position in full, a line at a time.
    pub fn describe(&self) -> Vec<Text> {
        match self {
            Self::Row(cells) => {
                let at = |wanted: Option<Token>| {
                    let numbers: Vec<usize> =
                        (1..).zip(cells).filter(|&(_, &cell)| cell == wanted).map(|(n, _)| n).collect();
                    if numbers.is_empty() { t!("board-none") } else { Text::join(numbers, ", ") }
                };
                vec![t!(
                    "board-row",
                    row = self.brief(),
                    red = at(Some(Token::Red)),
                    blue = at(Some(Token::Blue)),
                    empty = at(None)
                )]
            }
            Self::Jugs { jugs, .. } => {
                let each = (1_usize..)
                    .zip(jugs)
                    .map(|(n, jug)| t!("board-jug", jug = n, amount = jug.amount, capacity = jug.capacity));
                vec![Text::join(each, " ")]
            }
            Self::Places { places, vehicle } => describe_places(places, vehicle.as_ref(), false),
            Self::Stacks { stacks, vehicle } => describe_places(stacks, vehicle.as_ref(), true),
            Self::Grid { width, cells, .. } => {
                let row = |(index, row): (usize, String)| {
                    t!("board-grid-row", first = index * width + 1, last = (index + 1) * width, row = row)
                };
                Cell::rows(cells, *width).into_iter().enumerate().map(row).collect()
            }
            Self::Machine { value, .. } => vec![t!("board-number", value = *value)],
        }
    }
}

fn describe_places(places: &[Place], vehicle: Option<&Vehicle>, stacked: bool) -> Vec<Text> {
    let one = |place: &Place| {
        let pieces = Text::join(place.tally(Piece::caption), ", ");
        match place.pieces.len() {
            0 => t!("board-place-empty", place = &place.label),
            2.. if stacked => t!("board-stack", place = &place.label, pieces = pieces),
            _ => t!("board-place", place = &place.label, pieces = pieces),
        }
    };
    let vehicle = vehicle.map(|v| t!("board-vehicle", vehicle = &v.label, place = &places[v.place].label));
    places.iter().map(one).chain(vehicle).collect()
}
