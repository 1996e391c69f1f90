//! Looking back over a line of moves.

use super::{Action, Session};
use crate::attempt::Attempt;
use crate::game::{Solution, Unit, Verdict};
use crate::puzzle::Cost;
use crate::text::{Text, t};

pub(crate) struct Review {
    pub attempt: Attempt,
    pub verdicts: Vec<Verdict>,
    pub first_mistake: Option<usize>,
    losing_move: Option<usize>,
    /// The distance to the goal at the start and after each move; `None` in a dead end.
    pub distances: Vec<Option<Cost>>,
    /// The same along a best line.
    pub best_distances: Vec<Cost>,
}

pub(crate) fn verdict_text(verdict: Verdict, unit: &Unit) -> Text {
    match verdict {
        Verdict::Optimal { .. } => t!("verdict-best"),
        Verdict::Detour { lost, .. } => t!("verdict-detour", lost = unit.amount(lost)),
        Verdict::DeadEnd => t!("verdict-dead-end"),
    }
}

impl Review {
    pub fn new(attempt: Attempt, solution: &Solution) -> Self {
        let verdicts: Vec<Verdict> = (0..attempt.line().len()).map(|index| attempt.verdict(index, solution)).collect();
        let optimal = solution.summary.optimal;
        let best = solution.best_line(&*attempt.game).filter_map(|ply| solution.remaining(&ply.after));
        Self {
            first_mistake: attempt.first_mistake(solution),
            losing_move: attempt.losing_move(solution),
            distances: std::iter::once(optimal).chain(verdicts.iter().map(|verdict| verdict.remaining())).collect(),
            best_distances: optimal.into_iter().chain(best).collect(),
            verdicts,
            attempt,
        }
    }

    /// The move at `index` in words, with its verdict, and for the losing move its reason.
    pub fn comment(&self, index: usize) -> Text {
        let (wording, verdict) =
            (self.attempt.word(index), verdict_text(self.verdicts[index], &self.attempt.game.unit()));
        let said =
            t!("review-move", number = index + 1, typed = wording.typed, phrase = wording.phrase, verdict = verdict);
        self.reason(index).into_iter().fold(said, Text::then)
    }

    /// Why the move at `index` lost the game, if it did and its kind can say.
    pub fn reason(&self, index: usize) -> Option<Text> {
        self.attempt.why_dead_end(index).filter(|_| self.losing_move == Some(index))
    }
}

impl Session {
    pub fn review(&self) -> Result<Review, Text> {
        let solution = self.helper()?;
        match self.puzzle()? {
            _ if !self.is_over() => Err(t!("not-over-yet")),
            attempt if attempt.line().is_empty() => Err(t!("nothing-to-review")),
            attempt => Ok(Review::new(attempt.clone(), &solution)),
        }
    }

    /// How many moves lead back to just before the first mistake, once the puzzle is over.
    pub fn moves_to_retry(&self) -> Result<usize, Text> {
        let (solution, attempt) = (self.helper()?, self.puzzle()?);
        if !self.is_over() {
            return Err(t!("not-over-yet"));
        }
        attempt.first_mistake(&solution).map(|mistake| attempt.line().len() - mistake).ok_or_else(|| t!("no-mistake"))
    }

    pub fn retry(&mut self) -> Result<(), Text> {
        let moves = self.moves_to_retry()?;
        self.change(Action::Undo { moves });
        Ok(())
    }
}
