//! `fewest export`: the course as one page, or as a SCORM package.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::context::{Context, keep_to};
use super::failure::{Done, Failure, tell_problems};
use crate::base::text::catalogue::{Reader, words_for};
use crate::base::text::{Lang, t};
use crate::faces::export::{Export, Runtime, Wrapping, packed};
use crate::faces::files::{check_output, read_class, write_atomically};
use crate::lessons::lesson::{Bundle, builtin, disk};
use crate::teacher::grading::ClassList;

pub(super) static BUILT: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/page");

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    path: Option<PathBuf>,
    #[arg(long, value_name = "LESSON")]
    step: Option<String>,
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[arg(long, value_name = "FILE")]
    class: Option<PathBuf>,
    #[arg(long, value_name = "COLUMN[,COLUMN]", value_delimiter = ',', requires = "class")]
    names: Vec<String>,
}

pub(super) fn run(args: &Args, context: &mut Context) -> Done {
    let file = args.out.display().to_string();
    let (wrapping, written) = match args.out.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("html" | "htm") => (Wrapping::Page, t!("export-page-written", file = file)),
        Some("zip") => (Wrapping::Package, t!("export-package-written", file = file)),
        _ => return Err(Failure::Usage(t!("export-which-format", file = file))),
    };
    check_output(&args.out)?;
    let runtime = runtime().ok_or(t!("export-no-engine"))?;
    let export = match &args.path {
        Some(path) => checked(path, args.step.as_deref(), context)?,
        None => {
            let course = keep_to(builtin(context.lang), args.step.as_deref())?.course;
            let editions = [Lang::En, Lang::Ru].map(Bundle::builtin).into();
            Export::built_in(&course, editions, context.options.lang, context.options.max_positions)
        }
    };
    let class = args.class.as_ref().map(|list| read_class(list, &args.names)).transpose()?;
    let export = export.for_class(class.as_ref().map(ClassList::short_names).unwrap_or_default());
    for notice in export.notices(wrapping).iter().chain(&class.as_ref().map(ClassList::short_names_notice)) {
        context.tell(notice);
    }
    write_atomically(&args.out, &export.bytes(wrapping, &runtime, context.lang)?)?;
    context.tell(&written);
    Ok(())
}

pub(super) fn checked(path: &Path, lesson: Option<&str>, context: &mut Context) -> Result<Export, Failure> {
    let (loaded, bundle) = disk::load_with_bundle(path);
    context.lang = context.options.lang.or(loaded.course.lang).unwrap_or(context.lang);
    let (problems, export) =
        Export::checked((keep_to(loaded, lesson)?, bundle), context.options.lang, &context.solutions);
    tell_problems(&problems, context.lang);
    export.ok_or(Failure::Reported)
}

pub(super) fn runtime() -> Option<Runtime<'static>> {
    Some(Runtime {
        engine: BUILT.get_file("student.wasm.xz")?.contents(),
        script: BUILT.get_file("shell.js")?.contents_utf8()?,
        style: BUILT.get_file("shell.css")?.contents_utf8()?,
        words: packed(&words_for(Reader::Student)),
    })
}
