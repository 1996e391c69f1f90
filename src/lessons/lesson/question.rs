//! Questions, as a lesson gives them.

use std::sync::Arc;

use super::Template;
use super::family::{About, Ask};
use crate::base::diagnostic::Problems;
use crate::base::limits;
use crate::base::text::{Lang, Text, t};
use crate::base::yaml::{Entry, Fields, Node, Value};
use crate::lessons::answer::{Column, Key, Rule, Wanted};
use crate::lessons::memo::Memo;

/// Choices are labelled a to z.
const MOST_CHOICES: usize = 26;
const KEYS: [&str; 11] =
    ["answer", "formula", "all_of", "choices", "explain", "if_wrong", "open", "about", "table", "find", "where"];

#[derive(Default)]
pub(crate) struct Question {
    pub rule: Rule,
    /// The key, which `rule` says how to use. An open question has none, nor has one `about` a family.
    pub answers: Vec<Template>,
    pub choices: Vec<Template>,
    /// For an open question, the model answer.
    pub explain: Option<Template>,
    pub if_wrong: Vec<IfWrong>,
    pub about: Option<About>,
    /// From 1, for one of a step's `variants`.
    pub number: Option<usize>,
    /// In place of the step's.
    pub text: Option<Template>,
    /// By the solver's numbers that it quotes, in order.
    pub(super) keys: Memo<Vec<String>, Result<Arc<Key>, Text>, 1_000>,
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
        self.answers.is_empty() && self.about.is_none()
    }

    /// The index of the family step that it is about.
    pub fn family(&self) -> Option<usize> {
        self.about.as_ref()?.step
    }

    /// What its rows hold, if the answer is a table.
    pub fn column(&self) -> Option<Column> {
        if let Ask::Table(column) = self.about.as_ref()?.ask { Some(column) } else { None }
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

    /// The sort of answer to type, which is the same whatever the solver's numbers are.
    pub fn wanted(&self, lang: Lang) -> Wanted {
        if !self.choices.is_empty() {
            return Wanted::Anything;
        }
        Wanted::of(self.rule, &Vec::from_iter(self.answers.iter().map(|answer| answer.fill(|_| "1".to_owned()))), lang)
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
        self.text.iter().chain(&self.answers).chain(&self.choices).chain(&self.explain).chain(replies)
    }

    pub(super) fn templates_mut(&mut self) -> Vec<&mut Template> {
        let replies = self.if_wrong.iter_mut().flat_map(|wrong| [&mut wrong.answer, &mut wrong.reply]);
        let own = self.text.iter_mut().chain(&mut self.answers).chain(&mut self.choices).chain(&mut self.explain);
        own.chain(replies).collect()
    }

    /// Those of its texts that are shown as blocks of Markdown.
    pub(super) fn prose_mut(&mut self) -> Vec<&mut Template> {
        let replies = self.if_wrong.iter_mut().map(|wrong| &mut wrong.reply);
        self.text.iter_mut().chain(&mut self.explain).chain(replies).collect()
    }

    pub(super) fn into_variant(self, number: Option<usize>, text: Option<Template>) -> Self {
        Self { number, text, ..self }
    }

    pub(super) fn read(Entry { node, .. }: &Entry, problems: &mut Problems) -> Option<Self> {
        if node.scalar().is_some() {
            return problems.fail(&node.span, t!("question-needs-answer"));
        }
        let errors = problems.errors();
        let fields = node.fields(&KEYS, problems)?;
        let explain = fields.get("explain").and_then(|node| Template::read(node, problems));
        if ["about", "table", "find", "where"].iter().any(|key| fields.mentions(key)) {
            let if_wrong = fields.get("if_wrong").and_then(|node| if_wrong(node, problems)).unwrap_or_default();
            let about = Some(About::read(&fields, problems)?);
            return (problems.errors() == errors).then(|| Self { about, explain, if_wrong, ..Self::default() });
        }
        if fields.flag("open", false, problems) {
            fields.one_of(&["open", "answer", "formula", "all_of", "choices", "if_wrong"], problems);
            return Some(Self { explain, ..Self::default() });
        }
        let choices = fields.get("choices").and_then(|node| choices(node, problems)).unwrap_or_default();
        let if_wrong = fields.get("if_wrong").and_then(|node| if_wrong(node, problems)).unwrap_or_default();
        let (rule, answers) = key(&fields, problems)?;
        (problems.errors() == errors).then_some(Self { rule, answers, choices, explain, if_wrong, ..Self::default() })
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

/// The answers under `answer`, any of which is right. It refuses a list that was surely meant as one answer.
fn alternatives(node: &Node, problems: &mut Problems) -> Option<Vec<Node>> {
    let items = node.items();
    if items.len() > 1 && node.mixes_commas(&problems.source) {
        return problems.fail(&node.span, t!("decimal-commas"));
    }
    let numbers: Option<Vec<i64>> = items.iter().take(limits::ANSWERS).map(|it| it.scalar()?.parse().ok()).collect();
    let spelt: Vec<&str> = items.iter().take(limits::ANSWERS).filter_map(Node::scalar).collect();
    if numbers.is_some() && (1..spelt.len()).any(|index| spelt[..index].contains(&spelt[index])) {
        return problems.fail(&node.span, t!("list-as-alternatives", first = spelt[0], list = spelt.join(", ")));
    }
    Some(items.to_vec())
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
