//! Work in a hand-in that earns nothing, and why.

use std::collections::HashMap;

use super::same::{NewStep, Same};
use super::successors::{OldWork, Successors, old_works};
use crate::base::limits;
use crate::base::order::Order;
use crate::base::text::{Lang, Text, t};
use crate::lessons::lesson::{At, Course, Who};
use crate::student::progress::hand_in::HandIn;
use crate::student::progress::{Event, Record, SetAside, dealt_step};

/// An edited file can name any number of steps that the course doesn't have.
const MOST_UNKNOWN_STEPS: usize = 50;
const LONGEST_MOVE: usize = 80;

#[derive(PartialEq)]
pub(crate) struct NotCounted {
    /// The step that it seems to have been done on, if the course still has one.
    pub at: Option<At>,
    pub lesson: String,
    /// Empty for work on a whole lesson.
    pub step: String,
    pub cause: Cause,
    /// The question as it was asked, and the last answer to it.
    pub wording: Option<String>,
    pub answer: Option<String>,
    /// For work on a step that has changed, unless the teacher has said that the step is gone.
    pub(super) successors: Option<Successors>,
}

#[derive(PartialEq)]
pub(crate) enum Cause {
    IllegalMove {
        text: String,
        rule: Text,
    },
    /// Beside the variant that is marked.
    OtherVariant,
    /// Its values are none that the step's `deal` gives, and that hasn't been edited.
    ForgedDeal(Text),
    ChangedRules,
    /// The teacher has called the puzzle the same, but its new rules refuse the moves.
    Unfit,
    /// It was done on a lesson of this title, which may be this one under another name.
    OtherLesson(String),
    /// Steps without ids have moved, and nothing shows which of them this work was done on.
    Unclear,
    /// The puzzle that it must be judged by is too large to solve.
    Unjudged,
    AnswerCut,
}

impl NotCounted {
    /// Its step's, or its lesson's.
    pub fn path(&self) -> String {
        if self.step.is_empty() { self.lesson.clone() } else { format!("{}/{}", self.lesson, self.step) }
    }

    /// Forgets the steps that it can't have become.
    pub(super) fn rule_out(&mut self, steps: &[At]) {
        if let Some(successors) = &mut self.successors {
            successors.possible.retain(|at| !steps.contains(at));
            successors.likely.take_if(|likely| steps.contains(&likely.at));
            self.at.take_if(|at| steps.contains(at));
        }
    }

    /// With what was asked and answered.
    pub fn reason(&self) -> Text {
        let is_removed = self.at.is_none() && self.cause == Cause::ChangedRules;
        let cause = if is_removed { t!("not-counted-removed") } else { self.cause.reason() };
        let asked = self.wording.as_ref().filter(|it| !it.is_empty()).map(|it| t!("not-counted-asked", wording = it));
        let answered = self.answer.as_ref().map(|answer| t!("not-counted-answered", answer = answer));
        Text::join([cause].into_iter().chain(asked).chain(answered), " ")
    }
}

impl Cause {
    /// Its name in JSON.
    pub fn code(&self) -> &'static str {
        match self {
            Self::IllegalMove { .. } => "illegal-move",
            Self::OtherVariant => "other-variant",
            Self::ForgedDeal(_) => "forged-deal",
            Self::ChangedRules | Self::Unclear | Self::Unfit => "changed-rules",
            Self::OtherLesson(_) => "other-lesson",
            Self::Unjudged => "not-judged",
            Self::AnswerCut => "answer-cut",
        }
    }

    pub fn reason(&self) -> Text {
        match self {
            Self::IllegalMove { text, rule } => t!("not-counted-illegal", text = text).then(rule.clone()),
            Self::OtherVariant => t!("not-counted-variant"),
            Self::ForgedDeal(values) => t!("not-counted-deal", values = values.clone()),
            Self::ChangedRules => t!("not-counted-changed"),
            Self::OtherLesson(title) => t!("not-counted-lesson", title = title),
            Self::Unclear => t!("not-counted-unclear"),
            Self::Unfit => t!("not-counted-unfit"),
            Self::Unjudged => t!("not-counted-unjudged"),
            Self::AnswerCut => t!("not-counted-cut", limit = limits::ANSWER_LENGTH),
        }
    }
}

/// For each lesson, the fingerprints that its steps have for some student or other.
pub(super) struct Variants(Vec<HashMap<String, At>>);

impl Variants {
    pub fn of(course: &Course) -> Self {
        let of_lesson = |index: usize| {
            let lesson = &course.lessons[index];
            let most = lesson.steps.iter().map(|step| step.variant_count()).max().unwrap_or(0);
            let each = |at: At| (1..=most).map(move |number| (lesson.fingerprint(at.step, &Who::Variant(number)), at));
            course.steps_of(index).filter(|&at| !course.step(at).is_dealt()).flat_map(each).collect()
        };
        Self((0..course.lessons.len()).map(of_lesson).collect())
    }

