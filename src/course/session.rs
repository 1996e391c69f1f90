//! One sitting: everything that a student can do, written once for both faces.
//!
//! Each change is an event, applied just as replay would apply it. A face saves what
//! [`Session::take_unsaved`] hands it.

use std::sync::Arc;

use super::{Action, Desk, Event, EventId, Grade, Note, Optimum, Record, Student};
use crate::attempt::Attempt;
use crate::game::Solution;
use crate::lesson::{At, Course, Step, unsolved};
use crate::text::{Text, t};

pub(crate) struct Session {
    pub student: Student,
    pub record: Record,
    at: At,
    /// The student's earlier events, then this sitting's.
    events: Vec<Event>,
    saved: usize,
    next_id: EventId,
    clock: fn() -> i64,
    /// How many of the solver's hints have been given in this position.
    pub(super) rung: usize,
    /// A right claim of impossibility is on show until the student plays on.
    pub(super) proved: bool,
}

impl Session {
    /// Opens at `step`, or where the student left off. `sitting` must be new, and `clock` gives
    /// milliseconds since 1970.
    pub fn new(
        student: Student,
        desk: Desk,
        events: Vec<Event>,
        step: Option<At>,
        sitting: u64,
        clock: fn() -> i64,
    ) -> Self {
        let record = Record::replay(desk, &events);
        let at = step.or(record.left_off).unwrap_or_default();
        let next_id = EventId { sitting, number: 1 };
        let mut session =
            Self { student, record, at, saved: events.len(), events, next_id, clock, rung: 0, proved: false };
        session.go(at);
        session
    }

    /// Takes a new version of the course, and stays on the same step as far as it can be told.
    pub fn reload(&mut self, course: Arc<Course>) {
        let (old, was) = (self.desk().course.clone(), self.at);
        let same_lesson =
            course.lessons.iter().position(|lesson| lesson.source.name == old.lessons[was.lesson].source.name);
        let lesson = same_lesson.unwrap_or(was.lesson.min(course.lessons.len() - 1));
        let (steps, step) = (&course.lessons[lesson].steps, old.step(was));
        let by_id = steps.iter().position(|new| step.has_own_id() && new.id == step.id);
        let by_title = || steps.iter().position(|new| step.title.is_some() && new.title == step.title);
        let at = At { lesson, step: by_id.or_else(by_title).unwrap_or(was.step.min(steps.len() - 1)) };
        self.record = Record::replay(Desk { course, ..self.desk().clone() }, &self.events);
        self.go(at);
    }

    pub fn desk(&self) -> &Desk {
        &self.record.desk
    }

    pub fn at(&self) -> At {
        self.at
    }

    pub fn step(&self) -> &Step {
        self.desk().step(self.at)
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.record.work(self.at).puzzle().map(|work| &work.attempt)
    }

