//! Results as `progress` and `grade` give them in JSON.

use serde::{Serialize, Serializer};

use crate::course::{Cause, Gradebook, NotCounted, Paper, Record, Score};
use crate::lesson::{At, Course};
use crate::puzzle::Cost;
use crate::text::{Lang, clean_line};

#[derive(Serialize)]
pub(crate) struct StepResult {
    lesson: String,
    id: String,
    result: &'static str,
    used: Option<Cost>,
    optimal: Option<Cost>,
    hints: u32,
    solutions_watched: u32,
    wrong_answers: u32,
    /// Only a question has one, and it is null until answered.
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<Option<Box<str>>>,
}

#[derive(Serialize)]
struct ClassResults<'a> {
    students: Students<'a>,
    rejected: Vec<Rejected<'a>>,
}

/// Laid out one student at a time as they are written, since a class may be thousands.
struct Students<'a>(&'a Gradebook, Lang);

#[derive(Serialize)]
struct StudentResults<'a> {
    name: &'a str,
    files: &'a [String],
    steps: Vec<StepResult>,
    not_counted: Vec<Uncounted<'a>>,
}

#[derive(Serialize)]
struct Uncounted<'a> {
    lesson: &'a str,
    id: &'a str,
    code: &'static str,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    illegal_move: Option<String>,
    reason: String,
}

#[derive(Serialize)]
struct Rejected<'a> {
    file: &'a str,
    reason: String,
}

/// One for each puzzle and question of the course.
pub(crate) fn step_results(record: &Record) -> Vec<StepResult> {
    let course = &record.desk.course;
    course
        .steps()
        .filter(|&at| course.step(at).is_task())
        .map(|at| step_result(course, at, &record.score(at)))
        .collect()
}

pub(crate) fn class_results(book: &Gradebook, lang: Lang) -> impl Serialize {
    let rejected = book.rejected.iter().map(|(file, reason)| Rejected { file, reason: reason.say(lang) });
    ClassResults { students: Students(book, lang), rejected: rejected.collect() }
}

impl Serialize for Students<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(book, lang) = *self;
        serializer.collect_seq(book.papers.iter().map(|paper| student_results(book, paper, lang)))
    }
}

fn student_results<'a>(book: &Gradebook, paper: &'a Paper, lang: Lang) -> StudentResults<'a> {
    let steps = book.tasks.iter().zip(&paper.marks).map(|(&at, mark)| step_result(&book.course, at, &mark.score));
    let uncounted = |NotCounted { lesson, step, cause, .. }: &'a NotCounted| Uncounted {
        lesson,
        id: step,
        code: cause.code(),
        illegal_move: if let Cause::IllegalMove { text, .. } = cause { Some(clean_line(text)) } else { None },
        reason: cause.reason().say(lang),
    };
    StudentResults {
        name: &paper.student.name,
        files: &paper.files,
        steps: steps.collect(),
        not_counted: paper.not_counted.iter().map(uncounted).collect(),
    }
}

fn step_result(course: &Course, at: At, score: &Score) -> StepResult {
    let step = course.step(at);
    StepResult {
        lesson: course.lessons[at.lesson].id.clone(),
        id: step.id.clone(),
        result: score.grade.code(),
        used: score.used,
        optimal: score.optimal,
        hints: score.hints,
        solutions_watched: score.solutions_watched,
        wrong_answers: score.wrong_answers,
        answer: step.question().map(|_| score.answer.clone()),
    }
}
