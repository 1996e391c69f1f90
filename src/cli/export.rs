//! `fewest export`: the course as one page, or as a SCORM package.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::context::Context;
use super::failure::{Done, Failure, tell_problems};
use crate::export::{Parcel, Runtime, page, scorm_package};
use crate::lesson::{Bundle, builtin, check, disk};
use crate::store::{check_output, write_atomically};
use crate::text::{Lang, t};

static BUILT: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/page");

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    path: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

/// Whether `export` among these arguments is the path of a course, as it was before there was such a command.
pub(super) fn names_a_course(arguments: &[OsString]) -> bool {
    let means_command = |word: &OsString| {
        let word = word.to_string_lossy();
        ["--out", "--help", "-h", "help"].contains(&&*word) || word.starts_with("--out=")
    };
    Path::new("export").exists() && !arguments.iter().any(means_command)
}

pub(super) fn run(args: &Args, context: &mut Context) -> Done {
    let file = args.out.display().to_string();
    let is_package = match args.out.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("html" | "htm") => false,
        Some("zip") => true,
        _ => return Err(Failure::Usage(t!("export-which-format", file = file))),
    };
    check_output(&args.out)?;
    let runtime = runtime().ok_or(t!("export-no-engine"))?;
    let (title, editions, lang) = match &args.path {
        Some(path) => checked(path, context)?,
        None => {
            let editions = vec![Bundle::builtin(Lang::En), Bundle::builtin(Lang::Ru)];
            (builtin(context.lang).course.title, editions, context.options.lang)
        }
    };
    let editions = editions.into_iter().map(|bundle| without_comments(bundle, context)).collect();
    let parcel = Parcel { editions, lang, max_positions: context.options.max_positions };
    let page = page(&runtime, &parcel, &title, context.lang);
    if is_package {
        write_atomically(&args.out, &scorm_package(&page, &title))?;
        context.tell(&t!("export-package-written", file = file));
    } else {
        write_atomically(&args.out, page.as_bytes())?;
        context.tell(&t!("export-page-written", file = file));
    }
    Ok(())
}

/// The title, files and language of a course that `check` takes.
fn checked(path: &Path, context: &mut Context) -> Result<(String, Vec<Bundle>, Option<Lang>), Failure> {
    let (loaded, bundle) = disk::load_with_bundle(path);
    let lang = context.options.lang.or(loaded.course.lang);
    context.lang = lang.unwrap_or(context.lang);
    let problems = check(&loaded, &context.solutions);
    tell_problems(&problems, context.lang);
    if problems.iter().any(|problem| problem.is_error()) {
        return Err(Failure::Reported);
    }
    Ok((loaded.course.title, vec![bundle], lang))
}

fn without_comments(bundle: Bundle, context: &Context) -> Bundle {
    bundle.without_comments().unwrap_or_else(|| {
        context.tell(&t!("export-comments-kept"));
        bundle
    })
}

fn runtime() -> Option<Runtime<'static>> {
    Some(Runtime {
        engine: BUILT.get_file("engine.wasm.xz")?.contents(),
        script: BUILT.get_file("shell.js")?.contents_utf8()?,
        style: BUILT.get_file("shell.css")?.contents_utf8()?,
    })
}
