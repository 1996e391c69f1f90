//! What a step's events come to. Replay is the only loader, for progress and for grading alike.

use std::collections::HashMap;
use std::sync::Arc;

use super::event::{Action, Gives};
use crate::attempt::Attempt;
use crate::game::Game;
use crate::text::Text;

/// Each finish is added up and may be copied, so an edited file that finished one long line again and
/// again could take hours. Finishes stop counting after this many moves in all, which no play reaches.
const MOST_FINISHED_MOVES: usize = 1_000_000;

/// What had already happened when the goal was reached, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    Unaided,
    AfterClaim,
    Assisted,
}

/// Needs no solver, so that a puzzle can be played before its solution arrives.
#[derive(Default)]
pub(crate) struct Work {
    /// The attempt that the latest event left; none unless the step is a puzzle.
    pub attempt: Option<Attempt>,
    /// The sitting that `attempt` belongs to, and whether an illegal move has spoilt it.
    pub(super) sitting: u64,
    spoilt: bool,
    /// The other sittings' attempts.
    parked: HashMap<u64, (Attempt, bool)>,
    /// The cheapest finish in each standing.
    pub(super) finishes: Vec<(Standing, Attempt)>,
    finished_moves: usize,
    /// The standing at the first claim of impossibility.
    pub(super) first_claim: Option<Standing>,
    pub(super) claims: u32,
    pub(super) assisted: bool,
    pub(super) hints: u32,
    pub(super) author_hints: usize,
    pub(super) solutions_watched: u32,
    pub answers: Vec<String>,
    /// The first move that the rules refused, and why. Only an edited file has one.
    pub illegal: Option<(String, Text)>,
}

impl Work {
    pub(super) fn new(game: Option<Arc<dyn Game>>) -> Self {
        Self { attempt: game.map(Attempt::new), ..Self::default() }
    }

    pub(super) fn standing(&self) -> Standing {
        match (self.assisted, self.claims) {
            (true, _) => Standing::Assisted,
            (false, 0) => Standing::Unaided,
            (false, _) => Standing::AfterClaim,
        }
    }

    pub(super) fn apply(&mut self, sitting: u64, action: &Action) {
        match action {
            Action::Visit => {}
            Action::Move { text } => {
                self.take_up(sitting);
                if self.play(text) {
                    self.note_finish();
                }
            }
            Action::Undo { moves } => {
                self.take_up(sitting);
                self.attempt.iter_mut().for_each(|attempt| attempt.take_back(*moves));
            }
            Action::Restart => self.restart(sitting),
            Action::Resume { moves } => self.resume(sitting, moves),
            Action::Hint { gives } => {
                self.hints += 1;
                self.author_hints += usize::from(*gives == Gives::Author);
                self.assisted |= matches!(gives, Gives::Impossibility | Gives::Piece | Gives::Move);
            }
            Action::Solution => {
                self.solutions_watched += 1;
                self.assisted = true;
                self.restart(sitting);
            }
            Action::Map => self.assisted = true,
            Action::Impossible => {
                self.first_claim = self.first_claim.or(Some(self.standing()));
                self.claims += 1;
            }
            Action::Answer { answer } => self.answers.push(answer.clone()),
        }
    }

    /// Makes `attempt` that sitting's own.
    fn take_up(&mut self, sitting: u64) {
        if let Some(attempt) = self.attempt.as_mut().filter(|_| self.sitting != sitting) {
            let (own, spoilt) =
                self.parked.remove(&sitting).unwrap_or_else(|| (Attempt::new(attempt.game.clone()), false));
            let left = std::mem::replace(attempt, own);
            if !left.line().is_empty() || self.spoilt {
                self.parked.insert(self.sitting, (left, self.spoilt));
            }
            (self.sitting, self.spoilt) = (sitting, spoilt);
        }
    }

    fn restart(&mut self, sitting: u64) {
        self.take_up(sitting);
        self.attempt.iter_mut().for_each(Attempt::restart);
        self.spoilt = false;
    }

    fn resume(&mut self, sitting: u64, moves: &[String]) {
        // Going on from the attempt at hand keeps what there is to redo. That is handed over, since a
        // copy for each of an edited file's sittings could fill the memory.
        let same = self.attempt.as_mut().filter(|attempt| attempt.line().iter().map(|ply| &ply.text).eq(moves));
        let same = same.map(|attempt| {
            let mut left = Attempt::new(attempt.game.clone());
            moves.iter().for_each(|text| _ = left.play(text));
            std::mem::replace(attempt, left)
        });
        self.restart(sitting);
        match same {
            Some(attempt) => self.attempt = Some(attempt),
            None => moves.iter().for_each(|text| _ = self.play(text)),
        }
    }

    /// After an illegal move nothing counts until the attempt starts again.
    fn play(&mut self, text: &str) -> bool {
        let Some(attempt) = self.attempt.as_mut().filter(|_| !self.spoilt) else { return false };
        if let Err(reason) = attempt.play(text) {
            self.spoilt = true;
            self.illegal.get_or_insert((text.to_owned(), reason));
        }
        !self.spoilt
    }

    fn note_finish(&mut self) {
        let standing = self.standing();
        let Some(attempt) = self.attempt.as_ref().filter(|attempt| attempt.is_solved()) else { return };
        if self.finished_moves > MOST_FINISHED_MOVES {
            return;
        }
        let known_moves: usize = self.finishes.iter().map(|(_, best)| best.line().len()).sum();
        self.finished_moves += attempt.line().len() + known_moves;
        match self.finishes.iter_mut().find(|(known, _)| *known == standing) {
            Some((_, best)) if best.used() <= attempt.used() => {}
            Some((_, best)) => *best = attempt.clone(),
            None => self.finishes.push((standing, attempt.clone())),
        }
    }
}
