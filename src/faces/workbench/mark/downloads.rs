//! The files that come of a round.

use std::io::{self, Write};

use super::Marking;
use crate::base::text::{Lang, Text, t};
use crate::faces::export::zip_of;
use crate::faces::workbench::protocol::{Made, MarkFile};
use crate::teacher::grading::{ClassList, Gradebook};
use crate::teacher::reports::{
    filled_gradebook, returns, workbook, write_class_json, write_class_page, write_spreadsheet,
};

impl Marking {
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
    pub fn written(&self, write: fn(&Gradebook, Lang, &mut dyn Write) -> io::Result<()>, lang: Lang) -> Vec<u8> {
        let mut bytes = Vec::new();
        write(&self.book, self.book.course.lang.unwrap_or(lang), &mut bytes).expect("writing to memory can't fail");
        bytes
    }
}
