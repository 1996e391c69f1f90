//! `fewest` and `fewest preview`: taking a course, on the full screen or in line mode.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::Arc;

use super::context::{Context, select, signs};
use super::failure::{Done, Failure, tell_problems};
use super::options::{Selection, WhichValue, WhichVariant};
use crate::base::text::clean_line;
use crate::faces::files::Audience;
use crate::faces::files::{self, Watch};
use crate::faces::line;
use crate::faces::terminal::FullScreen;
use crate::lessons::lesson::{At, Course, Who};
use crate::student::play::Setup;
use crate::student::progress::{SavedLesson, Session, Student};
use crate::student::storage::ProgressStore;

#[derive(clap::Args)]
pub(super) struct PreviewArgs {
    path: PathBuf,
    #[arg(long, value_name = "S")]
    step: Option<String>,
    #[command(flatten)]
    which: WhichVariant,
    #[command(flatten)]
    value: WhichValue,
}

pub(super) fn run(args: &Selection, context: &mut Context) -> Done {
    let course = context.load(args.path.as_deref())?;
    let step = first_step(&course, args.step.as_deref())?;
    let mut progress =
        if io::stdin().is_terminal() { ProgressStore::locate() } else { ProgressStore::locate().patient() };
    // Whatever can be refused is refused before the screen opens.
    let (named, known) = (context.named_student()?, progress.students()?);
    let mut screen = open_screen(context)?;
    let student = match (named, &mut screen) {
        (None, Some(screen)) => screen.ask_name(known, &mut progress)?,
        (None, None) => Some(context.student(&mut progress)?),
        (named, _) => named,
    };
    let Some(student) = student else { return Ok(()) };
    let (student, events) = progress.begin(&student);
    let assignment = context.assignment(course, Who::Student(student.name.clone()));
    let session = Session::new(student, assignment, events, step, files::new_sitting(), files::now());
    show(screen, session, setup(context), Audience::Student(progress, None), context)
}

pub(super) fn preview(args: &PreviewArgs, context: &mut Context) -> Done {
    let watch = Watch::new(&args.path, context.solutions.clone());
    let loaded = context.read(Some(&args.path));
    if !args.path.exists() {
        tell_problems(&loaded.problems, context.lang);
        return Err(Failure::Reported);
    }
    let SavedLesson { course, problems } = SavedLesson::new(loaded, &context.solutions);
    let step = course.as_ref().map(|course| first_step(course, args.step.as_deref())).transpose()?.flatten();
    let course = course.unwrap_or_else(|| Arc::new(Course::blank(&clean_line(&args.path.display().to_string()))));
    let steps = step.map_or_else(|| course.steps().collect(), |at| vec![at]);
    let who = context.named_who(args.which.variant, &course, &steps)?.unwrap_or(Who::Variant(1));
    let value = args.value.value;
    context.named_value(value, &course, &steps)?;
    let has_value =
        |at: &At| course.step(*at).family().zip(value).is_some_and(|(family, value)| family.values().contains(&value));
    let step = steps.into_iter().find(has_value).or(step);
    let assignment = context.assignment(course, who);
    let mut session =
        Session::new(Student::new("preview")?, assignment, Vec::new(), step, files::new_sitting(), files::now());
    if let Some(value) = value {
        session.pick_value(value);
    }
    let setup = Setup { problems: Some(problems.into()), ..setup(context) };
    show(open_screen(context)?, session, setup, Audience::Author(watch), context)
}

pub(super) fn setup(context: &Context) -> Setup {
    Setup { lang: context.lang, quiet: context.options.quiet, ..Setup::default() }
}

/// The full screen, unless line mode is wanted or is all that there can be.
pub(super) fn open_screen(context: &Context) -> io::Result<Option<FullScreen>> {
    let wanted =
        !context.options.plain && FullScreen::can_be_drawn() && io::stdin().is_terminal() && io::stdout().is_terminal();
    wanted.then(|| FullScreen::open(context.lang, signs())).transpose()
}

pub(super) fn show(
    screen: Option<FullScreen>,
    session: Session,
    setup: Setup,
    audience: Audience,
    context: &Context,
) -> Done {
    let Some(mut screen) = screen else { return Ok(line::run(session, setup, audience)?) };
    for notice in screen.run(session, setup, audience)? {
        context.tell(&notice);
    }
    Ok(())
}

fn first_step(course: &Course, step: Option<&str>) -> Result<Option<At>, Failure> {
    step.map(|step| select(course, Some(step)).map(|steps| steps[0])).transpose()
}
