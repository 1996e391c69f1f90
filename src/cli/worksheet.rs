//! `fewest worksheet`: the lessons as a page to print.

use std::path::PathBuf;

use super::context::{Context, select};
use super::failure::Done;
use super::options::{Selection, WhichVariant};
use crate::report::Worksheet;
use crate::store::{Format, check_output, misnamed, write_atomically};
use crate::text::t;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    #[command(flatten)]
    course: Selection,
    #[command(flatten)]
    which: WhichVariant,
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[arg(long)]
    answers: bool,
}

pub(super) fn run(args: &Args, context: &mut Context) -> Done {
    let course = context.load(args.course.path.as_deref())?;
    let steps = select(&course, args.course.step.as_deref())?;
    let sheet = Worksheet {
        who: context.named_who(args.which.variant, &course, &steps)?,
        name: context.named_student()?.map(|student| student.name),
        course: course.clone(),
        solutions: context.solutions.clone(),
        steps,
        answers: args.answers,
        lang: context.lang,
    };
    check_output(&args.out)?;
    for (at, variant) in sheet.puzzles_to_solve() {
        context.solve(&course, at, variant)?;
    }
    write_atomically(&args.out, sheet.page().as_bytes())?;
    context.tell(&t!("worksheet-written", file = args.out.display().to_string()));
    if let Some(notice) = misnamed(&args.out, Format::Html) {
        context.tell(&notice);
    }
    Ok(())
}
