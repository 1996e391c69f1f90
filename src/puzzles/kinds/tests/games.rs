//! The computer as an opponent, on random games that can go round in loops.

use std::collections::BTreeSet;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::lessons::lesson::Bundle;
use crate::puzzles::any_puzzle::{AnyPuzzle, Fate, Player, Solution};
use crate::puzzles::attempt::Attempt;
use crate::puzzles::solver::Budget;

fn solved(keys: &str) -> (Arc<dyn AnyPuzzle>, Solution) {
    let loaded = Bundle::of_lesson("a.yaml", format!("steps: [{{{keys}, players: 2}}]").into_bytes()).load();
    assert!(!loaded.has_errors(), "{keys}: {:?}", loaded.problems);
    let puzzle = loaded.course.lessons[0].steps[0].variants()[0].puzzle.clone();
    let solution = puzzle.solve(&Budget::new(100_000)).ok().unwrap();
    (puzzle, solution)
}

fn games() -> impl Strategy<Value = String> {
    let commands = vec!["n - 1", "n - 3", "n - k", "n div 2", "n + 2", "{a: b, b: a}", "{a: a - 1, b: b - 1}"];
    (0..7, 1..7, prop::sample::subsequence(commands, 1..4), prop::sample::select(vec!["wins", "loses"])).prop_map(
        |(a, b, commands, last_move)| {
            let commands = commands.join(", ");
            let start = format!("start: {{a: {a}, b: {b}}}");
            format!("number: {{{start}, commands: [{commands}], k: [1, 2], range: [0, 7]}}, last_move: {last_move}")
        },
    )
}

/// Whether the student can beat the computer's replies from here, by trying everything and asking the solver nothing.
fn can_be_beaten(attempt: &Attempt, solution: &Solution, seed: u64, seen: &mut BTreeSet<String>) -> bool {
    let (puzzle, mut attempt) = (attempt.puzzle.clone(), attempt.clone());
    if attempt.awaits_reply() {
        let reply = solution.reply(&*puzzle, attempt.position(), seed + seen.len() as u64).unwrap();
        attempt.play_as(Player::Computer, &reply.text).unwrap();
    }
    if attempt.is_over() || !seen.insert(puzzle.board(attempt.position()).brief()) {
        return attempt.is_solved();
    }
    puzzle.moves(attempt.position()).iter().any(|ply| {
        let mut next = attempt.clone();
        next.play_as(Player::Student, &ply.text).unwrap();
        can_be_beaten(&next, solution, seed, seen)
    })
}

proptest! {
    #![proptest_config(Config { cases: 96, rng_seed: RngSeed::Fixed(14), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_computer_is_beaten_only_from_the_side_that_wins(keys in games(), seed in 0..1_000_u64) {
        let (puzzle, solution) = solved(&keys);
        for first in [Player::Student, Player::Computer] {
            let mut attempt = Attempt::new(puzzle.clone());
            attempt.begin(first);
            let should_win = solution.summary.winner().is_some_and(|side| side.starter() == first);
            prop_assert_eq!(can_be_beaten(&attempt, &solution, seed, &mut BTreeSet::new()), should_win);
        }
    }

    #[test]
    fn the_computer_never_gives_up_a_win_and_hurries(keys in games(), choices in prop::collection::vec(0..1_000_usize, 30)) {
        let (puzzle, solution) = solved(&keys);
        let mut position = puzzle.start();
        for choice in choices {
            let moves = puzzle.moves(&position);
            let Some(reply) = solution.reply(&*puzzle, &position, choice as u64) else {
                prop_assert!(moves.is_empty());
                break;
            };
            match (solution.fate(&position).unwrap(), solution.fate(&reply.after).unwrap()) {
                (Fate::Wins(length), after) => prop_assert_eq!(after, Fate::Loses(length - 1)),
                (Fate::Draw, after) => prop_assert_eq!(after, Fate::Draw),
                (Fate::Loses(length), after) => prop_assert!(length <= 3 || !matches!(after, Fate::Wins(..=2))),
            }
            position = moves[choice % moves.len()].after.clone();
        }
    }

    #[test]
    fn the_best_moves_win_within_the_optimum(keys in games(), seed in 0..1_000_u64) {
        let (puzzle, solution) = solved(&keys);
        let Some(winner) = solution.summary.winner() else { return Ok(()) };
        let mut attempt = Attempt::new(puzzle.clone());
        attempt.begin(winner.starter());
        while !attempt.is_over() {
            let ply = match attempt.turn() {
                Player::Student => solution.best_move(&*puzzle, attempt.position()),
                Player::Computer => solution.reply(&*puzzle, attempt.position(), seed + attempt.line().len() as u64),
            };
            attempt.play(&ply.unwrap().text).unwrap();
            prop_assert!(Some(attempt.used()) <= solution.summary.optimal);
        }
        prop_assert!(attempt.is_solved() && attempt.has_kept_the_win(&solution));
    }
}

#[test]
fn a_losing_computer_varies_its_play() {
    let replies = |keys: &str| -> Vec<String> {
        let (puzzle, solution) = solved(keys);
        let texts = (0..40).map(|seed| solution.reply(&*puzzle, &puzzle.start(), seed).unwrap().text);
        texts.collect::<BTreeSet<_>>().into_iter().collect()
    };
    assert_eq!(replies("number: {start: 8, commands: [n - 1, n - 2, n - 3]}"), ["1", "2", "3"]);
    assert_eq!(replies("number: {start: {a: 4, b: 4}, commands: [n - k]}"), ["1:a:1", "1:b:1"]);
    // Doubling would lose at once.
    assert_eq!(replies("number: {start: 18, goal: n >= 41, commands: [n + 1, n * 2]}"), ["1"]);
}
