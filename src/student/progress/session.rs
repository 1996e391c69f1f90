//! One sitting. It changes only by logging an event, and applies that just as replay would.

use std::sync::Arc;

use super::{Action, Assignment, Event, EventId, Grade, PuzzleWork, Record, Student, Subject, merge};
use crate::base::text::{Text, t};
use crate::lessons::lesson::{At, Course, Step, unsolved};
use crate::puzzles::any_puzzle::{DONE, Player, Ply};
use crate::puzzles::attempt::Attempt;

pub(crate) struct Session {
    pub student: Student,
    pub record: Record,
    at: At,
    /// All the student's events, in the order of replay.
    events: Vec<Event>,
    unsaved: Vec<Event>,
    next_id: EventId,
    /// A game between two people at this device. It stands in for the step's attempt, and nothing of it is logged.
    friendly: Option<Attempt>,
    /// Milliseconds since 1970.
    now: i64,
}

impl Session {
    /// Opens at `step`, or where the student left off. `sitting` must be new.
    pub fn new(
        student: Student,
        assignment: Assignment,
        events: Vec<Event>,
        step: Option<At>,
        sitting: u64,
        now: i64,
    ) -> Self {
        let record = Record::replay(assignment, &events);
        let at = step.or(record.left_off).unwrap_or_default();
        let next_id = EventId { sitting, number: 1 };
        let mut session = Self { student, record, at, events, unsaved: Vec::new(), next_id, friendly: None, now };
        session.go(at);
        session
    }

    pub fn set_clock(&mut self, now: i64) {
        self.now = now;
    }

    /// Takes a new version of the course, and stays on the same step as far as it can be told.
    pub fn reload(&mut self, course: Arc<Course>) {
        let (old, was) = (self.assignment().course.clone(), self.at);
        let same_lesson =
            course.lessons.iter().position(|lesson| lesson.source.name == old.lessons[was.lesson].source.name);
        let lesson = same_lesson.unwrap_or(was.lesson.min(course.lessons.len() - 1));
        let (steps, step) = (course.lessons[lesson].shown(), old.step(was));
        let by_id = steps.iter().position(|new| step.has_own_id() && new.id == step.id);
        let by_title = || steps.iter().position(|new| step.title.is_some() && new.title == step.title);
        let at = At { lesson, step: by_id.or_else(by_title).unwrap_or(was.step.min(steps.len() - 1)) };
        let mut assignment = self.assignment().clone();
        assignment.course = course;
        self.record = Record::replay(assignment, &self.events);
        self.go(at);
    }

    /// Takes in work that was done elsewhere, and is stored already.
    pub fn merge(&mut self, more: Vec<Event>) {
        self.events.extend(more);
        self.events = merge(std::mem::take(&mut self.events));
        self.replay();
    }

    /// Drops the work of sittings that the teacher has set aside as somebody else's, and says if there was any.
    pub fn forget(&mut self, sittings: &[u64]) -> bool {
        let has_any = self.events.extract_if(.., |event| sittings.contains(&event.id.sitting)).count() > 0;
        if has_any {
            self.replay();
        }
        has_any
    }

    /// Locks just these tests for the teacher's sake.
    pub fn close(&mut self, lessons: impl IntoIterator<Item = usize>) {
        self.record.closed = lessons.into_iter().collect();
    }

    fn replay(&mut self) {
        let closed = std::mem::take(&mut self.record.closed);
        self.record = Record::replay(self.assignment().clone(), &self.events);
        self.record.closed = closed;
    }

    pub fn assignment(&self) -> &Assignment {
        &self.record.assignment
    }

    pub fn at(&self) -> At {
        self.at
    }

    pub fn step(&self) -> &Step {
        self.assignment().step(self.at)
    }

    pub fn puzzle_work(&self) -> Option<&PuzzleWork> {
        self.record.work(self.at).puzzle()
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.friendly.as_ref().or_else(|| self.puzzle_work().map(|work| &work.attempt))
    }

    /// Begins a game for two people. The first has the student's side, and the second the computer's.
    pub fn begin_friendly(&mut self) {
        self.friendly = self.attempt().map(|attempt| {
            let mut game = Attempt::new(attempt.puzzle.clone());
            game.begin(Player::Student);
            game
        });
    }

    pub fn is_friendly(&self) -> bool {
        self.friendly.is_some()
    }

    /// As the student may see it, so that nothing that follows from it gives away the result of a test.
    pub fn grade(&self) -> Grade {
        if self.is_in_test() { self.record.shown(self.at) } else { self.record.own_grade(self.at) }
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn take_unsaved(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.unsaved)
    }

    pub fn go(&mut self, at: At) {
        (self.at, self.friendly) = (at, None);
        if self.step().is_dealt() {
            self.record.choose(at, self.assignment().round(at));
        }
        if self.record.left_off.replace(at) != Some(at) {
            self.log(Action::Visit);
        }
    }

    /// The value that is being played, if the step is a family.
    pub fn value(&self) -> Option<i64> {
        self.assignment().value(self.at)
    }

    /// The visit brings the student back to this value next time.
    pub fn pick_value(&mut self, value: i64) {
        self.friendly = None;
        if self.value() != Some(value) && self.record.choose(self.at, value) {
            self.log(Action::Visit);
        }
    }

    /// Goes on to a deal that the student hasn't seen.
    pub fn deal_another(&mut self) {
        let last = self.record.explored(self.at).last().map_or(0, |&(round, _)| round);
        self.pick_value(last + 1);
    }

    pub fn next_step(&self) -> Option<At> {
        self.assignment().course.steps().find(|&at| at > self.at)
    }

    pub fn previous_step(&self) -> Option<At> {
        self.assignment().course.steps().rfind(|&at| at < self.at)
    }

