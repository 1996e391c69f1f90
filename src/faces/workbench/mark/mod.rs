//! A round of hand-ins: grading them as the teacher has decided.

pub(super) mod decisions;
mod downloads;
pub(super) mod entries;
pub(super) mod round;

use std::collections::BTreeMap;
use std::sync::Arc;

use super::protocol::{Claimed, Fact, GradeOrder};
use crate::base::order::Order;
use crate::base::text::{Text, clean_line, t};
use crate::lessons::lesson::Course;
use crate::lessons::search::Solutions;
use crate::teacher::grading::{ClassList, Due, Gradebook, OneThread, Round, TeacherPoints, Zone, grade};
use decisions::OwnerDoubt;
use entries::Entries;

/// The hand-ins, and the course that they are graded by.
pub(super) struct HandIns {
    course: Arc<Course>,
    solutions: Arc<Solutions>,
    files: Vec<(String, Arc<[u8]>)>,
    zone: Zone,
}

pub(crate) struct Marking {
    pub book: Gradebook,
    pub(super) entries: Entries,
    pub(super) owners: Vec<OwnerDoubt>,
    /// The fact behind each of the round's `same`.
    pub called_same: Vec<Fact>,
    /// What the marked workbook has that could not be used.
    pub workbook_notices: Vec<Text>,
}

impl Marking {
    /// Grades `round` by `grade`, with the matches and the steps that the teacher has settled.
    fn decided(course: &Course, round: &Round, decisions: &[Fact], mut grade: impl FnMut(Round) -> Gradebook) -> Self {
        let (same, called_same): (Vec<_>, _) = decisions::same(course, decisions).into_iter().unzip();
        let (book, owners) = decisions::with_matches(decisions, |matches| {
            let (matches, same) = ([matches, round.matches.clone()].concat(), [&same[..], &round.same].concat());
            grade(Round { matches, same, ..round.clone() })
        });
        Self { entries: Entries::of(&book), book, owners, called_same, workbook_notices: Vec::new() }
    }

    /// The same, with the points and comments that are among the `facts`.
    pub fn recalled(course: &Course, round: &Round, facts: Vec<Fact>, grade: impl FnMut(Round) -> Gradebook) -> Self {
        let mut marking = Self::decided(course, round, &facts, grade);
        marking.entries.recall(&mut marking.book, facts);
        marking
    }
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
        graded.order();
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
        let round = Round { class: class.cloned(), due, now: order.now, ..self.plain_round() };
        let mut marking = Marking::decided(&self.course, &round, &order.decisions, |round| self.book(round));
        let (book, mut is_workbook_claimed) = (&mut marking.book, false);
        if let Some(file) = &order.workbook {
            let marked = read_marked(file, workbook)?;
            is_workbook_claimed = marked.points().chain(marked.comments()).any(|(key, _)| book.place_of(key).is_some());
            if is_workbook_claimed || !order.is_workbook_spare {
                marking.workbook_notices = book.take_marked(&marked).map_err(|problem| refusal(file, problem))?;
                marking.entries = Entries::of(book);
            }
        }
        let claimed = Claimed { claimed: self.claimed_by(book), is_workbook_claimed };
        Ok((marking, claimed))
    }
}

pub(super) fn read_marked(file: &str, bytes: &[u8]) -> Result<TeacherPoints, Text> {
    TeacherPoints::read(bytes).map_err(|problem| refusal(file, problem))
}

pub(super) fn refusal(file: &str, problem: Text) -> Text {
    t!("workbench-file-refused", file = file, problem = Text::InFull(Box::new(problem)))
}
