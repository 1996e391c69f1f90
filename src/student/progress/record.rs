//! One student's work on a whole course, replayed from their events.

mod deals;
mod finding;
mod identity;
mod places;
mod values;
mod variants;
mod wording;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::assignment::Assignment;
use super::event::{Action, Event, Subject};
use super::grade::Grade;
use super::work::Work;
use super::{PuzzleWork, Score};
use crate::base::order::Order;
use crate::base::text::{Text, t};
use crate::lessons::lesson::{At, Course, Who};
use crate::lessons::search::Searchable;

pub(crate) use deals::dealt_step;
pub(super) use identity::Identities;
pub(super) use places::{Place, Places};
pub(super) use variants::with_variants_kept;
pub(crate) use wording::is_arithmetic;

pub(crate) struct Record {
    pub assignment: Assignment,
    /// By lesson, then by step.
    work: Vec<Vec<Work>>,
    /// By family and value, or by dealt step and round. The chosen one is always here, unless it is the first and has
    /// not been looked at.
    explored: BTreeMap<(At, i64), Work>,
    pub(super) places: Places,
    /// Work in this course's lessons that belongs to none of the student's steps now. A family's is not marked, so is never missed.
    pub set_aside: Vec<Arc<Subject>>,
    /// The same, where there are only drafts. They hold no total, but go with their step if the teacher pairs it.
    pub drafts_aside: Vec<Arc<Subject>>,
    /// The step of the latest event.
    pub left_off: Option<At>,
    /// The lessons that the student has said they are done with.
    finished: BTreeSet<usize>,
    /// The tests that a live class's teacher has finished. No event says so, since the teacher can open them again.
    pub(super) closed: BTreeSet<usize>,
    /// The steps whose work was done on a variant that this student wasn't dealt. It counts all the same.
    pub other_variants: Vec<At>,
}

impl Record {
    /// `events` are in the order that [`super::merge`] gives. Each family opens at the value that `assignment` has chosen,
    /// or else at the one that was played last. The student keeps each variant that they have worked on.
    pub fn replay(assignment: Assignment, events: &[Event]) -> Self {
        Self::replay_watching(assignment, events, |_, _, _| {})
    }

    /// As [`Self::replay`], showing `watch` a step's work after each of its events.
    pub fn replay_watching(
        mut assignment: Assignment,
        events: &[Event],
        mut watch: impl FnMut(At, &Event, &Work),
    ) -> Self {
        let chosen = std::mem::take(&mut assignment.values);
        let course = assignment.course.clone();
        let other_variants;
        (assignment.who, other_variants) = with_variants_kept(&course, &assignment.who, events);
        let per_lesson = || (0..course.lessons.len()).map(|lesson| course.steps_of(lesson));
        let work = per_lesson()
            .map(|steps| {
                steps
                    .map(|at| if course.step(at).is_dealt() { Work::none() } else { Work::new(&assignment, at) })
                    .collect()
            })
            .collect();
        let places = Places::of(&course, &assignment.who, events);
        let (explored, set_aside, drafts_aside, left_off, finished, closed) = Default::default();
        let mut record = Self {
            assignment,
            work,
            explored,
            places,
            set_aside,
            drafts_aside,
            left_off,
            finished,
            closed,
            other_variants,
        };
        for run in events.chunk_by(|one, next| one.subject == next.subject) {
            let subject = &run[0].subject;
            let Some(place) = record.places.get(subject) else { continue };
            record.left_off = record.nearest_step(place, subject).or(record.left_off);
            match place {
                Place::Step(at) => {
                    for event in run {
                        if record.apply(at, event) {
                            watch(at, event, record.work(at));
                        }
                    }
                }
                Place::Changed(lesson) if run.iter().any(|event| event.action == Action::Finish) => {
                    record.finished.insert(lesson);
                }
                _ if (subject.value.is_none() || subject.clues.deal.is_some()) && run.iter().any(Event::is_work) => {
                    record.set_aside.push(subject.clone())
                }
                _ if subject.value.is_none() && run.iter().any(Event::is_draft) => {
                    record.drafts_aside.push(subject.clone())
                }
                _ => {}
            }
        }
        for (at, value) in chosen {
            record.choose(at, value);
        }
        record.set_aside.order();
        record.set_aside.dedup();
        record.drafts_aside.retain(|subject| record.set_aside.binary_search(subject).is_err());
        record.drafts_aside.order();
        record.drafts_aside.dedup();
        record
    }

    /// The student with the variants and the deals that replay will give them.
    pub fn who_dealt(course: &Course, who: &Who, events: &[Event]) -> Who {
        with_variants_kept(course, who, events).0
    }

    /// The step that replay gives such work to.
    pub fn owner_of(&self, subject: &Subject) -> Option<At> {
        if let Place::Step(at) = self.places.find(&self.assignment.course, subject)? { Some(at) } else { None }
    }

