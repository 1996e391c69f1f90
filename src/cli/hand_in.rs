//! `fewest hand-in`: the student's work as one file.

use std::path::PathBuf;

use super::context::Context;
use super::failure::Done;
use crate::base::text::t;
use crate::faces::files::{self};
use crate::lessons::lesson::Who;
use crate::student::progress::Record;
use crate::student::progress::hand_in::HandIn;
use crate::student::storage::ProgressStore;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    path: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

pub(super) fn run(args: &Args, context: &mut Context) -> Done {
    let course = context.load(args.path.as_deref())?;
    let (student, events) = context.student_with_work(&mut ProgressStore::locate().patient())?;
    let hand_in = HandIn::new(&student, &course, &events);
    if hand_in.events.is_empty() {
        context.tell(&t!("hand-in-empty", name = &student.name));
    }
    let record = Record::replay(context.assignment(course.clone(), Who::Student(student.name.clone())), &events);
    if let Some(unfinished) = record.unfinished() {
        context.tell(&unfinished);
    }
    context.say(&files::hand_in::write(hand_in, &course, &args.out)?)
}
