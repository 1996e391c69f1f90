//! The page as a face. It runs in a worker, takes what the shell sends, and answers with HTML and things to do.
//!
//! It has no clock, no chance and no I/O of its own, so two engines that are given the same stay alike.

mod attempt;
#[cfg(target_family = "wasm")]
mod bindings;
mod class;
mod device;
mod driver;
mod markup;
mod name_prompt;
mod protocol;
pub(crate) mod scorm;
mod searches;
mod storage;
#[cfg(test)]
mod tests;

use crate::base::text::Lang;
use crate::base::text::Text;
use crate::faces::link::Standing;
use crate::student::progress::Student;
use attempt::Opened;
use class::LiveClass;
use device::Device;
use driver::PageDriver;
use name_prompt::NamePrompt;
use protocol::{Input, Reply, Request, Screen, Start};
use scorm::Attempt;
use storage::StudentStorage;

pub(crate) struct Engine {
    device: Device,
    stage: Stage,
    /// The step to open, until somebody sits down.
    address: String,
    /// The language that was chosen before anybody sat down, which is then theirs.
    chosen_lang: Option<Lang>,
}

enum Stage {
    Greeting(Box<NamePrompt>),
    /// Whether to go on with this attempt.
    Asking(Student, Attempt),
    /// A live class has yet to give the student their seat.
    Joining,
    Playing(Box<PageDriver>),
}

impl Engine {
    /// `None` if the page was damaged on its way.
    pub fn start(start: Start) -> Option<Self> {
        let address = start.address.clone();
        let device = Device::new(start)?;
        let stage = Stage::Greeting(Box::new(NamePrompt::new(&device, None)));
        let mut engine = Self { device, stage, address, chosen_lang: None };
        if let Some(launch) = engine.device.launch.clone()
            && let Some(student) = launch.student()
        {
            engine.enter(student);
        }
        engine.device.effects.arrived = true;
        Some(engine)
    }

    pub fn handle(&mut self, Request { now, input }: Request) {
        let device = &mut self.device;
        device.now = now;
        match &input {
            Input::Narrow(is_narrow) => device.is_narrow = *is_narrow,
            Input::Saves(saves) => device.saves = *saves,
            Input::Commits(commits) => device.commits = *commits,
            Input::Stored(entries) => device.storage.extend(entries.clone()),
            Input::Solved(name) => device.searches.finish(name),
            Input::Unsolved(name) => device.searches.give_up(name),
            Input::Progress(positions) => device.searches.show_progress(*positions),
            Input::Open(address) if matches!(self.stage, Stage::Greeting(..)) => self.address = address.clone(),
            Input::Language(code) => return self.change_language(code),
            Input::Heard(answer) => return self.hear(answer),
            _ => {}
        }
        match &mut self.stage {
            Stage::Greeting(prompt) => {
                if let Some(student) = prompt.handle(input, device) {
                    self.enter(student);
                }
            }
            Stage::Asking(student, last) => {
                if let Input::Attempt(which) = input {
                    let (student, attempt) =
                        (student.clone(), if which == "same" { *last } else { attempt::new_attempt(device) });
                    self.sit_down(student, attempt);
                }
            }
            Stage::Joining if matches!(input, Input::Cancel) => self.greet(None),
            Stage::Joining => {}
            Stage::Playing(driver) => {
                driver.handle(input, device);
                if driver.has_left {
                    self.greet(None);
                }
            }
        }
    }

    /// The screen, and all that there is to do since the last reply.
    pub fn reply(&mut self) -> Reply {
        let device = &mut self.device;
        let before_course = |screen: Screen, device: &Device| Screen {
            title: device.sample().course.title.clone(),
            lang: device.lang.code(),
            address: self.address.clone(),
            ..screen
        };
        let screen = match &mut self.stage {
            Stage::Playing(driver) => driver.screen(device),
            Stage::Greeting(prompt) => before_course(prompt.screen(device), device),
            Stage::Joining => {
                let status = device.link().map(|link| link.status());
                let html = markup::joining(status, &device.sample(), device.lang).into_string();
                before_course(Screen { html, epoch: "joining".to_owned(), ..Screen::default() }, device)
            }
            Stage::Asking(..) => {
                let html = markup::which_attempt(&device.any_assignment(), device.lang).into_string();
                before_course(Screen { html, ..Screen::default() }, device)
            }
        };
        Reply { screen, effects: device.take_effects() }
    }

