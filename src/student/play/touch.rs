//! Playing on a board that has keys of its own. The puzzle says what each touch does.

use super::Play;
use super::intent::Intent;
use crate::base::text::Text;
use crate::puzzles::any_puzzle::{Handled, Handling, Layout, Touch};
use crate::puzzles::attempt::Attempt;
use crate::puzzles::board::{Spot, Tool};

impl Play {
    /// The attempt on show and its keys, while they are the student's to touch.
    fn handled(&self) -> Option<(&Attempt, &dyn Handling)> {
        let attempt =
            self.session.attempt().filter(|_| self.is_on_step() && self.takes_choices() && !self.is_finished())?;
        Some((attempt, attempt.puzzle.handling()?))
    }

    pub(super) fn under_hand(&self) -> Option<Handled> {
        let (attempt, handling) = self.handled()?;
        Some(handling.show(attempt.position(), &self.visit.layout))
    }

    pub(super) fn hand_pointer(&self, offered: &[Spot]) -> Option<Spot> {
        let Layout { pointer, typed, .. } = &self.visit.layout;
        // Enter takes what is typed, even on a board that draws no key for it.
        pointer.filter(|spot| offered.contains(spot) || !typed.is_empty()).or(offered.first().copied())
    }

    /// What an intent is to such a board. None if it is nothing to it.
    pub(super) fn touch_of(&self, intent: &Intent) -> Option<Touch> {
        let Handled { offered, board, .. } = self.under_hand()?;
        let pointer = self.hand_pointer(&offered)?;
        Some(match *intent {
            Intent::Choose(spot) => Touch::Tap(spot),
            Intent::Point(spot) => Touch::Point(spot),
            Intent::RubOut => Touch::RubOut,
            Intent::Accept | Intent::Key(' ') => Touch::Tap(pointer),
            Intent::Key(key) if self.command_of_key(key).is_none() => Touch::Key(key),
            Intent::Arrow(way) => {
                let place = offered.iter().position(|&spot| spot == pointer).unwrap_or(0) as isize;
                Touch::Point(offered[(place + way.along()).rem_euclid(offered.len() as isize) as usize])
            }
            Intent::Drag { from, to: Some(to) } if from != to => Touch::Drop { from, to },
            // On what can't be lifted, it was a tap that slid.
            Intent::Drag { from, to: Some(_) } if board.lifts(from) != Ok(true) => Touch::Tap(from),
            _ => return None,
        })
    }

    pub(super) fn touch(&mut self, touch: Touch) -> Result<(), Text> {
        let Some((attempt, handling)) = self.handled() else { return Ok(()) };
        let mut layout = self.visit.layout.clone();
        let made = handling.touch(attempt.position(), &mut layout, touch);
        self.visit.layout = layout;
        let has_moved = made?.map(|text| self.make(&text)).transpose()?.is_some();
        // A second press would undo the first, or hide what it was told.
        let is_refuted = has_moved && self.attempt()?.is_refuted();
        self.epoch += u64::from(is_refuted || matches!(touch, Touch::Tap(Spot::Tool(Tool::Name))));
        Ok(())
    }

    /// Whoever begins their next question cuts short the wait for the reply, or they would lose its first digit. What
    /// makes a move by itself does not, since it may be the second press of two.
    pub(super) fn hurry_reply(&mut self, intent: &Intent) {
        let Some(attempt) = self.session.attempt().filter(|it| it.puzzle.handling().is_some()) else { return };
        let begins_question = match *intent {
            Intent::Key(key) => key.is_ascii_digit() || key == '=',
            Intent::Choose(Spot::Tool(Tool::Enter)) => false,
            Intent::Choose(spot @ Spot::Value(_)) => attempt.puzzle.board(attempt.position()).has_key(spot),
            Intent::Choose(_) => true,
            _ => false,
        };
        if begins_question && self.is_on_step() && self.moves_by_itself() {
            self.play_forced();
        }
    }

    /// The layout, less what a move uses up.
    pub(super) fn settled_layout(&self) -> Layout {
        let mut layout = self.visit.layout.clone();
        if let Some(handling) = self.session.attempt().and_then(|attempt| attempt.puzzle.handling()) {
            handling.settle(&mut layout);
        }
        layout
    }

    /// Whether the student has begun to make a move, which undo and Esc then take back before anything else.
    pub(super) fn has_begun_move(&self) -> bool {
        !self.visit.selection.chosen.is_empty() || self.settled_layout() != self.visit.layout
    }
}
