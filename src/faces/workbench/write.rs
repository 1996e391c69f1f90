//! What the editor shows of a course: its problems in their places, and the solver's numbers beside each puzzle.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::outline::outline;
use super::protocol::{Checked, Findings, Problem, PuzzleNote, Reading, StepEntry};
use crate::base::diagnostic::Diagnostic;
use crate::base::text::{Lang, t};
use crate::faces::export::PageData;
use crate::lessons::lesson::{self, At, Bundle, Course, Variant};
use crate::lessons::search::Solutions;

/// A best line can have thousands of moves.
const MOVES_SHOWN: usize = 40;

pub(super) fn read(bundle: &Bundle, max_positions: u64, lang: Lang) -> Reading {
    let (loaded, files) = bundle.load_with_bundle();
    let course = &loaded.course;
    let page_data = (!loaded.has_errors()).then(|| PageData {
        editions: vec![files],
        lang: course.lang,
        max_positions,
        ..PageData::default()
    });
    let entry = |at: At| StepEntry {
        address: course.path(course.nearest_shown(at)),
        file: course.lessons[at.lesson].source.name.clone(),
    };
    Reading {
        findings: findings(&loaded.problems, course, lang),
        page_data: page_data.map(|page_data| STANDARD.encode(page_data.pack_quickly())),
        outline: outline(course, lang),
        steps: course.all_steps().map(entry).collect(),
    }
}

pub(super) fn check(bundle: &Bundle, solutions: &Solutions, lang: Lang) -> Checked {
    let loaded = bundle.load();
    let (problems, course) = (lesson::check(&loaded, solutions), &loaded.course);
    Checked { findings: findings(&problems, course, lang), notes: notes(course, solutions, lang) }
}

fn findings(problems: &[Diagnostic], course: &Course, lang: Lang) -> Findings {
    let problem = |found: &Diagnostic| Problem {
        file: found.source.name.clone(),
        from: found.place(),
        to: Diagnostic { span: found.span.end..found.span.end, ..found.clone() }.place(),
        is_error: found.is_error(),
        message: found.message.say(lang),
        remedy: found.message.remedy(lang),
    };
    Findings { problems: problems.iter().map(problem).collect(), total: course.check_total(problems).say(lang) }
}

/// The lines of `check`'s listing, each with a best line if it is about a puzzle.
fn notes(course: &Course, solutions: &Solutions, lang: Lang) -> Vec<PuzzleNote> {
    let mut notes = Vec::new();
    for at in course.all_steps() {
        for listed in course.listing(at, solutions) {
            let (variant, line) = course.subject(at, listed.number);
            let figures = match listed.number {
                Some(number) => t!("workbench-variant-figures", number = number, figures = listed.figures),
                None => listed.figures,
            };
            notes.push(PuzzleNote {
                file: course.lessons[at.lesson].source.name.clone(),
                line,
                address: course.path(course.nearest_shown(at)),
                figures: figures.say(lang),
                moves: variant.and_then(|variant| best_line(variant, solutions)).unwrap_or_default(),
            });
        }
    }
    notes
}

fn best_line(variant: &Variant, solutions: &Solutions) -> Option<String> {
    let solution = solutions.solve(variant).ok()?;
    let mut moves: Vec<String> =
        solution.best_line(&*variant.puzzle).take(MOVES_SHOWN + 1).map(|ply| ply.text).collect();
    if let Some(beyond) = moves.get_mut(MOVES_SHOWN) {
        *beyond = "…".to_owned();
    }
    Some(moves.join(" "))
}
