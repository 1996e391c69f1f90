//! Which of today's steps some work that was set aside may have been done on. No mark rests on this alone: it says
//! whose total to hold, and what to ask the teacher.

use std::collections::{BTreeSet, HashMap};

use super::same::{NewStep, OldStep};
use crate::base::order::Order;
use crate::lessons::lesson::{At, KEYLESS, Who};
use crate::student::progress::{Action, Event, Record, SetAside, Subject};

/// An edited file can name any number of steps that the course doesn't have.
const MOST_WEIGHED: usize = 500;

/// What some work has in common with a step. Each outweighs all those below it together.
const SAME_WORDS: u8 = 16;
const LIKE_WORDS: u8 = 8;
const SAME_KEY: u8 = 4;
const SAME_NUMBERS: u8 = 2;
const SAME_ID: u8 = 1;

/// All of a student's work on one step as it used to be.
pub(super) struct OldWork<'a> {
    pub aside: SetAside<'a>,
    /// The last that they gave.
    pub answer: Option<&'a str>,
    pub successors: Successors,
    sittings: BTreeSet<u64>,
}

#[derive(Clone, PartialEq)]
pub(super) struct Successors {
    pub old: OldStep,
    /// The same for any student's work on that step.
    pub key: String,
    /// The tasks that it could have become.
    pub possible: Vec<At>,
    /// The one of them that the work itself points to.
    pub likely: Option<NewStep>,
    /// Those that were done in one sitting with it, and so stood beside it in the lesson.
    pub beside: Vec<At>,
}

#[derive(Default)]
struct Activity<'a> {
    sittings: BTreeSet<u64>,
    answer: Option<&'a str>,
}

impl OldWork<'_> {
    /// Whether they are known to be two steps, which can't both have become one.
    pub fn stood_beside(&self, other: &Self) -> bool {
        self.aside.subject.step != other.aside.subject.step && !self.sittings.is_disjoint(&other.sittings)
    }

    /// The variant of a step that this was done on, if the work shows it.
    pub fn variant_of(&self, record: &Record, at: At) -> Option<usize> {
        let (subject, count) = (self.aside.subject, record.assignment.step(at).variant_count());
        if count == 1 && self.successors.old.variant.is_none() {
            return Some(1);
        }
        best((1..=count).map(|number| (number, variant_weight(record, subject, at, number)))).map(|it| it.0)
    }

    fn weight(&self, record: &Record, at: At) -> u8 {
        let (subject, step) = (self.aside.subject, record.assignment.step(at));
        let of_variant = (1..=step.variant_count()).map(|number| variant_weight(record, subject, at, number)).max();
        let has_text = !subject.clues.text.is_empty() && record.subject(at).clues.text == subject.clues.text;
        of_variant.unwrap_or(0)
            | (u8::from(has_text) * LIKE_WORDS)
            | (u8::from(self.own_step(record) == Some(at)) * SAME_ID)
    }

    /// The task that has its id. A mere position says nothing, since steps move.
    fn own_step(&self, record: &Record) -> Option<At> {
        self.aside.named.filter(|&at| record.assignment.step(at).has_own_id())
    }

    /// With the weight of what points to it.
    fn likeliest(&self, record: &Record) -> Option<(At, u8)> {
        let (possible, own) = (&self.successors.possible, self.own_step(record));
        let (at, weight) = best(possible.iter().map(|&at| (at, self.weight(record, at))))?;
        // An id and a key that point different ways leave it open.
        (weight >= LIKE_WORDS || own.is_none_or(|own| own == at || !possible.contains(&own))).then_some((at, weight))
    }
}

pub(super) fn old_works<'a>(record: &'a Record, events: &'a [Event], with_drafts: bool) -> Vec<OldWork<'a>> {
    let mut asides: Vec<SetAside<'_>> = record.work_set_aside(with_drafts).collect();
    if asides.is_empty() {
        return Vec::new();
    }
    let is_only_drafted =
        |event: &Event| with_drafts && event.is_draft() && record.drafts_aside.binary_search(&event.subject).is_ok();
    let mut activities: HashMap<&Subject, Activity<'_>> = HashMap::new();
    for event in events.iter().filter(|event| event.is_work() || is_only_drafted(event)) {
        let activity = activities.entry(&event.subject).or_default();
        activity.sittings.insert(event.id.sitting);
        if let Action::Answer { answer } | Action::Draft { draft: answer } = &event.action {
            activity.answer = Some(answer);
        }
    }
    let counted: Vec<(At, BTreeSet<u64>)> =
        activities.iter().filter_map(|(subject, it)| Some((record.owner_of(subject)?, it.sittings.clone()))).collect();

    asides.order_by_key(|aside| aside.named.is_none());
    let old_work = |aside: SetAside<'a>| {
        let Activity { sittings, answer } = activities.remove(aside.subject).unwrap_or_default();
        let beside = counted.iter().filter(|(_, theirs)| !theirs.is_disjoint(&sittings)).map(|it| it.0);
        let successors = successors(record, &aside, answer.is_some(), BTreeSet::from_iter(beside));
        OldWork { aside, answer, successors, sittings }
    };
    let mut works: Vec<OldWork<'_>> = asides.into_iter().take(MOST_WEIGHED).map(old_work).collect();
    find_likely(record, &mut works);
    works
}

