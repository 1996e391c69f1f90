//! Which step of a lesson, as it is now, one piece of stored work was done on.
//!
//! A puzzle's work follows its rules, and a question's follows its wording. Work in formats 1 and 2 and on the built-in
//! course has no wording, so there a question's follows its id or its text, and its key only where nothing else can
//! tell. `docs/records.md` has the table.

use std::collections::HashMap;

use super::finding::{Finding, only};
use super::wording;
use crate::base::text::fold;
use crate::lessons::lesson::{KEYLESS, Lesson, Who};
use crate::student::progress::Subject;
use crate::student::progress::clues::{Clues, DealClue, Dealt};

/// What one student's work on each step of a lesson is filed under today.
pub(in crate::student::progress) struct Identities {
    pub subjects: Vec<Subject>,
    by_id: HashMap<String, usize>,
    who: Who,
}

/// What the events themselves show.
#[derive(Clone, Copy, Default)]
pub(super) struct Evidence<'a> {
    /// It has moves, so it was no question.
    pub is_play: bool,
    /// The steps whose puzzles have changed since this student worked on them.
    pub changed: &'a [usize],
}

impl Subject {
    /// What this student's work on each step of the lesson is filed under today.
    pub fn of_steps(lesson: &Lesson, who: &Who) -> Vec<Self> {
        Identities::of(lesson, who).subjects
    }
}

impl Identities {
    pub fn of(lesson: &Lesson, who: &Who) -> Self {
        let mut subjects = Vec::new();
        let mut of_lesson = Clues { test: lesson.is_test(), ..Clues::default() };
        if !lesson.is_built_in() {
            (of_lesson.title, of_lesson.file) = (lesson.title.clone(), lesson.file_stem());
        }
        for (step, digests) in lesson.shown().iter().zip(lesson.digests(who).iter()) {
            let mut clues = Clues { outline: digests.outline.clone(), ..of_lesson.clone() };
            if step.is_task() {
                (clues.text, clues.frame) = (digests.text.clone(), digests.frame.clone());
                (clues.about, clues.wording) = (digests.source.clone(), digests.wording.clone());
                let dealt = |number| Dealt { number, of: step.variant_count(), to: who.digest(), place: who.place() };
                clues.variant = step.number_for(who).map(dealt);
                clues.deal = DealClue::of(step, who, 0);
            }
            let (lesson, step, rules) = (lesson.id.clone(), step.id.clone(), digests.rules.clone());
            subjects.push(Subject { lesson, step, rules, clues, ..Subject::default() });
        }
        for twins in alike(&subjects, |it| (&it.rules, "", "")) {
            for step in twins {
                subjects[step].twin = true;
            }
        }
        for namesakes in alike(&subjects, |it| ("", &it.clues.text, "")) {
            for step in namesakes {
                subjects[step].clues.shared = !subjects[step].clues.text.is_empty();
            }
        }
        for repeats in alike(&subjects, |it| (&it.rules, &it.clues.text, &it.clues.frame)) {
            for (number, step) in (1..).zip(repeats) {
                subjects[step].clues.repeat = number;
            }
        }
        let by_id = lesson.shown().iter().enumerate().map(|(index, step)| (fold(&step.id), index)).collect();
        Self { subjects, by_id, who: who.clone() }
    }

    /// The step that now has the subject's id.
    pub fn named(&self, subject: &Subject) -> Option<usize> {
        self.by_id.get(&fold(&subject.step)).copied()
    }

    /// Where the step stood, if that was all the id that it had.
    pub(super) fn position(&self, lesson: &Lesson, subject: &Subject) -> Option<usize> {
        if self.named(subject).is_some_and(|step| lesson.steps[step].has_own_id()) {
            return None;
        }
        let place = subject.step.parse::<usize>().ok()?.checked_sub(1)?;
        Some(place - lesson.steps.iter().filter(|step| step.is_hidden && step.place < place).count())
    }

    pub(super) fn with_rules<'a>(&'a self, rules: &'a str) -> impl Iterator<Item = usize> + 'a {
        (0..self.subjects.len()).filter(move |&step| self.subjects[step].rules == rules)
    }

