//! What a chosen or dropped file is for. Its contents decide before its name does.

use std::cell::RefCell;
use std::sync::Arc;

use super::keep::{is_picture, is_wanted, split_extension};
use super::protocol::Purpose;
use crate::base::text::{Text, t};
use crate::student::progress::hand_in::HandIn;
use crate::teacher::grading::{ClassList, holds_hand_ins, unzip};

const TABLES: [&str; 4] = ["csv", "tsv", "xlsx", "xlsm"];
const OWN_PAGE: &str = "content=\"fewest ";

/// `bytes` are all of a zip or a workbook, and the beginning of anything else. `expected` is what the teacher was asked for.
pub(super) fn purpose(path: &str, bytes: Vec<u8>, expected: Option<Purpose>) -> Result<Purpose, Text> {
    let extension = split_extension(path).1;
    if bytes.starts_with(b"PK") && (extension == "zip" || bytes.starts_with(b"PK\x03\x04")) {
        return of_zip(path, bytes, expected);
    }
    // Only ASCII is looked for, so any encoding will do, even one that will then be refused.
    let ascii: String = bytes.iter().filter(|&&byte| byte != 0 && byte.is_ascii()).map(|&byte| byte as char).collect();
    match extension.as_str() {
        _ if is_picture(path) => Ok(expected.filter(|&it| it == Purpose::HandIn).unwrap_or(Purpose::Lesson)),
        _ if HandIn::resembles(&ascii) && ascii.trim_start().starts_with(['{', '`']) => Ok(Purpose::HandIn),
        _ if ascii.trim_start().starts_with('<') && ascii.contains(OWN_PAGE) => {
            Err(t!("workbench-is-page", file = path))
        }
        _ if is_wanted(path) => Ok(Purpose::Lesson),
        "zip" => Err(t!("workbench-bad-zip", file = path)),
        "json" if expected == Some(Purpose::HandIn) => Ok(Purpose::HandIn),
        "json" => Err(t!("workbench-not-a-hand-in", file = path)),
        "xls" => Ok(of_workbook(&bytes, expected)),
        table if TABLES.contains(&table) => Ok(Purpose::ClassList),
        "txt" | "" if ascii.lines().any(is_lesson_line) => Ok(Purpose::Lesson),
        "txt" | "" if expected == Some(Purpose::Lesson) && ascii.starts_with(['#', '-']) => Ok(Purpose::Lesson),
        "txt" | "" => Ok(Purpose::ClassList),
        _ => Err(t!("workbench-unknown-file", file = path)),
    }
}

fn is_lesson_line(line: &str) -> bool {
    line.starts_with("steps:") || line.starts_with("## ")
}

/// One of ours that has been spoilt is still no class list, and is refused with its own cause.
fn of_workbook(bytes: &[u8], expected: Option<Purpose>) -> Purpose {
    let is_ours = match ClassList::read(bytes, &[]) {
        Ok(_) => false,
        Err(unread) => unread.problem == t!("class-is-marks") || expected == Some(Purpose::Marked),
    };
    if is_ours { Purpose::Marked } else { Purpose::ClassList }
}

fn of_zip(path: &str, bytes: Vec<u8>, expected: Option<Purpose>) -> Result<Purpose, Text> {
    let names = RefCell::new(Vec::new());
    let note = |name: &str| {
        names.borrow_mut().push(name.to_owned());
        false
    };
    unzip(&bytes, note, 0, 0).map_err(|_| t!("workbench-bad-zip", file = path))?;
    let has = |fits: &dyn Fn(&str) -> bool| names.borrow().iter().any(|name| fits(name));
    if has(&|name| name == "xl/workbook.xml") {
        return Ok(of_workbook(&bytes, expected));
    }
    if has(&|name| name == "imsmanifest.xml") {
        return Err(t!("workbench-is-package", file = path));
    }
    if has(&|name| name == "[Content_Types].xml" || name == "mimetype") {
        return Err(t!("workbench-unknown-file", file = path));
    }
    if holds_hand_ins(&vec![("all.zip".to_owned(), Arc::from(bytes))]) {
        Ok(Purpose::HandIn)
    } else if has(&|name| is_wanted(name) && !is_picture(name)) {
        Ok(Purpose::Lesson)
    } else if has(&|name| split_extension(name).1 == "json") {
        // They are damaged, and the report says how.
        Ok(Purpose::HandIn)
    } else {
        Err(t!("workbench-useless-zip", file = path))
    }
}
