//! From one student's events to a mark for each step.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::inbox::LinkedWork;
use super::not_counted::{Cause, Variants};
use super::paper::Reading;
use super::reworded::Refiled;
use super::same::Same;
use super::solved::Solved;
use super::{Host, Mistake, NotCounted, Reworded, StepScore};
use crate::base::order::Order;
use crate::lessons::lesson::{At, Course, Variant, Who};
use crate::lessons::search::Solutions;
use crate::puzzles::any_puzzle::{Solution, digest};
use crate::puzzles::attempt::Attempt;
use crate::student::progress::{Assignment, Event, Grade, Record, Score, Student, Subject};

/// More moves than this are no longer a line to read.
const KEPT_MOVES: usize = 300;

/// To pair one step may show which another is, but hardly more often than this.
const MOST_PAIRINGS: usize = 3;

pub(super) struct Replayed {
    pub reworded: Vec<Reworded>,
    /// The places of those of the round's `same` that bear on this work.
    pub settings: Vec<usize>,
    pub marks: Vec<StepScore>,
    pub not_counted: Vec<NotCounted>,
    pub other_variants: Vec<At>,
    pub has_finished: Option<bool>,
}

/// The course, with all that every student's work is held against.
pub(super) struct Replayer {
    pub course: Arc<Course>,
    /// The puzzles and questions.
    pub tasks: Vec<At>,
    pub same: Same,
    solutions: Arc<Solutions>,
    solved: Solved,
    variants: Variants,
}

impl Replayer {
    pub fn new(course: Arc<Course>, solutions: Arc<Solutions>, same: &[String], host: &mut dyn Host) -> Self {
        let solved = Solved::new(&course, &solutions, host);
        let (tasks, variants) =
            (course.steps().filter(|&at| course.step(at).is_task()).collect(), Variants::of(&course));
        Self { same: Same::read(&course, same), course, tasks, solutions, solved, variants }
    }

    pub fn solution(&self, variant: &Variant) -> Option<&Solution> {
        self.solved.get(variant)
    }

    /// `events` are those of all the `linked_works`. Each of the student's `names` may have been dealt other variants, so
    /// the work is replayed under each, and each step gets the best that it earns under any.
    pub(super) fn mark(&self, names: &[Student], linked_works: &[LinkedWork], events: &[Event]) -> Replayed {
        let mut whole = self.replay(&names[0], events);
        if linked_works.len() == 1 {
            return whole;
        }
        for name in &names[1..] {
            for (best, other) in whole.marks.iter_mut().zip(self.replay(name, events).marks) {
                if (other.score.grade, !other.tried) < (best.score.grade, !best.tried) {
                    *best = other;
                }
            }
        }
        // Under one name, the work that was done under another would seem to be on somebody else's variant.
        if names.len() > 1 {
            whole.not_counted.clear();
            whole.other_variants.clear();
        }
        for linked in linked_works {
            let own = self.replay(&linked.student, &linked.events);
            for (mark, own) in whole.marks.iter_mut().zip(own.marks) {
                if let Some(reading) = mark.reading.as_mut().filter(|_| own.score.grade == Grade::Submitted) {
                    reading.others.extend(own.score.answer);
                }
            }
            if names.len() > 1 {
                let new: Vec<_> = own.not_counted.into_iter().filter(|it| !whole.not_counted.contains(it)).collect();
                whole.not_counted.extend(new);
                whole.other_variants.extend(own.other_variants);
            }
        }
        whole.other_variants.order();
        whole.other_variants.dedup();
        for StepScore { score, reading, .. } in &mut whole.marks {
            let Some(Reading { others, before_model, .. }) = reading.as_deref_mut() else { continue };
            let mut shown: HashSet<Box<str>> = score.answer.iter().chain(&score.after_model).cloned().collect();
            others.retain(|answer| shown.insert(answer.clone()));
            before_model.take_if(|first| others.contains(first));
        }
        whole
    }

    /// To call a dealt step the same is to have work on its earlier deals marked by the values that were dealt.
    fn who(&self, student: &Student) -> Who {
        let vouched =
            self.tasks.iter().filter(|&&at| self.course.step(at).is_dealt() && !self.same.covering(at).is_empty());
        Who::Student(student.name.clone()).vouched_for(vouched.map(|&at| self.course.step(at).path.clone()).collect())
    }

    fn refile(&self, student: &Student, events: &[Event]) -> Refiled {
        let mut refiled = Refiled::default();
        for _ in (0..MOST_PAIRINGS).filter(|_| !self.same.is_empty()) {
            let assignment = Assignment::new(self.course.clone(), self.who(student), self.solutions.clone());
            let record = Record::replay(assignment, refiled.events.as_deref().unwrap_or(events));
            if !refiled.take(&record, events, &self.same) {
                break;
            }
        }
        refiled
    }

