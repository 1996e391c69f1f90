//! Results as `progress` and `grade` give them in JSON.

use std::io::{self, Write};

use jiff::Timestamp;
use serde::{Serialize, Serializer};

use crate::base::text::{Lang, clean_line};
use crate::lessons::lesson::{At, Course, DealtValues, Points};
use crate::student::progress::{Record, Score};
use crate::teacher::grading::{Cause, DoubtKind, Gradebook, NotCounted, Paper, Reworded, Row, Warning};

#[derive(Serialize)]
pub(crate) struct StepResult {
    lesson: String,
    id: String,
    result: &'static str,
    used: Option<i64>,
    optimal: Option<i64>,
    /// These two only with `deal`: the values that the result is for, and how many deals were solved.
    #[serde(skip_serializing_if = "Option::is_none")]
    dealt: Option<DealtValues>,
    #[serde(skip_serializing_if = "Option::is_none")]
    deals_solved: Option<usize>,
    hints: u32,
    solutions_watched: u32,
    wrong_answers: u32,
    /// Only a question has one, and it is null until answered.
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<Option<Box<str>>>,
    points: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    draft: Option<Box<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    before_model: Option<Box<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    after_model: Option<Box<str>>,
    #[serde(skip_serializing_if = "String::is_empty")]
    comment: String,
}

/// Written without a fraction where it has none.
struct Number(f64);

#[derive(Serialize)]
struct ClassResults<'a> {
    students: Students<'a>,
    rejected: Vec<Rejected<'a>>,
    warnings: Vec<Warned<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    missing: Option<Vec<&'a str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unlisted: Option<Vec<&'a str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    late: Option<Vec<&'a str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    partial_matches: Option<Vec<PartialMatch<'a>>>,
}

#[derive(Serialize)]
struct PartialMatch<'a> {
    name: &'a str,
    typed_names: Vec<&'a str>,
}

/// Laid out one student at a time as they are written, since a class may be thousands.
struct Students<'a>(&'a Gradebook, Lang);

#[derive(Serialize)]
struct StudentResults<'a> {
    name: &'a str,
    files: &'a [String],
    steps: Vec<StepResult>,
    not_counted: Vec<Uncounted<'a>>,
    points: Number,
    out_of: Number,
    percent: Option<Number>,
    mark: Option<&'a str>,
    waiting: usize,
    typed_names: Vec<&'a str>,
    first_work: Option<String>,
    last_work: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    could_be: Vec<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    suggested: Vec<&'a str>,
    held: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    reworded: Vec<MarkedAs<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    finished: Option<bool>,
}

#[derive(Serialize)]
struct MarkedAs<'a> {
    marked_as: &'a str,
    was: Option<&'a str>,
    wording: Option<&'a str>,
    wording_now: Option<&'a str>,
}

#[derive(Serialize)]
struct Warned<'a> {
    code: &'static str,
    students: Vec<&'a str>,
    reason: String,
}

#[derive(Serialize)]
struct Uncounted<'a> {
    lesson: &'a str,
    id: &'a str,
    code: &'static str,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    illegal_move: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wording: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<&'a str>,
    reason: String,
}

#[derive(Serialize)]
struct Rejected<'a> {
    file: &'a str,
    reason: String,
}

/// One for each puzzle and question of the course.
pub(crate) fn step_results(record: &Record) -> Vec<StepResult> {
    let course = &record.assignment.course;
    let result = |at: At| {
        let score = record.shown_score(at);
        step_result(course, at, &score, score.points(course, at))
    };
    course.steps().filter(|&at| course.step(at).is_task()).map(result).collect()
}

/// All that `grade --json` prints.
pub(crate) fn write_class_json(book: &Gradebook, lang: Lang, out: &mut dyn Write) -> io::Result<()> {
    let rejected = book.rejected.iter().map(|(file, reason)| Rejected { file, reason: reason.say(lang) });
    let warned = |warning: &Warning| Warned {
        code: warning.concern.code(),
        students: warning.papers.iter().map(|&paper| book.papers[paper].name.as_str()).collect(),
        reason: super::notices::warning(book, warning).say(lang),
    };
    let names = |is_one: &dyn Fn(&Paper) -> bool| {
        book.papers.iter().filter(|paper| is_one(paper)).map(|paper| paper.name.as_str()).collect()
    };
    let missing = |row| if let Row::Missing { name, .. } = row { Some(name) } else { None };
    let partial =
        book.doubts().iter().filter(|doubt| doubt.kind == DoubtKind::Partial).map(|doubt| &book.papers[doubt.paper]);
    let partial = partial.map(|paper| PartialMatch { name: &paper.name, typed_names: typed_names(paper) });
    let results = ClassResults {
        students: Students(book, lang),
        rejected: rejected.collect(),
        warnings: book.warnings.iter().map(warned).collect(),
        missing: book.class().map(|_| book.rows().into_iter().filter_map(missing).collect()),
        partial_matches: book.class().map(|_| partial.collect()),
        unlisted: book.class().map(|_| names(&|paper| book.is_unlisted(paper))),
        late: book.round.due.map(|_| names(&Paper::is_late)),
    };
    serde_json::to_writer_pretty(&mut *out, &results)?;
    writeln!(out)?;
    out.flush()
}

