//! Opens a file that somebody else has made.

use std::fs::File;
use std::io;
use std::path::Path;

use crate::base::text::{Text, io_reason, t};

pub(super) fn open(path: &Path) -> Result<File, Text> {
    // Opening a pipe or a device could wait for ever.
    if !path.metadata().map_err(unreadable)?.is_file() {
        return Err(t!("hand-in-foreign"));
    }
    File::open(path).map_err(unreadable)
}

pub(super) fn unreadable(error: io::Error) -> Text {
    t!("hand-in-unreadable", reason = io_reason(&error))
}
