//! Where a lesson came from: the built-in course, a test's page, or a file with a name.

use include_dir::{Dir, include_dir};

use crate::base::diagnostic::Source;
use crate::base::text::clean_line;

pub(crate) static LESSONS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/lessons");

/// What a lesson's text can't show of where it came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Origin {
    #[default]
    Author,
    BuiltIn,
    /// If it is a test, its keys are stand-ins.
    Keyless,
}

/// Whether this is a built-in lesson, word for word.
pub(crate) fn is_built_in(source: &Source) -> bool {
    // A page is given its course, so its engine need not carry the lessons.
    if cfg!(target_family = "wasm") {
        return false;
    }
    let text = LESSONS.get_file(&source.name).and_then(|file| file.contents_utf8());
    text.is_some_and(|text| text == source.text || text.split_whitespace().eq(source.text.split_whitespace()))
}

/// A file's name as a lesson's id. A browser saves a second download as `jugs (1)`.
pub(crate) fn default_id(stem: &str) -> String {
    clean_line(match stem.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')) {
        Some((name, number)) if number.parse::<u32>().is_ok() && !name.trim().is_empty() => name.trim_end(),
        _ => stem,
    })
}
