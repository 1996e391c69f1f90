//! `fewest workbench`: the teacher's page.

use std::path::PathBuf;

use super::context::Context;
use super::export::{BUILT, runtime};
use super::failure::{Done, Failure};
use crate::base::text::{Lang, t};
use crate::faces::export::PageData;
use crate::faces::files::{check_output, write_atomically};
use crate::faces::workbench::page::{Parts, page};
use crate::lessons::lesson::Bundle;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

pub(super) fn run(args: &Args, context: &mut Context) -> Done {
    let file = args.out.display().to_string();
    if !matches!(args.out.extension().unwrap_or_default().to_ascii_lowercase().to_str(), Some("html" | "htm")) {
        return Err(Failure::Usage(t!("workbench-not-html", file = file)));
    }
    check_output(&args.out)?;
    let parts = parts().ok_or(t!("export-no-engine"))?;
    let editions = vec![Bundle::builtin(Lang::En), Bundle::builtin(Lang::Ru)];
    let lessons = PageData {
        editions,
        lang: context.options.lang,
        max_positions: context.options.max_positions,
        ..PageData::default()
    };
    write_atomically(&args.out, page(&parts, &lessons, context.lang).as_bytes())?;
    context.tell(&t!("workbench-written", file = file));
    Ok(())
}

fn parts() -> Option<Parts<'static>> {
    let text = |name: &str| BUILT.get_file(name)?.contents_utf8();
    Some(Parts {
        student: runtime()?,
        engine: BUILT.get_file("teacher.wasm.xz")?.contents(),
        loader: text("workbench-loader.js")?,
        script: text("workbench.js")?,
        style: text("workbench.css")?,
    })
}
