//! Reads one student's files.

use std::collections::{BTreeSet, HashSet};

use super::{Inbox, Origin, Seat, Submission};
use crate::base::order::Order;
use crate::base::text::t;
use crate::lessons::lesson::Course;
use crate::student::progress::hand_in::{HandIn, LeftOut, count_within_limit};
use crate::student::progress::{Event, EventId, Student, merge};

/// All the work is replayed under each name, for that name's variants.
const MOST_NAMES: usize = 10;

pub(in crate::teacher::grading) struct Work {
    pub seat: Seat,
    /// The earliest first.
    pub linked_works: Vec<LinkedWork>,
    /// It has been parted from other work that has its name.
    pub is_apart: bool,
    /// Files with their name that may hold more of this work, and could not be read.
    pub unread: Vec<String>,
}

/// Work under one name, from files that are tied together by sittings in common.
pub(in crate::teacher::grading) struct LinkedWork {
    /// As they first spelt it.
    pub student: Student,
    /// In the order of replay.
    pub events: Vec<Event>,
    pub files: Vec<Origin>,
    pub left_out: Vec<LeftOut>,
    sittings: HashSet<u64>,
}

impl Inbox<'_> {
    /// None if not one of the files is good.
    pub(in crate::teacher::grading) fn read(
        &mut self,
        submission: Submission,
        course: &Course,
        same: &BTreeSet<usize>,
    ) -> Option<Work> {
        let mut work = Work { seat: submission.seat, linked_works: Vec::new(), is_apart: false, unread: Vec::new() };
        let (mut seen, mut count, mut names) = (HashSet::<EventId>::new(), 0, HashSet::new());
        let is_alone = submission.files.len() == 1;
        for file in submission.files {
            let mut is_foreign = false;
            let admitted = self.archives.read(&file.entry.address, usize::MAX).and_then(|bytes| {
                let mut hand_in = HandIn::parse(&bytes)?;
                // Work on another week's lesson must make nobody late, nor be taken for this one renamed.
                if course.left_out.is_some() {
                    hand_in.events.retain(|event| !course.leaves_out(&event.subject.lesson));
                }
                self.renamed.extend(hand_in.regard_as_same(course, same));
                let (left_out, found) = hand_in.for_course_with_rest(course);
                is_foreign = found.is_err();
                let hand_in = found.inspect_err(|_| self.left_out.extend(left_out.iter().cloned()))?;
                if !names.contains(&hand_in.student.key) && names.len() == MOST_NAMES {
                    return Err(t!("hand-in-too-many-names", limit = MOST_NAMES));
                }
                count = count_within_limit(count, hand_in.events.iter().filter(|event| !seen.contains(&event.id)))?;
                Ok((hand_in, left_out))
            });
            match admitted {
                Ok((HandIn { student, events, .. }, left_out)) => {
                    if !is_alone {
                        seen.extend(events.iter().map(|event| event.id));
                    }
                    names.insert(student.key.clone());
                    let runs = events.chunk_by(|one, next| one.id.sitting == next.id.sitting);
                    let sittings = runs.map(|run| run[0].id.sitting).collect();
                    work.take(LinkedWork { student, events, files: vec![file.origin], left_out, sittings });
                }
                Err(reason) => {
                    work.unread.extend((!is_foreign).then_some(file.origin.file));
                    self.rejected.push((file.entry.name, reason));
                }
            }
        }
        work.linked_works.order_by(|one, other| one.precedence().cmp(&other.precedence()));
        (!work.linked_works.is_empty()).then_some(work)
    }
}

impl Work {
    fn take(&mut self, mut new: LinkedWork) {
        while let Some(index) = self.linked_works.iter().position(|old| old.is_tied_to(&new)) {
            let old = self.linked_works.swap_remove(index);
            if old.precedence() < new.precedence() {
                new.student = old.student;
            }
            new.sittings.extend(old.sittings);
            new.files.extend(old.files);
            new.left_out.extend(old.left_out);
            new.events = merge([old.events, new.events].concat());
        }
        self.linked_works.push(new);
    }
}

impl LinkedWork {
    pub fn blank(student: Student) -> Self {
        Self { student, events: Vec::new(), files: Vec::new(), left_out: Vec::new(), sittings: HashSet::new() }
    }
    fn precedence(&self) -> (i64, &str) {
        (self.events.first().map_or(i64::MAX, |event| event.at), &self.student.name)
    }

    /// A file with no work in it is no sign of a namesake.
    fn is_tied_to(&self, other: &Self) -> bool {
        let is_one_empty = self.sittings.is_empty() || other.sittings.is_empty();
        self.student.key == other.student.key && (is_one_empty || !self.sittings.is_disjoint(&other.sittings))
    }
}
