//! What a platform shows the teacher: a score, and a line for each task.

use serde::Serialize;

use crate::course::{Grade, Record};
use crate::lesson::{At, Points};

/// SCORM 1.2's bound on an identifier and on a response.
const LONGEST: usize = 255;

/// One of `cmi.interactions`.
#[derive(Debug, Serialize)]
pub(crate) struct Interaction {
    pub id: String,
    pub response: String,
    pub result: String,
}

fn tasks(record: &Record) -> impl Iterator<Item = At> {
    record.desk.course.steps().filter(|&at| record.desk.step(at).is_task())
}

/// From 0 to 100, over the points of the tasks that are marked automatically, if they have any.
pub(super) fn score(record: &Record) -> Option<f64> {
    let is_marked = |&at: &At| !record.desk.question(at).is_some_and(|question| question.is_open());
    let out_of: Points = tasks(record).filter(is_marked).map(|at| record.desk.course.worth(at)).sum();
    let points: Points = tasks(record).filter_map(|at| record.points(at)).sum();
    Some(points.share_of(out_of)?.to_percent())
}

/// A question that has run out of tries is over too, though it earns nothing. So is any answer in a test.
pub(super) fn is_completed(record: &Record) -> bool {
    !tasks(record).any(|at| record.is_left(at))
}

/// Every task, tried or not, so that a column of the teacher's report is one task for the whole class.
pub(super) fn interactions(record: &Record) -> Vec<Interaction> {
    (1..).zip(tasks(record)).map(|(number, at)| interaction(record, at, number)).collect()
}

fn interaction(record: &Record, at: At, number: usize) -> Interaction {
    let score = record.score(at);
    let best = record.work(at).puzzle().and_then(|work| work.outcome(&record.desk, at).best);
    let response = match (&score.answer, best) {
        (Some(answer), _) => answer.to_string(),
        (None, Some(best)) => {
            let moves: Vec<&str> = best.line().iter().map(|ply| ply.text.as_str()).collect();
            format!("{} ({}): {}", score.grade.code(), best.used(), moves.join(" "))
        }
        (None, None) if score.grade.is_done() => format!("{}: impossible", score.grade.code()),
        (None, None) => String::new(),
    };
    let credit = record.desk.course.credit(at.lesson);
    let result = match score.grade {
        Grade::Optimal => "correct".to_owned(),
        Grade::Solved => (credit.solved.to_percent() / 100.0).to_string(),
        Grade::Assisted => (credit.assisted.to_percent() / 100.0).to_string(),
        Grade::Unsolved if score.wrong_answers > 0 => "wrong".to_owned(),
        Grade::Submitted | Grade::Unsolved => "neutral".to_owned(),
    };
    Interaction { id: identifier(&record.desk.course.path(at), number), response: cut(&response), result }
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
