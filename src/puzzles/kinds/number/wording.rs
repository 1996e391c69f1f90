//! The machine in words.

use super::{Command, Goal, Move, Refusal, Setup};
use crate::base::limits;
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::Wording;
use crate::puzzles::kinds::formula::Formula;

/// With the signs that school books use.
fn for_pupils(condition: &Formula) -> String {
    let signs = [("==", "="), ("!=", "≠"), ("<>", "≠"), ("<=", "≤"), (">=", "≥")];
    signs.into_iter().fold(condition.spelt.clone(), |text, (typed, printed)| text.replace(typed, printed))
}

impl Setup {
    fn target(&self, counter: Option<usize>) -> &str {
        match counter {
            None if self.counters() > 1 => "n",
            _ => &self.names[counter.unwrap_or(0)],
        }
    }

    /// What a command makes, in no language: `n * 2`, or `a → b, b → a`.
    pub(super) fn spelling(&self, command: &Command) -> String {
        if let [(None, formula)] = &command.changes[..] {
            return formula.spelt.clone();
        }
        let change = |(counter, formula): &(_, Formula)| format!("{} → {}", self.target(*counter), formula.spelt);
        command.changes.iter().map(change).collect::<Vec<_>>().join(", ")
    }

    pub(super) fn button(&self, command: &Command) -> String {
        command.label.clone().unwrap_or_else(|| self.spelling(command))
    }

    /// The label, and the formula too where that is short.
    pub(super) fn caption(&self, command: &Command) -> String {
        match &command.label {
            Some(label) if command.is_plain() && !command.asks() => format!("{label}: {}", self.spelling(command)),
            _ => self.button(command),
        }
    }

    pub(super) fn word(&self, before: &[i64], mv: Move, after: &[i64]) -> Wording {
        let command = &self.commands[mv.command()];
        let counter = command.asks_counter.then(|| self.names[mv.counter()].clone());
        let k = command.asks_k.then(|| format!("k = {}", self.k_of(mv)));
        let mut call = self.button(command);
        if command.asks() {
            call += &format!(" ({})", counter.into_iter().chain(k).collect::<Vec<_>>().join(", "));
        }
        let caption = Some(Text::from(&call));
        let changed = (0..self.counters()).filter(|&counter| before[counter] != after[counter]);
        let (phrase, nudge) = if self.counters() == 1 {
            let nudge = if command.asks_k && self.commands.len() > 1 {
                t!("number-nudge-command", command = self.button(command))
            } else {
                t!("number-nudge", to = after[0])
            };
            (t!("number-move", command = call, from = before[0], to = after[0]), nudge)
        } else {
            let change = |at: usize| t!("number-change", name = &self.names[at], from = before[at], to = after[at]);
            let nudge = t!("number-nudge-counters", names = Text::and(changed.clone().map(|at| &self.names[at])));
            (Text::join([call.into(), Text::and(changed.map(change))], ", "), nudge)
        };
        Wording { caption, ..Wording::new(self.notation(mv), self.spots(mv), phrase, nudge) }
    }

    pub(super) fn refusal(&self, refusal: Refusal) -> Text {
        let (least, most) = (*self.range.start(), *self.range.end());
        let name = |counter: u8| &self.names[usize::from(counter)];
        match refusal {
            Refusal::OutOfRange { result, .. } if self.counters() == 1 => {
                t!("number-leaves-range", result = result, least = least, most = most)
            }
            Refusal::OutOfRange { counter, result } => {
                t!("counter-leaves-range", name = name(counter), result = result, least = least, most = most)
            }
            Refusal::Avoided(number) => t!("number-avoided", number = number),
            Refusal::NoChange => t!("number-no-change"),
            Refusal::Inexact => t!("inexact-division"),
            Refusal::Unmet { command } => {
                let condition = self.commands[usize::from(command)].condition.as_ref();
                t!("number-unmet", condition = condition.map(for_pupils).unwrap_or_default())
            }
            Refusal::SetTwice { counter } => t!("number-set-twice", name = name(counter)),
            Refusal::Overflow(_) => t!("overflow"),
            Refusal::BadCost { cost, .. } => t!("bad-command-cost", cost = cost, limit = limits::MOVE_COST),
        }
    }

    pub(super) fn k_rule(&self) -> Text {
        t!("number-rule-k", least = *self.k.start(), most = *self.k.end())
    }

