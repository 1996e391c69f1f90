//! `fewest grade`: a folder of hand-ins, replayed against the teacher's own copy of the course.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::sync_channel;

use super::context::{Context, print_json, print_lines};
use super::failure::{Done, Failure};
use super::meter::Meter;
use crate::course::{Cause, Gradebook};
use crate::lesson::Course;
use crate::report::{class_results, class_table, write_class_page, write_spreadsheet};
use crate::store::hand_in::Inbox;
use crate::store::{Format, check_output, misnamed, stream_atomically, true_name};
use crate::text::t;

/// About how many times longer it takes to grade a file than to see whose it is.
const GRADING_EFFORT: usize = 6;
/// Students whose events may wait in memory for their turn.
const READ_AHEAD: usize = 4;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    path: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    from: PathBuf,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

pub(super) fn run(args: &Args, context: &mut Context) -> Done {
    let course = context.load(args.path.as_deref())?;
    let mut reports: Vec<&Path> = [&args.csv, &args.html].into_iter().flatten().map(PathBuf::as_path).collect();
    if let [csv, html] = reports[..]
        && true_name(csv) == true_name(html)
    {
        return Err(Failure::Usage(t!("grade-same-report")));
    }
    for report in &reports {
        check_output(report)?;
    }
    // Where the system has it, this leads to the file that the output is redirected to.
    reports.push(Path::new("/dev/stdout"));
    let book = grade(course, Inbox::list(&args.from, &reports)?, context);
    let lang = context.lang;
    // The files come first, since a closed pipe ends the run.
    let mut written = Vec::new();
    if let Some(path) = &args.csv {
        written.push((path, Format::Csv, stream_atomically(path, |out| write_spreadsheet(&book, lang, out))));
    }
    if let Some(path) = &args.html {
        written.push((path, Format::Html, stream_atomically(path, |out| write_class_page(&book, lang, out))));
    }
    let printed =
        if args.json { print_json(&class_results(&book, lang)) } else { print_lines(class_table(&book, lang)) };
    for (path, format, result) in written {
        result?;
        context.tell(&t!("report-written", file = path.display().to_string()));
        if let Some(notice) = misnamed(path, format) {
            context.tell(&notice);
        }
    }
    printed?;
    let nothing = t!("grade-nothing", folder = args.from.display().to_string());
    match (book.papers.is_empty(), book.rejected.is_empty()) {
        (true, false) => return Err(nothing.into()),
        (true, true) => context.tell(&nothing),
        (false, _) => {}
    }
    if book.papers.iter().flat_map(|paper| &paper.not_counted).any(|work| work.cause == Cause::Unjudged) {
        return Err(t!("grade-unjudged").into());
    }
    Ok(())
}

fn grade(course: Arc<Course>, mut folder: Inbox, context: &Context) -> Gradebook {
    let (mut solved, mut tried) = (HashMap::new(), HashSet::new());
    for at in course.steps() {
        for variant in course.step(at).variants() {
            // One that can't be solved is told, and only the work on it goes unjudged.
            if tried.insert((&variant.fingerprint, variant.game.counts_ways()))
                && let Ok(solution) = context.solve(&course, at, variant)
            {
                solved.insert(variant.fingerprint.clone(), solution);
            }
        }
    }
    let mut book = Gradebook::new(course, context.solutions.clone(), solved);
    let mut meter = Meter::new(t!("grade-meter").say(context.lang), folder.files.len() * (1 + GRADING_EFFORT));
    let (students, course) = (folder.by_student(|| meter.advance(1)), book.course.clone());
    // Reading files takes about as long as replaying them, so one thread does each.
    let (sender, read) = sync_channel(READ_AHEAD);
    std::thread::scope(|scope| {
        let folder = &mut folder;
        scope.spawn(move || {
            students.iter().all(|paths| sender.send((paths.len(), folder.merge(paths, &course))).is_ok())
        });
        for (count, merged) in read {
            if let Some((student, files, events)) = merged {
                book.add(student, files, &events);
            }
            meter.advance(count * GRADING_EFFORT);
        }
    });
    book.close(folder.into_rejected());
    book
}
