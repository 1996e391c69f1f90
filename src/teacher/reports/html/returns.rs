//! A page to give back to each student. It names nobody else, so it has no file's name and no warning.

use std::collections::HashSet;

use maud::{PreEscaped, html};

use super::papers::{self, KnownLines, Reader};
use crate::base::text::{Lang, clean_line, fold, t};
use crate::html::document::{CLOSING, opening};
use crate::teacher::grading::Gradebook;

const LONGEST_FILE_NAME: usize = 60;

/// Each page with a name for its file, which every file system takes.
pub(crate) fn returns(book: &Gradebook, lang: Lang) -> impl Iterator<Item = (String, String)> {
    let (mut known, mut taken) = (KnownLines::new(), HashSet::new());
    book.papers.iter().enumerate().map(move |(index, paper)| {
        let title = clean_line(&book.course.title);
        let page = html! {
            (opening(&format!("{title}: {}", paper.name), include_str!("class.css"), lang))
            h1 { (paper.name) }
            p { (title) ": " b { (papers::result(book, paper).say(lang)) } }
            @if paper.is_late() { p { (t!("report-late-not-counted").say(lang)) } }
            @if book.is_held(paper) { p { (t!("return-held").say(lang)) } }
            (papers::steps(book, index, Reader::Student, &mut known, lang))
            (PreEscaped(CLOSING))
        };
        let plain = |sign: char| if sign.is_alphanumeric() || " -'(),".contains(sign) { sign } else { '_' };
        let stem: String = paper.label.chars().take(LONGEST_FILE_NAME).map(plain).collect();
        // Windows keeps short names such as Con for its devices.
        let stem = if stem.len() <= 4 && is_device(&stem) { stem + "_" } else { stem };
        let stem = if taken.insert(fold(&stem)) { stem } else { format!("{stem} #{}", index + 1) };
        (format!("{stem}.html"), page.into_string())
    })
}

fn is_device(stem: &str) -> bool {
    ["con", "prn", "aux", "nul", "com", "lpt"]
        .contains(&fold(stem).trim_end_matches(|sign: char| sign.is_ascii_digit()))
}
