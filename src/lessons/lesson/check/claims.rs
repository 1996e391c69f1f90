//! What a puzzle's numbers show to be wrong with it, or with what its author says of it.

use crate::base::diagnostic::{Problems, Span};
use crate::base::text::{Text, t};
use crate::lessons::lesson::model::{Expected, Family, Step, Variant, with_value};
use crate::lessons::search::Solutions;
use crate::puzzles::any_puzzle::{Obstacle, Summary};

/// The most moves that a message spells out.
const QUOTED_MOVES: usize = 64;

pub(super) fn of_puzzle(
    step: &Step,
    variant: &Variant,
    summary: Summary,
    solutions: &Solutions,
    problems: &mut Problems,
) {
    if !problems.is_full()
        && let Some((span, message)) = fault(step, variant, summary, solutions)
    {
        problems.error(&span, message);
    }
    if let (None, None, Some(span)) = (summary.optimal, summary.contest, &step.live) {
        problems.warn(span, t!("live-gives-away"));
    }
}

/// Only the first value with a fault is told of. Some values may well be impossible: that is there to be found.
pub(super) fn of_family(
    step: &Step,
    family: &Family,
    rows: &[Summary],
    solutions: &Solutions,
    problems: &mut Problems,
) {
    for ((value, member), &summary) in family.values().zip(family.members()).zip(rows) {
        let is_allowed = summary.optimal.is_none() && summary.contest.is_none() && step.expect.is_none();
        if !is_allowed && let Some((span, message)) = fault(step, member, summary, solutions) {
            return problems.error(&span, with_value(&family.name, value, message));
        }
    }
}

pub(super) fn fault(step: &Step, variant: &Variant, summary: Summary, solutions: &Solutions) -> Option<(Span, Text)> {
    let own = |message: Text| Some((variant.span.clone(), message));
    let which = variant.number().map_or(Text::from(""), |number| t!("in-variant", number = number).then("".into()));
    if let Some(contest) = summary.contest {
        return match (contest.winner, &step.expect) {
            _ if contest.is_over => own(t!("game-over-at-start")),
            (None, _) => own(t!("drawn-game")),
            (Some(winner), Some((expected, span))) if *expected != Expected::Winner(winner) => {
                let line = proof(variant, solutions);
                Some((span.clone(), t!("wrong-winner", which = which, side = winner.code(), line = line)))
            }
            (Some(_), _) => None,
        };
    }
    match (summary.best().or(summary.optimal.map(|_| 0)), &step.expect) {
        _ if summary.starts_at_goal() => own(t!("start-is-goal")),
        (Some(_), Some((expected, span))) if summary.best().is_none() => Some((
            span.clone(),
            match expected {
                Expected::Impossible => t!("can-be-filled", which = which, line = proof(variant, solutions)),
                _ => t!("expect-needs-score"),
            },
        )),
        (None, Some((Expected::Impossible, _))) => None,
        (None, _) => {
            let why = || variant.puzzle.why_impossible().unwrap_or(summary.why_impossible());
            let (why, advice) = match variant.puzzle.obstacle() {
                Some(Obstacle { cause, remedy }) => (cause, remedy),
                None => (why(), t!("change-or-expect")),
            };
            own(t!("no-solution", why = why, advice = advice))
        }
        (Some(optimal), Some((expected, span))) if *expected != Expected::Cost(optimal) => {
            let (best, line) = (variant.puzzle.unit().amount(optimal), proof(variant, solutions));
            let expected = match *expected {
                Expected::Impossible => Text::from("impossible"),
                Expected::Cost(cost) => Text::from(cost),
                Expected::Winner(side) => Text::from(side.code()),
            };
            let message =
                t!("wrong-expect", which = which, best = best, expected = expected, line = line, optimal = optimal);
            Some((span.clone(), message))
        }
        (Some(_), _) => None,
    }
}

fn proof(variant: &Variant, solutions: &Solutions) -> Text {
    let Ok(solution) = solutions.solve(variant) else { return Text::from("") };
    let mut moves: Vec<String> =
        solution.best_line(&*variant.puzzle).take(QUOTED_MOVES + 1).map(|ply| ply.text).collect();
    if let Some(last) = moves.get_mut(QUOTED_MOVES) {
        *last = "…".to_owned();
    }
    Text::join(moves, " ")
}
