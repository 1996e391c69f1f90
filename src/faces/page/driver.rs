//! One student at the page: their inputs as intents, and the effects as things for the shell to do.

use std::collections::HashSet;

use super::device::Device;
use super::protocol::{Download, Input, Screen, Urgency};
use super::scorm::{Attempt, Lack, Platform};
use super::storage::StudentStorage;
use crate::base::text::{Text, t};
use crate::faces::page::markup::{Page, Panel, command_named};
use crate::puzzles::board::Spot;
use crate::student::play::{Classroom, Delivery, Effect, Intent, Note, Play, Setup, Way};
use crate::student::progress::hand_in::HandIn;
use crate::student::progress::{Action, Event, EventId, Record, Session, Student, events_of, merge};

pub(super) struct PageDriver {
    pub play: Play,
    own_storage: StudentStorage,
    attempt: Attempt,
    platform: Option<Platform>,
    panel: Option<Panel>,
    /// The file just handed in, until the student goes on.
    handed_in: Option<(String, String)>,
    /// What the live region has yet to say.
    pub told: Vec<Note>,
    /// The messages on show, which it need not say again.
    shown: Vec<Note>,
    pub has_left: bool,
    /// What play was last told of the live class.
    classroom: Option<Classroom>,
}

impl PageDriver {
    /// With `events` besides those that the browser and the platform keep.
    pub fn open(
        student: Student,
        attempt: Attempt,
        mut events: Vec<Event>,
        address: &str,
        device: &mut Device,
    ) -> Self {
        let who = device.link().and_then(|link| link.who()).unwrap_or_else(|| device.who(&student));
        let mut own_storage = super::storage_of(&student, attempt, device);
        let (stored, is_whole) = own_storage.read(device.storage.entries());
        events.extend(stored);
        if let Some(link) = device.link() {
            let known: HashSet<EventId> = events.iter().map(|event| event.id).collect();
            let from_elsewhere = Vec::from_iter(link.events().iter().filter(|it| !known.contains(&it.id)).cloned());
            link.keep(&merge(events.clone()));
            own_storage.append(&mut device.storage, &from_elsewhere);
            events.extend(from_elsewhere);
        }
        let (mut platform, course) = (None, device.any_assignment().course);
        if let Some(launch) = &device.launch {
            events = merge(events);
            // The platform's copy names no variants, so it is read as that of the ones which this browser has seen.
            let who = Record::replay(device.assignment(&who), &events).assignment.who;
            let (opened, kept) = Platform::open(launch, attempt, device.assignments(&who), &student, &events);
            if !launch.is_practice() {
                let is_saved = !launch.suspended.trim().is_empty();
                own_storage.keep_attempt(&mut device.storage, &course, attempt, is_saved);
            }
            events.extend(kept);
            platform = Some(opened);
            device.effects.report_due = Some(Urgency::Now);
        } else {
            own_storage.sign(&mut device.storage, device.now);
        }
        let assignment = device.assignment(&who);
        let step = if address.is_empty() { None } else { assignment.course.select(address).ok() };
        let step = step.and_then(|steps| steps.first().copied());
        let session = Session::new(student, assignment, merge(events), step, own_storage.sitting, device.now);
        let (lang, quiet, keeps_score) = (device.lang, device.storage.is_quiet(), platform.is_some());
        let (is_practice, classroom) = (device.is_practice(), device.link().map(|link| link.classroom()));
        let setup = Setup { lang, quiet, keeps_score, is_practice, class: classroom.clone(), ..Setup::default() };
        let (play, effects) = Play::start(session, setup, device.now);
        let (told, shown) = (Vec::new(), Vec::new());
        let mut opened = Self {
            play,
            own_storage,
            attempt,
            platform,
            panel: None,
            handed_in: None,
            told,
            shown,
            has_left: false,
            classroom,
        };
        opened.carry_out(effects, device);
        if !is_whole {
            opened.send(Intent::Notice(t!("page-unreadable-work")), device);
        }
        device.effects.arrived = true;
        opened
    }

    /// The same student on the same step, in the device's new language.
    pub fn reopen(&mut self, device: &mut Device) {
        self.send(Intent::Pause, device);
        self.own_storage.keep_lang(&mut device.storage, Some(device.lang));
        let student = self.play.session().student.clone();
        *self = Self::open(student, self.attempt, self.real_events(device), &self.address(), device);
    }

    /// All but those of practice.
    fn real_events(&self, device: &Device) -> Vec<Event> {
        let is_real = |event: &&Event| !device.is_practice() || event.id.sitting != self.own_storage.sitting;
        self.play.session().events().iter().filter(is_real).cloned().collect()
    }

