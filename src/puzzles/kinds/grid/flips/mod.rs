//! `flip N` and `flip cross`: cells turn over where they lie, as coins or as lights.

mod parity;

use std::convert::Infallible;

use super::layout::has;
use super::setup::{Code, Goal, Setup, Step, code};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::{Contestable, Pick, Playable, Unread, Wording};
use crate::puzzles::board::{Board, Cell, Spot};
use crate::puzzles::kinds::cells::{self, each, numbered, spots};
use crate::puzzles::kinds::notation::{is_number, numbers_among};
use crate::puzzles::puzzle::{Cost, Packing, Puzzle};

/// A position has a bit for each cell that is not a wall, which is set if it shows the first label.
pub(super) struct Flips {
    pub setup: Setup,
    /// The cell of each bit.
    pub cells: Vec<u8>,
    pub start: u64,
    pub goals: Vec<Wanted>,
    /// How many cells the player chooses.
    pub chosen: usize,
    /// Under `flip cross`, what turns over with each bit.
    pub crosses: Option<Vec<u64>>,
}

pub(super) enum Wanted {
    Picture {
        matter: u64,
        bits: u64,
    },
    /// How many bits are set; none if the counts contradict each other.
    Count(Option<u32>),
}

/// Only a whole move is ever made of one, so none is refused.
#[derive(Clone, Copy)]
pub(super) struct Flip {
    chosen: u64,
    turned: u64,
}

const FIRST_LABEL: Code = 1;

/// The lowest `count` bits, for a `count` from 1.
pub(super) fn lowest(count: usize) -> u64 {
    u64::MAX >> (64 - count)
}

impl Flips {
    pub fn new(setup: Setup) -> Self {
        let cells: Vec<u8> = each(setup.floor()).collect();
        let bits =
            |wanted: &dyn Fn(u8) -> bool| cells.iter().rev().fold(0, |bits, &cell| bits << 1 | u64::from(wanted(cell)));
        let showing = |picture: &[Cell]| bits(&|cell| code(&picture[usize::from(cell)]) == FIRST_LABEL);
        let wanted = |goal: &Goal| match goal {
            Goal::Picture(picture) => Wanted::Picture {
                matter: bits(&|cell| picture[usize::from(cell)] != Cell::Any),
                bits: showing(picture),
            },
            Goal::Counts(counts) => {
                let set =
                    |&(code, count): &(Code, usize)| if code == FIRST_LABEL { count } else { cells.len() - count };
                let first = counts.first().map(set);
                Wanted::Count(first.filter(|&first| counts.iter().all(|count| set(count) == first)).map(|it| it as u32))
            }
        };
        let cross = |&middle: &u8| bits(&|cell| cell == middle || has(setup.layout.neighbours(middle), cell));
        let (chosen, crosses) = match setup.step {
            Step::Flip(count) => (count, None),
            _ => (1, Some(cells.iter().map(cross).collect())),
        };
        let (start, goals) = (showing(&setup.start), setup.goals.iter().map(wanted).collect());
        Self { setup, cells, start, goals, chosen, crosses }
    }

    fn flip(&self, chosen: u64) -> Flip {
        let turned = self.crosses.as_ref().map_or(chosen, |crosses| crosses[chosen.trailing_zeros() as usize]);
        Flip { chosen, turned }
    }

    /// The numbers of the cells of some bits.
    pub fn numbers(&self, bits: u64) -> impl Iterator<Item = usize> {
        each(bits).map(|bit| numbered(self.cells[usize::from(bit)]))
    }

    fn spots(&self, bits: u64) -> Vec<Spot> {
        spots(each(bits).map(|bit| self.cells[usize::from(bit)]))
    }

    fn bits_of(&self, cells: impl IntoIterator<Item = u8>) -> Result<u64, Text> {
        let mut bits = 0;
        for cell in cells {
            let bit = self.cells.binary_search(&cell).map_err(|_| t!("cell-is-wall", cell = numbered(cell)))?;
            if has(bits, bit as u8) {
                return Err(t!("grid-cell-twice", cell = numbered(cell)));
            }
            bits |= 1 << bit;
        }
        Ok(bits)
    }
}

impl Puzzle for Flips {
    type State = u64;
    type Move = Flip;
    type Refusal = Infallible;

    const WORDS: usize = 0;
    const RETRACES: bool = true;

    fn start(&self) -> u64 {
        self.start
    }

    #[inline]
    fn is_goal(&self, state: &u64) -> bool {
        self.goals.iter().any(|goal| match *goal {
            Wanted::Picture { matter, bits } => state & matter == bits,
            Wanted::Count(count) => count == Some(state.count_ones()),
        })
    }

    #[inline(always)]
    fn candidates(&self, _: &u64, mut offer: impl FnMut(Flip)) {
        if let Some(crosses) = &self.crosses {
            for (bit, &turned) in crosses.iter().enumerate() {
                offer(Flip { chosen: 1 << bit, turned });
            }
            return;
        }
        let mut chosen = lowest(self.chosen);
        let last = chosen << (self.cells.len() - self.chosen);
        loop {
            offer(Flip { chosen, turned: chosen });
            if chosen == last {
                return;
            }
            // The next larger number with as many bits set (Gosper's hack).
            let carried = chosen + (chosen & chosen.wrapping_neg());
            chosen = carried | (carried ^ chosen) >> 2 >> chosen.trailing_zeros();
        }
    }

