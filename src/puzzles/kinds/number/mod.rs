//! A machine whose few commands change a number, or several counters.

mod commands;
mod deeds;
mod defaults;
mod heaps;
mod line;
mod look;
mod machine;
mod meaning;
mod notation;
mod overshoot;
mod pick;
mod play;
mod read;
mod rules;
#[cfg(test)]
mod tests;
mod wording;

use std::num::NonZeroU32;
use std::ops::RangeInclusive;

pub(super) use read::read;

use super::formula::Formula;
use super::slots::{Slot, Slots, items_under, keys_in};
use crate::base::text::Text;
use crate::base::yaml::Node;
use crate::puzzles::any_puzzle::{Players, Unit};

pub(super) const SLOTS: Slots = Slots {
    keys: &[
        ("start", Slot::Numbers),
        ("range", Slot::Numbers),
        ("k", Slot::Numbers),
        ("through", Slot::Numbers),
        ("avoid", Slot::Numbers),
        ("goal", Slot::Goal),
        ("goals", Slot::Goal),
        ("commands", Slot::Expression),
    ],
    own_names,
};

fn own_names(puzzle: &Node) -> Vec<&str> {
    let counters = items_under(puzzle, "start").into_iter().flat_map(keys_in);
    ["n", "k"].into_iter().chain(counters).collect()
}

/// A puzzle as the author set it. Its methods take a position as a slice: the counters, then what has been passed.
#[derive(Clone)]
struct Setup {
    players: Players,
    /// As spelt. A lone number is called `n`.
    names: Vec<String>,
    start: Vec<i64>,
    /// Any will do.
    goals: Vec<Goal>,
    range: RangeInclusive<i64>,
    has_own_range: bool,
    commands: Vec<Command>,
    k: RangeInclusive<i64>,
    has_own_k: bool,
    /// Both in rising order.
    through: Vec<i64>,
    avoid: Vec<i64>,
    /// It has wider bounds than the author's puzzle, to see whether they change the answer.
    is_trial: bool,
    look: look::Look,
}

/// What a legal move leads to.
struct Outcome {
    mv: Move,
    after: Vec<i64>,
}

#[derive(Clone)]
enum Goal {
    /// Counters with their numbers. The others may hold anything.
    Values(Vec<(usize, i64)>),
    /// Its variables are the counters, and then `n` if there is only one.
    Condition(Formula),
}

/// The variables of its formulas are `k`, the counters, and `n`.
#[derive(Clone)]
struct Command {
    label: Option<String>,
    /// The author's own sentence, in place of its line in the rules.
    say: Option<Text>,
    /// Each counter that it sets, with the new value; none stands for `n`.
    changes: Vec<(Option<usize>, Formula)>,
    condition: Option<Formula>,
    cost: Option<Formula>,
    asks_counter: bool,
    asks_k: bool,
}

/// A command, a counter and how far `k` is above its least.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Move(NonZeroU32);

#[derive(Clone, Copy)]
enum Refusal {
    OutOfRange {
        counter: u8,
        result: i64,
    },
    Avoided(i64),
    NoChange,
    Inexact,
    Unmet {
        command: u8,
    },
    /// `n` would be a counter that the command also sets by name.
    SetTwice {
        counter: u8,
    },
    Overflow(Site),
    BadCost {
        command: u8,
        cost: i64,
    },
}

/// Where a formula stands.
#[derive(Clone, Copy)]
enum Site {
    Change { command: u8, change: u8 },
    Condition { command: u8 },
    Cost { command: u8 },
    Goal(u8),
}

impl Move {
    #[inline]
    fn new(command: usize, counter: usize, above: u32) -> Self {
        Self(NonZeroU32::MIN | (command as u32) << 1 | (counter as u32) << 5 | above << 9)
    }

    #[inline]
    fn command(self) -> usize {
        (self.0.get() >> 1 & 15) as usize
    }

    #[inline]
    fn counter(self) -> usize {
        (self.0.get() >> 5 & 15) as usize
    }
}

impl Command {
    fn formulas(&self) -> impl Iterator<Item = &Formula> {
        self.changes.iter().map(|(_, formula)| formula).chain(&self.condition).chain(&self.cost)
    }

    /// Whether it is one expression in `n`, and no more.
    fn is_plain(&self) -> bool {
        matches!(self.changes[..], [(None, _)]) && self.condition.is_none() && self.cost.is_none()
    }

    fn asks(&self) -> bool {
        self.asks_counter || self.asks_k
    }

    /// Roughly how many plain moves one use of it is worth.
    fn effort(&self) -> u64 {
        self.formulas().map(|formula| formula.steps(1)).sum::<u64>().div_ceil(3)
    }
}

impl Setup {
    fn counters(&self) -> usize {
        self.names.len()
    }

    fn asks_k(&self) -> bool {
        self.commands.iter().any(|command| command.asks_k)
    }

    fn unit(&self) -> Unit {
        if self.commands.iter().all(|command| command.cost.is_none()) { Unit::Moves } else { Unit::Points }
    }

    #[inline]
    fn k_of(&self, mv: Move) -> i64 {
        self.k.start() + i64::from(mv.0.get() >> 9)
    }

    /// The move with this `k`, if the player may choose it.
    fn with_k(&self, command: usize, counter: usize, k: i64) -> Option<Move> {
        self.k.contains(&k).then(|| Move::new(command, counter, k.abs_diff(*self.k.start()) as u32))
    }

    /// Among how many counters, and how many values of `k`, the player chooses.
    #[inline]
    fn choices(&self, command: &Command) -> (usize, u64) {
        let values = self.k.end().abs_diff(*self.k.start()).saturating_add(1);
        (if command.asks_counter { self.counters() } else { 1 }, if command.asks_k { values } else { 1 })
    }

    /// The number that is the whole goal, if the puzzle has one number, `n`, and plain commands. Such a puzzle is
    /// quicker to search, and has a fingerprint of its own.
    fn simple_goal(&self) -> Option<i64> {
        let is_simple = self.names == ["n"]
            && self.commands.iter().all(|command| command.is_plain() && !command.asks_k)
            && self.through.is_empty()
            && self.avoid.is_empty();
        match &self.goals[..] {
            [Goal::Values(values)] if is_simple => Some(values[0].1),
            _ => None,
        }
    }

    fn formula(&self, site: Site) -> Option<&Formula> {
        let command = |index: u8| &self.commands[usize::from(index)];
        match site {
            Site::Change { command: index, change } => Some(&command(index).changes[usize::from(change)].1),
            Site::Condition { command: index } => command(index).condition.as_ref(),
            Site::Cost { command: index } => command(index).cost.as_ref(),
            Site::Goal(goal) => match &self.goals[usize::from(goal)] {
                Goal::Condition(formula) => Some(formula),
                Goal::Values(_) => None,
            },
        }
    }
}