    /// Where to take up a lesson: its start, or once begun its first unfinished task.
    pub fn entry_of(&self, lesson: usize) -> At {
        let begun = self.record.shown_in(lesson).iter().any(|grade| grade.is_done());
        let left = self.assignment().course.steps_of(lesson).find(|&at| begun && self.record.is_left(at));
        left.unwrap_or(At { lesson, step: 0 })
    }

    pub fn log(&mut self, action: Action) {
        self.log_about(self.record.subject(self.at), action);
    }

    /// Says that the student is done with this lesson.
    pub fn finish(&mut self) {
        self.log_about(self.record.subject_of_lesson(self.at.lesson), Action::Finish);
    }

    /// Whether this is a test that can no longer be changed.
    pub fn is_locked(&self) -> bool {
        self.record.is_locked(self.at.lesson)
    }

    fn log_about(&mut self, subject: Subject, action: Action) {
        let at = self.now.max(self.events.last().map_or(0, |last| last.at.saturating_add(1)));
        let clock = (at != self.now).then_some(self.now);
        let event = Event { at, id: self.next_id, subject: Arc::new(subject), action, clock };
        self.next_id.number += 1;
        self.record.apply(self.at, &event);
        self.unsaved.push(event.clone());
        event.append_to(&mut self.events);
    }

    /// Logs something that goes on from the position on show, whichever sitting left it there.
    fn go_on(&mut self, action: Action) {
        if let Some(work) = self.puzzle_work().filter(|work| work.must_resume(self.next_id.sitting)) {
            self.resume(&work.attempt.clone());
        }
        self.log(action);
    }

    fn resume(&mut self, attempt: &Attempt) {
        if let Some(first) = attempt.first() {
            self.log(Action::Start { first });
        }
        self.log(Action::Resume { moves: attempt.texts() });
    }

    fn puzzle(&self) -> Result<&PuzzleWork, Text> {
        self.puzzle_work().ok_or_else(|| t!("no-puzzle-here"))
    }

    /// Why the solver has no answer for the puzzle at `at`.
    pub fn why_unsolved(&self, at: At) -> Text {
        let Assignment { course, solutions, .. } = self.assignment();
        let failure = self.assignment().variant(at).and_then(|variant| Some((variant, solutions.failure(variant)?)));
        let Some((variant, stop)) = failure else { return t!("still-solving") };
        t!(
            "cannot-judge",
            reason = unsolved(&course.lessons[at.lesson], variant, stop, solutions.max_positions).message
        )
    }

    /// Makes the moves on a typed line, all or none, and says how many there were.
    pub fn play(&mut self, line: &str) -> Result<usize, Text> {
        if let Some(game) = &mut self.friendly {
            let [text] = &game.puzzle.split(line)[..] else { return Err(t!("one-move-a-turn")) };
            return game.play(text).map(|()| 1);
        }
        let work = self.puzzle()?;
        let typed = work.judge.read_line(work, self.next_id.sitting, line)?;
        if self.is_in_test()
            && work.attempt.puzzle.filling().is_some()
            && typed.plies.iter().any(|ply| ply.text == DONE)
        {
            return Err(t!("fill-no-done-in-test"));
        }
        if let Some(opening) = typed.opening {
            self.log(opening);
        }
        let count = typed.plies.len();
        typed.plies.into_iter().for_each(|ply| self.make(ply));
        Ok(count)
    }

    /// Begins an attempt at a game.
    pub fn begin(&mut self, first: Player) {
        self.log(Action::Start { first });
    }

    /// The computer's move, if it is its turn and the game is solved. It is the same for as long as the attempt lasts,
    /// so undo can't be used to fish for an easier one.
    pub fn computers_move(&self) -> Option<Ply> {
        let attempt = self.attempt().filter(|attempt| attempt.awaits_reply())?;
        let subject = self.record.subject(self.at);
        let is_start = |event: &&Event| matches!(event.action, Action::Start { .. }) && *event.subject == subject;
        let attempts = self.events.iter().filter(is_start).count();
        let seed = (attempts as u64) << 32 | attempt.line().len() as u64;
        self.assignment().solution(self.at)?.reply(&*attempt.puzzle, attempt.position(), seed)
    }

    pub fn make_reply(&mut self, ply: Ply) {
        self.go_on(Action::Reply { text: ply.text });
    }

    /// Makes a move that the game has given for the position on show.
    pub fn make(&mut self, ply: Ply) {
        self.go_on(Action::Move { text: ply.text });
    }

    /// Goes back to the last real choice.
    pub fn undo(&mut self) -> Result<(), Text> {
        if let Some(game) = &mut self.friendly {
            game.take_back(1);
            return Ok(());
        }
        self.take_back(self.puzzle()?.attempt.moves_since_choice().ok_or_else(|| t!("nothing-to-undo"))?)
    }

    pub fn take_back(&mut self, moves: usize) -> Result<(), Text> {
        self.puzzle()?;
        self.go_on(Action::Undo { moves });
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), Text> {
        self.make(self.puzzle()?.attempt.next_redo().ok_or_else(|| t!("nothing-to-redo"))?.clone());
        Ok(())
    }

    pub fn restart(&mut self) -> Result<(), Text> {
        self.puzzle()?;
        if self.friendly.take().is_none() {
            self.go_on(Action::Restart);
        }
        Ok(())
    }

    pub fn can_bring_back(&self) -> bool {
        self.puzzle_work().is_some_and(|work| work.wiped.is_some())
    }

    /// Takes up again the attempt that a restart wiped.
    pub fn bring_back(&mut self) -> Result<(), Text> {
        let wiped = self.puzzle()?.wiped.clone().ok_or_else(|| t!("nothing-to-undo"))?;
        self.resume(&wiped);
        Ok(())
    }
}
