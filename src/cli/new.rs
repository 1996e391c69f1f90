//! `fewest new`: a starter lesson.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use include_dir::{Dir, include_dir};

use super::context::Context;
use super::failure::{Done, Failure};
use crate::kinds;
use crate::lesson::default_id;
use crate::text::{io_reason, t};

/// `LANG/KIND.yaml` and `LANG/KIND.md`, in which `LESSON_ID` stands for the lesson's id.
static STARTERS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/starters");

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    file: PathBuf,
    #[arg(long, default_value = "jugs", ignore_case = true, hide_default_value = true, hide_possible_values = true)]
    #[arg(value_parser = PossibleValuesParser::new(kinds::keys().chain(["variants", "question"])))]
    kind: String,
}

pub(super) fn run(args: &Args, context: &mut Context) -> Done {
    let shown = args.file.display().to_string();
    let extension = match args.file.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "yaml" | "yml" => "yaml",
        "md" => "md",
        _ => return Err(Failure::Usage(t!("new-bad-extension", file = shown))),
    };
    let name = format!("{}/{}.{extension}", context.lang.code(), args.kind.to_lowercase());
    let starter = STARTERS
        .get_file(&name)
        .and_then(|file| file.contents_utf8())
        .ok_or_else(|| t!("about-file", file = name, message = t!("missing-file")))?;
    let id = default_id(&args.file.file_stem().unwrap_or_default().to_string_lossy());
    let is_plain = id.starts_with(char::is_alphanumeric)
        && id.chars().all(|letter| letter.is_alphanumeric() || "-_.".contains(letter));
    let id = if is_plain { id } else { format!("'{}'", id.replace('\'', "''")) };
    let written =
        File::create_new(&args.file).and_then(|mut file| file.write_all(starter.replace("LESSON_ID", &id).as_bytes()));
    written.map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => t!("new-exists", file = &shown),
        _ => t!("cannot-write", file = &shown, reason = io_reason(&error)),
    })?;
    context.say(&t!("new-written", file = shown))
}
