//! The student's page, the SCORM package and the worksheets.

use std::sync::Arc;

use super::chosen::{Chosen, refusal, sound};
use super::protocol::{ExportOrder, Made, SheetOrder};
use crate::faces::export::{Export, Runtime, Wrapping};
use crate::lessons::lesson::{Course, Who, unsolved};
use crate::lessons::search::Solutions;
use crate::student::progress::Student;
use crate::teacher::grading::ClassList;
use crate::teacher::worksheets::{SheetFor, Worksheet};

use crate::base::text::{Lang, Text, fold, t};

pub(super) fn export(
    chosen: &Chosen<'_>,
    solutions: &Solutions,
    class: Option<&ClassList>,
    order: &ExportOrder,
    engine: &[u8],
    lang: Lang,
) -> Result<(Made, Vec<u8>), Text> {
    let (loaded, bundle) = chosen.open.load_with_bundle();
    let (loaded, wanted) = (loaded.keep_to(chosen.lessons), Lang::parse(&order.lang));
    let (course, stem) = (&loaded.course, chosen.stem(&loaded.course));
    let (export, untranslated) = match chosen.built_in_language(course).filter(|_| !loaded.has_errors()) {
        Some(own) => {
            let (opens_in, editions) = (wanted.unwrap_or(own), chosen.editions.to_vec());
            let course = chosen.built_in(course, opens_in).course;
            (Export::built_in(&course, editions, Some(opens_in), solutions.max_positions), None)
        }
        None => {
            let (own, untranslated) = (language_from_gallery(chosen, course), untranslated(chosen, course, wanted));
            let (problems, export) = Export::checked((loaded, bundle), wanted.or(own), solutions);
            (export.ok_or_else(|| refusal(&problems, lang))?, untranslated)
        }
    };
    let export = export.for_class(class.map(ClassList::short_names).unwrap_or_default());
    let (wrapping, ending) =
        if order.is_package { (Wrapping::Package, "-scorm.zip") } else { (Wrapping::Page, ".html") };
    let names = class.map(ClassList::short_names_notice);
    let made = Made {
        name: format!("{stem}{ending}"),
        notices: export
            .notices(wrapping)
            .iter()
            .chain(&untranslated)
            .chain(&names)
            .map(|notice| notice.say_in_full(lang))
            .collect(),
    };
    let runtime = Runtime { engine, script: &order.script, style: &order.style, words: order.words.clone() };
    Ok((made, export.bytes(wrapping, &runtime, lang)?))
}

pub(super) fn worksheet(
    chosen: &Chosen<'_>,
    solutions: &Arc<Solutions>,
    class: Option<&ClassList>,
    order: &SheetOrder,
    lang: Lang,
) -> Result<(Made, Vec<u8>), Text> {
    let (mut loaded, wanted) = (chosen.load(), Lang::parse(&order.lang));
    let (stem, mut notice) = (chosen.stem(&loaded.course), untranslated(chosen, &loaded.course, wanted));
    if let Some(own) = chosen.built_in_language(&loaded.course).filter(|_| !loaded.has_errors()) {
        (loaded, notice) = (chosen.built_in(&loaded.course, wanted.unwrap_or(own)), None);
    }
    let course = sound(loaded, solutions, lang)?;
    let sheet = Worksheet {
        steps: course.steps().collect(),
        copies: copies(class, order.student.trim())?,
        value: None,
        course: course.clone(),
        solutions: solutions.clone(),
        answers: order.answers,
        lang: wanted.or(course.lang).or(language_from_gallery(chosen, &course)).unwrap_or(lang),
    };
    for (at, variant) in sheet.puzzles_to_solve() {
        if let Err(stop) = solutions.solve(variant) {
            return Err(refusal(&[unsolved(&course.lessons[at.lesson], variant, stop, solutions.max_positions)], lang));
        }
    }
    let ending = if order.answers { "worksheet-key" } else { "worksheet" };
    let notices = notice.iter().map(|notice| notice.say_in_full(lang)).collect();
    Ok((Made { name: format!("{stem}-{ending}.html"), notices }, sheet.page()?.into_bytes()))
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

/// A lesson on its own has no `lang`, and one from the gallery must not lose its course's.
fn language_from_gallery(chosen: &Chosen<'_>, course: &Course) -> Option<Lang> {
    (!course.lessons.is_empty() && chosen.is_from_gallery(course)).then(|| course.language_of(0))
}

/// For a built-in lesson that has been changed, and so has only the one text.
fn untranslated(chosen: &Chosen<'_>, course: &Course, wanted: Option<Lang>) -> Option<Text> {
    (wanted? != language_from_gallery(chosen, course)?).then(|| t!("workbench-untranslated"))
}
