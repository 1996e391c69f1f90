//! Carrying out a command, once it is allowed and the student knows what it costs.

use super::lists::{List, Listing};
use super::map::Explorer;
use super::walk::{Closed, Walk};
use super::{Awaited, Blocked, Command, Confirm, Effect, Manner, Mode, Note, Play};
use crate::base::text::t;
use crate::puzzles::any_puzzle::{DONE, Player, Touch};

impl Play {
    pub(super) fn command(&mut self, command: Command) {
        // What is half typed on a board is not lost.
        if command != Command::Undo {
            _ = self.touch(Touch::Leave);
        }
        let done = self.consider(command);
        self.conclude(command, done);
    }

    /// The student has said yes to the command's warning.
    pub(super) fn confirmed(&mut self, command: Command) {
        let done = self.allows(command).and_then(|()| self.obey(command));
        self.conclude(command, done);
    }

    fn conclude(&mut self, command: Command, done: Result<(), Blocked>) {
        match done {
            Ok(()) => {}
            Err(Blocked::Because(reason)) => self.reply = vec![Note::warning(reason)],
            Err(Blocked::NotYet) => {
                self.reply = vec![Note::plain(Blocked::NotYet.reason())];
                self.awaited = Some(Awaited::Command(command));
            }
        }
    }

    fn consider(&mut self, command: Command) -> Result<(), Blocked> {
        if !self.belongs(command) {
            let has_chosen =
                matches!(command, Command::First | Command::Second | Command::Together) && self.has_key(command);
            return Err(if has_chosen { t!("start-is-chosen") } else { t!("not-here") }.into());
        }
        if command == Command::Hint {
            // A hint is about the student's next choice.
            while self.moves_by_itself() {
                self.play_forced();
            }
            if self.is_computers_turn() {
                self.solution()?;
            }
        }
        self.allows(command)?;
        match self.warning(command) {
            Some(warning) if self.setup.manner == Manner::Pointing => {
                // Asked only once it can be carried out, so that a yes is never in vain.
                if !self.session.is_in_test() && ![Command::Finish, Command::Another].contains(&command) {
                    self.solution()?;
                }
                self.asking = Some((command, Confirm::new(warning)));
                self.epoch += 1;
                Ok(())
            }
            _ => self.obey(command),
        }
    }

    fn obey(&mut self, command: Command) -> Result<(), Blocked> {
        match command {
            Command::Go => {
                if let Some(ready) = self.visit.selection.ready(self.attempt()?) {
                    self.make(&ready)?;
                }
            }
            Command::First => self.begin_game(Player::Student),
            Command::Second => self.begin_game(Player::Computer),
            Command::Together => self.begin_friendly(),
            Command::Answer => self.submit(),
            Command::Edit => self.edit(),
            Command::Done => {
                self.make(DONE)?;
                self.epoch += 1;
            }
            Command::Another => self.deal_another(),
            Command::Undo => self.undo()?,
            Command::Redo => self.redo()?,
            Command::Restart => self.restart()?,
            Command::Hint => {
                self.hint()?;
                self.epoch += 1;
            }
            Command::Impossible => self.claim()?,
            Command::Solution => self.watch_solution()?,
            Command::Review => {
                let attempt = self.attempt()?;
                let review = Walk::review(attempt.clone(), &*self.hindsight()?, self.style(attempt));
                self.show(Mode::Walk(Box::new(review)));
            }
            Command::Better => self.open_better()?,
            Command::Retry => self.retry(self.moves_to_retry()?)?,
            Command::Map => self.open_map()?,
            Command::Wave => self.explore(Explorer::grow),
            Command::DeadEnds => self.explore(Explorer::fold_or_unfold),
            Command::Smaller => self.pick_value(self.value_beside(-1)?)?,
            Command::Larger => self.pick_value(self.value_beside(1)?)?,
            Command::Table => self.open_table(),
            Command::Read => self.show(Mode::Text),
            Command::Keys => self.show(Mode::Keys),
            Command::Problems => self.show(Mode::Problems),
            Command::Next => {
                self.keep_arrangement();
                self.next();
            }
            Command::Back => match self.previous_open_step() {
                Some(at) if self.is_on_step() => self.go(at),
                _ => self.show(Mode::Step),
            },
            Command::Menu => {
                self.show(Mode::List(List { kind: Listing::Menu, pointer: Some(self.session.at().lesson) }));
            }
            Command::Close => self.close(),
            Command::Finish => self.finish_lesson(),
            Command::HandIn => {
                let loose_ends = self.record().unfinished().into_iter().chain(self.unreadable_answers());
                self.after_hand_in = loose_ends.map(Note::warning).collect();
                self.epoch += 1;
                self.effects.push(Effect::HandIn);
            }
            Command::Sound => {
                self.setup.quiet = !self.setup.quiet;
                self.reply = vec![Note::plain(if self.setup.quiet { t!("sound-off") } else { t!("sound-on") })];
            }
            Command::Quit => self.effects.push(Effect::Quit),
        }
        Ok(())
    }

    /// A lesson with tasks ends on its card, and so does the course.
    fn next(&mut self) {
        let (lesson, next) = (self.session.at().lesson, self.next_open_step());
        let ends_lesson = next.is_none_or(|next| next.lesson != lesson);
        let has_card = self.course().lessons.len() == 1 || self.record().tasks_of(lesson).next().is_some();
        match next {
            _ if ends_lesson && has_card && !matches!(self.mode, Mode::List(_)) => {
                self.show(Mode::List(List::card(Listing::LessonCard(lesson))));
            }
            Some(at) => self.go(at),
            None => self.show(Mode::List(List::card(Listing::CourseCard))),
        }
    }

    fn close(&mut self) {
        let mut back = Mode::Step;
        if let Mode::Walk(walk) = std::mem::replace(&mut self.mode, Mode::Step) {
            match walk.close() {
                Closed::To(review) => back = Mode::Walk(review),
                Closed::Saying(said) => self.reply = vec![Note::plain(said)],
                Closed::Silently => {}
            }
        }
        self.show(back);
    }

    /// Changes the map on show, which is the screen's or the page's own.
    pub(super) fn explore<T: Default>(&mut self, change: impl FnOnce(&mut Explorer) -> T) -> T {
        match (&mut self.mode, &mut self.visit.waves) {
            (Mode::Map(map), _) => change(map),
            (Mode::Step, Some(waves)) => change(waves),
            _ => T::default(),
        }
    }
}
