//! A teacher at Mark, with the browser's storage as a list of facts.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{ask, open, workbench};
use crate::faces::workbench::Workbench;
use crate::lessons::lesson::{Bundle, Who};
use crate::lessons::search::Solutions;
use crate::student::progress::hand_in::HandIn;
use crate::student::progress::{Action, Assignment, Session, Student};

/// 2026-03-01 at 12:00 in UTC.
const NOON: i64 = 1_772_366_400_000;

/// The file of a student who gives these answers to the lesson's steps, in turn.
pub fn hand_in((file, lesson): (&str, &str), name: &str, sitting: u64, answers: &[&str]) -> Vec<u8> {
    let actions = answers.iter().map(|&answer| Action::Answer { answer: answer.to_owned() });
    hand_in_of((file, lesson), name, sitting, actions.enumerate())
}

pub fn hand_in_of(
    (file, lesson): (&str, &str),
    name: &str,
    sitting: u64,
    by_step: impl IntoIterator<Item = (usize, Action)>,
) -> Vec<u8> {
    let course = Arc::new(Bundle::of_lesson(file, lesson.into()).load().course);
    let assignment = Assignment::new(course.clone(), Who::Student(name.to_owned()), Arc::new(Solutions::new(10_000)));
    let student = Student::new(name).unwrap();
    let mut session =
        Session::new(student.clone(), assignment, Vec::new(), None, sitting, NOON + 1000 * sitting as i64);
    for (step, action) in by_step {
        session.go(course.steps().nth(step).unwrap());
        session.log(action);
    }
    HandIn::new(&student, &course, session.events()).to_json().into_bytes()
}

pub struct Teacher {
    pub workbench: Workbench,
    pub files: Vec<(&'static str, Vec<u8>)>,
    pub workbook: Vec<u8>,
    pub due: &'static str,
    pub decisions: Vec<Value>,
    pub facts: Vec<Value>,
}

impl Teacher {
    pub fn new((file, lesson): (&str, &str), files: Vec<(&'static str, Vec<u8>)>) -> Self {
        let mut workbench = workbench();
        open(&mut workbench, &[(file, lesson.as_bytes())]).unwrap();
        Self { workbench, files, workbook: Vec::new(), due: "", decisions: Vec::new(), facts: Vec::new() }
    }

    pub fn ask(&mut self, request: Value) -> Value {
        ask(&mut self.workbench, request, &[]).unwrap()
    }

    pub fn use_list(&mut self, list: &str, names: &[&str]) -> Result<Value, String> {
        ask(&mut self.workbench, json!({"classList": {"file": "7b.csv", "names": names}}), list.as_bytes())
    }

    pub fn lay_out(&mut self) {
        for (path, bytes) in &self.files {
            ask(&mut self.workbench, json!({"put": path}), bytes).unwrap();
        }
    }

    pub fn grade(&mut self) -> Value {
        self.lay_out();
        let workbook = (!self.workbook.is_empty()).then_some("marks.xlsx");
        let order = json!({"due": self.due, "now": 2 * NOON, "decisions": self.decisions, "workbook": workbook, "isWorkbookSpare": false});
        let claimed = ask(&mut self.workbench, json!({"grade": order}), &self.workbook).unwrap();
        self.store(json!({"recall": self.facts}));
        claimed
    }

    pub fn store(&mut self, request: Value) {
        let facts = self.ask(request);
        self.facts.extend(facts.as_array().unwrap().iter().cloned());
    }

    /// Into the field of the open answer with this index.
    pub fn type_in(&mut self, field: &str, index: usize, text: &str) {
        let page = self.see("answers");
        let input = page.split(&format!("data-field=\"{field}\" data-subject=\"")).nth(index + 1).unwrap();
        let key = input.split('"').next().unwrap();
        self.facts.push(json!([field, key, text]));
        self.store(json!({"type": {"field": field, "key": key, "text": text}}));
    }

    /// The summary and then the part, as HTML.
    pub fn see(&mut self, part: &str) -> String {
        let results = self.ask(json!({"results": {"part": part, "question": 0, "column": ""}}));
        format!("{}{}", results["summary"].as_str().unwrap(), results["body"].as_str().unwrap())
    }

    /// Uses the first control that decides this kind of thing: a button, or a picker's option with this label.
    pub fn decide(&mut self, kind: &str, label: &str) {
        self.decide_nth(kind, 0, label);
    }

    pub fn decide_nth(&mut self, kind: &str, index: usize, label: &str) {
        let page = self.see("doubts");
        let control = page.split(&format!("data-decides=\"{kind}\" data-subject=\"")).nth(index + 1).expect(&page);
        let before = control.split_once(&format!(">{label}<")).expect(&page).0;
        let quoted = |text: &str| text.split('"').next().unwrap().to_owned();
        let subject = quoted(control);
        self.decisions.retain(|fact| fact[1] != subject);
        self.decisions.push(json!([kind, subject, quoted(before.rsplit_once("value=\"").unwrap().1)]));
        self.grade();
    }

    /// The file, and what is said of it.
    pub fn download(&mut self, what: &str, column: &str) -> (Vec<u8>, String) {
        let made = self.ask(json!({"download": {"what": what, "column": column}}));
        (self.workbench.take_output(), made["notices"].to_string())
    }

    /// Each paper's name and points, with a `?` for each answer that is waiting.
    pub fn points(&self) -> Vec<String> {
        let book = &self.workbench.marking.as_ref().unwrap().book;
        let line = |paper| {
            let total = book.total(paper);
            let points = crate::base::text::Text::from(total.points).say(Default::default());
            format!("{} {points}{}", paper.name, "?".repeat(total.waiting))
        };
        book.papers.iter().map(line).collect()
    }
}
