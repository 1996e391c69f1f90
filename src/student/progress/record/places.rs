//! Gives all of a student's work to steps. What one piece can't show alone, the pieces that were
//! done in the same sitting may: they were different steps, and their lesson had one order.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::{Arc, OnceLock};

use super::finding::Finding;
use super::identity::{Evidence, Identities};
use crate::lessons::lesson::{At, Course, Lesson, Who};
use crate::student::progress::lesson_finder::LessonFinder;
use crate::student::progress::{Action, Event, Subject};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::student::progress) enum Place {
    Step(At),
    /// In that lesson, on something that it no longer has.
    Changed(usize),
    /// In that lesson, on one of several steps, and nothing shows which.
    Unclear(usize),
}

pub(in crate::student::progress) struct Places {
    who: Who,
    /// By lesson, worked out when first needed.
    identities: Vec<OnceLock<Identities>>,
    /// Work on other courses has none.
    known: HashMap<Arc<Subject>, Place>,
}

/// All that was done on one subject, and can bear on its result.
#[derive(Default)]
struct Activity<'a> {
    sittings: BTreeSet<u64>,
    actions: Vec<&'a Action>,
}

struct Piece<'a> {
    subject: &'a Arc<Subject>,
    activity: Activity<'a>,
    /// Where it stood, if it had no id.
    position: Option<usize>,
    finding: Finding,
}

/// What one sitting's work shows of how its lesson has changed.
#[derive(Default)]
struct Changes<'a> {
    /// Steps that are known to be one piece's, so that no other's are.
    taken: HashSet<usize>,
    /// Where each step that has moved stood before.
    moved: HashMap<usize, usize>,
    /// The rules of twins of which one has left its position.
    disturbed: HashSet<&'a str>,
}

impl Places {
    pub fn of(course: &Course, who: &Who, events: &[Event]) -> Self {
        let identities = course.lessons.iter().map(|_| OnceLock::new()).collect();
        let mut places = Self { who: who.clone(), identities, known: HashMap::new() };
        let finder = LessonFinder::new(course);
        let mut lessons: BTreeMap<usize, BTreeMap<&Arc<Subject>, Activity<'_>>> = BTreeMap::new();
        for run in events.chunk_by(|one, next| one.subject == next.subject) {
            let Some(lesson) = finder.find(&run[0].subject) else { continue };
            let activity = lessons.entry(lesson).or_default().entry(&run[0].subject).or_default();
            for event in run.iter().filter(|event| event.is_work()) {
                activity.sittings.insert(event.id.sitting);
                activity.actions.push(&event.action);
            }
        }
        for (lesson, work) in lessons {
            for Piece { subject, finding, .. } in settle(&course.lessons[lesson], places.lesson(course, lesson), work) {
                places.known.insert(subject.clone(), place(lesson, finding));
            }
        }
        places
    }

    pub fn lesson(&self, course: &Course, lesson: usize) -> &Identities {
        self.identities[lesson].get_or_init(|| Identities::of(&course.lessons[lesson], &self.who))
    }

    /// For any subject, be it among the events or not.
    pub fn find(&self, course: &Course, subject: &Subject) -> Option<Place> {
        if let Some(&place) = self.known.get(subject) {
            return Some(place);
        }
        let lesson = LessonFinder::new(course).find(subject)?;
        Some(place(lesson, self.lesson(course, lesson).find(&course.lessons[lesson], subject, Evidence::default())))
    }

    /// For the subject of one of the events.
    pub fn get(&self, subject: &Subject) -> Option<Place> {
        self.known.get(subject).copied()
    }
}

fn place(lesson: usize, finding: Finding) -> Place {
    match finding {
        Finding::Known(step) | Finding::ByRules(step) | Finding::InPlace(step) => Place::Step(At { lesson, step }),
        Finding::Unclear => Place::Unclear(lesson),
        Finding::Gone => Place::Changed(lesson),
    }
}

