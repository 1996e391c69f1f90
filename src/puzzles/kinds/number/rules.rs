//! The rules in words. Algebra appears only for a command that can't be said without it, and has no `say`.

use super::deeds::for_pupils;
use super::look::Look;
use super::meaning::Verb;
use super::{Command, Setup};
use crate::base::text::{Lang, Text, fold, t};
use crate::puzzles::any_puzzle::Players;
use crate::puzzles::kinds::formula::Formula;

impl Setup {
    /// The commands whose formulas the student sees.
    fn in_algebra(&self) -> impl Iterator<Item = &Command> {
        self.commands.iter().filter(|command| command.say.is_none() && self.effect(command).is_none())
    }

    pub(super) fn speaks_of_k(&self) -> bool {
        self.in_algebra().any(|command| command.asks_k)
    }

    pub(super) fn k_rule(&self) -> Text {
        let (least, most) = self.k.clone().into_inner();
        if self.speaks_of_k() {
            t!("number-rule-k", least = least, most = most)
        } else {
            t!("pick-amount", least = least, most = most)
        }
    }

    /// Neighbours that differ only in their amounts make one rule: "take 1, 2 or 3 matches".
    fn command_rules(&self) -> Vec<Text> {
        let is_numbered = matches!(self.look, Look::Machine | Look::Pond);
        let kind = |command: &Command| {
            let is_bare =
                command.say.is_none() && command.condition.is_none() && command.cost.is_none() && !is_numbered;
            let effect = self
                .effect(command)
                .filter(|it| is_bare && it.amount.is_some() && matches!(it.verb, Verb::Add | Verb::Take))?;
            Some((effect.verb, effect.whose))
        };
        let (mut rules, mut number) = (Vec::new(), 1);
        for alike in self.commands.chunk_by(|one, next| kind(one).is_some() && kind(one) == kind(next)) {
            let (command, amounts) = (&alike[0], Vec::from_iter(alike.iter().filter_map(|it| self.effect(it)?.amount)));
            let does = match (&command.say, self.effect(command)) {
                (Some(said), _) => said.clone(),
                (None, Some(effect)) if is_numbered => numbered(number, command, self.deed(effect, &amounts)),
                (None, Some(effect)) if number == 1 => t!("number-rule-may", deed = self.deed(effect, &amounts)),
                (None, Some(effect)) => t!("number-rule-or", deed = self.deed(effect, &amounts)),
                (None, None) => {
                    let becomes = |(counter, formula): &(_, Formula)| {
                        t!("number-becomes", name = self.target(*counter), value = for_pupils(formula))
                    };
                    numbered(number, command, Text::and(command.changes.iter().map(becomes)))
                }
            };
            let condition = command.condition.as_ref().map(|it| t!("number-rule-if", condition = for_pupils(it)));
            let cost = command.cost.as_ref().map(|cost| t!("number-rule-cost", cost = for_pupils(cost)));
            let terms = condition.into_iter().chain(cost).filter(|_| command.say.is_none());
            rules.push(Text::join([does].into_iter().chain(terms), " "));
            number += alike.len();
        }
        rules
    }

    /// None where the board, or common sense, has said it.
    fn range_rule(&self) -> Option<Text> {
        let ((least, most), reach) = (self.range.clone().into_inner(), self.reach());
        let rule = match self.look {
            // In a game a heap stops at 0, and the default's top may not decide anything.
            _ if !self.has_own_range && self.players != Players::One => return None,
            Look::Heaps(_) if least == 0 && self.only(&[Verb::Take, Verb::Divide]) => return None,
            Look::Heaps(thing) => self.heap_limits(thing),
            Look::Line | Look::Pond if self.only(&[Verb::Add]) && self.has_own_range => t!("line-rule-end", end = most),
            Look::Line | Look::Pond if self.only(&[Verb::Add]) || self.only(&[Verb::Take]) && least == 0 => {
                return None;
            }
            _ if self.counters() == 1 => t!("number-rule-range", least = least, most = most),
            _ => t!("number-rule-range-each", least = least, most = most),
        };
        // Several counters are heaps, and nobody needs telling that one may run out.
        let is_worth_telling = *reach.end() > most || (self.counters() == 1 && *reach.start() < least);
        Some(if is_worth_telling { rule.then(t!("number-rule-overshoot")) } else { rule })
    }

    pub(super) fn rules(&self) -> Vec<Text> {
        let any = |test: fn(&Command) -> bool| self.commands.iter().any(test);
        let unsaid = || self.commands.iter().filter(|command| command.say.is_none());
        let uses = |sign: &str| unsaid().flat_map(Command::formulas).any(|it| it.canonical.contains(sign));
        let more = [
            self.in_algebra().any(|it| it.asks_counter).then(|| t!("number-rule-n", names = Text::or(&self.names))),
            self.speaks_of_k().then(|| self.k_rule()),
            (any(|it| it.cost.is_some()) && any(|it| it.cost.is_none())).then(|| t!("number-rule-other-costs")),
            (!self.through.is_empty()).then(|| t!("number-rule-through", numbers = Text::and(self.through.clone()))),
            (!self.avoid.is_empty()).then(|| t!("number-rule-avoid", numbers = Text::or(self.avoid.iter().copied()))),
            self.range_rule(),
            uses("(/ ").then(|| t!("number-rule-exact")),
            uses("(div ").then(|| t!("number-rule-div")),
        ];
        self.command_rules().into_iter().chain(more.into_iter().flatten()).collect()
    }

    /// How to write a move such as `example`, which in words is `call`.
    pub(super) fn typing(&self, example: Text, call: Text) -> Text {
        match (self.commands.iter().any(|command| command.asks_counter), self.asks_k()) {
            (false, false) if matches!(self.look, Look::Machine | Look::Pond) => t!("type-commands", example = example),
            _ if self.in_algebra().next().is_none() => t!("type-deed", words = call, example = example),
            (false, false) => t!("type-commands", example = example),
            (false, true) => t!("type-command-and-k", example = example),
            (true, false) => t!("type-command-and-counter", example = example),
            (true, true) => t!("type-command-counter-and-k", example = example),
        }
    }
}

/// A label that only says the same is left out.
fn numbered(number: usize, command: &Command, changes: Text) -> Text {
    let says_more = |label: &&String| [Lang::En, Lang::Ru].iter().all(|&lang| fold(label) != fold(&changes.say(lang)));
    match command.label.as_ref().filter(says_more) {
        Some(label) => t!("number-rule-labelled", number = number, label = label, changes = changes),
        None => t!("number-rule-changes", number = number, changes = changes),
    }
}
