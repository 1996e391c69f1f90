//! A student's work within the 4,096 characters of SCORM 1.2's `cmi.suspend_data`.

use std::collections::{HashMap, HashSet};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::codec::{decode, encode};
use super::runs::{Detail, Run, runs};
use super::steps::Steps;
use crate::course::{Action, Event, Student};

pub(super) const LONGEST: usize = 4_096;
/// Then the format's number, one of the two marks below, and the bytes in Base64.
const NAME: &str = "fewest";
const FORMAT: u32 = 1;
const WHOLE: char = '.';
/// Some step's result didn't fit.
const PARTIAL: char = '~';

pub(super) struct Suspended {
    pub events: Vec<Event>,
    pub is_partial: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Unreadable {
    /// A later release wrote it, so it must be left as it is.
    Newer,
    Damaged,
}

/// The text, and whether it holds every result. `was_partial` is carried on, since what was dropped may still be
/// on another computer only.
pub(super) fn suspend(events: &[Event], steps: &Steps, was_partial: bool) -> (String, bool) {
    let write = |runs: &[Run], is_partial: bool| {
        let mark = if is_partial { PARTIAL } else { WHOLE };
        format!("{NAME}{FORMAT}{mark}{}", URL_SAFE_NO_PAD.encode(encode(runs, steps)))
    };
    for detail in [Detail::Everything, Detail::Lines, Detail::Results] {
        let text = write(&runs(events, steps, detail), was_partial);
        if text.len() <= LONGEST {
            return (text, true);
        }
    }
    let results = runs(events, steps, Detail::Results);
    let order = shortest_first(&results, steps);
    let of_first = |count: usize| {
        let kept: HashSet<&usize> = order[..count].iter().collect();
        write(&results.iter().filter(|run| kept.contains(&run.step)).cloned().collect::<Vec<_>>(), true)
    };
    let (mut fits, mut too_many) = (0, order.len());
    while too_many - fits > 1 {
        let middle = fits.midpoint(too_many);
        if of_first(middle).len() <= LONGEST { fits = middle } else { too_many = middle }
    }
    (of_first(fits), false)
}

/// The steps of these runs, by roughly the room that each takes. A family's values earn nothing, so they come last.
fn shortest_first(runs: &[Run], steps: &Steps) -> Vec<usize> {
    let mut sizes: HashMap<usize, usize> = HashMap::new();
    for run in runs {
        let size = |action: &Action| if let Action::Answer { answer } = action { 4 * answer.len() } else { 1 };
        *sizes.entry(run.step).or_default() += run.actions.iter().map(|(_, action)| size(action)).sum::<usize>();
    }
    let mut order: Vec<usize> = sizes.keys().copied().collect();
    order.sort_by_key(|step| (steps.all[*step].subject.value.is_some(), sizes[step], *step));
    order
}

pub(super) fn resume(text: &str, steps: &Steps, student: &Student) -> Result<Suspended, Unreadable> {
    let text = text.trim();
    if text.is_empty() {
        return Ok(Suspended { events: Vec::new(), is_partial: false });
    }
    let named = text.strip_prefix(NAME).and_then(|rest| rest.split_once([WHOLE, PARTIAL]));
    let (format, packed) = named.ok_or(Unreadable::Damaged)?;
    match format.parse::<u32>() {
        Ok(FORMAT) => {}
        Ok(format) if format > FORMAT => return Err(Unreadable::Newer),
        _ => return Err(Unreadable::Damaged),
    }
    let events = URL_SAFE_NO_PAD.decode(packed).ok().and_then(|bytes| decode(&bytes, steps, student));
    Ok(Suspended { events: events.ok_or(Unreadable::Damaged)?, is_partial: text.contains(PARTIAL) })
}
