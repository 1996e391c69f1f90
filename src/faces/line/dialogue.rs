//! Turns lines into intents, and prints what has changed.

mod effects;

use std::io::{self, Write};

use effects::Change;

use super::command::{self, Request};
use super::show::Printer;
use crate::base::text::t;
use crate::faces::files::{self, Audience};
use crate::faces::join::Connection;
use crate::lessons::lesson::Form;
use crate::student::play::{Command, Intent, Manner, Play, Screen, Search, Setup, StepView, View};
use crate::student::progress::{Event, Session};
use std::sync::mpsc::{Receiver, channel};

pub(super) struct Dialogue {
    play: Play,
    audience: Audience,
    out: Printer,
    unsaved: Vec<Event>,
    /// To a live class, with what has come from it.
    class: Option<(Connection, Receiver<Intent>)>,
    /// A long search, put off until its answer is waited for.
    search: Option<Search>,
    pub has_quit: bool,
}

impl Dialogue {
    pub fn begin(session: Session, setup: Setup, mut audience: Audience) -> Self {
        let joined = if let Audience::Student(_, joined) = &mut audience { joined.take() } else { None };
        let (tell, news) = channel();
        let class = joined.map(|joined| (joined.connect(move |intent| _ = tell.send(intent)), news));
        let mut out = Printer::new(setup.lang);
        match &setup.problems {
            None => out.say(&t!("line-welcome", name = &session.student.name)),
            Some(problems) => {
                out.say(&t!("line-preview"));
                out.problems(problems);
            }
        }
        let (play, effects) = Play::start(session, Setup { manner: Manner::Typing, ..setup }, files::now());
        let mut dialogue = Self { play, audience, out, unsaved: Vec::new(), class, search: None, has_quit: false };
        let change = dialogue.follow(effects);
        dialogue.show_step(change);
        dialogue
    }

    /// Saves before it prints, so that whatever the student has seen is safe.
    pub fn flush(&mut self, prompts: bool) -> io::Result<()> {
        self.save();
        let mut stdout = io::stdout().lock();
        stdout.write_all(self.out.take().as_bytes())?;
        if prompts {
            stdout.write_all(b"> ")?;
        }
        stdout.flush()
    }

    pub fn end(&mut self) -> io::Result<()> {
        if let Audience::Student(progress, _) = &mut self.audience {
            progress.save(&self.play.session().student, std::mem::take(&mut self.unsaved));
        }
        if let Some(last_word) = self.class.take().and_then(|(connection, _)| connection.finish()) {
            self.out.line(&last_word.say_in_full(self.out.lang));
        }
        self.flush(false)
    }

    fn save(&mut self) {
        let Audience::Student(progress, _) = &mut self.audience else { return };
        progress.save_if_free(&self.play.session().student, std::mem::take(&mut self.unsaved));
        for notice in progress.take_notices() {
            // With standard error closed there is nobody to tell.
            _ = writeln!(io::stderr(), "{}", notice.say(self.out.lang));
        }
    }

    /// Takes in a live class's news, an author's save, or work that has come late. Says whether there is anything to
    /// print.
    pub fn look_around(&mut self) -> bool {
        for news in Vec::from_iter(self.class.iter().flat_map(|(_, news)| news.try_iter())) {
            let change = self.act(news);
            match change.arrived {
                true => self.show_step(change),
                false if change.moved => self.settle(change),
                false => {}
            }
        }
        let intent = match &mut self.audience {
            Audience::Author(watch) => watch.look().map(|draft| {
                self.out.problems(&draft.problems);
                Intent::Reload(draft)
            }),
            Audience::Student(progress, _) => {
                Some(progress.take_late()).filter(|late| !late.is_empty()).map(Intent::Merge)
            }
        };
        let Some(intent) = intent else { return self.out.has_any() };
        let has_reply = matches!(intent, Intent::Reload(_));
        let change = self.act(intent);
        if has_reply {
            self.show_step(change)
        } else {
            self.settle(change)
        }
        true
    }

    /// Whether `line` is an answer to an open question, which a paste may have broken into lines.
    pub fn is_own_words(&self, line: &str) -> bool {
        let session = self.play.session();
        let form = session.assignment().question(session.at()).map(|question| question.form());
        form == Some(Form::Open) && matches!(Request::read(line, &self.play), Request::Typed(_))
    }

    pub fn hear(&mut self, line: &str) {
        match Request::read(line, &self.play) {
            Request::Nothing => {}
            Request::Do(command) => self.command(command),
            Request::Numbered(command, number) => self.numbered(command, number),
            Request::Go(place) => self.respond(Intent::Open(place.to_owned())),
            Request::Value(value) => self.pick_value(value),
            Request::Typed(text) => self.typed(text),
            Request::Show => self.settle(Change { arrived: true, ..Change::default() }),
            Request::Rules => {
                let view = self.step_view();
                match view.step().and_then(|step| step.puzzle()) {
                    Some(puzzle) => self.out.rules(puzzle),
                    None => self.out.say(&t!("no-puzzle-here")),
                }
            }
            Request::Help => {
                let view = self.step_view();
                self.out.help(&view, self.play.awaits_answer());
            }
        }
    }

    fn typed(&mut self, text: &str) {
        self.back_to_step();
        let slip = command::meant(text);
        // `nxt` must not replace what the student has written for their teacher.
        let has_own_words =
            self.play.view().step().and_then(StepView::question).is_some_and(|own| own.own_words.is_some());
        if has_own_words && let Some(word) = slip {
            return self.out.say(&t!("line-slip", command = word));
        }
        let is_answer = self.play.awaits_answer();
        let change = self.act(Intent::Line(text.to_owned()));
        match slip {
            Some(word) if !change.moved && !is_answer => self.out.say(&t!("line-slip", command = word)),
            _ => self.show(change),
        }
    }

