//! Writes a hand-in in the newest format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{FORMAT, HandIn, MARK};
use crate::student::progress::{Action, Event, Subject};

#[derive(Serialize, Deserialize)]
pub(super) struct Entry {
    /// The sitting in hexadecimal, a dot, and the event's number in it.
    pub id: String,
    pub at: i64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<i64>,
    #[serde(flatten)]
    pub action: Action,
}

impl HandIn {
    /// One event to a line, grouped by step. See [`Self::fit`] for one that is to be graded.
    pub fn to_json(&self) -> String {
        let mut steps: BTreeMap<&Subject, Vec<String>> = BTreeMap::new();
        for Event { at, id, subject, action, clock } in &self.events {
            let id = format!("{:x}.{}", id.sitting, id.number);
            let entry = Entry { id, at: *at, clock: *clock, action: action.clone() };
            steps.entry(subject).or_default().push(format!("\n      {}", json(&entry)));
        }
        let step = |(subject, events): (&Subject, Vec<String>)| {
            format!("\n    {{{}, \"events\": [{}\n    ]}}", fields(subject), events.join(","))
        };
        let (student, lessons) = (json(&self.student.name), json(&self.lessons));
        let work = steps.into_iter().map(step).collect::<Vec<_>>().join(",");
        format!(
            "{{\n  \"file\": \"{MARK}\",\n  \"format\": {FORMAT},\n  \"student\": {student},\n  \"lessons\": {lessons},\n  \"work\": [{work}\n  ]\n}}\n"
        ).replace(char::REPLACEMENT_CHARACTER, "\\ufffd")
    }
}

fn fields(subject: &Subject) -> String {
    let [lesson, step, rules] = [&subject.lesson, &subject.step, &subject.rules].map(json);
    let mut fields = format!(r#""lesson": {lesson}, "step": {step}, "rules": {rules}"#);
    if subject.twin {
        fields += r#", "twin": true"#;
    }
    if let Some(value) = subject.value {
        fields += &format!(r#", "for": {value}"#);
    }
    if !subject.clues.is_empty() {
        fields += &format!(r#", "clues": {}"#, json(&subject.clues));
    }
    fields
}

/// Texts and whole numbers always have a JSON form.
fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