    fn command_rule(&self, number: usize, command: &Command) -> Text {
        let spelling = self.spelling(command);
        let does = match &command.label {
            _ if matches!(command.changes[..], [(None, _)]) && self.counters() == 1 => {
                let caption = command.label.as_ref().map_or(spelling.clone(), |label| format!("{label}: {spelling}"));
                let rule = t!("number-rule-command", number = number, command = caption);
                if command.is_plain() { rule } else { Text::join([rule, ".".into()], "") }
            }
            label => {
                let becomes = |(counter, formula): &(_, Formula)| {
                    t!("number-becomes", name = self.target(*counter), value = &formula.spelt)
                };
                let changes = Text::and(command.changes.iter().map(becomes));
                match label {
                    Some(label) => t!("number-rule-labelled", number = number, label = label, changes = changes),
                    None => t!("number-rule-changes", number = number, changes = changes),
                }
            }
        };
        let condition = command.condition.as_ref().map(|it| t!("number-rule-if", condition = for_pupils(it)));
        let cost = command.cost.as_ref().map(|cost| t!("number-rule-cost", cost = &cost.spelt));
        Text::join([does].into_iter().chain(condition).chain(cost), " ")
    }

    pub(super) fn range_rule(&self) -> Text {
        let (least, most) = (*self.range.start(), *self.range.end());
        let rule = match self.counters() {
            1 => t!("number-rule-range", least = least, most = most),
            _ => t!("number-rule-range-each", least = least, most = most),
        };
        let reach = self.reach();
        // Several counters are heaps, and nobody needs telling that one may run out.
        let is_worth_telling = *reach.end() > most || (self.counters() == 1 && *reach.start() < least);
        if is_worth_telling { rule.then(t!("number-rule-overshoot")) } else { rule }
    }

    pub(super) fn rules(&self, range: Option<Text>) -> Vec<Text> {
        let mut rules: Vec<Text> =
            (1..).zip(&self.commands).map(|(number, it)| self.command_rule(number, it)).collect();
        let any = |test: fn(&Command) -> bool| self.commands.iter().any(test);
        let uses = |sign: &str| self.commands.iter().flat_map(Command::formulas).any(|it| it.canonical.contains(sign));
        let more = [
            any(|it| it.asks_counter).then(|| t!("number-rule-n", names = Text::or(&self.names))),
            self.asks_k().then(|| self.k_rule()),
            (any(|it| it.cost.is_some()) && any(|it| it.cost.is_none())).then(|| t!("number-rule-other-costs")),
            (!self.through.is_empty()).then(|| t!("number-rule-through", numbers = Text::and(self.through.clone()))),
            (!self.avoid.is_empty()).then(|| t!("number-rule-avoid", numbers = Text::or(self.avoid.iter().copied()))),
            range,
            uses("(/ ").then(|| t!("number-rule-exact")),
            uses("(div ").then(|| t!("number-rule-div")),
        ];
        rules.extend(more.into_iter().flatten());
        rules
    }

    pub(super) fn goal(&self) -> Text {
        self.aim(|numbers| t!("number-goal", start = self.start[0], goal = numbers))
    }

    /// What ends a game for two.
    pub(super) fn finish(&self) -> Text {
        self.aim(|numbers| t!("number-finish", goal = numbers))
    }

    /// `of_numbers` words the goals if they are all plain numbers.
    fn aim(&self, of_numbers: impl FnOnce(Text) -> Text) -> Text {
        let number = |goal: &Goal| match goal {
            Goal::Values(values) if self.counters() == 1 => Some(Text::from(values[0].1)),
            _ => None,
        };
        let statement = |goal: &Goal| match goal {
            Goal::Values(values) => {
                Text::and(values.iter().map(|&(at, value)| format!("{} = {value}", self.names[at])))
            }
            Goal::Condition(formula) => for_pupils(formula).into(),
        };
        let goal = match self.goals.iter().map(number).collect::<Option<Vec<_>>>() {
            Some(numbers) => of_numbers(Text::or(numbers)),
            None => t!("number-goal-condition", condition = Text::or(self.goals.iter().map(statement))),
        };
        if self.through.is_empty() {
            return goal;
        }
        t!("number-goal-through", goal = goal, numbers = Text::and(self.through.clone()))
    }
}