    pub(super) fn replay(&self, student: &Student, handed_in: &[Event]) -> Replayed {
        let Refiled { events, mut reworded, earlier, mut settings } = self.refile(student, handed_in);
        let events = events.as_deref().unwrap_or(handed_in);
        let who = Record::who_dealt(&self.course, &self.who(student), events);
        let mut tried = vec![false; self.tasks.len()];
        // By task and round.
        let mut mistakes: HashMap<(usize, i64), Mistake> = HashMap::new();
        let mut solutions = HashMap::new();
        let (mut asked, mut tests) = (vec![None; self.tasks.len()], HashSet::new());
        let assignment = Assignment::new(self.course.clone(), who.clone(), self.solutions.clone());
        let mut record = Record::replay_watching(assignment, events, |at, event, work| {
            let Ok(task) = self.tasks.binary_search(&at) else { return };
            tried[task] |= event.is_work();
            if event.subject.clues.wording.is_some() && event.is_work() | event.subject.clues.deal.is_none() {
                asked[task].get_or_insert_with(|| event.subject.clone());
            }
            tests.extend(event.subject.clues.test.then_some(at.lesson));
            let (step, key) = (self.course.step(at), (task, event.subject.value.unwrap_or(0)));
            if step
                .dealer
                .as_ref()
                .zip(event.subject.clues.deal.as_ref())
                .is_some_and(|(now, then)| now.digest != then.by)
            {
                settings.extend(self.same.covering(at));
            }
            let variant =
                || step.deal_for(&who, key.1).map_or_else(|| step.variant(&who), |deal| deal.variant.as_ref());
            if let Some(puzzle) = work.puzzle().filter(|_| event.is_work() && !mistakes.contains_key(&key))
                && let Some(solution) = *solutions.entry(key).or_insert_with(|| self.solution(variant()?))
            {
                mistakes.extend(latest_if_mistaken(&puzzle.attempt, solution).map(|mistake| (key, mistake)));
            }
        });
        record.solve_deals();
        record.turn_to_best_deals();
        let mark = |(task, &at): (usize, &At)| {
            let (score, work) = (record.score(at), record.work(at));
            let wrong_answer = match work.question() {
                Some(question) if score.wrong_answers > 0 => question.outcome(&record.assignment, at).first_wrong,
                _ => None,
            };
            let shown =
                work.puzzle().map(|puzzle| puzzle.outcome(&record.assignment, at).best.unwrap_or(&puzzle.attempt));
            let line = shown.map_or(&[][..], Attempt::line);
            let mistake = mistakes.remove(&(task, record.assignment.round(at)));
            StepScore {
                earned: score.points(&self.course, at),
                given: None,
                reading: reading(&record, at, &score, earlier.get(&at).or(asked[task].as_ref()).map(|it| &**it)),
                score,
                has_response: record.has_response(at),
                tried: tried[task],
                first_mistake: mistake.or(wrong_answer.map(|it| Mistake::Answer(it.to_owned()))).map(Box::new),
                variant: self.course.step(at).number_for(&record.assignment.who),
                line: line.iter().take(KEPT_MOVES).map(|ply| ply.text.as_str()).collect::<Vec<_>>().join("\n").into(),
                line_is_cut: line.len() > KEPT_MOVES,
                starter: shown.and_then(Attempt::first),
            }
        };
        let marks: Vec<StepScore> = self.tasks.iter().enumerate().map(mark).collect();
        for ((&at, mark), asked) in self.tasks.iter().zip(&marks).zip(&asked).filter(|((_, mark), _)| mark.tried) {
            reworded.extend(
                asked
                    .as_ref()
                    .filter(|_| record.assignment.round(at) == 0)
                    .and_then(|it| Reworded::after_typo(&record, at, it, mark.score.answer.as_deref())),
            );
        }
        let mut not_counted = self.variants.not_counted(&record, events, &self.same);
        for work in not_counted.iter_mut().filter(|work| matches!(work.cause, Cause::IllegalMove { .. })) {
            if let Some(at) = work.at.filter(|at| earlier.contains_key(at)) {
                work.cause = Cause::Unfit;
                reworded.retain(|counted| counted.at != at || record.grade(at).is_done());
            }
        }
        Replayed {
            marks,
            reworded,
            settings,
            not_counted,
            has_finished: (!tests.is_empty()).then(|| tests.iter().all(|&lesson| record.has_finished(lesson))),
            other_variants: record.other_variants,
        }
    }
}

fn reading(record: &Record, at: At, score: &Score, asked: Option<&Subject>) -> Option<Box<Reading>> {
    if score.grade != Grade::Submitted && score.draft.is_none() {
        return None;
    }
    let (assignment, is_open) = (&record.assignment, record.assignment.question(at)?.is_open());
    Some(Box::new(Reading {
        before_model: first_words(record, at)
            .filter(|first| score.after_model.is_none() && score.answer.as_ref() != Some(first)),
        expected: (!is_open).then(|| assignment.right_answer(at, assignment.course.lang.unwrap_or_default())),
        asked: asked.and_then(|it| Some(digest(&format!("{}\n{}", it.clues.title, it.clues.wording.as_ref()?)))),
        path_then: asked.map(|it| format!("{}/{}", it.lesson, it.step)),
        ..Reading::default()
    }))
}

/// A test shows no model answer.
fn first_words(record: &Record, at: At) -> Option<Box<str>> {
    let question = record.assignment.question(at)?;
    let has_model = question.is_open() && question.explain.is_some() && !record.assignment.course.is_test(at);
    match &record.work(at).question()?.answers[..] {
        [first, .., last] if has_model && first != last => Some(first.as_str().into()),
        _ => None,
    }
}

pub(crate) fn latest_if_mistaken(attempt: &Attempt, solution: &Solution) -> Option<Mistake> {
    if attempt.chose_wrong_side(solution) {
        return attempt.first().map(Mistake::Side);
    }
    let index = attempt.line().len().checked_sub(1)?;
    let mistake =
        || Mistake::Move { before: attempt.position_after(index).clone(), ply: attempt.line()[index].clone() };
    attempt.is_mistake(index, solution).then(mistake)
}
