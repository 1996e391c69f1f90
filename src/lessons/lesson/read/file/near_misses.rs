//! Lines that were surely meant as a lesson's keys, and that would be passed over or shown as text. Each is an error,
//! since a test would otherwise go out with its solutions, or be marked by other rules than its author's.

use crate::base::diagnostic::{Problems, Source, Span};
use crate::base::text::{Text, fold, t};
use crate::lessons::lesson::model::{Marking, NOTES_KEY, Step};
use crate::lessons::markdown;

const YES: [&str; 12] = ["yes", "true", "on", "y", "да", "1", "yeah", "yep", "ok", "ja", "oui", "x"];
const NO: [&str; 6] = ["no", "false", "off", "n", "нет", "0"];

/// A line read as a key and its value, whatever stands between the two.
struct Line {
    /// Both folded.
    key: String,
    value: String,
}

impl Line {
    fn read(line: &str) -> Option<Self> {
        let line = fold(line.trim_start_matches([' ', '\t', '-', '*', '"', '\'']));
        let (key, rest) = line.split_at(line.find(|sign: char| !sign.is_alphabetic() && sign != '_')?);
        let value = rest.trim_start_matches([' ', '*', '"', '\'', ':', ';', '=', '-', '–', '—']);
        let value = value.split(" #").next().unwrap_or(value);
        (!key.is_empty()).then(|| Self { key: key.to_owned(), value: value.to_owned() })
    }

    fn is_near(&self, key: &str) -> bool {
        self.key.chars().next() == key.chars().next() && strsim::osa_distance(&self.key, key) <= 1
    }

    fn is_about_test(&self) -> bool {
        (self.is_near("test") && !["text", "tent"].contains(&self.key.as_str()))
            || ["is_test", "istest", "test_mode", "exam", "тест", "контрольная"].contains(&self.key.as_str())
    }

    /// `text: yes` or `yest: true`. These are words in their own right, so it takes a plain yes to show a slip.
    fn may_be_about_test(&self) -> bool {
        let is_other_name = ["quiz", "assessment", "testing", "экзамен", "проверочная", "зачет"].contains(&&*self.key);
        (is_other_name || ["test", "тест"].iter().any(|key| strsim::osa_distance(&self.key, key) == 1))
            && self.words().len() == 1
            && self.says_yes()
    }

    fn words(&self) -> Vec<&str> {
        self.value.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
    }

    fn says_yes(&self) -> bool {
        let is_slip = |word: &str| ["yes", "true"].iter().any(|yes| strsim::osa_distance(word, yes) == 1);
        match self.words().first() {
            Some(word) => YES.contains(word) || is_slip(word),
            // A tick.
            None => !self.value.is_ascii(),
        }
    }

    /// `credit` or `marks`, if it is about one of them and `marking` lacks it.
    fn lacking_shares(&self, marking: &Marking) -> Option<&'static str> {
        let key = ["credit", "marks"].into_iter().find(|key| self.is_near(key))?;
        (!marking.has(key)).then_some(key)
    }
}

pub(super) fn example(key: &str) -> &'static str {
    match key {
        "credit" => "credit: {solved: 50%}",
        "marks" => "marks: {5: 85%, 4: 65%, 3: 0%}",
        _ => "test: yes",
    }
}

fn span_of(line: &str, source: &Source) -> Span {
    let start = line.trim_start().as_ptr().addr() - source.text.as_ptr().addr();
    start..start + line.trim().len()
}

