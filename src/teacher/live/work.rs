//! A class's work as hand-ins, so that it is marked by the same code as work that comes in files.

use std::sync::Arc;

use super::class::{Class, Roster};
use super::seat::Seat;
use crate::base::text::Text;
use crate::lessons::lesson::Course;
use crate::student::progress::hand_in::HandIn;
use crate::student::progress::{Action, Event, Student};
use crate::student::storage::Stored;
use crate::teacher::grading::Match;

/// The events that count, of each student who has any.
pub(crate) struct ClassWork(Vec<SeatWork>);

struct SeatWork {
    /// A name that a student has typed could pass for a platform's, in a file's.
    file: String,
    student: Student,
    label: Option<String>,
    events: Vec<Event>,
}

impl ClassWork {
    pub fn stored(stored: &Stored) -> Result<Self, Text> {
        Ok(Self::of_seats(Seat::all_of(stored)?.iter()))
    }

    pub fn of(class: &Class) -> Self {
        Self::of_seats(class.pupils.iter().map(|pupil| &pupil.seat))
    }

    fn of_seats<'a>(seats: impl Iterator<Item = &'a Seat>) -> Self {
        let work = |(index, seat): (usize, &Seat)| {
            let mut events = seat.counted();
            events.retain(|event| event.action != Action::Visit);
            let (file, label) = (format!("seat-{}", index + 1), seat.label.clone());
            (!seat.is_removed && !events.is_empty()).then(|| SeatWork { file, student: seat.student(), label, events })
        };
        Self(seats.enumerate().filter_map(work).collect())
    }

    /// Whose each file is, as far as the class knows it and `roster` has them.
    pub fn matches(&self, roster: Option<&Roster>) -> Vec<Match> {
        let of_seat = |work: &SeatWork| {
            let label = work.label.as_deref()?;
            let student = roster.map_or(Some(label), |roster| Some(roster.label(roster.find(label)?)))?;
            Some(Match { work: work.file.clone(), student: student.to_owned() })
        };
        self.0.iter().filter_map(of_seat).collect()
    }

    pub fn into_files(self, course: &Course) -> Vec<(String, Arc<[u8]>)> {
        let file = |SeatWork { file, student, events, .. }| {
            (file, HandIn { student, lessons: course.lesson_ids(), events }.to_json().into_bytes().into())
        };
        self.0.into_iter().map(file).collect()
    }
}
