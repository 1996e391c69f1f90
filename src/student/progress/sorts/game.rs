//! A game against the computer is judged by whether the student had the win in hand all along.

use super::moves::{Judge, Prospect, PuzzleOutcome, PuzzleWork, Typed};
use crate::base::text::{Text, t};
use crate::lessons::lesson::At;
use crate::puzzles::any_puzzle::{AnyPuzzle, Fate, Player, Ply, Position, Solution};
use crate::puzzles::attempt::Attempt;
use crate::student::progress::{Action, Assignment, Grade};

pub(super) struct Game;

impl Judge for Game {
    /// A win counts as nothing until the solver has confirmed it, whatever the computer is said to have played.
    fn outcome<'a>(&self, work: &'a PuzzleWork, assignment: &Assignment, at: At) -> PuzzleOutcome<'a> {
        let solution = assignment.solution(at);
        let best = solution.and_then(|solution| work.finishes.iter().find(|(_, win)| win.has_kept_the_win(&solution)));
        PuzzleOutcome {
            grade: best.map_or(Grade::Unsolved, |(standing, _)| standing.grade(true)),
            best: best.map(|(_, win)| win),
            wrong_claims: 0,
        }
    }

    /// Only an edited file has a win that doesn't count, and only the solver can tell. So that one can't hide a real
    /// win, several are kept.
    fn kept_finishes(&self) -> usize {
        8
    }

    fn pays_for_undo(&self, attempt: &Attempt) -> bool {
        attempt.is_mended
    }

    fn apply(&self, work: &mut PuzzleWork, sitting: u64, action: &Action) {
        match action {
            Action::Reply { text } => work.make(sitting, Player::Computer, text),
            Action::Start { first } => {
                work.displaced = work.sitting;
                work.restart(sitting);
                work.attempt.begin(*first);
            }
            Action::Resume { moves } => resume(work, sitting, moves),
            _ => {}
        }
    }

    /// A move before the student has said who starts means that they do.
    fn read_line(&self, work: &PuzzleWork, _: u64, line: &str) -> Result<Typed, Text> {
        let mut trial = work.attempt.clone();
        let [text] = &trial.puzzle.split(line)[..] else { return Err(t!("one-move-a-turn")) };
        trial.play_as(Player::Student, text)?;
        let opening = work.attempt.must_choose().then_some(Action::Start { first: Player::Student });
        Ok(Typed { opening, plies: trial.line()[work.attempt.line().len()..].to_vec() })
    }

    /// Any win is as good as the shortest.
    fn cost_to_beat(&self, _: i64) -> Option<i64> {
        None
    }

    fn verdict_words(&self, attempt: &Attempt, solution: &Solution, index: usize) -> Text {
        t!("game-verdict", turn = students_turn(attempt, solution, index))
    }

    fn verdict_sentence(&self, attempt: &Attempt, solution: &Solution, index: usize) -> Text {
        t!("game-judged", turn = students_turn(attempt, solution, index))
    }

    fn impartial_verdict(&self, attempt: &Attempt, solution: &Solution, index: usize) -> Text {
        let verdict = t!("game-judged", turn = turn(attempt, solution, index));
        t!("judge-turn", side = attempt.mover(index).side_if_student_starts().code(), verdict = verdict)
    }

    fn conclusion(&self, attempt: &Attempt, solution: &Solution) -> Text {
        let fate = solution.fate(attempt.position()).unwrap_or(Fate::Draw);
        let Some(moves) = fate.winners_moves() else { return t!("judge-game-drawn") };
        let winner = if fate.is_win() { attempt.turn() } else { attempt.turn().other() };
        let side = winner.side_if_student_starts().code();
        if attempt.is_over() {
            t!("judge-game-won", side = side)
        } else {
            t!("judge-game-unfinished", side = side, moves = attempt.puzzle.unit().amount(moves))
        }
    }

    fn prospect(&self, attempt: &Attempt, solution: &Solution) -> Prospect {
        let is_lost = !attempt.has_kept_the_win(solution);
        let words = match attempt.winner() {
            _ if attempt.must_choose() => t!("prospect-not-begun"),
            Some(Player::Student) => t!("prospect-won"),
            Some(Player::Computer) => t!("prospect-lost"),
            None if is_lost => t!("prospect-cannot-win"),
            None => t!("prospect-can-win"),
        };
        Prospect { words, is_lost, is_far: false }
    }

    fn mistake(&self, puzzle: &dyn AnyPuzzle, _: &Solution, before: &Position, ply: &Ply) -> Text {
        t!("report-losing-move", phrase = puzzle.word(before, ply).phrase, position = puzzle.board(before).brief())
    }
}

fn resume(work: &mut PuzzleWork, sitting: u64, moves: &[String]) {
    work.take_up(sitting);
    let first = work.attempt.first().unwrap_or(Player::Student);
    let is_same = |attempt: &Attempt| attempt.first() == Some(first) && attempt.has_line(moves);
    // A game is no cleaner for having been put down and taken up again.
    let wiped = work.wiped.take_if(|wiped| is_same(wiped));
    let earlier = [work.parked.get(&work.displaced).map(|(attempt, _)| attempt), Some(&work.attempt)];
    let is_mended = match wiped {
        Some(wiped) => wiped.is_mended,
        None => earlier.into_iter().flatten().any(|attempt| attempt.is_mended && is_same(attempt)),
    };
    work.restart(sitting);
    work.attempt.begin(first);
    work.attempt.is_mended = is_mended;
    work.play_again(moves);
}

/// What a move did, for a catalogue to select by.
fn turn(attempt: &Attempt, solution: &Solution, index: usize) -> &'static str {
    match [index, index + 1].map(|moves| solution.fate(attempt.position_after(moves))) {
        [_, Some(Fate::Loses(0))] => "won",
        [_, Some(Fate::Loses(_))] => "kept",
        [Some(Fate::Wins(_)), _] => "given",
        _ => "none",
    }
}

/// The computer's moves are not judged.
fn students_turn(attempt: &Attempt, solution: &Solution, index: usize) -> &'static str {
    if attempt.mover(index) == Player::Computer { "reply" } else { turn(attempt, solution, index) }
}
