//! Runs as bytes, and bytes as events. Platforms keep these for ever, so no format's layout ever changes.
//!
//! First come the sittings and the steps' keys, which can't be compressed. Then come the deflated parts: a head for
//! each run, and the actions. Format 2 adds to the heads a sketch of each question's wording, or a later deal's round.
//! Format 3 adds the [`Grain`].
//!
//! There is one time for each run, and it is rounded up. Merging takes the earlier of two copies of an event, so where
//! the exact one is at hand it wins.

use std::collections::HashMap;

use indexmap::IndexSet;

use super::actions::{ActionReader, ActionWriter, Coded, spell_out};
use super::bytes::{Reader, Writer};
use super::runs::{Run, follow};
use super::sketch::{Sketch, short};
use super::steps::{Key, Step, Steps};
use crate::puzzles::attempt::Attempt;
use crate::student::progress::{Action, Event, EventId, Student};

/// In a key's head, in place of a sketch or a round: the key has only the step's id.
const ID_ALONE: &[u8] = &[0];
/// Of an id, rules and a text.
const KEY_BYTES: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Grain {
    Fine,
    /// Times are to the minute, and a built-in step that is the same for everybody is known by its id alone.
    Coarse,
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

pub(super) fn encode(runs: &[Run], steps: &Steps, grain: Grain) -> Vec<u8> {
    let sittings: IndexSet<u64> = runs.iter().filter_map(|run| run.sitting).collect();
    let used: IndexSet<usize> = runs.iter().map(|run| run.step).collect();
    let (mut keys, mut heads, mut actions) = (Writer::default(), Writer::default(), ActionWriter::default());
    for &step in &used {
        let Key { lesson, id, rules, text, wording, round } = steps.all[step].key;
        heads.0.extend(lesson);
        keys.0.extend(id);
        if grain == Grain::Coarse && steps.find_by_id(lesson, id).is_some() {
            heads.sized(ID_ALONE);
        } else {
            let more = round.map(|round| round.to_be_bytes().to_vec()).or(wording.map(|it| it.0.to_vec()));
            heads.sized(&more.unwrap_or_default());
            keys.0.extend(rules.into_iter().chain(text));
        }
    }
    let tick: i64 = if grain == Grain::Fine { 1_000 } else { 60_000 };
    let (mut last_step, mut last_time) = (0, 0);
    let (mut numbers, mut positions) = (HashMap::new(), Positions::default());
    for run in runs {
        let step = used.get_index_of(&run.step).unwrap_or_default() as i64;
        let time = run.ends.saturating_add(tick - 1).div_euclid(tick);
        heads.signed(step - std::mem::replace(&mut last_step, step));
        heads.count(run.sitting.and_then(|sitting| sittings.get_index_of(&sitting)).map_or(0, |index| index + 1));
        heads.signed(time - std::mem::replace(&mut last_time, time));
        heads.count(run.actions.len());
        numbers.remove(&None);
        let last_number = numbers.entry(run.sitting).or_insert(0);
        let mut attempt = positions.of(steps, run.step, run.sitting);
        for (number, action) in &run.actions {
            let skipped = i64::from(*number) - i64::from(std::mem::replace(last_number, *number)) - 1;
            actions.write(skipped, action, attempt.as_deref());
            if let Some(attempt) = &mut attempt {
                follow(attempt, action);
            }
        }
    }
    let mut whole = Writer::default();
    whole.count(sittings.len());
    whole.0.extend(sittings.iter().flat_map(|sitting| sitting.to_be_bytes()));
    whole.count(used.len());
    whole.sized(&keys.0);
    [heads, actions.codes, actions.texts].iter().for_each(|part| whole.deflated(part));
    whole.signed(tick);
    whole.0
}

/// The step that the next key names, if the course still has it.
fn read_key(keys: &mut Reader, heads: &mut Reader, format: u32, steps: &Steps) -> Option<Option<usize>> {
    let (lesson, id) = (heads.array()?, keys.array()?);
    let more = if format > 1 { heads.sized()? } else { &[] };
    if more == ID_ALONE {
        return Some(steps.find_by_id(lesson, id));
    }
    let (wording, round) = (more.try_into().ok().map(Sketch), more.try_into().ok().map(u32::from_be_bytes));
    Some(steps.find(Key { lesson, id, rules: keys.array()?, text: keys.array()?, wording, round }))
}

/// With whether that is all of it: work on steps that the course no longer has is left out.
pub(super) fn decode(bytes: &[u8], format: u32, steps: &Steps, student: &Student) -> Option<(Vec<Event>, bool)> {
    let mut whole = Reader(bytes);
    let sittings = (0..whole.count()?).map(|_| whole.array().map(u64::from_be_bytes)).collect::<Option<Vec<_>>>()?;
    let key_count = whole.count()?;
    let mut keys = Reader(if format > 2 { whole.sized()? } else { whole.take(key_count.checked_mul(KEY_BYTES)?)? });
    let (heads, codes) = (whole.inflated()?, whole.inflated()?);
    let (texts, tick) = if format > 2 { (Some(whole.inflated()?), whole.signed()?) } else { (None, 1_000) };
    let mut heads = Reader(&heads);
    let mut actions = ActionReader { codes: Reader(&codes), texts: texts.as_deref().map(Reader) };
    let used = (0..key_count).map(|_| read_key(&mut keys, &mut heads, format, steps)).collect::<Option<Vec<_>>>()?;
    let (mut step, mut time, mut events) = (0_i64, 0_i64, Vec::new());
    let (mut numbers, mut positions) = (HashMap::new(), Positions::default());
    let mut is_all_placed = true;
    while !heads.0.is_empty() {
        step = step.checked_add(heads.signed()?)?;
        let sitting = match heads.count()?.checked_sub(1) {
            Some(index) => Some(*sittings.get(index)?),
            None => None,
        };
        time = time.checked_add(heads.signed()?)?;
        numbers.remove(&None);
        let number = numbers.entry(sitting).or_insert(0);
        let coded = (0..heads.count()?).map(|_| actions.read(number)).collect::<Option<Vec<_>>>()?;
        let is_work = coded.iter().any(|(_, coded)| !matches!(coded, Coded::Spelt(Action::Visit)));
        let step = *used.get(usize::try_from(step).ok()?)?;
        match step.and_then(|step| Some((step, spell_out(coded, positions.of(steps, step, sitting))?))) {
            Some((step, actions)) => {
                let run = Run { step, ends: time.checked_mul(tick)?, sitting, actions };
                append(run, &steps.all[step], student, &mut events);
            }
            None => is_all_placed &= !is_work,
        }
    }
    Some((events, is_all_placed))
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
