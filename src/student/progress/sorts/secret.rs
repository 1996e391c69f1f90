//! The search for a secret is judged by its questions, once the solver has confirmed that every reply was the hardest.

use super::game::Game;
use super::moves::{Judge, Prospect, PuzzleOutcome, PuzzleWork, Typed};
use super::path::{Path, in_few_words};
use crate::base::text::{Text, t};
use crate::lessons::lesson::At;
use crate::puzzles::any_puzzle::{AnyPuzzle, Player, Ply, Position, Solution, Verdict};
use crate::puzzles::attempt::Attempt;
use crate::puzzles::puzzle::Cost;
use crate::student::progress::{Action, Assignment, Grade};

pub(super) struct Secret;

impl Judge for Secret {
    fn outcome<'a>(&self, work: &'a PuzzleWork, assignment: &Assignment, at: At) -> PuzzleOutcome<'a> {
        let solution = work.has_work_to_judge().then(|| assignment.solution(at)).flatten();
        let limit = assignment.step(at).at_most().unwrap_or(Cost::MAX);
        let graded = work.finishes.iter().filter_map(|(standing, attempt)| {
            let solution = solution.as_ref().filter(|solution| kind_reply(attempt, solution).is_none())?;
            Some(match attempt.used() {
                used if used > limit => (Grade::Unsolved, attempt),
                used => (standing.grade(solution.summary.optimal == Some(used)), attempt),
            })
        });
        let best = graded.min_by_key(|(grade, attempt)| (*grade, attempt.used()));
        PuzzleOutcome {
            grade: best.map_or(Grade::Unsolved, |(grade, _)| grade),
            best: best.map(|(_, attempt)| attempt),
            wrong_claims: work.refutals,
        }
    }

    fn kept_finishes(&self) -> usize {
        Game.kept_finishes()
    }

    fn pays_for_undo(&self, attempt: &Attempt) -> bool {
        attempt.is_mended || attempt.line().iter().any(|ply| attempt.puzzle.is_refuted(&ply.after))
    }

    fn forgery(&self, work: &PuzzleWork, solution: &Solution) -> Option<(String, Text)> {
        let reply = work.finishes.iter().find_map(|(_, attempt)| kind_reply(attempt, solution))?;
        Some((reply.text.clone(), t!("secret-reply-too-kind")))
    }

    fn apply(&self, work: &mut PuzzleWork, sitting: u64, action: &Action) {
        match action {
            Action::Reply { text } => work.make(sitting, Player::Computer, text),
            Action::Resume { moves } => {
                // An attempt is no cleaner for having been put down and taken up again.
                let wiped = work.wiped.take_if(|wiped| wiped.has_line(moves));
                let is_mended = wiped.map_or(work.attempt.is_mended, |wiped| wiped.is_mended);
                work.restart(sitting);
                work.attempt.is_mended = is_mended;
                work.play_again(moves);
            }
            _ => {}
        }
    }

    fn read_line(&self, work: &PuzzleWork, sitting: u64, line: &str) -> Result<Typed, Text> {
        if work.attempt.puzzle.split(line).len() > 1 {
            return Err(t!("secret-one-at-a-time").then(work.attempt.puzzle.how_to_type()));
        }
        Game.read_line(work, sitting, line)
    }

    fn verdict_words(&self, attempt: &Attempt, solution: &Solution, index: usize) -> Text {
        words(&*attempt.puzzle, solution, attempt.position_after(index), &attempt.line()[index])
    }

    fn verdict_sentence(&self, attempt: &Attempt, solution: &Solution, index: usize) -> Text {
        let (puzzle, ply) = (&attempt.puzzle, &attempt.line()[index]);
        match (attempt.mover(index), attempt.verdict(index, solution)) {
            (Player::Computer, Verdict::DeadEnd) => t!("secret-reply-too-kind"),
            (Player::Computer, _) => t!("secret-reply-hardest"),
            (_, Verdict::DeadEnd) => t!("secret-judged-too-soon"),
            _ if puzzle.is_note(ply) => t!("secret-judged-mark"),
            _ if ply.cost == 0 => t!("secret-judged-named"),
            (_, Verdict::Optimal { .. }) => t!("secret-judged-best"),
            (_, Verdict::Detour { .. }) => t!("secret-judged-wasteful"),
        }
    }

    fn impartial_verdict(&self, attempt: &Attempt, solution: &Solution, index: usize) -> Text {
        self.verdict_sentence(attempt, solution, index)
    }

    fn conclusion(&self, attempt: &Attempt, solution: &Solution) -> Text {
        match (kind_reply(attempt, solution), solution.remaining(attempt.position())) {
            (Some(_), _) => t!("secret-earns-nothing"),
            (_, Some(0)) if !attempt.is_solved() => t!("secret-hint-name-it"),
            _ => Path.conclusion(attempt, solution),
        }
    }

    fn prospect(&self, attempt: &Attempt, solution: &Solution) -> Prospect {
        let usual = Path.prospect(attempt, solution);
        match solution.remaining(attempt.position()) {
            Some(0) if !attempt.is_solved() => Prospect { words: t!("prospect-can-name"), ..usual },
            _ => usual,
        }
    }

    fn mistake(&self, puzzle: &dyn AnyPuzzle, solution: &Solution, before: &Position, ply: &Ply) -> Text {
        let (typed, verdict) = (puzzle.word(before, ply).written, words(puzzle, solution, before, ply));
        match puzzle.board(before).brief() {
            asked if asked == puzzle.board(&puzzle.start()).brief() => {
                t!("secret-report-first", typed = typed, verdict = verdict)
            }
            asked => t!("secret-report-later", typed = typed, asked = asked, verdict = verdict),
        }
    }
}

fn words(puzzle: &dyn AnyPuzzle, solution: &Solution, before: &Position, ply: &Ply) -> Text {
    match solution.verdict(before, ply) {
        Verdict::DeadEnd => t!("secret-verdict-too-soon"),
        verdict => in_few_words(verdict, &puzzle.unit()),
    }
}

/// The first reply that left less to do than the computer's would have. Only an edited file has one.
fn kind_reply<'a>(attempt: &'a Attempt, solution: &Solution) -> Option<&'a Ply> {
    let is_kind =
        |&index: &usize| attempt.mover(index) == Player::Computer && !attempt.verdict(index, solution).is_optimal();
    Some(&attempt.line()[(0..attempt.line().len()).find(is_kind)?])
}
