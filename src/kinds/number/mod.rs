//! A machine whose few commands turn one number into another.

mod play;
mod read;

use std::ops::RangeInclusive;

pub(super) use read::read;

use super::formula::Formula;
use crate::expr::Undefined;
use crate::puzzle::{Cost, Packing, Puzzle};

struct Command {
    label: Option<String>,
    formula: Formula,
}

struct Machine {
    start: i64,
    goal: i64,
    range: RangeInclusive<i64>,
    has_own_range: bool,
    commands: Vec<Command>,
}

#[derive(Clone, Copy)]
enum Refusal {
    OutOfRange(i64),
    NoChange,
    Inexact,
    Overflow(u8),
}

impl Puzzle for Machine {
    type State = i64;
    type Move = u8;
    type Refusal = Refusal;

    fn start(&self) -> i64 {
        self.start
    }

    fn is_goal(&self, number: &i64) -> bool {
        *number == self.goal
    }

    fn candidates(&self, _: &i64, offer: impl FnMut(u8)) {
        (0..self.commands.len() as u8).for_each(offer);
    }

    #[inline]
    fn apply(&self, number: &i64, command: u8) -> Result<(i64, Cost), Refusal> {
        match self.commands[usize::from(command)].formula.expr.eval(&|_| *number) {
            Err(Undefined::Inexact) => Err(Refusal::Inexact),
            Err(Undefined::Overflow) => Err(Refusal::Overflow(command)),
            Ok(result) if result == *number => Err(Refusal::NoChange),
            Ok(result) if !self.range.contains(&result) => Err(Refusal::OutOfRange(result)),
            Ok(result) => Ok((result, 1)),
        }
    }

    fn is_fault(&self, refusal: Refusal) -> bool {
        matches!(refusal, Refusal::Overflow(_))
    }

    fn effort(&self) -> u64 {
        self.commands.iter().map(|command| command.formula.steps(1).div_ceil(3)).max().unwrap_or(1)
    }

    fn packing(&self) -> Packing {
        self.range.end().abs_diff(*self.range.start()).checked_add(1).map_or(Packing::Wide, Packing::Below)
    }

    fn key(&self, number: &i64) -> u64 {
        number.abs_diff(*self.range.start())
    }
}
