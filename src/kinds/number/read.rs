//! `number:` in a lesson.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Command, Machine};
use crate::diagnostic::Problems;
use crate::expr::Names;
use crate::game::{Game, erase};
use crate::kinds::formula::Formula;
use crate::kinds::{label, read_all};
use crate::limits;
use crate::text::t;
use crate::yaml::Node;

const ANY_NUMBER: RangeInclusive<i64> = i64::MIN..=i64::MAX;
const DEFAULT_RANGE: RangeInclusive<i64> = 0..=1000;

pub(in crate::kinds) fn read(node: &Node, problems: &mut Problems) -> Option<Arc<dyn Game>> {
    let fields = node.fields(&["start", "goal", "commands", "range"], problems)?;
    let range = fields.get("range").map_or(Some(DEFAULT_RANGE), |node| range(node, problems));
    let mut number = |key: &str, example: &str| {
        let node = fields.require(key, example, problems)?;
        let (number, range) = (node.integer(ANY_NUMBER, problems)?, range.as_ref()?);
        if !range.contains(&number) {
            return problems
                .fail(&node.span, t!("outside-range", value = number, least = *range.start(), most = *range.end()));
        }
        Some(number)
    };
    let (start, goal) = (number("start", "start: 2"), number("goal", "goal: 11"));
    let commands = commands(fields.require("commands", "commands: [n - 1, n * 2]", problems)?, problems);
    Some(erase(Machine {
        start: start?,
        goal: goal?,
        range: range?,
        has_own_range: fields.get("range").is_some(),
        commands: commands?,
    }))
}

fn range(node: &Node, problems: &mut Problems) -> Option<RangeInclusive<i64>> {
    match read_all(&node.words(problems)?, |end| end.integer(ANY_NUMBER, problems))?[..] {
        [least, most] if least <= most => Some(least..=most),
        _ => problems.fail(&node.span, t!("bad-range")),
    }
}

/// School books write `+1` and `-1` for what is `n + 1` and `n - 1` here.
fn formula(node: &Node, problems: &mut Problems) -> Option<Formula> {
    let text = node.string(problems)?.trim();
    let operand = text.strip_prefix(['+', '-', '−', '–', '*', '×', 'x', '/', '÷']);
    if operand.is_some_and(|operand| operand.trim().parse::<u64>().is_ok()) {
        return problems.fail(&node.span, t!("command-needs-n", command = text.replace('x', "*")));
    }
    Formula::read(node, &Names { plain: vec!["n"], ..Names::default() }, problems)
}

fn commands(node: &Node, problems: &mut Problems) -> Option<Vec<Command>> {
    // Labelled commands come as one map, or as a list of small ones.
    let commands = read_all(&node.phrases(problems)?, |item| {
        if !item.is_map() {
            return Some(vec![Command { label: None, formula: formula(item, problems)? }]);
        }
        read_all(item.entries(problems)?, |entry| {
            let label = label(&entry.key, &entry.key_span, problems);
            Some(Command { formula: formula(&entry.node, problems)?, label: Some(label?) })
        })
    });
    let commands: Vec<Command> = commands?.into_iter().flatten().collect();
    if !(1..=limits::SLOTS).contains(&commands.len()) {
        return problems.fail(&node.span, t!("wrong-command-count", count = commands.len(), limit = limits::SLOTS));
    }
    Some(commands)
}
