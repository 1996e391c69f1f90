//! Reads the questions whose answer has several parts: `order`, `match` and `parts`.

use super::items::{MOST_CHOICES, alternatives, list, text, texts};
use crate::base::diagnostic::Problems;
use crate::base::limits;
use crate::base::text::t;
use crate::base::yaml::{Entry, Node, Value};
use crate::lessons::answer::Rule;
use crate::lessons::lesson::model::{Question, Template};

const MOST_PARTS: usize = 20;

pub(super) fn read(key: &str, node: &Node, problems: &mut Problems) -> Option<Question> {
    if key == "order" {
        let items = list(node, problems)?;
        node.warn_if_cut(problems);
        return arranged(Rule::Order, Vec::new(), &items, node, problems);
    }
    let entries = pairs(key, node, problems)?;
    let label = |entry: &&Entry| {
        text(&Node { value: Value::Scalar(entry.key.clone()), span: entry.key_span.clone() }, problems)
    };
    let labels: Vec<Template> = entries.iter().filter_map(label).collect();
    if key == "match" {
        return arranged(
            Rule::Match,
            labels,
            &Vec::from_iter(entries.iter().map(|entry| entry.node.clone())),
            node,
            problems,
        );
    }
    if !(1..=MOST_PARTS).contains(&entries.len()) {
        return problems.fail(&node.span, t!("wrong-part-count", limit = MOST_PARTS));
    }
    let mut question = Question { rule: Rule::Parts, labels, ..Question::default() };
    for entry in entries {
        let answers = texts(&alternatives(&entry.node, problems)?, problems);
        if !(1..=limits::ANSWERS).contains(&entry.node.items().len()) {
            return problems.fail(&entry.key_span, t!("too-many-answers", limit = limits::ANSWERS));
        }
        question.part_sizes.push(answers.len());
        question.answers.extend(answers);
    }
    Some(question)
}

/// A map, or a list of maps of one entry each.
fn pairs<'a>(key: &str, node: &'a Node, problems: &mut Problems) -> Option<Vec<&'a Entry>> {
    if !node.items().iter().all(Node::is_map) {
        return problems.fail(&node.span, t!("needs-pairs", key = key));
    }
    // Not `entries`, to which `CO` and `Co` are one key.
    let entries = Vec::from_iter(node.items().iter().flat_map(Node::raw_entries));
    for (index, entry) in entries.iter().enumerate().take(MOST_CHOICES + 1) {
        if let Some(first) = entries[..index].iter().find(|earlier| earlier.key == entry.key) {
            let (line, _) = problems.source.line_at(first.key_span.start);
            return problems.fail(&entry.key_span, t!("duplicate-key", key = &entry.key, line = line));
        }
        if matches!(entry.node.value, Value::Empty) {
            return problems.fail(&entry.key_span, t!("empty-value", key = &entry.key));
        }
    }
    Some(entries)
}

fn arranged(
    rule: Rule,
    labels: Vec<Template>,
    items: &[Node],
    node: &Node,
    problems: &mut Problems,
) -> Option<Question> {
    if !(2..=MOST_CHOICES).contains(&items.len()) {
        return problems.fail(&node.span, t!("wrong-item-count", count = items.len(), limit = MOST_CHOICES));
    }
    if let Some(item) = items.iter().find(|item| item.scalar().is_some_and(|text| text.contains(';'))) {
        return problems.fail(&item.span, t!("semicolon-in-item"));
    }
    let answers = texts(items, problems);
    Some(Question { rule, choices: answers.clone(), answers, labels, is_shuffled: true, ..Question::default() })
}
