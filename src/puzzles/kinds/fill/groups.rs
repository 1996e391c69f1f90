//! The groups of cells that a condition holds for.

use std::collections::BTreeMap;

use super::frame::{Form, Frame, size};
use crate::base::text::{Text, advice, fold, t};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Group {
    All,
    Rows,
    Columns,
    Boxes(usize, usize),
    Diagonals,
    Slants,
    Neighbours,
    Touching,
    Knights,
    Around,
}

const NAMES: [(&str, Group); 10] = [
    ("all", Group::All),
    ("rows", Group::Rows),
    ("columns", Group::Columns),
    ("diagonals", Group::Diagonals),
    ("slants", Group::Slants),
    ("neighbours", Group::Neighbours),
    ("neighbors", Group::Neighbours),
    ("touching", Group::Touching),
    ("knights", Group::Knights),
    ("around", Group::Around),
];

/// One row, say, and what a sentence calls it.
pub(super) struct Members {
    pub cells: Vec<usize>,
    pub title: Option<Text>,
}

impl Group {
    /// `rows, columns and boxes 2x3`.
    pub fn list(text: &str) -> Result<Vec<Self>, Text> {
        fold(text).replace(" and ", ",").split([',', ';']).map(|name| Self::called(name.trim())).collect()
    }

    fn called(name: &str) -> Result<Self, Text> {
        if let Some(rest) = name.strip_prefix("boxes") {
            let (rows, columns) =
                size(rest).filter(|it| it.0 > 0 && it.1 > 0).ok_or_else(|| t!("fill-boxes-need-size"))?;
            return Ok(Self::Boxes(rows, columns));
        }
        let known =
            || Vec::from_iter(NAMES.iter().map(|named| named.0).filter(|&it| it != "neighbors").chain(["boxes"]));
        let found = NAMES.iter().find(|named| named.0 == name).map(|named| named.1);
        found.ok_or_else(|| t!("fill-unknown-group", group = name, advice = advice(name, &known())))
    }

    /// For the catalogue to select by.
    pub fn code(self) -> &'static str {
        NAMES.iter().find(|named| named.1 == self).map_or("boxes", |named| named.0)
    }

    pub fn members(self, frame: &Frame) -> Result<Vec<Members>, Text> {
        let count = frame.cells.len();
        let (rows, columns) = match (&frame.form, self) {
            (_, Self::All) => return Ok(vec![Members { cells: (0..count).collect(), title: None }]),
            (Form::Grid { columns, places }, _) => (places.len() / columns, *columns),
            (Form::Map(plan), Self::Neighbours | Self::Around) => return Ok(self.of_pairs(plan.pairs(), frame)),
            (Form::Slots, Self::Neighbours | Self::Around) => {
                return Ok(self.of_pairs((1..count).map(|cell| [cell - 1, cell]).collect(), frame));
            }
            _ => return Err(t!("fill-group-needs-grid", group = self.code())),
        };
        let place = |cell: usize| frame.place(cell).unwrap_or_default();
        let lines = |line_of: &dyn Fn(usize, usize) -> Option<usize>| {
            let mut lines = BTreeMap::<usize, Vec<usize>>::new();
            for (line, cell) in (0..count).filter_map(|cell| Some((line_of(place(cell).0, place(cell).1)?, cell))) {
                lines.entry(line).or_default().push(cell);
            }
            let title = |line: usize| t!("fill-line", group = self.code(), number = line + 1);
            Vec::from_iter(lines.into_iter().map(|(line, cells)| Members { cells, title: Some(title(line)) }))
        };
        let pairs = |apart: &[(usize, usize)]| {
            let gap = |&[one, other]: &[usize; 2]| {
                (place(one).0.abs_diff(place(other).0), place(one).1.abs_diff(place(other).1))
            };
            let all = (0..count).flat_map(|one| (one + 1..count).map(move |other| [one, other]));
            self.of_pairs(all.filter(|pair| apart.contains(&gap(pair))).collect(), frame)
        };
        let both = |one: Vec<Members>, other: Vec<Members>| one.into_iter().chain(other).collect();
        Ok(match self {
            Self::Rows => lines(&|row, _| Some(row)),
            Self::Columns => lines(&|_, column| Some(column)),
            Self::Boxes(high, wide) if rows % high != 0 || columns % wide != 0 => {
                return Err(t!(
                    "fill-boxes-do-not-fit",
                    size = format!("{high}x{wide}"),
                    grid = format!("{rows}x{columns}")
                ));
            }
            Self::Boxes(high, wide) => lines(&|row, column| Some(row / high * (columns / wide) + column / wide)),
            Self::Diagonals if rows != columns => return Err(t!("fill-diagonals-need-square")),
            Self::Diagonals => both(
                lines(&|row, column| (row == column).then_some(0)),
                lines(&|row, it| (row + it + 1 == rows).then_some(1)),
            ),
            Self::Slants => {
                both(lines(&|row, column| Some(row + columns - column)), lines(&|row, column| Some(row + column)))
            }
            Self::Touching => pairs(&[(0, 1), (1, 0), (1, 1)]),
            Self::Knights => pairs(&[(1, 2), (2, 1)]),
            Self::All | Self::Neighbours | Self::Around => pairs(&[(0, 1), (1, 0)]),
        })
    }

    fn of_pairs(self, pairs: Vec<[usize; 2]>, frame: &Frame) -> Vec<Members> {
        if self != Self::Around {
            let title = |[one, other]: [usize; 2]| t!("fill-pair", one = frame.title(one), other = frame.title(other));
            return pairs.into_iter().map(|pair| Members { cells: pair.into(), title: Some(title(pair)) }).collect();
        }
        let around = |cell: usize| {
            let is_near = |&other: &usize| other == cell || pairs.contains(&[cell.min(other), cell.max(other)]);
            let title = t!("fill-around", cell = frame.title(cell));
            Members { cells: (0..frame.cells.len()).filter(is_near).collect(), title: Some(title) }
        };
        (0..frame.cells.len()).map(around).collect()
    }
}
