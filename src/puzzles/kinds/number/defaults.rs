//! The default `range` and `k` only keep the search finite, so no answer may depend on them.

use std::ops::RangeInclusive;

use super::machine::Machine;
use super::{Command, Goal, Setup};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::{Fault, Players, Side, Summary, Unit, erase_for};
use crate::puzzles::expression::{Expr, Operator, Variable};
use crate::puzzles::puzzle::Cost;
use crate::puzzles::solver::{self, Budget, Stop, Ways};

pub(super) const DEFAULT_RANGE: RangeInclusive<i64> = 0..=1000;
pub(super) const DEFAULT_K: RangeInclusive<i64> = 1..=100;
/// How wide the bounds are tried, as percentages of the default. The first that can be solved decides.
const WIDTHS: [i64; 4] = [1000, 300, 150, 110];

#[derive(Clone, PartialEq)]
struct Bounds {
    range: RangeInclusive<i64>,
    k: RangeInclusive<i64>,
}

/// What marks and keys rest on.
#[derive(Clone, Copy, PartialEq)]
struct Answer {
    optimal: Option<Cost>,
    /// In a game: the winner, and whether a slip lets the second player win at once.
    contest: Option<(Option<Side>, bool)>,
    /// Where the ways are counted: those, and the best lines among them.
    counts: Option<(Ways, u64)>,
}

impl From<&Summary> for Answer {
    fn from(summary: &Summary) -> Self {
        Self {
            optimal: summary.optimal,
            contest: summary.contest.map(|contest| (contest.winner, contest.has_slip)),
            counts: summary.ways.map(|ways| (ways, summary.optimal_solutions)),
        }
    }
}

impl Setup {
    pub(super) fn default_bounds(&self) -> &'static [&'static str] {
        match (!self.has_own_range, !self.has_own_k && self.asks_k()) {
            (true, true) => &["range", "k"],
            (true, false) => &["range"],
            (false, true) => &["k"],
            (false, false) => &[],
        }
    }

    fn bounds(&self) -> Bounds {
        Bounds { range: self.range.clone(), k: self.k.clone() }
    }

    /// Its own bounds, with those that are defaults made `percent` as wide.
    fn wider_bounds(&self, percent: i64) -> Bounds {
        let mut bounds = self.bounds();
        if !self.has_own_range {
            let most = self.range.end() * percent / 100;
            // Heaps stop at 0, and so do games. One number in a machine may well go below it.
            let is_machine = self.counters() == 1 && self.players == Players::One;
            bounds.range = if is_machine { -most..=most } else { 0..=most };
        }
        if !self.has_own_k && self.asks_k() {
            let most = self.k.end() * percent / 100;
            let usable = self.largest_take(*bounds.range.start()).unwrap_or(most);
            bounds.k = *self.k.start()..=usable.clamp(*self.k.end(), most);
        }
        bounds
    }

    /// Where all that the commands do is take away, as in Nim, no `k` above this is ever legal.
    fn largest_take(&self, floor: i64) -> Option<i64> {
        let is_k = |expr: &Expr| matches!(expr, Expr::Variable(Variable::Name(0)));
        let only_takes = |command: &Command| {
            let taken: Option<Vec<&Expr>> = command.changes.iter().map(|(_, it)| taken(&it.expr)).collect();
            taken.is_some_and(|taken| !command.asks_k || taken.into_iter().any(is_k))
        };
        let may_end_below = self.goals.iter().any(|goal| matches!(goal, Goal::Condition(_)));
        let largest = self.start.iter().max()?.checked_sub(floor)?;
        (!may_end_below && self.commands.iter().all(only_takes)).then_some(largest)
    }
}

/// The `k` of `a - k`, or the 3 of `n - 3`.
fn taken(change: &Expr) -> Option<&Expr> {
    let Expr::Binary(Operator::Subtract, sides) = change else { return None };
    match &**sides {
        [Expr::Variable(Variable::Name(1..)), it @ (Expr::Number(_) | Expr::Variable(Variable::Name(0)))] => Some(it),
        _ => None,
    }
}

