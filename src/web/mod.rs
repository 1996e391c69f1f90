//! The page as a face. It runs in a worker, takes what the shell sends, and answers with HTML and things to do.
//!
//! It has no clock, no chance and no I/O of its own, so two engines that are given the same stay alike.

#[cfg(target_family = "wasm")]
mod bindings;
mod device;
mod protocol;
mod scorm;
mod searches;
mod shelf;
mod sitting;
#[cfg(test)]
mod tests;

use crate::course::Student;
use crate::html::page;
use crate::play::Greeting;
use crate::text::Lang;
use device::Device;
use protocol::{Input, Reply, Request, Screen, Start};
use sitting::Sitting;

pub(crate) struct Engine {
    device: Device,
    stage: Stage,
    /// The step to open, until somebody sits down.
    address: String,
}

enum Stage {
    /// With what its field holds.
    Greeting(Greeting, String),
    Playing(Box<Sitting>),
}

impl Engine {
    /// `None` if the page was damaged on its way.
    pub fn start(start: Start) -> Option<Self> {
        let address = start.address.clone();
        let device = Device::new(start)?;
        let stage = Stage::Greeting(Greeting::new(device.shelf.students()), String::new());
        let mut engine = Self { device, stage, address };
        if let Some(student) = engine.device.launch.as_ref().and_then(scorm::Launch::student) {
            engine.sit_down(student);
        }
        engine.device.deeds.arrived = true;
        Some(engine)
    }

    pub fn handle(&mut self, Request { now, input }: Request) {
        let device = &mut self.device;
        device.now = now;
        match &input {
            Input::Narrow(is_narrow) => device.is_narrow = *is_narrow,
            Input::Saves(saves) => device.saves = *saves,
            Input::Commits(commits) => device.commits = *commits,
            Input::Stored(entries) => device.shelf.extend(entries.clone()),
            Input::Solved(name) => device.searches.finish(name),
            Input::Unsolved(name) => device.searches.give_up(name),
            Input::Progress(positions) => device.searches.show_progress(*positions),
            Input::Open(address) if matches!(self.stage, Stage::Greeting(..)) => self.address = address.clone(),
            Input::Language(code) => return self.change_language(code),
            _ => {}
        }
        match &mut self.stage {
            Stage::Greeting(greeting, typed) => {
                if let Some(student) = greet(greeting, typed, input) {
                    self.sit_down(student);
                }
            }
            Stage::Playing(sitting) => {
                sitting.handle(input, device);
                if sitting.has_left {
                    self.stage = Stage::Greeting(Greeting::new(device.shelf.students()), String::new());
                    device.deeds.arrived = true;
                }
            }
        }
    }

    /// The screen, and all that there is to do since the last reply.
    pub fn reply(&mut self) -> Reply {
        let device = &mut self.device;
        let screen = match &mut self.stage {
            Stage::Playing(sitting) => sitting.screen(device),
            Stage::Greeting(greeting, typed) => {
                let (desk, known) = (device.any_desk(), device.shelf.students());
                Screen {
                    html: page::greeting(greeting, typed, &known, &desk, &device.warnings(), device.lang).into_string(),
                    title: desk.course.title.clone(),
                    lang: device.lang.code(),
                    address: self.address.clone(),
                    ..Screen::default()
                }
            }
        };
        Reply { screen, deeds: device.take_deeds() }
    }

    /// In place of a reply, where another engine has given it.
    pub fn skip(&mut self) {
        self.device.take_deeds();
        if let Stage::Playing(sitting) = &mut self.stage {
            sitting.told.clear();
        }
    }

    /// Runs the long search that a reply has named, and holds back what it finds.
    pub fn search(&mut self, name: &str, watcher: fn(u64)) {
        self.device.searches.run(name, watcher);
    }

    fn sit_down(&mut self, student: Student) {
        let address = std::mem::take(&mut self.address);
        self.stage = Stage::Playing(Box::new(Sitting::open(student, Vec::new(), &address, &mut self.device)));
    }

    fn change_language(&mut self, code: &str) {
        let Some(lang) = Lang::parse(code) else { return };
        self.device.lang = lang;
        self.device.shelf.keep_lang(lang);
        if let Stage::Playing(sitting) = &mut self.stage {
            sitting.reopen(&mut self.device);
        }
    }
}

fn greet(greeting: &mut Greeting, typed: &mut String, input: Input) -> Option<Student> {
    match input {
        Input::Type(text) => {
            *typed = text;
            greeting.edited();
            None
        }
        Input::Name(name) => greeting.submit(&name),
        Input::Accept => greeting.submit(typed),
        _ => None,
    }
}
