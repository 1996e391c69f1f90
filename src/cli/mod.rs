//! The command line: its arguments, one file for each command, and the exit codes.

mod args;
mod check;
mod context;
mod export;
mod failure;
mod find;
mod grade;
mod hand_in;
mod help;
mod import;
mod join;
mod judge;
mod manual;
mod meter;
mod new;
mod options;
mod play;
mod progress;
mod serve;
mod solve;
mod workbench;
mod worksheet;

use std::process::ExitCode;

use args::{Cli, Command};
use context::Context;
use failure::{Done, Failure};

use crate::base::text::t;

pub(crate) fn run() -> ExitCode {
    let lang = help::language_of_arguments();
    let Cli { course, options, command } = match help::parse(lang) {
        Ok(cli) => cli,
        Err(code) => return code,
    };
    let mut context = Context::new(options, lang);
    let done = match command {
        None => play::run(&course, &mut context),
        Some(_) if course.path.is_some() || course.step.is_some() => Err(Failure::Usage(t!("command-comes-first"))),
        Some(command) => dispatch(command, &mut context),
    };
    done.map_or_else(|failure| failure.report(context.lang), |()| ExitCode::SUCCESS)
}

fn dispatch(command: Command, context: &mut Context) -> Done {
    match command {
        Command::Solve(args) => solve::run(&args, context),
        Command::Judge(args) => judge::run(&args, context),
        Command::Progress(args) => progress::run(&args, context),
        Command::Check(args) => check::run(&args, context),
        Command::New(args) => new::run(&args, context),
        Command::Preview(args) => play::preview(&args, context),
        Command::Schema => manual::schema(),
        Command::Find(args) => find::run(&args, context),
        Command::HandIn(args) => hand_in::run(&args, context),
        Command::Import(args) => import::run(&args, context),
        Command::Grade(args) => grade::run(&args, context),
        Command::Worksheet(args) => worksheet::run(&args, context),
        Command::Export(args) => export::run(&args, context),
        Command::Workbench(args) => workbench::run(&args, context),
        Command::Serve(args) => serve::run(&args, context),
        Command::Join(args) => join::run(&args, context),
        Command::Completions { shell } => manual::completions(shell, context.lang),
        Command::Man => manual::man(context.lang),
    }
}
