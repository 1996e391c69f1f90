//! A path to a goal: how an attempt ends, the claim that it can't be done, the hints and the review.

use super::moves::{Style, shown};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::{Player, Solution, Unit, Verdict};
use crate::puzzles::attempt::Attempt;
use crate::puzzles::puzzle::Cost;
use crate::student::play::PlyView;
use crate::student::play::{Blocked, Chart, Command, Note, Play, Remark, Tone};
use crate::student::progress::{Action, Grade, Optimum, judge_of};

pub(super) struct Path;

impl Style for Path {
    fn status(&self, play: &Play, attempt: &Attempt) -> Vec<Note> {
        match play.is_proved() {
            true if play.session.is_in_test() => vec![Note::plain(play.claim_stands())],
            true => {
                let mut notes = vec![Note::Said(Tone::Win, t!("claim-right"))];
                notes.extend(play.award(Grade::Optimal));
                if !play.session.step().no_help {
                    notes.push(Note::plain(play.why_impossible()));
                }
                notes
            }
            false if attempt.is_solved() => play.win(attempt),
            false if attempt.is_stuck() => vec![play.loss(attempt)],
            false => play.verdict_on_last_choice(attempt).into_iter().collect(),
        }
    }

    fn own_keys(&self) -> &'static [Command] {
        &[]
    }

    fn has_command(&self, _: &Play, command: Command) -> bool {
        command == Command::Impossible
    }

    fn main_commands(&self, play: &Play, _: &Attempt) -> Option<&'static [Command]> {
        use Command::*;
        Some(match play.is_finished() {
            _ if play.limit_passed().is_some() => &[Undo, Retry, Restart, Review, Next],
            true if play.session.grade() == Grade::Optimal => &[Next, Review, Map],
            true if play.session.step().no_help => &[Next, Restart],
            true => &[Next, Review, Retry, Map],
            false => return None,
        })
    }

    fn after_failure(&self) -> Option<Command> {
        None
    }

    fn warning(&self, play: &Play, _: &Attempt, command: Command) -> Option<Text> {
        match command {
            Command::Hint => Some(t!("warn-distance-hint")),
            Command::Impossible if play.session.puzzle_work()?.claims == 0 => {
                Some(if play.session.is_in_test() { t!("warn-test-claim") } else { t!("warn-claim") })
            }
            _ => None,
        }
    }

    fn terms(&self, is_test: bool) -> (Text, Option<Text>) {
        if is_test { (t!("terms-test"), None) } else { (t!("terms-claim"), Some(t!("terms-help"))) }
    }

    fn distance_hint(&self, attempt: &Attempt, solution: &Solution, losing: Option<usize>) -> Text {
        if let Some(losing) = losing {
            return t!("hint-dead-end", back = attempt.line().len() - losing);
        }
        let remaining = solution.remaining(attempt.position()).unwrap_or(0);
        t!("hint-distance", remaining = attempt.puzzle.unit().amount(remaining))
    }

    /// Where each move costs 1, its number has said it all.
    fn so_far(&self, attempt: &Attempt, moves: usize, used: Cost) -> Option<Text> {
        let unit = attempt.puzzle.unit();
        (matches!(unit, Unit::Own(_)) || used != moves as u64).then(|| t!("so-far", used = unit.amount(used)))
    }

    fn review(&self, attempt: &Attempt, solution: &Solution, index: usize) -> PlyView {
        let mut ply = shown(attempt, index);
        // In a puzzle that can't be done no move is a mistake.
        if solution.summary.optimal.is_none() {
            return ply;
        }
        let verdict = attempt.verdict(index, solution);
        ply.remark = Some(match verdict {
            Verdict::Optimal { .. } => Remark::Best,
            Verdict::Detour { lost, .. } => Remark::Longer(lost),
            Verdict::DeadEnd => Remark::DeadEnd,
        });
        ply.told = ply.told.then(judge_of(&attempt.puzzle).verdict_sentence(attempt, solution, index));
        let before = attempt.position_after(index);
        if !verdict.is_optimal()
            && let Some(best) = solution.best_move(&*attempt.puzzle, before)
        {
            let better = attempt.puzzle.word(before, &best);
            ply.better = Some((t!("review-better", phrase = better.phrase), better.spots));
        }
        ply
    }

    /// An impossible puzzle has no distances.
    fn chart(&self, attempt: &Attempt, solution: &Solution) -> Option<Chart> {
        let optimal = solution.summary.optimal?;
        let own = attempt.line().iter().map(|ply| solution.remaining(&ply.after));
        let best = solution.best_line(&*attempt.puzzle).filter_map(|ply| solution.remaining(&ply.after));
        Some(Chart {
            own: [Some(optimal)].into_iter().chain(own).collect(),
            best: [optimal].into_iter().chain(best).collect(),
        })
    }

    fn best_line_title(&self, attempt: &Attempt, is_from_mistake: bool) -> Text {
        let used = attempt.puzzle.unit().amount(attempt.used());
        if is_from_mistake { t!("better-title", used = used) } else { t!("solution-title", used = used) }
    }

    fn ending(&self, attempt: &Attempt, _: Player) -> (Text, Note) {
        (t!("walk-goal"), Note::good(t!("walk-solved", used = attempt.puzzle.unit().amount(attempt.used()))))
    }

    fn table_heading(&self) -> Text {
        t!("table-best")
    }

    fn has_goals(&self) -> bool {
        true
    }
}