    pub fn not_counted(&self, record: &Record, events: &[Event], same: &Same) -> Vec<NotCounted> {
        let course = &record.assignment.course;
        let illegal = |at: At| {
            let work = record.work(at).puzzle()?;
            let forgery = || work.judge.forgery(work, &*record.assignment.solution(at)?);
            let (text, rule) = &work.illegal.clone().or_else(|| work.has_work_to_judge().then(forgery)?)?;
            // The rule may quote a word of the move, however long.
            let cause = match text.char_indices().nth(LONGEST_MOVE) {
                Some((end, _)) => Cause::IllegalMove { text: format!("{}…", &text[..end]), rule: t!("not-a-move") },
                None => Cause::IllegalMove { text: text.clone(), rule: rule.clone() },
            };
            Some(at_step(course, at, cause))
        };
        // Work on a family earns nothing, so it can lose nothing.
        let tasks = || course.steps().filter(|&at| course.step(at).is_task());
        let mut found: Vec<NotCounted> = tasks().filter_map(illegal).collect();
        for at in tasks() {
            if record
                .searches_to_judge_by(at)
                .into_iter()
                .any(|search| record.assignment.solutions.summary(search).is_none())
            {
                found.push(at_step(course, at, Cause::Unjudged));
            }
            if record.work(at).question().and_then(|work| work.answers.last()).is_some_and(|it| HandIn::was_cut(it)) {
                found.push(at_step(course, at, Cause::AnswerCut));
            }
        }
        let mut unknown = 0;
        for old in old_works(record, events, false) {
            let (wording, answer) = (old.aside.subject.clues.wording.clone(), old.answer.map(str::to_owned));
            let work = NotCounted { wording, answer, ..self.explain(record, old, same) };
            unknown += usize::from(work.at.is_none());
            let same = |known: &NotCounted| {
                (&known.lesson, &known.step, &known.cause, known.at) == (&work.lesson, &work.step, &work.cause, work.at)
            };
            if (work.at.is_some() || unknown <= MOST_UNKNOWN_STEPS) && !found.iter().any(same) {
                found.push(work);
            }
        }
        found.order_by_key(|work| (work.at.is_none(), work.at));
        found
    }

    fn explain(&self, record: &Record, work: OldWork<'_>, same: &Same) -> NotCounted {
        let OldWork { aside: SetAside { subject, lesson, named, is_unclear }, mut successors, .. } = work;
        let course = &record.assignment.course;
        if let Some((clue, at)) = subject.clues.deal.as_ref().zip(dealt_step(course, lesson, subject)) {
            let step = course.step(at);
            let is_unedited = step.dealer.as_ref().is_some_and(|dealer| dealer.digest == clue.by);
            if is_unedited && step.deal_with(&clue.values).is_none() && !step.is_broken_by(&clue.values) {
                let values = String::from_iter(clue.values.told().say(Lang::En).chars().take(LONGEST_MOVE));
                return at_step(course, at, Cause::ForgedDeal(values.into()));
            }
        }
        let cause = if is_unclear { Cause::Unclear } else { Cause::ChangedRules };
        // Any two questions may share a key, so where there is a wording the key shows nothing.
        let theirs = self.0[lesson].get(&subject.rules).filter(|&&at| {
            let is_asked = |number| {
                course.lessons[lesson].digests(&Who::Variant(number))[at.step].wording == subject.clues.wording
            };
            record.subject(at).rules != subject.rules
                && (subject.clues.wording.is_none() || (1..=course.step(at).variant_count()).any(is_asked))
        });
        if let Some(at) = theirs.map(|&at| named.unwrap_or(at)).filter(|&at| record.has_response(at)) {
            return at_step(course, at, Cause::OtherVariant);
        }
        let unplaced = NotCounted { step: subject.step.clone(), ..in_lesson(course, lesson, cause) };
        if matches!(same.pair_for(&successors.old), Some((_, None))) {
            return NotCounted { cause: Cause::ChangedRules, ..unplaced };
        }
        let named = named.filter(|at| !successors.beside.contains(at));
        // A puzzle that has become a question can't have the work, but it is still that step.
        if let Some(at) = named.filter(|at| course.step(*at).has_own_id() && !successors.possible.contains(at)) {
            successors.likely.get_or_insert(NewStep { at, variant: None });
        }
        NotCounted { at: successors.likely.map(|it| it.at).or(named), successors: Some(successors), ..unplaced }
    }
}

fn at_step(course: &Course, at: At, cause: Cause) -> NotCounted {
    NotCounted { at: Some(at), step: course.step(at).id.clone(), ..in_lesson(course, at.lesson, cause) }
}

pub(super) fn in_lesson(course: &Course, lesson: usize, cause: Cause) -> NotCounted {
    let (step, wording, answer, successors) = Default::default();
    NotCounted { at: None, lesson: course.lessons[lesson].id.clone(), step, cause, wording, answer, successors }
}
