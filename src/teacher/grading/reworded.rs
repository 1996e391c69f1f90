//! Work that counts though its question is no longer the one that was asked: after a typo, or on the teacher's word.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::same::{NewStep, Same, with_variant};
use super::successors::{OldWork, old_works};
use crate::lessons::lesson::{At, Who};
use crate::student::progress::{Event, Record, Subject};

#[derive(PartialEq)]
pub(crate) struct Reworded {
    pub at: At,
    /// Its step as the hand-in names it, where the teacher has called it the same. None after a typo.
    pub was: Option<String>,
    /// The step and the variant that it is marked as.
    pub marked_as: String,
    /// The question then and now. A puzzle has neither.
    pub asked: Option<String>,
    pub asked_now: Option<String>,
    pub answer: Option<String>,
}

/// One student's work, as the teacher's settings have it filed.
#[derive(Default)]
pub(super) struct Refiled {
    /// None while they are as they were handed in.
    pub events: Option<Vec<Event>>,
    pub reworded: Vec<Reworded>,
    /// What each task's work had been filed under.
    pub earlier: HashMap<At, Arc<Subject>>,
    /// The places of the settings that did it.
    pub settings: Vec<usize>,
}

impl Reworded {
    pub(super) fn after_typo(record: &Record, at: At, asked: &Subject, answer: Option<&str>) -> Option<Self> {
        let (course, who) = (&record.assignment.course, &record.assignment.who);
        let asked_now =
            Some(record.subject(at).clues.wording?).filter(|now| asked.clues.wording.as_ref() != Some(now))?;
        Some(Self {
            at,
            was: None,
            marked_as: NewStep { at, variant: course.step(at).number_for(who) }.name(course),
            asked: asked.clues.wording.clone(),
            asked_now: Some(asked_now),
            answer: answer.map(str::to_owned),
        })
    }
}

impl Refiled {
    /// Files under today's steps what `record` has set aside and `same` speaks of. False if there is none.
    pub fn take(&mut self, record: &Record, handed_in: &[Event], same: &Same) -> bool {
        let (course, events) = (&record.assignment.course, self.events.as_deref().unwrap_or(handed_in));
        let works = if same.is_empty() { Vec::new() } else { old_works(record, events, true) };
        let pairs = pairs(record, &works, same, &mut self.settings);
        if pairs.is_empty() {
            return false;
        }
        let (who, mut today) = (with_variants(record, &pairs), HashMap::new());
        for &(work, step @ NewStep { at, .. }) in &pairs {
            let (old, lesson) = (work.aside.subject, &course.lessons[at.lesson]);
            let mut new = Subject::of_steps(lesson, &who).swap_remove(at.step);
            new.clues.test = old.clues.test;
            if let (Some(dealt), Some(then)) = (&mut new.clues.variant, &old.clues.variant) {
                dealt.to.clone_from(&then.to);
            }
            self.reworded.push(Reworded {
                at,
                was: Some(with_variant(format!("{}/{}", lesson.id, old.step), work.successors.old.variant)),
                marked_as: step.name(course),
                asked: old.clues.wording.clone(),
                asked_now: new.clues.wording.clone(),
                answer: work.answer.map(str::to_owned),
            });
            self.earlier.entry(at).or_insert_with(|| Arc::new(old.clone()));
            today.insert(old, Arc::new(new));
        }
        let refiled = |event: &Event| Event {
            subject: today.get(&*event.subject).unwrap_or(&event.subject).clone(),
            ..event.clone()
        };
        self.events = Some(events.iter().map(refiled).collect());
        true
    }
}

/// Each with its variant. `used` gains the places of the settings that have had their way.
fn pairs<'a>(
    record: &Record,
    works: &'a [OldWork<'a>],
    same: &Same,
    used: &mut Vec<usize>,
) -> Vec<(&'a OldWork<'a>, NewStep)> {
    let (mut stated, mut implied) = (Vec::new(), Vec::new());
    for work in works {
        match (same.pair_for(&work.successors.old), work.successors.likely) {
            (Some((setting, None)), _) => used.push(setting),
            (Some((setting, Some(NewStep { at, variant }))), _) => {
                let variant = variant.or_else(|| work.variant_of(record, at));
                stated.push((work, NewStep { at, variant }, vec![setting]));
            }
            (None, Some(likely)) => implied.push((work, likely, same.covering(likely.at))),
            (None, None) => {}
        }
    }
    let mut pairs: Vec<(&OldWork<'_>, NewStep)> = Vec::new();
    for (work, new, settings) in stated.into_iter().chain(implied) {
        let is_taken = |(other, its): &(&OldWork<'_>, NewStep)| {
            its.at == new.at && (other.stood_beside(work) || its.variant != new.variant)
        };
        // An answer to other values means nothing here, whatever the teacher calls the step.
        let (then, now) = (work.aside.subject, record.assignment.step(new.at).deal_for(&record.assignment.who, 0));
        let is_same_deal = then.value.is_none() && then.clues.dealt() == now.map(|deal| &*deal.values);
        let is_possible = is_same_deal && new.variant.is_some() && work.successors.possible.contains(&new.at);
        if is_possible && !settings.is_empty() && !pairs.iter().any(is_taken) {
            pairs.push((work, new));
            used.extend(settings);
        }
    }
    pairs
}

/// The student as they were, but with the variants that their work is paired with.
fn with_variants(record: &Record, pairs: &[(&OldWork<'_>, NewStep)]) -> Who {
    let (course, who) = (&record.assignment.course, &record.assignment.who);
    let own = course.steps().map(|at| NewStep { at, variant: course.step(at).number_for(who) });
    let kept: BTreeMap<String, usize> = (own.chain(pairs.iter().map(|pair| pair.1)))
        .filter_map(|step| Some((course.step(step.at).path.clone(), step.variant?)))
        .collect();
    who.with_variants(kept)
}
