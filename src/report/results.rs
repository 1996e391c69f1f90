//! A student's results as `progress` and `grade` give them in JSON.

use serde::Serialize;

use crate::course::Record;
use crate::puzzle::Cost;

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
    answer: Option<Option<String>>,
}

/// One for each puzzle and question of the course.
pub(crate) fn step_results(record: &Record) -> Vec<StepResult> {
    let desk = &record.desk;
    let result = |at| {
        let (step, outcome) = (desk.step(at), record.outcome(at));
        StepResult {
            lesson: desk.course.lessons[at.lesson].id.clone(),
            id: step.id.clone(),
            result: outcome.grade.code(),
            used: outcome.used(),
            optimal: desk.summary(at).and_then(|summary| summary.optimal),
            hints: outcome.hints,
            solutions_watched: outcome.solutions_watched,
            wrong_answers: outcome.wrong_answers,
            answer: step.question().map(|_| outcome.answer.map(str::to_owned)),
        }
    };
    desk.course.steps().filter(|&at| desk.step(at).is_task()).map(result).collect()
}
