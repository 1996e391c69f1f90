//! A board to fill in is judged by whether it is right, and by its score. What was tried on the way costs nothing.

use super::moves::{Judge, Prospect, PuzzleOutcome, PuzzleWork, Typed};
use super::path::{Path, read_run};
use crate::base::text::{Text, t};
use crate::lessons::lesson::At;
use crate::puzzles::any_puzzle::{AnyPuzzle, Ply, Position, Solution};
use crate::puzzles::attempt::Attempt;
use crate::student::progress::{Action, Assignment, Grade};

pub(super) struct Fill;

impl Judge for Fill {
    fn outcome<'a>(&self, work: &'a PuzzleWork, assignment: &Assignment, at: At) -> PuzzleOutcome<'a> {
        let summary = work.has_work_to_judge().then(|| assignment.summary(at)).flatten();
        if summary.is_some_and(|summary| summary.optimal.is_none()) {
            return PuzzleOutcome { wrong_claims: work.refutals, ..Path.outcome(work, assignment, at) };
        }
        let finishes = work.finishes.iter().map(|(standing, attempt)| (*standing, attempt));
        let answers = finishes.chain(work.standing_answer().map(|attempt| (work.standing(), attempt)));
        let is_best = |attempt: &Attempt| summary.is_some_and(|summary| summary.best() == attempt.figure());
        let graded = answers.map(|(standing, attempt)| (standing.grade(is_best(attempt)), attempt));
        let best = graded.min_by_key(|(grade, attempt)| (*grade, attempt.price()));
        PuzzleOutcome {
            grade: best.map_or(Grade::Unsolved, |(grade, _)| grade),
            best: best.map(|(_, attempt)| attempt),
            wrong_claims: work.refutals + summary.map_or(0, |_| work.claims),
        }
    }

    fn kept_finishes(&self) -> usize {
        1
    }

    fn pays_for_undo(&self, _: &Attempt) -> bool {
        false
    }

    fn remembers_refutals(&self) -> bool {
        true
    }

    fn apply(&self, work: &mut PuzzleWork, sitting: u64, action: &Action) {
        Path.apply(work, sitting, action);
    }

    /// A board with a score is never begun afresh unasked, since the student may be bettering it.
    fn read_line(&self, work: &PuzzleWork, sitting: u64, line: &str) -> Result<Typed, Text> {
        let attempt = &work.attempt;
        read_run(work, attempt.is_solved() && attempt.figure().is_none() && work.sitting != sitting, line)
    }

    fn verdict_words(&self, attempt: &Attempt, solution: &Solution, index: usize) -> Text {
        t!("fill-verdict", effect = effect(attempt, solution, index))
    }

    fn verdict_sentence(&self, attempt: &Attempt, solution: &Solution, index: usize) -> Text {
        t!("fill-judged", effect = effect(attempt, solution, index))
    }

    fn impartial_verdict(&self, attempt: &Attempt, solution: &Solution, index: usize) -> Text {
        self.verdict_sentence(attempt, solution, index)
    }

    fn conclusion(&self, attempt: &Attempt, solution: &Solution) -> Text {
        let (Some(filling), Some(_)) = (attempt.puzzle.filling(), solution.summary.optimal) else {
            return t!("no-solution-to-show");
        };
        match (filling.is_answer(attempt.position()), attempt.figure().zip(solution.summary.best())) {
            (false, _) => filling.lack(attempt.position()).then(filling.outlook(solution, attempt.position())),
            (true, None) => t!("fill-right"),
            (true, Some((score, best))) if score == best => t!("fill-best-score", score = score),
            (true, Some((score, best))) => t!("fill-scored", score = score).then(t!("fill-best-is", best = best)),
        }
    }

    fn prospect(&self, attempt: &Attempt, solution: &Solution) -> Prospect {
        let is_possible = solution.summary.optimal.is_some();
        let is_right = attempt.puzzle.filling().is_some_and(|filling| filling.is_answer(attempt.position()));
        let is_lost = is_possible && solution.remaining(attempt.position()).is_none();
        let words = match (is_possible, is_lost) {
            (false, _) => t!("prospect-impossible"),
            (_, true) if solution.summary.best().is_some() => t!("prospect-not-best"),
            (_, true) => t!("prospect-dead-end"),
            _ if is_right => t!("prospect-filled"),
            _ => t!("prospect-can-be-filled"),
        };
        Prospect { words, is_lost, is_far: false }
    }

    fn mistake(&self, puzzle: &dyn AnyPuzzle, _: &Solution, before: &Position, ply: &Ply) -> Text {
        if puzzle.is_refuted(&ply.after) {
            return t!("report-done-too-soon");
        }
        t!("report-spoiling-entry", phrase = puzzle.word(before, ply).phrase)
    }
}

/// What a move did to the board, for a catalogue to select by.
fn effect(attempt: &Attempt, solution: &Solution, index: usize) -> &'static str {
    match [index, index + 1].map(|moves| solution.remaining(attempt.position_after(moves)).is_some()) {
        _ if attempt.puzzle.is_refuted(attempt.position_after(index + 1)) => "refuted",
        [true, true] => "fits",
        [true, false] if solution.summary.best().is_some() => "worsens",
        [true, false] => "spoils",
        [false, true] => "mends",
        [false, false] => "none",
    }
}
