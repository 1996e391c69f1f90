//! `fewest new`: a starter lesson.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use include_dir::{Dir, include_dir};

use super::context::Context;
use super::failure::{Done, Failure};
use crate::kinds;
use crate::lesson::{default_id, is_manifest};
use crate::text::{Text, io_reason, t};

const DEFAULT_KIND: &str = "jugs";
/// The starters that belong to no kind of puzzle, and the opening comment for each syntax. In a starter, `LESSON_ID`
/// stands for the lesson's id.
static STARTERS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/starters");

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    file: PathBuf,
    #[arg(long, default_value = DEFAULT_KIND, ignore_case = true, hide_default_value = true, hide_possible_values = true)]
    #[arg(value_parser = PossibleValuesParser::new(choices()))]
    kind: String,
}

fn choices() -> impl Iterator<Item = &'static str> {
    kinds::keys().chain(["variants", "question"])
}

/// The help for `--kind`.
pub(super) fn kinds_help() -> Text {
    let others = Text::join(choices().filter(|&kind| kind != DEFAULT_KIND), ", ");
    t!("new-kinds", usual = DEFAULT_KIND, others = others)
}

pub(super) fn run(args: &Args, context: &mut Context) -> Done {
    let shown = args.file.display().to_string();
    let extension = match args.file.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "yaml" | "yml" => "yaml",
        "md" => "md",
        _ => return Err(Failure::Usage(t!("new-bad-extension", file = shown))),
    };
    if args.file.file_name().is_some_and(|name| is_manifest(&name.to_string_lossy())) {
        return Err(Failure::Usage(t!("new-is-manifest", file = shown)));
    }
    let part = |name: String| {
        let file = STARTERS.get_file(format!("{}/{name}", context.lang.code()));
        file.and_then(|file| file.contents_utf8()).unwrap_or_default()
    };
    let kind = args.kind.to_lowercase();
    let steps = kinds::starter(&kind, context.lang).unwrap_or_else(|| part(format!("{kind}.yaml")));
    let yaml = format!("{}\n{steps}", part(format!("intro.{extension}")));
    let starter = if extension == "md" { as_markdown(&yaml) } else { yaml };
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

/// Every step of a starter begins with `title` and then `text: |`, so it can be rewritten by its indentation.
fn as_markdown(yaml: &str) -> String {
    let (front, steps) = yaml.split_once("steps:\n").unwrap_or((yaml, ""));
    let mut page = format!("---\n{front}---\n");
    for step in steps.split("  - title: ").skip(1) {
        let (title, body) = step.split_once("\n    text: |\n").unwrap_or((step, ""));
        let lines: Vec<&str> =
            body.split_inclusive('\n').map(|line| line.strip_prefix("    ").unwrap_or(line)).collect();
        let (text, keys) = lines.split_at(lines.iter().take_while(|line| line.starts_with(' ')).count());
        let text: String = text.iter().map(|line| line.trim_start()).collect();
        page += &format!("\n## {title}\n\n{text}\n```step\n{}```\n", keys.concat());
    }
    page
}
