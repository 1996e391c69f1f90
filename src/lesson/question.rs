//! Questions, as a lesson gives them.

use super::Template;
use crate::answer::Rule;
use crate::diagnostic::Problems;
use crate::limits;
use crate::text::t;
use crate::yaml::{Fields, Node, Value};

/// Choices are labelled a to z.
const MOST_CHOICES: usize = 26;
const KEYS: [&str; 7] = ["answer", "formula", "all_of", "choices", "explain", "if_wrong", "open"];

#[derive(Default)]
pub(crate) struct Question {
    pub rule: Rule,
    /// The key, which `rule` says how to use. An open question has none.
    pub answers: Vec<Template>,
    pub choices: Vec<Template>,
    /// For an open question, the model answer.
    pub explain: Option<Template>,
    pub if_wrong: Vec<IfWrong>,
}

/// The author's reply to one wrong answer.
pub(crate) struct IfWrong {
    pub answer: Template,
    pub reply: Template,
}

/// How a student gives their answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Typed,
    OneOf,
    /// Choices that are ticked.
    AllOf,
    Open,
}

impl Question {
    pub fn is_open(&self) -> bool {
        self.answers.is_empty()
    }

    pub fn form(&self) -> Form {
        if self.is_open() {
            Form::Open
        } else if self.choices.is_empty() {
            Form::Typed
        } else if self.rule == Rule::AllOf {
            Form::AllOf
        } else {
            Form::OneOf
        }
    }

    /// The key in one spelling, given that of each of its texts. Stored work depends on this: it must never change.
    pub fn spell_key(&self, spell: impl Fn(&Template) -> String) -> String {
        let mut answers: Vec<String> = self.answers.iter().map(spell).collect();
        answers.sort();
        answers.dedup();
        let rule = match self.rule {
            Rule::AnyOf => "question",
            Rule::Formula => "formula",
            Rule::AllOf => "all_of",
        };
        format!("{rule} {}", answers.join("\n"))
    }

    /// All its texts.
    pub fn templates(&self) -> impl Iterator<Item = &Template> {
        let replies = self.if_wrong.iter().flat_map(|wrong| [&wrong.answer, &wrong.reply]);
        self.answers.iter().chain(&self.choices).chain(&self.explain).chain(replies)
    }

    pub(super) fn templates_mut(&mut self) -> impl Iterator<Item = &mut Template> {
        let replies = self.if_wrong.iter_mut().flat_map(|wrong| [&mut wrong.answer, &mut wrong.reply]);
        self.answers.iter_mut().chain(&mut self.choices).chain(&mut self.explain).chain(replies)
    }

    /// Those of its texts that are shown as blocks of Markdown.
    pub(super) fn prose_mut(&mut self) -> impl Iterator<Item = &mut Template> {
        self.explain.iter_mut().chain(self.if_wrong.iter_mut().map(|wrong| &mut wrong.reply))
    }

    pub(super) fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        if node.scalar().is_some() {
            return problems.fail(&node.span, t!("question-needs-answer"));
        }
        let errors = problems.errors();
        let fields = node.fields(&KEYS, problems)?;
        let explain = fields.get("explain").and_then(|node| Template::read(node, problems));
        if fields.flag("open", false, problems) {
            fields.one_of(&["open", "answer", "formula", "all_of", "choices", "if_wrong"], problems);
            return Some(Self { explain, ..Self::default() });
        }
        let choices = fields.get("choices").and_then(|node| choices(node, problems)).unwrap_or_default();
        let if_wrong = fields.get("if_wrong").and_then(|node| if_wrong(node, problems)).unwrap_or_default();
        let (rule, answers) = key(&fields, problems)?;
        (problems.errors() == errors).then_some(Self { rule, answers, choices, explain, if_wrong })
    }
}

fn key(fields: &Fields<'_>, problems: &mut Problems) -> Option<(Rule, Vec<Template>)> {
    let Some((name, entry)) = fields.one_of(&["answer", "formula", "all_of"], problems) else {
        if !fields.mentions("formula") && !fields.mentions("all_of") {
            fields.require("answer", "answer: 7", problems);
        }
        return None;
    };
    let node = &entry.node;
    let (rule, items) = match name {
        "formula" => {
            fields.one_of(&["formula", "choices"], problems);
            (Rule::Formula, vec![node.clone()])
        }
        "all_of" => (Rule::AllOf, list(node, problems)?),
        _ => (Rule::AnyOf, node.items().to_vec()),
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

/// `6 7 8` is three items, and `two litres, three litres` is two.
fn list(node: &Node, problems: &mut Problems) -> Option<Vec<Node>> {
    if node.mixes_commas(&problems.source) {
        return problems.fail(&node.span, t!("decimal-commas"));
    }
    let spaced = node.scalar().is_some_and(|text| !text.contains([',', ';']));
    if spaced { node.words(problems) } else { node.phrases(problems) }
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

fn texts(nodes: &[Node], problems: &mut Problems) -> Vec<Template> {
    nodes.iter().filter_map(|node| text(node, problems)).collect()
}

fn text(node: &Node, problems: &mut Problems) -> Option<Template> {
    let text = Template::read(node, problems)?;
    if node.scalar().is_some_and(|text| text.trim().is_empty()) {
        return problems.fail(&node.span, t!("empty-item"));
    }
    Some(text)
}