fn settle<'a>(
    lesson: &Lesson,
    identities: &Identities,
    work: BTreeMap<&'a Arc<Subject>, Activity<'a>>,
) -> Vec<Piece<'a>> {
    let is_stale = |subject: &Subject| identities.with_rules(&subject.rules).next().is_none();
    let stale =
        work.iter().filter(|(subject, activity)| subject.value.is_none() && activity.is_play() && is_stale(subject));
    let changed = Vec::from_iter(BTreeSet::from_iter(stale.filter_map(|(subject, _)| identities.named(subject))));
    let mut pieces = Vec::new();
    for (subject, activity) in work {
        let finding = identities.find(lesson, subject, Evidence { is_play: activity.is_play(), changed: &changed });
        pieces.push(Piece { subject, activity, position: identities.position(lesson, subject), finding });
    }
    if pieces.iter().all(|piece| matches!(piece.finding, Finding::Known(_) | Finding::Gone)) {
        return pieces;
    }
    let changes = changes(&pieces);
    for piece in &mut pieces {
        let Some(seen) = piece.activity.sittings.first().and_then(|sitting| changes.get(sitting)) else { continue };
        piece.finding = match piece.finding {
            Finding::ByRules(step) if seen.taken.contains(&step) => Finding::Gone,
            Finding::InPlace(step) if seen.may_have_shifted(step, &piece.subject.rules) => Finding::Unclear,
            finding => finding,
        };
    }
    share_out_equal_work(identities, &mut pieces);
    pieces
}

fn changes<'a>(pieces: &[Piece<'a>]) -> HashMap<u64, Changes<'a>> {
    let mut all: HashMap<u64, Changes<'a>> = HashMap::new();
    for piece in pieces {
        for &sitting in &piece.activity.sittings {
            let changes = all.entry(sitting).or_default();
            if let Finding::Known(step) = piece.finding {
                changes.taken.insert(step);
            }
            match (piece.finding, piece.position) {
                (Finding::Known(now) | Finding::ByRules(now), Some(was)) if now != was => {
                    changes.moved.insert(now, was);
                }
                (Finding::Unclear, _) => {
                    changes.disturbed.insert(&piece.subject.rules);
                }
                _ => {}
            }
        }
    }
    all
}

impl Changes<'_> {
    /// Steps that have only changed places with each other shift nothing.
    fn may_have_shifted(&self, step: usize, rules: &str) -> bool {
        let (now, was): (BTreeSet<usize>, BTreeSet<usize>) =
            self.moved.iter().map(|(&now, &was)| (now, was)).filter(|&(now, was)| now.min(was) <= step).unzip();
        now != was || self.taken.contains(&step) || self.disturbed.contains(rules)
    }
}

/// Where the student did just the same on every one of some twins, it can't matter which is which.
fn share_out_equal_work(identities: &Identities, pieces: &mut [Piece<'_>]) {
    let mut twins: HashMap<&str, Vec<&mut Piece<'_>>> = HashMap::new();
    for piece in pieces.iter_mut().filter(|piece| piece.finding == Finding::Unclear) {
        // Work with clues has already shown that its text is on none of them.
        if piece.subject.clues.is_empty() && !piece.activity.actions.is_empty() {
            twins.entry(&piece.subject.rules).or_default().push(piece);
        }
    }
    for (rules, group) in twins {
        let steps: Vec<usize> = identities.with_rules(rules).collect();
        if steps.len() == group.len() && group.iter().all(|piece| piece.activity.actions == group[0].activity.actions) {
            for (piece, step) in group.into_iter().zip(steps) {
                piece.finding = Finding::InPlace(step);
            }
        }
    }
}

impl Activity<'_> {
    fn is_play(&self) -> bool {
        let fits_question =
            |action: &Action| matches!(action, Action::Answer { .. } | Action::Draft { .. } | Action::Hint { .. });
        !self.actions.iter().all(|action| fits_question(action))
    }
}
