//! What a platform shows the teacher: a score, and a line for each task.

use std::collections::HashSet;

use serde::Serialize;

use crate::base::text::clean_line;
use crate::lessons::lesson::{At, Points};
use crate::student::progress::{Action, Event, Grade, Record};

/// SCORM 1.2's bound on an identifier and on a response.
const LONGEST: usize = 255;

/// One of `cmi.interactions`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Interaction {
    pub id: String,
    pub response: String,
    /// None in a test that isn't finished.
    pub result: Option<String>,
    /// The platform may have another response or result. Of the rest it needs only the ids, to fill the places before.
    pub is_news: bool,
}

fn tasks(record: &Record) -> impl Iterator<Item = At> {
    record.assignment.course.steps().filter(|&at| record.assignment.step(at).is_task())
}

/// From 0 to 100, over the points of the tasks that are marked automatically, if they have any. A platform shows it
/// to the student and may take it for the end of the attempt, so there is none before some result, nor during a test.
pub(super) fn score(record: &Record) -> Option<f64> {
    let has_finished = (0..record.assignment.course.lessons.len()).any(|lesson| record.has_finished(lesson));
    let responses: Vec<At> = tasks(record).filter(|&at| record.has_response(at)).collect();
    if responses.iter().any(|&at| is_under_way(record, at)) || (responses.is_empty() && !has_finished) {
        return None;
    }
    let is_marked = |&at: &At| !record.assignment.question(at).is_some_and(|question| question.is_open());
    let out_of: Points = tasks(record).filter(is_marked).map(|at| record.assignment.course.worth(at)).sum();
    let points: Points = tasks(record).filter_map(|at| record.points(at)).sum();
    Some(points.share_of(out_of)?.to_percent())
}

/// Whether the step is in a test that can still be changed.
fn is_under_way(record: &Record, at: At) -> bool {
    record.assignment.course.is_test(at) && !record.has_finished(at.lesson)
}

/// A platform may then let the student earn no more, so it takes their word, or every star.
pub(super) fn is_completed(record: &Record) -> bool {
    record.is_complete_but_for_tests() && !record.assignment.course.steps().any(|at| is_under_way(record, at))
}

/// Every task, tried or not, so that a column of the teacher's report is one task for the whole class.
pub(super) fn interactions(record: &Record, news: &[&Event]) -> Vec<Interaction> {
    let changed: HashSet<At> = news.iter().filter_map(|event| record.owner_of(&event.subject)).collect();
    let has_just_finished = news.iter().any(|event| event.action == Action::Finish && event.subject.clues.test);
    let is_news = |at: At| changed.contains(&at) || (has_just_finished && record.is_locked(at.lesson));
    (1..).zip(tasks(record)).map(|(number, at)| interaction(record, at, number, is_news(at))).collect()
}

fn interaction(record: &Record, at: At, number: usize, is_news: bool) -> Interaction {
    let is_under_way = is_under_way(record, at);
    let score = if is_under_way { record.shown_score(at) } else { record.score(at) };
    let (assignment, work) = record.best_work(at);
    let best = work
        .puzzle()
        .and_then(|work| work.outcome(&assignment, at).best.filter(|best| !(is_under_way && best.never_ends)));
    let response = match (&score.answer, best) {
        (Some(answer), _) => answer.to_string(),
        (None, Some(best)) => {
            let moves = best.condensed().texts();
            let figure = best.figure().map_or(String::new(), |figure| format!(" ({figure})"));
            format!("{}{figure}: {}", score.grade.code(), moves.join(" "))
        }
        (None, None) if score.grade.is_done() && work.puzzle().is_some_and(|work| work.claims > 0) => {
            format!("{}: impossible", score.grade.code())
        }
        (None, None) => String::new(),
    };
    let credit = record.assignment.course.credit(at.lesson);
    let result = match score.grade {
        Grade::Optimal => "correct".to_owned(),
        Grade::Solved => (credit.solved.to_percent() / 100.0).to_string(),
        Grade::Assisted => (credit.assisted.to_percent() / 100.0).to_string(),
        Grade::Unsolved if score.for_parts > Points::ZERO => {
            (score.for_parts.share_of(record.assignment.course.worth(at)).unwrap_or_default().to_percent() / 100.0)
                .to_string()
        }
        Grade::Unsolved if score.wrong_answers > 0 => "wrong".to_owned(),
        Grade::Submitted | Grade::Unsolved => "neutral".to_owned(),
    };
    let (id, response) = (identifier(&record.assignment.course.path(at), number), cut(&clean_line(&response)));
    Interaction { id, response, result: (!is_under_way).then_some(result), is_news }
}

/// The step's path, where a platform can take it.
fn identifier(path: &str, number: usize) -> String {
    let id = path.replace('/', "_");
    let is_plain = id.chars().all(|character| character.is_ascii_alphanumeric() || "-_".contains(character));
    if is_plain && id.len() <= LONGEST { id } else { format!("task-{number}") }
}

/// Platforms count as JavaScript does, in UTF-16.
fn cut(text: &str) -> String {
    let mut length = 0;
    let fits = |character: &char| {
        length += character.len_utf16();
        length <= LONGEST
    };
    text.chars().take_while(fits).collect()
}
