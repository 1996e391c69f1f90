//! What a command or a goal comes to, where that can be said without algebra.

use super::{Command, Goal, Setup};
use crate::puzzles::any_puzzle::Players;
use crate::puzzles::expression::{Expr, Operator, Variable};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Effect {
    pub verb: Verb,
    /// None where the player chooses.
    pub amount: Option<i64>,
    pub whose: Whose,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verb {
    Add,
    Take,
    Multiply,
    Divide,
}

/// Which counters a command changes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Whose {
    Only,
    /// One that the player chooses.
    Any,
    Named(usize),
    Each,
}

/// A goal that is about the total of all the counters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    Exactly(i64),
    AtLeast(i64),
    AtMost(i64),
}

impl Aim {
    pub fn number(self) -> i64 {
        let (Self::Exactly(number) | Self::AtLeast(number) | Self::AtMost(number)) = self;
        number
    }
}

impl Setup {
    pub(super) fn effect(&self, command: &Command) -> Option<Effect> {
        let mut changes = command.changes.iter().map(|(counter, formula)| self.change(*counter, &formula.expr));
        let (verb, amount) = changes.next()??;
        let whose = match command.changes[..] {
            _ if self.counters() == 1 => Whose::Only,
            [(None, _)] => Whose::Any,
            [(Some(counter), _)] if !command.asks_counter => Whose::Named(counter),
            _ if command.changes.len() == self.counters() && !command.asks_counter => Whose::Each,
            _ => return None,
        };
        let is_whole = changes.all(|other| other == Some((verb, amount))) && command.asks_k == amount.is_none();
        is_whole.then_some(Effect { verb, amount, whose })
    }

    fn change(&self, counter: Option<usize>, expr: &Expr) -> Option<(Verb, Option<i64>)> {
        let Expr::Binary(operator, sides) = expr else { return None };
        let is_own = |side: &Expr| match *side {
            Expr::Variable(Variable::Name(name @ 1..)) => {
                self.counters() == 1 || name == counter.unwrap_or(self.counters()) + 1
            }
            _ => false,
        };
        let verb = match operator {
            Operator::Add => Verb::Add,
            Operator::Subtract => Verb::Take,
            Operator::Multiply => Verb::Multiply,
            Operator::Divide => Verb::Divide,
            _ => return None,
        };
        let other = match &**sides {
            [own, other] if is_own(own) => other,
            [other, own] if is_own(own) && matches!(verb, Verb::Add | Verb::Multiply) => other,
            _ => return None,
        };
        match *other {
            Expr::Number(amount @ 1..) => Some((verb, Some(amount))),
            Expr::Variable(Variable::Name(0)) if *self.k.start() >= 0 && matches!(verb, Verb::Add | Verb::Take) => {
                Some((verb, None))
            }
            _ => None,
        }
    }

    /// None if some command takes algebra to say.
    pub(super) fn effects(&self) -> Option<Vec<Effect>> {
        self.commands.iter().map(|command| self.effect(command)).collect()
    }

    pub(super) fn only(&self, verbs: &[Verb]) -> bool {
        self.effects().is_some_and(|effects| effects.iter().all(|effect| verbs.contains(&effect.verb)))
    }

    pub(super) fn largest_amount(&self, effect: Effect) -> i64 {
        effect.amount.unwrap_or(*self.k.end())
    }

    pub(super) fn aim(&self, goal: &Goal) -> Option<Aim> {
        let (operator, sides) = match goal {
            Goal::Values(values) if self.counters() == 1 => return Some(Aim::Exactly(values[0].1)),
            Goal::Values(values) => {
                let is_empty = values.len() == self.counters() && values.iter().all(|&(_, value)| value == 0);
                return (is_empty && *self.range.start() == 0).then_some(Aim::Exactly(0));
            }
            Goal::Condition(formula) => match &formula.expr {
                Expr::Binary(operator, sides) => (operator, sides),
                _ => return None,
            },
        };
        let [total, Expr::Number(number)] = &**sides else { return None };
        let (mut terms, mut is_sum) = (Vec::new(), true);
        total.walk(&mut |part| match *part {
            Expr::Variable(Variable::Name(name)) => terms.push(name % self.counters()),
            Expr::Binary(Operator::Add, _) => {}
            _ => is_sum = false,
        });
        if !is_sum || terms.len() != self.counters() || !(0..self.counters()).all(|counter| terms.contains(&counter)) {
            return None;
        }
        match operator {
            Operator::Equal => Some(Aim::Exactly(*number)),
            Operator::AtLeast => Some(Aim::AtLeast(*number)),
            Operator::Greater => number.checked_add(1).map(Aim::AtLeast),
            Operator::AtMost => Some(Aim::AtMost(*number)),
            Operator::Less => number.checked_sub(1).map(Aim::AtMost),
            _ => None,
        }
    }

    /// The one goal, if it is about the total. A game in which things can be taken to the very last has that goal unsaid.
    pub(super) fn only_aim(&self) -> Option<Aim> {
        match &self.goals[..] {
            [goal] => self.aim(goal),
            [] if self.players != Players::One && *self.range.start() == 0 && self.only(&[Verb::Take]) => {
                self.can_always(Verb::Take, 1).then_some(Aim::Exactly(0))
            }
            _ => None,
        }
    }

    /// Whether nothing but the range can stop any one counter from changing by `most` or less.
    fn can_always(&self, verb: Verb, most: i64) -> bool {
        let is_free = |command: &Command| {
            let Some(effect) = self.effect(command).filter(|_| command.condition.is_none()) else { return false };
            let least = effect.amount.unwrap_or(*self.k.start().max(&1));
            effect.verb == verb
                && matches!(effect.whose, Whose::Only | Whose::Any)
                && least <= most.min(self.largest_amount(effect))
        };
        self.avoid.is_empty() && self.through.is_empty() && self.commands.iter().any(is_free)
    }

    /// Whether a game might end with no move left, short of its goal. Where that is hard to tell, it might.
    pub(super) fn may_run_out(&self) -> bool {
        let (least, most) = self.range.clone().into_inner();
        let is_safe = match self.only_aim() {
            Some(Aim::AtLeast(goal)) if least >= 0 => self.can_always(
                Verb::Add,
                if self.may_overshoot() { i64::MAX } else { most.saturating_sub(goal).saturating_add(1) },
            ),
            Some(Aim::Exactly(goal) | Aim::AtMost(goal)) if goal == 0 && least == 0 => self.can_always(Verb::Take, 1),
            Some(Aim::AtMost(goal)) if self.counters() == 1 && goal >= least => self.can_always(Verb::Take, 1),
            Some(Aim::Exactly(goal)) if self.counters() == 1 => {
                (goal == most && self.can_always(Verb::Add, 1)) || (goal == least && self.can_always(Verb::Take, 1))
            }
            _ => false,
        };
        !is_safe
    }
}
