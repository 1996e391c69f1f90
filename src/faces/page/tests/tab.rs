//! An engine with a stand-in for its shell.

use std::collections::BTreeMap;

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use super::crib::{NAME, Step};
use crate::base::limits;
use crate::faces::export::PageData;
use crate::faces::page::protocol::{Reply, Request, Start};
use crate::faces::page::scorm::{Launch, Report};
use crate::faces::page::{Engine, Stage};
use crate::lessons::lesson::{Bundle, Origin};
use crate::student::progress::{Event, Grade, Record};

pub(in crate::faces::page) const JUGS: &str = "jugs: {capacities: [8, 5, 3], goal: [4, 4, 0]}";
pub(in crate::faces::page) const SEVEN_POURS: &str = "12233123122331";
pub(in crate::faces::page) const EIGHT_POURS: &str = "1332133221321332";
const DAY: i64 = 86_400_000;

pub(in crate::faces::page) struct Tab {
    pub engine: Engine,
    pub stored: BTreeMap<String, String>,
    pub reply: Reply,
    now: i64,
}

/// Each step is the inside of a YAML flow map.
pub(in crate::faces::page) fn lesson(steps: &[&str]) -> Bundle {
    let steps: String = steps.iter().map(|step| format!("  - {{{step}}}\n")).collect();
    let bundle = Bundle::of_lesson("lesson.yaml", format!("id: lesson\ntitle: Lesson\nsteps:\n{steps}").into_bytes());
    assert!(!bundle.load().has_errors(), "{steps}");
    bundle
}

/// Each `day` has a sitting of its own.
pub(in crate::faces::page) fn start(editions: &[Bundle], day: i64) -> Start {
    let origin = if editions.len() > 1 { Origin::BuiltIn } else { Origin::Author };
    start_with(PageData { editions: editions.to_vec(), origin, ..PageData::default() }, day)
}

pub(in crate::faces::page) fn start_with(page_data: PageData, day: i64) -> Start {
    let page_data = PageData { max_positions: limits::POSITIONS, ..page_data };
    Start {
        course: STANDARD.encode(page_data.pack()),
        sitting: crate::puzzles::any_puzzle::digest(&day.to_string()),
        now: (20_000 + day) * DAY,
        stored: Some(BTreeMap::new()),
        ..Start::default()
    }
}

impl Tab {
    pub fn open(start: Start) -> Self {
        let (stored, now) = (start.stored.clone().unwrap_or_default(), start.now);
        let mut engine = Engine::start(start).unwrap();
        let mut tab = Self { reply: engine.reply(), engine, stored, now };
        tab.go_on();
        tab
    }

    pub fn signed_in(start: Start) -> Self {
        let mut tab = Self::open(start);
        tab.send("name", NAME);
        tab
    }

    pub fn in_platform(start: Start, suspended: &str) -> Self {
        Self::launched(start, Launch { suspended: suspended.to_owned(), ..Launch::default() })
    }

    pub fn launched(start: Start, launch: Launch) -> Self {
        let name = if launch.name.is_empty() { NAME.to_owned() } else { launch.name.clone() };
        Self::open(Start { platform: Some(Launch { name, ..launch }), ..start })
    }

    /// One request, and nothing of what it asks for.
    pub fn ask(&mut self, input: Value) {
        self.now += 1_234;
        self.engine.handle(Request { now: self.now, input: serde_json::from_value(input).unwrap() });
        self.reply = self.engine.reply();
    }

    pub fn touch(&mut self, input: Value) {
        self.ask(input);
        self.go_on();
    }

    pub fn send(&mut self, action: &str, what: &str) {
        self.touch(json!({"do": action, "what": what}));
    }

    /// Says yes to whatever is asked.
    pub fn press(&mut self, keys: &str) {
        for key in keys.chars() {
            self.send("key", &key.to_string());
            self.agree();
        }
    }

    fn agree(&mut self) {
        if self.shows("alertdialog") {
            self.touch(json!({"do": "confirm"}));
        }
    }

    pub fn answer(&mut self, text: &str) {
        self.send("type", text);
        self.send("command", "answer");
    }

    pub fn finish(&mut self, step: &Step) {
        self.send("open", &step.path);
        for touch in &step.touches {
            self.touch(touch.clone());
            self.agree();
        }
    }

    fn go_on(&mut self) {
        self.stored.extend(self.reply.effects.store.clone());
        self.stored.retain(|_, value| !value.is_empty());
        let (search, wake) = (self.reply.effects.search.clone(), self.reply.effects.wake_in);
        if let Some(name) = search {
            self.send("solved", &name);
        }
        if wake.is_some() {
            self.touch(json!({"do": "wake"}));
        }
    }

    pub fn shows(&self, html: &str) -> bool {
        self.reply.screen.html.contains(html)
    }

    pub fn report(&mut self) -> Report {
        self.touch(json!({"do": "report"}));
        self.reply.effects.report.take().unwrap()
    }

    pub fn suspended(&mut self) -> String {
        self.report().suspended.unwrap()
    }

    fn play(&self) -> &crate::student::play::Play {
        let Stage::Playing(sitting) = &self.engine.stage else { panic!("nobody has sat down") };
        &sitting.play
    }

    pub fn record(&self) -> &Record {
        self.play().record()
    }

    pub fn events(&self) -> &[Event] {
        self.play().session().events()
    }

    /// Of every task, in order.
    pub fn grades(&self) -> Vec<Grade> {
        let assignment = &self.record().assignment;
        for variant in assignment.course.steps().filter_map(|at| assignment.variant(at)) {
            assignment.solutions.solve(variant).unwrap();
        }
        (0..assignment.course.lessons.len()).flat_map(|lesson| self.record().grades(lesson)).collect()
    }

    pub fn line(&self) -> Vec<String> {
        self.play().session().attempt().unwrap().line().iter().map(|ply| ply.text.clone()).collect()
    }
}
