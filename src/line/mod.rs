//! Line mode: the whole course as plain lines, for screen readers, pipes and the simplest terminals.

mod command;
mod input;
mod show;

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::RecvTimeoutError;

pub(crate) use input::ask;

use command::Command;
use show::Printer;

use crate::course::{Draft, Help, Session};
use crate::lesson::At;
use crate::store::{Audience, Watch, hand_in};
use crate::text::{Lang, Text, t};

struct Dialogue {
    session: Session,
    audience: Audience,
    out: Printer,
    /// The menu has been shown since the last step or answer.
    at_menu: bool,
}

/// Runs until `quit` or the end of input.
pub(crate) fn run(session: Session, audience: Audience, lang: Lang) -> io::Result<()> {
    let mut dialogue = Dialogue { session, audience, out: Printer::new(lang), at_menu: false };
    match &mut dialogue.audience {
        Audience::Student(_) => dialogue.out.say(&t!("line-welcome", name = &dialogue.session.student.name)),
        Audience::Author(_, problems) => {
            dialogue.out.say(&t!("line-preview"));
            dialogue.out.problems(&std::mem::take(problems));
        }
    }
    dialogue.enter();
    let lines = input::lines();
    loop {
        dialogue.flush(true)?;
        let line = loop {
            let Audience::Author(watch, _) = &mut dialogue.audience else { break lines.recv().ok() };
            let received = lines.recv_timeout(Watch::INTERVAL);
            if let Some(draft) = watch.look() {
                dialogue.reload(draft);
                dialogue.flush(received.is_err())?;
            }
            if received != Err(RecvTimeoutError::Timeout) {
                break received.ok();
            }
        };
        let Some(line) = line else { break };
        match Command::read(&line, &dialogue.session, dialogue.at_menu) {
            Command::Quit => break,
            command => dialogue.obey(command).unwrap_or_else(|reason| dialogue.out.say(&reason)),
        }
    }
    dialogue.flush(false)
}

impl Dialogue {
    /// Saves before it prints, so that whatever the student has seen is safe.
    fn flush(&mut self, prompt: bool) -> io::Result<()> {
        if let Audience::Student(progress) = &mut self.audience {
            let events = self.session.take_unsaved();
            progress.save(&self.session.student, events);
            for notice in progress.take_notices() {
                _ = writeln!(io::stderr(), "{}", notice.say(self.out.lang));
            }
        }
        let mut stdout = io::stdout().lock();
        stdout.write_all(self.out.take().as_bytes())?;
        if prompt && io::stdin().is_terminal() {
            stdout.write_all(b"> ")?;
        }
        stdout.flush()
    }

    fn reload(&mut self, draft: Draft) {
        self.out.say(&if draft.course.is_some() { t!("preview-reloaded") } else { t!("preview-kept") });
        self.out.problems(&draft.problems);
        if let Some(course) = draft.course {
            self.session.reload(course);
            self.enter();
        }
    }

    fn enter(&mut self) {
        self.at_menu = false;
        self.out.step(&self.session);
        if matches!(self.audience, Audience::Author(..)) {
            self.session.figures().iter().for_each(|figures| self.out.say(figures));
        }
        self.settle();
    }

    fn go(&mut self, at: At) {
        self.session.go(at);
        self.enter();
    }

    /// Plays any forced moves, then says where things stand.
    fn settle(&mut self) {
        self.out.board(&self.session);
        while self.session.play_forced() {
            self.out.last_moves(&self.session, 1, true);
            self.out.board(&self.session);
        }
        self.out.status(&self.session);
    }

    fn obey(&mut self, command: Command<'_>) -> Result<(), Text> {
        let (session, out) = (&mut self.session, &mut self.out);
        match command {
            Command::Nothing | Command::Quit => {}
            Command::Typed(text) if session.step().question().is_some() => {
                let awaited = command::awaits_answer(session);
                session.answer(text).map_err(|reason| if awaited { reason } else { or_slip(text, reason) })?;
                out.status(session);
                self.at_menu = false;
            }
            Command::Typed(text) if session.attempt().is_none() => return Err(or_slip(text, t!("line-only-a-page"))),
            Command::Typed(text) => {
                let moves = session.play(text).map_err(|reason| or_slip(text, reason))?;
                out.last_moves(session, moves, false);
                self.settle();
            }
            Command::Undo => self.change(Session::undo, t!("line-undone"))?,
            Command::Restart => self.change(Session::restart, t!("line-restarted"))?,
            Command::Retry => self.change(Session::retry, t!("retried"))?,
            Command::Redo => {
                session.redo()?;
                out.last_moves(session, 1, false);
                self.settle();
            }
            Command::Hint => {
                out.notes(&session.hint()?);
                session.warning(Help::Hint).iter().for_each(|warning| out.say(warning));
            }
            Command::Solution => {
                match session.watch_solution()? {
                    Some(best) => out.solution(&best),
                    None => out.no_solution(session),
                }
                self.settle();
            }
            Command::Review(number) => out.review(&session.review()?, number)?,
            Command::Map => {
                let map = session.open_map()?;
                session.attempt().iter().for_each(|attempt| out.map(&map, attempt));
            }
            Command::Impossible => match &session.claim_impossible()?[..] {
                [] => out.status(session),
                refusal => out.notes(refusal),
            },
            Command::Rules => out.rules(session)?,
            Command::Show => self.enter(),
            Command::Next => match session.next_step() {
                Some(at) => self.go(at),
                None => {
                    out.say(&t!("end-of-course"));
                    self.obey(Command::Menu)?;
                }
            },
            Command::Back => {
                let at = session.previous_step().ok_or_else(|| t!("start-of-course"))?;
                self.go(at);
            }
            Command::Menu => {
                out.menu(session);
                self.at_menu = true;
            }
            Command::Go(place) => {
                let course = &session.desk().course;
                let lesson = place
                    .parse::<usize>()
                    .ok()
                    .filter(|number| course.lessons.len() > 1 && (1..=course.lessons.len()).contains(number));
                let at = lesson.map_or_else(
                    || course.select(place).map(|steps| steps[0]),
                    |number| Ok(session.entry_of(number - 1)),
                )?;
                self.go(at);
            }
            Command::HandIn if matches!(self.audience, Audience::Author(..)) => {
                return Err(t!("preview-records-nothing"));
            }
            Command::HandIn => out.say(&hand_in::offer(session)?),
            Command::Help => out.help(session),
        }
        Ok(())
    }

    fn change(&mut self, act: fn(&mut Session) -> Result<(), Text>, done: Text) -> Result<(), Text> {
        act(&mut self.session)?;
        self.out.say(&done);
        self.out.so_far(&self.session);
        self.settle();
        Ok(())
    }
}

/// Why `line` was refused, with the command that it may have been meant for.
fn or_slip(line: &str, reason: Text) -> Text {
    command::meant(line).map_or(reason, |word| t!("line-slip", command = word))
}
