//! The token shuffle: two colours change sides along a row.

mod play;
mod read;

pub(super) use read::read;

use super::cells::{Step, each};
use crate::board::Token;
use crate::puzzle::{Cost, Packing, Puzzle};

/// A bit for each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Row {
    red: u64,
    blue: u64,
}

struct Tokens {
    cells: usize,
    start: Row,
    goal: Row,
    backwards: bool,
    jumps_own: bool,
    auto: bool,
}

#[derive(Clone, Copy)]
enum Refusal {
    NoToken(u8),
    Taken(u8),
    WrongWay(Token),
    TooFar,
    NothingToJump,
    OwnColour,
}

/// Bits enough for a cell's number.
const CELL_BITS: usize = 6;

impl Row {
    #[inline]
    fn at(self, cell: u8) -> Option<Token> {
        match (self.red >> cell & 1, self.blue >> cell & 1) {
            (1, _) => Some(Token::Red),
            (_, 1) => Some(Token::Blue),
            _ => None,
        }
    }

    #[inline]
    fn moved(self, from: u8, to: u8) -> Self {
        let both = 1 << from | 1 << to;
        Self { red: self.red ^ (both * (self.red >> from & 1)), blue: self.blue ^ (both * (self.blue >> from & 1)) }
    }
}

impl Tokens {
    #[inline]
    fn gaps(&self, row: &Row) -> u64 {
        !(row.red | row.blue) & u64::MAX >> (64 - self.cells)
    }

    /// Every step into a gap by one of `rightwards` from its left, or of `leftwards` from its right.
    #[inline]
    fn steps(&self, row: &Row, rightwards: u64, leftwards: u64, mut offer: impl FnMut(Step)) {
        let either = if self.backwards { row.red | row.blue } else { 0 };
        for to in each(self.gaps(row)) {
            let gap = 1 << to;
            let near = (rightwards | either) & (gap >> 1 | gap >> 2) | (leftwards | either) & (gap << 1 | gap << 2);
            each(near).for_each(|from| offer(Step { from, to }));
        }
    }
}

impl Puzzle for Tokens {
    type State = Row;
    type Move = Step;
    type Refusal = Refusal;

    const RETRACES: bool = true;

    fn start(&self) -> Row {
        self.start
    }

    #[inline]
    fn is_goal(&self, row: &Row) -> bool {
        *row == self.goal
    }

    #[inline]
    fn candidates(&self, row: &Row, offer: impl FnMut(Step)) {
        self.steps(row, row.red, row.blue, offer);
    }

    #[inline]
    fn apply(&self, row: &Row, Step { from, to }: Step) -> Result<(Row, Cost), Refusal> {
        let token = row.at(from).ok_or(Refusal::NoToken(from))?;
        if row.at(to).is_some() {
            return Err(Refusal::Taken(to));
        }
        if !self.backwards && (to > from) != (token == Token::Red) {
            return Err(Refusal::WrongWay(token));
        }
        match from.abs_diff(to) {
            1 => {}
            2 => match row.at(from.midpoint(to)) {
                None => return Err(Refusal::NothingToJump),
                Some(jumped) if jumped == token && !self.jumps_own => return Err(Refusal::OwnColour),
                Some(_) => {}
            },
            _ => return Err(Refusal::TooFar),
        }
        Ok((row.moved(from, to), 1))
    }

    fn packing(&self) -> Packing {
        let gaps = self.gaps(&self.start).count_ones() as usize;
        if self.cells <= 32 || self.cells + CELL_BITS * gaps < 64 { Packing::Word } else { Packing::Wide }
    }

    /// Both colours' bits if they fit; otherwise the red ones and the number of each gap.
    #[inline]
    fn key(&self, row: &Row) -> u64 {
        if self.cells <= 32 {
            return row.red | row.blue << 32;
        }
        each(self.gaps(row)).fold(row.red, |key, gap| key << CELL_BITS | u64::from(gap))
    }

    #[inline]
    fn sources(&self, row: &Row, mut offer: impl FnMut(Row, Step)) {
        self.steps(row, row.blue, row.red, |back| {
            offer(row.moved(back.from, back.to), Step { from: back.to, to: back.from })
        });
    }
}
