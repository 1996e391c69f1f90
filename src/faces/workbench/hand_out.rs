//! The student's page, the SCORM package and the worksheets.

use std::sync::Arc;

use super::keep::stem;
use super::protocol::{ExportOrder, Made, SheetOrder};
use crate::base::diagnostic::Diagnostic;
use crate::faces::export::{Export, Runtime, Wrapping};
use crate::lessons::lesson::{At, Bundle, Course, Lesson, Who, unsolved};
use crate::lessons::search::Solutions;
use crate::student::progress::Student;
use crate::teacher::grading::ClassList;
use crate::teacher::worksheets::{SheetFor, Worksheet};

use crate::base::text::{Lang, Text, fold, t};

pub(super) fn export(
    bundle: &Bundle,
    solutions: &Solutions,
    class: Option<&ClassList>,
    order: &ExportOrder,
    engine: &[u8],
    lang: Lang,
) -> Result<(Made, Vec<u8>), Text> {
    let (problems, export) = Export::checked(bundle.load_with_bundle(), Lang::parse(&order.lang), solutions);
    let export = export.ok_or_else(|| refusal(&problems, lang))?;
    let export = export.for_class(class.map(ClassList::short_names).unwrap_or_default());
    let (wrapping, ending) =
        if order.is_package { (Wrapping::Package, "-scorm.zip") } else { (Wrapping::Page, ".html") };
    let names = class.map(ClassList::short_names_notice);
    let made = Made {
        name: format!("{}{ending}", stem(bundle)),
        notices: export.notice.iter().chain(&names).map(|notice| notice.say_in_full(lang)).collect(),
    };
    let runtime = Runtime { engine, script: &order.script, style: &order.style, words: order.words.clone() };
    Ok((made, export.bytes(wrapping, &runtime, lang)?))
}

pub(super) fn worksheet(
    bundle: &Bundle,
    solutions: &Arc<Solutions>,
    class: Option<&ClassList>,
    order: &SheetOrder,
    lang: Lang,
) -> Result<(Made, Vec<u8>), Text> {
    let is_chosen = |lesson: &Lesson| order.lesson.is_empty() || lesson.id == order.lesson;
    let (course, steps) = sound_course(bundle, is_chosen, solutions, lang)?;
    let sheet = Worksheet {
        steps,
        copies: copies(class, order.student.trim())?,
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

/// One for each student of the class, or only that of `student`, who has the same variants as in the class's page.
fn copies(class: Option<&ClassList>, student: &str) -> Result<Vec<SheetFor>, Text> {
    let copy = |name: &str, who| SheetFor { name: Some(name.to_owned()), who: Some(who) };
    let listed = class.into_iter().flat_map(ClassList::labels).enumerate();
    let listed = listed.filter(|(_, label)| student.is_empty() || fold(label) == fold(student));
    let mut copies: Vec<SheetFor> = listed.map(|(place, label)| copy(label, Who::in_class(label, place))).collect();
    if copies.is_empty() && !student.is_empty() {
        let name = Student::new(student)?.name;
        copies.push(copy(&name, Who::Student(name.clone())));
    }
    Ok(copies)
}

/// A course that reads with no errors, and the steps of the chosen lessons, none of whose answers a default decides.
pub(super) fn sound_course(
    bundle: &Bundle,
    is_chosen: impl Fn(&Lesson) -> bool,
    solutions: &Solutions,
    lang: Lang,
) -> Result<(Arc<Course>, Vec<At>), Text> {
    let loaded = bundle.load();
    if loaded.has_errors() {
        return Err(refusal(&loaded.problems, lang));
    }
    let course = Arc::new(loaded.course);
    let steps: Vec<At> = course.steps().filter(|at| is_chosen(&course.lessons[at.lesson])).collect();
    let problems = course.deciding_defaults(steps.iter().copied(), solutions);
    if problems.is_empty() { Ok((course, steps)) } else { Err(refusal(&problems, lang)) }
}

/// Names the first error. The editor has them all.
fn refusal(problems: &[Diagnostic], lang: Lang) -> Text {
    let first = problems.iter().find(|problem| problem.is_error()).unwrap_or(&problems[0]);
    t!("workbench-has-errors", file = &first.source.name, line = first.place().0, problem = first.message.say(lang))
}
