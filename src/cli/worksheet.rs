//! `fewest worksheet`: the lessons as a page to print.

use std::path::PathBuf;

use super::context::{Context, select};
use super::failure::{Done, Failure};
use super::options::{Selection, WhichValue, WhichVariant};
use crate::course::Student;
use crate::report::{Copies, Worksheet};
use crate::store::{Format, check_output, misnamed, read_class, true_name, write_atomically};
use crate::text::t;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    #[command(flatten)]
    course: Selection,
    #[command(flatten)]
    which: WhichVariant,
    #[command(flatten)]
    value: WhichValue,
    // In place of the option that every command has, since here it may be repeated.
    #[arg(long, value_name = "NAME")]
    student: Vec<String>,
    #[arg(long, value_name = "FILE")]
    class: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[arg(long)]
    answers: bool,
}

pub(super) fn run(args: &Args, context: &mut Context) -> Done {
    let course = context.load(args.course.path.as_deref())?;
    let steps = select(&course, args.course.step.as_deref())?;
    context.named_value(args.value.value, &course, &steps)?;
    context.refuse_deciding_defaults(&course, steps.iter().copied())?;
    let copies = Copies { students: students(args)?, value: args.value.value };
    let sheet = Worksheet {
        who: if args.which.variant.is_some() { context.named_who(args.which.variant, &course, &steps)? } else { None },
        name: None,
        course: course.clone(),
        solutions: context.solutions.clone(),
        steps,
        answers: args.answers,
        lang: context.lang,
    };
    check_output(&args.out)?;
    for (at, variant) in sheet.puzzles_for(&copies) {
        context.solve_to_keep(&course, at, variant)?;
    }
    write_atomically(&args.out, sheet.page_for(&copies)?.as_bytes())?;
    context.tell(&t!("worksheet-written", file = args.out.display().to_string()));
    if let Some(notice) = misnamed(&args.out, Format::Html) {
        context.tell(&notice);
    }
    Ok(())
}

/// The class list's names, and then those of `--student`.
fn students(args: &Args) -> Result<Vec<String>, Failure> {
    let mut names = Vec::new();
    if let Some(path) = &args.class {
        if true_name(path) == true_name(&args.out) {
            return Err(Failure::Usage(t!("worksheet-over-class")));
        }
        for name in read_class(path)?.names() {
            names.push(Student::new(name)?.name);
        }
    }
    for name in &args.student {
        names.push(Student::new(name).map_err(Failure::Usage)?.name);
    }
    Ok(names)
}
