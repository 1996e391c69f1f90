//! Help from any position, and what each kind of help does to the result.

use std::sync::Arc;

use super::event::Gives;
use super::puzzle::Standing;
use super::{Action, Grade, Note, Session, Tone};
use crate::attempt::Attempt;
use crate::game::{Map, Solution};
use crate::text::{Text, t};

/// The solver's hints for one position, each giving a little more.
const RUNGS: [Gives; 3] = [Gives::Distance, Gives::Piece, Gives::Move];

/// Something that can lower the result that a step may still earn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Help {
    Hint,
    Solution,
    Map,
    Claim,
}

impl Session {
    /// The solution, unless this step withholds help.
    pub(super) fn helper(&self) -> Result<Arc<Solution>, Text> {
        self.puzzle()?;
        if self.step().no_help { Err(t!("help-withheld")) } else { self.solution() }
    }

    /// What the student must be told before `help`, if it could cost them anything.
    ///
    /// It never depends on whether the puzzle can be done, or it would give that away.
    pub fn warning(&self, help: Help) -> Option<Text> {
        let (attempt, work) = (self.attempt()?, self.record.work(self.at()));
        let puzzle = work.puzzle()?;
        let withheld = self.step().no_help && help != Help::Claim;
        if withheld || puzzle.assisted || self.grade() == Grade::Optimal {
            return None;
        }
        match help {
            Help::Hint if attempt.is_solved() || work.author_hints < self.step().hints.len() => None,
            // Once one such hint has been free, the puzzle is known to be possible.
            Help::Hint if self.rung == 0 => {
                (work.hints as usize == work.author_hints).then(|| t!("warn-distance-hint"))
            }
            Help::Hint => Some(t!("warn-piece-hint")),
            Help::Solution => Some(t!("warn-solution")),
            Help::Map => self.has_map().then(|| t!("warn-map")),
            Help::Claim => (puzzle.standing() == Standing::Unaided && !attempt.is_solved()).then(|| t!("warn-claim")),
        }
    }

    /// The author's hints that have been given, as Markdown.
    pub fn hints_given(&self) -> Vec<String> {
        let given = self.step().hints.iter().take(self.record.work(self.at()).author_hints);
        given.map(|hint| self.desk().fill(self.at(), hint)).collect()
    }

    pub fn hint(&mut self) -> Result<Vec<Note>, Text> {
        // An open answer can always be bettered.
        if self.step().is_task() && self.is_finished() && self.grade() != Grade::Submitted {
            return Err(t!("no-hint-needed"));
        }
        let (given, hints) = (self.record.work(self.at()).author_hints, &self.step().hints);
        if let Some(hint) = hints.get(given).filter(|_| self.step().is_task()) {
            let notes = vec![
                Note::Said(Tone::Good, t!("hint-number", number = given + 1, count = hints.len())),
                Note::Written(self.desk().fill(self.at(), hint)),
            ];
            self.log(Action::Hint { gives: Gives::Author });
            return Ok(notes);
        }
        let solution = self.attempt().ok_or_else(|| t!("no-more-hints")).and_then(|_| self.helper())?;
        let (gives, note, rungs) = match solution.summary.optimal {
            None => (Gives::Impossibility, Note::Said(Tone::Good, t!("hint-impossible")), 1),
            Some(_) => {
                let gives = RUNGS[self.rung.min(RUNGS.len() - 1)];
                (gives, solver_hint(gives, self.puzzle()?, &solution), RUNGS.len())
            }
        };
        // Asking again for the last one repeats it, and isn't counted again.
        if self.rung < rungs {
            self.rung += 1;
            self.log(Action::Hint { gives });
        }
        Ok(vec![note])
    }

    /// Ends the attempt, and gives a best line to step through. An impossible puzzle has none.
    pub fn watch_solution(&mut self) -> Result<Option<Attempt>, Text> {
        let solution = self.helper()?;
        let best = Attempt::best(self.puzzle()?.game.clone(), &solution);
        self.change(Action::Solution);
        Ok(solution.summary.optimal.map(|_| best))
    }

    pub fn has_map(&self) -> bool {
        self.is_over() && self.helper().is_ok_and(|solution| solution.summary.positions <= Map::MOST_POSITIONS)
    }

    pub fn open_map(&mut self) -> Result<Map, Text> {
        let solution = self.helper()?;
        if !self.is_over() {
            return Err(t!("not-over-yet"));
        }
        let map = Map::new(&*self.puzzle()?.game, &solution)
            .ok_or_else(|| t!("map-too-large", limit = Map::MOST_POSITIONS))?;
        self.log(Action::Map);
        Ok(map)
    }
}

/// In a dead end, a piece or a move is named for the last position that could still be won.
fn solver_hint(gives: Gives, attempt: &Attempt, solution: &Solution) -> Note {
    let (game, moves) = (&*attempt.game, attempt.line().len());
    let losing = attempt.losing_move(solution);
    let position = attempt.position_after(losing.unwrap_or(moves));
    let best = solution.best_move(game, position).map(|ply| game.word(position, &ply));
    let from_there = |advice: Text| match losing {
        Some(losing) => t!("hint-go-back", number = losing + 1).then(advice),
        None => advice,
    };
    let text = match (gives, best, losing) {
        (Gives::Piece, Some(best), _) => from_there(best.nudge),
        (Gives::Move, Some(best), _) => {
            let typed = from_there(t!("hint-move", typed = best.typed, phrase = best.phrase.clone()));
            return Note::Move { typed, pointed: from_there(t!("hint-move-pointed", phrase = best.phrase)) };
        }
        (_, _, Some(losing)) => t!("hint-dead-end", back = moves - losing),
        _ => t!("hint-distance", remaining = game.unit().amount(solution.remaining(position).unwrap_or(0))),
    };
    Note::Said(Tone::Good, text)
}