impl<const N: usize> Machine<N> {
    pub(super) fn try_wider_bounds(&self, summary: &Summary, budget: &Budget) -> Result<(), Stop<Fault>> {
        let (own, answer) = (self.setup.bounds(), Answer::from(summary));
        let is_roomy_game = summary.contest.is_some_and(|contest| !contest.is_cramped);
        let mut budget = budget;
        for percent in WIDTHS {
            let wider = self.setup.wider_bounds(percent);
            if wider == own || (is_roomy_game && wider.k == own.k) {
                break;
            }
            // Each width has its own, so that a family which uses one up still has the narrower ones.
            budget = budget.spare();
            match self.answer_within(&wider, answer, budget) {
                Ok(other) if other == answer => break,
                Ok(other) => {
                    let wider = self.least_widening(wider, [answer, other], budget)?;
                    let message = self.both_answers(&wider, answer, other);
                    return Err(Stop::Fault(Fault { message, span: None, is_of_default: true }));
                }
                Err(stop) => give_up_on(stop, budget)?,
            }
        }
        Ok(())
    }

    /// `known` is the answer within its own bounds. For one player, wider ones can only better it.
    fn answer_within(&self, bounds: &Bounds, known: Answer, budget: &Budget) -> Result<Answer, Stop<Fault>> {
        let Bounds { range, k } = bounds.clone();
        let wider = Self::new(Setup { range, k, is_trial: true, ..self.setup.clone() });
        if self.setup.players == Players::One && known.counts.is_none() {
            let cheaper = solver::cheaper(&wider, known.optimal.unwrap_or(Cost::MAX), budget)?;
            return Ok(Answer { optimal: cheaper.or(known.optimal), ..known });
        }
        let puzzle = erase_for(self.setup.players, wider);
        let puzzle = if known.counts.is_some() { puzzle.counting_ways() } else { puzzle };
        Ok(Answer::from(&puzzle.solve(budget)?.summary))
    }

    /// Just the ceiling, the range or `k`, if that alone gives the `other` answer, so that the right key is asked for.
    fn least_widening(
        &self,
        wider: Bounds,
        [known, other]: [Answer; 2],
        budget: &Budget,
    ) -> Result<Bounds, Stop<Fault>> {
        let own = self.setup.bounds();
        let mut parts = vec![
            Bounds { range: *own.range.start()..=*wider.range.end(), ..own.clone() },
            Bounds { k: wider.k.clone(), ..own.clone() },
            Bounds { range: wider.range.clone(), ..own.clone() },
        ];
        parts.retain(|part| *part != own && *part != wider);
        for part in parts {
            match self.answer_within(&part, known, budget) {
                Ok(answer) if answer == other => return Ok(part),
                Ok(_) => {}
                Err(stop) => give_up_on(stop, budget)?,
            }
        }
        Ok(wider)
    }

    fn both_answers(&self, wider: &Bounds, answer: Answer, other: Answer) -> Text {
        let own = self.setup.bounds();
        let mut changed = vec![("range", &own.range, &wider.range), ("k", &own.k, &wider.k)];
        changed.retain(|(_, own, wider)| own != wider);
        let written =
            |key: &str, bounds: &RangeInclusive<i64>| format!("`{key}: [{}, {}]`", bounds.start(), bounds.end());
        let unit = self.setup.unit();
        t!(
            "default-decides-answer",
            keys = Text::and(changed.iter().map(|(key, ..)| format!("`{key}`"))),
            default = Text::and(changed.iter().map(|(key, own, _)| written(key, own))),
            answer = answer.beside(other, &unit),
            wider = Text::and(changed.iter().map(|(key, _, wider)| written(key, wider))),
            other = other.beside(answer, &unit),
        )
    }
}

/// Passes over a search that is too large, but not one that was called off or merely put off.
fn give_up_on(stop: Stop<Fault>, budget: &Budget) -> Result<(), Stop<Fault>> {
    if stop == Stop::Cancelled || budget.is_instant() { Err(stop) } else { Ok(()) }
}

impl Answer {
    /// In words that tell it from `other`.
    fn beside(self, other: Self, unit: &Unit) -> Text {
        let outcome = |answer: Self| (answer.optimal, answer.contest.map(|(winner, _)| winner));
        if let Some((ways, best)) = self.counts
            && (self.optimal, self.contest) == (other.optimal, other.contest)
        {
            return t!("answer-is-counts", best = best, ways = ways.describe());
        }
        match (self.optimal, self.contest) {
            (_, Some((_, true))) if outcome(self) == outcome(other) => t!("answer-is-slip"),
            (_, Some((_, false))) if outcome(self) == outcome(other) => t!("answer-is-no-slip"),
            (Some(moves), Some((Some(side), _))) => t!("answer-is-win", side = side.code(), moves = unit.amount(moves)),
            (_, Some(_)) => t!("answer-is-draw"),
            (Some(best), None) => t!("answer-is-best", best = unit.amount(best)),
            (None, None) => t!("answer-is-impossible"),
        }
    }
}
