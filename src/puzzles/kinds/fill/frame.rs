//! The cells and how they lie: reading `grid`, `slots`, `map` and `items`.

use super::values::{self, LARGEST, Written};
use crate::base::diagnostic::{Problems, Span};
use crate::base::limits;
use crate::base::text::{Text, fold, t};
use crate::base::yaml::{Node, Value};
use crate::puzzles::board::SumRow;
use crate::puzzles::kinds::names::Named;
use crate::puzzles::kinds::roads::Plan;
use crate::puzzles::kinds::{picture, read_all};
use crate::puzzles::solver::filling::MOST_CELLS;

/// Of a picture, with the places where there is no cell.
const MOST_PLACES: usize = 4 * MOST_CELLS;

pub(super) struct Frame {
    pub cells: Vec<Cell>,
    pub form: Form,
}

pub(super) struct Cell {
    pub named: Option<Named>,
    /// From 1. In a grid the places with no cell are counted too, as they are where pieces move.
    pub number: usize,
    pub given: Option<Written>,
    /// In place of the puzzle's `values`.
    pub own_values: Option<Vec<Written>>,
    /// An item's, one for each of the bag's fields.
    pub amounts: Vec<i64>,
    pub span: Span,
}

pub(super) enum Form {
    Grid { columns: usize, places: Vec<Option<usize>> },
    Slots,
    Map(Plan),
    Sum(Vec<SumRow>),
    Bag { fields: Vec<Named> },
}

impl Cell {
    pub fn new(named: Option<Named>, number: usize, span: &Span) -> Self {
        Self { named, number, given: None, own_values: None, amounts: Vec::new(), span: span.clone() }
    }

    /// As move text has it.
    pub fn name(&self) -> String {
        self.named.as_ref().map_or_else(|| self.number.to_string(), |named| named.name.clone())
    }
}

/// `3x4`, with any sign that people use for "by".
pub(super) fn size(text: &str) -> Option<(usize, usize)> {
    let text = fold(text);
    let (rows, columns) = ["x", "х", "×", "*", "by", "на"].into_iter().find_map(|by| text.split_once(by))?;
    Some((rows.trim().parse().ok()?, columns.trim().parse().ok()?))
}

impl Frame {
    /// `given` tells the words of a picture that are values.
    pub fn grid(node: &Node, given: &dyn Fn(&str) -> Option<Written>, problems: &mut Problems) -> Option<Self> {
        let (columns, signs) = match node.scalar().and_then(size) {
            Some((rows, columns)) => {
                let count = rows.saturating_mul(columns);
                within_limit(count, &node.span, problems)?;
                (columns, vec![(".".to_owned(), node.span.clone()); count])
            }
            None if node.scalar().is_some_and(|text| values::number(text).is_some()) => {
                return problems.fail(&node.span, t!("fill-bad-size"));
            }
            None => {
                let picture = picture::read(node, false, MOST_PLACES, problems)?;
                (picture.row_lengths[0], picture.cells)
            }
        };
        let (mut cells, mut places) = (Vec::new(), Vec::new());
        for (number, (sign, span)) in (1..).zip(&signs) {
            places.push((sign != "#").then_some(cells.len()));
            cells.push(match (sign.as_str(), given(sign)) {
                ("#", _) => continue,
                ("." | "_" | "?", _) => Cell::new(None, number, span),
                (_, given @ Some(_)) => Cell { given, ..Cell::new(None, number, span) },
                (name, None) => Cell::new(Some(Named::new(name, span, problems)?), number, span),
            });
        }
        Self::new(cells, Form::Grid { columns, places }, node, problems)
    }

    pub fn slots(node: &Node, problems: &mut Problems) -> Option<Self> {
        let named = |name: &str, span: &Span, problems: &mut Problems| Named::of_place(name, span, problems);
        let cells = if node.is_map() {
            read_all((1..).zip(node.entries(problems)?), |(number, entry)| {
                let is_bare = matches!(entry.node.value, Value::Empty);
                let own_values = if is_bare { None } else { Some(values::read(&entry.node, problems)?) };
                let named = named(&entry.key, &entry.key_span, problems)?;
                Some(Cell { own_values, ..Cell::new(Some(named), number, &entry.key_span) })
            })?
        } else if node.ends().is_some() {
            let names = node.range(0..=LARGEST, problems)?.take(MOST_CELLS + 1);
            (1..)
                .zip(names)
                .map(|(it, name)| Cell::new(Some(Named::unchecked(&name.to_string())), it, &node.span))
                .collect()
        } else {
            read_all((1..).zip(&node.words(problems)?), |(number, item)| {
                Some(Cell::new(Some(named(item.word(problems)?, &item.span, problems)?), number, &item.span))
            })?
        };
        Self::new(cells, Form::Slots, node, problems)
    }

