//! A round of hand-ins: grading them, giving points to open answers, and the files that come of it.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::Arc;

use super::protocol::{Graded, Made, MarkFile, Results};
use super::view::marking;
use crate::grading::{ClassList, Due, Gradebook, Marked, OneThread, Round, Zone, grade};
use crate::lesson::{Course, Solutions};
use crate::report::{filled_gradebook, workbook, write_class_json, write_class_page, write_spreadsheet};
use crate::text::{Lang, Text, t};

pub(super) struct Marking {
    zone: fn(i64) -> i32,
    /// These two wait for the next grading.
    pub class: Option<ClassList>,
    pub marked: Option<Marked>,
    book: Option<Gradebook>,
}

impl Marking {
    pub fn new(zone: fn(i64) -> i32) -> Self {
        Self { zone, class: None, marked: None, book: None }
    }

    pub fn grade(
        &mut self,
        course: Arc<Course>,
        solutions: &Arc<Solutions>,
        files: BTreeMap<String, Vec<u8>>,
        due: &str,
    ) -> Result<(), Text> {
        let zone = Zone::new(self.zone);
        let due = if due.is_empty() { None } else { Some(Due::parse(due, &zone)?) };
        let files: Vec<(String, Arc<[u8]>)> = files.into_iter().map(|(name, bytes)| (name, bytes.into())).collect();
        let round = Round { class: self.class.take(), due, zone, now: i64::MAX, matches: Vec::new(), same: Vec::new() };
        self.book = Some(grade(course, solutions.clone(), &files, round, &mut OneThread));
        Ok(())
    }

    /// Takes the points that were typed here and those of the marked workbook. The later of the two wins.
    pub fn restore_points(
        &mut self,
        typed: &BTreeMap<String, String>,
        is_workbook_new: bool,
        lang: Lang,
    ) -> Result<Graded, Text> {
        let marked = self.marked.take();
        let book = self.book_mut()?;
        if is_workbook_new {
            retype(book, typed);
        }
        let notices = marked.map_or(Ok(Vec::new()), |marked| book.take_marked(&marked))?;
        if !is_workbook_new {
            retype(book, typed);
        }
        let answers = book.open_answers().into_iter();
        Ok(Graded {
            notices: notices.iter().map(|notice| notice.say_in_full(lang)).collect(),
            points: answers.filter_map(|answer| Some((answer.key, Text::from(answer.points?).say(Lang::En)))).collect(),
        })
    }

    pub fn give(&mut self, key: &str, typed: &str) -> Result<(), Text> {
        self.book_mut()?.give_points(key, typed)
    }

    /// The open answers to one question, or without one the report.
    pub fn results(&self, question: Option<usize>, solutions: &Arc<Solutions>, lang: Lang) -> Result<Results, Text> {
        let book = self.book()?;
        let body = match question {
            Some(index) => marking::answers(book, index, solutions, lang),
            None => String::from_utf8_lossy(&written(write_class_page, book, lang)).into_owned(),
        };
        Ok(Results { summary: marking::summary(book, question.is_none(), lang), body })
    }

    /// `stem` begins the file's name.
    pub fn download(&self, what: MarkFile, column: &str, stem: &str, lang: Lang) -> Result<(Made, Vec<u8>), Text> {
        let (book, mut notices) = (self.book()?, Vec::new());
        let (ending, bytes) = match what {
            MarkFile::Workbook => ("marks.xlsx", workbook(book, book.course.lang.unwrap_or(lang))?),
            MarkFile::Html => ("report.html", written(write_class_page, book, lang)),
            MarkFile::Csv => ("results.csv", written(write_spreadsheet, book, lang)),
            MarkFile::Json => ("results.json", written(write_class_json, book, lang)),
            MarkFile::Gradebook => {
                let filled = filled_gradebook(book, column)?;
                notices.extend(filled.notices.iter().map(|notice| notice.say_in_full(lang)));
                ("gradebook.csv", filled.bytes)
            }
        };
        Ok((Made { name: format!("{stem}-{ending}"), notices }, bytes))
    }

    fn book(&self) -> Result<&Gradebook, Text> {
        self.book.as_ref().ok_or_else(|| t!("workbench-not-graded"))
    }

    fn book_mut(&mut self) -> Result<&mut Gradebook, Text> {
        self.book.as_mut().ok_or_else(|| t!("workbench-not-graded"))
    }
}

fn retype(book: &mut Gradebook, typed: &BTreeMap<String, String>) {
    let answers = book.open_answers().into_iter();
    let given: Vec<_> = answers.filter_map(|answer| Some((answer.key.clone(), typed.get(&answer.key)?))).collect();
    for (key, points) in given {
        // It is refused only if the question is now worth less, and then the answer waits to be marked again.
        _ = book.give_points(&key, points);
    }
}

/// In the course's own language if it has one, as `grade` writes it.
fn written(write: fn(&Gradebook, Lang, &mut dyn Write) -> io::Result<()>, book: &Gradebook, lang: Lang) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(book, book.course.lang.unwrap_or(lang), &mut bytes).expect("writing to memory can't fail");
    bytes
}
