//! The middle layer under every face.
//!
//! A face turns keys, lines or taps into intents, carries out the effects, and draws the view. What is
//! offered, asked first, selected, said or solved is decided here, and nowhere else.

mod class;
mod classroom;
mod command;
mod deal;
mod drag;
mod family;
mod finish;
mod greeting;
mod haste;
mod help;
mod intent;
mod lists;
mod map;
mod map_view;
mod moves;
mod obey;
mod offers;
mod question_view;
mod route;
mod search;
mod selection;
mod solving;
mod sorts;
mod status;
mod step;
mod table_view;
#[cfg(test)]
mod tests;
mod touch;
mod view;
mod walk;

use std::rc::Rc;
use std::sync::Arc;

pub(crate) use classroom::{Classroom, Delivery, Directions, Summons};
pub(crate) use command::{Command, latin};
pub(crate) use greeting::{Greeting, Known};
pub(crate) use haste::HASTE;
pub(crate) use intent::{Effect, Intent, Millis, Way};
pub(crate) use map_view::*;
pub(crate) use question_view::*;
pub(crate) use search::Search;
pub(crate) use step::scene_after;
pub(crate) use table_view::*;
pub(crate) use view::*;

use crate::base::diagnostic::Diagnostic;
use crate::base::text::{Lang, Text, t};
use crate::lessons::lesson::{At, Course, Form};
use crate::puzzles::attempt::Attempt;
use crate::student::progress::question::Given;
use crate::student::progress::{Assignment, Event, Record, SavedLesson, Session};

/// What the face and the command line have settled.
#[derive(Clone, Default)]
pub(crate) struct Setup {
    pub lang: Lang,
    pub manner: Manner,
    pub quiet: bool,
    /// A platform wants every result of the course at all times, and to be told when the student has finished.
    pub keeps_score: bool,
    /// Nothing that is done now is kept.
    pub is_practice: bool,
    /// In a preview, all that `check` would report.
    pub problems: Option<Rc<[Diagnostic]>>,
    /// The live class that the student is in.
    pub class: Option<Classroom>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Manner {
    /// The student points at the board, and is asked before anything that could cost them.
    #[default]
    Pointing,
    /// The student types, and is told each cost ahead. They are never asked, since a script can't answer.
    Typing,
}

pub(crate) struct Play {
    session: Session,
    setup: Setup,
    mode: Mode,
    visit: step::Visit,
    /// The command whose warning is on show.
    asking: Option<(Command, Confirm)>,
    epoch: u64,
    change: Option<haste::Change>,
    /// What to add to the face's word on the hand-in that it is writing.
    after_hand_in: Vec<Note>,
    /// What the student asked for before the solver was ready.
    awaited: Option<Awaited>,
    running: Option<solving::Running>,
    reply: Vec<Note>,
    notices: Vec<Text>,
    effects: Vec<Effect>,
    now: Millis,
}

/// Which screen is on show, with its own state.
enum Mode {
    Step,
    Text,
    Keys,
    Problems,
    List(lists::List),
    Walk(Box<walk::Walk>),
    Map(Box<map::Explorer>),
    Table(family::Picker),
}

enum Awaited {
    Command(Command),
    Answer(Given),
}

/// Why an intent came to nothing.
enum Blocked {
    Because(Text),
    /// It needs the solver's answer.
    NotYet,
}

impl From<Text> for Blocked {
    fn from(reason: Text) -> Self {
        Self::Because(reason)
    }
}

impl Play {
    /// Opens at the session's step. The effects come as those of an intent do.
    pub fn start(session: Session, setup: Setup, now: Millis) -> (Self, Vec<Effect>) {
        let mut play = Self {
            session,
            setup,
            mode: Mode::Step,
            visit: step::Visit::default(),
            asking: None,
            epoch: 0,
            change: None,
            after_hand_in: Vec::new(),
            awaited: None,
            running: None,
            reply: Vec::new(),
            notices: Vec::new(),
            effects: Vec::new(),
            now,
        };
        play.arrive();
        if let Some(class) = play.setup.class.take() {
            play.obey_teacher(class);
            play.change = None;
        }
        play.visit.just_came = false;
        play.show_errors();
        let record = play.record();
        let is_begun = record.tasks_of(play.session.at().lesson).any(|at| record.has_response(at));
        if play.setup.keeps_score && play.session.is_in_test() && is_begun && play.may_finish().is_ok() {
            play.notices.push(t!("finish-on-platform"));
        }
        let effects = play.conclude_intent();
        (play, effects)
    }

    pub fn handle(&mut self, intent: Intent, now: Millis) -> Vec<Effect> {
        self.now = now;
        self.session.set_clock(now);
        match intent {
            Intent::Wake => self.play_forced(),
            Intent::Solved => self.take_solution(),
            Intent::Pause => self.keep_awaited_answer(),
            Intent::Reply(note) => self.reply = [vec![note], std::mem::take(&mut self.after_hand_in)].concat(),
            Intent::Notice(notice) => self.notices.push(notice),
            Intent::Reload(draft) => self.reload(draft),
            Intent::Merge(events) => self.merge(events),
            Intent::Class(class) => self.obey_teacher(class),
            students_own if self.is_paused() => self.route_while_paused(students_own),
            students_own if self.is_too_soon(&students_own) => self.effects.push(Effect::Ignored),
            students_own => {
                let (epoch, change) = (self.epoch, haste::Change::new(&students_own, self.is_typing(), now));
                self.route(students_own);
                self.change = (self.epoch != epoch && self.setup.manner == Manner::Pointing).then_some(change);
            }
        }
        self.conclude_intent()
    }

