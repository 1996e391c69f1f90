//! A path to a goal is judged by its cost, or by the claim that there is none.

use super::moves::Prospect;
use super::moves::{Judge, PuzzleOutcome, PuzzleWork, Typed};
use crate::base::text::{Text, t};
use crate::lessons::lesson::At;
use crate::puzzles::any_puzzle::{AnyPuzzle, Ply, Position, Solution, Unit, Verdict};
use crate::puzzles::attempt::Attempt;
use crate::puzzles::puzzle::Cost;
use crate::student::progress::{Action, Assignment, Grade, Optimum};

/// Past twice the best, and so many moves long, an attempt is wandering.
const WANDERING_MOVES: usize = 8;

pub(super) struct Path;

impl Judge for Path {
    /// While the solver has no answer, a finish counts as `solved`, and a claim as nothing yet.
    fn outcome<'a>(&self, work: &'a PuzzleWork, assignment: &Assignment, at: At) -> PuzzleOutcome<'a> {
        let optimum = if work.has_work_to_judge() { assignment.optimum(at) } else { Optimum::Unknown };
        if optimum == Optimum::Impossible {
            let grade = work.first_claim.map_or(Grade::Unsolved, |standing| standing.grade(true));
            return PuzzleOutcome { grade, best: None, wrong_claims: 0 };
        }
        let limit = assignment.step(at).at_most().unwrap_or(Cost::MAX);
        let graded = work.finishes.iter().map(|(standing, attempt)| match attempt.used() {
            used if used > limit => (Grade::Unsolved, attempt),
            used => (standing.grade(optimum == Optimum::Cost(used)), attempt),
        });
        let best = graded.min_by_key(|(grade, attempt)| (*grade, attempt.used()));
        PuzzleOutcome {
            grade: best.map_or(Grade::Unsolved, |(grade, _)| grade),
            best: best.map(|(_, attempt)| attempt),
            wrong_claims: if optimum == Optimum::Unknown { 0 } else { work.claims },
        }
    }

    fn kept_finishes(&self) -> usize {
        1
    }

    fn pays_for_undo(&self, _: &Attempt) -> bool {
        false
    }

    fn apply(&self, work: &mut PuzzleWork, sitting: u64, action: &Action) {
        match action {
            Action::Impossible => {
                work.first_claim = work.first_claim.or(Some(work.standing()));
                work.claims += 1;
            }
            Action::Resume { moves } if work.attempt.has_line(moves) => {
                // Going on from the attempt at hand keeps what there is to redo. That is handed over, since a
                // copy for each of an edited file's sittings could fill the memory.
                let left = work.attempt.up_to(moves.len());
                let same = std::mem::replace(&mut work.attempt, left);
                work.restart(sitting);
                work.attempt = same;
            }
            Action::Resume { moves } => {
                work.wiped.take_if(|wiped| wiped.has_line(moves));
                work.restart(sitting);
                work.play_again(moves);
            }
            _ => {}
        }
    }

    /// A line may hold a run of moves. On a puzzle finished in an earlier sitting, they begin a new attempt.
    fn read_line(&self, work: &PuzzleWork, sitting: u64, line: &str) -> Result<Typed, Text> {
        read_run(work, work.attempt.is_solved() && work.sitting != sitting, line)
    }

    fn verdict_words(&self, attempt: &Attempt, solution: &Solution, index: usize) -> Text {
        in_few_words(attempt.verdict(index, solution), &attempt.puzzle.unit())
    }

    fn verdict_sentence(&self, attempt: &Attempt, solution: &Solution, index: usize) -> Text {
        match attempt.verdict(index, solution) {
            Verdict::Optimal { .. } => t!("judged-best"),
            Verdict::Detour { lost, .. } => t!("judged-detour", lost = attempt.puzzle.unit().amount(lost)),
            Verdict::DeadEnd if solution.remaining(attempt.position_after(index)).is_none() => t!("judged-still-lost"),
            Verdict::DeadEnd => {
                Text::join([Some(t!("judged-dead-end")), attempt.why_dead_end(index)].into_iter().flatten(), " ")
            }
        }
    }

    fn impartial_verdict(&self, attempt: &Attempt, solution: &Solution, index: usize) -> Text {
        self.verdict_sentence(attempt, solution, index)
    }

    fn conclusion(&self, attempt: &Attempt, solution: &Solution) -> Text {
        let unit = attempt.puzzle.unit();
        let Some(optimal) = solution.summary.optimal else { return t!("no-solution-to-show") };
        let (used, best) = (unit.amount(attempt.used()), t!("judge-best", optimal = unit.amount(optimal)));
        match solution.remaining(attempt.position()) {
            Some(0) if attempt.used() == optimal => t!("solved", used = used).then(t!("solved-best")),
            Some(0) => t!("solved", used = used).then(best),
            Some(remaining) => t!("judge-unfinished", used = used, remaining = unit.amount(remaining)).then(best),
            None => t!("judge-dead-end", used = used).then(best),
        }
    }

    fn prospect(&self, attempt: &Attempt, solution: &Solution) -> Prospect {
        let (optimal, remaining) = (solution.summary.optimal, solution.remaining(attempt.position()));
        let words = match (optimal, remaining) {
            (None, _) => t!("prospect-impossible"),
            (_, None) => t!("prospect-dead-end"),
            (_, Some(0)) => t!("prospect-at-goal"),
            (_, Some(remaining)) => t!("prospect-to-go", remaining = attempt.puzzle.unit().amount(remaining)),
        };
        let is_long = attempt.line().len() >= WANDERING_MOVES && !attempt.is_solved();
        let is_far = is_long && optimal.is_some_and(|optimal| attempt.used() > 2 * optimal);
        Prospect { words, is_lost: optimal.is_some() && remaining.is_none(), is_far }
    }

    fn mistake(&self, puzzle: &dyn AnyPuzzle, solution: &Solution, before: &Position, ply: &Ply) -> Text {
        t!(
            "report-mistaken-move",
            typed = puzzle.word(before, ply).written,
            position = puzzle.board(before).brief(),
            verdict = in_few_words(solution.verdict(before, ply), &puzzle.unit())
        )
    }
}

pub(super) fn in_few_words(verdict: Verdict, unit: &Unit) -> Text {
    match verdict {
        Verdict::Optimal { .. } => t!("verdict-best"),
        Verdict::Detour { lost, .. } => t!("verdict-detour", lost = unit.amount(lost)),
        Verdict::DeadEnd => t!("verdict-dead-end"),
    }
}

/// Moves one after another, on the attempt at hand or `afresh`.
pub(super) fn read_run(work: &PuzzleWork, afresh: bool, line: &str) -> Result<Typed, Text> {
    let before = if afresh { 0 } else { work.attempt.line().len() };
    let mut trial = work.attempt.up_to(before);
    let texts = trial.puzzle.split(line);
    for (number, text) in (1_usize..).zip(&texts) {
        trial.play(text).map_err(|reason| match texts.len() {
            1 => reason,
            _ => t!("run-refused", number = number).then(reason),
        })?;
    }
    Ok(Typed { opening: afresh.then_some(Action::Restart), plies: trial.line()[before..].to_vec() })
}
