//! Work in a hand-in that earns nothing, and why.

use std::collections::HashMap;

use crate::base::limits;
use crate::base::text::{Text, t};
use crate::lessons::lesson::{At, Course, Who};
use crate::student::progress::hand_in::HandIn;
use crate::student::progress::{Action, Event, Record, SetAside};

/// An edited file can name any number of steps that the course doesn't have.
const MOST_UNKNOWN_STEPS: usize = 50;
const LONGEST_MOVE: usize = 80;

#[derive(PartialEq)]
pub(crate) struct NotCounted {
    /// Its step, if the course still has one of that id.
    pub at: Option<At>,
    pub lesson: String,
    /// Empty for work on a whole lesson.
    pub step: String,
    pub cause: Cause,
    /// The question as it was asked, and the last answer to it.
    pub wording: Option<String>,
    pub answer: Option<String>,
}

#[derive(PartialEq)]
pub(crate) enum Cause {
    IllegalMove {
        text: String,
        rule: Text,
    },
    /// Beside the variant that is marked.
    OtherVariant,
    ChangedRules,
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
            Self::ChangedRules | Self::Unclear => "changed-rules",
            Self::OtherLesson(_) => "other-lesson",
            Self::Unjudged => "not-judged",
            Self::AnswerCut => "answer-cut",
        }
    }

    pub fn reason(&self) -> Text {
        match self {
            Self::IllegalMove { text, rule } => t!("not-counted-illegal", text = text).then(rule.clone()),
            Self::OtherVariant => t!("not-counted-variant"),
            Self::ChangedRules => t!("not-counted-changed"),
            Self::OtherLesson(title) => t!("not-counted-lesson", title = title),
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

    pub fn not_counted(&self, record: &Record, events: &[Event]) -> Vec<NotCounted> {
        let course = &record.assignment.course;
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
        let (mut unknown, mut answers) = (0, HashMap::new());
        for event in events.iter().filter(|event| !record.set_aside.is_empty() && event.is_work()) {
            if let Action::Answer { answer } | Action::Draft { draft: answer } = &event.action {
                answers.insert(&*event.subject, answer);
            }
        }
        for aside in record.work_set_aside() {
            let (wording, answer) = (aside.subject.clues.wording.clone(), answers.get(aside.subject).copied().cloned());
            let work = NotCounted { wording, answer, ..self.explain(record, aside) };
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
        let (course, SetAside { subject, lesson, named, is_unclear }) = (&record.assignment.course, work);
        let cause = if is_unclear { Cause::Unclear } else { Cause::ChangedRules };
        // Any two questions may share a key, so where there is a wording the key shows nothing.
        let theirs = self.0[lesson].get(&subject.rules).filter(|&&at| {
            let is_asked = |number| {
                course.lessons[lesson].digests(&Who::Variant(number))[at.step].wording == subject.clues.wording
            };
            record.subject(at).rules != subject.rules
                && (subject.clues.wording.is_none() || (1..=course.step(at).variant_count()).any(is_asked))
        });
        match (theirs, named) {
            (Some(&at), _) => at_step(course, named.unwrap_or(at), Cause::OtherVariant),
            (None, Some(at)) => at_step(course, at, cause),
            (None, None) => NotCounted { step: subject.step.clone(), ..in_lesson(course, lesson, cause) },
        }
    }
}

fn at_step(course: &Course, at: At, cause: Cause) -> NotCounted {
    NotCounted { at: Some(at), step: course.step(at).id.clone(), ..in_lesson(course, at.lesson, cause) }
}

pub(super) fn in_lesson(course: &Course, lesson: usize, cause: Cause) -> NotCounted {
    let (step, wording, answer) = Default::default();
    NotCounted { at: None, lesson: course.lessons[lesson].id.clone(), step, cause, wording, answer }
}
