//! The student's page, the SCORM package and the worksheets.

use std::sync::Arc;

use super::keep::stem;
use super::protocol::{ExportOrder, Made, SheetOrder};
use crate::course::Student;
use crate::diagnostic::Diagnostic;
use crate::export::{Export, Runtime, Wrapping};
use crate::lesson::{Bundle, Course, Solutions, Who, unsolved};
use crate::report::{SheetFor, Worksheet};
use crate::text::{Lang, Text, t};

pub(super) fn export(
    bundle: &Bundle,
    solutions: &Solutions,
    order: &ExportOrder,
    engine: &[u8],
    lang: Lang,
) -> Result<(Made, Vec<u8>), Text> {
    let (problems, export) = Export::checked(bundle.load_with_bundle(), Lang::parse(&order.lang), solutions);
    let export = export.ok_or_else(|| refusal(&problems, lang))?;
    let (wrapping, ending) =
        if order.is_package { (Wrapping::Package, "-scorm.zip") } else { (Wrapping::Page, ".html") };
    let made = Made {
        name: format!("{}{ending}", stem(bundle)),
        notices: export.notice.iter().map(|notice| notice.say_in_full(lang)).collect(),
    };
    Ok((made, export.bytes(wrapping, &Runtime { engine, script: &order.script, style: &order.style }, lang)))
}

pub(super) fn worksheet(
    bundle: &Bundle,
    solutions: &Arc<Solutions>,
    order: &SheetOrder,
    lang: Lang,
) -> Result<(Made, Vec<u8>), Text> {
    let course = sound_course(bundle, lang)?;
    let name = if order.student.trim().is_empty() { None } else { Some(Student::new(&order.student)?.name) };
    let sheet = Worksheet {
        steps: course
            .steps()
            .filter(|at| order.lesson.is_empty() || course.lessons[at.lesson].id == order.lesson)
            .collect(),
        copies: vec![SheetFor { who: name.clone().map(Who::Student), name }],
        value: None,
        course: course.clone(),
        solutions: solutions.clone(),
        answers: order.answers,
        lang: Lang::parse(&order.lang).or(course.lang).unwrap_or(lang),
    };
    for (at, variant) in sheet.puzzles_to_solve() {
        if let Err(stop) = solutions.solve(variant) {
            return Err(refusal(&[unsolved(&course.lessons[at.lesson], variant, stop, solutions.max_positions)], lang));
        }
    }
    let ending = if order.answers { "worksheet-key" } else { "worksheet" };
    Ok((Made { name: format!("{}-{ending}.html", stem(bundle)), notices: Vec::new() }, sheet.page()?.into_bytes()))
}

/// A course that reads with no errors.
pub(super) fn sound_course(bundle: &Bundle, lang: Lang) -> Result<Arc<Course>, Text> {
    let loaded = bundle.load();
    if loaded.has_errors() { Err(refusal(&loaded.problems, lang)) } else { Ok(Arc::new(loaded.course)) }
}

/// Names the first error. The editor has them all.
fn refusal(problems: &[Diagnostic], lang: Lang) -> Text {
    let first = problems.iter().find(|problem| problem.is_error()).unwrap_or(&problems[0]);
    t!("workbench-has-errors", file = &first.source.name, line = first.place().0, problem = first.message.say(lang))
}
