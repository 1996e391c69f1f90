//! The machine as people meet it.

use indexmap::IndexSet;

use super::Outcome;
use super::look::Look;
use super::machine::{Machine, PASSED};
use super::{Command, Goal, Move, Refusal, Setup, Site};
use crate::base::diagnostic::Span;
use crate::base::order::Order;
use crate::base::text::{Text, fold, t};
use crate::puzzles::any_puzzle::{Contestable, Fault, Obstacle, Pick, Playable, Summary, Unit, Unread, Wording, split};
use crate::puzzles::board::{Board, Panel, Readout, Spot};
use crate::puzzles::kinds::formula::Formula;
use crate::puzzles::kinds::notation::is_number;
use crate::puzzles::puzzle::Puzzle;
use crate::puzzles::solver::{Budget, Stop};

/// How many plain moves are tried in the hope of one that the default range refuses.
const OBSTACLE_WORK: u64 = 4_000_000;

impl<const N: usize> Machine<N> {
    /// The cheapest first, since pointing can't tell two moves that end alike.
    fn outcomes(&self, state: &[i64; N]) -> Vec<Outcome> {
        let mut found = Vec::new();
        self.each_legal_move(state, &mut |mv, after, cost| {
            found.push((cost, Outcome { mv, after: after.to_vec() }));
            true
        });
        found.order_by_key(|&(cost, _)| cost);
        found.into_iter().map(|(_, outcome)| outcome).collect()
    }

    /// The first number that the range refuses.
    fn first_out_of_range(&self) -> Option<i64> {
        let (mut reached, mut tries, mut refused) = (IndexSet::from([self.start()]), 0, None);
        let (mut visited, most_tries) = (0, OBSTACLE_WORK / self.effort());
        while refused.is_none()
            && tries < most_tries
            && let Some(&state) = reached.get_index(visited)
        {
            visited += 1;
            if self.is_goal(&state) {
                continue;
            }
            self.candidates(&state, |mv| {
                tries += 1;
                match self.apply(&state, mv) {
                    Ok((after, _)) => _ = reached.insert(after),
                    Err(Refusal::OutOfRange { result, .. }) => _ = refused.get_or_insert(result),
                    Err(_) => {}
                }
            });
        }
        refused
    }
}

impl Setup {
    fn panel(&self, state: &[i64]) -> Panel {
        let readout = |counter: usize| Readout {
            label: (self.names != ["n"]).then(|| self.names[counter].clone()),
            value: state[counter],
            goal: match &self.goals[..] {
                [Goal::Values(values)] => values.iter().find(|(own, _)| *own == counter).map(|&(_, value)| value),
                _ => None,
            },
        };
        let stops = self.through.iter().enumerate().map(|(bit, &number)| (number, state[PASSED] >> bit & 1 == 1));
        Panel {
            readouts: (0..self.counters()).map(readout).collect(),
            has_choice_of_readout: self.commands.iter().any(|command| command.asks_counter),
            buttons: self.commands.iter().map(|command| self.button(command)).collect(),
            keypad: self.keypad(),
            stops: stops.collect(),
            barred: self.avoid.clone(),
        }
    }

    fn fingerprint(&self) -> String {
        let (least, most) = (self.range.start(), self.range.end());
        let spelt = |formula: &Option<Formula>| formula.as_ref().map_or(String::new(), |it| it.canonical.clone());
        if let Some(goal) = self.simple_goal() {
            let commands: Vec<&str> = self.commands.iter().map(|it| it.changes[0].1.canonical.as_str()).collect();
            return format!("number {} {goal} {least},{most} {}", self.start[0], commands.join(";"));
        }
        let start = self.names.iter().zip(&self.start).map(|(name, value)| format!("{}={value}", fold(name)));
        let mut goals: Vec<String> = Vec::new();
        for goal in &self.goals {
            goals.push(match goal {
                Goal::Values(values) => joined(values.iter().map(|(counter, value)| format!("{counter}={value}"))),
                Goal::Condition(formula) => formula.canonical.clone(),
            });
        }
        goals.order();
        goals.dedup();
        let command = |command: &Command| {
            let target = |counter: &Option<usize>| counter.map_or("n".to_owned(), |counter| counter.to_string());
            let mut changes: Vec<String> =
                command.changes.iter().map(|(counter, it)| format!("{}={}", target(counter), it.canonical)).collect();
            changes.order();
            format!("{} if {} cost {}", changes.join(","), spelt(&command.condition), spelt(&command.cost))
        };
        let commands: Vec<String> = self.commands.iter().map(command).collect();
        let k = if self.asks_k() { joined([self.k.start(), self.k.end()]) } else { String::new() };
        let (start, through, avoid) = (joined(start), joined(&self.through), joined(&self.avoid));
        let (goals, commands) = (goals.join(";"), commands.join(";"));
        format!("counters {start}|{goals}|{least},{most}|{commands}|{k}|{through}|{avoid}")
    }
}

