//! `fewest hand-in`: the student's work as one file.

use std::path::PathBuf;

use super::context::Context;
use super::failure::Done;
use crate::course::Record;
use crate::course::hand_in::HandIn;
use crate::lesson::Who;
use crate::store::{self, Progress};
use crate::text::t;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    path: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

pub(super) fn run(args: &Args, context: &mut Context) -> Done {
    let course = context.load(args.path.as_deref())?;
    let (student, events) = context.student_with_work(&mut Progress::locate().patient())?;
    let hand_in = HandIn::new(&student, &course, &events);
    if hand_in.events.is_empty() {
        context.tell(&t!("hand-in-empty", name = &student.name));
    }
    let record = Record::replay(context.desk(course.clone(), Who::Student(student.name.clone())), &events);
    if let Some(unfinished) = record.unfinished() {
        context.tell(&unfinished);
    }
    context.say(&store::hand_in::write(hand_in, &course, &args.out)?)
}
