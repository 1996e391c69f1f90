//! The machine in words and on the board.

use indexmap::IndexSet;

use super::{Command, Machine, Refusal};
use crate::board::{Board, Panel, Readout, Spot};
use crate::diagnostic::Span;
use crate::game::{Obstacle, Pick, Playable, Unread, Wording, split};
use crate::kinds::cells::numbered;
use crate::kinds::notation::{find_name, index, is_among, is_number, numbers_among, words};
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

impl Machine {
    /// The command with this label, or else with this formula or caption, whatever the spaces in them.
    fn called(&self, text: &str) -> Option<usize> {
        let tight = |text: &str| fold(text).replace(' ', "");
        let names = |name: &dyn Fn(&Command) -> String| self.commands.iter().map(name).collect::<Vec<_>>();
        if text.is_empty() {
            return None;
        }
        find_name(text, &names(&|command| fold(command.label.as_deref().unwrap_or(""))))
            .or_else(|| find_name(&tight(text), &names(&|command| tight(&command.formula.spelt))))
            .or_else(|| find_name(&tight(text), &names(&|command| tight(&command.caption()))))
    }

    /// `command 2`, or a move's own phrase: `n * 2, from 4 to 8`.
    fn described(&self, text: &str) -> Option<usize> {
        if let Some([number]) = numbers_among(text, &t!("number-words")).as_deref() {
            return index(number, self.commands.len());
        }
        let (caption, change) = text.rsplit_once(',')?;
        let change = change.trim();
        let is_change = is_among(words(change).next()?, &t!("words-from"))
            && numbers_among(change, &t!("number-words"))?.len() == 2;
        if is_change { self.called(caption) } else { None }
    }

    /// The first number that the range refuses. Only for the default range, which is soon searched.
    fn first_out_of_range(&self) -> Option<i64> {
        let mut reached = IndexSet::from([self.start]);
        for next in 0.. {
            let number = *reached.get_index(next)?;
            for command in 0..self.commands.len() as u8 {
                match self.apply(&number, command) {
                    Ok((after, _)) => _ = reached.insert(after),
                    Err(Refusal::OutOfRange(result)) => return Some(result),
                    Err(_) => {}
                }
            }
        }
        None
    }
}

impl Playable for Machine {
    fn parse(&self, _: &i64, text: &str) -> Result<u8, Unread> {
        let count = self.commands.len();
        let command =
            if is_number(text) { index(text, count) } else { self.called(text).or_else(|| self.described(text)) };
        Ok(command.ok_or_else(|| t!("no-such-command", commands = count))? as u8)
    }

    fn notation(&self, command: u8) -> String {
        numbered(command).to_string()
    }

    /// `21221` and `2 1 2` are runs of commands.
    fn split(&self, line: &str) -> Vec<String> {
        let digits: String = line.chars().filter(|&c| !c.is_whitespace() && c != ',' && c != ';').collect();
        if is_number(&digits) {
            return digits.chars().map(String::from).collect();
        }
        split(line, &|text| self.parse(&self.start, &fold(text)).is_ok())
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
        let readouts = vec![Readout { value: *number, goal: self.goal }];
        Board::Panel(Panel { readouts, buttons: self.commands.iter().map(Command::caption).collect() })
    }

    fn pick(&self, _: &i64, chosen: &[Spot]) -> Pick<u8> {
        match *chosen {
            [Spot::Slot(command), ..] => Pick::Move(command as u8),
            _ => Pick::more((0..self.commands.len()).map(Spot::Slot).collect(), t!("pick-command")),
        }
    }

    fn obstacle(&self) -> Option<Obstacle> {
        if self.has_own_range {
            return None;
        }
        let result = self.first_out_of_range()?;
        let wide = 10_i64.saturating_pow(result.unsigned_abs().ilog10() + 1).max(10_000);
        let (least, most) = (*self.range.start(), *self.range.end());
        Some(Obstacle {
            cause: t!("number-default-range", least = least, most = most, result = result),
            remedy: t!("number-widen-range", least = if result < least { -wide } else { least }, most = wide),
        })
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
