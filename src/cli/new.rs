//! `fewest new`: a starter lesson.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use clap::builder::PossibleValuesParser;

use super::context::Context;
use super::failure::{Done, Failure};
use crate::base::text::{Text, io_reason, t};
use crate::lessons::lesson::is_manifest;
use crate::lessons::lesson::starter::{DEFAULT, Syntax, choices, starter};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    file: PathBuf,
    #[arg(long, default_value = DEFAULT, ignore_case = true, hide_default_value = true, hide_possible_values = true)]
    #[arg(value_parser = PossibleValuesParser::new(choices()))]
    kind: String,
}

/// The help for `--kind`.
pub(super) fn kinds_help() -> Text {
    let others = Text::join(choices().filter(|&kind| kind != DEFAULT), ", ");
    t!("new-kinds", usual = DEFAULT, others = others)
}

pub(super) fn run(args: &Args, context: &mut Context) -> Done {
    let shown = args.file.display().to_string();
    let Some(syntax) = Syntax::of_extension(&args.file.extension().unwrap_or_default().to_string_lossy()) else {
        return Err(Failure::Usage(t!("new-bad-extension", file = shown)));
    };
    if args.file.file_name().is_some_and(|name| is_manifest(&name.to_string_lossy())) {
        return Err(Failure::Usage(t!("new-is-manifest", file = shown)));
    }
    let stem = args.file.file_stem().unwrap_or_default().to_string_lossy();
    let random = getrandom::u32().map_err(|error| t!("cannot-write", file = &shown, reason = error.to_string()))?;
    let text = starter(&args.kind.to_lowercase(), syntax, &stem, random, context.lang);
    let written = File::create_new(&args.file).and_then(|mut file| file.write_all(text.as_bytes()));
    written.map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => t!("new-exists", file = &shown),
        _ => t!("cannot-write", file = &shown, reason = io_reason(&error)),
    })?;
    context.say(&t!("new-written", file = shown))
}