/// `marking` is what was read from it, and `told` the keys that already have a message.
pub(super) fn in_front_matter(range: Span, marking: &Marking, told: &[&str], problems: &mut Problems) {
    let source = problems.source.clone();
    let lines: Vec<&str> = source.text[range].lines().collect();
    let indent = |line: &str| line.len() - line.trim_start().len();
    let margin = lines.iter().find(|line| line.contains(':')).map_or(0, |line| indent(line));
    for (index, &typed) in lines.iter().enumerate() {
        let Some(line) = Line::read(typed) else { continue };
        let nested = lines.get(index + 1).filter(|next| indent(next) > indent(typed));
        let unread = |key: &str| t!("unread-lesson-key", line = typed.trim(), example = example(key));
        let message = if line.is_about_test() || (indent(typed) <= margin && line.may_be_about_test()) {
            let is_blank = line.key == "test" && line.value.is_empty() && nested.is_none();
            (!marking.is_test && (line.says_yes() || is_blank)).then(|| unread("test"))
        } else if let Some(key) = line.lacking_shares(marking) {
            let shares = if line.value.is_empty() { nested.copied() } else { line.value.strip_prefix('{') };
            (!told.contains(&key) && shares.is_some_and(|it| it.contains('%'))).then(|| unread(key))
        } else {
            // Other programs have `points` too, so it is no error.
            if line.key == "points" && indent(typed) == 0 {
                problems
                    .warn(&span_of(typed, &source), t!("points-in-front-matter", advice = t!("points-go-in-steps")));
            }
            step_key(&line).filter(|_| indent(typed) == 0 && !marking.is_test)
        };
        if let Some(message) = message {
            problems.error(&span_of(typed, &source), message);
        }
    }
}

/// A step's key that was meant to hold for the whole lesson.
fn step_key(line: &Line) -> Option<Text> {
    let is_ours = match line.key.as_str() {
        "help" | "hints" => NO.contains(&line.value.as_str()),
        "tries" => line.value.parse::<u32>().is_ok(),
        _ => false,
    };
    is_ours.then(|| t!("step-key-in-front-matter", key = if line.key == "hints" { "help" } else { &line.key }))
}

/// Front matter under the heading, or a key that a YAML text has swallowed.
pub(super) fn in_texts(steps: &[Step], marking: &Marking, problems: &mut Problems) {
    let source = problems.source.clone();
    for (index, step) in steps.iter().enumerate() {
        let text = step.text.fill(|_| "1".to_owned());
        let lines: Vec<&str> = text.lines().collect();
        let fenced = if index == 0 { between_rules(&lines) } else { 0..0 };
        let mut strays = lines.iter().enumerate().filter(|&(at, line)| is_stray(line, fenced.contains(&at), marking));
        let mut code = None;
        let Some((_, stray)) = strays.find(|(_, line)| {
            let code = code.get_or_insert_with(|| markdown::code_ranges(&text).unwrap_or_default());
            let end = line.as_ptr().addr() - text.as_ptr().addr() + line.trim_end().len() - 1;
            code.get(code.partition_point(|range| range.end <= end)).is_none_or(|range| range.start > end)
        }) else {
            continue;
        };
        let written = source.text.get(step.text.span.clone()).unwrap_or("");
        let place = written.lines().find(|line| line.trim() == stray.trim());
        let span = place.map_or(step.text.span.clone(), |line| span_of(line, &source));
        problems.error(&span, t!("lesson-key-in-text", line = stray.trim()));
    }
}

/// The lines between the first two `---`, if they all look like keys.
fn between_rules(lines: &[&str]) -> Span {
    let mut rules = (0..lines.len()).filter(|&at| lines[at].trim_end() == "---");
    let Some((open, close)) = rules.next().zip(rules.next()) else { return 0..0 };
    let is_entry = |line: &&str| line.trim().is_empty() || line.starts_with([' ', '#']) || line.contains(':');
    if lines[open + 1..close].iter().all(is_entry) { open + 1..close } else { 0..0 }
}

fn is_stray(typed: &str, is_fenced: bool, marking: &Marking) -> bool {
    /// Most lines are prose, and too long to be one of these.
    const LONGEST: usize = 200;
    let Some(line) = (typed.len() <= LONGEST && typed.contains(':')).then(|| Line::read(typed)).flatten() else {
        return false;
    };
    let key = fold(typed.split(':').next().unwrap_or(typed));
    let is_notes = strsim::osa_distance(&key, NOTES_KEY) <= 1 && (is_fenced || !key.contains(' '));
    // Prose may well say `Test: x` or `Test: 1`.
    let is_test = line.is_about_test() && matches!(line.words()[..], ["yes" | "true" | "да"]);
    ((is_test || (is_fenced && line.may_be_about_test())) && !marking.is_test)
        || is_notes
        || (line.lacking_shares(marking).is_some() && line.value.starts_with('{') && line.value.contains('%'))
        || (is_fenced && ["title:", "id:", "test:", "credit:", "marks:"].iter().any(|key| typed.starts_with(key)))
}