impl Serialize for Students<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(book, lang) = *self;
        serializer.collect_seq((0..book.papers.len()).map(|index| student_results(book, index, lang)))
    }
}

fn typed_names(paper: &Paper) -> Vec<&str> {
    paper.typed.iter().map(|student| student.name.as_str()).collect()
}

fn student_results<'a>(book: &'a Gradebook, index: usize, lang: Lang) -> StudentResults<'a> {
    let paper = &book.papers[index];
    let steps = book.tasks.iter().zip(&paper.marks).enumerate().map(|(task, (&at, mark))| {
        let result = step_result(&book.course, at, &mark.score, mark.points());
        let Some(open) = book.open_answer((index, task)) else { return result };
        StepResult {
            answer: Some((!open.is_draft).then(|| open.answer.into())),
            before_model: open.earlier.map(Box::from),
            after_model: open.later.map(Box::from),
            comment: open.comment.to_owned(),
            ..result
        }
    });
    let total = book.total(paper);
    let unlisted = book.doubts_on(index).filter(|doubt| doubt.kind == DoubtKind::Unlisted);
    let uncounted = |work @ NotCounted { lesson, step, cause, .. }: &'a NotCounted| Uncounted {
        lesson,
        id: step,
        code: cause.code(),
        illegal_move: if let Cause::IllegalMove { text, .. } = cause { Some(clean_line(text)) } else { None },
        wording: work.wording.as_deref(),
        answer: work.answer.as_deref(),
        reason: work.reason().say(lang),
    };
    let marked_as = |work: &'a Reworded| MarkedAs {
        marked_as: &work.marked_as,
        was: work.was.as_deref(),
        wording: work.asked.as_deref(),
        wording_now: work.asked_now.as_deref(),
    };
    StudentResults {
        reworded: paper.reworded.iter().map(marked_as).collect(),
        name: &paper.name,
        files: &paper.files,
        steps: steps.collect(),
        not_counted: paper.not_counted.iter().map(uncounted).collect(),
        points: total.points.into(),
        out_of: total.out_of.into(),
        percent: total.percent.map(|share| Number(share.to_percent())),
        mark: total.mark,
        waiting: total.waiting,
        typed_names: typed_names(paper),
        first_work: paper.times.and_then(|times| in_utc(times.first)),
        last_work: paper.times.and_then(|times| in_utc(times.last)),
        could_be: book.could_be(paper),
        suggested: unlisted.flat_map(|doubt| &doubt.suggested).map(String::as_str).collect(),
        held: book.is_held(paper),
        finished: paper.has_finished,
    }
}

fn step_result(course: &Course, at: At, score: &Score, points: Option<Points>) -> StepResult {
    let step = course.step(at);
    StepResult {
        lesson: course.lessons[at.lesson].id.clone(),
        id: step.id.clone(),
        result: score.grade.code(),
        used: score.used,
        optimal: score.optimal,
        deals_solved: score.deals_solved,
        dealt: score.deal.as_deref().cloned(),
        hints: score.hints,
        solutions_watched: score.solutions_watched,
        wrong_answers: score.wrong_answers,
        answer: step.question().map(|_| score.answer.clone()),
        points: points.map(Number::from),
        draft: score.draft.clone(),
        before_model: None,
        after_model: score.after_model.clone(),
        comment: String::new(),
    }
}

fn in_utc(moment: i64) -> Option<String> {
    Some(Timestamp::from_second(moment.div_euclid(1000)).ok()?.to_string())
}

impl From<Points> for Number {
    fn from(points: Points) -> Self {
        Self(points.to_f64())
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 { serializer.serialize_u64(self.0 as u64) } else { serializer.serialize_f64(self.0) }
    }
}