    pub fn handle(&mut self, input: Input, device: &mut Device) {
        match input {
            Input::Pause => self.send(Intent::Pause, device),
            Input::Wake => self.send(Intent::Wake, device),
            Input::Solved(_) => self.take_solution(device),
            Input::Unsolved(_) => {
                self.send(Intent::Notice(t!("page-no-memory")), device);
                self.take_solution(device);
            }
            Input::Stored(entries) => {
                let events = self.unknown(self.own_storage.read(&entries).0);
                self.merge(events, device);
            }
            Input::Report => self.report(device),
            Input::Commits(true) => {
                self.own_storage.keep_attempt(&mut device.storage, self.play.course(), self.attempt, true)
            }
            Input::Copied(true) => self.send(Intent::Reply(Note::good(t!("page-copied"))), device),
            Input::Copied(false) => self.send(Intent::Reply(Note::warning(t!("page-not-copied"))), device),
            Input::Panel(name) if name == "more" => self.panel = Some(Panel::More),
            Input::Panel(_) => self.panel = self.handed_in.clone().map(|(file, text)| Panel::HandIn(file, text)),
            Input::Cancel if self.panel.is_some() => self.panel = None,
            Input::Import(file) => {
                (self.panel, self.handed_in) = (None, None);
                let note = self.import(&file, device).map_or_else(Note::warning, Note::good);
                self.told.push(note.clone());
                self.send(Intent::Reply(note), device);
            }
            students_own => {
                let Some(intent) = self.intent(students_own) else { return };
                (self.panel, self.handed_in) = (None, None);
                // The same refusal twice is said twice.
                let last_reply = self.play.view().reply;
                self.shown.retain(|note| !last_reply.contains(note));
                self.send(intent, device);
            }
        }
    }

    /// Follows an answer from the live class, which may have brought work from the student's other device.
    pub fn take_from_class(&mut self, events: Vec<Event>, device: &mut Device) {
        let events = self.unknown(events);
        self.own_storage.append(&mut device.storage, &events);
        self.merge(events, device);
        self.follow_class(device);
    }

    fn follow_class(&mut self, device: &mut Device) {
        let Some(classroom) = device.link().map(|link| link.classroom()) else { return };
        if self.classroom.replace(classroom.clone()).as_ref() != Some(&classroom) {
            self.panel.take_if(|_| classroom.directions.is_paused);
            self.send(Intent::Class(classroom), device);
        }
    }

    pub fn screen(&mut self, device: &Device) -> Screen {
        let (view, course) = (self.play.view(), self.play.course());
        let mut warnings = device.warnings();
        warnings.extend(self.platform.iter().flat_map(Platform::lacks).map(|lack| match lack {
            Lack::Unplaced => t!("page-platform-unplaced"),
            Lack::NoRoom => t!("page-platform-full"),
            Lack::Unreadable => t!("page-platform-unreadable"),
        }));
        let is_kept_elsewhere = match &view.header.delivery {
            Some(delivery) => !matches!(delivery, Delivery::Stuck(_)),
            None => self.platform.is_some() && (warnings.is_empty() || device.is_practice()),
        };
        let page = Page {
            view: &view,
            assignment: &self.play.record().assignment,
            lang: device.lang,
            is_narrow: device.is_narrow,
            warnings: &warnings,
            panel: self.panel.as_ref(),
            has_work_to_hand_in: !is_kept_elsewhere
                && self.own_storage.has_more_than_handed_in(&device.storage, course, &self.work_done()),
            has_just_handed_in: self.handed_in.is_some(),
            can_change_student: self.platform.is_none(),
        };
        let (mut speech, messages) = (std::mem::take(&mut self.told), page.messages());
        for note in &messages {
            if !self.shown.contains(note) && !speech.contains(note) {
                speech.push(note.clone());
            }
        }
        self.shown = messages;
        let step = course.step(view.header.at).title.as_ref();
        Screen {
            html: page.render().into_string(),
            speech: page.notes(&speech).into_string(),
            title: format!("{} – {}", step.unwrap_or(&view.header.lesson), course.title),
            lang: device.lang.code(),
            address: self.address(),
            epoch: format!("{:x} {} {}", self.own_storage.sitting, view.epoch, self.panel.is_some()),
        }
    }

    fn address(&self) -> String {
        self.play.course().path(self.play.session().at())
    }

    /// The events that a hand-in would have.
    fn work_done(&self) -> Vec<&Event> {
        let events = events_of(self.play.course(), self.play.session().events());
        events.filter(|event| event.action != Action::Visit).collect()
    }

    fn intent(&self, input: Input) -> Option<Intent> {
        Some(match input {
            Input::Command(name) => Intent::Do(command_named(&name)?),
            // An open field may lack the focus, as on a touch screen until it is tapped.
            Input::Key(key) => match self.play.open_field() {
                Some(typed) => Intent::Type(format!("{typed}{key}")),
                None => Intent::Key(key),
            },
            Input::Accept => Intent::Accept,
            Input::Confirm => Intent::Confirm,
            Input::Cancel => Intent::Cancel,
            Input::RubOut => Intent::RubOut,
            Input::Shift(from, to) => Intent::Shift(from, to),
            Input::Arrow(way) => Intent::Arrow(match way.as_str() {
                "left" => Way::Left,
                "right" => Way::Right,
                "up" => Way::Up,
                _ => Way::Down,
            }),
            Input::Jump(entries) => Intent::Jump(entries),
            Input::Point(spot) => Intent::Point(Spot::parse(&spot)?),
            Input::Choose(spot) => Intent::Choose(Spot::parse(&spot)?),
            Input::Lift(spot) => Intent::Lift(Spot::parse(&spot)?),
            Input::Drag(from, to) => Intent::Drag { from: Spot::parse(&from)?, to: Spot::parse(&to) },
            Input::Item(index) => Intent::Item(index.parse().ok()?),
            Input::Type(text) => Intent::Type(text),
            Input::Open(address) => Intent::Open(address),
            _ => return None,
        })
    }