impl Play {
    /// The puzzle is rightly called impossible, and the student hasn't played on. A test takes any such claim.
    pub(in crate::student::play) fn is_proved(&self) -> bool {
        let claimed = self.session.puzzle_work().is_some_and(|work| work.claims > 0);
        let is_taken =
            || self.session.is_in_test() || self.assignment().optimum(self.session.at()) == Optimum::Impossible;
        let has_finished_since = self.session.attempt().is_some_and(Attempt::is_solved);
        claimed && !self.visit.played_on && !has_finished_since && is_taken()
    }

    pub(in crate::student::play) fn claim_stands(&self) -> Text {
        if self.session.is_in_test() { t!("test-claimed").then(self.saved(t!("test-won"))) } else { t!("claim-right") }
    }

    /// The step's `at_most`, if the attempt has cost more.
    pub(in crate::student::play) fn limit_passed(&self) -> Option<Cost> {
        let used = self.session.attempt()?.used();
        self.session.step().at_most().filter(|&limit| used > limit)
    }

    /// Why the puzzle can't be done, as far as the solver and its kind know.
    pub(in crate::student::play) fn why_impossible(&self) -> Text {
        let searched = self.assignment().summary(self.session.at()).unwrap_or_default().why_impossible();
        let own = self.session.attempt().and_then(|attempt| attempt.puzzle.why_impossible());
        Text::join([Some(searched), own].into_iter().flatten(), " ")
    }

    pub(super) fn win(&self, attempt: &Attempt) -> Vec<Note> {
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

    fn loss(&self, attempt: &Attempt) -> Note {
        let mut said = vec![t!("lost")];
        if let Some(index) = self.helper().ok().and_then(|solution| attempt.losing_move(&solution)) {
            said.push(t!("lost-by", number = index + 1, phrase = attempt.word(index).phrase));
            said.extend(attempt.why_dead_end(index));
        }
        Note::plain(Text::join(said, " "))
    }

    /// "It can't be done": a claim about the start, wherever the student now stands.
    pub(in crate::student::play) fn claim(&mut self) -> Result<(), Blocked> {
        let is_refused = !self.session.is_in_test() && self.solution()?.summary.optimal.is_some();
        self.session.log(Action::Impossible);
        if is_refused {
            self.reply = vec![Note::warning(t!("claim-wrong"))];
            self.epoch += 1;
        } else {
            (self.visit.played_on, self.visit.changed) = (false, self.now);
            self.judged();
        }
        Ok(())
    }
}