    pub fn grade(&self) -> Grade {
        self.record.grade(self.at)
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn take_unsaved(&mut self) -> Vec<Event> {
        let from = std::mem::replace(&mut self.saved, self.events.len());
        self.events[from..].to_vec()
    }

    pub fn go(&mut self, at: At) {
        (self.at, self.rung) = (at, 0);
        if self.record.left_off.replace(at) != Some(at) {
            self.log(Action::Visit);
        }
        self.proved = self.grade().is_done() && self.desk().optimum(at) == Optimum::Impossible;
    }

    pub fn next_step(&self) -> Option<At> {
        self.desk().course.steps().find(|&at| at > self.at)
    }

    pub fn previous_step(&self) -> Option<At> {
        self.desk().course.steps().rfind(|&at| at < self.at)
    }

    /// Where to take up a lesson: its start, or once begun its first unfinished task.
    pub fn entry_of(&self, lesson: usize) -> At {
        let begun = self.record.grades(lesson).iter().any(|grade| grade.is_done());
        let unfinished = |&at: &At| begun && self.desk().step(at).is_task() && !self.record.grade(at).is_done();
        self.desk().course.steps_of(lesson).find(unfinished).unwrap_or(At { lesson, step: 0 })
    }

    pub(super) fn log(&mut self, action: Action) {
        let at = (self.clock)().max(self.events.last().map_or(0, |last| last.at.saturating_add(1)));
        let event = Event { at, id: self.next_id, subject: Arc::new(self.record.subject(self.at)), action };
        self.next_id.number += 1;
        self.record.apply(self.at, &event);
        self.events.push(event);
    }

    fn is_from_earlier_sitting(&self) -> bool {
        self.record.work(self.at).puzzle().is_some_and(|work| work.sitting != self.next_id.sitting)
    }

    /// Logs something that changes the position.
    pub(super) fn change(&mut self, action: Action) {
        let goes_on = matches!(action, Action::Move { .. } | Action::Undo { .. }) && self.is_from_earlier_sitting();
        if let Some(attempt) =
            self.attempt().filter(|attempt| goes_on && (!attempt.line().is_empty() || attempt.next_redo().is_some()))
        {
            self.log(Action::Resume { moves: attempt.line().iter().map(|ply| ply.text.clone()).collect() });
        }
        (self.rung, self.proved) = (0, false);
        self.log(action);
    }

    pub(super) fn puzzle(&self) -> Result<&Attempt, Text> {
        self.attempt().ok_or_else(|| t!("no-puzzle-here"))
    }

    /// The solution, or why it isn't here.
    pub(super) fn solution(&self) -> Result<Arc<Solution>, Text> {
        self.puzzle()?;
        self.desk().solution(self.at).ok_or_else(|| self.why_unsolved(self.at))
    }

    pub(super) fn why_unsolved(&self, at: At) -> Text {
        let Desk { course, solutions, .. } = self.desk();
        let failure = self.desk().variant(at).and_then(|variant| Some((variant, solutions.failure(variant)?)));
        failure.map_or(t!("still-solving"), |(variant, stop)| {
            t!(
                "cannot-judge",
                reason = unsolved(&course.lessons[at.lesson], variant, stop, solutions.max_positions).message
            )
        })
    }

    /// Makes the moves on a typed line, all or none, and says how many there were. On a puzzle
    /// finished in an earlier sitting, they begin a new attempt.
    pub fn play(&mut self, line: &str) -> Result<usize, Text> {
        let mut trial = self.puzzle()?.clone();
        let afresh = trial.is_solved() && self.is_from_earlier_sitting();
        if afresh {
            trial.restart();
        }
        let before = trial.line().len();
        let texts = trial.game.split(line);
        for (number, text) in (1_usize..).zip(&texts) {
            trial.play(text).map_err(|reason| match texts.len() {
                1 => reason,
                _ => t!("run-refused", number = number).then(reason),
            })?;
        }
        if afresh {
            self.change(Action::Restart);
        }
        for ply in &trial.line()[before..] {
            self.change(Action::Move { text: ply.text.clone() });
        }
        Ok(trial.line().len() - before)
    }

    pub fn has_forced_move(&self) -> bool {
        self.attempt().is_some_and(|attempt| attempt.game.forced(attempt.position()).is_some())
    }

    /// Makes the move that plays itself, if there is one.
    pub fn play_forced(&mut self) -> bool {
        let forced = self.attempt().and_then(|attempt| attempt.game.forced(attempt.position()));
        forced.map(|ply| self.change(Action::Move { text: ply.text })).is_some()
    }

    /// Goes back to the last real choice.
    pub fn undo(&mut self) -> Result<(), Text> {
        let moves = self.puzzle()?.moves_since_choice().ok_or_else(|| t!("nothing-to-undo"))?;
        self.change(Action::Undo { moves });
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), Text> {
        let text = self.puzzle()?.next_redo().ok_or_else(|| t!("nothing-to-redo"))?.text.clone();
        self.change(Action::Move { text });
        Ok(())
    }

    pub fn restart(&mut self) -> Result<(), Text> {
        self.puzzle()?;
        self.change(Action::Restart);
        Ok(())
    }

    /// "It can't be done": a claim about the start, wherever the student now stands.
    pub fn claim_impossible(&mut self) -> Result<Vec<Note>, Text> {
        if self.puzzle()?.is_solved() {
            return Err(t!("move-after-goal"));
        }
        let possible = self.solution()?.summary.optimal.is_some();
        if !self.proved {
            self.log(Action::Impossible);
        }
        self.proved = !possible;
        Ok(possible.then(|| Note::warning(t!("claim-wrong"))).into_iter().collect())
    }
}
