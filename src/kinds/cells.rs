//! Moves from one numbered cell to another, as tokens and grids have them.

use super::notation::{index, is_number, two_parts};
use crate::board::Spot;
use crate::game::{Pick, Playable};
use crate::text::{Text, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Hop {
    pub from: u8,
    pub to: u8,
}

impl Hop {
    pub fn parse(text: &str, cells: usize, how_to_type: impl Fn() -> Text) -> Result<Self, Text> {
        let (from, to) = two_parts(text)
            .filter(|(from, to)| is_number(from) && is_number(to))
            .ok_or_else(|| t!("not-a-move").then(how_to_type()))?;
        let cell = |text: &str| {
            index(text, cells).map(|cell| cell as u8).ok_or_else(|| t!("no-such-cell", cell = text, cells = cells))
        };
        Ok(Self { from: cell(from)?, to: cell(to)? })
    }

    pub fn spots(self) -> Vec<Spot> {
        vec![Spot::Cell(self.from.into()), Spot::Cell(self.to.into())]
    }

    pub fn notation(self) -> String {
        format!("{}-{}", self.from + 1, self.to + 1)
    }
}

/// A cell's number, as people count.
pub(super) fn numbered(cell: u8) -> usize {
    usize::from(cell) + 1
}

/// The set bits of a mask of cells, lowest first.
#[inline]
pub(super) fn each(mut mask: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let cell = mask.trailing_zeros() as u8;
        (mask != 0).then(|| {
            mask &= mask - 1;
            cell
        })
    })
}

/// Choosing a piece moves it at once if it has only one place to go.
pub(super) fn pick<P: Playable<Move = Hop>>(puzzle: &P, state: &P::State, chosen: &[Spot], prompt: Text) -> Pick<Hop> {
    let mut legal = Vec::new();
    puzzle.candidates(state, |step| legal.extend(puzzle.apply(state, step).ok().map(|_| step)));
    let spots = |mut cells: Vec<u8>| {
        cells.sort_unstable();
        cells.dedup();
        cells.into_iter().map(|cell| Spot::Cell(cell.into())).collect()
    };
    match *chosen {
        [Spot::Cell(from)] => {
            legal.retain(|step| usize::from(step.from) == from);
            match legal[..] {
                [] => Pick::Refused(t!("nothing-can-move-here")),
                [only] => Pick::Move(only),
                _ => Pick::More {
                    ready: None,
                    spots: spots(legal.iter().map(|step| step.to).collect()),
                    prompt: t!("pick-target-cell"),
                },
            }
        }
        [Spot::Cell(from), Spot::Cell(to)] => Pick::Move(Hop { from: from as u8, to: to as u8 }),
        _ => Pick::More { ready: None, spots: spots(legal.iter().map(|step| step.from).collect()), prompt },
    }
}
