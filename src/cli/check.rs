//! `fewest check`: every problem in a lesson or course.

use std::path::PathBuf;

use serde::Serialize;

use super::context::{Context, print_json, print_lines};
use super::failure::{Done, Failure};
use crate::base::diagnostic::Diagnostic;
use crate::base::text::{Lang, clean_line, t};
use crate::lessons::lesson::{Course, check};
use crate::teacher::reports::columns;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    path: PathBuf,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    problems: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    severity: &'static str,
    code: &'static str,
    file: String,
    line: usize,
    column: usize,
    message: String,
}

pub(super) fn run(args: &Args, context: &mut Context) -> Done {
    let loaded = context.read(Some(&args.path));
    let (problems, lang) = (check(&loaded, &context.solutions), context.lang);
    let errors = problems.iter().filter(|problem| problem.is_error()).count();
    let printed = if args.json {
        print_json(&Report { problems: problems.iter().map(|problem| entry(problem, lang)).collect() })
    } else {
        let listing = if errors == 0 { listing(&loaded.course, context) } else { Vec::new() };
        let total = loaded.course.check_total(&problems);
        let problems = problems.iter().map(|problem| format!("{}\n", problem.render(lang, Diagnostic::WIDE)));
        print_lines(problems.chain(listing).chain([total.say(lang)]))
    };
    // A broken lesson fails even if nobody reads to the end.
    if errors > 0 { Err(Failure::Reported) } else { printed }
}

fn entry(problem: &Diagnostic, lang: Lang) -> Entry {
    let (line, column) = problem.place();
    let severity = if problem.is_error() { "error" } else { "warning" };
    Entry {
        severity,
        code: problem.code(),
        file: clean_line(&problem.source.name),
        line,
        column,
        message: problem.message.say_in_full(lang),
    }
}

/// Each lesson, and under it each puzzle with its optimum and size, and each question's key.
fn listing(course: &Course, context: &Context) -> Vec<String> {
    let mut lines = Vec::new();
    for (index, lesson) in course.lessons.iter().enumerate() {
        lines.push(
            t!("check-lesson", title = &lesson.title, file = &lesson.source.name, steps = lesson.steps.len())
                .say(context.lang),
        );
        let mut rows = Vec::new();
        for at in course.all_steps_of(index) {
            for line in course.listing(at, &context.solutions) {
                let path = course.path(at);
                let name =
                    line.number.map_or((&path).into(), |number| t!("step-variant", step = &path, number = number));
                rows.push(vec![String::new(), name.say(context.lang), line.figures.say(context.lang)]);
            }
        }
        lines.extend(columns(&rows));
        if let Some(tip) = lesson.id_advice() {
            lines.push(format!("  {}", tip.say(context.lang)));
        }
    }
    lines
}
