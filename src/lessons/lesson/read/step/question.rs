//! Reads `question`.

use super::items::{MOST_CHOICES, alternatives, list, text, texts};
use super::several;
use crate::base::diagnostic::Problems;
use crate::base::limits;
use crate::base::text::t;
use crate::base::yaml::{Entry, Fields, Node, Value};
use crate::lessons::answer::Rule;
use crate::lessons::lesson::model::{About, IfWrong, Question, Template};

const KEYS: [&str; 15] = [
    "order", "match", "parts", "shuffle", "answer", "formula", "all_of", "choices", "explain", "if_wrong", "open",
    "about", "table", "find", "where",
];

impl Question {
    pub(in crate::lessons) fn read(Entry { node, .. }: &Entry, problems: &mut Problems) -> Option<Self> {
        if node.scalar().is_some() {
            return problems.fail(&node.span, t!("question-needs-answer"));
        }
        let errors = problems.errors();
        let fields = node.fields_with_nulls(&KEYS, &["answer", "all_of"], problems)?;
        let explain = fields.get("explain").and_then(|node| Template::read(node, problems));
        if ["about", "table", "find", "where"].iter().any(|key| fields.mentions(key)) {
            let if_wrong = fields.get("if_wrong").and_then(|node| if_wrong(node, problems)).unwrap_or_default();
            let about = Some(About::read(&fields, problems)?);
            return (problems.errors() == errors).then(|| Self { about, explain, if_wrong, ..Self::default() });
        }
        let is_shuffled = fields.flag("shuffle", false, problems);
        if let Some(entry) =
            fields.entry("shuffle").filter(|_| !["choices", "order", "match"].iter().any(|key| fields.mentions(key)))
        {
            problems.warn(&entry.key_span, t!("idle-shuffle"));
        }
        if let Some(key) = ["order", "match", "parts"].into_iter().find(|key| fields.mentions(key)) {
            fields.one_of(&["order", "match", "parts", "open", "answer", "formula", "all_of", "choices"], problems);
            let if_wrong = fields.get("if_wrong").and_then(|node| if_wrong(node, problems)).unwrap_or_default();
            let own = several::read(key, fields.get(key)?, problems)?;
            return (problems.errors() == errors).then_some(Self { explain, if_wrong, ..own });
        }
        if fields.flag("open", false, problems) {
            fields.one_of(&["open", "answer", "formula", "all_of", "choices", "if_wrong"], problems);
            return Some(Self { explain, ..Self::default() });
        }
        let choices = fields.get("choices").and_then(|node| choices(node, problems)).unwrap_or_default();
        let if_wrong = fields.get("if_wrong").and_then(|node| if_wrong(node, problems)).unwrap_or_default();
        let (rule, answers) = key(&fields, problems)?;
        (problems.errors() == errors).then_some(Self {
            rule,
            answers,
            choices,
            is_shuffled,
            explain,
            if_wrong,
            ..Self::default()
        })
    }
}

fn key(fields: &Fields<'_>, problems: &mut Problems) -> Option<(Rule, Vec<Template>)> {
    let Some((name, entry)) = fields.one_of(&["answer", "formula", "all_of"], problems) else {
        if !fields.mentions("formula") && !fields.mentions("all_of") {
            fields.require("answer", "answer: 7", problems);
        }
        return None;
    };
    // A question may well have `null` or `~` as its answer.
    let null = entry.node.null(&problems.source);
    let word = null.map(|word| Node { value: Value::Scalar(word.to_owned()), span: entry.node.span.clone() });
    let node = word.as_ref().unwrap_or(&entry.node);
    let (rule, items) = match name {
        "formula" => {
            fields.one_of(&["formula", "choices"], problems);
            (Rule::Formula, vec![node.clone()])
        }
        "all_of" => (Rule::AllOf, list(node, problems)?),
        _ => (Rule::AnyOf, alternatives(node, problems)?),
    };
    if items.is_empty() {
        problems.error(&node.span, t!("empty-value", key = name));
    }
    if let Some(extra) = items.get(limits::ANSWERS) {
        return problems.fail(&extra.span, t!("too-many-answers", limit = limits::ANSWERS));
    }
    Some((rule, texts(&items, problems)))
}

fn choices(node: &Node, problems: &mut Problems) -> Option<Vec<Template>> {
    let choices = list(node, problems)?;
    if !(2..=MOST_CHOICES).contains(&choices.len()) {
        return problems.fail(&node.span, t!("wrong-choice-count", count = choices.len(), limit = MOST_CHOICES));
    }
    node.warn_if_cut(problems);
    Some(texts(&choices, problems))
}

fn if_wrong(node: &Node, problems: &mut Problems) -> Option<Vec<IfWrong>> {
    let entries = match &node.value {
        // Not `entries`, to which `CO` and `Co` are one key.
        Value::Map(entries) => entries,
        Value::Broken => return None,
        _ => return problems.fail(&node.span, t!("if-wrong-needs-map")),
    };
    if let Some(extra) = entries.get(limits::ANSWERS) {
        return problems.fail(&extra.key_span, t!("too-many-replies", limit = limits::ANSWERS));
    }
    let mut replies = Vec::new();
    for entry in entries {
        if matches!(entry.node.value, Value::Empty) {
            problems.error(&entry.key_span, t!("empty-value", key = &entry.key));
            continue;
        }
        let answer = Node { value: Value::Scalar(entry.key.clone()), span: entry.key_span.clone() };
        if let (Some(answer), Some(reply)) = (text(&answer, problems), text(&entry.node, problems)) {
            replies.push(IfWrong { answer, reply });
        }
    }
    Some(replies)
}
