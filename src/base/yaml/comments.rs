//! YAML without its comments.

use super::scan::{Kind, scan};
use super::{Node, Value, parse};
use crate::base::diagnostic::{Problems, Span};
use crate::base::text::fold;

/// The changes that take the comments out of the part `range` of a file. `rewrite` is given each value with
/// the keys above it, and may return another.
pub(crate) fn comment_edits(
    range: Span,
    problems: &mut Problems,
    rewrite: &impl Fn(&[String], &str) -> Option<String>,
) -> Vec<(Span, String)> {
    let source = problems.source.clone();
    let scan = scan(&source.text[range.clone()], range.start);
    let mut edits: Vec<(Span, String)> = scan.comments.into_iter().map(|span| (span, String::new())).collect();
    let mut values = Vec::new();
    if let Some(root) = parse(range, problems) {
        rewritten(&root, &mut Vec::new(), rewrite, &mut values);
    }
    for (at, value) in values {
        if let Some(token) = scan.tokens.get(scan.tokens.partition_point(|token| token.span.end <= at)) {
            edits.push((token.span.clone(), serde_json::Value::from(value).to_string()));
        }
    }
    // The scan takes a comment after `|` as part of the block.
    for block in scan.tokens.iter().filter(|token| token.kind == Kind::Block) {
        let header = source.text[block.span.clone()].lines().next().unwrap_or_default();
        edits
            .extend(header.find('#').map(|at| (block.span.start + at..block.span.start + header.len(), String::new())));
    }
    edits
}

fn rewritten(
    node: &Node,
    keys: &mut Vec<String>,
    rewrite: &impl Fn(&[String], &str) -> Option<String>,
    values: &mut Vec<(usize, String)>,
) {
    match &node.value {
        Value::Scalar(text) => values.extend(rewrite(keys, text).map(|text| (node.span.start, text))),
        Value::List(items) => items.iter().for_each(|item| rewritten(item, keys, rewrite, values)),
        Value::Map(entries) => {
            for entry in entries {
                keys.push(fold(&entry.key));
                rewritten(&entry.node, keys, rewrite, values);
                keys.pop();
            }
        }
        Value::Empty | Value::Broken => {}
    }
}
