//! `number:` in a lesson.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::commands::{CommandReader, counter};
use super::defaults::{DEFAULT_K, DEFAULT_RANGE};
use super::look::{self, Look};
use super::machine::Machine;
use super::{Goal, Setup};
use crate::base::diagnostic::{Problems, Span};
use crate::base::limits;
use crate::base::order::Order;
use crate::base::text::{Text, fold, t};
use crate::base::yaml::{Fields, Node};
use crate::puzzles::any_puzzle::{AnyPuzzle, Players, erase_for};
use crate::puzzles::expression::{Names, OPERATOR_WORDS, Undefined, is_name_character};
use crate::puzzles::kinds::formula::Formula;
use crate::puzzles::kinds::{goals, read_all};

const KEYS: [&str; 10] = ["start", "goal", "goals", "commands", "range", "k", "through", "avoid", "look", "say"];
const ANY_NUMBER: RangeInclusive<i64> = i64::MIN..=i64::MAX;
/// Each takes a bit of a position.
const MOST_THROUGH: usize = 32;
const MOST_AVOIDED: usize = 1_000;
/// They mean something else in a command. A lone counter may be `n`.
const TAKEN_NAMES: [&str; 4] = ["n", "k", "if", "cost"];

pub(in crate::puzzles::kinds) fn read(
    node: &Node,
    players: Players,
    problems: &mut Problems,
) -> Option<Arc<dyn AnyPuzzle>> {
    let setup = setup(&node.fields(&KEYS, problems)?, players, problems)?;
    Some(match setup.counters() + usize::from(!setup.through.is_empty()) {
        1 => erase_for(players, Machine::<1>::new(setup)),
        2 | 3 => erase_for(players, Machine::<3>::new(setup)),
        _ => erase_for(players, Machine::<{ limits::SLOTS }>::new(setup)),
    })
}

fn setup(fields: &Fields<'_>, players: Players, problems: &mut Problems) -> Option<Setup> {
    let range = fields.get("range").map_or(Some(DEFAULT_RANGE), |node| pair(node, t!("bad-range"), problems));
    let k = fields.get("k").map_or(Some(DEFAULT_K), |node| pair(node, t!("bad-k"), problems));
    let start_node = fields.require("start", "start: 2", problems);
    let names = start_node.map_or(Some(vec!["n".to_owned()]), |node| names(node, problems))?;
    let reader = Reader { folded: names.iter().map(|name| fold(name)).collect(), range: range.clone() };
    let start = start_node.and_then(|node| reader.start(node, problems));
    let goals = goals::read_for(players, fields, "goal: 11", problems, |node, problems| {
        reader.goal(node, start.as_deref(), problems)
    });
    let through = reader.numbers(fields, "through", MOST_THROUGH, problems);
    let avoid = reader.numbers(fields, "avoid", MOST_AVOIDED, problems);
    let listed = fields.require("commands", "commands: [n - 1, n * 2]", problems)?;
    let commands = CommandReader::new(&reader.folded, players).read(listed, problems);
    let setup = Setup {
        players,
        names,
        start: start?,
        goals: goals?,
        range: range?,
        has_own_range: fields.get("range").is_some(),
        commands: commands?,
        k: k?,
        has_own_k: fields.get("k").is_some(),
        through: through?,
        avoid: avoid?,
        is_trial: false,
        look: Look::Machine,
    };
    check_k(&setup, fields.get("k"), &listed.span, problems)?;
    if let Some(node) = fields.get("avoid") {
        check_avoid(&setup, &node.span, problems)?;
    }
    Some(Setup { look: look::read(fields.get("look"), &setup, problems)?, ..setup })
}

fn pair(node: &Node, otherwise: Text, problems: &mut Problems) -> Option<RangeInclusive<i64>> {
    match read_all(&node.ends_or_words(problems)?, |end| end.integer(ANY_NUMBER, problems))?[..] {
        [least, most] if least <= most => Some(least..=most),
        _ => problems.fail(&node.span, otherwise),
    }
}

fn names(start: &Node, problems: &mut Problems) -> Option<Vec<String>> {
    if !start.is_map() {
        return Some(vec!["n".to_owned()]);
    }
    let entries = start.entries(problems)?;
    let count = entries.len();
    if !(1..=limits::SLOTS).contains(&count) {
        return problems.fail(&start.span, t!("wrong-counter-count", count = count, limit = limits::SLOTS));
    }
    read_all(entries, |entry| {
        let (name, folded) = (entry.key.trim(), fold(&entry.key));
        let is_word = name.starts_with(char::is_alphabetic) && name.chars().all(is_name_character);
        if !is_word || name.chars().count() > limits::NAME_LENGTH {
            problems.fail(&entry.key_span, t!("bad-counter-name", name = name, limit = limits::NAME_LENGTH))
        } else if count == 1 && folded == "n" {
            Some(folded)
        } else if TAKEN_NAMES.iter().chain(&OPERATOR_WORDS).any(|taken| *taken == folded) {
            problems.fail(&entry.key_span, t!("counter-name-taken", name = name))
        } else {
            Some(name.to_owned())
        }
    })
}

