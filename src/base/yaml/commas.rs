//! Commas that are part of a value, though YAML takes every comma inside `[…]` and `{…}` to end one.

use super::{Node, Value};
use crate::base::diagnostic::{Problems, Span};
use crate::base::text::t;

/// Longer than any expression, and short enough to look through once for each comma.
const LONGEST: usize = 4_000;

/// Whether `text` stops inside the brackets of a function such as `min`, so that a comma after it can't end it.
fn is_unfinished(text: &str) -> bool {
    text.len() < LONGEST && text.matches('(').count() > text.matches(')').count() && {
        let tight = text.to_lowercase().replace(' ', "");
        ["min(", "max(", "different(", "kinds(", "sum(", "product("].iter().any(|function| tight.contains(function))
    }
}

/// The items of a list that has no brackets, with `,` or `;` between them.
pub(super) fn split(text: &str) -> Vec<&str> {
    let (mut items, mut start) = (Vec::new(), 0);
    for (at, _) in text.match_indices([',', ';']) {
        if !is_unfinished(&text[start..at]) {
            items.push(text[start..at].trim());
            start = at + 1;
        }
    }
    items.push(text[start..].trim());
    items
}

/// What YAML has found after a comma.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum After {
    Item,
    /// A key with no colon, as `5` and `3` are in `{capacities: 8, 5, 3}`.
    BareKey,
}

/// Puts `rest`, which stands at `span`, back into the value `before` it, if that is where it belongs.
pub(super) fn rejoin(before: &mut Node, rest: &str, span: &Span, after: After, problems: &mut Problems) -> bool {
    let source = problems.source.clone();
    let Some(gap) = source.text.get(before.span.end..span.start).filter(|gap| gap.len() < LONGEST) else {
        return false;
    };
    let is_cut_short = after == After::BareKey && gap.trim_matches(' ') == "," && !rest.contains(':');
    match &mut before.value {
        _ if gap.trim() != "," => return false,
        // `[up: min(2n, 7)]` is a list of small maps.
        Value::Map(entries) if after == After::Item => {
            if !entries.last_mut().is_some_and(|entry| rejoin(&mut entry.node, rest, span, after, problems)) {
                return false;
            }
        }
        Value::Scalar(text) if is_unfinished(text) => text.extend([", ", rest]),
        // It could also be a key whose value was forgotten.
        Value::Scalar(_) if is_cut_short && rest.chars().all(char::is_alphabetic) => {
            problems.error(span, t!("comma-in-braces", word = rest));
            before.value = Value::Broken;
        }
        Value::Scalar(text) if is_cut_short => text.push_str(source.text.get(before.span.end..span.end).unwrap_or("")),
        Value::Broken if is_cut_short => {}
        _ => return false,
    }
    before.span.end = span.end;
    true
}
