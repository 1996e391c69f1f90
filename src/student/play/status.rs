//! How the step stands, as far as the sorts of task have that in common.

use super::{Blocked, Note, Play, Tone};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::Verdict;
use crate::puzzles::attempt::Attempt;
use crate::student::progress::event::Gives;
use crate::student::progress::{Grade, judge_of};

impl Play {
    /// The goal is reached, no move is left, or the puzzle is rightly called impossible.
    pub(super) fn is_over(&self) -> bool {
        self.is_proved() || self.session.attempt().is_some_and(|attempt| attempt.is_solved() || attempt.is_stuck())
    }

    /// Whether what is on show depends on this step's solution.
    pub(super) fn needs_own_solution(&self) -> bool {
        self.is_over() || self.is_computers_turn() || self.is_preview() || self.session.step().is_live()
    }

    pub(super) fn is_finished(&self) -> bool {
        self.session.is_locked() || self.behaviour().is_finished(self)
    }

    /// Whether the student can see, or has been told, that there is no way on from here.
    pub(super) fn knows_of_dead_end(&self) -> bool {
        let Some(attempt) = self.session.attempt() else { return false };
        let was_told = self.session.step().is_live() || self.visit.hinted.is_some_and(|gives| gives != Gives::Author);
        attempt.is_stuck() || (was_told && self.helper().is_ok_and(|solution| attempt.losing_move(&solution).is_some()))
    }

    pub(super) fn verdict_on_last_choice(&self, attempt: &Attempt) -> Option<Note> {
        self.live_verdict(attempt.line().len() - attempt.moves_since_choice()?)
    }

    /// The star, or why the step's result isn't what this finish would lead the student to expect.
    pub(super) fn award(&self, expected: Grade) -> Option<Note> {
        match (self.session.grade(), expected) {
            _ if !self.session.step().is_task() => None,
            (Grade::Optimal, Grade::Optimal) => Some(Note::Said(Tone::Star, t!("star-earned"))),
            (Grade::Optimal, _) => Some(Note::plain(t!("star-kept"))),
            (Grade::Assisted, _) => Some(Note::plain(t!("no-star-help"))),
            (Grade::Solved, Grade::Optimal) if self.had_help() => Some(Note::plain(t!("no-star-help"))),
            (Grade::Solved, Grade::Optimal) => Some(Note::plain(t!("no-star-claim"))),
            _ => None,
        }
    }

    /// With `feedback: live`, how good the move at `index` was.
    pub(super) fn live_verdict(&self, index: usize) -> Option<Note> {
        if !self.session.step().is_live() {
            return None;
        }
        let (attempt, solution) = match self.helper() {
            Ok(solution) => (self.session.attempt()?, solution),
            Err(blocked) => return Some(Note::plain(blocked.reason())),
        };
        let verdict = judge_of(&attempt.puzzle).verdict_sentence(attempt, &solution, index);
        let said = t!("live-verdict", number = index + 1, verdict = verdict);
        Some(match attempt.verdict(index, &solution) {
            Verdict::Optimal { .. } => Note::good(said),
            Verdict::Detour { .. } | Verdict::DeadEnd => Note::warning(said),
        })
    }
}

impl Blocked {
    pub(super) fn reason(self) -> Text {
        match self {
            Self::Because(reason) => reason,
            Self::NotYet => t!("still-solving"),
        }
    }
}
