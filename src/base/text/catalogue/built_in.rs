//! The binary has `locales/` built in, and gives each page the part that it needs.

use std::collections::BTreeMap;

use include_dir::{Dir, include_dir};

static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// The files that a student's page leaves out.
const NOT_FOR_STUDENTS: [&str; 9] =
    ["commands", "grading", "help", "line", "live", "report", "screen", "workbench", "worksheet"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reader {
    Student,
    Teacher,
}

pub(super) fn source(name: &str) -> String {
    source_for(Reader::Teacher, name)
}

/// `name` is a folder of `locales/`, or a file there without its ending.
fn source_for(reader: Reader, name: &str) -> String {
    let files = LOCALES.get_dir(name).into_iter().flat_map(Dir::files).chain(LOCALES.get_file(format!("{name}.ftl")));
    let wanted = files.filter(|file| {
        reader == Reader::Teacher || !NOT_FOR_STUDENTS.iter().any(|stem| file.path().file_stem() == Some(stem.as_ref()))
    });
    wanted.filter_map(|file| file.contents_utf8()).collect::<Vec<_>>().join("\n")
}

/// The JSON that a page hands to its engine's `carry`.
pub(crate) fn words_for(reader: Reader) -> String {
    let names = ["en", "ru", "workbench/en", "workbench/ru"];
    let names = if reader == Reader::Student { &names[..2] } else { &names };
    let sources: BTreeMap<_, _> = names.iter().map(|name| (name, source_for(reader, name))).collect();
    serde_json::to_string(&sources).expect("it is plain text")
}
