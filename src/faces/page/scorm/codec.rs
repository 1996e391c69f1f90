//! Runs as bytes, and bytes as events. Platforms keep these for ever, so no format's layout ever changes.
//!
//! First come the sittings and the steps' keys, which can't be compressed. Then come two deflated parts: a head for
//! each run, and the actions. A move is its place among the legal moves in the order of their texts, which makes it
//! about two bits. In a game, whose turn it is says who made it. Format 2 adds to the heads a sketch of each question's
//! wording, or a later deal's round. Where the legal moves are too many to list, a move is spelt out.
//!
//! Times are kept to the second, one for each run, and rounded up. Merging takes the earlier of two copies of an
//! event, so where the exact one is at hand it wins.

use std::collections::HashMap;

use indexmap::IndexSet;

use super::bytes::{Reader, Writer};
use super::runs::{Run, follow, made_by};
use super::sketch::{Sketch, short};
use super::steps::{Key, Step, Steps};
use crate::base::order::Order;
use crate::puzzles::attempt::Attempt;
use crate::student::progress::{Action, Event, EventId, Student};

/// The sitting's next number isn't one more than its last; the difference follows.
const SKIP: usize = 0;
/// An action as a hand-in writes it.
const SPELT: usize = 1;
const RESUME: usize = 2;
const FIRST_MOVE: usize = 3;

/// An action before its step is known.
enum Coded {
    Spelt(Action),
    Resume(Vec<usize>),
    Move(usize),
}

/// Where each sitting stands on each step, which both writer and reader follow.
#[derive(Default)]
struct Positions(HashMap<(usize, Option<u64>), Attempt>);

impl Positions {
    fn of(&mut self, steps: &Steps, step: usize, sitting: Option<u64>) -> Option<&mut Attempt> {
        let puzzle = steps.all[step].puzzle.as_ref()?;
        let attempt = self.0.entry((step, sitting)).or_insert_with(|| Attempt::new(puzzle.clone()));
        if sitting.is_none() {
            attempt.restart();
        }
        Some(attempt)
    }
}

fn legal_moves(attempt: &Attempt) -> Vec<String> {
    let mut texts: Vec<String> = attempt.puzzle.moves(attempt.position()).into_iter().map(|ply| ply.text).collect();
    texts.order();
    texts
}

pub(super) fn encode(runs: &[Run], steps: &Steps) -> Vec<u8> {
    let sittings: IndexSet<u64> = runs.iter().filter_map(|run| run.sitting).collect();
    let used: IndexSet<usize> = runs.iter().map(|run| run.step).collect();
    let (mut whole, mut heads, mut actions) = (Writer::default(), Writer::default(), Writer::default());
    whole.count(sittings.len());
    whole.0.extend(sittings.iter().flat_map(|sitting| sitting.to_be_bytes()));
    whole.count(used.len());
    for &step in &used {
        let Key { lesson, id, rules, text, wording, round } = steps.all[step].key;
        heads.0.extend(lesson);
        heads.sized(
            &round.map(|round| round.to_be_bytes().to_vec()).or(wording.map(|it| it.0.to_vec())).unwrap_or_default(),
        );
        whole.0.extend([&id[..], &rules, &text].concat());
    }
    let (mut last_step, mut last_second) = (0, 0);
    let (mut numbers, mut positions) = (HashMap::new(), Positions::default());
    for run in runs {
        let step = used.get_index_of(&run.step).unwrap_or_default() as i64;
        let second = run.ends.saturating_add(999).div_euclid(1000);
        heads.signed(step - std::mem::replace(&mut last_step, step));
        heads.count(run.sitting.and_then(|sitting| sittings.get_index_of(&sitting)).map_or(0, |index| index + 1));
        heads.signed(second - std::mem::replace(&mut last_second, second));
        heads.count(run.actions.len());
        numbers.remove(&None);
        let last_number = numbers.entry(run.sitting).or_insert(0);
        let mut attempt = positions.of(steps, run.step, run.sitting);
        for (number, action) in &run.actions {
            let skipped = i64::from(*number) - i64::from(std::mem::replace(last_number, *number)) - 1;
            if skipped != 0 {
                actions.count(SKIP);
                actions.signed(skipped);
            }
            let coded = attempt.as_deref().and_then(|attempt| code(action, attempt));
            coded.unwrap_or_else(|| Coded::Spelt(action.clone())).write(&mut actions);
            if let Some(attempt) = &mut attempt {
                follow(attempt, action);
            }
        }
    }
    whole.deflated(&heads);
    whole.deflated(&actions);
    whole.0
}

