//! A live class: the real server on loopback, with devices that speak its protocol and with the real `join`.
#![cfg(unix)]

mod access;
mod classes;
mod durability;
mod joining;
mod marks;

use std::io::{BufRead, BufReader};
use std::process::{Child, Command};

use base64::Engine;
use serde_json::{Value, json};

use crate::support::Machine;

const PRACTICE: &str = "id: practice
title: Practice
steps:
  - {id: four, title: Four litres, jugs: {capacities: [4, 3, 1], goal: [2, 2, 0]}}
  - {id: tokens, title: Tokens, tokens: {red: 2, blue: 2}}
  - {id: sum, title: A sum, text: 2 and 2?, question: {answer: 4}}
  - {id: why, title: Why, text: Why?, points: 3, question: {open: yes}}
";
const QUIZ: &str = "id: quiz
title: Quiz
test: yes
steps:
  - {id: animal, title: Animal, text: Who digs?, hints: [Burrow], question: {answer: aardvark, explain: Termites}}
";
const FOUR_LITRES: &str = "1-2 2-3 3-1\n";
const LIST: &str = "Name,Grade\nAnn Lee,\nBo Fox,\nCy Orr,\n";

fn school() -> Machine {
    let machine = Machine::new();
    for (name, text) in [("practice.yaml", PRACTICE), ("quiz.yaml", QUIZ), ("7b.csv", LIST)] {
        machine.write(name, text);
    }
    machine
}

/// The hand-in of a student who types these lines at a computer of their own.
fn work(lesson: &str, student: &str, lines: &str) -> String {
    let machine = school();
    machine.type_into(&[lesson, "--student", student], lines).exits(0);
    machine.run(&["hand-in", lesson, "--student", student, "--out", "work.json"]).exits(0);
    machine.read("work.json")
}

fn upload(name: &str, text: &str) -> Value {
    json!({"name": name, "bytes": base64::engine::general_purpose::STANDARD.encode(text)})
}

/// A student's results as `grade` gives them, with the points.
fn results(machine: &Machine, args: &[&str]) -> Vec<String> {
    let report = machine.run(&[&["grade", "--json"], args].concat()).exits(0).json();
    assert_eq!(report["rejected"], json!([]));
    let line = |student: &Value| {
        let steps = student["steps"].as_array().unwrap().iter().map(|step| step["result"].as_str().unwrap());
        format!(
            "{}: {} = {}",
            student["name"].as_str().unwrap(),
            steps.collect::<Vec<_>>().join(" "),
            student["points"]
        )
    };
    report["students"].as_array().unwrap().iter().map(line).collect()
}

pub struct Served {
    pub child: Child,
    pub students: String,
    teacher: String,
    base: String,
    code: String,
}

struct Response {
    status: u16,
    headers: ureq::http::HeaderMap,
    body: Vec<u8>,
}

impl Response {
    fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    fn json(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text());
        serde_json::from_slice(&self.body).unwrap()
    }
}

impl Served {
    fn start(machine: &Machine, args: &[&str]) -> Self {
        Self::of(machine.command(&[&["serve", "--json", "--listen", "127.0.0.1:0"], args].concat()))
    }

    pub fn of(mut command: Command) -> Self {
        let (mut child, mut line) = (command.spawn().unwrap(), String::new());
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let Ok(addresses) = serde_json::from_str::<Value>(&line) else { panic!("{:?}", child.wait_with_output()) };
        let [students, teacher] = ["students", "teacher"].map(|key| addresses[key].as_str().unwrap().to_owned());
        let (base, code) = (teacher.split("/teacher").next().unwrap(), students.rsplit('/').next().unwrap());
        Self { child, base: base.to_owned(), code: code.to_owned(), students, teacher }
    }

    fn secret(&self) -> &str {
        self.teacher.split("key=").nth(1).unwrap()
    }

    /// With a body it is a POST.
    fn request(&self, path: &str, headers: &[(&str, &str)], body: Option<&str>) -> Response {
        let config = ureq::Agent::config_builder().proxy(None).max_redirects(0).http_status_as_error(false);
        let mut request = ureq::http::Request::builder().method(if body.is_some() { "POST" } else { "GET" });
        for (name, value) in headers {
            request = request.header(*name, *value);
        }
        let request = request.uri(format!("{}{path}", self.base)).body(body.unwrap_or_default()).unwrap();
        let (head, mut body) = config.build().new_agent().run(request).unwrap().into_parts();
        Response { status: head.status.as_u16(), headers: head.headers, body: body.read_to_vec().unwrap() }
    }

    fn get(&self, path: &str) -> Response {
        self.request(path, &[], None)
    }

    /// As the teacher's page does.
    fn ask(&self, ask: Value) -> Value {
        let (body, secret) = (json!({"languages": ["en"], "ask": ask}), format!("Bearer {}", self.secret()));
        self.request("/teacher-call", &[("authorization", &secret)], Some(&body.to_string())).json()
    }

    fn order(&self, order: Value) {
        assert_eq!(self.ask(json!({"order": order})), json!({"answer": {"order": null}}));
    }

    /// The HTML of a view, whose look has these `parts`.
    fn look(&self, parts: Value) -> String {
        let mut look = json!({"view": "class", "lesson": "", "step": "", "dialog": null, "slide": "code", "first": null,
            "second": null, "moves": 0, "hasNames": false});
        look.as_object_mut().unwrap().extend(parts.as_object().unwrap().clone());
        self.ask(json!({"look": {"look": look, "seen": null}}))["answer"]["look"]["parts"][0]
            .as_str()
            .unwrap()
            .to_owned()
    }

    fn call_of(&self, name: &str, device: &str) -> Value {
        json!({"version": 1, "token": format!("{device:0>32}"), "link": 1, "name": name, "code": self.code,
            "is_seated": false, "work": null, "cursor": null, "obeyed": 0, "is_leaving": false})
    }

    /// The outcome of a device's call, with these `changes` to the usual one.
    fn call(&self, name: &str, device: &str, changes: Value) -> Value {
        let mut call = self.call_of(name, device);
        call.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        loop {
            match self.request("/call", &[], Some(&call.to_string())) {
                Response { status: 429, .. } => std::thread::sleep(std::time::Duration::from_millis(100)),
                response => return response.json()["outcome"].take(),
            }
        }
    }

    /// Takes the seat on a device of the student's own, and sends a hand-in's events.
    fn send(&self, name: &str, work: &str) -> Value {
        self.call(name, name, json!({"work": work}))["seated"].take()
    }
}

/// As `kill -9` does.
impl Drop for Served {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[track_caller]
fn holds(text: &str, present: &[&str], absent: &[&str]) {
    for words in present {
        assert!(text.contains(words), "no {words:?} in {text}");
    }
    for words in absent {
        assert!(!text.contains(words), "{words:?} in {text}");
    }
}
