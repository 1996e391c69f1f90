//! One student's record, kept up to date as their events arrive, and what it shows of how they are doing.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use crate::base::text::{Text, t};
use crate::lessons::lesson::{At, Course, Step, Variant, Who};
use crate::lessons::search::Solutions;
use crate::puzzles::any_puzzle::Solution;
use crate::puzzles::attempt::Attempt;
use crate::student::play::Millis;
use crate::student::progress::{Action, Assignment, Event, Prospect, Record, Subject};
use crate::teacher::grading::{Mistake, OneThread, Solved, latest_if_mistaken};

const IDLE_AFTER: Millis = 3 * 60_000;
const TRYING_FOR: Millis = 30_000;
const MANY_WRONG_ANSWERS: u32 = 3;

/// A course with every puzzle solved.
pub(crate) struct Answers {
    pub course: Arc<Course>,
    pub solutions: Arc<Solutions>,
    solved: Solved,
}

/// Why a student may need the teacher. The most pressing comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Need {
    DeadEnd,
    FarPast,
    WrongAnswers,
    Idle,
}

pub(crate) struct Follower {
    pub record: Record,
    /// The latest in the order of replay.
    last: Option<Event>,
    /// What each sitting has done more than visit.
    begun: HashSet<(u64, Arc<Subject>)>,
    tried: BTreeSet<At>,
    slips: BTreeMap<At, Mistake>,
}

impl Answers {
    pub fn new(course: Arc<Course>, solutions: Arc<Solutions>) -> Self {
        Self { solved: Solved::new(&course, &solutions, &mut OneThread), course, solutions }
    }

    /// A family's values are solved as students come to them, if that is quick.
    pub fn solution(&self, variant: &Variant) -> Option<Arc<Solution>> {
        if variant.value().is_none() {
            return self.solved.shared(variant);
        }
        if !self.solutions.is_slow(variant) {
            self.solutions.try_briefly(variant);
        }
        self.solutions.get(variant)
    }
}

impl Need {
    pub fn word(self) -> Text {
        match self {
            Self::DeadEnd => t!("live-need-dead-end"),
            Self::FarPast => t!("live-need-far"),
            Self::WrongAnswers => t!("live-need-wrong"),
            Self::Idle => t!("live-need-idle"),
        }
    }
}

impl Follower {
    /// `events` are in the order of replay.
    pub(super) fn replay(answers: &Answers, who: &Who, events: &[Event]) -> Self {
        let assignment = Assignment::new(answers.course.clone(), who.clone(), answers.solutions.clone());
        let (mut tried, mut attempts) = (BTreeSet::new(), Vec::new());
        let dealt = Record::who_dealt(&answers.course, who, events);
        let record = Record::replay_watching(assignment, events, |at, event, work| {
            tried.extend((event.action != Action::Visit).then_some(at));
            if let Some(work) = work.puzzle().filter(|_| event.subject.value.is_none())
                && let Some(variant) = answers.course.step(at).variant(&dealt)
                && !attempts.iter().any(|(known, _)| *known == at)
            {
                attempts.extend(slip(answers, variant, &work.attempt).map(|slip| (at, slip)));
            }
        });
        record.solve_deals();
        let begun = events.iter().filter(|event| event.action != Action::Visit);
        let begun = begun.map(|event| (event.id.sitting, event.subject.clone())).collect();
        Self { record, last: events.last().cloned(), begun, tried, slips: attempts.into_iter().collect() }
    }

    /// Takes in the next event, unless only a new replay can place it.
    pub(super) fn follow(&mut self, answers: &Answers, event: &Event) -> bool {
        let is_next = self.last.as_ref().is_some_and(|last| last < event);
        if !is_next || !self.begun.contains(&(event.id.sitting, event.subject.clone())) {
            return false;
        }
        self.last = Some(event.clone());
        let at = self.record.follow(event);
        if at.is_some_and(|at| answers.course.lessons[at.lesson].steps.iter().any(Step::is_dealt)) {
            self.record.solve_deals();
        }
        if let Some(at) = at.filter(|at| !self.slips.contains_key(at) && event.subject.value.is_none())
            && let Some(variant) = answers.course.step(at).variant(&self.record.assignment.who)
            && let Some(work) = self.record.work(at).puzzle()
        {
            self.slips.extend(slip(answers, variant, &work.attempt).map(|slip| (at, slip)));
        }
        true
    }

    /// The step that they are on.
    pub fn at(&self) -> Option<At> {
        self.record.left_off
    }

    pub fn has_tried(&self, at: At) -> bool {
        self.tried.contains(&at)
    }

    pub fn attempt(&self, at: At) -> Option<&Attempt> {
        Some(&self.record.work(at).puzzle()?.attempt)
    }

    /// Their best finish, or else the attempt that stands.
    pub fn line(&self, at: At) -> Option<&Attempt> {
        let work = self.record.work(at).puzzle()?;
        Some(work.outcome(&self.record.assignment, at).best.unwrap_or(&work.attempt))
    }

    pub fn solution(&self, answers: &Answers, at: At) -> Option<Arc<Solution>> {
        answers.solution(self.record.assignment.variant(at)?)
    }

    pub fn prospect(&self, answers: &Answers, at: At) -> Option<Prospect> {
        let work = self.record.work(at).puzzle()?;
        Some(work.judge.prospect(&work.attempt, &*self.solution(answers, at)?))
    }

    /// Their first move that wasn't a best one, on their first deal.
    pub fn slip(&self, at: At) -> Option<&Mistake> {
        self.slips.get(&at)
    }

    pub fn first_wrong_answer(&self, at: At) -> Option<&str> {
        self.record.work(at).question()?.outcome(&self.record.assignment, at).first_wrong
    }

    /// `quiet` is how long they have done nothing, though they could have.
    pub(super) fn need(&self, answers: &Answers, quiet: Millis) -> Option<Need> {
        let at = self.at().filter(|&at| !self.record.is_locked(at.lesson))?;
        let is_practising = self.record.assignment.round(at) > 0 && !self.record.own_grade(at).is_done();
        if self.record.assignment.step(at).family().is_none() && !self.record.is_left(at) && !is_practising {
            return None;
        }
        // On a board to fill, trying things is the way to solve it.
        let is_trying = quiet < TRYING_FOR && self.attempt(at).is_some_and(|it| it.puzzle.filling().is_some());
        match self.prospect(answers, at) {
            Some(Prospect { is_lost: true, .. }) if !is_trying => Some(Need::DeadEnd),
            Some(Prospect { is_far: true, .. }) => Some(Need::FarPast),
            _ if self.record.score(at).wrong_answers >= MANY_WRONG_ANSWERS => Some(Need::WrongAnswers),
            _ => (quiet >= IDLE_AFTER).then_some(Need::Idle),
        }
    }
}

fn slip(answers: &Answers, variant: &Variant, attempt: &Attempt) -> Option<Mistake> {
    latest_if_mistaken(attempt, &*answers.solution(variant)?)
}
