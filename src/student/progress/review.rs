//! How good a move was, in words.

use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::{Fate, Player, Solution, Unit, Verdict};
use crate::puzzles::attempt::Attempt;

/// A few words, for a table.
pub(crate) fn verdict_text(verdict: Verdict, unit: &Unit) -> Text {
    match verdict {
        Verdict::Optimal { .. } => t!("verdict-best"),
        Verdict::Detour { lost, .. } => t!("verdict-detour", lost = unit.amount(lost)),
        Verdict::DeadEnd => t!("verdict-dead-end"),
    }
}

/// The move at `index` in a few words. In a game for two they tell more than [`verdict_text`] can.
pub(crate) fn verdict_words(attempt: &Attempt, solution: &Solution, index: usize) -> Text {
    match turn_kind(attempt, solution, index) {
        Some(_) if attempt.mover(index) == Player::Computer => t!("game-verdict", turn = "reply"),
        Some(turn) => t!("game-verdict", turn = turn),
        None => verdict_text(attempt.verdict(index, solution), &attempt.puzzle.unit()),
    }
}

/// The move at `index` of a game for two in a sentence, whoever made it.
pub(crate) fn turn_sentence(attempt: &Attempt, solution: &Solution, index: usize) -> Text {
    t!("game-judged", turn = turn_kind(attempt, solution, index).unwrap_or_default())
}

/// What a move in a game for two did, for a catalogue to select by.
fn turn_kind(attempt: &Attempt, solution: &Solution, index: usize) -> Option<&'static str> {
    let before = solution.fate(attempt.position_after(index))?;
    let after = solution.fate(attempt.position_after(index + 1))?;
    Some(match (before, after) {
        (_, Fate::Loses(0)) => "won",
        (_, Fate::Loses(_)) => "kept",
        (Fate::Wins(_), _) => "given",
        _ => "none",
    })
}

/// The move at `index` judged in a sentence, with the kind's own reason if it lost the game.
pub(crate) fn verdict_sentence(attempt: &Attempt, solution: &Solution, index: usize) -> Text {
    if attempt.mover(index) == Player::Computer {
        return t!("game-judged", turn = "reply");
    } else if attempt.puzzle.is_for_two() {
        return turn_sentence(attempt, solution, index);
    }
    match attempt.verdict(index, solution) {
        Verdict::Optimal { .. } => t!("judged-best"),
        Verdict::Detour { lost, .. } => t!("judged-detour", lost = attempt.puzzle.unit().amount(lost)),
        Verdict::DeadEnd if solution.remaining(attempt.position_after(index)).is_none() => t!("judged-still-lost"),
        Verdict::DeadEnd => {
            Text::join([Some(t!("judged-dead-end")), attempt.why_dead_end(index)].into_iter().flatten(), " ")
        }
    }
}
