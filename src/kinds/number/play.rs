//! The machine in words and on the board.

use super::{Command, Machine, Refusal};
use crate::board::{Board, Spot};
use crate::diagnostic::Span;
use crate::game::{Pick, Playable, Wording};
use crate::kinds::cells::numbered;
use crate::kinds::notation::{index, is_number};
use crate::puzzle::Puzzle;
use crate::text::{Text, fold, t};

impl Command {
    fn caption(&self) -> String {
        match &self.label {
            Some(label) => format!("{label}: {}", self.formula.spelt),
            None => self.formula.spelt.clone(),
        }
    }
}

impl Playable for Machine {
    fn parse(&self, text: &str) -> Result<u8, Text> {
        let count = self.commands.len();
        let labelled =
            || self.commands.iter().position(|command| command.label.as_ref().is_some_and(|label| fold(label) == text));
        let command = if is_number(text) { index(text, count) } else { labelled() };
        command.map(|command| command as u8).ok_or_else(|| t!("no-such-command", commands = count))
    }

    fn notation(&self, command: u8) -> String {
        numbered(command).to_string()
    }

    /// `21221` and `2 1 2` are runs of commands.
    fn split(&self, line: &str) -> Vec<String> {
        let digits: String = line.chars().filter(|&c| !c.is_whitespace() && c != ',').collect();
        if is_number(&digits) { digits.chars().map(String::from).collect() } else { vec![line.to_owned()] }
    }

    fn word(&self, before: &i64, command: u8) -> Wording {
        let after = self.apply(before, command).map_or(*before, |(after, _)| after);
        let caption = self.commands[usize::from(command)].caption();
        Wording::new(
            self.notation(command),
            vec![Spot::Slot(command.into())],
            t!("number-move", command = caption, from = *before, to = after),
            t!("number-nudge", to = after),
        )
    }

    fn refusal(&self, refusal: Refusal) -> Text {
        match refusal {
            Refusal::OutOfRange(result) => {
                t!("number-leaves-range", result = result, least = *self.range.start(), most = *self.range.end())
            }
            Refusal::NoChange => t!("number-no-change"),
            Refusal::Inexact => t!("inexact-division"),
            Refusal::Overflow(_) => t!("overflow"),
        }
    }

    fn fault_span(&self, refusal: Refusal) -> Option<Span> {
        match refusal {
            Refusal::Overflow(command) => Some(self.commands[usize::from(command)].formula.span.clone()),
            _ => None,
        }
    }

    fn rules(&self) -> Vec<Text> {
        let command = |(number, command): (usize, &Command)| {
            t!("number-rule-command", number = number, command = command.caption())
        };
        let range = t!("number-rule-range", least = *self.range.start(), most = *self.range.end());
        let divides = self.commands.iter().any(|command| command.formula.canonical.contains('/'));
        (1..).zip(&self.commands).map(command).chain([range]).chain(divides.then(|| t!("number-rule-exact"))).collect()
    }

    fn goal(&self) -> Text {
        t!("number-goal", start = self.start, goal = self.goal)
    }

    fn typing(&self, example: Text) -> Text {
        t!("type-commands", example = example)
    }

    fn board(&self, number: &i64) -> Board {
        Board::Machine {
            value: *number,
            goal: self.goal,
            commands: self.commands.iter().map(Command::caption).collect(),
        }
    }

    fn pick(&self, _: &i64, chosen: &[Spot]) -> Pick<u8> {
        match *chosen {
            [Spot::Slot(command)] => Pick::Move(command as u8),
            _ => Pick::More {
                ready: None,
                spots: (0..self.commands.len()).map(Spot::Slot).collect(),
                prompt: t!("pick-command"),
            },
        }
    }

    fn fingerprint(&self) -> String {
        let commands: Vec<&str> = self.commands.iter().map(|command| command.formula.canonical.as_str()).collect();
        format!(
            "number {} {} {},{} {}",
            self.start,
            self.goal,
            self.range.start(),
            self.range.end(),
            commands.join(";")
        )
    }
}
