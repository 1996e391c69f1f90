//! A test without its secrets, for a page whose source a student can read.
//!
//! Its YAML is written anew, so that not even the spelling or the length of a key shows.

use super::uncomment::is_markdown;
use crate::base::diagnostic::{Problems, Source, Span};
use crate::base::order::Order;
use crate::base::text::{Lang, fold};
use crate::base::yaml::{self, Entry, Node, Value};
use crate::lessons::answer::Wanted;
use crate::lessons::lesson::model::{Course, Lesson, Question, Template, Who};
use crate::lessons::lesson::read::{Bundle, decode, from_markdown, from_yaml, is_lesson};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keys {
    /// A SCORM package works out the score.
    Kept,
    Hidden,
}

impl Bundle {
    /// Without its tests' hints and explanations. An error is the file of a test that would then be another lesson.
    pub fn sealed(&self, keys: Keys) -> Result<Self, String> {
        let (course, mut sealed) = (self.load().course, self.clone());
        let tests = || course.lessons.iter().enumerate().filter(|(_, lesson)| lesson.is_test());
        for (index, lesson) in tests() {
            let file = &lesson.source.name;
            let bytes = sealed.files.get_mut(file).filter(|_| is_lesson(file) || self.lesson.is_some());
            let (bytes, lang) = (bytes.ok_or(file)?, course.language_of(index));
            let problems = decode(file, bytes).map_err(|_| file)?;
            *bytes = seal_file(file, problems, Seal { keys, lang }).ok_or(file)?.into_bytes();
        }
        let loaded = sealed.load();
        let is_changed = |&(index, _): &(usize, &Lesson)| {
            loaded.has_errors() || asked(&course, index) != asked(&loaded.course, index)
        };
        tests().find(is_changed).map_or(Ok(sealed), |(_, lesson)| Err(lesson.source.name.clone()))
    }
}

/// All that a student meets in a test.
fn asked(course: &Course, index: usize) -> Vec<String> {
    let (lesson, lang) = (&course.lessons[index], course.language_of(index));
    let mut lines = vec![lesson.id.clone(), lesson.title.clone(), lesson.outline()];
    for step in &lesson.steps {
        for who in (1..=step.variant_count().max(1)).map(Who::Variant) {
            let sort = step
                .question_for(&who)
                .map(|question| (question.form(), question.wanted(lang), question.wanted_by_part(lang)));
            let text = step.text_for(&who).fill(|number| format!("{}.{}", number.step, number.figure.name()));
            lines.push(format!("{text} {} {sort:?}", step.frame_digest(&who)));
        }
    }
    lines
}

fn seal_file(file: &str, mut problems: Problems, seal: Seal) -> Option<String> {
    let source = problems.source.clone();
    let blocks: Vec<Span> = match is_markdown(file) {
        true => from_markdown::step_blocks(&mut problems),
        false => vec![from_yaml::unfenced(&mut problems)?],
    };
    let (mut text, mut taken) = (String::new(), 0);
    for block in blocks {
        let mut root = yaml::parse(block.clone(), &mut problems)?;
        if is_markdown(file) {
            seal.step(&mut root, &mut problems)?;
        } else {
            each_under(&mut root, "steps", |step| seal.step(step, &mut problems))?;
        }
        text.extend([&source.text[taken..block.start], &written(&root, &source), "\n"]);
        taken = block.end;
    }
    Some(text + &source.text[taken..])
}

#[derive(Clone, Copy)]
struct Seal {
    keys: Keys,
    lang: Lang,
}

impl Seal {
    /// A variant has the same keys as a step.
    fn step(self, node: &mut Node, problems: &mut Problems) -> Option<()> {
        let Value::Map(entries) = &mut node.value else { return Some(()) };
        entries.retain(|entry| !is_one_of(entry, &["hints", "expect", "tries"]));
        for entry in entries.iter_mut().filter(|entry| is_one_of(entry, &["question"])) {
            self.question(entry, problems)?;
        }
        each_under(node, "variants", |variant| self.step(variant, problems))
    }

    fn without_order(self, question: &Question) -> Value {
        let node = |text: String| Node { value: Value::Scalar(text), span: 0..0 };
        let mut values = Vec::from_iter(question.choices.iter().map(Template::as_written));
        values.order();
        values.extend(question.wanted_by_part(self.lang).iter().map(Wanted::stand_in));
        if question.labels.is_empty() {
            return Value::List(values.into_iter().map(node).collect());
        }
        let entry = |(label, value)| Entry { key: Template::as_written(label), key_span: 0..0, node: node(value) };
        Value::Map(question.labels.iter().zip(values).map(entry).collect())
    }

    fn question(self, entry: &mut Entry, problems: &mut Problems) -> Option<()> {
        let question = Question::read(entry, problems)?;
        let Value::Map(entries) = &mut entry.node.value else { return None };
        entries.retain(|entry| {
            !is_one_of(entry, &["explain"]) && (self.keys == Keys::Kept || !is_one_of(entry, &["if_wrong"]))
        });
        for entry in entries {
            match &mut entry.node.value {
                // A wrong answer that was foreseen is wrong, even if it can't be read.
                Value::Map(replies) if is_one_of_keys(&entry.key, &["if_wrong"]) => {
                    replies.iter_mut().for_each(|reply| reply.node.value = Value::Scalar("-".to_owned()));
                }
                // The order of the items, or of the right ones, is the key.
                value if self.keys == Keys::Hidden && is_one_of_keys(&entry.key, &["order", "match", "parts"]) => {
                    *value = self.without_order(&question);
                }
                // There `formula` says what is asked, and the solver gives the key.
                _ if question.about.is_some() => {}
                value if self.keys == Keys::Hidden && is_one_of_keys(&entry.key, &["answer", "formula", "all_of"]) => {
                    let first_choice = question.choices.first().map(Template::as_written);
                    let stand_in = Value::Scalar(first_choice.unwrap_or_else(|| question.wanted(self.lang).stand_in()));
                    *value = match is_one_of_keys(&entry.key, &["formula"]) {
                        true => stand_in,
                        false => Value::List(vec![Node { value: stand_in, span: 0..0 }]),
                    };
                }
                _ => {}
            }
        }
        Some(())
    }
}

