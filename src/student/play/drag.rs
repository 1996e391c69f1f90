//! Dragging. A piece goes where it is dropped, or back to where it was.

use super::Play;
use super::selection::Selection;
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::Pick;
use crate::puzzles::attempt::Attempt;
use crate::puzzles::board::{Board, Spot};

/// A piece in the student's hand.
pub(super) struct Lifted {
    pub from: Spot,
    /// The spots that can take it.
    pub places: Vec<Spot>,
}

enum Landing {
    Move(String),
    /// Part of a move, as when a passenger sits down in the boat.
    Chosen(Vec<Spot>),
}

impl Play {
    pub(super) fn lift(&mut self, from: Spot) -> Result<(), Text> {
        let Some((attempt, board)) = self.board_to_drag_on()? else { return Ok(()) };
        if board.lifts(from)? {
            let takes_any = attempt.puzzle.handling().is_some();
            let takes_it =
                |&to: &Spot| takes_any || matches!(land(attempt, &board, &self.visit.selection, from, to), Ok(Some(_)));
            let places = board.places_to_drop().into_iter().filter(takes_it).collect();
            self.visit.lifted = Some(Lifted { from, places });
        }
        Ok(())
    }

    /// `to` is none where the piece was let go off the board.
    pub(super) fn drag(&mut self, from: Spot, to: Option<Spot>) -> Result<(), Text> {
        let Some((attempt, board)) = self.board_to_drag_on()? else { return Ok(()) };
        if !board.lifts(from)? {
            // On a button or a light, it was a tap that slid.
            return if to == Some(from) { self.choose(from) } else { Ok(()) };
        }
        let Some(to) = to.filter(|&to| to != from) else { return Ok(()) };
        match land(attempt, &board, &self.visit.selection, from, to)? {
            Some(Landing::Move(text)) => self.make(&text)?,
            Some(Landing::Chosen(chosen)) => self.visit.selection = Selection::of(chosen),
            None => {}
        }
        Ok(())
    }

    fn board_to_drag_on(&self) -> Result<Option<(&Attempt, Board)>, Text> {
        if self.asks_who_starts() {
            return Err(t!("choose-who-starts"));
        }
        let attempt = self.session.attempt().filter(|_| self.takes_choices() && !self.is_finished());
        Ok(attempt.map(|attempt| (attempt, attempt.puzzle.board(attempt.position()))))
    }
}

/// What a drop comes to, or the rule that forbids it.
fn land(attempt: &Attempt, board: &Board, held: &Selection, from: Spot, to: Spot) -> Result<Option<Landing>, Text> {
    let Some(chosen) = board.drag(&held.chosen, from, to).filter(|_| from != to) else { return Ok(None) };
    match attempt.puzzle.pick(attempt.position(), &chosen) {
        Pick::Refused(reason) => Err(reason),
        Pick::More { .. } => Ok(Some(Landing::Chosen(chosen))),
        Pick::Move(text) => {
            let after = attempt.puzzle.board(&attempt.puzzle.play(attempt.position(), &text)?.after);
            Ok(board.has_arrived(&after, from, to).then_some(Landing::Move(text)))
        }
    }
}
