//! `fewest import`: merges a hand-in into this machine's progress.

use std::path::PathBuf;

use super::context::Context;
use super::failure::Done;
use crate::base::text::t;
use crate::faces::files::{self};
use crate::student::progress::hand_in::HandIn;
use crate::student::progress::{Action, Event};
use crate::student::storage::ProgressStore;
use crate::teacher::grading::Cause;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    file: PathBuf,
    path: Option<PathBuf>,
}

pub(super) fn run(args: &Args, context: &mut Context) -> Done {
    let course = context.load(args.path.as_deref())?;
    let read = files::hand_in::read(&args.file).and_then(|hand_in| hand_in.for_course(&course));
    let hand_in = read.map_err(|reason| t!("about-file", file = args.file.display().to_string(), message = reason))?;
    let mut progress = ProgressStore::locate();
    let added = progress.import(&hand_in.student, &hand_in.events);
    for notice in progress.take_notices() {
        context.tell(&notice);
    }
    let is_cut = |event: &Event| matches!(&event.action, Action::Answer { answer } if HandIn::was_cut(answer));
    if hand_in.events.iter().any(is_cut) {
        context.tell(&Cause::AnswerCut.reason());
    }
    context.say(&t!("imported", name = &hand_in.student.name, added = added?))
}