fn is_one_of(entry: &Entry, keys: &[&str]) -> bool {
    is_one_of_keys(&entry.key, keys)
}

fn is_one_of_keys(key: &str, keys: &[&str]) -> bool {
    keys.contains(&fold(key).as_str())
}

fn each_under(node: &mut Node, key: &str, mut change: impl FnMut(&mut Node) -> Option<()>) -> Option<()> {
    let Value::Map(entries) = &mut node.value else { return Some(()) };
    for entry in entries.iter_mut().filter(|entry| is_one_of(entry, &[key])) {
        match &mut entry.node.value {
            Value::List(items) => items.iter_mut().try_for_each(&mut change)?,
            _ => change(&mut entry.node)?,
        }
    }
    Some(())
}

/// On one line, with every text quoted.
pub(super) fn written(node: &Node, source: &Source) -> String {
    let quoted = |text: &str| serde_json::Value::from(text).to_string();
    match &node.value {
        Value::Empty | Value::Broken => node.null(source).unwrap_or_default().to_owned(),
        Value::Scalar(text) => quoted(text),
        Value::List(items) => {
            let item =
                |item: &Node| Some(written(item, source)).filter(|text| !text.is_empty()).unwrap_or("~".to_owned());
            format!("[{}]", Vec::from_iter(items.iter().map(item)).join(", "))
        }
        Value::Map(entries) => {
            let entry = |entry: &Entry| format!("{}: {}", quoted(&entry.key), written(&entry.node, source));
            format!("{{{}}}", Vec::from_iter(entries.iter().map(entry)).join(", "))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sealed(key: &str) -> String {
        let test = format!("id: t\ntest: yes\nsteps:\n  - {{id: q, text: Q, question: {{answer: {key:?}}}}}\n");
        let mut bare = Bundle::of_lesson("t.yaml", test.into_bytes()).sealed(Keys::Hidden).unwrap();
        String::from_utf8(bare.files.remove("t.yaml").unwrap()).unwrap()
    }

    #[test]
    fn a_sealed_key_keeps_nothing_but_its_sort_and_its_measure() {
        for (stand_in, keys) in [
            ("?", &["20% increase", "90 degrees clockwise", "3 steps left", "2 obtuse angles", "goat"][..]),
            ("1", &["7", "1 triangle", "2 squares", "4,4,0", "1,2", "0101", "1/2"]),
            ("1 litres", &["1 litre", "5 litres", "2,5 L"]),
            ("1 m2", &["1 metre2", "4 m²"]),
        ] {
            for key in keys {
                let step = format!(r#"{{"id": "q", "text": "Q", "question": {{"answer": ["{stand_in}"]}}}}"#);
                assert_eq!(
                    sealed(key),
                    format!("{{\"id\": \"t\", \"test\": \"yes\", \"steps\": [{step}]}}\n"),
                    "{key}"
                );
            }
        }
    }

    #[test]
    fn null_means_the_same_once_sealed() {
        let test = "test: yes\nsteps:\n  - {title: ~, text: Q, question: {answer: null}}\n";
        let course = Bundle::of_lesson("t.yaml", test.into()).sealed(Keys::Kept).unwrap().load().course;
        let step = &course.lessons[0].steps[0];
        assert_eq!(step.title, None);
        assert_eq!(step.questions()[0].answers[0].fill(|_| String::new()), "null");
    }

    #[test]
    fn no_order_pair_part_or_dealt_key_shows_once_sealed() {
        let sealed = |question: &str| {
            let test = format!("test: yes\nsteps:\n  - {{text: Q, deal: {{a: 1..9}}, question: {{{question}}}}}\n");
            Bundle::of_lesson("t.yaml", test.into()).sealed(Keys::Hidden).unwrap().files
        };
        for (one, other) in [
            ("order: [ant, cat, whale]", "order: [cat, whale, ant]"),
            ("match: {a: x, b: y}", "match: {a: y, b: x}"),
            ("parts: {x: 15, y: red}", "parts: {x: 7, y: blue}"),
            ("answer: '{{a * 7}}'", "answer: '{{a + 1}}'"),
        ] {
            assert_eq!(sealed(one), sealed(other), "{one}");
        }
    }

    #[test]
    fn every_built_in_lesson_can_be_sealed_as_a_test() {
        let mut sealed = 0;
        for (file, bytes) in [Lang::En, Lang::Ru].into_iter().flat_map(|lang| Bundle::builtin(lang).files) {
            if !is_lesson(&file) || crate::lessons::lesson::is_manifest(&file) {
                continue;
            }
            let text = String::from_utf8(bytes).unwrap();
            let test = match text.strip_prefix("---\n") {
                Some(rest) => format!("---\ntest: yes\n{rest}"),
                None => format!("test: yes\n{text}"),
            };
            let bare = Bundle::of_lesson(&file, test.into_bytes()).sealed(Keys::Hidden).unwrap().load().course;
            let questions = || bare.lessons[0].steps.iter().flat_map(|step| step.questions());
            let has_no_key = |question: &Question| question.answers.len() <= 1 || question.rule.is_in_turn();
            assert!(questions().all(|question| question.explain.is_none() && has_no_key(question)), "{file}");
            sealed += usize::from(bare.lessons[0].is_test());
        }
        assert!(sealed >= 34, "{sealed}");
    }
}
