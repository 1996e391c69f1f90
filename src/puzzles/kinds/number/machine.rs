//! The rulebook.

use super::{Goal, Move, Refusal, Setup, Site};
use crate::base::limits;
use crate::puzzles::expression::{Undefined, Variable};
use crate::puzzles::kinds::formula::Formula;
use crate::puzzles::puzzle::{Cost, Packing, Puzzle};

/// With one counter, the place in a position that has a bit for each number of `through` that has been passed.
pub(super) const PASSED: usize = 1;

/// A position has room for `N` numbers, and those that it doesn't need are 0.
pub(super) struct Machine<const N: usize> {
    pub setup: Setup,
    simple_goal: Option<i64>,
    may_overshoot: bool,
    /// The least number that a counter may hold.
    least: i64,
    /// How many numbers it may hold, or 0 for all 2^64.
    width: u64,
    /// The goals that might overflow. Only a move can report that, so each move tries them.
    risky_goals: Vec<u8>,
}

impl<const N: usize> Machine<N> {
    pub fn new(setup: Setup) -> Self {
        let (least, most) = (*setup.range.start(), *setup.range.end());
        let reach = least.checked_abs().zip(most.checked_abs()).map(|(least, most)| least.max(most));
        let is_risky = |&goal: &u8| {
            let formula = setup.formula(Site::Goal(goal));
            formula.is_some_and(|formula| reach.and_then(|reach| formula.expr.bound(reach)).is_none())
        };
        let risky_goals = (0..setup.goals.len() as u8).filter(is_risky).collect();
        let (least, most) = setup.reach().into_inner();
        let (simple_goal, may_overshoot) = (setup.simple_goal(), setup.may_overshoot());
        Self { simple_goal, may_overshoot, least, width: most.abs_diff(least).wrapping_add(1), risky_goals, setup }
    }

    /// What [`Machine::apply_in_full`] comes to in the simple form, with less work.
    #[inline]
    fn apply_simply(&self, number: i64, command: usize) -> Result<i64, Refusal> {
        let site = Site::Change { command: command as u8, change: 0 };
        let result =
            self.setup.commands[command].changes[0].1.expr.eval(&|_| number).map_err(|why| refusal(why, site))?;
        if result == number {
            Err(Refusal::NoChange)
        } else if self.setup.range.contains(&result) {
            Ok(result)
        } else {
            Err(Refusal::OutOfRange { counter: 0, result })
        }
    }

    fn apply_in_full(&self, before: &[i64; N], mv: Move) -> Result<([i64; N], Cost), Refusal> {
        let (setup, chosen, index) = (&self.setup, mv.counter(), mv.command() as u8);
        let (command, k) = (&setup.commands[mv.command()], setup.k_of(mv));
        let value = |variable: Variable| match variable {
            Variable::Name(0) => k,
            Variable::Name(name) if name <= setup.counters() => before[name - 1],
            _ => before[chosen],
        };
        let eval = |formula: &Formula, site: Site| formula.expr.eval(&value).map_err(|why| refusal(why, site));
        if let Some(condition) = &command.condition
            && eval(condition, Site::Condition { command: index })? == 0
        {
            return Err(Refusal::Unmet { command: index });
        }
        let (mut after, mut is_set, mut outside) = (*before, [false; N], None);
        for (change, (counter, formula)) in (0..).zip(&command.changes) {
            let counter = counter.unwrap_or(chosen);
            if std::mem::replace(&mut is_set[counter], true) {
                return Err(outside.unwrap_or(Refusal::SetTwice { counter: counter as u8 }));
            }
            after[counter] =
                eval(formula, Site::Change { command: index, change }).map_err(|why| outside.unwrap_or(why))?;
            if !setup.range.contains(&after[counter]) {
                let refusal =
                    *outside.get_or_insert(Refusal::OutOfRange { counter: counter as u8, result: after[counter] });
                if !self.may_overshoot {
                    return Err(refusal);
                }
            }
        }
        if let Some(refusal) = outside
            && !(setup.has_passed_all(&after) && setup.is_overshoot(before, &after))
        {
            return Err(refusal);
        } else if after == *before {
            return Err(Refusal::NoChange);
        } else if setup.avoid.binary_search(&after[0]).is_ok() {
            return Err(Refusal::Avoided(after[0]));
        }
        setup.note_passing(&mut after);
        for &goal in &self.risky_goals {
            if setup.goals[usize::from(goal)].holds(&after[..setup.counters()]) == Err(Undefined::Overflow) {
                return Err(Refusal::Overflow(Site::Goal(goal)));
            }
        }
        match command.cost.as_ref().map_or(Ok(1), |cost| eval(cost, Site::Cost { command: index }))? {
            cost @ 1..=limits::MOVE_COST => Ok((after, cost as Cost)),
            cost => Err(Refusal::BadCost { command: index, cost }),
        }
    }
}

fn refusal(why: Undefined, site: Site) -> Refusal {
    match why {
        Undefined::Inexact => Refusal::Inexact,
        Undefined::Overflow => Refusal::Overflow(site),
    }
}

