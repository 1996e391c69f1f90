//! How to finish each step by touch, worked out with the solver. The browser tests play the same.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::Serialize;
use serde_json::{Value, json};

use crate::base::limits;
use crate::base::text::Lang;
use crate::lessons::lesson::{At, Bundle, Form, Who};
use crate::lessons::search::Solutions;
use crate::puzzles::any_puzzle::{AnyPuzzle, DONE, Pick, Position};
use crate::puzzles::attempt::Attempt;
use crate::puzzles::board::Spot;
use crate::puzzles::kinds::tests::{keys_for, round};
use crate::student::progress::Assignment;

/// The same as in `web/tests/support/crib.ts`.
pub(in crate::faces::page) const NAME: &str = "Ann Lee";

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(in crate::faces::page) struct Step {
    pub path: String,
    /// For one player.
    pub is_puzzle: bool,

    pub touches: Vec<Value>,
}

pub(in crate::faces::page) fn crib(course: &Bundle, lang: Lang) -> Vec<Step> {
    let (course, solutions) = (Arc::new(course.load().course), Arc::new(Solutions::new(limits::POSITIONS)));
    let assignment = Assignment::new(course, Who::Student(NAME.to_owned()), solutions);
    for variant in assignment.course.steps().flat_map(|at| {
        assignment.variant(at).map(|variant| variant as _).into_iter().chain(assignment.searches_quoted(at))
    }) {
        assignment.solutions.solve(variant).unwrap();
    }
    let step = |at: At| {
        let is_puzzle = assignment.variant(at).is_some_and(|variant| variant.puzzle.last_move().is_none());

        let touches = match assignment.variant(at) {
            Some(variant) if variant.puzzle.handling().is_some() => handle(&assignment, at),
            Some(_) if is_puzzle => solve(&assignment, at),
            Some(_) => win(&assignment, at),
            None => answer(&assignment, at, lang),
        };
        Step { path: assignment.course.path(at), is_puzzle, touches }
    };
    assignment.course.steps().map(step).collect()
}

fn touch(action: &str, what: impl ToString) -> Value {
    json!({"do": action, "what": what.to_string()})
}

fn solve(assignment: &Assignment, at: At) -> Vec<Value> {
    let (puzzle, solution) = (&*assignment.variant(at).unwrap().puzzle, assignment.solution(at).unwrap());
    if solution.summary.optimal.is_none() {
        return vec![touch("command", "impossible")];
    }
    let (mut position, mut touches) = (puzzle.start(), Vec::new());
    for ply in solution.best_line(puzzle) {
        if puzzle.forced(&position).is_none() {
            touches.extend(taps(puzzle, &position, &ply.text));
        }
        position = ply.after;
    }
    touches
}

/// A board to fill, or a secret.
fn handle(assignment: &Assignment, at: At) -> Vec<Value> {
    let (puzzle, solution) = (&*assignment.variant(at).unwrap().puzzle, assignment.solution(at).unwrap());
    if solution.summary.optimal.is_none() {
        return vec![touch("command", "impossible")];
    }
    let mut touches = Vec::new();
    for (position, ply) in round(puzzle, &solution) {
        if ply.text == DONE {
            touches.push(touch("command", DONE));
        } else if !puzzle.awaits_reply(&position) {
            touches.extend(keys_for(puzzle, &position, &ply).iter().map(|spot| touch("choose", spot.code())));
        }
    }
    touches
}

/// It holds for a first attempt only, since the computer varies its play.
fn win(assignment: &Assignment, at: At) -> Vec<Value> {
    let (puzzle, solution) = (assignment.variant(at).unwrap().puzzle.clone(), assignment.solution(at).unwrap());
    let (mut attempt, side) = (Attempt::new(puzzle.clone()), solution.summary.winner().unwrap());
    attempt.begin(side.starter());
    let mut touches = vec![touch("command", side.code())];
    while !attempt.is_over() {
        let position = attempt.position();
        let ply = if attempt.awaits_reply() {
            solution.reply(&*puzzle, position, 1 << 32 | attempt.line().len() as u64).unwrap()
        } else {
            let best = solution.best_move(&*puzzle, position).unwrap();
            touches.extend(taps(&*puzzle, position, &best.text));
            best
        };
        attempt.play(&ply.text).unwrap();
    }
    touches
}

/// The fewest that make the move.
fn taps(puzzle: &dyn AnyPuzzle, position: &Position, wanted: &str) -> Vec<Value> {
    // Things can be picked in too many orders to try.
    let spots = puzzle.word(position, &puzzle.play(position, wanted).unwrap()).spots;
    if spots.contains(&Spot::Hand) {
        return spots.iter().map(|spot| touch("choose", spot.code())).collect();
    }
    let mut waiting = VecDeque::from([Vec::<Spot>::new()]);
    while let Some(chosen) = waiting.pop_front() {
        match puzzle.pick(position, &chosen) {
            Pick::Move(text) if text == wanted => {
                return chosen.iter().map(|spot| touch("choose", spot.code())).collect();
            }
            Pick::More { spots, .. } => {
                let fresh = spots.into_iter().filter(|spot| !chosen.contains(spot));
                waiting.extend(fresh.map(|spot| [&chosen[..], &[spot]].concat()));
            }
            _ => {}
        }
    }
    panic!("no taps make {wanted}");
}

fn answer(assignment: &Assignment, at: At, lang: Lang) -> Vec<Value> {
    let Some(question) = assignment.question(at) else { return Vec::new() };
    let mut right = assignment.key(at).unwrap().right_choices().into_iter().map(|index| touch("item", index));
    let given = match question.form() {
        Form::OneOf => return vec![right.next().unwrap()],
        Form::AllOf => right.collect(),
        Form::Arranged => {
            let rows = assignment.labelled_choices(at, lang).into_iter().map(|choice| choice.text).collect();
            arrange(rows, &assignment.right_answer(at, lang), !question.labels.is_empty())
        }
        Form::Typed if !question.labels.is_empty() => {
            vec![touch("type", assignment.right_answer(at, lang).replace("; ", "\t"))]
        }
        Form::Typed if question.column().is_some() => {
            vec![touch("type", assignment.right_answer(at, lang).replace(", ", "\t"))]
        }
        Form::Typed => vec![touch("type", assignment.right_answer(at, lang))],
        Form::Open if lang == Lang::En => vec![touch("type", "I tried small cases first, and then saw the pattern.")],
        Form::Open => vec![touch("type", "Сначала разберём маленькие случаи, а потом найдём закономерность.")],
    };
    [given, vec![touch("command", "answer")]].concat()
}

/// Each item in turn is lifted, and dropped in its row.
fn arrange(mut rows: Vec<String>, right: &str, is_paired: bool) -> Vec<Value> {
    let mut touches = Vec::new();
    for (row, wanted) in right.split("; ").enumerate() {
        let from = (row..rows.len()).find(|&from| rows[from] == wanted).unwrap();
        if from != row {
            touches.extend([touch("item", from), touch("item", row)]);
            if is_paired { rows.swap(row, from) } else { rows[row..=from].rotate_right(1) }
        }
    }
    touches
}

#[test]
#[ignore = "web/run test calls it"]
fn write_the_crib() {
    let [en, ru] = [Lang::En, Lang::Ru].map(|lang| crib(&Bundle::builtin(lang), lang));
    std::fs::write(std::env::var("FEWEST_CRIB").unwrap(), json!({"en": en, "ru": ru}).to_string()).unwrap();
}
