//! `id`, `title` and `format`, which head a step, a lesson or a course.

use crate::base::diagnostic::{Problems, Span};
use crate::base::text::{fold, t};
use crate::base::yaml::{Node, Value};
use crate::lessons::markdown;

/// The newest lesson format that this release reads.
const FORMAT: i64 = 1;

/// Nothing else is read from a newer file, since every new key would be one more false problem.
pub(super) fn check_format(root: &Node, problems: &mut Problems) -> Option<()> {
    let Value::Map(entries) = &root.value else { return Some(()) };
    let node = entries.iter().find(|entry| fold(&entry.key) == "format").map(|entry| &entry.node);
    match node
        .filter(|node| !matches!(node.value, Value::Empty))
        .and_then(|node| Some((node, node.integer(1..=i64::MAX, problems)?)))
    {
        Some((node, format)) if format > FORMAT => {
            problems.fail(&node.span, t!("newer-format", found = format, known = FORMAT))
        }
        _ => Some(()),
    }
}

/// A title, on one line.
pub(super) fn title(node: &Node, problems: &mut Problems) -> Option<String> {
    let text = node.prose(problems)?;
    tidy_title(&markdown::inline(text), &node.span, problems)
}

pub(super) fn tidy_title(text: &str, span: &Span, problems: &mut Problems) -> Option<String> {
    if text.contains("{{") {
        problems.warn(span, t!("placeholder-in-title"));
    }
    Some(text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")).filter(|title| !title.is_empty())
}

pub(super) fn id(node: &Node, problems: &mut Problems) -> Option<String> {
    node.warn_if_cut(problems);
    let id = node.word(problems)?;
    if fold(id).is_empty() || id.contains(['/', '\n', '\t']) {
        return problems.fail(&node.span, t!("bad-id"));
    }
    Some(id.to_owned())
}
