//! A round of hand-ins: grading them as the teacher has decided, and the files that come of it.

pub(super) mod decisions;
pub(super) mod entries;
pub(super) mod round;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::Arc;

use super::protocol::{Claimed, Fact, GradeOrder, Made, MarkFile, Part, Results, ResultsOrder};
use super::view;
use crate::base::text::{Lang, Text, clean_line, t};
use crate::faces::export::zip_of;
use crate::lessons::lesson::Course;
use crate::lessons::search::Solutions;
use crate::teacher::grading::{ClassList, Due, Gradebook, OneThread, Round, TeacherPoints, Zone, grade};
use crate::teacher::reports::{
    filled_gradebook, returns, workbook, write_class_json, write_class_page, write_spreadsheet,
};
use decisions::OwnerDoubt;
use entries::Entries;

/// The hand-ins, and the course that they are graded by.
pub(super) struct HandIns {
    course: Arc<Course>,
    solutions: Arc<Solutions>,
    files: Vec<(String, Arc<[u8]>)>,
    zone: Zone,
}

pub(super) struct Marking {
    pub book: Gradebook,
    pub entries: Entries,
    pub owners: Vec<OwnerDoubt>,
    /// The fact behind each of the round's `same`.
    pub called_same: Vec<Fact>,
    /// What the marked workbook has that could not be used.
    pub workbook_notices: Vec<Text>,
}

impl HandIns {
    pub fn new(course: Arc<Course>, solutions: Arc<Solutions>, files: BTreeMap<String, Vec<u8>>, zone: Zone) -> Self {
        Self { course, solutions, files: files.into_iter().map(|(name, bytes)| (name, bytes.into())).collect(), zone }
    }

    fn plain_round(&self) -> Round {
        Round { class: None, due: None, zone: self.zone.clone(), now: i64::MAX, matches: Vec::new(), same: Vec::new() }
    }

    fn book(&self, round: Round) -> Gradebook {
        grade(self.course.clone(), self.solutions.clone(), &self.files, round, &mut OneThread)
    }

    /// The files that have work for this course.
    pub fn claim(&self) -> Vec<String> {
        self.claimed_by(&self.book(self.plain_round()))
    }

    fn claimed_by(&self, book: &Gradebook) -> Vec<String> {
        let worked = book.papers.iter().filter(|paper| paper.is_late() || paper.marks.iter().any(|mark| mark.tried));
        let mut graded: Vec<&str> = worked.flat_map(|paper| &paper.files).map(String::as_str).collect();
        graded.sort_unstable();
        // The report names a file in a zip through that zip, unless it was the only one.
        let is_claimed = |name: &&String| {
            let name = clean_line(name);
            let next = graded.get(graded.partition_point(|file| *file < name.as_str()));
            next.is_some_and(|file| file.starts_with(&name)) || (self.files.len() == 1 && !graded.is_empty())
        };
        self.files.iter().map(|(name, _)| name).filter(is_claimed).cloned().collect()
    }

    /// `workbook` is the file that the order names, if it names one.
    pub fn mark(
        &self,
        order: &GradeOrder,
        class: Option<&ClassList>,
        workbook: &[u8],
    ) -> Result<(Marking, Claimed), Text> {
        let due = if order.due.is_empty() { None } else { Some(Due::parse(&order.due, &self.zone)?) };
        let (same, called_same): (Vec<_>, _) = decisions::same(&self.course, &order.decisions).into_iter().unzip();
        let (mut book, owners) = decisions::with_matches(&order.decisions, |matches| {
            let same = same.clone();
            self.book(Round { class: class.cloned(), due, now: order.now, matches, same, ..self.plain_round() })
        });
        let (mut workbook_notices, mut is_workbook_claimed) = (Vec::new(), false);
        if let Some(file) = &order.workbook {
            let marked = read_marked(file, workbook)?;
            is_workbook_claimed = marked.points().chain(marked.comments()).any(|(key, _)| book.place_of(key).is_some());
            if is_workbook_claimed || !order.is_workbook_spare {
                workbook_notices = book.take_marked(&marked).map_err(|problem| refusal(file, problem))?;
            }
        }
        let claimed = Claimed { claimed: self.claimed_by(&book), is_workbook_claimed };
        Ok((Marking { entries: Entries::of(&book), book, owners, called_same, workbook_notices }, claimed))
    }
}

pub(super) fn read_marked(file: &str, bytes: &[u8]) -> Result<TeacherPoints, Text> {
    TeacherPoints::read(bytes).map_err(|problem| refusal(file, problem))
}

pub(super) fn refusal(file: &str, problem: Text) -> Text {
    t!("workbench-file-refused", file = file, problem = Text::InFull(Box::new(problem)))
}

impl Marking {
    pub fn results(&self, order: &ResultsOrder, solutions: &Arc<Solutions>, lang: Lang) -> Results {
        let body = match order.part {
            Part::Report => String::from_utf8_lossy(&self.written(write_class_page, lang)).into_owned(),
            Part::Answers => view::answers::answers(self, order.question, solutions, lang),
            Part::Doubts => view::doubts::doubts(self, lang),
        };
        Results { summary: view::summary::summary(self, order, lang), body }
    }

    /// The gradebook's column for the points, unless the teacher names another.
    pub fn usual_column(&self) -> &str {
        self.book.class().and_then(ClassList::grade_column).unwrap_or(&self.book.course.title)
    }

    /// `stem` begins the file's name.
    pub fn download(&self, what: MarkFile, column: &str, stem: &str, lang: Lang) -> Result<(Made, Vec<u8>), Text> {
        let (book, mut notices) = (&self.book, Vec::new());
        let own_lang = book.course.lang.unwrap_or(lang);
        let (ending, bytes) = match what {
            MarkFile::Workbook => ("marks.xlsx", workbook(book, own_lang)?),
            MarkFile::Html => ("report.html", self.written(write_class_page, lang)),
            MarkFile::Csv => ("results.csv", self.written(write_spreadsheet, lang)),
            MarkFile::Json => ("results.json", self.written(write_class_json, lang)),
            MarkFile::Returns => {
                let pages: Vec<(String, String)> = returns(book, own_lang).collect();
                notices.extend((book.waiting() > 0).then(|| t!("report-answers-waiting", count = book.waiting())));
                ("returns.zip", zip_of(pages.iter().map(|(name, page)| (name.clone(), page.as_bytes()))))
            }
            MarkFile::Gradebook => {
                let filled =
                    filled_gradebook(book, if column.trim().is_empty() { self.usual_column() } else { column })?;
                notices = filled.notices;
                ("gradebook.csv", filled.bytes)
            }
        };
        let disputes = self.entries.disputes();
        notices.extend((disputes > 0).then(|| t!("workbench-disputes", count = disputes)));
        let notices = notices.iter().map(|notice| notice.say_in_full(lang)).collect();
        Ok((Made { name: format!("{stem}-{ending}"), notices }, bytes))
    }

    /// In the course's own language if it has one, as `grade` writes it.
    fn written(&self, write: fn(&Gradebook, Lang, &mut dyn Write) -> io::Result<()>, lang: Lang) -> Vec<u8> {
        let mut bytes = Vec::new();
        write(&self.book, self.book.course.lang.unwrap_or(lang), &mut bytes).expect("writing to memory can't fail");
        bytes
    }
}
