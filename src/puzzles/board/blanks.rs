//! Blanks to fill in: a grid, some named slots, a map, a sum in columns, or things for a bag. A blank is a `Spot::Slot`.

use super::Shape;
use super::face::{Face, PadKey};
use super::keys::{Keyed, Keys, Legend};
use super::network::Network;
use super::spot::{Spot, Tool};
use crate::base::text::{Text, t};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Blanks {
    pub arrangement: Arrangement,
    pub cells: Vec<Blank>,
    /// Each has a piece or hasn't, and so there are no keys.
    pub has_pieces: bool,
    pub pad: Vec<PadKey>,
    /// The most keys that any cell brings up, so that the board can keep its size.
    pub pad_room: usize,
    /// Every value that a cell may hold, likewise.
    pub faces: Vec<Face>,
    /// The fillings that have been collected, where all are wanted.
    pub found: Option<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Arrangement {
    Grid {
        columns: usize,
        /// Row by row, the cell that stands there.
        places: Vec<Option<usize>>,
        /// The rows and columns of each box.
        boxes: Option<(usize, usize)>,
    },
    Slots,
    /// Its towns are the cells.
    Map(Network),
    /// The last row is the result.
    Sum(Vec<SumRow>),
    Bag(Vec<Total>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SumRow {
    /// What stands before it.
    pub operator: Option<char>,
    pub digits: Vec<Digit>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Digit {
    Known(u8),
    Cell(usize),
}

/// One of the items' numbers, over all that are taken.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Total {
    pub label: String,
    pub amount: i64,
    pub limit: Option<i64>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Blank {
    pub label: Option<String>,
    /// What move text calls it.
    pub number: usize,
    pub title: Text,
    pub face: Option<Face>,
    pub is_given: bool,
    /// It is part of a condition that can no longer hold.
    pub is_broken: bool,
    /// Pencil marks, each with its place among the cell's values.
    pub notes: Vec<(usize, String)>,
    /// An item's numbers, one for each total, and its picture.
    pub amounts: Vec<i64>,
    pub picture: Option<Face>,
}

impl Total {
    pub fn words(&self) -> Text {
        match self.limit {
            Some(limit) => t!("bag-total-of", label = &self.label, amount = self.amount, limit = limit),
            None => t!("bag-total", label = &self.label, amount = self.amount),
        }
    }
}

impl Blank {
    fn sign(&self) -> &str {
        self.face.as_ref().map_or(".", |face| &face.short)
    }

    pub fn caption(&self) -> String {
        self.label.clone().unwrap_or_else(|| self.number.to_string())
    }
}

impl Blanks {
    /// An item's numbers, as in `kg 7, worth 42`.
    pub fn amounts(&self, cell: &Blank) -> String {
        let Arrangement::Bag(totals) = &self.arrangement else { return String::new() };
        Vec::from_iter(totals.iter().zip(&cell.amounts).map(|(total, it)| format!("{} {it}", total.label))).join(", ")
    }

    pub fn found_words(&self) -> Option<Text> {
        Some(t!("blanks-found", count = self.found.as_ref()?.len()))
    }

    fn holds(&self, cell: &Blank) -> Text {
        let held = match &cell.face {
            _ if matches!(self.arrangement, Arrangement::Bag(_)) => {
                t!("blanks-item", taken = if cell.face.is_some() { "yes" } else { "no" })
            }
            Some(face) if cell.is_given => t!("blanks-given", value = &face.label),
            Some(face) => Text::from(&face.label),
            None if cell.notes.is_empty() => t!("board-empty"),
            None => t!("blanks-noted", notes = Text::join(cell.notes.iter().map(|note| &note.1), " ")),
        };
        if cell.is_broken { t!("blanks-broken", value = held) } else { held }
    }

    fn sentence(&self, cell: &Blank) -> Text {
        let amounts = Some(self.amounts(cell)).filter(|amounts| !amounts.is_empty());
        let title =
            amounts.map_or(cell.title.clone(), |it| t!("network-detailed", name = cell.title.clone(), details = it));
        t!("blanks-cell", cell = title, holds = self.holds(cell))
    }

    fn spelt_sum(&self, rows: &[SumRow], shows_digits: bool) -> String {
        let digit = |digit: &Digit| match *digit {
            Digit::Known(digit) => digit.to_string(),
            Digit::Cell(cell) => {
                let face = self.cells[cell].face.as_ref().filter(|_| shows_digits);
                face.map_or_else(|| self.cells[cell].caption(), |face| face.short.clone())
            }
        };
        let row = |row: &SumRow| {
            let operator = row.operator.map_or(String::new(), |operator| format!(" {operator} "));
            operator + &String::from_iter(row.digits.iter().map(digit))
        };
        rows.iter().map(row).collect()
    }
}

impl Shape for Blanks {
    fn brief(&self) -> String {
        let signs = |cells: &mut dyn Iterator<Item = &str>| Vec::from_iter(cells).join(" ");
        match &self.arrangement {
            Arrangement::Grid { columns, places, .. } => {
                let row =
                    |row: &[Option<usize>]| signs(&mut row.iter().map(|it| it.map_or("#", |it| self.cells[it].sign())));
                Vec::from_iter(places.chunks(*columns).map(row)).join(" / ")
            }
            Arrangement::Sum(rows) => self.spelt_sum(rows, true),
            _ if self.has_pieces => {
                let names = Vec::from_iter(self.cells.iter().filter(|it| it.face.is_some()).map(Blank::caption));
                if names.is_empty() { "-".to_owned() } else { names.join(" + ") }
            }
            _ => signs(&mut self.cells.iter().map(Blank::sign)),
        }
    }

    fn overview(&self) -> Vec<Text> {
        match &self.arrangement {
            Arrangement::Map(network) => network.overview(),
            Arrangement::Sum(rows) => vec![self.spelt_sum(rows, false).into()],
            _ => Vec::new(),
        }
    }

    fn describe(&self) -> Vec<Text> {
        let each = || Text::join(self.cells.iter().map(|cell| self.sentence(cell)), " ");
        let mut lines = match &self.arrangement {
            Arrangement::Grid { columns, places, .. } => {
                let sign = |place: &Option<usize>| match place.map(|cell| &self.cells[cell]) {
                    Some(Blank { face: None, label: Some(label), .. }) => label.as_str(),
                    Some(cell) => cell.face.as_ref().map_or(".", |face| &face.label),
                    None => "#",
                };
                let row = |(first, row): (usize, &[Option<usize>])| {
                    t!(
                        "board-grid-row",
                        first = first,
                        last = first + columns - 1,
                        row = Text::join(row.iter().map(sign), " ")
                    )
                };
                let noted = self.cells.iter().filter(|cell| cell.face.is_none() && !cell.notes.is_empty());
                (1..)
                    .step_by(*columns)
                    .zip(places.chunks(*columns))
                    .map(row)
                    .chain(noted.map(|it| self.sentence(it)))
                    .collect()
            }
            Arrangement::Sum(rows) => vec![each(), self.spelt_sum(rows, true).into()],
            Arrangement::Bag(totals) => {
                let totals = (!totals.is_empty()).then(|| Text::join(totals.iter().map(Total::words), "; "));
                self.cells.iter().map(|cell| self.sentence(cell)).chain(totals).collect()
            }
            Arrangement::Slots | Arrangement::Map(_) => vec![each()],
        };
        lines.extend(self.found_words().zip(self.found.as_ref()).map(|(it, all)| it.then(Text::join(all, "; "))));
        lines
    }

    fn name(&self, spot: Spot) -> Option<Text> {
        match spot {
            Spot::Slot(cell) => Some(self.sentence(self.cells.get(cell)?)),
            _ => self.pad.iter().find(|key| key.spot == spot).map(PadKey::name),
        }
    }

    fn keyed(&self) -> Vec<Keyed> {
        Vec::new()
    }

    fn legend(&self) -> Vec<Legend> {
        let point = Keys::Arrows.mean(t!("key-point"));
        if self.has_pieces {
            return vec![point, Keys::Enter.mean(t!("key-put-or-take"))];
        }
        let has_pencil = self.pad.iter().any(|key| key.spot == Spot::Tool(Tool::Pencil));
        let pencil = has_pencil.then(|| Keys::Sign('.').mean(t!("pad-pencil")));
        [point, Keys::Digits.mean(t!("key-write")), Keys::Backspace.mean(t!("pad-eraser"))]
            .into_iter()
            .chain(pencil)
            .collect()
    }

    fn is_upright(&self) -> bool {
        true
    }
}