/// Only what compares something is taken for one: `goal: 2^10` would be true from the start.
fn is_condition(node: &Node) -> bool {
    let text = fold(node.scalar().unwrap_or_default());
    text.contains(['=', '<', '>', '≠', '≤', '≥']) || matches!(text.split([' ', '(']).next(), Some("not" | "не"))
}

struct Reader {
    folded: Vec<String>,
    /// None if it couldn't be read.
    range: Option<RangeInclusive<i64>>,
}

impl Reader {
    fn number(&self, node: &Node, problems: &mut Problems) -> Option<i64> {
        let (number, range) = (node.integer(ANY_NUMBER, problems)?, self.range.as_ref()?);
        if !range.contains(&number) {
            return problems
                .fail(&node.span, t!("outside-range", value = number, least = *range.start(), most = *range.end()));
        }
        Some(number)
    }

    fn start(&self, node: &Node, problems: &mut Problems) -> Option<Vec<i64>> {
        if !node.is_map() {
            return Some(vec![self.number(node, problems)?]);
        }
        read_all(node.entries(problems)?, |entry| self.number(&entry.node, problems))
    }

    fn goal(&self, node: &Node, start: Option<&[i64]>, problems: &mut Problems) -> Option<Goal> {
        let mut known: Vec<&str> = self.folded.iter().map(String::as_str).collect();
        if node.is_map() {
            let mut values = read_all(node.entries(problems)?, |entry| {
                let counter = counter(&entry.key, &entry.key_span, &known, problems);
                counter.zip(self.number(&entry.node, problems))
            })?;
            values.order();
            if !values.is_empty() {
                return Some(Goal::Values(values));
            }
        } else if is_condition(node) {
            if known.len() == 1 && known != ["n"] {
                known.push("n");
            }
            let goal = Goal::Condition(Formula::read(node, &Names { plain: known, ..Names::default() }, problems)?);
            if goal.holds(start?) == Err(Undefined::Overflow) {
                return problems.fail(&node.span, t!("overflow"));
            }
            return Some(goal);
        } else if known.len() == 1 {
            return Some(Goal::Values(vec![(0, self.number(node, problems)?)]));
        }
        problems.fail(&node.span, t!("goal-needs-counters", name = known[0]))
    }

    fn numbers(&self, fields: &Fields<'_>, key: &str, limit: usize, problems: &mut Problems) -> Option<Vec<i64>> {
        let Some(entry) = fields.entry(key) else { return Some(Vec::new()) };
        if self.folded.len() > 1 {
            return problems.fail(&entry.key_span, t!("needs-one-counter", key = key));
        }
        let mut numbers = read_all(&entry.node.words(problems)?, |item| self.number(item, problems))?;
        numbers.order();
        numbers.dedup();
        if numbers.len() > limit {
            return problems.fail(&entry.node.span, t!("too-many-listed", count = numbers.len(), limit = limit));
        }
        Some(numbers)
    }
}

/// Play must be able to try every move of a position between two frames.
fn check_k(setup: &Setup, k: Option<&Node>, commands: &Span, problems: &mut Problems) -> Option<()> {
    let mut work = 0_u64;
    for command in &setup.commands {
        let (counters, ks) = setup.choices(command);
        work = work.saturating_add(ks.saturating_mul(counters as u64 * command.effort()));
    }
    let goals = setup.goals.iter().map(|goal| if let Goal::Condition(it) = goal { it.steps(1) } else { 0 });
    // Long goals may have to be worked out for each move too.
    if setup.asks_k() && work.saturating_mul(1 + goals.sum::<u64>() / 64) > limits::MOVES_AT_ONCE {
        return problems.fail(k.map_or(commands, |k| &k.span), t!("too-many-choices", limit = limits::MOVES_AT_ONCE));
    }
    if let Some(k) = k
        && !setup.asks_k()
    {
        problems.warn(&k.span, t!("unused-k"));
    }
    Some(())
}

fn check_avoid(setup: &Setup, span: &Span, problems: &mut Problems) -> Option<()> {
    let goals = setup.goals.iter().filter_map(|goal| if let Goal::Values(it) = goal { Some(&it[0].1) } else { None });
    match setup.start.iter().chain(&setup.through).chain(goals).find(|number| setup.avoid.contains(number)) {
        Some(&number) => problems.fail(span, t!("number-needed-and-avoided", number = number)),
        None => Some(()),
    }
}