    pub fn view(&self) -> View {
        let (at, record) = (self.session.at(), &self.session.record);
        let mark = |at: At| record.assignment.step(at).is_task().then(|| record.shown(at));
        let header = Header {
            at,
            lesson: self.course().lessons[at.lesson].title.clone(),
            student: (!self.is_preview()).then(|| self.shown_name()),
            delivery: self.delivery().cloned(),
            marks: self.course().steps_of(at.lesson).map(mark).collect(),
        };
        let screen = match &self.mode {
            _ if self.is_paused() => Screen::Paused,
            Mode::Step => Screen::Step(self.step_view()),
            Mode::Text => Screen::Text(self.step_view()),
            Mode::Keys => Screen::Keys(Command::all().filter(|&command| self.has_key(command)).collect()),
            Mode::Problems => Screen::Problems(self.setup.problems.clone().unwrap_or_default()),
            Mode::List(list) => Screen::List(list.view(record, self.finish_notes())),
            Mode::Walk(walk) => Screen::Walk(walk.view()),
            Mode::Map(map) => Screen::Map(map.view()),
            Mode::Table(picker) => match self.own_table() {
                Some(table) => Screen::Table(TableView { chosen: Some(picker.pointer()), ..table }),
                None => Screen::Step(self.step_view()),
            },
        };
        View {
            header,
            screen,
            offers: self.offers(),
            enter: self.enter(),
            reply: self.reply.clone(),
            notices: self.notices.iter().cloned().chain(self.class_notices()).collect(),
            confirm: self.asking.as_ref().map(|(_, confirm)| confirm.clone()),
            epoch: self.epoch,
        }
    }

    /// The student and their events, for a hand-in.
    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn record(&self) -> &Record {
        &self.session.record
    }

    fn assignment(&self) -> &Assignment {
        self.session.assignment()
    }

    pub fn course(&self) -> &Arc<Course> {
        &self.session.assignment().course
    }

    /// Those of the view's notices that aren't a live class's.
    pub fn own_notices(&self) -> &[Text] {
        &self.notices
    }

    pub fn is_quiet(&self) -> bool {
        self.setup.quiet
    }

    pub fn is_on_step(&self) -> bool {
        matches!(self.mode, Mode::Step)
    }

    pub fn lang(&self) -> Lang {
        self.setup.lang
    }

    fn conclude_intent(&mut self) -> Vec<Effect> {
        let unsaved = self.session.take_unsaved();
        if !unsaved.is_empty() && !self.is_preview() && !self.setup.is_practice {
            // First, so that whatever the student then sees is safe.
            self.effects.insert(0, Effect::Save(unsaved));
        }
        self.ask_for_searches();
        std::mem::take(&mut self.effects)
    }

    fn is_preview(&self) -> bool {
        self.setup.problems.is_some()
    }

    fn attempt(&self) -> Result<&Attempt, Text> {
        self.session.attempt().ok_or_else(|| t!("no-puzzle-here"))
    }

    fn show(&mut self, mode: Mode) {
        self.mode = mode;
        self.epoch += 1;
        self.visit.changed = self.now;
        self.effects.push(Effect::Arrived);
        self.wait_for_forced_move();
    }

    fn tell(&mut self, text: Text) {
        self.effects.push(Effect::Tell(Note::plain(text)));
    }

    /// The student has moved on before the solver was ready. A command lapses, but a typed answer is work, so it is
    /// stored, to be marked when it can be.
    fn stop_waiting(&mut self) {
        if let (Some(Awaited::Answer(Given::Typed(typed))), Some(Form::Typed)) = (self.awaited.take(), self.form())
            && let Err(reason) = self.session.give_unmarked(&typed)
        {
            self.notices.push(reason);
        }
    }

    fn keep_awaited_answer(&mut self) {
        if matches!(self.awaited, Some(Awaited::Answer(Given::Typed(_)))) && self.form() == Some(Form::Typed) {
            self.stop_waiting();
        }
    }

    fn judged(&mut self) {
        self.epoch += 1;
        self.effects.push(Effect::Judged);
    }

    fn take_solution(&mut self) {
        if self.is_computers_turn() {
            self.wait_for_forced_move();
        }
        let Some(awaited) = self.awaited.take() else { return };
        self.reply.clear();
        match awaited {
            Awaited::Command(command) => self.command(command),
            Awaited::Answer(given) => self.answer(given),
        }
    }

    fn merge(&mut self, events: Vec<Event>) {
        let line = |play: &Self| play.session.attempt().map(|attempt| (attempt.first(), attempt.texts()));
        let written = |play: &Self| (play.session.draft().map(str::to_owned), play.awaits_answer());
        let (before, was_written) = (line(self), written(self));
        self.session.merge(events);
        if written(self) != was_written {
            self.visit.sheet = self.saved_sheet();
        }
        self.notices.retain(|notice| *notice != t!("progress-opening"));
        if line(self) != before {
            self.asking = None;
            if matches!(self.mode, Mode::Walk(_) | Mode::Map(_)) {
                self.show(Mode::Step);
            }
            self.moved(None);
        }
    }

    fn reload(&mut self, SavedLesson { course, problems }: SavedLesson) {
        self.setup.problems = Some(problems.into());
        self.reply = vec![Note::warning(t!("preview-kept"))];
        if let Some(course) = course {
            self.session.reload(course);
            self.arrive();
            self.reply = vec![Note::plain(t!("preview-reloaded"))];
        }
        self.show_errors();
    }

    fn show_errors(&mut self) {
        if self.setup.problems.iter().any(|problems| problems.iter().any(Diagnostic::is_error)) {
            self.asking = None;
            self.show(Mode::Problems);
        }
    }
}
