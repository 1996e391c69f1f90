//! A lesson in YAML, and the lesson-wide rules that Markdown shares.

mod definitions;

use std::collections::HashMap;

pub(super) use definitions::Definitions;

use super::marking::Marking;
use super::template::Numbers;
use super::{FORMAT, Lesson, Pictures, Step, misplaced, near_misses, step};
use crate::base::diagnostic::{Problems, Span};
use crate::base::text::{fold, t};
use crate::base::yaml::{self, Fields, Node, Value};
use crate::lessons::markdown;

pub(super) fn read(default_id: &str, problems: &mut Problems) -> Option<Lesson> {
    let root = yaml::parse(unfenced(problems)?, problems)?;
    match root.value {
        Value::Empty => return problems.fail(&root.span, t!("empty-file")),
        Value::Scalar(_) | Value::List(_) => return problems.fail(&root.span, t!("not-a-lesson")),
        Value::Map(_) | Value::Broken => check_format(&root, problems)?,
    }
    misplaced::refuse_bare_step(&root, problems)?;
    let fields = root.fields(&["title", "id", "format", "steps", "credit", "marks", "test"], problems)?;
    let steps = fields.require("steps", "steps: [{text: Hello}]", problems).map_or(Vec::new(), |node| {
        if node.items().is_empty() {
            problems.error(&node.span, t!("no-steps"));
        }
        node.items().iter().map(|item| step::read(item, problems)).collect()
    });
    let marking = Marking::read(&fields, problems);
    Some(assemble(Some(&fields), default_id, None, steps, marking, Definitions::default(), problems))
}

/// The file, less the Markdown fence that comes along when a lesson is copied from a page or a chat.
pub(super) fn unfenced(problems: &mut Problems) -> Option<Span> {
    let source = problems.source.clone();
    let text = source.text.as_str();
    if let Some(at) = text.find("\n```step") {
        return problems.fail(&(at + 1..at + 8), t!("wrong-extension", syntax = "Markdown", extension = ".md"));
    }
    let open = text.len() - text.trim_start().len();
    if !text[open..].starts_with("```") {
        return Some(0..text.len());
    }
    let (_, first) = source.line_at(open);
    match text.trim_end().strip_suffix("\n```").filter(|inside| inside.len() >= first.end) {
        Some(inside) => Some(first.end..inside.len() + 1),
        None => problems.fail(&first, t!("unclosed-fence")),
    }
}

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

/// Numbers the steps that have no id, and ties each `{{…}}` to its step.
pub(super) fn assemble(
    fields: Option<&Fields<'_>>,
    default_id: &str,
    heading: Option<String>,
    mut steps: Vec<Step>,
    marking: Marking,
    definitions: Definitions,
    problems: &mut Problems,
) -> Lesson {
    let id_node = fields.and_then(|fields| fields.get("id"));
    let id = id_node.and_then(|node| id(node, problems)).unwrap_or_else(|| default_id.to_owned());
    let written = fields.and_then(|fields| fields.get("title")).and_then(|node| title(node, problems));
    let mut by_id: HashMap<String, usize> = HashMap::new();
    for index in 0..steps.len() {
        if !steps[index].has_own_id() {
            steps[index].id = (index + 1).to_string();
        }
        steps[index].path = format!("{id}/{}", steps[index].id);
        let first = *by_id.entry(fold(&steps[index].id)).or_insert(index);
        if first != index {
            let span = steps[index].id_span.as_ref().or(steps[first].id_span.as_ref()).unwrap_or(&steps[index].span);
            problems.error(span, t!("duplicate-id", id = &steps[index].id, first = first + 1, second = index + 1));
        }
    }
    near_misses::in_texts(&steps, &marking, problems);
    definitions.share(&mut steps, problems);
    let outline: Vec<(String, Numbers)> = steps.iter().map(|step| (step.id.clone(), Numbers::of(step))).collect();
    for (index, step) in steps.iter_mut().enumerate() {
        for template in step.templates_mut() {
            template.resolve(index, &by_id, &outline, problems);
        }
    }
    super::links::resolve(&mut steps, &by_id, problems);
    if marking.is_test {
        steps.iter_mut().for_each(Step::withhold_help);
    }
    super::variant::ask_for_ways(&mut steps);
    let id_span = id_node.map_or(0..0, |node| node.span.clone());
    Lesson {
        title: written.or(heading).unwrap_or_else(|| id.clone()),
        id,
        steps,
        source: problems.source.clone(),
        pictures: Pictures::default(),
        marking,
        known_digests: Default::default(),
        origin: super::Origin::Author,
        id_span,
    }
}
