//! `commands:` in a lesson.

use super::Command;
use crate::base::diagnostic::{Problems, Span};
use crate::base::limits;
use crate::base::text::{advice, fold, t};
use crate::base::yaml::{Entry, Node};
use crate::puzzles::any_puzzle::Players;
use crate::puzzles::expression::{self, Expr, Names, Variable};
use crate::puzzles::kinds::formula::Formula;
use crate::puzzles::kinds::{label, read_all, say};

const K: usize = 0;

pub(super) struct CommandReader<'a> {
    /// `k`, the counters, and `n` unless the one counter is called that.
    names: Names<'a>,
    counters: usize,
    players: Players,
}

fn is_setting(entry: &Entry) -> bool {
    ["if", "cost"].contains(&fold(&entry.key).as_str())
}

impl<'a> CommandReader<'a> {
    pub fn new(counters: &'a [String], players: Players) -> Self {
        let mut plain = vec!["k"];
        plain.extend(counters.iter().map(String::as_str));
        if counters != ["n"] {
            plain.push("n");
        }
        Self { names: Names { plain, ..Names::default() }, counters: counters.len(), players }
    }

    pub fn read(&self, node: &Node, problems: &mut Problems) -> Option<Vec<Command>> {
        let items = node.phrases(problems)?;
        // Labelled commands come as one map, or as a list of small ones.
        let commands = read_all(&items, |item| {
            if !item.is_map() || (node.is_list() && self.is_one_command(item)) {
                return Some(vec![self.command(None, item, problems)?]);
            }
            read_all(item.entries(problems)?, |entry| {
                if is_setting(entry) || self.is_stray_saying(entry) {
                    return problems.fail(&entry.key_span, t!("setting-as-label", key = &entry.key));
                }
                let label = label(&entry.key, &entry.key_span, problems);
                let command = self.command(label.clone(), &entry.node, problems);
                label.and(command)
            })
        });
        let commands: Vec<Command> = commands?.into_iter().flatten().collect();
        if !(1..=limits::SLOTS).contains(&commands.len()) {
            return problems.fail(&node.span, t!("wrong-command-count", count = commands.len(), limit = limits::SLOTS));
        }
        Some(commands)
    }

    /// A command may be labelled `say`, so it is a sentence only if it is no expression.
    fn is_stray_saying(&self, entry: &Entry) -> bool {
        fold(&entry.key) == "say"
            && entry.node.scalar().is_some_and(|text| expression::parse(text, &self.names).is_err())
    }

    /// Whether a map in the list sets counters, and so holds no labels.
    fn is_one_command(&self, item: &Node) -> bool {
        let sets = |entry: &Entry| self.names.plain[1..].contains(&fold(&entry.key).as_str());
        // Beside `if` or `cost`, an unknown name is a misspelt counter if there are several, and otherwise a label.
        let is_command_key = |entry: &Entry| sets(entry) || (self.counters > 1 && is_setting(entry));
        item.raw_entries().iter().any(|entry| !entry.node.is_map() && is_command_key(entry))
    }

    fn command(&self, label: Option<String>, node: &Node, problems: &mut Problems) -> Option<Command> {
        let mut command = Command {
            label,
            say: None,
            changes: Vec::new(),
            condition: None,
            cost: None,
            asks_counter: false,
            asks_k: false,
        };
        if node.is_map() {
            read_all(node.entries(problems)?, |entry| self.add(entry, &mut command, problems))?;
        } else {
            command.changes.push((None, self.expression(node, problems)?));
        }
        if command.changes.is_empty() {
            return problems.fail(&node.span, t!("command-changes-nothing", name = self.names.plain[1]));
        }
        let any_uses = |name: usize| command.formulas().any(|formula| uses(formula, name));
        let sets_n = command.changes.iter().any(|(counter, _)| counter.is_none());
        let (asks_counter, asks_k) = (self.counters > 1 && (sets_n || any_uses(self.counters + 1)), any_uses(K));
        Some(Command { asks_counter, asks_k, ..command })
    }

    fn add(&self, entry: &Entry, command: &mut Command, problems: &mut Problems) -> Option<()> {
        match fold(&entry.key).as_str() {
            "if" => command.condition = Some(Formula::read(&entry.node, &self.names, problems)?),
            "say" if !self.names.plain.contains(&"say") => command.say = Some(say::sentence(&entry.node, problems)?),
            "cost" if self.players != Players::One => return problems.fail(&entry.key_span, t!("cost-in-game")),
            "cost" => command.cost = self.cost(&entry.node, problems)?,
            _ => {
                let known = [&self.names.plain[1..], &["if", "cost", "say"]].concat();
                let counter = counter(&entry.key, &entry.key_span, &known, problems)?;
                let target = (self.counters > 1 && counter < self.counters).then_some(counter);
                if command.changes.iter().any(|(earlier, _)| *earlier == target) {
                    let first = self.names.plain[1];
                    return problems.fail(&entry.key_span, t!("conflicting-keys", first = first, second = "n"));
                }
                command.changes.push((target, self.value(&entry.key, &entry.node, problems)?));
            }
        }
        Some(())
    }

    /// A cost of 1 is as good as none.
    fn cost(&self, node: &Node, problems: &mut Problems) -> Option<Option<Formula>> {
        let formula = Formula::read(node, &self.names, problems)?;
        if (0..self.names.plain.len()).any(|name| uses(&formula, name)) {
            return Some(Some(formula));
        }
        match formula.expr.eval(&|_| 0) {
            Ok(1) => Some(None),
            Ok(2..=limits::MOVE_COST) => Some(Some(formula)),
            _ => problems.fail(&node.span, t!("bad-command-cost", cost = &formula.spelt, limit = limits::MOVE_COST)),
        }
    }

    /// A command that is no map. Among several counters, `left - 1` would set whichever one is chosen.
    fn expression(&self, node: &Node, problems: &mut Problems) -> Option<Formula> {
        let formula = self.value("n", node, problems)?;
        if self.counters > 1
            && !uses(&formula, self.counters + 1)
            && let Some(named) = (1..=self.counters).find(|&name| uses(&formula, name))
        {
            let name = self.names.plain[named];
            return problems.fail(&node.span, t!("command-needs-counter", command = &formula.spelt, name = name));
        }
        Some(formula)
    }

    /// School books write `+1` and `-1` for what is `n + 1` and `n - 1` here.
    fn value(&self, name: &str, node: &Node, problems: &mut Problems) -> Option<Formula> {
        let text = node.string(problems)?.trim();
        let operand = text.strip_prefix(['+', '-', '−', '–', '*', '×', 'x', '/', '÷']);
        let is_counter = self.names.plain.contains(&fold(text).as_str());
        if !is_counter && operand.is_some_and(|operand| operand.trim().parse::<u64>().is_ok()) {
            let command = text.replace('x', "*");
            let message = match name {
                "n" => t!("command-needs-n", command = command),
                _ => t!("change-needs-counter", command = command, name = name),
            };
            return problems.fail(&node.span, message);
        }
        Formula::read(node, &self.names, problems)
    }
}

fn uses(formula: &Formula, name: usize) -> bool {
    let mut is_used = false;
    formula.expr.walk(&mut |part| is_used |= matches!(part, Expr::Variable(Variable::Name(used)) if *used == name));
    is_used
}

pub(super) fn counter(name: &str, span: &Span, known: &[&str], problems: &mut Problems) -> Option<usize> {
    let found = known.iter().position(|known| *known == fold(name));
    found.or_else(|| problems.fail(span, t!("unknown-name", name = name, advice = advice(name, known))))
}
