//! Reads one step, from YAML or from a `step` block.

use super::from_yaml::{id, title};
use super::{Expected, Question, Step, Task, Template, Variant, links, marking, misplaced};
use crate::diagnostic::Problems;
use crate::kinds;
use crate::text::t;
use crate::yaml::{Entry, Fields, Node};

#[rustfmt::skip]
const KEYS: [&str; 13] = [
    "id", "title", "text", "expect", "at_most", "hints", "feedback", "help", "tries", "show", "after", "waves", "points",
];
const MOST_TRIES: i64 = 100;

/// A step with errors is still a step, so that those after it keep their positions.
pub(super) fn read(node: &Node, problems: &mut Problems) -> Step {
    let mut step = Step { span: node.span.clone(), ..Step::default() };
    let tasks: Vec<&str> = kinds::keys().chain(["variants", "question"]).collect();
    let errors = problems.errors();
    let rest = misplaced::without_outdented_keys(node, &tasks, problems);
    let Some(fields) = rest.as_ref().unwrap_or(node).fields(&[&KEYS[..], &tasks].concat(), problems) else {
        return Step { broken: true, ..step };
    };
    let misspelt = problems.errors() > errors;
    if let Some(node) = fields.get("id")
        && let Some(id) = id(node, problems)
    {
        (step.id, step.id_span) = (id, Some(node.span.clone()));
    }
    step.title = fields.get("title").and_then(|node| title(node, problems));
    step.text = fields.get("text").and_then(|node| Template::read(node, problems)).unwrap_or_default();
    if let Some(text) = fields.entry("text") {
        text.warn_of_lost_headings(problems);
    }
    step.hints = fields
        .get("hints")
        .map_or(&[][..], Node::items)
        .iter()
        .filter_map(|hint| Template::read(hint, problems))
        .collect();
    step.expect = fields.get("expect").and_then(|node| Some((expect(node, problems)?, node.span.clone())));
    if let Some(node) = fields.get("at_most") {
        step.at_most = node.integer(1..=i64::MAX, problems).map(|limit| (limit.unsigned_abs(), node.span.clone()));
    }
    step.points = fields.get("points").and_then(|node| marking::read_points(node, problems));
    step.no_help = !fields.flag("help", true, problems);
    if fields.keyword("feedback", &[("end", false), ("live", true)], problems) {
        step.live = fields.get("feedback").map(|node| node.span.clone());
    }
    if step.no_help
        && let Some(span) = &step.live
    {
        problems.error(span, t!("live-without-help"));
    }
    match fields.one_of(&tasks, problems).map(|(key, entry)| task(key, entry, fields.mentions("id"), problems)) {
        Some(Some(task)) => step.task = task,
        Some(None) => step.broken = true,
        None => step.broken = misspelt,
    }
    if step.question().is_some_and(|question| !question.is_open()) {
        let tries = fields.get("tries").and_then(|node| node.integer(1..=MOST_TRIES, problems));
        step.tries = tries.and_then(|tries| u32::try_from(tries).ok());
    }
    step.links = links::Written::read(&fields, problems);
    if let Some(text) = fields.get("text").filter(|text| text.scalar().is_some_and(|text| !text.contains("```"))) {
        let has_idle_keys = fields.mentions("expect") || fields.mentions("hints");
        misplaced::puzzle_in_text(
            &mut step,
            &text.span,
            has_idle_keys,
            |key| t!("puzzle-in-text", key = key),
            problems,
        );
    }
    if !step.broken {
        warn_of_idle_keys(&step, &fields, problems);
    }
    step
}

fn expect(node: &Node, problems: &mut Problems) -> Option<Expected> {
    if node.is_word("impossible") {
        Some(Expected::Impossible)
    } else if node.scalar().is_some_and(|text| text.trim().starts_with(char::is_alphabetic)) {
        problems.fail(&node.span, t!("bad-expect"))
    } else {
        node.integer(0..=i64::MAX, problems).map(|count| Expected::Cost(count.unsigned_abs()))
    }
}

fn task(key: &str, entry: &Entry, has_id: bool, problems: &mut Problems) -> Option<Task> {
    let task = match key {
        "question" => Question::read(&entry.node, problems).map(Task::Question),
        "variants" => variants(entry, problems).map(Task::Puzzle),
        kind => puzzle(kind, entry, problems).map(|only| Task::Puzzle(vec![only])),
    };
    let is_open = matches!(&task, Some(Task::Question(question)) if question.is_open());
    if !has_id && (key == "variants" || is_open) {
        problems.error(&entry.key_span, t!("missing-id", key = key));
    }
    task
}

fn puzzle(kind: &str, entry: &Entry, problems: &mut Problems) -> Option<Variant> {
    let game = kinds::read(kind, &entry.node, problems)?;
    Some(Variant { fingerprint: game.fingerprint(), game, number: None, text: None, span: entry.key_span.clone() })
}

fn variants(entry: &Entry, problems: &mut Problems) -> Option<Vec<Variant>> {
    let kinds: Vec<&str> = kinds::keys().collect();
    if entry.node.items().is_empty() {
        return problems.fail(&entry.key_span, t!("empty-value", key = &entry.key));
    }
    let variant = |(number, node): (usize, &Node)| {
        let fields = node.fields(&[&kinds[..], &["text"]].concat(), problems)?;
        let text = fields.get("text").and_then(|node| Template::read(node, problems));
        match fields.one_of(&kinds, problems) {
            Some((kind, entry)) => Some(Variant { number: Some(number), text, ..puzzle(kind, entry, problems)? }),
            None if kinds.iter().any(|kind| fields.mentions(kind)) => None,
            None => problems.fail(&node.span, t!("variant-needs-puzzle")),
        }
    };
    let read: Vec<Option<Variant>> = (1..).zip(entry.node.items()).map(variant).collect();
    read.into_iter().collect()
}

fn warn_of_idle_keys(step: &Step, fields: &Fields<'_>, problems: &mut Problems) {
    let idle: &[&str] = match step.task {
        Task::Page => &["expect", "at_most", "feedback", "hints"],
        Task::Question(_) => &["expect", "at_most", "feedback"],
        Task::Puzzle(_) => &[],
    };
    for entry in idle.iter().filter_map(|key| fields.entry(key)) {
        problems.warn(&entry.key_span, t!("idle-key", key = &entry.key));
    }
    if let Some(entry) = fields.entry("points")
        && !step.is_task()
    {
        problems.warn(&entry.key_span, t!("idle-points"));
    }
    if let Some(entry) = fields.entry("tries")
        && step.question().is_none_or(Question::is_open)
    {
        problems.warn(&entry.key_span, t!("idle-tries"));
    }
}