/// With whether that is all of it: work on steps that the course no longer has is left out.
pub(super) fn decode(bytes: &[u8], format: u32, steps: &Steps, student: &Student) -> Option<(Vec<Event>, bool)> {
    let mut whole = Reader(bytes);
    let sittings = (0..whole.count()?).map(|_| whole.array().map(u64::from_be_bytes)).collect::<Option<Vec<_>>>()?;
    let keys = (0..whole.count()?).map(|_| Some((whole.array()?, whole.array()?, whole.array()?)));
    let keys = keys.collect::<Option<Vec<_>>>()?;
    let (heads, actions) = (whole.inflated()?, whole.inflated()?);
    let (mut heads, mut actions) = (Reader(&heads), Reader(&actions));
    let mut used = Vec::new();
    for (id, rules, text) in keys {
        let lesson = heads.array()?;
        let more = if format > 1 { heads.sized()? } else { &[] };
        let (wording, round) = (more.try_into().ok().map(Sketch), more.try_into().ok().map(u32::from_be_bytes));
        used.push(steps.find(Key { lesson, id, rules, text, wording, round }));
    }
    let (mut step, mut second, mut events) = (0_i64, 0_i64, Vec::new());
    let (mut numbers, mut positions) = (HashMap::new(), Positions::default());
    let mut is_all_placed = true;
    while !heads.0.is_empty() {
        step = step.checked_add(heads.signed()?)?;
        let sitting = match heads.count()?.checked_sub(1) {
            Some(index) => Some(*sittings.get(index)?),
            None => None,
        };
        second = second.checked_add(heads.signed()?)?;
        numbers.remove(&None);
        let number = numbers.entry(sitting).or_insert(0);
        let coded = (0..heads.count()?).map(|_| Coded::read(&mut actions, number)).collect::<Option<Vec<_>>>()?;
        let is_work = coded.iter().any(|(_, coded)| !matches!(coded, Coded::Spelt(Action::Visit)));
        let step = *used.get(usize::try_from(step).ok()?)?;
        match step.and_then(|step| Some((step, spell_out(coded, positions.of(steps, step, sitting))?))) {
            Some((step, actions)) => {
                let run = Run { step, ends: second.checked_mul(1000)?, sitting, actions };
                append(run, &steps.all[step], student, &mut events);
            }
            None => is_all_placed &= !is_work,
        }
    }
    Some((events, is_all_placed))
}

fn code(action: &Action, attempt: &Attempt) -> Option<Coded> {
    match action {
        Action::Move { text } | Action::Reply { text } if *action == made_by(attempt.turn(), text.clone()) => {
            legal_moves(attempt).binary_search(text).ok().map(Coded::Move)
        }
        Action::Resume { moves } => {
            let (mut attempt, mut places) = (attempt.up_to(0), Vec::new());
            for text in moves {
                places.push(legal_moves(&attempt).binary_search(text).ok()?);
                attempt.play(text).ok()?;
            }
            Some(Coded::Resume(places))
        }
        _ => None,
    }
}

/// `None` if these are no moves of this step.
fn spell_out(coded: Vec<(u32, Coded)>, mut attempt: Option<&mut Attempt>) -> Option<Vec<(u32, Action)>> {
    let mut actions = Vec::new();
    for (number, coded) in coded {
        let action = match coded {
            Coded::Spelt(action) => action,
            Coded::Move(place) => {
                let attempt = attempt.as_deref()?;
                made_by(attempt.turn(), legal_moves(attempt).into_iter().nth(place)?)
            }
            Coded::Resume(places) => {
                let mut again = attempt.as_deref()?.up_to(0);
                for place in places {
                    again.play(legal_moves(&again).get(place)?).ok()?;
                }
                Action::Resume { moves: again.line().iter().map(|ply| ply.text.clone()).collect() }
            }
        };
        if let Some(attempt) = &mut attempt {
            follow(attempt, &action);
        }
        actions.push((number, action));
    }
    Some(actions)
}

fn append(run: Run, step: &Step, student: &Student, events: &mut Vec<Event>) {
    // The same line gets the same sitting every time, but never another student's.
    let sitting = run.sitting.unwrap_or_else(|| {
        let subject = &step.subject;
        let named = serde_json::json!([student.key, subject.lesson, subject.step, subject.rules, run.actions]);
        u64::from_be_bytes(short(&named.to_string()))
    });
    let starts = run.ends.saturating_sub(run.actions.len() as i64 - 1);
    for (number, action) in run.actions {
        let at = events.last().map_or(starts, |last| starts.max(last.at.saturating_add(1)));
        events.push(Event { at, id: EventId { sitting, number }, subject: step.subject.clone(), action, clock: None });
    }
}

impl Coded {
    fn write(&self, out: &mut Writer) {
        match self {
            Self::Spelt(action) => {
                out.count(SPELT);
                out.sized(&serde_json::to_vec(action).unwrap_or_default());
            }
            Self::Resume(places) => {
                out.count(RESUME);
                out.count(places.len());
                for place in places {
                    out.count(FIRST_MOVE + place);
                }
            }
            Self::Move(place) => out.count(FIRST_MOVE + place),
        }
    }

    /// With its number, which follows from the sitting's last.
    fn read(from: &mut Reader, number: &mut u32) -> Option<(u32, Self)> {
        let (mut code, mut skipped) = (from.count()?, 0);
        if code == SKIP {
            (skipped, code) = (from.signed()?, from.count()?);
        }
        *number = skipped.checked_add(i64::from(*number) + 1)?.try_into().ok()?;
        let coded = match code {
            SPELT => Self::Spelt(serde_json::from_slice(from.sized()?).ok()?),
            RESUME => {
                let places = (0..from.count()?).map(|_| from.count()?.checked_sub(FIRST_MOVE));
                Self::Resume(places.collect::<Option<_>>()?)
            }
            code => Self::Move(code.checked_sub(FIRST_MOVE)?),
        };
        Some((*number, coded))
    }
}