    #[inline(always)]
    fn apply(&self, state: &u64, flip: Flip) -> Result<(u64, Cost), Infallible> {
        Ok((state ^ flip.turned, 1))
    }

    fn packing(&self) -> Packing {
        1_u64.checked_shl(self.cells.len() as u32).map_or(Packing::Wide, Packing::Below)
    }

    #[inline(always)]
    fn key(&self, state: &u64) -> u64 {
        *state
    }

    #[inline(always)]
    fn store(&self, _: &u64, _: &mut [u64]) {}

    #[inline(always)]
    fn restore(&self, key: u64, _: &[u64]) -> u64 {
        key
    }

    fn reversible_goal(&self) -> Option<u64> {
        match self.goals[..] {
            [Wanted::Picture { matter, bits }] if matter == lowest(self.cells.len()) => Some(bits),
            _ => None,
        }
    }

    #[inline(always)]
    fn sources(&self, state: &u64, mut offer: impl FnMut(u64, Flip)) {
        self.candidates(state, |flip| offer(state ^ flip.turned, flip));
    }
}

impl Playable for Flips {
    fn parse(&self, _: &u64, text: &str) -> Result<Flip, Unread> {
        let (spaced, nouns) = (text.replace('+', " "), t!("grid-words-flip").then(t!("grid-words-cells")));
        let numbers = numbers_among(&spaced, &nouns.then(t!("words-and"))).ok_or(Unread::NotAMove)?;
        if numbers.len() != self.chosen {
            // With spaces or commas between, the numbers may be several moves.
            let is_one_move = text.split('+').all(is_number);
            return Err(if is_one_move { self.setup.step_rules().swap_remove(0).into() } else { Unread::NotAMove });
        }
        let cells: Result<Vec<u8>, Text> =
            numbers.iter().map(|cell| cells::cell(cell, self.setup.start.len())).collect();
        Ok(self.flip(self.bits_of(cells?)?))
    }

    fn is_one_move(&self, text: &str) -> bool {
        (self.chosen == 1 || !is_number(text.trim())) && !matches!(self.parse(&self.start, text), Err(Unread::NotAMove))
    }

    fn notation(&self, flip: Flip) -> String {
        self.numbers(flip.chosen).map(|cell| cell.to_string()).collect::<Vec<_>>().join("+")
    }

    fn word(&self, _: &u64, flip: Flip) -> Wording {
        let (first, look) = (self.numbers(flip.chosen).next().unwrap_or(0), self.setup.look_name());
        let phrase = match (self.chosen, &self.crosses) {
            (_, Some(_)) => t!("grid-press", cell = first),
            (count, None) => t!("grid-flip", look = look, count = count, cells = Text::and(self.numbers(flip.chosen))),
        };
        let nudge = if self.chosen > 1 {
            t!("grid-nudge-cell", cell = first)
        } else if self.setup.layout.rows() > 1 {
            let row = self.setup.layout.offset(0, first as u8 - 1).0;
            t!("grid-nudge-row", row = row as usize + 1)
        } else if 2 * first > self.setup.start.len() {
            t!("grid-nudge-right")
        } else {
            t!("grid-nudge-left")
        };
        Wording::new(self.notation(flip), self.spots(flip.chosen), phrase, nudge)
    }

    fn refusal(&self, never: Infallible) -> Text {
        match never {}
    }

    fn rules(&self) -> Vec<Text> {
        self.setup.rules()
    }

    fn goal(&self) -> Text {
        self.setup.goal()
    }

    fn goal_board(&self) -> Option<Board> {
        self.setup.goal_board()
    }

    fn typing(&self, example: Text) -> Text {
        let how = match self.chosen {
            1 => t!("type-cell", example = example),
            _ => t!("type-flips", example = example),
        };
        how.then(t!("type-grid"))
    }

    fn board(&self, state: &u64) -> Board {
        let other = if self.setup.labels.len() > 1 { FIRST_LABEL + 1 } else { 0 };
        let mut cells = self.setup.start.clone();
        for (bit, &cell) in (0..).zip(&self.cells) {
            cells[usize::from(cell)] = self.setup.cell(if has(*state, bit) { FIRST_LABEL } else { other });
        }
        self.setup.board(cells, &[])
    }

    fn pick(&self, _: &u64, chosen: &[Spot]) -> Pick<Flip> {
        let cells = chosen.iter().filter_map(|spot| if let Spot::Cell(cell) = spot { Some(*cell as u8) } else { None });
        let bits = match self.bits_of(cells) {
            Ok(bits) => bits,
            Err(reason) => return Pick::Refused(reason),
        };
        match self.chosen.checked_sub(bits.count_ones() as usize) {
            Some(0) => Pick::Move(self.flip(bits)),
            Some(left) => {
                let prompt = if self.chosen == 1 {
                    t!("pick-cell")
                } else if bits == 0 {
                    t!("pick-cells", count = left)
                } else {
                    t!("pick-more-cells", count = left)
                };
                // Those that are chosen come last, to be put back.
                Pick::more([self.spots(lowest(self.cells.len()) & !bits), self.spots(bits)].concat(), prompt)
            }
            None => Pick::Refused(self.setup.step_rules().swap_remove(0)),
        }
    }

    fn why_impossible(&self) -> Option<Text> {
        parity::parity(self)
    }

    fn fingerprint(&self) -> String {
        self.setup.fingerprint()
    }
}

impl Contestable for Flips {
    fn finish(&self) -> Option<Text> {
        self.setup.finish()
    }
}
