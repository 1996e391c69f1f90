//! A question's keys and choices, as lists of texts.

use crate::base::diagnostic::Problems;
use crate::base::limits;
use crate::base::text::t;
use crate::base::yaml::Node;
use crate::lessons::lesson::model::Template;

/// Choices are labelled a to z.
pub(super) const MOST_CHOICES: usize = 26;

/// The answers under `answer`, any of which is right. It refuses a list that was surely meant as one answer.
pub(super) fn alternatives(node: &Node, problems: &mut Problems) -> Option<Vec<Node>> {
    let items = node.items();
    if items.len() > 1 && node.mixes_commas(&problems.source) {
        return problems.fail(&node.span, t!("decimal-commas"));
    }
    let numbers: Option<Vec<i64>> = items.iter().take(limits::ANSWERS).map(|it| it.scalar()?.parse().ok()).collect();
    let spelt: Vec<&str> = items.iter().take(limits::ANSWERS).filter_map(Node::scalar).collect();
    if numbers.is_some() && (1..spelt.len()).any(|index| spelt[..index].contains(&spelt[index])) {
        return problems.fail(&node.span, t!("list-as-alternatives", first = spelt[0], list = spelt.join(", ")));
    }
    Some(items.to_vec())
}

/// `6 7 8` is three items, and `two litres, three litres` is two.
pub(super) fn list(node: &Node, problems: &mut Problems) -> Option<Vec<Node>> {
    if node.mixes_commas(&problems.source) {
        return problems.fail(&node.span, t!("decimal-commas"));
    }
    let spaced = node.scalar().is_some_and(|text| !text.contains([',', ';']));
    if spaced { node.words(problems) } else { node.phrases(problems) }
}

pub(super) fn texts(nodes: &[Node], problems: &mut Problems) -> Vec<Template> {
    nodes.iter().filter_map(|node| text(node, problems)).collect()
}

pub(super) fn text(node: &Node, problems: &mut Problems) -> Option<Template> {
    let text = Template::read(node, problems)?;
    if node.scalar().is_some_and(|text| text.trim().is_empty()) {
        return problems.fail(&node.span, t!("empty-item"));
    }
    Some(text)
}
