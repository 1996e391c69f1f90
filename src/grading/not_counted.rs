//! Work in a hand-in that earns nothing, and why.

use std::collections::HashMap;

use crate::course::hand_in::HandIn;
use crate::course::{Record, SetAside};
use crate::lesson::{At, Course, Who};
use crate::limits;
use crate::text::{Text, t};

/// An edited file can name any number of steps that the course doesn't have.
const MOST_UNKNOWN_STEPS: usize = 50;
const LONGEST_MOVE: usize = 80;

#[derive(PartialEq)]
pub(crate) struct NotCounted {
    /// Its step, if the course still has one of that id.
    pub at: Option<At>,
    pub lesson: String,
    pub step: String,
    pub cause: Cause,
}

#[derive(PartialEq)]
pub(crate) enum Cause {
    IllegalMove {
        text: String,
        rule: Text,
    },
    OtherVariant,
    ChangedRules,
    /// Steps without ids have moved, and nothing shows which of them this work was done on.
    Unclear,
    /// The puzzle that it must be judged by is too large to solve.
    Unjudged,
    AnswerCut,
}

impl Cause {
    /// Its name in JSON.
    pub fn code(&self) -> &'static str {
        match self {
            Self::IllegalMove { .. } => "illegal-move",
            Self::OtherVariant => "other-variant",
            Self::ChangedRules | Self::Unclear => "changed-rules",
            Self::Unjudged => "not-judged",
            Self::AnswerCut => "answer-cut",
        }
    }

    pub fn reason(&self) -> Text {
        match self {
            Self::IllegalMove { text, rule } => t!("not-counted-illegal", text = text).then(rule.clone()),
            Self::OtherVariant => t!("not-counted-variant"),
            Self::ChangedRules => t!("not-counted-changed"),
            Self::Unclear => t!("not-counted-unclear"),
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
            course.steps_of(index).flat_map(each).collect()
        };
        Self((0..course.lessons.len()).map(of_lesson).collect())
    }

    pub fn not_counted(&self, record: &Record) -> Vec<NotCounted> {
        let course = &record.desk.course;
        let illegal = |at: At| {
            let (text, rule) = record.work(at).puzzle()?.illegal.as_ref()?;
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
            if record.searches_to_judge_by(at).into_iter().any(|search| record.desk.solutions.summary(search).is_none())
            {
                found.push(at_step(course, at, Cause::Unjudged));
            }
            if record.work(at).question().and_then(|work| work.answers.last()).is_some_and(|it| HandIn::was_cut(it)) {
                found.push(at_step(course, at, Cause::AnswerCut));
            }
        }
        let mut unknown = 0;
        for work in record.work_set_aside().map(|work| self.explain(record, work)) {
            unknown += usize::from(work.at.is_none());
            let same = |known: &NotCounted| {
                (&known.lesson, &known.step, &known.cause) == (&work.lesson, &work.step, &work.cause)
            };
            if (work.at.is_some() || unknown <= MOST_UNKNOWN_STEPS) && !found.iter().any(same) {
                found.push(work);
            }
        }
        found.sort_by_key(|work| (work.at.is_none(), work.at));
        found
    }

    fn explain(&self, record: &Record, work: SetAside<'_>) -> NotCounted {
        let (course, SetAside { subject, lesson, named, is_unclear }) = (&record.desk.course, work);
        let cause = if is_unclear { Cause::Unclear } else { Cause::ChangedRules };
        let theirs = self.0[lesson].get(&subject.rules).filter(|&&at| record.subject(at).rules != subject.rules);
        match (theirs, named) {
            (Some(&at), _) => at_step(course, named.unwrap_or(at), Cause::OtherVariant),
            (None, Some(at)) => at_step(course, at, cause),
            (None, None) => {
                NotCounted { at: None, lesson: course.lessons[lesson].id.clone(), step: subject.step.clone(), cause }
            }
        }
    }
}

fn at_step(course: &Course, at: At, cause: Cause) -> NotCounted {
    NotCounted { at: Some(at), lesson: course.lessons[at.lesson].id.clone(), step: course.step(at).id.clone(), cause }
}
