//! Work as runs of actions on one step: all of it, or only what earns each result.

use std::collections::{BTreeMap, HashMap};

use super::steps::Steps;
use crate::base::order::Order;
use crate::puzzles::any_puzzle::Player;
use crate::puzzles::attempt::Attempt;
use crate::puzzles::puzzle::Cost;
use crate::student::progress::{Action, Event, judge_of, needed_of_open_answers};

#[derive(Clone, Debug)]
pub(super) struct Run {
    /// An index into [`Steps::all`].
    pub step: usize,
    /// The time of its last action.
    pub ends: i64,
    /// `None` for a line of moves that stands for longer play. It replays as a sitting of its own, so it
    /// can't get in the way of the full record where the two meet.
    pub sitting: Option<u64>,
    /// Each with its number in the sitting.
    pub actions: Vec<(u32, Action)>,
}

/// How much of the work is kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Detail {
    Everything,
    /// In place of the moves, the best finishes and the attempt at hand.
    Lines,
    /// Without the attempts at hand but for the latest, and with each kind of help counted once.
    Results,
}

/// Does to `attempt` what `action` did to the student's, and says whether it is one that changes the position.
pub(super) fn follow(attempt: &mut Attempt, action: &Action) -> bool {
    // Only an edited hand-in has a move that the rules refuse, and that changes nothing here.
    match action {
        Action::Move { text } | Action::Reply { text } => _ = attempt.play(text),
        Action::Undo { moves } => attempt.take_back(*moves),
        Action::Restart | Action::Solution => attempt.restart(),
        Action::Start { first } => attempt.begin(*first),
        Action::Resume { moves } => {
            *attempt = attempt.up_to(0);
            for text in moves {
                _ = attempt.play(text);
            }
        }
        _ => return false,
    }
    true
}

/// In the order of replay. Work that no step owns is left out, as is every visit but the last, and every
/// draft that something later has replaced.
pub(super) fn runs(events: &[Event], steps: &Steps, detail: Detail) -> Vec<Run> {
    let last_visit = events.iter().rfind(|event| event.action == Action::Visit).map(|event| event.id);
    let mut by_step = BTreeMap::<usize, Vec<&Event>>::new();
    for event in events.iter().filter(|event| event.action != Action::Visit || Some(event.id) == last_visit) {
        if let Some(step) = steps.owner_of(&event.subject) {
            by_step.entry(step).or_default().push(event);
        }
    }
    let latest = events.last().map(|event| event.id);
    let mut pieces = Vec::new();
    for (step, mut events) in by_step {
        let is_needed = needed_of_open_answers(&events);
        let drops_answers = steps.all[step].keeps_last_answer && detail != Detail::Everything;
        events.retain(|event| is_needed(event) || (matches!(event.action, Action::Answer { .. }) && !drops_answers));
        if detail == Detail::Everything {
            pieces.extend(events.iter().map(|event| single(step, event)));
        } else {
            let is_latest = events.last().map(|event| event.id) == latest;
            pieces.extend(shortened(step, &events, steps, if is_latest { Detail::Lines } else { detail }));
        }
    }
    pieces.order_by_key(|piece| piece.ends);
    joined(pieces)
}

fn single(step: usize, event: &Event) -> Run {
    let actions = vec![(event.id.number, event.action.clone())];
    Run { step, ends: event.at, sitting: Some(event.id.sitting), actions }
}

pub(super) fn made_by(player: Player, text: String) -> Action {
    match player {
        Player::Student => Action::Move { text },
        Player::Computer => Action::Reply { text },
    }
}

/// In a game it matters whether any move was taken back, so then the line takes back its first.
fn line(step: usize, attempt: &Attempt, ends: i64) -> Run {
    let attempt = &attempt.condensed();
    let made = |index: usize| made_by(attempt.mover(index), attempt.line()[index].text.clone());
    let mut actions: Vec<Action> = attempt.first().map(|first| Action::Start { first }).into_iter().collect();
    if price(attempt).0 && attempt.is_mended && !attempt.line().is_empty() {
        actions.extend([made(0), Action::Undo { moves: 1 }]);
    }
    actions.extend((0..attempt.line().len()).map(made));
    Run { step, ends, sitting: None, actions: (1..).zip(actions).collect() }
}

/// The lower, the more a finish earns.
fn price(attempt: &Attempt) -> (bool, Cost) {
    (judge_of(&attempt.puzzle).pays_for_undo(attempt), attempt.price())
}

/// Help and wrong claims only ever lower what a later finish earns. So a finish matters only if it is cheaper than
/// all before it, and only until a cheaper one follows with nothing in between.
fn shortened(step: usize, events: &[&Event], steps: &Steps, detail: Detail) -> Vec<Run> {
    let puzzle = &steps.all[step].puzzle;
    let (mut kept, mut attempts) = (Vec::<Run>::new(), HashMap::new());
    let (mut cheapest, mut at_hand, mut was_mended) = ((true, Cost::MAX), None, false);
    let mut refuted_at = None;
    for &event in events {
        if let Some(puzzle) = puzzle {
            let attempt = attempts.entry(event.id.sitting).or_insert_with(|| Attempt::new(puzzle.clone()));
            if follow(attempt, &event.action) {
                at_hand = Some(event);
            }
            if matches!(event.action, Action::Resume { .. }) {
                attempt.is_mended = was_mended;
            } else if !attempt.line().is_empty() {
                was_mended = attempt.is_mended;
            }
            let is_move = matches!(event.action, Action::Move { .. } | Action::Reply { .. });
            attempt.never_ends = event.subject.clues.test && puzzle.filling().is_some();
            if is_move && attempt.is_solved() && price(attempt) < cheapest {
                cheapest = price(attempt);
                kept.pop_if(|last| last.sitting.is_none() && last.ends != refuted_at.unwrap_or(i64::MIN));
                kept.push(line(step, attempt, event.at));
            } else if is_move && attempt.is_refuted() && puzzle.filling().is_some() && refuted_at.is_none() {
                // A wrong `done` lowers every later finish.
                refuted_at = Some(event.at);
                kept.push(line(step, attempt, event.at));
            }
        }
        let is_kept = match event.action {
            Action::Move { .. } | Action::Undo { .. } | Action::Restart | Action::Resume { .. } => false,
            Action::Start { .. } | Action::Reply { .. } => false,
            Action::Answer { .. } => true,
            _ => detail == Detail::Lines || kept.iter().all(|run| run.actions[0].1 != event.action),
        };
        if is_kept {
            kept.push(single(step, event));
        }
    }
    if let Some(event) = at_hand {
        let attempt = &attempts[&event.id.sitting];
        // In a test, a board as it stands is the answer.
        if (detail == Detail::Lines || attempt.never_ends) && !attempt.line().is_empty() && !attempt.is_solved() {
            kept.push(line(step, attempt, event.at));
        }
    }
    kept
}

fn joined(pieces: Vec<Run>) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for piece in pieces {
        match runs.last_mut() {
            Some(last) if piece.sitting.is_some() && (last.step, last.sitting) == (piece.step, piece.sitting) => {
                last.ends = piece.ends;
                last.actions.extend(piece.actions);
            }
            _ => runs.push(piece),
        }
    }
    runs
}
