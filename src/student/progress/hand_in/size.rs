//! How large a hand-in may be, for the one who writes it and the one who reads it alike.

use crate::student::progress::judge_of;
use std::collections::{HashMap, HashSet};

use super::HandIn;
use crate::base::text::{Text, t};
use crate::lessons::lesson::{Course, Variant, Who};
use crate::puzzles::puzzle::Cost;
use crate::student::progress::record::{Place, Places, with_variants_kept};
use crate::student::progress::{Action, Event, PuzzleWork, needed_of_open_answers};

pub(crate) const LARGEST_BYTES: usize = 16 << 20;
/// For one student, over all their files. It bounds the cost of a replay.
const MOST_EVENTS: usize = 500_000;

pub(crate) fn too_large() -> Text {
    t!("hand-in-too-large", limit = LARGEST_BYTES >> 20)
}

/// Adds `events` to a student's count so far, unless that passes the limit. Each resumed move counts
/// as an event, and a long text as several.
pub(crate) fn count_within_limit<'a>(
    so_far: usize,
    events: impl IntoIterator<Item = &'a Event>,
) -> Result<usize, Text> {
    const BYTES_PER_EVENT: usize = 256;
    let weigh = |text: &String| 1 + text.len() / BYTES_PER_EVENT;
    let weight = |event: &Event| match &event.action {
        Action::Resume { moves } => 1 + moves.iter().map(weigh).sum::<usize>(),
        Action::Move { text } | Action::Reply { text } | Action::Answer { answer: text } => weigh(text),
        Action::Draft { draft } => weigh(draft),
        _ => 1,
    };
    let count = so_far + events.into_iter().map(weight).sum::<usize>();
    if count > MOST_EVENTS { Err(t!("hand-in-too-much-work", limit = MOST_EVENTS)) } else { Ok(count) }
}

impl HandIn {
    /// Makes sure that `grade` will take it, and gives what the student should be told of that.
    pub fn fit(&mut self, course: &Course) -> Result<Option<Text>, Text> {
        if self.fits() {
            return Ok(None);
        }
        let spare = self.spare_events(course);
        let events = std::mem::take(&mut self.events).into_iter().enumerate();
        self.events = events.filter(|(index, _)| !spare.contains(index)).map(|(_, event)| event).collect();
        if self.fits() { Ok(Some(t!("hand-in-shortened"))) } else { Err(t!("hand-in-cannot-fit")) }
    }

    /// The events, by index, that no result depends on.
    fn spare_events(&self, course: &Course) -> HashSet<usize> {
        let (who, _) = with_variants_kept(course, &Who::Student(self.student.name.clone()), &self.events);
        let places = Places::of(course, &who, &self.events);
        let mut steps: HashMap<_, Vec<(usize, &Event)>> = HashMap::new();
        for (index, event) in self.events.iter().enumerate() {
            if let Some(Place::Step(at)) = places.get(&event.subject) {
                steps.entry((at, event.subject.value)).or_default().push((index, event));
            }
        }
        let mut spare = HashSet::new();
        for ((at, value), events) in steps {
            let step = course.step(at);
            let member = step.family().zip(value).and_then(|(family, value)| family.member(value));
            let dealt = value.and_then(|round| step.deal_for(&who, round)?.variant.as_ref());
            if let Some(variant) = member.or(dealt).or(step.variant(&who)) {
                // On a board with keys of its own, a move that led nowhere may be a wrong claim, or a test's answer.
                spare.extend(variant.puzzle.handling().map_or_else(|| spare_moves(variant, &events), |_| Vec::new()));
            } else if step.question_for(&who).is_some_and(|question| question.is_open()) {
                let needed = needed_of_open_answers(&Vec::from_iter(events.iter().map(|&(_, event)| event)));
                spare.extend(events.iter().filter(|(_, event)| !needed(event)).map(|(index, _)| index));
            }
        }
        spare
    }

    fn fits(&self) -> bool {
        count_within_limit(0, &self.events).is_ok() && self.to_json().len() <= LARGEST_BYTES
    }
}

/// All the moves but those of each attempt up to a finish that was better than any before it.
///
/// Events are only left out, never rewritten, so the file still merges with a whole one.
fn spare_moves(variant: &Variant, events: &[(usize, &Event)]) -> Vec<usize> {
    let mut work = PuzzleWork::new(variant.puzzle.clone(), judge_of(&variant.puzzle));
    let (mut finishes, mut spare) = (Vec::new(), Vec::new());
    // By sitting: the events since its attempt began, or since its last such finish.
    let mut pending: HashMap<u64, Vec<(usize, &Action)>> = HashMap::new();
    for &(index, Event { id, action, .. }) in events {
        work.take_in(id.sitting, action);
        let attempt = pending.entry(id.sitting).or_default();
        let follows_start = matches!(attempt[..], [(_, Action::Start { .. })]);
        match action {
            Action::Resume { .. } if follows_start => attempt.push((index, action)),
            Action::Restart | Action::Resume { .. } | Action::Start { .. } => {
                spare.extend(std::mem::replace(attempt, vec![(index, action)]));
            }
            Action::Solution => spare.append(attempt),
            Action::Undo { .. } => attempt.push((index, action)),
            Action::Move { .. } | Action::Reply { .. } => {
                attempt.push((index, action));
                // A game that is won with no move taken back is better, however long.
                let (is_mended, used) = (work.judge.pays_for_undo(&work.attempt), || work.attempt.used());
                let is_as_good = |&(was_mended, cost): &(bool, Cost)| was_mended <= is_mended && cost <= used();
                if work.attempt.is_solved() && !finishes.iter().any(is_as_good) {
                    finishes.push((is_mended, used()));
                    let is_resumed = attempt.drain(..).any(|(_, action)| matches!(action, Action::Resume { .. }));
                    if is_mended && is_resumed {
                        // The undo may be in any earlier attempt, and without it the win would seem cleaner.
                        spare.clear();
                        pending.clear();
                    }
                }
            }
            _ => {}
        }
    }
    spare.into_iter().chain(pending.into_values().flatten()).map(|(index, _)| index).collect()
}
