//! The points and comments that a teacher has typed into a workbook.

mod changes;
mod typed_over;

use std::collections::{HashMap, HashSet};

use super::keys::{ANSWER_PREFIX, Keyed, NO_FILE};
use super::own_workbook::{Written, answers_header, column, marks_header};
use super::sheet::{Sheet, cell, has_attachments, is_workbook, workbook_sheets};
use super::typed_points::read_points;
use super::{ClassList, Gradebook};
use crate::base::text::{Text, clean_line, t};
use crate::lessons::lesson::Points;

pub(crate) struct TeacherPoints {
    entries: Vec<Entry>,
    /// What could not be read back.
    notices: Vec<Text>,
    /// The first thing of the teacher's own that a new workbook would lack.
    pub change: Option<Text>,
}

/// A cell that the teacher has filled.
struct Entry {
    target: Target,
    text: String,
    student: String,
    /// The sheet and the cell, in words.
    place: Text,
}

/// By an answer's key, which is empty if it has been lost, or by a paper's.
enum Target {
    Answer(String),
    Comment(String),
    /// On the sheet of marks, where it hides the points beside the answer.
    OverAnswer(String),
    /// With the step's path.
    Step(String, String),
    Total(String),
    Mark(String),
    /// It can't be taken, since 1 may be 1% or all.
    Percent,
}

impl Target {
    fn paper(&self) -> Option<&str> {
        if let Self::Step(paper, _) | Self::Total(paper) | Self::Mark(paper) = self { Some(paper) } else { None }
    }
}

/// By the paper's key. Such a row is known by its label in the class list.
fn is_without_file(paper: &str) -> bool {
    paper.is_empty() || paper == NO_FILE
}

/// The cells of a sheet where these rows and columns cross.
#[derive(Default)]
struct ReadBack {
    rows: HashSet<usize>,
    columns: HashSet<usize>,
}

/// An entry that has been found its place.
enum Decision<'a> {
    Points(Keyed, Points),
    Comment(&'a str, &'a str),
    Total(usize, Points),
    Mark(usize, &'a str),
}

impl TeacherPoints {
    /// Rows may have been sorted, and columns moved or added.
    pub fn read(bytes: &[u8]) -> Result<Self, Text> {
        if !is_workbook(bytes) {
            return Err(t!("sheet-not-workbook"));
        }
        let mut sheets = workbook_sheets(bytes)?;
        let record = sheets.iter().position(Written::is_on).map(|index| sheets.remove(index));
        let written = record.map(|sheet| Written::read(&sheet.rows)).transpose()?;
        let open =
            sheets.iter().position(|sheet| answers_header(sheet).is_some()).ok_or_else(|| t!("marked-no-answers"))?;
        let (mut entries, on_open) = open_answers(&sheets[open]);
        let (mut notices, mut read_back) = (Vec::new(), HashMap::from([(open, on_open)]));
        let change = if let Some(written) = &written {
            if let Some(marks) = sheets.iter().position(|sheet| marks_header(&sheet.rows).is_some()) {
                let (typed, cells) = typed_over::read(&sheets[marks], written, &mut notices);
                entries.extend(typed);
                read_back.insert(marks, cells);
            } else {
                notices.push(t!("marked-no-marks"));
            }
            let mut each = sheets.iter().enumerate();
            each.find_map(|(index, sheet)| {
                changes::of_sheet(sheet, written, &read_back.remove(&index).unwrap_or_default())
            })
        } else {
            notices.extend(changes::first_typed_over(&sheets).map(|place| place.then(t!("marked-old-typed-over"))));
            changes::of_first_version(&sheets)
        };
        Ok(Self {
            entries,
            notices,
            change: change.or_else(|| has_attachments(bytes).then(|| t!("change-attachment"))),
        })
    }

    /// Whether it has any of the teacher's points or comments.
    pub fn has_points(&self) -> bool {
        !self.entries.is_empty()
    }

    /// Each answer's key with its points, as they were typed.
    pub fn points(&self) -> impl Iterator<Item = (&str, &str)> {
        self.entries.iter().filter_map(|entry| match &entry.target {
            Target::Answer(key) | Target::OverAnswer(key) => Some((key.as_str(), entry.text.as_str())),
            _ => None,
        })
    }

    pub fn comments(&self) -> impl Iterator<Item = (&str, &str)> {
        self.entries.iter().filter_map(|entry| match &entry.target {
            Target::Comment(key) => Some((key.as_str(), entry.text.as_str())),
            _ => None,
        })
    }
}

