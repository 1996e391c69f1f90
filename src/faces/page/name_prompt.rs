//! The greeting on the page: its inputs, and the names that the browser knows.

use super::device::Device;
use super::protocol::{Input, Screen};
use super::storage::StudentStorage;
use crate::base::text::Text;
use crate::faces::page::markup;
use crate::student::play::{Greeting, HASTE, Intent, Manner, Millis};
use crate::student::progress::Student;

pub(super) struct NamePrompt {
    greeting: Greeting,
    /// What its field holds.
    typed: String,
    /// When it last asked something new.
    asked: Millis,
    /// Why a live class has sent the last student back here.
    refusal: Option<Text>,
}

impl NamePrompt {
    pub fn new(device: &Device, refusal: Option<Text>) -> Self {
        let greeting = Greeting::new(device.storage.students(), device.class.clone(), Manner::Pointing);
        Self { greeting, typed: String::new(), asked: Millis::MIN, refusal }
    }

    /// The student, once it is clear who they are.
    pub fn handle(&mut self, input: Input, device: &mut Device) -> Option<Student> {
        let greeting = &mut self.greeting;
        match input {
            Input::Accept | Input::Key(_) if device.now < self.asked.saturating_add(HASTE) => None,
            Input::Key(key) => greeting.answer(&Intent::Key(key)),
            Input::Confirm => greeting.answer(&Intent::Confirm),
            Input::Accept | Input::Cancel if greeting.confirm().is_some() => {
                device.effects.arrived = true;
                greeting.answer(&Intent::Cancel)
            }
            Input::Type(text) => {
                self.typed = text;
                self.asked = Millis::MIN;
                greeting.edited();
                None
            }
            Input::Name(name) => greeting.submit(&name),
            Input::SignIn(name) => Student::new(&name).ok(),
            Input::Accept => {
                self.asked = device.now;
                greeting.submit(&self.typed)
            }
            Input::Forget(name) => {
                StudentStorage::new(&greeting.remove(&name)?, 0).remove_if_unused(&mut device.storage);
                None
            }
            _ => None,
        }
    }

    pub fn screen(&self, device: &Device) -> Screen {
        let (greeting, assignment) = (&self.greeting, device.sample());
        let warnings: Vec<Text> = self.refusal.iter().cloned().chain(device.warnings()).collect();
        Screen {
            html: markup::greeting(greeting, &self.typed, &assignment, &warnings, device.lang).into_string(),
            epoch: format!("{} {} {}", greeting.confirm().is_some(), greeting.is_doubtful(), greeting.known.len()),
            ..Screen::default()
        }
    }
}
