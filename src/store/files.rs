//! Writing a file so that it is either whole or untouched.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use crate::text::{Text, io_reason, t};

pub(crate) fn write_atomically(path: &Path, contents: &[u8]) -> Result<(), Text> {
    stream_atomically(path, |out| out.write_all(contents))
}

/// For a report that is too long to hold in memory.
///
/// A slip such as `--out lesson.yaml` must not cost a teacher their lesson, so that is refused.
pub(crate) fn stream_atomically(
    path: &Path,
    contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Text> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    if ["yaml", "yml", "md"].iter().any(|lesson| extension == *lesson) && path.is_file() {
        return Err(t!("would-replace-lesson", file = path.display().to_string()));
    }
    write(path, contents)
        .map_err(|error| t!("cannot-write", file = path.display().to_string(), reason = io_reason(&error)))
}

fn write(path: &Path, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let fill = |file: &File| {
        let mut out = BufWriter::new(file);
        contents(&mut out).and_then(|()| out.flush())
    };
    // Renaming over a link or a device, such as /dev/stdout, would replace it and not write to it.
    if path.metadata().is_ok_and(|data| !data.is_file()) {
        return fill(&File::create(path)?);
    }
    let path = &path.canonicalize().unwrap_or(path.to_owned());
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let create = |path: &Path| File::create_new(path);
    // Made by hand, since a temporary file is otherwise private, and a teacher must be able to read it.
    let file = tempfile::Builder::new().prefix(".fewest-").make_in(folder, create)?;
    fill(file.as_file())?;
    file.as_file().sync_all()?;
    file.persist(path).map(drop).map_err(|error| error.error)
}
