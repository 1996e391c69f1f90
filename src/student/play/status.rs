//! How the step stands. It is worked out afresh each time, so that a late solution completes it.

use super::{Blocked, Note, Play, Tone};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::{Player, Verdict};
use crate::puzzles::attempt::Attempt;
use crate::puzzles::puzzle::Cost;
use crate::student::progress::event::Gives;
use crate::student::progress::{Grade, Optimum, verdict_sentence};

impl Play {
    /// The puzzle is rightly called impossible, and the student hasn't played on. A test takes any such claim.
    pub(super) fn is_proved(&self) -> bool {
        let claimed = self.session.puzzle_work().is_some_and(|work| work.claims > 0);
        let is_taken =
            || self.session.is_in_test() || self.session.assignment().optimum(self.session.at()) == Optimum::Impossible;
        let has_finished_since = self.session.attempt().is_some_and(Attempt::is_solved);
        claimed && !self.visit.played_on && !has_finished_since && is_taken()
    }

    pub(super) fn claim_stands(&self) -> Text {
        if self.session.is_in_test() { t!("test-claimed").then(self.saved(t!("test-won"))) } else { t!("claim-right") }
    }

    pub(super) fn has_lost_game(&self) -> bool {
        self.game().is_some_and(|attempt| attempt.winner() == Some(Player::Computer))
    }

    /// The goal is reached, no move is left, or the puzzle is rightly called impossible.
    pub(super) fn is_over(&self) -> bool {
        self.is_proved() || self.session.attempt().is_some_and(|attempt| attempt.is_solved() || attempt.is_stuck())
    }

    /// Whether what is on show depends on this step's solution.
    pub(super) fn needs_own_solution(&self) -> bool {
        self.is_over() || self.is_computers_turn() || self.is_preview() || self.session.step().is_live()
    }

    pub(super) fn is_finished(&self) -> bool {
        match (self.session.attempt(), &self.visit.waves) {
            _ if self.session.is_locked() => true,
            (Some(attempt), _) => self.is_proved() || attempt.is_solved(),
            (None, Some(waves)) => waves.is_grown(),
            (None, None) => !self.session.step().is_task() || self.is_answered(),
        }
    }

    /// The step's `at_most`, if the attempt has cost more.
    pub(super) fn limit_passed(&self) -> Option<Cost> {
        let used = self.session.attempt()?.used();
        self.session.step().at_most().filter(|&limit| used > limit)
    }

    /// Whether the student can see, or has been told, that there is no way on from here.
    pub(super) fn knows_of_dead_end(&self) -> bool {
        let Some(attempt) = self.session.attempt() else { return false };
        let was_told = self.session.step().is_live() || self.visit.hinted.is_some_and(|gives| gives != Gives::Author);
        attempt.is_stuck() || (was_told && self.helper().is_ok_and(|solution| attempt.losing_move(&solution).is_some()))
    }

    pub(super) fn status(&self) -> Vec<Note> {
        match self.session.attempt() {
            Some(attempt) if attempt.puzzle.is_for_two() => self.game_status(attempt),
            Some(_) if self.is_proved() && self.session.is_in_test() => vec![Note::plain(self.claim_stands())],
            Some(_) if self.is_proved() => {
                let mut notes = vec![Note::Said(Tone::Win, t!("claim-right"))];
                notes.extend(self.award(Grade::Optimal));
                if !self.session.step().no_help {
                    notes.push(Note::plain(self.why_impossible()));
                }
                notes
            }
            Some(attempt) if attempt.is_solved() => self.win(attempt),
            Some(attempt) if attempt.is_stuck() => vec![self.loss(attempt)],
            Some(attempt) => self.verdict_on_last_choice(attempt).into_iter().collect(),
            None => self.question_status(),
        }
    }

    pub(super) fn verdict_on_last_choice(&self, attempt: &Attempt) -> Option<Note> {
        self.live_verdict(attempt.line().len() - attempt.moves_since_choice()?)
    }

    /// Why the puzzle can't be done, as far as the solver and its kind know.
    pub(super) fn why_impossible(&self) -> Text {
        let positions = self.session.assignment().summary(self.session.at()).map_or(0, |summary| summary.positions);
        let own = self.session.attempt().and_then(|attempt| attempt.puzzle.why_impossible());
        Text::join([Some(t!("why-all-positions", positions = positions)), own].into_iter().flatten(), " ")
    }

    fn win(&self, attempt: &Attempt) -> Vec<Note> {
        let unit = attempt.puzzle.unit();
        if let Some(limit) = self.limit_passed() {
            return vec![Note::warning(t!(
                "over-limit",
                used = unit.amount(attempt.used()),
                limit = unit.amount(limit)
            ))];
        }
        if self.session.is_in_test() {
            let reached = t!("test-reached", used = unit.amount(attempt.used()));
            return vec![Note::good(reached.then(self.saved(t!("test-best-try"))))];
        }
        let solved = t!("solved", used = unit.amount(attempt.used()));
        let solution = match self.solution() {
            Ok(solution) => solution,
            Err(blocked) => return vec![Note::Said(Tone::Win, solved), Note::plain(blocked.reason())],
        };
        let (Some(optimal), Some(mistake)) = (solution.summary.optimal, attempt.first_mistake(&solution)) else {
            let mut notes = vec![Note::Said(Tone::Win, solved.then(t!("solved-best")))];
            if !attempt.line().is_empty() {
                notes.extend(self.award(Grade::Optimal));
            }
            return notes;
        };
        let advice = if self.session.step().no_help {
            t!("solved-not-best")
        } else {
            let phrase = attempt.word(mistake).phrase;
            t!("solved-longer", optimal = unit.amount(optimal), number = mistake + 1, phrase = phrase)
        };
        [Note::Said(Tone::Win, solved), Note::plain(advice)].into_iter().chain(self.award(Grade::Solved)).collect()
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

    fn loss(&self, attempt: &Attempt) -> Note {
        let mut said = vec![t!("lost")];
        if let Some(index) = self.helper().ok().and_then(|solution| attempt.losing_move(&solution)) {
            said.push(t!("lost-by", number = index + 1, phrase = attempt.word(index).phrase));
            said.extend(attempt.why_dead_end(index));
        }
        Note::plain(Text::join(said, " "))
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
        let said = t!("live-verdict", number = index + 1, verdict = verdict_sentence(attempt, &solution, index));
        Some(match attempt.verdict(index, &solution) {
            Verdict::Optimal { .. } => Note::good(said),
            Verdict::Detour { .. } | Verdict::DeadEnd => Note::warning(said),
        })
    }

    /// The solver's numbers for this step, for its author.
    pub(super) fn figures(&self) -> Option<Text> {
        let Some(attempt) = self.session.attempt() else {
            let answers = self.session.assignment().answers(self.session.at()).filter(|answers| !answers.is_empty())?;
            return Some(t!("figures-answers", answers = Text::join(answers, ", ")));
        };
        Some(self.solution().map_or_else(Blocked::reason, |solution| solution.summary.describe(&attempt.puzzle.unit())))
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