fn open_answers(sheet: &Sheet) -> (Vec<Entry>, ReadBack) {
    let Some((top, [student, points, key])) = answers_header(sheet) else { return Default::default() };
    let comment = column(&sheet.rows[top], &t!("workbook-comment"));
    let (mut entries, mut rows) = (Vec::new(), HashSet::new());
    for (row, cells) in sheet.rows.iter().enumerate().skip(top + 1) {
        let (key, student) = (cell(cells, key), cell(cells, student));
        if !key.starts_with(ANSWER_PREFIX) && student.is_empty() {
            continue;
        }
        rows.insert(row);
        let targets = [(Some(points), Target::Answer(key.to_owned())), (comment, Target::Comment(key.to_owned()))];
        for (column, target) in targets {
            if let Some(column) = column.filter(|&column| !cell(cells, column).is_empty()) {
                let (text, student) = (cell(cells, column).to_owned(), student.to_owned());
                entries.push(Entry { target, text, student, place: place(sheet, row, column) });
            }
        }
    }
    (entries, ReadBack { rows, columns: comment.into_iter().chain([points]).collect() })
}

fn place(sheet: &Sheet, row: usize, column: usize) -> Text {
    t!("marked-place", sheet = &sheet.name, cell = rust_xlsxwriter::row_col_to_cell(row as u32, column as u16))
}

impl Gradebook {
    /// Takes all that was typed, and tells of each thing that belongs to no work now. After an error it has taken no points.
    pub fn take_marked(&mut self, marked: &TeacherPoints) -> Result<Vec<Text>, Text> {
        let members: HashMap<&str, usize> = self.class().into_iter().flat_map(ClassList::labels).zip(0..).collect();
        let without_file = marked.entries.iter().filter(|entry| entry.target.paper().is_some_and(is_without_file));
        let without_file: HashMap<&str, usize> =
            without_file.filter_map(|entry| Some((&*entry.student, *members.get(&*entry.student)?))).collect();
        self.add_blank_papers(without_file.values().copied().collect());
        let tasks: HashMap<String, usize> = self.tasks.iter().map(|&at| self.course.path(at)).zip(0..).collect();
        let (mut decisions, mut unused, mut beside_answers) = (Vec::new(), marked.notices.clone(), HashMap::new());
        for entry in &marked.entries {
            let (student, here) = (&entry.student, |problem: Text| entry.place.clone().then(problem));
            let Some(decision) = self.decide(entry, &tasks, &without_file).transpose().map_err(here)? else {
                unused.push(here(match entry.target {
                    Target::Comment(_) => t!("marked-comment-gone", student = student),
                    Target::Answer(_) | Target::OverAnswer(_) => t!("marked-answer-gone", student = student),
                    _ => t!("marked-work-gone", student = student),
                }));
                continue;
            };
            if let (Target::Answer(_), Decision::Points(keyed, points)) = (&entry.target, &decision)
                && beside_answers.insert(keyed.place, *points).is_some_and(|earlier| earlier != *points)
            {
                return Err(here(t!("marked-twice", student = student)));
            }
            decisions.push(decision);
        }
        for decision in decisions {
            match decision {
                Decision::Points(keyed, points) => self.set_points(keyed, Some(points)),
                Decision::Comment(key, comment) => self.give_comment(key, comment)?,
                Decision::Total(paper, points) => self.papers[paper].given_total = Some(points),
                Decision::Mark(paper, mark) => self.papers[paper].given_mark = Some(clean_line(mark)),
            }
        }
        Ok(unused)
    }

    /// None if its answer, paper or step is gone. `members` are by their labels.
    fn decide<'a>(
        &self,
        entry: &'a Entry,
        tasks: &HashMap<String, usize>,
        members: &HashMap<&str, usize>,
    ) -> Option<Result<Decision<'a>, Text>> {
        let text = entry.text.as_str();
        let paper = |key: &str| match is_without_file(key) {
            true => self.paper_of(*members.get(&*entry.student)?).ok(),
            false => self.keys.papers.get(key).copied(),
        };
        let keyed = match &entry.target {
            Target::Percent => return Some(Err(t!("marked-percent"))),
            Target::Answer(key) | Target::OverAnswer(key) => *self.keys.answers.get(key)?,
            Target::Step(key, path) => Keyed { place: (paper(key)?, *tasks.get(path)?), is_other: false },
            Target::Comment(key) => return self.keys.answers.get(key).map(|_| Ok(Decision::Comment(key, text))),
            Target::Mark(key) => return Some(Ok(Decision::Mark(paper(key)?, text))),
            Target::Total(key) => {
                let paper = paper(key)?;
                return Some(read_points(text, self.course.out_of()).map(|points| Decision::Total(paper, points)));
            }
        };
        // Points for a step that had no answer must not pass for the marking of one that has come since.
        if matches!(entry.target, Target::Step(..)) && self.papers[keyed.place.0].marks[keyed.place.1].earned.is_none()
        {
            return None;
        }
        Some(
            read_points(text, self.course.worth(self.tasks[keyed.place.1]))
                .map(|points| Decision::Points(keyed, points)),
        )
    }
}
