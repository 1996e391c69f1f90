//! A dealt step's work, which is kept apart for each deal. A student keeps the deals that they have worked on, for as
//! long as `deal` allows their values.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use super::Record;
use crate::base::text::fold;
use crate::lessons::lesson::{At, Course, LAST_ROUND, Step, Who};
use crate::student::progress::clues::{Clues, DealClue};
use crate::student::progress::lesson_finder::LessonFinder;
use crate::student::progress::work::Work;
use crate::student::progress::{Action, Assignment, Event, Subject};

/// No class list is longer, and to reach a place all the deals before it are drawn.
const LAST_PLACE: usize = 10_000;

/// The student with the deals that their work shows, and the steps whose first deal wasn't their own.
pub(super) fn with_deals_kept(course: &Course, who: &Who, events: &[Event]) -> (Who, Vec<At>) {
    let runs = events.chunk_by(|one, next| one.subject == next.subject);
    let dealt: Vec<_> =
        runs.filter_map(|run| Some((&*run[0].subject, run[0].subject.clues.deal.as_deref()?, run))).collect();
    if dealt.is_empty() || who.name().is_none() {
        return (who.clone(), Vec::new());
    }
    let finder = LessonFinder::new(course);
    let own = dealt.iter().filter(|(subject, clue, _)| clue.to == who.digest() && finder.find(subject).is_some());
    let place = own.filter_map(|(_, clue, _)| clue.place).find(|&place| place <= LAST_PLACE).or(who.place());
    let fresh = who.at_place(place).with_deals(BTreeMap::new());
    let (mut kept, mut others, mut seen) = (BTreeMap::new(), Vec::new(), HashSet::new());
    for &(subject, clue, run) in &dealt {
        let round = subject.value.unwrap_or(0);
        // A first deal that was only looked at is no more theirs than today's.
        let is_begun = round > 0 || run.iter().any(|event| event.action != Action::Visit);
        if !is_begun || !(0..=LAST_ROUND).contains(&round) || !seen.insert(subject) {
            continue;
        }
        let Some(at) = finder.find(subject).and_then(|lesson| dealt_step(course, lesson, subject)) else { continue };
        let (step, key) = (course.step(at), (course.step(at).path.clone(), round));
        let is_edited = step.dealer.as_ref().is_some_and(|dealer| dealer.digest != clue.by);
        // To draw it is quicker than to check it, unless the round is far beyond any that was played.
        let is_own =
            round as usize <= seen.len() && step.deal_for(&fresh, round).is_some_and(|own| *own.values == clue.values);
        let is_vouched = is_edited && who.is_vouched_for(&step.path) && step.deal_as_stored(&clue.values).is_some();
        if is_own {
            others.retain(|&other| other != at || round > 0);
            kept.insert(key, clue.values.clone());
        } else if !kept.contains_key(&key) && (is_vouched || step.deal_with(&clue.values).is_some()) {
            others.extend((round == 0 && (!is_edited || clue.to != who.digest())).then_some(at));
            kept.insert(key, clue.values.clone());
        }
    }
    (fresh.with_deals(kept), others)
}

/// The step that some dealt work seems to be from: the one with its id, or one that deals alike and asks the same.
pub(crate) fn dealt_step(course: &Course, lesson: usize, subject: &Subject) -> Option<At> {
    let clue = subject.clues.deal.as_ref()?;
    let likeness = |at: At| {
        let step = course.step(at);
        let (has_id, deals_alike) = (fold(&step.id) == fold(&subject.step), step.dealer.as_ref()?.digest == clue.by);
        let has_rules = || {
            let holder = Who::Holding(Arc::new(clue.values.clone()));
            step.deal_with(&clue.values).is_some()
                && course.lessons[lesson].fingerprint(at.step, &holder) == subject.rules
        };
        let is_named = has_id && step.has_own_id();
        let has_rules = !is_named && deals_alike && has_rules();
        (has_id || has_rules).then_some(((is_named, has_rules, has_id), at))
    };
    course.steps_of(lesson).filter_map(likeness).max().map(|(_, at)| at)
}

impl Record {
    /// Each deal that has been looked at, with the assignment that is turned to it.
    pub(super) fn deals(&self, at: At) -> Vec<(Assignment, &Work)> {
        let rounds = self.explored(at).into_iter().filter(|_| self.assignment.step(at).is_dealt());
        rounds.map(|(round, work)| (self.assignment.with_value(at, round), work)).collect()
    }

    /// Those that can earn a result. Once the deals have run out they come round again, and help isn't forgotten.
    pub(super) fn fresh_deals(&self, at: At) -> Vec<(Assignment, &Work)> {
        let (mut deals, mut used) = (self.deals(at), HashSet::new());
        deals.retain(|(assignment, work)| {
            let values = assignment.deal(at).map(|deal| deal.values.clone());
            if work.is_begun { used.insert(values) } else { !used.contains(&values) }
        });
        deals
    }

    /// The work that gives the step its result, and the assignment that it is marked against.
    pub fn best_work(&self, at: At) -> (Cow<'_, Assignment>, &Work) {
        let worth = |(assignment, work): &(Assignment, &Work)| {
            let score = work.score(assignment, at);
            (score.grade, Reverse(score.for_parts), !work.is_begun)
        };
        match self.fresh_deals(at).into_iter().min_by_key(worth) {
            Some((assignment, work)) => (Cow::Owned(assignment), work),
            None => (Cow::Borrowed(&self.assignment), self.work(at)),
        }
    }

    /// None unless the step has `deal`.
    pub fn deals_solved(&self, at: At) -> Option<usize> {
        let solved = || self.deals(at).iter().filter(|(assignment, work)| work.grade(assignment, at).is_done()).count();
        self.assignment.step(at).is_dealt().then(solved)
    }

    /// Waits for the solver to judge every deal, for those who have no screen to keep alive.
    pub fn solve_deals(&self) {
        let (course, solutions) = (&self.assignment.course, &self.assignment.solutions);
        let dealing =
            (0..course.lessons.len()).filter(|&lesson| course.lessons[lesson].steps.iter().any(Step::is_dealt));
        for at in dealing.flat_map(|lesson| self.tasks_of(lesson)) {
            for search in self.searches_to_judge_by(at).into_iter().filter(|&search| !solutions.is_settled(search)) {
                // A refusal is kept, and told where the result would be.
                _ = solutions.solve(search);
            }
        }
    }

    /// Turns each dealt step to the deal that gives it its result.
    pub fn turn_to_best_deals(&mut self) {
        let course = self.assignment.course.clone();
        for at in
            course.steps().filter(|&at| course.step(at).is_dealt() && !self.explored(at).is_empty()).collect::<Vec<_>>()
        {
            let round = self.best_work(at).0.round(at);
            self.choose(at, round);
        }
    }

    /// What work on a deal after the first is filed under.
    pub(super) fn subject_of_round(&self, at: At, round: i64) -> Option<Subject> {
        let (course, who) = (&self.assignment.course, &self.assignment.who);
        let deal = DealClue::of(course.step(at), who, round)?;
        let rules = course.lessons[at.lesson].fingerprint(at.step, &Who::Holding(Arc::new(deal.values.clone())));
        let first = &self.places.lesson(course, at.lesson).subjects[at.step];
        let clues = Clues { deal: Some(deal), ..first.clues.of_lesson() };
        Some(Subject { rules, value: Some(round), twin: false, clues, ..first.clone() })
    }
}
