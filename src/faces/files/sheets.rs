//! A class list or a marked workbook, on the disk.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use super::open::unreadable;
use crate::base::text::{Text, t};
use crate::teacher::grading::{ClassList, LARGEST_SHEET_BYTES, TeacherPoints};

/// `names` are the columns of names, if the teacher has chosen them.
pub(crate) fn read_class(path: &Path, names: &[String]) -> Result<ClassList, Text> {
    read_sheet(path, |bytes| Ok(ClassList::read(bytes, names)?))
}

pub(crate) fn read_marked(path: &Path) -> Result<TeacherPoints, Text> {
    read_sheet(path, TeacherPoints::read)
}

pub(crate) fn read_sheet<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T, Text>) -> Result<T, Text> {
    let problem =
        |message| t!("about-file", file = path.display().to_string(), message = Text::InFull(Box::new(message)));
    sheet_bytes(path).and_then(|bytes| parse(&bytes)).map_err(problem)
}

pub(super) fn sheet_bytes(path: &Path) -> Result<Vec<u8>, Text> {
    let read = || -> io::Result<Vec<u8>> {
        if path.is_dir() {
            return Err(ErrorKind::IsADirectory.into());
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(LARGEST_SHEET_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    read().map_err(unreadable)
}