    /// An answer to other values is never marked against these.
    pub(super) fn find(&self, lesson: &Lesson, subject: &Subject, evidence: Evidence<'_>) -> Finding {
        let finding = self.find_alike(lesson, subject, evidence);
        let (Finding::Known(step) | Finding::ByRules(step) | Finding::InPlace(step)) = finding else { return finding };
        let (then, now) = (subject.clues.dealt(), &self.subjects[step]);
        let is_other_deal = subject.value.is_none() && then != now.clues.dealt();
        let is_same_puzzle = now.rules == subject.rules && !lesson.steps[step].variants().is_empty();
        if is_other_deal
            && !is_same_puzzle
            && (subject.clues.wording.is_none() || then.is_some() && now.clues.deal.is_some())
        {
            Finding::Gone
        } else {
            finding
        }
    }

    fn find_alike(&self, lesson: &Lesson, subject: &Subject, evidence: Evidence<'_>) -> Finding {
        let search = Search { identities: self, lesson, subject, evidence };
        if let Some(value) = subject.value {
            return search.by_value(value);
        }
        if subject.rules.is_empty() {
            let page = self.named(subject).filter(|&step| search.has_rules(step));
            return page.map_or(Finding::Gone, Finding::Known);
        }
        if subject.clues.wording.is_some() && !lesson.is_built_in() {
            let (named, position) = (self.named(subject), self.position(lesson, subject));
            return wording::find(&self.subjects, subject, named, position, |step| search.may_be_marked_afresh(step));
        }
        match self.position(lesson, subject) {
            Some(position) => search.by_text(position).unwrap_or_else(|| search.by_rules(position)),
            None => search.by_id(),
        }
    }
}

/// The groups of two or more tasks that have one `likeness`.
fn alike<'a>(subjects: &'a [Subject], likeness: fn(&'a Subject) -> (&'a str, &'a str, &'a str)) -> Vec<Vec<usize>> {
    let mut groups: HashMap<_, Vec<usize>> = HashMap::new();
    for (step, subject) in subjects.iter().enumerate().filter(|(_, subject)| !subject.rules.is_empty()) {
        groups.entry(likeness(subject)).or_default().push(step);
    }
    groups.into_values().filter(|group| group.len() > 1).collect()
}

struct Search<'a> {
    identities: &'a Identities,
    lesson: &'a Lesson,
    subject: &'a Subject,
    evidence: Evidence<'a>,
}