    fn send(&mut self, intent: Intent, device: &mut Device) {
        let effects = self.play.handle(intent, device.now);
        self.carry_out(effects, device);
        device.storage.keep_quiet(self.play.is_quiet());
    }

    fn carry_out(&mut self, effects: Vec<Effect>, device: &mut Device) {
        for effect in effects {
            match effect {
                Effect::Save(events) => {
                    self.own_storage.append(&mut device.storage, &events);
                    device.link().into_iter().for_each(|link| link.keep(&events));
                    let is_small = |event: &Event| {
                        use Action::{Draft, Move, Reply, Undo, Visit};
                        matches!(event.action, Move { .. } | Reply { .. } | Undo { .. } | Draft { .. } | Visit)
                    };
                    let is_finish = self.play.session().attempt().is_some_and(|attempt| attempt.is_over());
                    let can_wait = events.iter().all(is_small) && !is_finish;
                    self.ask_to_report(if can_wait { Urgency::Soon } else { Urgency::Now }, device);
                }
                Effect::Solve(search) => match device.searches.begin(search) {
                    Some(name) => device.effects.search = Some(name),
                    None => self.send(Intent::Solved, device),
                },
                Effect::HandIn => {
                    let note = self.hand_in(device).map_or_else(Note::warning, Note::good);
                    self.send(Intent::Reply(note), device);
                }
                Effect::Beep => device.effects.beep = true,
                Effect::WakeIn(wait) => device.effects.wake_in = Some(wait),
                Effect::Quit => self.has_left = self.platform.is_none(),
                Effect::Arrived => device.effects.arrived = true,
                Effect::Moved(_) => device.effects.moved = true,
                Effect::Ignored => device.effects.ignored = true,
                Effect::Judged => {}
                Effect::Tell(note) => self.told.push(note),
            }
        }
        self.follow_class(device);
    }

    fn take_solution(&mut self, device: &mut Device) {
        self.send(Intent::Solved, device);
        self.ask_to_report(Urgency::Now, device);
    }

    fn ask_to_report(&self, urgency: Urgency, device: &mut Device) {
        if self.platform.is_some() {
            device.effects.report_due = device.effects.report_due.max(Some(urgency));
        }
    }

    fn report(&mut self, device: &mut Device) {
        if let Some(platform) = &mut self.platform {
            let events = self.play.session().events();
            device.effects.report = platform.report(self.play.record(), events, self.play.has_every_result());
        }
    }

    fn unknown(&self, mut events: Vec<Event>) -> Vec<Event> {
        let known: HashSet<EventId> = self.play.session().events().iter().map(|event| event.id).collect();
        events.retain(|event| !known.contains(&event.id));
        events
    }

    fn merge(&mut self, events: Vec<Event>, device: &mut Device) {
        if !events.is_empty() {
            device.link().into_iter().for_each(|link| link.keep(&events));
            self.send(Intent::Merge(events), device);
            self.ask_to_report(Urgency::Now, device);
        }
    }

    fn hand_in(&mut self, device: &mut Device) -> Result<Text, Text> {
        let (session, course) = (self.play.session(), self.play.course());
        let mut hand_in = HandIn::new(&session.student, course, &self.real_events(device));
        let notice = hand_in.fit(course)?;
        let (name, text) = (hand_in.file_name(), hand_in.to_json());
        self.own_storage.keep_handed_in(&mut device.storage, course, &self.work_done());
        self.handed_in = Some((name.clone(), text.clone()));
        let mut said = t!("page-handed-in", file = &name);
        if device.is_sandboxed {
            self.panel = Some(Panel::HandIn(name.clone(), text.clone()));
            said = t!("page-maybe-no-download");
        }
        device.effects.download = Some(Download { name, text });
        if let Some(notice) = notice {
            said = said.then(notice);
        }
        Ok(said)
    }

    fn import(&mut self, file: &str, device: &mut Device) -> Result<Text, Text> {
        if device.is_practice() {
            return Err(t!("practice-only"));
        }
        let refused = |reason: Text| t!("page-not-imported", reason = reason.say_in_full(device.lang));
        let read = HandIn::parse_decoded(file);
        let hand_in = read.and_then(|hand_in| hand_in.for_course(self.play.course())).map_err(refused)?;
        let student = &self.play.session().student;
        if hand_in.student.key != student.key {
            return Err(t!("page-import-of-another", owner = &hand_in.student.name, student = &student.name));
        }
        let events = self.unknown(hand_in.events);
        if events.is_empty() {
            return Ok(t!("page-nothing-new"));
        }
        self.own_storage.append(&mut device.storage, &events);
        self.merge(events, device);
        Ok(t!("page-imported"))
    }
}
