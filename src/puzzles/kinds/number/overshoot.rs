//! The default range never refuses a move that reaches the goal.

use std::ops::RangeInclusive;

use super::defaults::DEFAULT_RANGE;
use super::{Goal, Setup};
use crate::base::limits;
use crate::puzzles::expression::{Expr, Operator, Variable};

impl Setup {
    /// Whether the last move may leave the range. Written out, the default range is the same puzzle.
    pub(super) fn may_overshoot(&self) -> bool {
        let is_open = |goal: &Goal| !matches!(goal, Goal::Values(values) if values.len() == self.counters());
        (self.range == DEFAULT_RANGE || (self.is_trial && !self.has_own_range)) && self.goals.iter().any(is_open)
    }

    /// Whether a move that has left the range has reached a goal.
    pub(super) fn is_overshoot(&self, before: &[i64], after: &[i64]) -> bool {
        let count = self.counters();
        let holds = |counters: &[i64]| self.goals.iter().any(|goal| goal.holds(&counters[..count]) == Ok(true));
        if count == 1 || after.iter().all(|&number| number >= 0) {
            return holds(after);
        }
        // Several counters are heaps. One may run out where that is the goal, as in `a <= 0`. But it can't lend what
        // it hasn't got, as it would to reach `a + b = 0` or `b = 9`.
        let (mut emptied, mut untouched) = ([0; limits::SLOTS], [0; limits::SLOTS]);
        for (index, &number) in after[..count].iter().enumerate() {
            (emptied[index], untouched[index]) = if number < 0 { (0, before[index]) } else { (number, number) };
        }
        holds(after) && holds(&emptied) && !holds(&untouched)
    }

    /// All that a counter may hold, after the last move too.
    pub(super) fn reach(&self) -> RangeInclusive<i64> {
        if !self.may_overshoot() {
            return self.range.clone();
        }
        let (mut least, mut most) = self.range.clone().into_inner();
        for (_, formula) in self.commands.iter().flat_map(|command| &command.changes) {
            let [low, high] = self.extremes(&formula.expr).unwrap_or([i64::MIN, i64::MAX]);
            (least, most) = (least.min(low), most.max(high));
        }
        least..=most
    }

    /// Two numbers that a command's formula stays between.
    fn extremes(&self, expr: &Expr) -> Option<[i64; 2]> {
        let ends = |bounds: &RangeInclusive<i64>| [*bounds.start(), *bounds.end()];
        let (sides, operate): (_, fn(i64, i64) -> Option<i64>) = match expr {
            Expr::Number(number) => return Some([*number; 2]),
            Expr::Variable(Variable::Name(0)) => return Some(ends(&self.k)),
            Expr::Variable(_) => return Some(ends(&self.range)),
            Expr::Binary(Operator::Add, sides) => (sides, i64::checked_add),
            Expr::Binary(Operator::Subtract, sides) => (sides, i64::checked_sub),
            Expr::Binary(Operator::Multiply, sides) => (sides, i64::checked_mul),
            _ => {
                let sizes = [ends(&self.k), ends(&self.range)].concat().into_iter().map(i64::checked_abs);
                let size = expr.bound(sizes.collect::<Option<Vec<_>>>()?.into_iter().max()?)?;
                return Some([-size, size]);
            }
        };
        let ([a, b], [c, d]) = (self.extremes(&sides[0])?, self.extremes(&sides[1])?);
        let corners = [operate(a, c)?, operate(a, d)?, operate(b, c)?, operate(b, d)?];
        Some([corners.into_iter().min()?, corners.into_iter().max()?])
    }
}
