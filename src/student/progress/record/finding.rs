//! What is found out about the step that some work was done on.

/// With the index of a step.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Finding {
    /// Its id or its text says so.
    Known(usize),
    /// Only its rules say so, and no other step has them.
    ByRules(usize),
    /// Only its position says so.
    InPlace(usize),
    /// Several steps could be the one.
    Unclear,
    Gone,
}

pub(super) fn only(mut steps: impl Iterator<Item = usize>) -> Option<usize> {
    let first = steps.next()?;
    steps.next().is_none().then_some(first)
}
