//! How good a move was, in words.

use crate::attempt::Attempt;
use crate::game::{Solution, Unit, Verdict};
use crate::text::{Text, t};

/// A few words, for a table.
pub(crate) fn verdict_text(verdict: Verdict, unit: &Unit) -> Text {
    match verdict {
        Verdict::Optimal { .. } => t!("verdict-best"),
        Verdict::Detour { lost, .. } => t!("verdict-detour", lost = unit.amount(lost)),
        Verdict::DeadEnd => t!("verdict-dead-end"),
    }
}

/// The move at `index` judged in a sentence, with the kind's own reason if it lost the game.
pub(crate) fn verdict_sentence(attempt: &Attempt, solution: &Solution, index: usize) -> Text {
    match attempt.verdict(index, solution) {
        Verdict::Optimal { .. } => t!("judged-best"),
        Verdict::Detour { lost, .. } => t!("judged-detour", lost = attempt.game.unit().amount(lost)),
        Verdict::DeadEnd if solution.remaining(attempt.position_after(index)).is_none() => t!("judged-still-lost"),
        Verdict::DeadEnd => {
            Text::join([Some(t!("judged-dead-end")), attempt.why_dead_end(index)].into_iter().flatten(), " ")
        }
    }
}