fn successors(record: &Record, aside: &SetAside<'_>, is_answered: bool, beside: BTreeSet<At>) -> Successors {
    let (course, Subject { step: id, rules, clues, .. }) = (&record.assignment.course, aside.subject);
    let is_question = is_answered || clues.wording.is_some();
    let could_be = |at: &At| {
        let step = course.step(*at);
        let is_of_its_sort = if is_question { !step.questions().is_empty() } else { !step.variants().is_empty() };
        step.is_task() && is_of_its_sort && !beside.contains(at)
    };
    // Many steps may have stood at one position.
    let version = id.parse::<usize>().is_ok().then_some((rules, &clues.wording));
    let variant = clues.variant.as_ref().filter(|dealt| dealt.of > 1).map(|dealt| dealt.number);
    Successors {
        old: OldStep { lesson: Some(aside.lesson), id: id.clone(), variant },
        key: format!("{:?}", (aside.lesson, id, version)),
        possible: course.steps_of(aside.lesson).filter(could_be).collect(),
        likely: None,
        beside: beside.into_iter().collect(),
    }
}

fn find_likely(record: &Record, works: &mut [OldWork<'_>]) {
    let claims: Vec<Option<(At, u8)>> = works.iter().map(|work| work.likeliest(record)).collect();
    for (index, claim) in claims.iter().enumerate() {
        let work = &works[index];
        let is_contested = |&(at, weight): &(At, u8)| {
            let mut rivals = works.iter().zip(&claims).filter(|(other, _)| other.stood_beside(work));
            rivals.any(|(_, theirs)| theirs.is_some_and(|theirs| theirs.0 == at && theirs.1 >= weight))
        };
        let likely = claim.filter(|claim| !is_contested(claim)).map(|(at, _)| NewStep {
            at,
            variant: work.variant_of(record, at).filter(|_| !is_about_unknown_variant(record, work.aside.subject, at)),
        });
        works[index].successors.likely = likely;
    }
}

/// Whether its key comes from a puzzle with variants, and this student's is not the one that the answer was about.
fn is_about_unknown_variant(record: &Record, subject: &Subject, at: At) -> bool {
    let source = record.assignment.step(at).answer_source(&record.assignment.who);
    source.is_some_and(|step| record.assignment.step(At { step, ..at }).variant_count() > 1)
        && !subject.clues.about.contains(&record.subject(at).clues.about)
}

fn variant_weight(record: &Record, subject: &Subject, at: At, number: usize) -> u8 {
    let (lesson, who) = (&record.assignment.course.lessons[at.lesson], Who::Variant(number));
    let now = &lesson.digests(&who)[at.step];
    let [numbers_then, numbers_now] =
        [&subject.clues.wording, &now.wording].map(|it| numbers(it.as_deref().unwrap_or("")));
    let has_numbers = !numbers_then.is_empty() && !numbers_now.is_empty();
    if has_numbers && numbers_then != numbers_now {
        return 0;
    }
    // An open question's fingerprint is only its id.
    let is_keyed = subject.rules != KEYLESS && lesson.steps[at.step].question_for(&who).is_none_or(|it| !it.is_open());
    let signs = [
        (now.wording.is_some() && now.wording == subject.clues.wording, SAME_WORDS),
        (now.wording.as_ref().is_some_and(|now| subject.was_worded_as(now)), LIKE_WORDS),
        (is_keyed && now.rules == subject.rules, SAME_KEY),
        (has_numbers, SAME_NUMBERS),
    ];
    signs.into_iter().filter(|sign| sign.0).map(|sign| sign.1).sum()
}

fn numbers(wording: &str) -> Vec<&str> {
    wording.split(|sign: char| !sign.is_numeric()).filter(|number| !number.is_empty()).collect()
}

/// The one that has some weight, and more than any other.
fn best<T: Copy>(weighed: impl Iterator<Item = (T, u8)>) -> Option<(T, u8)> {
    let all: Vec<(T, u8)> = weighed.collect();
    let most = all.iter().map(|it| it.1).max().filter(|&most| most > 0)?;
    if let [&only] = Vec::from_iter(all.iter().filter(|it| it.1 == most))[..] { Some(only) } else { None }
}
