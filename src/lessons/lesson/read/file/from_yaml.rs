//! A lesson in YAML.

use super::assemble::assemble;
use super::definitions::Definitions;
use crate::base::diagnostic::{Problems, Span};
use crate::base::text::t;
use crate::base::yaml::{self, Value};
use crate::lessons::lesson::model::{Lesson, Marking, NOTES_KEY};
use crate::lessons::lesson::read::header::check_format;
use crate::lessons::lesson::read::step;
use crate::lessons::lesson::read::step::misplaced;

pub(crate) fn read(default_id: &str, problems: &mut Problems) -> Option<Lesson> {
    let root = yaml::parse(unfenced(problems)?, problems)?;
    match root.value {
        Value::Empty => return problems.fail(&root.span, t!("empty-file")),
        Value::Scalar(_) | Value::List(_) => return problems.fail(&root.span, t!("not-a-lesson")),
        Value::Map(_) | Value::Broken => check_format(&root, problems)?,
    }
    misplaced::refuse_bare_step(&root, problems)?;
    let root = misplaced::without_step_keys(root, problems);
    let fields =
        root.fields(&["title", "id", "format", "steps", "credit", "marks", "test", "partial", NOTES_KEY], problems)?;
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
pub(crate) fn unfenced(problems: &mut Problems) -> Option<Span> {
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
