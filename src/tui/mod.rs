//! The full screen. Keys, signals, the solver and the file watcher feed one channel; actions change
//! the state, and drawing only reads it.

mod app;
mod background;
mod boards;
mod cells;
mod draw;
mod field;
mod input;
mod keys;
#[cfg(unix)]
mod signals;
mod terminal;
mod theme;

use std::io;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use app::App;
use background::{Saver, Solver};
use draw::Drawn;
use field::Field;
use input::{Input, Key};
use terminal::Terminal;

use crate::course::{Session, Student};
use crate::store::Audience;
use crate::text::{Lang, Text};

/// The terminal is put back as it was when this is dropped.
pub(crate) struct Screen {
    terminal: Terminal,
    inputs: Receiver<Input>,
    sender: Sender<Input>,
    lang: Lang,
    /// The signal that ended the sitting, to be raised again once all is saved.
    signal: Option<i32>,
}

impl Screen {
    pub fn open(lang: Lang) -> io::Result<Self> {
        let (sender, inputs) = channel();
        #[cfg(unix)]
        signals::listen(sender.clone())?;
        let terminal = Terminal::enter()?;
        input::listen(sender.clone());
        Ok(Self { terminal, inputs, sender, lang, signal: None })
    }

    /// Asks who is there, with the last name on offer. Gives nothing if they quit.
    pub fn ask_name(&mut self, last: Option<Student>) -> io::Result<Option<Student>> {
        let (mut field, mut refusal) = (Field::new(Student::LONGEST_NAME), None);
        loop {
            self.terminal.draw(|frame| draw::name(frame, &field, last.as_ref(), refusal.as_ref(), self.lang))?;
            match self.wait(None)? {
                Input::Quit(_) | Input::Key(Key::Escape) => return Ok(None),
                Input::Key(Key::Enter) => match Student::new(field.text()) {
                    Ok(student) => return Ok(Some(student)),
                    Err(_) if last.is_some() => return Ok(last),
                    Err(reason) => refusal = Some(reason),
                },
                Input::Key(key) => field.edit(key),
                Input::Paste(text) => field.insert(&text),
                _ => {}
            }
        }
    }

    /// Runs until the student quits, and gives back anything that they must still be told.
    pub fn run(&mut self, session: Session, audience: Audience, quiet: bool) -> io::Result<Vec<Text>> {
        let mut app = App::new(session, self.lang, quiet);
        let saver = match audience {
            Audience::Student(progress) => {
                Some(Saver::start(progress, app.session.student.clone(), self.sender.clone()))
            }
            Audience::Author(watch, problems) => {
                background::watch(watch, self.sender.clone());
                app.show_problems(problems);
                None
            }
        };
        let ended = self.play(&mut app, saver.as_ref());
        app.keep_draft();
        self.terminal.leave();
        if let Some(saver) = saver {
            saver.finish(app.session.take_unsaved());
        }
        let late =
            self.inputs.try_iter().filter_map(|input| if let Input::Notice(text) = input { Some(text) } else { None });
        ended.map(|()| app.notices.into_iter().chain(late).collect())
    }

    fn play(&mut self, app: &mut App, saver: Option<&Saver>) -> io::Result<()> {
        let mut solver = Solver::new(self.sender.clone());
        while !app.quit {
            app.tick(Instant::now());
            saver.iter().for_each(|saver| saver.save(app.session.take_unsaved()));
            let desk = app.session.desk();
            // Asked for first, so that this step's puzzle is solved before any other.
            let unsolved = desk.solution(app.session.at()).is_none();
            app.solving = solver.found().filter(|_| unsolved);
            let mut drawn = Drawn::default();
            self.terminal.draw(|frame| drawn = draw::app(frame, app))?;
            if std::mem::take(&mut app.bell) {
                self.terminal.bell()?;
            }
            solver.follow(&app.session.desk().solutions);
            let patience = app.next_tick().into_iter().chain(solver.found().map(|_| Solver::REPORTS_EVERY)).min();
            match self.wait(patience)? {
                Input::Quit(_) => app.quit = true,
                input => app.handle(input, &drawn),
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
        match input {
            Input::Quit(signal) => self.signal = signal,
            Input::Refresh => self.terminal.refresh()?,
            #[cfg(unix)]
            Input::Suspend => {
                self.terminal.leave();
                signals::suspend(self.lang);
                self.terminal.refresh()?;
            }
            _ => {}
        }
        Ok(input)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.terminal.leave();
        #[cfg(unix)]
        self.signal.into_iter().for_each(signals::die_of);
    }
}
