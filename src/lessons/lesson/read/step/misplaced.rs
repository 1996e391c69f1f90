//! Keys that are spelt right and stand in the wrong place, each of which would bring a train of other messages.

use crate::base::diagnostic::{Problems, Span};
use crate::base::text::{Text, fold, t};
use crate::base::yaml::{Entry, Node, Value};
use crate::lessons::lesson::model::{NOTES_KEY, Step};
use crate::puzzles::kinds;

/// The keys of puzzles and questions, which are never a step's own.
const INNER_KEYS: &str = "capacities start goal tap red blue backwards jump auto commands range step places stacks \
    pieces carry vehicle links cost unit labels never answer choices explain open formula all_of if_wrong \
    goals k through avoid moves blocks shape map visit revisit return join picture discs pegs about table find where look say \
    values must most least slots items coins fake cards colours order match parts shuffle";

/// Fails on a file that holds a step's puzzle or question, and no `steps`.
pub(crate) fn refuse_bare_step(root: &Node, problems: &mut Problems) -> Option<()> {
    let Value::Map(entries) = &root.value else { return Some(()) };
    let find = |key: &str| entries.iter().find(|entry| fold(&entry.key) == key);
    match kinds::keys().chain(["variants", "question"]).find_map(find) {
        Some(task) if find("steps").is_none() => {
            let advice = t!("put-in-a-step", key = &task.key);
            problems.fail(&task.key_span, t!("unknown-key", key = &task.key, advice = advice))
        }
        _ => Some(()),
    }
}

/// Reports the keys at the top of a lesson that only a step has, and returns the rest.
pub(crate) fn without_step_keys(mut root: Node, problems: &mut Problems) -> Node {
    if let Value::Map(entries) = &mut root.value {
        entries.retain(|entry| {
            let advice = match fold(&entry.key).as_str() {
                "points" => t!("points-go-in-steps"),
                "help" | "hints" | "tries" | "feedback" | "at_most" | "expect" | "deal" | "hidden" => {
                    t!("goes-in-steps", key = &entry.key)
                }
                _ => return true,
            };
            problems.error(&entry.key_span, t!("unknown-key", key = &entry.key, advice = advice));
            false
        });
    }
    root
}

/// Reports the keys of a step that only a lesson or a `deal` has, and returns the step without them if there are any.
pub(crate) fn without_lesson_keys(step: &Node, problems: &mut Problems) -> Option<Node> {
    let advice = |entry: &Entry| match fold(&entry.key).as_str() {
        "if" if step.raw_entries().iter().any(|other| fold(&other.key) == "deal") => Some(t!("if-goes-in-deal")),
        "marks" if !entry.node.is_map() => Some(t!("marks-are-points")),
        // With any other value it is a slip for `text`.
        "test" if !entry.node.is_word("yes") && !entry.node.is_word("true") => None,
        "test" | "credit" | "marks" | NOTES_KEY => Some(t!("goes-at-the-top")),
        _ => None,
    };
    let entries = step.raw_entries();
    entries.iter().find_map(advice)?;
    for (entry, advice) in entries.iter().filter_map(|entry| Some((entry, advice(entry)?))) {
        problems.error(&entry.key_span, t!("unknown-key", key = &entry.key, advice = advice));
    }
    let rest = entries.iter().filter(|entry| advice(entry).is_none()).cloned().collect();
    Some(Node { value: Value::Map(rest), span: step.span.clone() })
}

/// Reports a puzzle's keys that have slid out into its step, and returns the step without that puzzle.
pub(crate) fn without_outdented_keys(step: &Node, tasks: &[&str], problems: &mut Problems) -> Option<Node> {
    let Value::Map(entries) = &step.value else { return None };
    let is_task = |entry: &Entry| tasks.contains(&fold(&entry.key).as_str());
    let is_inner = |entry: &Entry| {
        let key = fold(&entry.key);
        INNER_KEYS.split_ascii_whitespace().any(|inner| inner == key)
    };
    let (task, first) = (entries.iter().find(|entry| is_task(entry))?, entries.iter().find(|entry| is_inner(entry))?);
    problems.error(&first.key_span, t!("outdented-key", key = &first.key, owner = &task.key));
    let rest = entries.iter().filter(|entry| !is_task(entry) && !is_inner(entry)).cloned().collect();
    Some(Node { value: Value::Map(rest), span: step.span.clone() })
}

/// Reports a page whose `text` has swallowed a puzzle. It may be an example, so this is only a
/// warning unless the step `needs_puzzle` or quotes the solver's numbers.
pub(crate) fn puzzle_in_text(
    step: &mut Step,
    text: &Span,
    needs_puzzle: bool,
    message: impl Fn(&str) -> Text,
    problems: &mut Problems,
) {
    if step.broken || !step.is_page() {
        return;
    }
    let source = problems.source.clone();
    let found = source.text.get(text.clone()).unwrap_or("").lines().find_map(|line| {
        let (key, value) = line.trim_start().split_once(':')?;
        let is_task = kinds::keys().chain(["variants", "question"]).any(|task| task == key);
        (is_task && (value.trim().is_empty() || value.trim_start().starts_with('{'))).then_some(key)
    });
    let Some(key) = found else { return };
    let start = key.as_ptr().addr() - source.text.as_ptr().addr();
    step.broken = needs_puzzle || step.text.references().any(|reference| reference.is_own());
    let report = if step.broken { Problems::error } else { Problems::warn };
    report(problems, &(start..start + key.len()), message(key));
}
