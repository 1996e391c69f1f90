//! Maps read by key, in any letter case.

use std::collections::HashMap;

use super::{Entry, Node, Value};
use crate::base::diagnostic::{Problems, Span};
use crate::base::text::{Text, fold, nearest, t};

/// A map's entries under their known keys.
pub(crate) struct Fields<'a> {
    found: Vec<(&'static str, &'a Entry)>,
    /// Keys that a misspelt or empty one stands for, which need no second message.
    excused: Vec<&'static str>,
    span: Span,
}

impl Node {
    /// A map's entries with nothing checked, and none for anything else.
    pub fn raw_entries(&self) -> &[Entry] {
        if let Value::Map(entries) = &self.value { entries } else { &[] }
    }

    /// The entries of a map with keys of the author's choosing; one given twice is an error.
    pub fn entries(&self, problems: &mut Problems) -> Option<Vec<&Entry>> {
        let entries = match &self.value {
            Value::Map(entries) => entries,
            Value::Scalar(text) => return problems.fail(&self.span, not_a_map(text)),
            _ => return self.mismatch(t!("expected-map"), problems),
        };
        let mut seen: HashMap<String, &Entry> = HashMap::new();
        let mut distinct = Vec::new();
        for entry in entries {
            match seen.insert(fold(&entry.key), entry) {
                Some(first) => {
                    let (line, _) = problems.source.line_at(first.key_span.start);
                    problems.error(&entry.key_span, t!("duplicate-key", key = &entry.key, line = line));
                }
                None => distinct.push(entry),
            }
        }
        Some(distinct)
    }

    /// The entries of a map that may hold only the `known` keys, none of them left empty.
    pub fn fields(&self, known: &[&'static str], problems: &mut Problems) -> Option<Fields<'_>> {
        self.fields_with_nulls(known, &[], problems)
    }

    /// A key whose value is `null` or `~` counts as left out, unless it is among `kept`.
    pub fn fields_with_nulls(
        &self,
        known: &[&'static str],
        kept: &[&str],
        problems: &mut Problems,
    ) -> Option<Fields<'_>> {
        let mut fields = Fields { found: Vec::new(), excused: Vec::new(), span: self.span.clone() };
        for entry in self.entries(problems)? {
            let folded = fold(&entry.key);
            match known.iter().find(|key| **key == folded) {
                Some(key) if entry.node.null(&problems.source).is_some() => {
                    fields.found.extend(kept.contains(key).then_some((*key, entry)));
                }
                Some(key) if matches!(entry.node.value, Value::Empty) => {
                    problems.error(&entry.key_span, t!("empty-value", key = &entry.key));
                    fields.excused.push(key);
                }
                Some(key) => fields.found.push((key, entry)),
                None => fields.excused.extend(unknown_key(entry, known, problems)),
            }
        }
        Some(fields)
    }
}

fn not_a_map(text: &str) -> Text {
    match text.split_once(':') {
        Some((key, _)) if key.chars().all(char::is_alphabetic) => t!("space-after-colon", key = key),
        _ => t!("expected-map"),
    }
}

/// Reports the key, and returns the known one that was likely meant.
fn unknown_key(entry: &Entry, known: &[&'static str], problems: &mut Problems) -> Option<&'static str> {
    let glued = entry.key.split_once(':').and_then(|(key, _)| known.iter().find(|known| **known == fold(key)));
    if let Some(&key) = glued {
        problems.error(&entry.key_span, t!("space-after-colon", key = key));
        return Some(key);
    }
    let meant = if problems.is_full() { None } else { nearest(&entry.key, known.iter().copied()) };
    let advice = match meant {
        Some(key) => t!("did-you-mean", word = key),
        None => t!("known-keys", keys = Text::join(known.iter().copied(), ", ")),
    };
    problems.error(&entry.key_span, t!("unknown-key", key = &entry.key, advice = advice));
    meant
}

impl<'a> Fields<'a> {
    pub fn entry(&self, key: &str) -> Option<&'a Entry> {
        self.found.iter().find(|(name, _)| *name == key).map(|&(_, entry)| entry)
    }

    pub fn get(&self, key: &str) -> Option<&'a Node> {
        self.entry(key).map(|entry| &entry.node)
    }

    /// Whether the author wrote this key, even if wrongly.
    pub fn mentions(&self, key: &str) -> bool {
        self.entry(key).is_some() || self.excused.contains(&key)
    }

    /// A key that must be there; `example` shows how to write it.
    pub fn require(&self, key: &str, example: &str, problems: &mut Problems) -> Option<&'a Node> {
        if !self.mentions(key) {
            problems.error(&self.span, t!("missing-key", key = key, example = example));
        }
        self.get(key)
    }

    /// The entry under whichever of `keys` is there; a second one is an error.
    pub fn one_of(&self, keys: &[&str], problems: &mut Problems) -> Option<(&'static str, &'a Entry)> {
        let mut present = self.found.iter().filter(|(name, _)| keys.contains(name));
        let first = present.next()?;
        for (name, entry) in present {
            problems.error(&entry.key_span, t!("conflicting-keys", first = first.0, second = *name));
        }
        Some(*first)
    }

    /// `yes` or `no`. A bad value is reported, and reading goes on with the default.
    pub fn flag(&self, key: &str, default: bool, problems: &mut Problems) -> bool {
        self.get(key).and_then(|node| node.flag(problems)).unwrap_or(default)
    }

    /// One of a few words, the first of which is the default.
    pub fn keyword<T: Copy>(&self, key: &str, words: &[(&str, T)], problems: &mut Problems) -> T {
        self.get(key).and_then(|node| node.keyword(words, problems)).unwrap_or(words[0].1)
    }
}
