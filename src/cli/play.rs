//! `fewest` and `fewest preview`: taking a course, on the full screen or in line mode.

use std::path::PathBuf;
use std::sync::Arc;

use super::args::{Selection, WhichVariant};
use super::context::{Context, select};
use super::failure::{Done, Failure, tell_problems};
use crate::course::{Draft, Session, Student};
use crate::lesson::{At, Course, Who};
use crate::line;
use crate::store::{self, Audience, Progress, Watch};

#[derive(clap::Args)]
pub(super) struct PreviewArgs {
    path: PathBuf,
    #[arg(long, value_name = "S")]
    step: Option<String>,
    #[command(flatten)]
    which: WhichVariant,
}

pub(super) fn run(args: &Selection, context: &mut Context) -> Done {
    let course = context.load(args.path.as_deref())?;
    let step = first_step(&course, args.step.as_deref())?;
    let mut progress = Progress::locate();
    let student = context.student(&mut progress)?;
    let (student, events) = progress.begin(&student);
    let desk = context.desk(course, Who::Student(student.name.clone()));
    let session = Session::new(student, desk, events, step, store::new_sitting(), store::now);
    Ok(line::run(session, Audience::Student(progress), context.lang)?)
}

pub(super) fn preview(args: &PreviewArgs, context: &mut Context) -> Done {
    let watch = Watch::new(&args.path, context.solutions.clone());
    let loaded = context.read(Some(&args.path));
    if !args.path.exists() {
        tell_problems(&loaded.problems, context.lang);
        return Err(Failure::Reported);
    }
    let Draft { course, problems } = Draft::new(loaded, &context.solutions);
    let step = course.as_ref().map(|course| first_step(course, args.step.as_deref())).transpose()?.flatten();
    let course = course.unwrap_or_else(|| Arc::new(Course::blank(&args.path.display().to_string())));
    let who = context.named_who(args.which.variant, &course, step.as_slice())?.unwrap_or(Who::Variant(1));
    let session = Session::new(
        Student::new("preview")?,
        context.desk(course, who),
        Vec::new(),
        step,
        store::new_sitting(),
        store::now,
    );
    Ok(line::run(session, Audience::Author(watch, problems), context.lang)?)
}

fn first_step(course: &Course, step: Option<&str>) -> Result<Option<At>, Failure> {
    Ok(select(course, step)?.first().copied().filter(|_| step.is_some()))
}
