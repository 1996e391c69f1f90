//! Which variant of each step a student has worked on. They keep it, however the variants or the class list change.

use std::collections::{BTreeMap, BTreeSet};

use super::deals::with_deals_kept;
use super::wording::{Likeness, likeness};
use crate::base::text::fold;
use crate::lessons::lesson::{At, Course, Lesson, Who};
use crate::student::progress::lesson_finder::LessonFinder;
use crate::student::progress::{Action, Event, Subject};

/// The student with the variants and deals that their work shows, and the steps where that is one which they weren't dealt.
pub(in crate::student::progress) fn with_variants_kept(course: &Course, who: &Who, events: &[Event]) -> (Who, Vec<At>) {
    let (who, mut others) = with_deals_kept(course, who, events);
    let (who, more) = with_numbers_kept(course, &who, events);
    others.extend(more);
    (who, others)
}

fn with_numbers_kept(course: &Course, who: &Who, events: &[Event]) -> (Who, Vec<At>) {
    let varied: Vec<At> = course.steps().filter(|&at| course.step(at).variant_count() > 1).collect();
    if who.name().is_none() || varied.is_empty() {
        return (who.clone(), Vec::new());
    }
    let (finder, mut place) = (LessonFinder::new(course), None);
    let (mut work, mut seen) = (BTreeMap::<usize, Vec<&Subject>>::new(), BTreeSet::new());
    for run in events.chunk_by(|one, next| one.subject == next.subject) {
        let subject = &*run[0].subject;
        let Some(lesson) = finder.find(subject) else { continue };
        place =
            place.or(subject.clues.variant.as_ref().filter(|dealt| dealt.to == who.digest()).and_then(|it| it.place));
        let has_begun = run.iter().any(|event| event.action != Action::Visit);
        if has_begun && seen.insert(subject) {
            work.entry(lesson).or_default().push(subject);
        }
    }
    let dealt = who.at_place(place.or(who.place())).with_variants(BTreeMap::new());
    let (mut kept, mut others) = (BTreeMap::new(), Vec::new());
    for at in varied {
        let (lesson, step) = (&course.lessons[at.lesson], course.step(at));
        let (subjects, own) = (work.get(&at.lesson).map_or(&[][..], Vec::as_slice), step.number_for(&dealt));
        let on_step = subjects.iter().filter(|subject| fold(&subject.step) == fold(&step.id));
        let done: Vec<(usize, &Subject)> =
            on_step.filter_map(|&subject| Some((variant_of(lesson, at.step, subject, own)?, subject))).collect();
        if done.iter().any(|&(number, _)| Some(number) == own) {
            continue;
        }
        if let Some(&(number, subject)) = done.first() {
            kept.insert(step.path.clone(), number);
            if subject.clues.variant.as_ref().is_none_or(|dealt| dealt.to != who.digest()) {
                others.push(at);
            }
            continue;
        }
        // An answer may have come from a puzzle that was only looked at.
        let is_source = |rules: &str| subjects.iter().any(|it| it.clues.about.split(' ').any(|about| about == rules));
        let sources = step.variants().iter().filter(|variant| is_source(&variant.fingerprint));
        let numbers: Vec<usize> = sources.filter_map(|variant| variant.number()).collect();
        if let ([number], false) = (&numbers[..], own.is_some_and(|own| numbers.contains(&own))) {
            kept.insert(step.path.clone(), *number);
        }
    }
    (dealt.with_variants(kept), others)
}

/// The variant that some work fits best, if it fits any.
fn variant_of(lesson: &Lesson, step: usize, subject: &Subject, own: Option<usize>) -> Option<usize> {
    let (clues, count) = (&subject.clues, lesson.steps[step].variant_count());
    let recorded = clues.variant.as_ref().filter(|dealt| dealt.of == count).map(|dealt| dealt.number);
    let fit = |number: usize| {
        let now = &lesson.digests(&Who::Variant(number))[step];
        let has_rules = now.rules == subject.rules;
        let is_question = lesson.steps[step].question_for(&Who::Variant(number)).is_some();
        let alike = match (&clues.wording, &now.wording) {
            (Some(then), Some(now)) => likeness(then, now),
            _ if is_question && !clues.text.is_empty() && now.text != clues.text => Likeness::Other,
            _ if has_rules => Likeness::Same,
            _ => Likeness::Other,
        };
        (alike, has_rules, Some(number) == recorded, Some(number) == own)
    };
    let best = (1..=count).rev().map(|number| (fit(number), number)).max_by_key(|&(fit, _)| fit);
    best.filter(|&((alike, ..), _)| alike != Likeness::Other).map(|(_, number)| number)
}
