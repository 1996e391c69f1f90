//! YAML as a tree whose nodes keep their spelling and place, and lenient readers over it.

mod commas;
mod comments;
mod eaten;
mod explain;
mod fields;
mod read;
mod scan;
mod shape;
mod tree;

pub(crate) use comments::comment_edits;
pub(crate) use fields::Fields;

use crate::base::diagnostic::{Problems, Span};

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub value: Value,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub(crate) enum Value {
    /// A key with nothing after it, or with `null` or `~`.
    Empty,
    /// Exactly as spelt: `5.10`, `no` and `007` are all just text here.
    Scalar(String),
    List(Vec<Node>),
    Map(Vec<Entry>),
    /// Something already reported, which readers pass over in silence.
    Broken,
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub key: String,
    pub key_span: Span,
    pub node: Node,
}

/// Parses the part `range` of the file that `problems` is about.
pub(crate) fn parse(range: Span, problems: &mut Problems) -> Option<Node> {
    let source = problems.source.clone();
    parse_as(&source.text[range.clone()], range.start, problems)
}

/// Parses `text` in place of as many bytes of the file from `base` on.
pub(crate) fn parse_as(text: &str, base: usize, problems: &mut Problems) -> Option<Node> {
    if problems.room.is_spent {
        return None;
    }
    let text = without_trailing_markers(text);
    let scan = scan::scan(text, base);
    if !scan.refusals.is_empty() {
        for (span, message) in scan.refusals {
            problems.error(&span, message);
        }
        return None;
    }
    match tree::build(&scan.with_latin_names(text, base), base, &scan.tokens, problems) {
        Ok(node) => {
            eaten::warn(&scan, problems);
            Some(node)
        }
        Err(failure) => {
            explain::failure(&failure, base, &scan, problems);
            None
        }
    }
}

/// Drops a closing `---`, which YAML would take for the start of a second document.
fn without_trailing_markers(text: &str) -> &str {
    let mut kept = text.len();
    let mut end = text.len();
    for line in text.split_inclusive('\n').rev() {
        end -= line.len();
        match line.trim_end() {
            "---" | "..." => kept = end,
            rest if rest.is_empty() || rest.starts_with('#') => {}
            _ => break,
        }
    }
    &text[..kept]
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::scan::scan;
    use crate::base::limits;

    #[rustfmt::skip]
    const SCRAPS: [&str; 28] = [
        "a", "a: ", "- ", "-", "? ", "?", ": ", ":", "\n", "\n ", "\n  ", "\n    ", " ", "\"", "'", "\\", "#", " #", "|", "|1",
        "[", "]", "{", ",", "&a", "!a", "!<]> ", "\n--- ",
    ];

    proptest! {
        #![proptest_config(Config { cases: 20_000, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() })]

        /// serde_yaml is the judge of which brackets are real: it gives up at a depth of 128.
        #[test]
        fn no_text_hides_deep_brackets(scraps in prop::collection::vec(prop::sample::select(&SCRAPS[..]), 0..10)) {
            let text = scraps.concat() + &"[".repeat(2 * limits::NESTING + 2);
            prop_assert!(!is_too_deep(&text) || !scan(&text, 0).refusals.is_empty(), "{text:?}");
        }
    }

    fn is_too_deep(text: &str) -> bool {
        serde_yaml::from_str::<serde_yaml::Value>(text)
            .is_err_and(|error| error.to_string().contains("recursion limit"))
    }

    #[test]
    fn the_judge_tells_brackets_from_text() {
        let brackets = "[".repeat(2 * limits::NESTING + 2);
        assert!(is_too_deep(&format!("a: {brackets}")) && !is_too_deep(&format!("a: b{brackets}")));
    }
}
