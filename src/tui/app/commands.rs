//! What the letter commands do.

use super::{App, Sheet, View, Walk};
use crate::course::{Help, Note, Session, Tone};
use crate::store::hand_in;
use crate::text::{Text, t};
use crate::tui::keys::Command;

impl App {
    /// Whether the key is a command here at all. If not, it is just another key.
    pub fn has(&self, command: Command) -> bool {
        match command {
            Command::Problems => self.problems.is_some(),
            Command::HandIn => self.problems.is_none(),
            Command::Edit => self.session.step().question().is_some_and(|question| question.is_open()),
            _ => true,
        }
    }

    pub(super) fn command(&mut self, command: Command) {
        if let Err(reason) = self.try_command(command) {
            self.reply = vec![Note::warning(reason)];
        }
    }

    fn try_command(&mut self, command: Command) -> Result<(), Text> {
        match command {
            Command::Undo if !self.picker.chosen.is_empty() => self.picker.chosen.clear(),
            Command::Undo => self.change(Session::undo),
            Command::Redo => self.change(Session::redo),
            Command::Restart => self.change(Session::restart),
            Command::Retry => {
                self.session.moves_to_retry()?;
                self.show(View::Step);
                self.change(Session::retry);
                self.reply.push(Note::plain(t!("retried")));
            }
            Command::Hint => self.ask_for(Help::Hint)?,
            Command::Impossible => self.ask_for(Help::Claim)?,
            Command::Solution => self.ask_for(Help::Solution)?,
            Command::Map => self.ask_for(Help::Map)?,
            Command::Review => {
                let review = self.session.review()?;
                let shown = review.first_mistake.map_or(review.verdicts.len(), |mistake| mistake + 1);
                self.show(View::Walk(Box::new(Walk { attempt: review.attempt.clone(), review: Some(review), shown })));
            }
            Command::Read => self.show(View::Sheet(Sheet::Text)),
            Command::Keys => self.show(View::Sheet(Sheet::Keys)),
            Command::Problems => self.show(View::Sheet(Sheet::Problems)),
            Command::Edit => {
                self.field.set(self.session.last_answer().unwrap_or(""));
                self.typing = true;
            }
            Command::Next => match self.session.next_step() {
                Some(at) => self.go(at),
                None => {
                    self.try_command(Command::Menu)?;
                    self.reply = vec![Note::Said(Tone::Good, t!("end-of-course"))];
                }
            },
            Command::Back => self.go(self.session.previous_step().ok_or_else(|| t!("start-of-course"))?),
            Command::Menu => {
                self.keep_draft();
                self.reply.clear();
                self.show(View::Menu(self.session.at().lesson));
            }
            Command::HandIn => self.reply = vec![Note::Said(Tone::Good, hand_in::offer(&self.session)?)],
            Command::Sound => {
                self.quiet = !self.quiet;
                self.reply = vec![Note::plain(if self.quiet { t!("screen-sound-off") } else { t!("screen-sound-on") })];
            }
            Command::Quit => self.quit = true,
        }
        Ok(())
    }

    /// Asks first where the help could lower the step's result.
    fn ask_for(&mut self, help: Help) -> Result<(), Text> {
        while self.session.has_forced_move() {
            self.play_forced();
        }
        match self.session.warning(help) {
            Some(warning) => self.show(View::Confirm(help, warning)),
            None => self.give(help)?,
        }
        Ok(())
    }

    pub(super) fn give(&mut self, help: Help) -> Result<(), Text> {
        match help {
            Help::Hint => self.reply = self.session.hint()?,
            Help::Claim => self.reply = self.session.claim_impossible()?,
            Help::Map => {
                let map = self.session.open_map()?;
                self.show(View::Sheet(Sheet::Map(map)));
            }
            Help::Solution => {
                let best = self.session.watch_solution()?;
                self.picker = super::Picker::default();
                self.reply = vec![Note::plain(match best {
                    Some(_) => t!("start-afresh"),
                    None => t!("no-solution-to-show").then(self.session.why_impossible()),
                })];
                self.show(
                    best.map_or(View::Step, |attempt| View::Walk(Box::new(Walk { attempt, review: None, shown: 0 }))),
                );
            }
        }
        Ok(())
    }
}