fn joined(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(",")
}

impl<const N: usize> Playable for Machine<N> {
    fn parse(&self, _: &[i64; N], text: &str) -> Result<Move, Unread> {
        Ok(self.setup.parse(text)?)
    }

    fn notation(&self, mv: Move) -> String {
        self.setup.notation(mv)
    }

    /// Where no command asks for more, `21221` and `2 1 2` are runs of commands.
    fn split(&self, line: &str) -> Vec<String> {
        let digits: String = line.chars().filter(|&c| !c.is_whitespace() && c != ',' && c != ';').collect();
        if is_number(&digits) && !self.setup.commands.iter().any(Command::asks) {
            return digits.chars().map(String::from).collect();
        }
        split(line, &|text| self.setup.parse(&fold(text)).is_ok())
    }

    fn word(&self, before: &[i64; N], mv: Move) -> Wording {
        let (setup, after) = (&self.setup, self.apply(before, mv).map_or(*before, |(after, _)| after));
        let spots = match setup.look {
            Look::Machine => setup.spots(mv),
            Look::Heaps(thing) => setup.heap_spots(&setup.heaps(thing, before), before, mv, &after),
            Look::Line | Look::Pond => setup.hop_spots(before[0], after[0]),
        };
        setup.word(before, mv, &after, spots)
    }

    fn refusal(&self, refusal: Refusal) -> Text {
        self.setup.refusal(None, refusal)
    }

    fn refusal_at(&self, state: &[i64; N], refusal: Refusal) -> Text {
        self.setup.refusal(Some(state), refusal)
    }

    fn fault_span(&self, refusal: Refusal) -> Option<Span> {
        let site = match refusal {
            Refusal::Overflow(site) => site,
            Refusal::BadCost { command, .. } => Site::Cost { command },
            _ => return None,
        };
        Some(self.setup.formula(site)?.span.clone())
    }

    fn rules(&self) -> Vec<Text> {
        self.setup.rules()
    }

    fn goal(&self) -> Text {
        self.setup.goal()
    }

    fn typing(&self, example: Text) -> Text {
        let mv = self.setup.parse(&fold(&example.say(Default::default())));
        self.setup.typing(example, mv.map_or_else(|why| why, |mv| self.setup.call(mv)))
    }

    fn unit(&self) -> Unit {
        self.setup.unit()
    }

    fn board(&self, state: &[i64; N]) -> Board {
        match self.setup.look {
            Look::Machine => Board::Panel(self.setup.panel(state)),
            Look::Heaps(thing) => Board::Heaps(self.setup.heaps(thing, state)),
            Look::Line | Look::Pond => Board::Line(self.setup.number_line(state, &self.outcomes(state))),
        }
    }

    fn pick(&self, state: &[i64; N], chosen: &[Spot]) -> Pick<Move> {
        match self.board(state) {
            Board::Heaps(heaps) => self.setup.pick_things(&heaps, state, &self.outcomes(state), chosen),
            Board::Line(line) => self.setup.pick_number(&line, &self.outcomes(state), chosen),
            _ => self.setup.pick(chosen),
        }
    }

    fn default_bounds(&self) -> &'static [&'static str] {
        self.setup.default_bounds()
    }

    fn test_default_bounds(&self, summary: &Summary, budget: &Budget) -> Result<(), Stop<Fault>> {
        if self.setup.is_trial { Ok(()) } else { self.try_wider_bounds(summary, budget) }
    }

    fn obstacle(&self) -> Option<Obstacle> {
        if self.setup.has_own_range {
            return None;
        }
        let result = self.first_out_of_range()?;
        let wide = 10_i64.saturating_pow(result.unsigned_abs().ilog10() + 1).max(10_000);
        let (least, most) = (*self.setup.range.start(), *self.setup.range.end());
        Some(Obstacle {
            cause: t!("number-default-range", least = least, most = most, result = result),
            remedy: t!("number-widen-range", least = if result < least { -wide } else { least }, most = wide),
        })
    }

    fn fingerprint(&self) -> String {
        self.setup.fingerprint()
    }
}

impl<const N: usize> Contestable for Machine<N> {
    fn finish(&self) -> Option<Text> {
        self.setup.finish()
    }

    fn may_run_out(&self) -> bool {
        self.setup.may_run_out()
    }
}
