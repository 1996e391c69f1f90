//! What a question's events come to, and the result that they earn.

use super::TaskWork;
use crate::base::text::clean_line;
use crate::lessons::answer::{Correctness, Key, Rule};
use crate::lessons::lesson::{At, Points};
use crate::student::progress::{Action, Assignment, Event, Grade, Score};

#[derive(Default)]
pub(crate) struct QuestionWork {
    is_open: bool,
    /// Of those given in a test, only the last is here.
    pub answers: Vec<String>,
    /// What has been typed or ticked since the last answer, in ordinary work.
    pub draft: Option<String>,
    /// How many answers had been given when the model answer was first shown.
    before_model: Option<usize>,
    was_given_in_test: bool,
}

pub(crate) struct QuestionOutcome<'a> {
    pub grade: Grade,
    pub wrong_answers: u32,
    /// The one that settled the question or is for the teacher to mark, or else the last one given.
    pub answer: Option<&'a str>,
    pub first_wrong: Option<&'a str>,
    pub last_wrong: Option<&'a str>,
    pub is_closed: bool,
    /// What the best of the wrong answers has earned by its right parts.
    pub for_parts: Points,
}

impl TaskWork for QuestionWork {
    fn apply(&mut self, event: &Event) {
        match &event.action {
            Action::Answer { answer: text } | Action::Draft { draft: text } if event.subject.clues.test => {
                (self.answers, self.draft) = (Vec::from_iter(self.tidy(text)), None);
                (self.before_model, self.was_given_in_test) = (None, true);
            }
            Action::Answer { answer } => {
                self.answers.extend(self.tidy(answer));
                (self.draft, self.was_given_in_test) = (None, false);
            }
            Action::Draft { draft } => {
                let is_new = |text: &String| !self.is_open || self.answers.last() != Some(text);
                self.draft = self.tidy(draft).filter(is_new);
            }
            Action::Model if !self.answers.is_empty() => _ = self.before_model.get_or_insert(self.answers.len()),
            _ => {}
        }
    }

    fn grade(&self, assignment: &Assignment, at: At) -> Grade {
        self.outcome(assignment, at).grade
    }

    fn score(&self, assignment: &Assignment, at: At) -> Score {
        let outcome = self.outcome(assignment, at);
        Score {
            wrong_answers: outcome.wrong_answers,
            for_parts: outcome.for_parts,
            answer: outcome.answer.map(Box::from),
            after_model: self.after_model().map(Box::from),
            ..Score::of(outcome.grade)
        }
    }

    fn question(&self) -> Option<&QuestionWork> {
        Some(self)
    }
}

impl QuestionWork {
    pub(super) fn new(is_open: bool) -> Self {
        Self { is_open, ..Self::default() }
    }

    /// Only an open answer may have several lines.
    fn tidy(&self, text: &str) -> Option<String> {
        let text = text.trim();
        (!text.is_empty()).then(|| if self.is_open { text.to_owned() } else { clean_line(text) })
    }

    pub fn has_seen_model(&self) -> bool {
        self.before_model.is_some()
    }

    /// What an open answer became once the student had seen the model answer.
    pub fn after_model(&self) -> Option<&str> {
        let (before, last) = (&self.answers[self.before_model? - 1], self.answers.last()?);
        (before != last).then_some(last)
    }

    /// Marks the stored answers afresh, up to the one that settles the question. One that is not
    /// understood counts as nothing, and so does any while the solver lacks a number in the key.
    /// In a test only the last is marked, and nobody could ask for it again, so if it is not understood it goes to the
    /// teacher.
    pub fn outcome(&self, assignment: &Assignment, at: At) -> QuestionOutcome<'_> {
        let mut outcome = QuestionOutcome {
            grade: Grade::Unsolved,
            wrong_answers: 0,
            answer: self.answers.last().map(String::as_str),
            first_wrong: None,
            last_wrong: None,
            is_closed: false,
            for_parts: Points::ZERO,
        };
        if self.answers.is_empty() {
            return outcome;
        }
        if self.is_open {
            let answer = self.before_model.map(|count| self.answers[count - 1].as_str()).or(outcome.answer);
            return QuestionOutcome { grade: Grade::Submitted, answer, ..outcome };
        }
        let Some(key) = assignment.key(at) else { return outcome };
        let is_test = assignment.course.is_test(at) || self.was_given_in_test;
        let has_choices = assignment.question(at).is_some_and(|question| !question.choices.is_empty());
        for answer in &self.answers[if is_test { self.answers.len() - 1 } else { 0 }..] {
            let for_teacher = QuestionOutcome { grade: Grade::Submitted, ..outcome };
            match key.mark(answer) {
                Correctness::Unclear(_) if is_test => return for_teacher,
                // The choice has been reworded since.
                Correctness::Wrong if is_test && has_choices && key.chosen(answer).is_empty() => return for_teacher,
                Correctness::Unclear(_) => {}
                Correctness::Right => {
                    let grade = if outcome.wrong_answers == 0 { Grade::Optimal } else { Grade::Solved };
                    return QuestionOutcome { grade, answer: Some(answer), ..outcome };
                }
                Correctness::Wrong => {
                    let earned = for_parts(&key, answer, outcome.wrong_answers == 0, assignment, at);
                    outcome.for_parts = outcome.for_parts.max(earned);
                    outcome.wrong_answers += 1;
                    outcome.first_wrong.get_or_insert(answer);
                    outcome.last_wrong = Some(answer);
                    if assignment.step(at).tries == Some(outcome.wrong_answers) {
                        return QuestionOutcome { is_closed: true, answer: Some(answer), ..outcome };
                    }
                }
            }
        }
        outcome
    }
}

/// A later try earns as much less as a later right answer would.
fn for_parts(key: &Key, answer: &str, is_first: bool, assignment: &Assignment, at: At) -> Points {
    let counts = matches!(key.rule(), Rule::Match | Rule::Parts) || assignment.step(at).is_partial == Some(true);
    let Some((right, count)) = counts.then(|| key.share(answer)).flatten() else { return Points::ZERO };
    let credit = assignment.course.credit(at.lesson);
    assignment.course.worth(at).times(if is_first { credit.optimal } else { credit.solved }).parts(right, count)
}

/// Tells which of an open question's `events` its work needs: all but the answers and drafts that later ones replaced.
pub(crate) fn needed_of_open_answers(events: &[&Event]) -> impl Fn(&Event) -> bool + use<> {
    let (mut last_answer, mut last_written, mut before_model) = (None, None, None);
    for event in events {
        match event.action {
            Action::Answer { .. } => (last_answer, last_written) = (Some(event.id), Some(event.id)),
            Action::Draft { .. } => last_written = Some(event.id),
            Action::Model => before_model = before_model.or(last_answer),
            _ => {}
        }
    }
    move |event| {
        !matches!(event.action, Action::Answer { .. } | Action::Draft { .. })
            || [last_answer, last_written, before_model].contains(&Some(event.id))
    }
}