    pub fn map(node: &Node, picture: Option<&Node>, problems: &mut Problems) -> Option<Self> {
        let plan = Plan::read(node, picture, problems)?;
        let cells = (1..).zip(plan.places()).map(|(number, place)| Cell::new(Some(place.clone()), number, &node.span));
        Self::new(cells.collect(), Form::Map(plan), node, problems)
    }

    pub fn bag(node: &Node, problems: &mut Problems) -> Option<Self> {
        if !node.is_map() {
            let Self { cells, .. } = Self::slots(node, problems)?;
            return Some(Self { cells, form: Form::Bag { fields: Vec::new() } });
        }
        let (mut cells, mut fields) = (Vec::new(), Vec::<Named>::new());
        for (number, item) in (1..).zip(node.entries(problems)?) {
            if !item.node.is_map() {
                return problems.fail(&item.key_span, t!("fill-item-needs-numbers", item = &item.key));
            }
            let numbers = item.node.entries(problems)?;
            if number == 1 {
                let named = numbers.iter().take(limits::PIECE_NUMBERS);
                fields = read_all(named, |entry| Named::new(&entry.key, &entry.key_span, problems))?;
            }
            let amounts = fields.iter().map(|field| numbers.iter().find(|entry| fold(&entry.key) == field.key));
            let Some(amounts) = amounts.collect::<Option<Vec<_>>>().filter(|_| numbers.len() == fields.len()) else {
                let fields = Text::and(fields.iter().map(|field| &field.name));
                return problems
                    .fail(&item.key_span, t!("fill-item-other-numbers", item = &item.key, numbers = fields));
            };
            let amounts = read_all(amounts, |entry| entry.node.integer(-LARGEST..=LARGEST, problems))?;
            let named = Named::of_place(&item.key, &item.key_span, problems)?;
            cells.push(Cell { amounts, ..Cell::new(Some(named), number, &item.key_span) });
        }
        Self::new(cells, Form::Bag { fields }, node, problems)
    }

    pub fn new(cells: Vec<Cell>, form: Form, node: &Node, problems: &mut Problems) -> Option<Self> {
        within_limit(cells.len(), &node.span, problems)?;
        for (index, cell) in cells.iter().enumerate() {
            let is_twin =
                |other: &Cell| other.named.as_ref().zip(cell.named.as_ref()).is_some_and(|it| it.0.key == it.1.key);
            if cells[..index].iter().any(is_twin) {
                return problems.fail(&cell.span, t!("fill-cell-twice", name = cell.name()));
            }
        }
        if cells.iter().all(|cell| cell.given.is_some()) {
            return problems.fail(&node.span, t!("fill-nothing-to-fill"));
        }
        Some(Self { cells, form })
    }

    pub fn fields(&self) -> &[Named] {
        if let Form::Bag { fields } = &self.form { fields } else { &[] }
    }

    /// The row and column of a grid's cell, from 0.
    pub fn place(&self, cell: usize) -> Option<(usize, usize)> {
        let Form::Grid { columns, .. } = self.form else { return None };
        let place = self.cells[cell].number - 1;
        Some((place / columns, place % columns))
    }

    /// What a sentence calls a cell.
    pub fn title(&self, cell: usize) -> Text {
        match (&self.cells[cell].named, self.place(cell)) {
            (Some(named), _) => Text::from(&named.label),
            (None, Some((row, column))) => t!("fill-row-and-column", row = row + 1, column = column + 1),
            (None, None) => self.cells[cell].number.into(),
        }
    }
}

fn within_limit(count: usize, span: &Span, problems: &mut Problems) -> Option<()> {
    match count {
        0 => problems.fail(span, t!("fill-nothing-to-fill")),
        1..=MOST_CELLS => Some(()),
        _ => problems.fail(span, t!("too-many-cells", count = count, limit = MOST_CELLS)),
    }
}