    /// Each value has rules and a goal of its own.
    fn pick_value(&mut self, value: i64) {
        self.back_to_step();
        let change = self.act(Intent::Value(value));
        if change.moved
            && let Some(puzzle) = self.play.view().step().and_then(StepView::puzzle)
        {
            self.out.rules(puzzle);
        }
        self.show(change);
    }

    /// The review and the map stay open for their own commands, and close for any other.
    fn command(&mut self, command: Command) {
        match command {
            Command::Better if self.open(Command::Review).is_none() => return,
            Command::DeadEnds if self.open(Command::Map).is_none() => return,
            Command::Better | Command::DeadEnds => {}
            Command::Wave if matches!(self.play.view().screen, Screen::Map(_)) => {}
            _ => self.back_to_step(),
        }
        let change = self.act(Intent::Do(command));
        let view = self.play.view();
        if let (Command::Finish, Screen::List(card)) = (command, &view.screen) {
            return self.out.list(card);
        }
        match (command, view.map()) {
            (Command::Wave, Some(map)) if view.reply.is_empty() => self.out.latest_wave(map, &view),
            (Command::DeadEnds, Some(map)) if view.reply.is_empty() => self.out.map(map, &view),
            _ => self.show(change),
        }
    }

    fn numbered(&mut self, command: Command, number: usize) {
        let on_page = command == Command::Map && self.play.view().map().is_some();
        let opened = if on_page {
            Some(self.play.view())
        } else {
            self.open(if command == Command::Map { command } else { Command::Review })
        };
        match opened.map(|view| view.screen) {
            None => {}
            Some(Screen::Walk(walk)) => match walk.cursor_after(number) {
                Err(last) => self.out.say(&t!("line-no-such-move", moves = last)),
                Ok(cursor) if command == Command::Better => {
                    self.act(Intent::Item(cursor.saturating_sub(1)));
                    self.command(command);
                }
                Ok(cursor) => {
                    self.act(Intent::Item(cursor));
                    self.out.after_move(&self.play.view());
                }
            },
            Some(_) => {
                let node = self.play.view().map().and_then(|map| map.numbered(number));
                self.act(Intent::Item(node.unwrap_or(usize::MAX)));
                self.out.selected_position(&self.play.view());
            }
        }
    }

    /// Opens the review or the map without printing it, unless it is open. If it can't be, says why.
    fn open(&mut self, command: Command) -> Option<View> {
        let is_open = |view: &View| match view.screen {
            Screen::Walk(_) => command == Command::Review,
            Screen::Map(_) => command == Command::Map,
            _ => false,
        };
        if !is_open(&self.play.view()) {
            self.back_to_step();
            self.act(Intent::Do(command));
        }
        let view = self.play.view();
        if !is_open(&view) {
            self.out.notes(&view.reply);
        }
        is_open(&view).then_some(view)
    }

    fn back_to_step(&mut self) {
        while !self.play.is_on_step() {
            self.act(Intent::Do(Command::Close));
        }
    }

    fn step_view(&mut self) -> View {
        self.back_to_step();
        self.play.view()
    }

    fn respond(&mut self, intent: Intent) {
        let change = self.act(intent);
        self.show(change);
    }

    fn show(&mut self, change: Change) {
        let view = self.play.view();
        match &view.screen {
            Screen::List(list) if change.arrived => {
                self.out.list(list);
                // A card waits for no `next` of its own, so that a script's count of them holds.
                match view.offer(Command::Next) {
                    Some(_) => self.respond(Intent::Do(Command::Next)),
                    None => self.out.say(&t!("line-menu-help")),
                }
            }
            Screen::Walk(walk) if change.arrived && walk.is_review => self.out.review(walk, &view),
            Screen::Walk(walk) if change.arrived => {
                self.out.say(&walk.title);
                for cursor in 0..=walk.plies.len() {
                    self.act(Intent::Item(cursor));
                    self.out.after_move(&self.play.view());
                }
                let closed = self.act(Intent::Do(Command::Close));
                if self.play.is_on_step() {
                    self.show_step(Change { arrived: false, moved: true, ..closed });
                }
            }
            Screen::Map(map) if change.arrived => self.out.map(map, &view),
            Screen::Table(table) => {
                self.out.table(table);
                self.out.how_to_pick(table);
            }
            Screen::Step(_) => self.show_step(change),
            _ => self.out.notes(&view.reply),
        }
    }

    fn show_step(&mut self, change: Change) {
        self.out.notes(&self.play.view().reply);
        self.settle(change);
    }

    /// Plays any forced moves, then says where things stand.
    fn settle(&mut self, mut change: Change) {
        if !self.play.is_on_step() {
            change.goes_on |= self.act(Intent::Do(Command::Close)).goes_on;
        }
        let mut view = self.step_view();
        if change.arrived {
            self.out.step(&view);
        }
        let has_changed = change.arrived || change.moved || change.judged;
        while change.arrived || change.moved {
            let puzzle = view.step().and_then(StepView::puzzle);
            if !(change.goes_on && puzzle.is_some_and(|puzzle| puzzle.scene.board.is_told_by_replies())) {
                self.out.board(&view);
            }
            change = if change.goes_on { self.act(Intent::Wake) } else { Change::default() };
            view = self.play.view();
        }
        if has_changed {
            self.out.status(&view);
        }
    }
}