    /// The step that owns a subject's work, or else the one that now has its id.
    pub(super) fn nearest_step(&self, place: Place, subject: &Subject) -> Option<At> {
        match place {
            Place::Step(at) => Some(at),
            Place::Changed(lesson) | Place::Unclear(lesson) => {
                Some(At { lesson, step: self.places.lesson(&self.assignment.course, lesson).named(subject)? })
            }
        }
    }

    /// Takes in one more event, later than all the rest, and gives its step if it counts there. Its sitting must have
    /// done more than visit its subject before: anything newer can change whose step or variant earlier work is.
    pub fn follow(&mut self, event: &Event) -> Option<At> {
        let place = self.places.get(&event.subject)?;
        self.left_off = self.nearest_step(place, &event.subject).or(self.left_off);
        let Place::Step(at) = place else { return None };
        self.apply(at, event).then_some(at)
    }

    /// False if the event came too late to count.
    pub(super) fn apply(&mut self, at: At, event: &Event) -> bool {
        if self.is_locked(at.lesson) {
            return false;
        }
        if event.action == Action::Finish {
            self.finished.insert(at.lesson);
        }
        let work = match event.subject.value.or(self.assignment.step(at).is_dealt().then_some(0)) {
            Some(value) if self.choose(at, value) => self.explored.get_mut(&(at, value)),
            Some(_) => None,
            None => Some(&mut self.work[at.lesson][at.step]),
        };
        if let Some(work) = work {
            work.apply(event);
        }
        true
    }

    pub fn has_finished(&self, lesson: usize) -> bool {
        self.finished.contains(&lesson)
    }

    pub fn is_closed_by_teacher(&self, lesson: usize) -> bool {
        self.closed.contains(&lesson)
    }

    /// Whether the lesson is a test that the student has finished, or their teacher has.
    pub fn is_locked(&self, lesson: usize) -> bool {
        let is_over = self.has_finished(lesson) || self.is_closed_by_teacher(lesson);
        is_over && self.assignment.course.lessons[lesson].is_test()
    }

    /// Whether the student has said that they are done with the ordinary lessons, or has nothing left to earn in them.
    pub fn is_complete_but_for_tests(&self) -> bool {
        let course = &self.assignment.course;
        let ordinary = || (0..course.lessons.len()).filter(|&lesson| !course.lessons[lesson].is_test());
        let grades = || ordinary().flat_map(|lesson| self.grades(lesson));
        let has_test = ordinary().count() < course.lessons.len();
        let is_best = |grade: Grade| matches!(grade, Grade::Optimal | Grade::Submitted);
        ordinary().any(|lesson| self.has_finished(lesson))
            || (grades().all(is_best) && (has_test || grades().next().is_some()))
    }

    pub fn subject_of_lesson(&self, lesson: usize) -> Subject {
        let first = &self.places.lesson(&self.assignment.course, lesson).subjects[0];
        Subject { lesson: first.lesson.clone(), clues: first.clues.of_lesson(), ..Subject::default() }
    }

    /// What the student has typed or ticked in ordinary work, and could still give.
    pub fn draft(&self, at: At) -> Option<&str> {
        let draft = self.work(at).question()?.draft.as_deref()?;
        let is_settled = self.own_grade(at).is_done() || self.is_closed(at);
        (self.assignment.question(at)?.is_open()
            || if self.assignment.course.is_test(at) { self.is_left(at) } else { !is_settled })
        .then_some(draft)
    }

    /// Tells of the drafts in the whole course, which a hand-in holds but which earn nothing.
    pub fn unfinished(&self) -> Option<Text> {
        let drafts: Vec<At> = self.assignment.course.steps().filter(|&at| self.draft(at).is_some()).collect();
        (!drafts.is_empty()).then(|| t!("drafts-left", count = drafts.len(), steps = self.titles(&drafts)))
    }

    /// A step as a student knows it.
    pub fn title(&self, at: At) -> Text {
        self.assignment.step(at).title.as_ref().map_or(t!("card-step", number = at.step + 1), Text::from)
    }

    /// The first few of some steps, and how many more there are.
    pub fn titles(&self, steps: &[At]) -> Text {
        const NAMED: usize = 6;
        let more = (steps.len() > NAMED).then(|| t!("card-more", count = steps.len() - NAMED));
        Text::join(steps.iter().take(NAMED).map(|&at| self.title(at)).chain(more), "; ")
    }

    pub fn subject(&self, at: At) -> Subject {
        let of_value = self.assignment.chosen(at).and_then(|value| self.subject_for(at, value));
        of_value.unwrap_or_else(|| self.places.lesson(&self.assignment.course, at.lesson).subjects[at.step].clone())
    }

