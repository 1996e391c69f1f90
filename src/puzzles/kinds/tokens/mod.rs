//! The token shuffle: two colours change sides along a row.

mod play;
mod read;

pub(super) use read::read;

use super::cells::{Hop, each};
use super::slots::{Slot, Slots};
use crate::puzzles::board::Token;
use crate::puzzles::puzzle::{Cost, Packing, Puzzle, STAGE_SHIFT};

pub(super) const SLOTS: Slots = Slots::plain(&[("red", Slot::Numbers), ("blue", Slot::Numbers)]);

/// A bit for each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Row {
    red: u64,
    blue: u64,
    /// The sum of the red tokens' cells, less the blue ones'. A step forwards adds one to it, and a jump two.
    stage: u8,
}

struct Tokens {
    cells: usize,
    gap_count: usize,
    start: Row,
    /// Any will do.
    goals: Vec<Row>,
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
    fn new(red: u64, blue: u64) -> Self {
        let sum = |tokens: u64| each(tokens).fold(0, u8::wrapping_add);
        Self { red, blue, stage: sum(red).wrapping_sub(sum(blue)) }
    }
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
        let is_red = self.red >> from & 1;
        let (red, gain) = (both * is_red, if is_red == 1 { to.wrapping_sub(from) } else { from.wrapping_sub(to) });
        Self { red: self.red ^ red, blue: self.blue ^ both ^ red, stage: self.stage.wrapping_add(gain) }
    }

    /// With the colours exchanged, every move runs the other way.
    #[inline]
    fn exchanged(self) -> Self {
        Self { red: self.blue, blue: self.red, stage: self.stage.wrapping_neg() }
    }
}

impl Tokens {
    /// Whether a key leaves room for the stage.
    #[inline]
    fn has_short_keys(&self) -> bool {
        self.cells + CELL_BITS * self.gap_count <= STAGE_SHIFT as usize
    }
    #[inline]
    fn gaps(&self, row: &Row) -> u64 {
        !(row.red | row.blue) & u64::MAX >> (64 - self.cells)
    }

    /// The tokens that may move into the gap at `to`. All the rules are here.
    #[inline(always)]
    fn movers(&self, row: &Row, to: u8) -> u64 {
        let (gap, tokens) = (1 << to, row.red | row.blue);
        let (either_way, own) = (tokens * u64::from(self.backwards), tokens * u64::from(self.jumps_own));
        let may_jump_right = row.red & (row.blue | own) >> 1 | row.blue & (row.red | own) >> 1;
        let may_jump_left = row.red & (row.blue | own) << 1 | row.blue & (row.red | own) << 1;
        (row.red | either_way) & (gap >> 1 | gap >> 2 & may_jump_right)
            | (row.blue | either_way) & (gap << 1 | gap << 2 & may_jump_left)
    }

    /// Puts into words why a step is not among the [`Self::movers`].
    fn why_not(&self, row: &Row, Hop { from, to }: Hop) -> Refusal {
        match row.at(from) {
            None => Refusal::NoToken(from),
            Some(_) if row.at(to).is_some() => Refusal::Taken(to),
            Some(token) if !self.backwards && (to > from) != (token == Token::Red) => Refusal::WrongWay(token),
            Some(_) if from.abs_diff(to) > 2 => Refusal::TooFar,
            Some(_) if row.at(from.midpoint(to)).is_none() => Refusal::NothingToJump,
            Some(_) => Refusal::OwnColour,
        }
    }
}

impl Puzzle for Tokens {
    type State = Row;
    type Move = Hop;
    type Refusal = Refusal;

    const WORDS: usize = 3;
    const RETRACES: bool = true;

    fn start(&self) -> Row {
        self.start
    }

    #[inline]
    fn is_goal(&self, row: &Row) -> bool {
        self.goals.contains(row)
    }

    #[inline(always)]
    fn candidates(&self, row: &Row, mut offer: impl FnMut(Hop)) {
        for to in each(self.gaps(row)) {
            for from in each(self.movers(row, to)) {
                offer(Hop { from, to });
            }
        }
    }

    #[inline(always)]
    fn apply(&self, row: &Row, step @ Hop { from, to }: Hop) -> Result<(Row, Cost), Refusal> {
        if self.gaps(row) >> to & self.movers(row, to) >> from & 1 == 1 {
            Ok((row.moved(from, to), 1))
        } else {
            Err(self.why_not(row, step))
        }
    }

    fn packing(&self) -> Packing {
        if self.has_short_keys() && !self.backwards {
            Packing::Staged
        } else if self.cells <= 32 || self.cells + CELL_BITS * self.gap_count < 64 {
            Packing::Word
        } else {
            Packing::Wide
        }
    }

    /// The red tokens' bits and the number of each gap, or with many gaps both colours' bits.
    #[inline(always)]
    fn key(&self, row: &Row) -> u64 {
        if !self.has_short_keys() && self.cells <= 32 {
            return row.red | row.blue << 32;
        }
        let key = each(self.gaps(row)).fold(row.red, |key, gap| key << CELL_BITS | u64::from(gap));
        if self.has_short_keys() { key | u64::from(row.stage) << STAGE_SHIFT } else { key }
    }

    #[inline(always)]
    fn store(&self, row: &Row, words: &mut [u64]) {
        words.copy_from_slice(&[row.red, row.blue, row.stage.into()]);
    }

    #[inline(always)]
    fn restore(&self, _: u64, words: &[u64]) -> Row {
        Row { red: words[0], blue: words[1], stage: words[2] as u8 }
    }

    fn reversible_goal(&self) -> Option<Row> {
        match self.goals[..] {
            [goal] if self.backwards => Some(goal),
            _ => None,
        }
    }

    #[inline]
    fn sources(&self, row: &Row, mut offer: impl FnMut(Row, Hop)) {
        self.candidates(&row.exchanged(), |back| {
            offer(row.moved(back.from, back.to), Hop { from: back.to, to: back.from })
        });
    }
}
