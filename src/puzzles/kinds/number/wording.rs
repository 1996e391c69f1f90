//! A move, a refusal and the goal in words.

use super::deeds::for_pupils;
use super::look::Look;
use super::meaning::{Aim, Verb};
use super::{Goal, Move, Refusal, Setup};
use crate::base::limits;
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::Wording;
use crate::puzzles::board::{Spot, Thing};

impl Setup {
    pub(super) fn word(&self, before: &[i64], mv: Move, after: &[i64], spots: Vec<Spot>) -> Wording {
        let (command, call) = (&self.commands[mv.command()], self.call(mv));
        let changed = (0..self.counters()).filter(|&counter| before[counter] != after[counter]);
        let is_take = self.effect(command).is_some_and(|effect| effect.verb == Verb::Take);
        let phrase = match self.look {
            Look::Heaps(_) if is_take || self.counters() > 1 => call.clone(),
            _ if self.counters() == 1 => t!("number-move", command = call.clone(), from = before[0], to = after[0]),
            _ => {
                let change = |at: usize| t!("number-change", name = &self.names[at], from = before[at], to = after[at]);
                Text::join([call.clone(), Text::and(changed.clone().map(change))], ", ")
            }
        };
        let nudge = match self.look {
            Look::Heaps(_) if self.counters() > 1 => {
                t!(
                    "heaps-nudge",
                    count = changed.clone().count(),
                    names = Text::and(changed.map(|at| self.heap_label(at)))
                )
            }
            _ if self.counters() > 1 => {
                t!("number-nudge-counters", names = Text::and(changed.map(|at| &self.names[at])))
            }
            _ if command.asks_k && self.commands.len() > 1 => {
                t!("number-nudge-command", command = self.button(command))
            }
            Look::Heaps(thing) => {
                t!("heaps-nudge-leave", things = thing.handled(after[0].max(0).into(), after[0].max(0)))
            }
            Look::Pond => t!("pond-nudge", to = after[0]),
            Look::Machine | Look::Line => t!("number-nudge", to = after[0]),
        };
        Wording { caption: Some(call), ..Wording::new(self.notation(mv), spots, phrase, nudge) }
    }

    /// `before` is the position, where it is known.
    pub(super) fn refusal(&self, before: Option<&[i64]>, refusal: Refusal) -> Text {
        match refusal {
            Refusal::OutOfRange { counter, result } => self.out_of_range(before, counter.into(), result),
            Refusal::Avoided(number) => t!("number-avoided", number = number),
            Refusal::NoChange => t!("number-no-change"),
            Refusal::Inexact => t!("inexact-division"),
            Refusal::Unmet { command } => {
                let command = &self.commands[usize::from(command)];
                let condition = command.condition.as_ref().map(for_pupils).unwrap_or_default();
                command
                    .say
                    .clone()
                    .map_or(t!("number-unmet", condition = condition), |said| t!("number-not-now").then(said))
            }
            Refusal::SetTwice { counter } => t!("number-set-twice", name = &self.names[usize::from(counter)]),
            Refusal::Overflow(_) => t!("overflow"),
            Refusal::BadCost { cost, .. } => t!("bad-command-cost", cost = cost, limit = limits::MOVE_COST),
        }
    }

    fn out_of_range(&self, before: Option<&[i64]>, counter: usize, result: i64) -> Text {
        let (least, most) = self.range.clone().into_inner();
        let had = before.map(|before| before[counter]).filter(|_| result < 0 && least == 0);
        match (self.look, had) {
            (Look::Heaps(thing), Some(had)) => {
                let (things, name) = (thing.counted(had.unsigned_abs()), self.heap_label(counter));
                match self.counters() {
                    1 => t!("heaps-only-left", things = things),
                    _ if had == 0 => t!("heaps-is-empty", name = name),
                    _ => t!("heaps-has-only", name = name, things = things),
                }
            }
            (Look::Heaps(thing), None) => self.heap_limits(thing),
            (Look::Line | Look::Pond, _) => t!("line-past-end", end = result.clamp(least, most)),
            (Look::Machine, _) if self.counters() == 1 => {
                t!("number-leaves-range", result = result, least = least, most = most)
            }
            (Look::Machine, Some(had)) => t!("counter-too-small", name = &self.names[counter], value = had),
            (Look::Machine, None) => {
                t!("counter-leaves-range", name = &self.names[counter], result = result, least = least, most = most)
            }
        }
    }

    pub(super) fn heap_limits(&self, thing: Thing) -> Text {
        let between = t!("things-between", thing = thing.key(), least = *self.range.start(), count = *self.range.end());
        t!("heaps-limits", between = between)
    }

    pub(super) fn goal(&self) -> Text {
        match (self.look, self.only_aim()) {
            (Look::Heaps(thing), Some(Aim::Exactly(0) | Aim::AtMost(0))) => t!("heaps-goal-all", thing = thing.key()),
            _ => self.goal_with(|numbers| t!("number-goal", start = self.start[0], goal = numbers)),
        }
    }

    /// What ends a game for two, if anything but having no move does.
    pub(super) fn finish(&self) -> Option<Text> {
        match (self.look, self.only_aim()) {
            (Look::Heaps(thing), Some(Aim::Exactly(0) | Aim::AtMost(0))) => {
                Some(t!("heaps-goal-last", thing = thing.key()))
            }
            _ if self.goals.is_empty() => None,
            _ => Some(self.goal_with(|numbers| t!("number-finish", goal = numbers))),
        }
    }

    /// `of_numbers` words the goals of a lone number.
    fn goal_with(&self, of_numbers: impl FnOnce(Text) -> Text) -> Text {
        let amount = |aim: Aim| match aim {
            Aim::Exactly(number) => self.amounts(&[number]),
            Aim::AtLeast(number) => t!("number-or-more", amount = self.amounts(&[number])),
            Aim::AtMost(number) => t!("number-or-less", amount = self.amounts(&[number])),
        };
        let amounts: Option<Vec<Text>> = self.goals.iter().map(|goal| self.aim(goal).map(amount)).collect();
        let goal = match (amounts.map(Text::or), self.look) {
            (Some(amounts), Look::Heaps(_)) => t!("heaps-goal", count = self.counters(), amount = amounts),
            (Some(amounts), _) if self.counters() > 1 => t!("number-goal-total", amount = amounts),
            (Some(amounts), Look::Pond) => t!("pond-goal", amount = amounts),
            (Some(amounts), _) => of_numbers(amounts),
            (None, _) => Text::or(self.goals.iter().map(|goal| self.statement(goal))),
        };
        if self.through.is_empty() {
            return goal;
        }
        t!("number-goal-through", goal = goal, numbers = Text::and(self.through.clone()))
    }

    fn statement(&self, goal: &Goal) -> Text {
        match (goal, self.look) {
            (Goal::Values(values), Look::Heaps(_)) => {
                let part = |&(at, value): &(usize, i64)| {
                    t!("heaps-goal-part", name = self.heap_label(at), amount = self.amounts(&[value]))
                };
                t!("heaps-goal-parts", parts = Text::and(values.iter().map(part)))
            }
            (Goal::Values(values), _) => {
                let parts = values.iter().map(|&(at, value)| format!("{} = {value}", self.names[at]));
                t!("number-goal-condition", condition = Text::and(parts))
            }
            (Goal::Condition(formula), _) => t!("number-goal-condition", condition = for_pupils(formula)),
        }
    }
}