    pub fn score(&self, at: At) -> Score {
        let is_open = |_: &&str| self.assignment.question(at).is_some_and(|question| question.is_open());
        let (assignment, work) = self.best_work(at);
        let (mut score, deals) = (work.score(&assignment, at), self.fresh_deals(at));
        for (assignment, work) in &deals {
            score.for_parts = score.for_parts.max(work.score(assignment, at).for_parts);
        }
        let deal = (!deals.is_empty()).then(|| Some(assignment.deal(at)?.values.clone())).flatten();
        Score {
            draft: self.draft(at).filter(is_open).map(Box::from),
            deals_solved: self.deals_solved(at),
            deal,
            ..score
        }
    }

    pub fn work(&self, at: At) -> &Work {
        let of_value = self.assignment.chosen(at).and_then(|value| self.explored.get(&(at, value)));
        of_value.unwrap_or(&self.work[at.lesson][at.step])
    }

    /// What the solver must have searched before this step's work has its result; in a family, each value's.
    pub fn searches_to_judge_by(&self, at: At) -> Vec<&dyn Searchable> {
        let is_waiting = |work: &Work| work.puzzle().is_some_and(PuzzleWork::has_work_to_judge);
        if let Some(family) = self.assignment.step(at).family() {
            let played = self.explored(at).into_iter().filter(|(_, work)| is_waiting(work));
            return played.filter_map(|(value, _)| family.member(value)).map(|member| member as _).collect();
        }
        let (step, who) = (self.assignment.step(at), &self.assignment.who);
        if step.is_dealt() && step.questions().is_empty() {
            let played = self.explored(at).into_iter().filter(|(_, work)| is_waiting(work));
            return played
                .filter_map(|(round, _)| step.deal_for(who, round)?.variant.as_ref())
                .map(|it| it as _)
                .collect();
        }
        let work = self.work(at);
        if is_waiting(work) {
            return Vec::from_iter(self.assignment.variant(at).map(|variant| variant as _));
        }
        if !self.has_response(at) {
            return Vec::new();
        }
        let texts = self.assignment.question(at).into_iter().flat_map(|it| it.answers.iter().chain(&it.choices));
        self.assignment.searches_for(at, texts)
    }

    /// With `deal`, the best of any deal.
    pub fn grade(&self, at: At) -> Grade {
        let (assignment, work) = self.best_work(at);
        work.grade(&assignment, at)
    }

    /// The last answer to the deal on show.
    pub fn own_answer(&self, at: At) -> Option<Box<str>> {
        self.work(at).score(&self.assignment, at).answer
    }

    /// That of the deal on show, as far as it counts.
    pub fn own_grade(&self, at: At) -> Grade {
        let own = self.work(at).grade(&self.assignment, at);
        if self.assignment.step(at).is_dealt() { own.max(self.grade(at)) } else { own }
    }

    fn is_closed(&self, at: At) -> bool {
        self.work(at).question().is_some_and(|work| work.outcome(&self.assignment, at).is_closed)
    }

    /// Whether the student has answered, finished or claimed that it can't be done, rightly or not.
    pub fn has_response(&self, at: At) -> bool {
        let has_any = |work: &Work| {
            work.puzzle().is_some_and(PuzzleWork::has_work_to_judge)
                || work.question().is_some_and(|work| !work.answers.is_empty())
        };
        has_any(self.work(at))
            || (self.assignment.step(at).is_dealt() && self.explored(at).into_iter().any(|(_, work)| has_any(work)))
    }

    /// Whether the step is a task that the student has yet to do, and still may. In a test it tells no result.
    pub fn is_left(&self, at: At) -> bool {
        if self.assignment.course.is_test(at) {
            return self.assignment.step(at).is_task() && !self.has_response(at);
        }
        self.assignment.step(at).is_task() && !self.grade(at).is_done() && !self.is_closed(at)
    }

    /// How far a lesson has got, in a phrase.
    pub fn tally(&self, lesson: usize) -> Text {
        let grades = self.grades(lesson);
        if self.assignment.course.lessons[lesson].is_test() {
            let left = self.assignment.course.steps_of(lesson).filter(|&at| self.is_left(at)).count();
            return t!("test-tally", done = grades.len() - left, tasks = grades.len());
        }
        let count = |wanted: fn(Grade) -> bool| grades.iter().filter(|&&grade| wanted(grade)).count();
        t!(
            "lesson-tally",
            done = count(Grade::is_done),
            tasks = grades.len(),
            best = count(|grade| grade == Grade::Optimal)
        )
    }

    /// The result of each puzzle and question of a lesson.
    pub fn grades(&self, lesson: usize) -> Vec<Grade> {
        let tasks = self.assignment.course.steps_of(lesson).filter(|&at| self.assignment.step(at).is_task());
        tasks.map(|at| self.grade(at)).collect()
    }
}
