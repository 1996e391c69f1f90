//! `fewest worksheet`: the lessons as a page to print.

use std::path::PathBuf;

use super::context::{Context, select};
use super::failure::{Done, Failure};
use super::options::{Selection, WhichValue, WhichVariant};
use crate::lessons::lesson::Who;
use crate::student::progress::Student;
use crate::teacher::worksheets::{SheetFor, Worksheet};

use crate::base::paths::true_name;
use crate::base::text::t;
use crate::faces::files::{Format, check_output, misnamed, read_class, write_atomically};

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
    #[arg(long, value_name = "COLUMN[,COLUMN]", value_delimiter = ',', requires = "class")]
    names: Vec<String>,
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
    let mut copies = students(args)?;
    if args.which.variant.is_some() {
        let who = context.named_who(args.which.variant, &course, &steps)?;
        copies.resize_with(copies.len().max(1), || SheetFor { name: None, who: None });
        copies.iter_mut().for_each(|copy| copy.who.clone_from(&who));
    }
    let sheet = Worksheet {
        copies,
        value: args.value.value,
        course: course.clone(),
        solutions: context.solutions.clone(),
        steps,
        answers: args.answers,
        lang: context.lang,
    };
    check_output(&args.out)?;
    for (at, variant) in sheet.puzzles_to_solve() {
        context.solve_to_keep(&course, at, variant)?;
    }
    write_atomically(&args.out, sheet.page()?.as_bytes())?;
    context.tell(&t!("worksheet-written", file = args.out.display().to_string()));
    if let Some(notice) = misnamed(&args.out, Format::Html) {
        context.tell(&notice);
    }
    Ok(())
}

/// The class list's students, round whom the variants are dealt as on a page, and then those of `--student`.
fn students(args: &Args) -> Result<Vec<SheetFor>, Failure> {
    let mut copies = Vec::new();
    if let Some(path) = &args.class {
        if true_name(path) == true_name(&args.out) {
            return Err(Failure::Usage(t!("worksheet-over-class")));
        }
        for (place, label) in read_class(path, &args.names)?.labels().enumerate() {
            copies.push(SheetFor { name: Some(label.to_owned()), who: Some(Who::in_class(label, place)) });
        }
    }
    for name in &args.student {
        let name = Student::new(name).map_err(Failure::Usage)?.name;
        copies.push(SheetFor { name: Some(name.clone()), who: Some(Who::Student(name)) });
    }
    Ok(copies)
}
