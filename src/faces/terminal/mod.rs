//! The full screen. Keys, signals, the solver, the disk and the file watcher feed one channel. Inputs
//! become intents, and a frame only draws the view.

mod background;
mod boards;
mod cells;
mod class;
mod controls;
mod draw;
mod driver;
mod field;
mod input;
mod mouse;
#[cfg(unix)]
mod signals;
mod takeover;
mod targets;
mod theme;

use std::io::{self, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use background::Saver;
use controls::Controls;
use driver::Driver;
use field::Field;
use input::{Input, Key};
use takeover::Terminal;
use targets::{Drawn, Target};

use crate::base::text::{Lang, Text, t};
use crate::faces::files::{self, Audience};
use crate::faces::join::Connection;
use crate::student::play::{Greeting, Intent, Known, Manner, Note, Setup};
use crate::student::progress::{Session, Signs, Student};
use crate::student::storage::ProgressStore;

/// The terminal is put back as it was when this is dropped.
pub(crate) struct FullScreen {
    terminal: Terminal,
    inputs: Receiver<Input>,
    sender: Sender<Input>,
    resume_reading: Sender<()>,
    lang: Lang,
    /// The signal that ended the sitting, to be raised again once all is saved.
    signal: Option<i32>,
}

impl FullScreen {
    /// Neither a dumb terminal nor Windows' legacy console has escape sequences.
    pub fn can_be_drawn() -> bool {
        #[cfg(windows)]
        if !crossterm::ansi_support::supports_ansi() {
            return false;
        }
        std::env::var_os("TERM").is_none_or(|term| term != "dumb")
    }

    pub fn open(lang: Lang, signs: Signs) -> io::Result<Self> {
        let (sender, inputs) = channel();
        #[cfg(unix)]
        signals::listen(sender.clone())?;
        let terminal = Terminal::enter(signs)?;
        let (resume_reading, resumed) = channel();
        input::listen(sender.clone(), resumed);
        Ok(Self { terminal, inputs, sender, resume_reading, lang, signal: None })
    }

    /// Asks who is there. Gives nothing if they quit.
    pub fn ask_name(&mut self, known: Vec<Known>, progress: &mut ProgressStore) -> io::Result<Option<Student>> {
        let (mut greeting, mut field) = (Greeting::new(known, Vec::new(), Manner::Pointing), Field::default());
        loop {
            let mut drawn = Drawn::default();
            self.terminal.draw(|frame| drawn = draw::name(frame, &greeting, &field, self.lang))?;
            let (typed, is_asked) = (field.text().to_owned(), greeting.confirm().is_some());
            match self.wait(None)? {
                Input::Quit(_) => return Ok(None),
                input if is_asked => {
                    let intent = match input {
                        Input::Key(key) | Input::Crowded(key) => controls::yes_or_no(key),
                        Input::Press(position) if drawn.target_at(position) == Some(Target::Yes) => Intent::Confirm,
                        Input::Press(_) => Intent::Cancel,
                        _ => continue,
                    };
                    if let Some(student) = greeting.answer(&intent) {
                        return Ok(Some(student));
                    }
                }
                Input::Key(Key::Escape) => return Ok(None),
                Input::Key(Key::Enter) | Input::Crowded(Key::Enter) => {
                    if let Some(student) = greeting.submit(&typed) {
                        return Ok(Some(student));
                    }
                }
                Input::Key(Key::Delete) if typed.is_empty() => {
                    let unused = greeting.unused().map(|student| student.name.clone());
                    if let Some(student) = unused.and_then(|name| greeting.remove(&name)) {
                        // If it can't be removed now it is offered again next time, which does no harm.
                        _ = progress.remove_name(&student);
                    }
                }
                Input::Key(key) => field.edit(key),
                Input::Paste(text) => field.insert(&text),
                _ => {}
            }
            if field.text() != typed {
                greeting.edited();
            }
        }
    }

    /// Runs until the student quits, and gives back anything that they must still be told.
    pub fn run(&mut self, session: Session, setup: Setup, audience: Audience) -> io::Result<Vec<Text>> {
        let (inputs, mut connection) = (self.sender.clone(), None);
        let saver = match audience {
            Audience::Student(progress, joined) => {
                connection = joined.map(|joined| joined.connect(move |news| _ = inputs.send(Input::News(news))));
                Some(Saver::start(progress, session.student.clone(), self.sender.clone()))
            }
            Audience::Author(watch) => {
                background::watch(watch, self.sender.clone());
                None
            }
        };
        let controls = Controls { marks_pastes: self.terminal.marks_pastes(), ..Controls::default() };
        let mut driver = Driver::begin(session, setup, controls, saver, connection, self.sender.clone());
        let ended = self.play(&mut driver);
        driver.act(Intent::Pause);
        self.terminal.leave();
        let mut untold = driver.play.own_notices().to_vec();
        if let Some(saver) = driver.saver {
            saver.finish(|| _ = writeln!(io::stderr(), "{}", t!("screen-still-saving").say(self.lang)));
        }
        untold.extend(driver.connection.and_then(Connection::finish));
        for input in self.inputs.try_iter() {
            if let Input::News(Intent::Notice(text) | Intent::Reply(Note::Said(_, text))) = input {
                untold.push(text);
            }
        }
        ended.map(|()| untold)
    }

    fn play(&mut self, driver: &mut Driver) -> io::Result<()> {
        while !driver.has_quit {
            driver.tick();
            let (view, mut drawn) = (driver.play.view(), Drawn::default());
            driver.controls.follow(&view);
            let Controls { field, scroll, mouse, .. } = &driver.controls;
            let (motion, carrying) = (driver.motion(), mouse.carrying());
            let shown = draw::Shown { view: &view, field, scroll: *scroll, motion, carrying };
            self.terminal.draw(|frame| drawn = draw::view(frame, &shown, self.lang))?;
            if std::mem::take(&mut driver.bell) {
                self.terminal.bell()?;
            }
            // What was pressed before this frame was drawn can't be an answer to it, however long the drawing took.
            let input = match self.inputs.try_recv() {
                Ok(early) => self.heed(early)?,
                Err(_) => {
                    let input = self.wait(driver.patience())?;
                    driver.now = files::now();
                    input
                }
            };
            match input {
                Input::Quit(_) => break,
                Input::News(intent) => driver.act(intent),
                input => {
                    if let Some(intent) = driver.controls.intent(input, &view, &drawn, driver.now) {
                        driver.stop_motion();
                        driver.act(intent);
                    }
                }
            }
        }
        Ok(())
    }

    /// The next input. With no `patience` it sleeps until there is one, and uses no CPU.
    fn wait(&mut self, patience: Option<Duration>) -> io::Result<Input> {
        let input = match patience.map(|patience| self.inputs.recv_timeout(patience)) {
            Some(Err(RecvTimeoutError::Timeout)) => Input::Tick,
            Some(received) => received.unwrap_or(Input::Quit(None)),
            None => self.inputs.recv().unwrap_or(Input::Quit(None)),
        };
        self.heed(input)
    }

    /// Does what is the terminal's own to do about an input.
    fn heed(&mut self, input: Input) -> io::Result<Input> {
        match input {
            Input::Quit(signal) => self.signal = signal,
            Input::Refresh => self.terminal.refresh()?,
            Input::Suspend => {
                #[cfg(unix)]
                {
                    self.terminal.leave();
                    signals::suspend(self.lang);
                    self.terminal.refresh()?;
                }
                _ = self.resume_reading.send(());
            }
            _ => {}
        }
        Ok(input)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        self.terminal.leave();
        #[cfg(unix)]
        if let Some(signal) = self.signal {
            signals::die_of(signal);
        }
    }
}
