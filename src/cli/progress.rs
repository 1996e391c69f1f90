//! `fewest progress`: a student's results, or forgetting them.

use std::path::PathBuf;

use serde::Serialize;

use super::context::{Context, print_json, print_lines};
use super::failure::{Done, Failure};
use crate::base::text::{Lang, Text, fold, t};
use crate::faces::line;
use crate::lessons::lesson::{At, Course, Who};
use crate::lessons::search::Searchable;
use crate::student::progress::{Event, EventId, Record, Student, events_of};
use crate::student::storage::ProgressStore;
use crate::teacher::reports::{StepResult, columns, step_results};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    path: Option<PathBuf>,
    #[arg(long)]
    json: bool,
    #[arg(long, conflicts_with = "json")]
    reset: bool,
    #[arg(long, requires = "reset")]
    yes: bool,
}

#[derive(Serialize)]
struct Report {
    student: String,
    steps: Vec<StepResult>,
}

pub(super) fn run(args: &Args, context: &mut Context) -> Done {
    let course = context.load(args.path.as_deref())?;
    let mut progress = ProgressStore::locate().patient();
    let (student, events) = context.student_with_work(&mut progress)?;
    if args.reset {
        return reset(&course, &student, &events, args.yes, &mut progress, context);
    }
    let mut record = Record::replay(context.assignment(course.clone(), Who::Student(student.name.clone())), &events);
    for at in course.steps().filter(|&at| args.json && course.step(at).is_dealt()) {
        record.choose(at, record.assignment.round(at));
    }
    let mut all_solved = true;
    for at in course.steps().filter(|&at| course.step(at).is_task()) {
        let mut needed = record.searches_to_judge_by(at);
        if args.json && needed.is_empty() {
            needed.extend(record.assignment.variant(at).map(|variant| variant as &dyn Searchable));
        }
        for variant in needed {
            all_solved &= context.solve_to_keep(&course, at, variant).is_ok();
        }
    }
    if !args.json {
        return print_lines(table(&student, &record, context.lang));
    }
    print_json(&Report { student: student.name, steps: step_results(&record) })?;
    // Null stands for "impossible", so a puzzle that can't be solved must not pass for one unnoticed.
    if all_solved { Ok(()) } else { Err(Failure::Reported) }
}

fn table(student: &Student, record: &Record, lang: Lang) -> Vec<String> {
    let course = &record.assignment.course;
    let mut rows = vec![vec![t!("progress-title", name = &student.name, course = &course.title)]];
    for (index, lesson) in course.lessons.iter().enumerate() {
        let tally = Text::join([record.tally(index)].into_iter().chain(record.shown_total(index)), "; ");
        rows.push(vec![t!("progress-lesson", title = &lesson.title, tally = tally)]);
        let begun = course.steps_of(index).any(|at| record.shown(at).is_done());
        let tasks =
            course.steps_of(index).filter(|&at| course.step(at).is_task() && (begun || course.lessons.len() == 1));
        rows.extend(tasks.map(|at| row(record, at)));
    }
    if !record.set_aside.is_empty() {
        rows.push(vec![t!("progress-set-aside-work", count = record.set_aside.len())]);
    }
    columns(&rows.iter().map(|row| row.iter().map(|cell| cell.say(lang)).collect()).collect::<Vec<_>>())
}

fn row(record: &Record, at: At) -> Vec<Text> {
    let score = record.shown_score(at);
    let used = score.used.and_then(|used| Some(record.assignment.variant(at)?.puzzle.unit().amount(used)));
    let details = used.into_iter().chain(score.counts()).chain(record.shown_points(at));
    vec!["".into(), record.assignment.step(at).name().into(), score.grade.word(), Text::join(details, ", ")]
}

/// Forgets only this course's lessons.
fn reset(
    course: &Course,
    student: &Student,
    events: &[Event],
    confirmed: bool,
    progress: &mut ProgressStore,
    context: &Context,
) -> Done {
    let question = t!("reset-question", name = &student.name, course = &course.title).say(context.lang);
    if !confirmed
        && !line::ask(&question).is_some_and(|answer| ["y", "yes", "д", "да"].contains(&fold(&answer).as_str()))
    {
        return context.say(&t!("reset-declined"));
    }
    let ids: Vec<EventId> = events_of(course, events).map(|event| event.id).collect();
    progress.forget(student, &ids)?;
    context.say(&t!("reset-done", name = &student.name))
}
