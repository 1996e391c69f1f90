//! YAML as a tree whose nodes keep their spelling and place, and lenient readers over it.

mod explain;
mod fields;
mod read;
mod scan;
mod tree;

pub(crate) use fields::Fields;

use crate::diagnostic::{Problems, Span};

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub value: Value,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub(crate) enum Value {
    /// A key with nothing after it.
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
    let base = range.start;
    let text = without_trailing_markers(&source.text[range]);
    let scan = scan::scan(text, base);
    if !scan.refusals.is_empty() {
        for (span, message) in scan.refusals {
            problems.error(&span, message);
        }
        return None;
    }
    match tree::build(text, base, &scan.tokens, problems) {
        Ok(node) => {
            explain::eaten_text(&scan, problems);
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