impl Search<'_> {
    /// For work on one value of a family, or on a later deal, which stands for as long as that one has its rules.
    fn by_value(&self, value: i64) -> Finding {
        let has_it = |&step: &usize| {
            let (own, who) = (&self.lesson.steps[step], &self.identities.who);
            if let Some(values) = self.subject.clues.dealt() {
                return value > 0
                    && who.held_deal(&own.path, value) == Some(values)
                    && own.deal_for(who, value).is_some_and(|deal| {
                        deal.variant.as_ref().is_none_or(|it| it.fingerprint == self.subject.rules)
                    });
            }
            let member = own.family().and_then(|family| family.member(value));
            member.is_some_and(|member| member.fingerprint == self.subject.rules)
        };
        let mut steps = self.identities.named(self.subject).into_iter().chain(0..self.identities.subjects.len());
        steps.find(has_it).map_or(Finding::Gone, Finding::Known)
    }

    /// For work on a step that had an id of its own.
    fn by_id(&self) -> Finding {
        let Subject { clues, twin, rules, .. } = self.subject;
        let named = self.identities.named(self.subject);
        let is_reworded = |step: usize| {
            let now = &self.clues(step).text;
            !clues.text.is_empty() && !now.is_empty() && *now != clues.text
        };
        let is_itself = |step: usize| self.has_rules(step) || self.may_be_marked_afresh(step);
        if let Some(step) = named.filter(|&step| !is_reworded(step) && is_itself(step)) {
            return Finding::Known(step);
        }
        // The very same step under another id, as when q1, q2… are numbered again.
        let is_word_for_word = |&step: &usize| self.has_text(step) && self.has_frame(step);
        if !clues.text.is_empty()
            && clues.repeat == 0
            && let Some(step) = only(self.identities.with_rules(rules).filter(is_word_for_word))
        {
            return Finding::Known(step);
        }
        if let Some(step) = named.filter(|&step| self.has_rules(step) || self.is_widened(step)) {
            return Finding::Known(step);
        }
        let same_puzzle = self.identities.with_rules(rules).find(|&step| !self.is_question(step));
        match same_puzzle {
            Some(step) if !twin => Finding::ByRules(step),
            _ => Finding::Gone,
        }
    }

    /// For work on a step that had no id.
    fn by_text(&self, position: usize) -> Option<Finding> {
        let clues = &self.subject.clues;
        if clues.is_empty() {
            return None;
        }
        // A text that is empty, or was on several steps, needs more beside it.
        let is_telling = !clues.text.is_empty() && !clues.shared;
        let steps = 0..self.identities.subjects.len();
        let mut found: Vec<usize> =
            steps.filter(|&step| self.has_text(step) && (is_telling || self.has_frame(step))).collect();
        if found.iter().any(|&step| self.has_rules(step)) {
            found.retain(|&step| self.has_rules(step));
        } else {
            let is_alone = found.len() == 1;
            found.retain(|&step| self.may_be_marked_afresh(step) && ((is_telling && is_alone) || step == position));
        }
        if found.iter().any(|&step| self.has_frame(step)) {
            found.retain(|&step| self.has_frame(step));
        }
        // Steps that are the same in every way can only be in the order that they were in.
        let step = only(found.into_iter().filter(|&step| self.clues(step).repeat.max(1) == clues.repeat.max(1)))?;
        Some(if is_telling || self.has_rules(step) { Finding::Known(step) } else { Finding::InPlace(step) })
    }

    fn by_rules(&self, position: usize) -> Finding {
        let Subject { clues, twin, rules, .. } = self.subject;
        // With a new text and a new id, it is another question that happens to have the same answer.
        let is_another =
            |step: usize| !clues.is_empty() && self.is_question(step) && self.lesson.steps[step].has_own_id();
        let equal: Vec<usize> = self.identities.with_rules(rules).filter(|&step| !is_another(step)).collect();
        match equal[..] {
            [] if position < self.identities.subjects.len() && !is_another(position) && self.is_widened(position) => {
                Finding::InPlace(position)
            }
            [] => Finding::Gone,
            [step] if !twin => Finding::ByRules(step),
            _ if equal.contains(&position) => Finding::InPlace(position),
            [step, ..] if !twin && !self.is_question(step) => Finding::ByRules(step),
            _ => Finding::Unclear,
        }
    }

    /// Whether the answers can stand under a new key. They can't if the key has changed because the
    /// puzzle that it comes from has, or is another student's.
    fn may_be_marked_afresh(&self, step: usize) -> bool {
        let who = &self.identities.who;
        let Some(question) = self.lesson.steps[step].question_for(who) else { return false };
        let clues = &self.subject.clues;
        if self.subject.rules == KEYLESS {
            let source = &self.clues(step).about;
            return source.split(' ').all(|now| now.is_empty() || clues.about.split(' ').any(|then| then == now));
        }
        if self.evidence.is_play || (clues.wording.is_none() && self.is_another_variant(step)) {
            return false;
        }
        if let Some(family) = question.family().and_then(|family| self.lesson.steps[family].family())
            && family.members().any(|member| member.fingerprint == clues.about)
        {
            return true;
        }
        if !clues.is_empty() {
            return clues.about.is_empty() || self.lesson.digests(who).iter().any(|step| step.rules == clues.about);
        }
        let is_steady =
            |source: usize| self.lesson.steps[source].variants().len() == 1 && !self.evidence.changed.contains(&source);
        self.lesson.steps[step].answer_source(who).is_none_or(is_steady)
    }

    fn is_another_variant(&self, step: usize) -> bool {
        let count = self.lesson.steps[step].variant_count();
        count > 1
            && (1..=count).any(|number| self.lesson.fingerprint(step, &Who::Variant(number)) == self.subject.rules)
    }

    fn is_widened(&self, step: usize) -> bool {
        self.lesson.narrower_fingerprints(step, &self.identities.who).contains(&self.subject.rules)
    }

    fn clues(&self, step: usize) -> &Clues {
        &self.identities.subjects[step].clues
    }

    fn has_rules(&self, step: usize) -> bool {
        self.identities.subjects[step].rules == self.subject.rules
    }

    fn has_text(&self, step: usize) -> bool {
        self.clues(step).text == self.subject.clues.text
    }

    fn has_frame(&self, step: usize) -> bool {
        self.clues(step).frame == self.subject.clues.frame
    }

    fn is_question(&self, step: usize) -> bool {
        self.lesson.steps[step].question_for(&self.identities.who).is_some()
    }
}
