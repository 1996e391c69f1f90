//! An expression together with its place in the lesson file.

use crate::base::diagnostic::{Problems, Span};
use crate::base::yaml::{Entry, Node, Value};
use crate::puzzles::expression::{self, Expr, Names, Variable};

#[derive(Clone)]
pub(super) struct Formula {
    pub expr: Expr,
    /// As the author wrote it, for rules and buttons.
    pub spelt: String,
    pub canonical: String,
    pub span: Span,
}

impl Formula {
    pub fn read(node: &Node, names: &Names<'_>, problems: &mut Problems) -> Option<Self> {
        let text = node.string(problems)?;
        match expression::parse(text, names) {
            Ok(expr) => {
                let spelt = text.split_whitespace().collect::<Vec<_>>().join(" ");
                Some(Self { canonical: expr.canonical(names), expr, spelt, span: node.span.clone() })
            }
            Err(error) => {
                let span = node.locate(error.span, &problems.source);
                problems.fail(&span, error.message)
            }
        }
    }

    /// Roughly how many plain steps it takes to work out, where a total goes over `pieces`.
    pub fn steps(&self, pieces: usize) -> u64 {
        let mut steps = 0;
        self.expr.walk(&mut |part| {
            steps += if matches!(part, Expr::Variable(Variable::Total(..))) { pieces as u64 } else { 1 };
        });
        steps
    }
}

/// Inside `[…]` and `{…}` YAML cuts `min(a, b)` at its comma. This is `node` with such parts put together again.
pub(super) fn rejoined(node: &Node) -> Node {
    let value = match &node.value {
        Value::List(items) => Value::List(rejoined_items(items)),
        Value::Map(entries) => {
            let mut whole: Vec<Entry> = Vec::new();
            for entry in entries {
                let is_bare = matches!(entry.node.value, Value::Empty);
                if !(is_bare && whole.last_mut().is_some_and(|last| go_on(&mut last.node, &entry.key, &entry.key_span)))
                {
                    whole.push(Entry {
                        key: entry.key.clone(),
                        key_span: entry.key_span.clone(),
                        node: rejoined(&entry.node),
                    });
                }
            }
            Value::Map(whole)
        }
        other => other.clone(),
    };
    Node { value, span: node.span.clone() }
}

pub(super) fn rejoined_items(items: &[Node]) -> Vec<Node> {
    let mut whole: Vec<Node> = Vec::new();
    for item in items {
        let is_rest = match (whole.last_mut(), item.scalar()) {
            (Some(last), Some(rest)) => go_on(last, rest, &item.span),
            _ => false,
        };
        if !is_rest {
            whole.push(rejoined(item));
        }
    }
    whole
}

/// Adds `rest` to the text that `node` ends in, if that stops inside the brackets of a `min` or a `max`.
fn go_on(node: &mut Node, rest: &str, span: &Span) -> bool {
    /// Longer than any expression, and short enough to look through once for each part.
    const LONGEST: usize = 4_000;
    match &mut node.value {
        Value::Map(entries) => entries.last_mut().is_some_and(|entry| go_on(&mut entry.node, rest, span)),
        Value::Scalar(text) if text.len() < LONGEST && text.matches('(').count() > text.matches(')').count() => {
            let tight = text.to_lowercase().replace(' ', "");
            let is_cut = tight.contains("min(") || tight.contains("max(");
            if is_cut {
                *text += &format!(", {rest}");
                node.span.end = node.span.end.max(span.end);
            }
            is_cut
        }
        _ => false,
    }
}
