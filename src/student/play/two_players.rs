//! A game against the computer: who starts, its replies, how the game stands, and the hints.

use super::{Blocked, Effect, Manner, Note, Play, Tone};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::{Player, Solution};
use crate::puzzles::attempt::Attempt;
use crate::student::progress::Grade;
use crate::student::progress::event::Gives;

/// A move in a sentence, with whose it was.
pub(super) fn told(attempt: &Attempt, index: usize) -> Text {
    let (number, phrase) = (index + 1, attempt.word(index).phrase);
    match attempt.mover(index) {
        Player::Student => t!("move-made", number = number, phrase = phrase),
        Player::Computer => t!("computer-moved", number = number, phrase = phrase),
    }
}

impl Play {
    /// The attempt, if this step is a game.
    pub(super) fn game(&self) -> Option<&Attempt> {
        self.session.attempt().filter(|attempt| attempt.puzzle.is_for_two())
    }

    pub fn is_at_game(&self) -> bool {
        self.game().is_some()
    }

    pub(super) fn asks_who_starts(&self) -> bool {
        self.session.attempt().is_some_and(Attempt::must_choose) && !self.session.is_locked()
    }

    pub(super) fn is_computers_turn(&self) -> bool {
        self.session.attempt().is_some_and(Attempt::awaits_reply) && !self.session.is_locked()
    }

    pub(super) fn begin_game(&mut self, first: Player) {
        self.session.begin(first);
        self.tell(if first == Player::Student { t!("you-start") } else { t!("computer-starts") });
        self.moved(None);
    }

    pub(super) fn play_reply(&mut self) {
        let (Some(ply), Some(attempt)) = (self.session.computers_move(), self.session.attempt()) else { return };
        let before = self.scene(attempt);
        self.session.make_reply(ply);
        self.tell_moves(1);
        if !self.setup.quiet {
            self.effects.push(Effect::Beep);
        }
        self.moved(Some(before));
    }

    /// What to do now, while the board takes no choice.
    pub(super) fn game_prompt(&self) -> Option<Text> {
        match self.setup.manner {
            _ if self.is_computers_turn() => Some(t!("computers-turn")),
            _ if !self.asks_who_starts() => None,
            Manner::Pointing => Some(t!("who-starts")),
            Manner::Typing => Some(t!("who-starts-typed")),
        }
    }

    pub(super) fn game_status(&self, attempt: &Attempt) -> Vec<Note> {
        let mut notes = Vec::new();
        let last = attempt.line().len().checked_sub(1);
        // A student who types has just been told it.
        if let (Some(last), Manner::Pointing) = (last, self.setup.manner)
            && attempt.mover(last) == Player::Computer
        {
            notes.push(Note::plain(t!("computers-last", phrase = attempt.word(last).phrase)));
        }
        match attempt.winner() {
            Some(Player::Student) => {
                notes.push(Note::Said(Tone::Win, t!("you-win")));
                notes.extend(self.game_award());
            }
            Some(Player::Computer) => notes.push(Note::warning(t!("you-lose"))),
            None if self.is_computers_turn() => {
                if let Err(Blocked::Because(reason)) = self.solution() {
                    notes.push(Note::warning(reason));
                }
            }
            None => notes.extend(self.verdict_on_last_choice(attempt)),
        }
        notes
    }

    fn game_award(&self) -> Option<Note> {
        match self.session.grade() {
            Grade::Submitted if self.session.step().is_task() => Some(Note::plain(self.saved(t!("test-won")))),
            Grade::Solved if self.has_star_to_lose() => Some(Note::plain(t!("no-star-undo"))),
            _ => self.award(Grade::Optimal),
        }
    }

    /// Who should start, where the student hasn't chosen, or has chosen the side that can't win.
    pub(super) fn hint_of_side(&self, solution: &Solution) -> Option<(Gives, Text)> {
        let attempt = self.game()?;
        if attempt.first().is_some() && !attempt.chose_wrong_side(solution) {
            return None;
        }
        let advice = match solution.summary.winner()?.starter() {
            Player::Student => t!("hint-start-yourself"),
            Player::Computer => t!("hint-let-computer-start"),
        };
        Some((Gives::Winner, if attempt.first().is_some() { t!("wrong-side").then(advice) } else { advice }))
    }
}