    /// Reads the course while the student types their name.
    pub fn prepare(&self) {
        self.device.any_assignment();
    }

    /// In place of a reply, where another engine has given it.
    pub fn skip(&mut self) {
        self.device.take_effects();
        if let Stage::Playing(driver) = &mut self.stage {
            driver.told.clear();
        }
    }

    /// Runs the long search that a reply has named, and holds back what it finds.
    pub fn search(&mut self, name: &str, watcher: fn(u64)) {
        self.device.searches.run(name, watcher);
    }

    /// Makes way for the next student.
    fn greet(&mut self, refusal: Option<Text>) {
        let device = &mut self.device;
        device.live.iter_mut().for_each(LiveClass::leave);
        self.stage = Stage::Greeting(Box::new(NamePrompt::new(device, refusal)));
        device.lang = self.chosen_lang.unwrap_or(device.usual_lang);
        device.effects.arrived = true;
    }

    fn hear(&mut self, answer: &str) {
        let device = &mut self.device;
        let fresh = device.live.as_mut().map_or(Vec::new(), |class| class.hear(answer));
        let Some(link) = device.link() else { return };
        let (student, standing, is_offline) = (link.student.clone(), link.standing, link.is_offline());
        match (&mut self.stage, standing) {
            (_, Standing::Refused(refusal)) => self.greet(Some(refusal.reason())),
            (Stage::Playing(driver), _) => driver.take_from_class(fresh, device),
            (_, Standing::Seated) => self.sit_down(student, 0),
            // Whoever has worked here before can play on without the server.
            _ if is_offline && StudentStorage::new(&student, 0).has_work(&device.storage) => self.sit_down(student, 0),
            _ => {}
        }
    }

    fn enter(&mut self, student: Student) {
        if self.device.live.is_some() {
            let id = self.device.new_sitting();
            self.device.live.iter_mut().for_each(|class| class.join(student.clone(), id));
            return self.stage = Stage::Joining;
        }
        let Some(launch) = self.device.launch.clone() else { return self.sit_down(student, 0) };
        match attempt::which(&launch, &student, &mut self.device) {
            Opened::Known(attempt) => self.sit_down(student, attempt),
            Opened::EitherNewOr(last) => self.stage = Stage::Asking(student, last),
        }
    }

    fn sit_down(&mut self, student: Student, attempt: Attempt) {
        let (address, device) = (std::mem::take(&mut self.address), &mut self.device);
        let own_storage = storage_of(&student, attempt, device);
        let lang = self.chosen_lang.take().or_else(|| own_storage.lang(&device.storage));
        own_storage.keep_lang(&mut device.storage, lang);
        device.lang = lang.unwrap_or(device.usual_lang);
        self.stage = Stage::Playing(Box::new(PageDriver::open(student, attempt, Vec::new(), &address, device)));
    }

    fn change_language(&mut self, code: &str) {
        let Some(lang) = Lang::parse(code) else { return };
        self.device.lang = lang;
        match &mut self.stage {
            Stage::Playing(driver) => driver.reopen(&mut self.device),
            _ => self.chosen_lang = Some(lang),
        }
    }
}

/// For a new sitting.
fn storage_of(student: &Student, attempt: Attempt, device: &mut Device) -> StudentStorage {
    let sitting = device.new_sitting();
    match &device.launch {
        Some(launch) => StudentStorage::on_platform(student, &launch.id, attempt, sitting),
        None => StudentStorage::new(student, sitting),
    }
}
