//! `secret`: find a false coin, a number, an order or a code in the fewest questions.
//!
//! No secret is ever chosen. A position is the secrets that still fit, and the computer gives the hardest truthful reply.

mod cards;
mod code;
mod coins;
mod form;
mod handling;
mod look;
mod numbers;
mod oracle;
mod read;
mod rules;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use oracle::Opponent;
use rules::{Move, Rules, State};

use super::slots::{Slot, Slots};
use crate::base::diagnostic::Problems;
use crate::base::text::{Text, t};
use crate::base::yaml::Node;
use crate::puzzles::any_puzzle::{
    AnyPuzzle, Fault, Handling, Layout, Ply, Position, Sayings, Secretive, Solution, Unit, Wording, digest,
};
use crate::puzzles::board::{Board, Branch, Spot};
use crate::puzzles::solver::{Budget, Stop};

pub(super) const SLOTS: Slots = Slots::plain(&[
    ("coins", Slot::Numbers),
    ("number", Slot::Numbers),
    ("cards", Slot::Numbers),
    ("code", Slot::Numbers),
    ("colours", Slot::Numbers),
    ("colors", Slot::Numbers),
]);

#[derive(Clone)]
struct Secret {
    rules: Rules,
    sayings: Sayings,
}

pub(super) fn read(node: &Node, problems: &mut Problems) -> Option<Arc<dyn AnyPuzzle>> {
    Some(Arc::new(Secret { rules: Rules(read::form(node, problems)?), sayings: Sayings::default() }))
}

impl AnyPuzzle for Secret {
    fn start(&self) -> Position {
        Position::new(self.rules.start())
    }

    fn is_goal(&self, position: &Position) -> bool {
        position.state::<State>().found.is_some()
    }

    fn same(&self, one: &Position, other: &Position) -> bool {
        one.state::<State>() == other.state()
    }

    fn play(&self, position: &Position, text: &str) -> Result<Ply, Text> {
        let mv = self.rules.parse(position.state(), text)?;
        let after = Position::new(self.rules.apply(position.state(), &mv)?);
        Ok(Ply { text: self.rules.notation(&mv), cost: matches!(mv, Move::Ask(_)).into(), after })
    }

    fn split(&self, line: &str) -> Vec<String> {
        self.rules.split(line)
    }

    fn board(&self, position: &Position) -> Board {
        Board::Secret(self.rules.board(position.state(), &Layout::default()))
    }

    fn word(&self, before: &Position, ply: &Ply) -> Wording {
        let (form, mv) =
            (&self.rules.0, self.rules.parse(before.state(), &ply.text).expect("a puzzle reads its own move text"));
        let (spots, phrase, nudge) = match &mv {
            &Move::Ask(it) => (self.rules.pans(it).concat(), form.phrase(it), form.nudge(it)),
            &Move::Reply(reply) => (Vec::new(), form.reply_words(reply), "".into()),
            Move::Name(named) => (Vec::new(), form.secret_words(named), t!("secret-nudge-name")),
            Move::Mark(thing) => (Vec::new(), t!("secret-marked", number = thing + 1), "".into()),
        };
        let written = self.rules.written(&mv);
        let spots = spots.into_iter().map(Spot::Slot).collect();
        Wording { brief: written.clone(), written, caption: None, spots, phrase, nudge }
    }

    fn rules(&self) -> Vec<Text> {
        let own = self.sayings.rules.clone().unwrap_or_else(|| self.rules.0.rules());
        own.into_iter().chain([t!("secret-rule-no-luck")]).collect()
    }

    fn goal(&self) -> Text {
        self.sayings.goal.clone().unwrap_or_else(|| self.rules.0.goal())
    }

    fn saying(&self, sayings: Sayings) -> Arc<dyn AnyPuzzle> {
        Arc::new(Self { sayings, ..self.clone() })
    }

    fn how_to_type(&self) -> Text {
        self.rules.0.how_to_type()
    }

    fn unit(&self) -> Unit {
        self.rules.0.unit()
    }

    fn fingerprint(&self) -> String {
        digest(&self.rules.0.fingerprint())
    }

    /// It has none to count.
    fn counting_ways(&self) -> Arc<dyn AnyPuzzle> {
        Arc::new(self.clone())
    }

    fn counts_ways(&self) -> bool {
        false
    }

    fn solve(&self, budget: &Budget) -> Result<Solution, Stop<Fault>> {
        oracle::solve(&self.rules, budget)
    }

    fn handling(&self) -> Option<&dyn Handling> {
        Some(&self.rules)
    }

    fn secret(&self) -> Option<&dyn Secretive> {
        Some(&self.rules)
    }

    fn awaits_reply(&self, position: &Position) -> bool {
        position.state::<State>().asked.is_some()
    }

    fn is_note(&self, ply: &Ply) -> bool {
        ply.text.ends_with('?')
    }

    fn is_refuted(&self, position: &Position) -> bool {
        position.state::<State>().other.is_some()
    }
}

impl Secretive for Rules {
    fn outcomes(&self, ply: &Ply) -> Vec<(Text, u64)> {
        let State { known, asked, .. } = ply.after.state();
        let replies = asked.iter().flat_map(|&question| self.0.replies(known, question));
        replies.map(|(reply, after)| (self.0.reply_words(reply), self.0.secrets(&after))).collect()
    }

    fn disclosure(&self, position: &Position) -> Option<Text> {
        let State { other, found, .. } = position.state();
        Some(self.0.secret_words(other.as_ref().or(found.as_ref())?))
    }

    fn last_exchange(&self, position: &Position) -> Option<Text> {
        position.state::<State>().exchanges.last().map(|&(question, reply)| self.0.exchange(question, reply).1)
    }

    fn strategy(&self, solution: &Solution) -> Option<Branch> {
        solution.oracle::<Opponent>()?.strategy()
    }
}
