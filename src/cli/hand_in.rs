//! `fewest hand-in`: the student's work as one file.

use std::path::PathBuf;

use super::context::Context;
use super::failure::Done;
use crate::store::Progress;
use crate::store::hand_in::HandIn;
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
    let (student, events) = context.student_with_work(&mut Progress::locate())?;
    let hand_in = HandIn::new(&student, &course, &events);
    if hand_in.events.is_empty() {
        context.tell(&t!("hand-in-empty", name = &student.name));
    }
    let written = hand_in.write(&args.out)?;
    context.say(&t!("handed-in", file = written.display().to_string()))
}
