//! What a command does, in the puzzle's own nouns: "take 2 stones from heap A", "hop 2 forward", "multiply by 3".

use super::look::Look;
use super::meaning::{Effect, Verb, Whose};
use super::{Command, Move, Setup};
use crate::base::text::{Text, t};
use crate::puzzles::kinds::formula::Formula;

/// A choice among more amounts than this is given by its ends.
const LISTED: i64 = 4;

/// With the signs that school books use.
pub(super) fn for_pupils(formula: &Formula) -> String {
    let signs = [("==", "="), ("!=", "≠"), ("<>", "≠"), ("<=", "≤"), (">=", "≥"), ("*", "×")];
    signs.into_iter().fold(formula.spelt.clone(), |text, (typed, printed)| text.replace(typed, printed))
}

impl Setup {
    pub(super) fn target(&self, counter: Option<usize>) -> &str {
        match counter {
            None if self.counters() > 1 => "n",
            _ => &self.names[counter.unwrap_or(0)],
        }
    }

    /// What a command makes, in no language: `n × 2 + 1`, or `a → b, b → a`.
    pub(super) fn spelling(&self, command: &Command) -> String {
        if let [(None, formula)] = &command.changes[..] {
            return for_pupils(formula);
        }
        let change = |(counter, formula): &(_, Formula)| format!("{} → {}", self.target(*counter), for_pupils(formula));
        command.changes.iter().map(change).collect::<Vec<_>>().join(", ")
    }

    fn verb(&self, Effect { verb, amount, .. }: Effect) -> Text {
        let verb = match (verb, amount) {
            (Verb::Add, _) => "add",
            (Verb::Take, _) => "take",
            (Verb::Multiply, Some(2)) => "double",
            (Verb::Multiply, _) => "multiply",
            (Verb::Divide, Some(2)) => "halve",
            (Verb::Divide, _) => "divide",
        };
        if let Look::Heaps(_) = self.look { t!("heaps-verb", verb = verb) } else { t!("number-verb", verb = verb) }
    }

    /// "to heap A", "from each number".
    fn object(&self, Effect { verb, whose, .. }: Effect) -> Option<Text> {
        let case = match verb {
            Verb::Add => "to",
            Verb::Take => "from",
            Verb::Multiply | Verb::Divide => "it",
        };
        let is_heaps = matches!(self.look, Look::Heaps(_));
        Some(match whose {
            Whose::Only => return (is_heaps && case == "it").then(|| t!("heaps-the-heap")),
            Whose::Named(counter) if is_heaps => t!("heaps-named", case = case, name = self.heap_label(counter)),
            Whose::Named(counter) => t!("number-named", case = case, name = &self.names[counter]),
            Whose::Any if is_heaps => t!("heaps-any", case = case),
            Whose::Any => t!("number-any", case = case),
            Whose::Each if is_heaps => t!("heaps-each", case = case),
            Whose::Each => t!("number-each", case = case),
        })
    }

    /// "1, 2 or 3 matches".
    pub(super) fn amounts(&self, amounts: &[i64]) -> Text {
        let numbers = Text::or(amounts.iter().copied());
        if let Look::Heaps(thing) = self.look { thing.handled(numbers, amounts[amounts.len() - 1]) } else { numbers }
    }

    /// What the player may choose for `k`.
    fn any_amount(&self, effect: Effect) -> Text {
        let (least, most) = (*self.k.start().max(&1), *self.k.end());
        let covers_all = self.only(&[Verb::Take]) && least == 1 && self.start.iter().all(|&count| count <= most);
        match self.look {
            Look::Heaps(thing) if covers_all && effect.whose == Whose::Each => t!("things-same", thing = thing.key()),
            Look::Heaps(thing) if covers_all => t!("things-any", thing = thing.key()),
            _ if (0..LISTED).contains(&(most - least)) => self.amounts(&Vec::from_iter(least..=most)),
            Look::Heaps(thing) => t!("things-between", thing = thing.key(), least = least, count = most),
            _ => t!("number-between", least = least, most = most),
        }
    }

    /// The verb, with whichever of its amount and its object are given.
    fn sentence(&self, effect: Effect, amount: Option<Text>, object: Option<Text>) -> Text {
        let parts = match (effect.verb, effect.amount, amount) {
            (verb @ (Verb::Add | Verb::Take), _, Some(amount)) if self.look == Look::Pond => {
                return t!("pond-hop", way = if verb == Verb::Add { "forward" } else { "back" }, amount = amount);
            }
            (Verb::Add | Verb::Take, _, amount) => [amount, object],
            (_, by, _) => [object, by.filter(|&by| by != 2).map(|by| t!("number-by", by = by))],
        };
        Text::join([self.verb(effect)].into_iter().chain(parts.into_iter().flatten()), " ")
    }

    /// All that a command may do. `amounts` takes in those of other commands that differ in nothing else.
    pub(super) fn deed(&self, effect: Effect, amounts: &[i64]) -> Text {
        let amount = if amounts.is_empty() { self.any_amount(effect) } else { self.amounts(amounts) };
        self.sentence(effect, Some(amount), self.object(effect))
    }

    /// A command's effect once the move has made its choices.
    fn effect_of(&self, mv: Move) -> Option<Effect> {
        let effect = self.effect(&self.commands[mv.command()])?;
        let whose = if effect.whose == Whose::Any { Whose::Named(mv.counter()) } else { effect.whose };
        Some(Effect { whose, amount: effect.amount.or(Some(self.k_of(mv))), ..effect })
    }

    /// On the machine, where the choices come after the button.
    pub(super) fn button(&self, command: &Command) -> Text {
        match (&command.label, self.effect(command)) {
            (Some(label), _) => label.into(),
            (None, Some(effect)) => {
                let object = self.object(effect).filter(|_| effect.whose != Whose::Any);
                self.sentence(effect, effect.amount.map(Text::from), object)
            }
            (None, None) => self.spelling(command).into(),
        }
    }

    /// For a button that is a whole move, and stands by the heap that it changes.
    pub(super) fn move_button(&self, mv: Move) -> Text {
        let command = &self.commands[mv.command()];
        match (&command.label, self.effect_of(mv)) {
            (Some(label), _) if !command.asks_k => label.into(),
            (_, Some(effect)) => {
                let object = self.object(effect).filter(|_| effect.whose == Whose::Each);
                self.sentence(effect, effect.amount.map(Text::from), object)
            }
            (_, None) if command.asks_k => self.button(command).then(format!("({})", self.k_of(mv)).into()),
            (_, None) => self.button(command),
        }
    }

    /// A move with its choices.
    pub(super) fn call(&self, mv: Move) -> Text {
        let command = &self.commands[mv.command()];
        let has_name = command.label.is_some() && !command.asks() && !matches!(self.look, Look::Heaps(_));
        match self.effect_of(mv) {
            Some(effect) if !has_name => self.deed(effect, effect.amount.as_slice()),
            _ if !command.asks() => self.button(command),
            _ => {
                let counter = command.asks_counter.then(|| self.names[mv.counter()].clone());
                let k = command.asks_k.then(|| self.k_of(mv).to_string());
                self.button(command)
                    .then(format!("({})", Vec::from_iter(counter.into_iter().chain(k)).join(", ")).into())
            }
        }
    }
}