impl Goal {
    pub fn holds(&self, counters: &[i64]) -> Result<bool, Undefined> {
        match self {
            Self::Values(values) => Ok(values.iter().all(|&(counter, value)| counters[counter] == value)),
            Self::Condition(formula) => {
                let value = |variable: Variable| match variable {
                    Variable::Name(name) if name < counters.len() => counters[name],
                    _ => counters[0],
                };
                Ok(formula.expr.eval(&value)? != 0)
            }
        }
    }

    fn steps(&self) -> u64 {
        match self {
            Self::Values(values) => values.len() as u64,
            Self::Condition(formula) => formula.steps(1),
        }
    }
}

impl Setup {
    fn note_passing(&self, state: &mut [i64]) {
        if let Ok(index) = self.through.binary_search(&state[0]) {
            state[PASSED] |= 1 << index;
        }
    }

    #[inline]
    fn has_passed_all(&self, state: &[i64]) -> bool {
        self.through.is_empty() || state[PASSED].count_ones() as usize == self.through.len()
    }

    /// The moves that are tried from each position.
    fn tries(&self) -> u64 {
        self.commands.iter().map(|command| self.choices(command)).map(|(counters, ks)| counters as u64 * ks).sum()
    }
}

impl<const N: usize> Puzzle for Machine<N> {
    type State = [i64; N];
    type Move = Move;
    type Refusal = Refusal;

    /// A lone number is told by its key.
    const WORDS: usize = if N == 1 { 0 } else { N };

    fn start(&self) -> [i64; N] {
        let mut start = [0; N];
        start[..self.setup.counters()].copy_from_slice(&self.setup.start);
        self.setup.note_passing(&mut start);
        start
    }

    #[inline]
    fn is_goal(&self, state: &[i64; N]) -> bool {
        if let Some(goal) = self.simple_goal {
            return state[0] == goal;
        }
        let setup = &self.setup;
        setup.has_passed_all(state) && setup.goals.iter().any(|goal| goal.holds(&state[..setup.counters()]) == Ok(true))
    }

    fn ends_at_goal(&self) -> bool {
        true
    }

    #[inline]
    fn candidates(&self, _: &[i64; N], mut offer: impl FnMut(Move)) {
        for (index, command) in self.setup.commands.iter().enumerate() {
            if !command.asks() {
                offer(Move::new(index, 0, 0));
                continue;
            }
            let (counters, ks) = self.setup.choices(command);
            for counter in 0..counters {
                (0..ks as u32).for_each(|above| offer(Move::new(index, counter, above)));
            }
        }
    }

    #[inline]
    fn apply(&self, state: &[i64; N], mv: Move) -> Result<([i64; N], Cost), Refusal> {
        if N == 1 && self.simple_goal.is_some() {
            return Ok(([self.apply_simply(state[0], mv.command())?; N], 1));
        }
        self.apply_in_full(state, mv)
    }

    fn is_fault(&self, refusal: Refusal) -> bool {
        !self.setup.is_trial && matches!(refusal, Refusal::Overflow(_) | Refusal::BadCost { .. })
    }

    /// Stopping at 0 is what a heap does, so only the top of the range can surprise.
    fn is_by_default(&self, refusal: Refusal) -> bool {
        !self.setup.has_own_range && matches!(refusal, Refusal::OutOfRange { result, .. } if result > 0)
    }

    fn is_uniform(&self) -> bool {
        self.setup.commands.iter().all(|command| command.cost.is_none())
    }

    fn effort(&self) -> u64 {
        let setup = &self.setup;
        let command = setup.commands.iter().map(|command| command.effort()).max().unwrap_or(1);
        if self.simple_goal.is_some() {
            return command;
        }
        // The goals are tried once or twice for each position, and the risky ones for each move.
        let goals: u64 = setup.goals.iter().map(Goal::steps).sum();
        let risky: u64 = self.risky_goals.iter().map(|&goal| setup.goals[usize::from(goal)].steps()).sum();
        // The widest positions are slow to copy and to hash.
        let width = if N > 3 { 6 } else { N as u64 / 3 };
        command + (2 * goals / setup.tries() + risky) / 3 + width
    }

    fn packing(&self) -> Packing {
        let numbers = self.width.checked_pow(self.setup.counters() as u32).filter(|&numbers| numbers > 0);
        numbers
            .and_then(|numbers| numbers.checked_mul(1 << self.setup.through.len()))
            .map_or(Packing::Wide, Packing::Below)
    }

    #[inline]
    fn key(&self, state: &[i64; N]) -> u64 {
        let digit = |number: &i64| number.wrapping_sub(self.least) as u64;
        if N == 1 {
            return digit(&state[0]);
        }
        let passed = if self.setup.through.is_empty() { 0 } else { state[..][PASSED] as u64 };
        let counters = state[..self.setup.counters()].iter();
        counters.fold(passed, |key, number| key.wrapping_mul(self.width).wrapping_add(digit(number)))
    }

    #[inline]
    fn store(&self, state: &[i64; N], words: &mut [u64]) {
        words.iter_mut().zip(state).for_each(|(word, &number)| *word = number as u64);
    }

    #[inline]
    fn restore(&self, key: u64, words: &[u64]) -> [i64; N] {
        std::array::from_fn(|at| if N == 1 { self.least.wrapping_add(key as i64) } else { words[at] as i64 })
    }
}
