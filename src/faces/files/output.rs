//! Writing a file so that it is either whole or untouched, and never over anybody's work.

use std::fs::{File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;

use super::guard;
use crate::base::paths::folder_of;
use crate::base::text::{Text, io_reason, t};

/// Refuses a lesson, a hand-in, a database, typed points and a read-only file, whatever they are called.
/// Every write here asks first; a command that has long work to do may ask before that too.
pub(crate) fn check_output(path: &Path) -> Result<(), Text> {
    match guard::objection(path) {
        Some(objection) => Err(objection),
        None => check_writable(path),
    }
}

pub(crate) fn write_atomically(path: &Path, contents: &[u8]) -> Result<(), Text> {
    stream_atomically(path, |out| out.write_all(contents))
}

/// For a report that is too long to hold in memory.
pub(crate) fn stream_atomically(
    path: &Path,
    contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Text> {
    check_output(path)?;
    write(path, contents).map_err(|error| cannot_write(path, &error))
}

/// For a hand-in or a marked workbook, all of whose work is in `contents` too.
pub(crate) fn replace_superseded(path: &Path, contents: &[u8]) -> Result<(), Text> {
    check_writable(path)?;
    write(path, |out| out.write_all(contents)).map_err(|error| cannot_write(path, &error))
}

/// What to tell someone who has named a `format` file as something else, such as `sheet.pdf`.
pub(crate) fn misnamed(path: &Path, format: Format) -> Option<Text> {
    let ending = path.extension()?.to_string_lossy().to_lowercase();
    let file = path.display().to_string();
    match (format, ending.as_str()) {
        (Format::Html, "html" | "htm") | (Format::Csv, "csv" | "txt") | (Format::Workbook, "xlsx") => None,
        (Format::Workbook, _) => Some(t!("written-as-workbook", file = file)),
        (Format::Html, _) => Some(t!("written-as-html", file = file)),
        (Format::Csv, _) => Some(t!("written-as-csv", file = file)),
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Format {
    Html,
    Csv,
    Workbook,
}

/// Renaming over a file asks only its folder's leave, so the file's own is asked here.
fn check_writable(path: &Path) -> Result<(), Text> {
    let Some(data) = path.metadata().ok().filter(Metadata::is_file) else { return Ok(()) };
    let is_denied = |error: io::Error| error.kind() == ErrorKind::PermissionDenied;
    if data.permissions().readonly() || File::options().append(true).open(path).is_err_and(is_denied) {
        return Err(cannot_write(path, &ErrorKind::PermissionDenied.into()));
    }
    Ok(())
}

fn cannot_write(path: &Path, error: &io::Error) -> Text {
    t!("cannot-write", file = path.display().to_string(), reason = io_reason(error))
}

fn write(path: &Path, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let fill = |file: &File| {
        let mut out = BufWriter::new(file);
        contents(&mut out).and_then(|()| out.flush())
    };
    let replaced = path.metadata().ok();
    // Renaming over a link or a device, such as /dev/stdout, would replace it and not write to it.
    if replaced.as_ref().is_some_and(|data| !data.is_file()) {
        return fill(&File::create(path)?);
    }
    let path = &path.canonicalize().unwrap_or(path.to_owned());
    let create = |path: &Path| File::create_new(path);
    // Made by hand, since a temporary file is otherwise private, and a teacher must be able to read it.
    let file = tempfile::Builder::new().prefix(".fewest-").make_in(folder_of(path), create)?;
    if let Some(replaced) = replaced {
        inherit(file.as_file(), &replaced);
    }
    fill(file.as_file())?;
    file.as_file().sync_all()?;
    file.persist(path).map(drop).map_err(|error| error.error)
}

/// As far as it can: a memory stick keeps no permissions, and only root can give a file away.
fn inherit(file: &File, replaced: &Metadata) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        _ = fchown(file, Some(replaced.uid()), Some(replaced.gid()))
            .or_else(|_| fchown(file, None, Some(replaced.gid())));
    }
    _ = file.set_permissions(replaced.permissions());
}
