//! A student's work within the 4,096 characters of SCORM 1.2's `cmi.suspend_data`.
//!
//! It is `fewest`, the format's number, a mark, since format 2 the attempt in hexadecimal and a dot, and the work in
//! Base64. Earlier data that can't be placed follows just as it was, each piece after a `!`.

use std::collections::{HashMap, HashSet};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::codec::{Grain, decode, encode};
use super::runs::{Detail, Run, runs};
use super::steps::Steps;
use super::{Attempt, Lack};
use crate::base::order::Order;
use crate::student::progress::{Action, Event, EventId, Student};

pub(super) const LONGEST: usize = 4_096;
const NAME: &str = "fewest";
const FORMAT: u32 = 3;
const WHOLE: char = '.';
/// Some step's result didn't fit.
const PARTIAL: char = '~';
const BEFORE_KEPT: char = '!';

#[derive(Default)]
pub(super) struct Suspended {
    pub events: Vec<Event>,
    pub is_partial: bool,
    /// A later release wrote it, so it must be left as it is.
    pub is_newer: bool,
    pub lack: Option<Lack>,
    /// The pieces that are to be written back as they are, and those of their events that could be placed.
    kept: String,
    kept_events: HashSet<EventId>,
}

struct Piece<'a> {
    format: u32,
    is_partial: bool,
    /// With the attempt before it, since format 2.
    body: &'a str,
}

impl<'a> Piece<'a> {
    fn of(text: &'a str) -> Option<Self> {
        let rest = text.strip_prefix(NAME)?;
        let (format, body) = rest.split_once([WHOLE, PARTIAL])?;
        Some(Self { format: format.parse().ok()?, is_partial: rest[format.len()..].starts_with(PARTIAL), body })
    }

    fn parts(&self) -> Option<(Attempt, &'a str)> {
        match self.format {
            1 => Some((0, self.body)),
            2..=FORMAT => self
                .body
                .split_once('.')
                .and_then(|(attempt, work)| Some((Attempt::from_str_radix(attempt, 16).ok()?, work))),
            _ => None,
        }
    }
}

pub(in crate::faces::page) fn attempt_in(text: &str) -> Option<Attempt> {
    Some(Piece::of(text.trim())?.parts()?.0)
}

/// The text, unless there is no room for any, and whether it holds every result. A partial mark is carried on, since
/// what was dropped may still be on another computer only.
pub(super) fn suspend(events: &[Event], steps: &Steps, attempt: Attempt, found: &Suspended) -> (Option<String>, bool) {
    let write = |runs: &[Run], grain: Grain, is_partial: bool| {
        let mark = if is_partial { PARTIAL } else { WHOLE };
        format!("{NAME}{FORMAT}{mark}{attempt:x}.{}{}", URL_SAFE_NO_PAD.encode(encode(runs, steps, grain)), found.kept)
    };
    let events = &on_steps_with_more(events, steps, &found.kept_events);
    let whole =
        |runs: &[Run], grain: Grain| Some(write(runs, grain, found.is_partial)).filter(|it| it.len() <= LONGEST);
    let detailed = |detail: Detail| whole(&runs(events, steps, detail), Grain::Fine);
    if let Some(text) = detailed(Detail::Everything).or_else(|| detailed(Detail::Lines)) {
        return (Some(text), true);
    }
    let results = runs(events, steps, Detail::Results);
    if let Some(text) = whole(&results, Grain::Fine).or_else(|| whole(&results, Grain::Coarse)) {
        return (Some(text), true);
    }
    let order = shortest_first(&results, steps);
    let of_first = |count: usize| {
        let kept: HashSet<&usize> = order[..count].iter().collect();
        write(&results.iter().filter(|run| kept.contains(&run.step)).cloned().collect::<Vec<_>>(), Grain::Coarse, true)
    };
    let (mut fits, mut too_many) = (0, order.len());
    while too_many - fits > 1 {
        let middle = fits.midpoint(too_many);
        if of_first(middle).len() <= LONGEST { fits = middle } else { too_many = middle }
    }
    (Some(of_first(fits)).filter(|text| text.len() <= LONGEST), false)
}

/// All the events of each step that has any besides `kept`.
fn on_steps_with_more(events: &[Event], steps: &Steps, kept: &HashSet<EventId>) -> Vec<Event> {
    let more = events.iter().filter(|event| !kept.contains(&event.id));
    let wanted: HashSet<Option<usize>> = more.map(|event| steps.owner_of(&event.subject)).collect();
    events.iter().filter(|event| wanted.contains(&steps.owner_of(&event.subject))).cloned().collect()
}

/// The steps of these runs, by roughly the room that each takes. A family's values earn nothing, and later deals
/// seldom, so they come last.
fn shortest_first(runs: &[Run], steps: &Steps) -> Vec<usize> {
    let mut sizes: HashMap<usize, usize> = HashMap::new();
    for run in runs {
        let size = |action: &Action| match action {
            Action::Answer { answer: text } | Action::Draft { draft: text } => 4 * text.len(),
            _ => 1,
        };
        *sizes.entry(run.step).or_default() += run.actions.iter().map(|(_, action)| size(action)).sum::<usize>();
    }
    let mut order: Vec<usize> = sizes.keys().copied().collect();
    order.order_by_key(|step| (steps.all[*step].subject.value.is_some(), sizes[step], *step));
    order
}

pub(super) fn resume(text: &str, steps: &Steps, student: &Student) -> Suspended {
    let mut found = Suspended::default();
    for text in text.trim().split(BEFORE_KEPT).filter(|text| !text.is_empty()) {
        let piece = Piece::of(text);
        found.is_newer |= piece.as_ref().is_some_and(|piece| piece.format > FORMAT);
        found.is_partial |= piece.as_ref().is_some_and(|piece| piece.is_partial);
        let read =
            |piece: Piece<'_>| decode(&URL_SAFE_NO_PAD.decode(piece.parts()?.1).ok()?, piece.format, steps, student);
        let (events, lack) = match piece.and_then(read) {
            Some((events, is_all_placed)) => (events, (!is_all_placed).then_some(Lack::Unplaced)),
            None => (Vec::new(), Some(Lack::Unreadable)),
        };
        if lack.is_some() {
            found.kept.extend([&BEFORE_KEPT.to_string(), text]);
            found.kept_events.extend(events.iter().map(|event| event.id));
        }
        found.lack = found.lack.or(lack);
        found.events.extend(events);
    }
    found
}
