//! Keys on a step: a page, a question or a puzzle.

use super::picker::spot_of_key;
use super::{App, FORCED_PAUSE, Picker};
use crate::board::{Board, Spot};
use crate::course::{Note, Session};
use crate::lesson::same_answer;
use crate::text::{Text, t};
use crate::tui::draw::Drawn;
use crate::tui::input::Key;
use crate::tui::keys::{Command, latin};

impl App {
    pub(super) fn press_on_step(&mut self, key: Key, drawn: &Drawn) {
        if self.typing {
            return self.press_while_typing(key, drawn);
        }
        if let Some(choice) = self.choice_of(key) {
            self.choice = choice;
        } else if let Some(command) = Command::of(key).filter(|&command| self.has(command)) {
            self.command(command);
        } else if let Some(board) = self.board() {
            self.press_on_board(key, &board, drawn);
        } else if self.session.is_finished() {
            match key {
                Key::Enter | Key::Char(' ') if self.scroll < drawn.most_scroll && !self.session.step().is_task() => {
                    self.scroll_by(drawn.page(), drawn);
                }
                Key::Enter | Key::Char(' ') | Key::Right => self.command(Command::Next),
                Key::Left => self.command(Command::Back),
                _ => self.scroll_with(key, drawn),
            }
        } else {
            self.press_on_choices(key, drawn);
        }
    }

    pub(super) fn scroll_with(&mut self, key: Key, drawn: &Drawn) {
        match key {
            Key::Up => self.scroll_by(-1, drawn),
            Key::Down => self.scroll_by(1, drawn),
            Key::Home => self.scroll = 0,
            Key::End => self.scroll = drawn.most_scroll,
            _ => {}
        }
    }

    fn press_while_typing(&mut self, key: Key, drawn: &Drawn) {
        match (key, Command::of_special(key)) {
            (_, Some(command)) => self.command(command),
            (Key::Enter, _) => self.answer(self.field.text().to_owned()),
            (Key::Escape, _) => {
                self.keep_draft();
                self.typing = false;
            }
            (Key::Up | Key::Down, _) => self.scroll_with(key, drawn),
            _ => self.field.edit(key),
        }
    }

    /// A choice that is just this character, or failing that has this letter. The commands that are
    /// on offer keep their letters.
    fn choice_of(&self, key: Key) -> Option<usize> {
        let Key::Char(typed) = key else { return None };
        let choices = self.session.desk().choices(self.session.at());
        let with_letter = |wanted: char| choices.iter().position(|&(letter, _)| letter == wanted);
        let by_text = choices.iter().position(|(_, choice)| same_answer(choice, &typed.to_string()));
        let by_sound = || with_letter([('а', 'a'), ('б', 'b')].into_iter().find(|pair| pair.0 == typed)?.1);
        let kept = matches!(
            Command::of(key),
            Some(Command::Hint | Command::Next | Command::Back | Command::Menu | Command::Quit)
        );
        by_text.or_else(|| with_letter(latin(typed))).or_else(by_sound).filter(|_| !kept && !self.session.is_finished())
    }

    fn press_on_choices(&mut self, key: Key, drawn: &Drawn) {
        let choices = self.session.desk().choices(self.session.at());
        match (key, choices.get(self.choice)) {
            (Key::Enter, None) => self.typing = true,
            (_, None) => self.scroll_with(key, drawn),
            // One Enter too many on the page before is not an answer.
            (Key::Enter, _) if self.just_came && self.now - self.changed < FORCED_PAUSE => {}
            (Key::Enter, Some((_, choice))) => self.answer(choice.clone()),
            (Key::Up | Key::Left, _) => self.choice = (self.choice + choices.len() - 1) % choices.len(),
            (Key::Down | Key::Right | Key::Char(' '), _) => self.choice = (self.choice + 1) % choices.len(),
            _ => {}
        }
    }

    /// A held or repeated Enter doesn't give the same wrong answer again.
    fn answer(&mut self, answer: String) {
        if answer.trim().is_empty() || (self.session.last_answer() == Some(&answer) && !self.session.is_finished()) {
            return;
        }
        match self.session.answer(&answer) {
            Ok(()) => {
                self.reply.clear();
                self.field.set("");
                self.typing &= !self.session.is_finished();
            }
            Err(reason) => self.reply = vec![Note::warning(reason)],
        }
    }

    fn press_on_board(&mut self, key: Key, board: &Board, drawn: &Drawn) {
        let Some(attempt) = self.session.attempt() else { return };
        let is_upright = board.is_upright();
        match key {
            Key::Up | Key::Down if !is_upright || self.session.is_over() => self.scroll_with(key, drawn),
            // Not at once: an Enter meant for the last move must not skip the news of the win.
            Key::Enter if self.session.is_finished() && self.now - self.changed >= FORCED_PAUSE => {
                self.command(Command::Next)
            }
            _ if self.session.is_finished() => self.reply.clear(),
            Key::Enter if self.session.has_forced_move() => self.play_forced(),
            Key::Enter => self.picker.pointer(attempt).into_iter().for_each(|spot| self.choose(spot)),
            Key::Escape | Key::Backspace => {
                self.picker.chosen.pop();
                self.reply.clear();
            }
            Key::Char(typed) if typed.is_alphanumeric() => match spot_of_key(board, typed) {
                Some(spot) => self.choose(spot),
                None if typed.is_ascii_digit() => {
                    self.reply = vec![Note::warning(t!("screen-no-such-number", number = typed.to_string()))];
                }
                None => {}
            },
            Key::Left | Key::Right | Key::Up | Key::Down | Key::Char(' ') => self.picker.step(attempt, key, drawn),
            _ => {}
        }
    }

    pub(super) fn choose(&mut self, spot: Spot) {
        let Some(attempt) = self.session.attempt().filter(|attempt| !attempt.is_solved()) else { return };
        match self.picker.choose(attempt, spot) {
            Ok(Some(text)) => self.change(|session| session.play(&text).map(drop)),
            Ok(None) => self.reply.clear(),
            Err(reason) => self.reply = vec![Note::warning(reason)],
        }
    }

    pub(super) fn play_forced(&mut self) {
        self.change(|session| {
            session.play_forced();
            Ok(())
        });
        self.bell = !self.quiet;
    }

    fn board(&self) -> Option<Board> {
        self.session.attempt().map(|attempt| attempt.game.board(attempt.position()))
    }

    /// Changes the position, and shows the change happening if it is by one move.
    pub(super) fn change(&mut self, act: impl FnOnce(&mut Session) -> Result<(), Text>) {
        let moves = |session: &Session| session.attempt().map_or(0, |attempt| attempt.line().len());
        let (before, had) = (self.board(), moves(&self.session));
        self.reply = act(&mut self.session).err().map(Note::warning).into_iter().collect();
        self.motion = before.filter(|_| had.abs_diff(moves(&self.session)) == 1).map(|board| (board, self.now));
        (self.picker, self.changed) = (Picker::default(), self.now);
    }
}
